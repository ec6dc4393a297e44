from tests.umpire.scenes import PRINCE, amend, holder, ids, lay, refused

GUARD = ids(PRINCE, "infantry", 1)


def take(play, area):
    lay(play, "attack", area)
    play.close_commitments(side="attack")
    play.close_commitments(side="defence")


def test_in_a_strategic_turn_a_force_reaches_any_part_of_the_map(play):
    with refused("this turn is strategic") as caught:
        lay(play, "attack", "outer-wall-5", GUARD)
    assert "cannot reach" not in str(caught.value)
    lay(play, "attack", "outer-wall-5", GUARD, by="umpire", override=caught.value.override)


def test_in_a_tactical_turn_a_force_reaches_only_its_own_area_or_the_next(storming):
    lay(storming, "attack", "field-5", ids(PRINCE, "infantry", 2))
    with refused("Infantry 1 cannot reach Outer wall 5"):
        lay(storming, "attack", "outer-wall-5", GUARD)
    storming.close_commitments(side="attack")
    lay(storming, "defence", "outer-wall-1", ids("urr", "militia", 1, 2, 8))
    with refused("cannot reach"):
        lay(storming, "defence", "outer-wall-1", ids("urr", "militia", 3))


def reach(play, unit):
    return next(each["reach"] for each in play.view("team-urr")["units"] if each["id"] == unit)


def test_a_units_view_gives_its_reach_from_where_it_began_the_storm(play):
    assert reach(play, "urr-militia-1") is None
    play.declare_storm()
    near = reach(play, "urr-militia-1")
    assert {"outer-wall-1", "outer-wall-2"} <= set(near)
    assert "outer-wall-3" not in near
    play.move_units(to="outer-wall-2", units=["urr-militia-1"])
    assert reach(play, "urr-militia-1") == near


def test_a_force_in_the_vales_does_not_reach_the_map_in_a_tactical_turn(storming):
    with refused("cannot reach"):
        lay(storming, "attack", "field-1", ["elves-archers-1"], team="elves")


def test_an_attack_needs_a_way_over_ground_that_the_other_side_does_not_hold(storming):
    with refused("no way to Temple Quarter"):
        lay(storming, "attack", "quarter-1")


def test_a_wall_taken_this_turn_opens_the_way_only_next_turn(storming):
    take(storming, "outer-wall-1")
    with refused("no way"):
        lay(storming, "attack", "quarter-1")
    storming.end_turn()
    storming.declare_storm()
    lay(storming, "attack", "quarter-1")


def test_standing_in_an_area_does_not_take_it(storming):
    storming.close_commitments(side="attack")
    lay(storming, "defence", "field-1", ids("urr", "militia", 1))
    storming.close_commitments(side="defence")
    storming.end_turn()
    assert holder(storming, "field-1") is None


def test_a_side_attacks_only_ground_that_is_not_its_own_and_defends_no_enemys(storming):
    with refused("already held by this side"):
        lay(storming, "attack", "camp")
    storming.close_commitments(side="attack")
    with refused("held by Dark Empire"):
        lay(storming, "defence", "camp")


def test_allies_hold_ground_for_their_side(play):
    amend(play, areas__outer_wall_1__holder="redbeards")
    play.declare_storm()
    with refused("no way"):
        lay(play, "attack", "quarter-1")
    play.set_allegiance(team="redbeards", allegiance="prince")
    lay(play, "attack", "quarter-1")


def test_everybody_hears_of_a_change_of_sides(play):
    play.set_allegiance(team="gnomes", allegiance="urr")
    assert play.view("hall")["teams"]["gnomes"]["allegiance"] == "urr"
    with refused("already"):
        play.set_allegiance(team="gnomes", allegiance="urr")
