"""Units that flee or stand aside, and boxes that hold units with traits."""

import pytest

from tests.play import Play, in_memory
from tests.umpire.scenes import PRINCE, URR, amend, ids, needs, refused
from tests.umpire.urr.clashes import BOWS, ELVES, GNOMES, GUARD, HAMSTERS, Clash, add_a_dragon

MILITIA = ids(URR, "militia", 1, 2, 3, 4)


@pytest.fixture
def play(published):
    return published


def test_a_reserve_takes_the_place_of_one_that_flees_and_the_fight_goes_on(play):
    fight = Clash(play, GUARD, [*MILITIA[:3], *ELVES, MILITIA[3]], "outer-wall-1")
    fight.stand()
    foreseen = next(c for c in fight.seen["volley_cases"] if c["when"].get("defence") == "defend")
    assert [unit for unit in foreseen["adds"] if unit not in GUARD] == MILITIA
    fight.ranged(0, 0)
    assert (list(fight.now.defence.line), list(fight.now.defence.fled)) == (MILITIA, ELVES)
    fight.melee(8, 0)
    fight.ranged(0, 0)
    assert fight.steps("defence") == [2, 2, 2, 4, 4, 2]
    assert [unit["fled"] for unit in fight.seen["sides"]["defence"]["apart"]] == [True, True]


def test_those_that_shoot_down_the_whole_enemy_have_nobody_to_flee_from(play):
    fight = Clash(play, GUARD[:1], ELVES)
    fight.ranged(0, 4)
    assert (fight.winner, fight.now.defence.fled) == ("defence", ())


def test_if_both_sides_flee_the_area_keeps_its_holder(play):
    fight = Clash(play, ELVES[:1], ELVES[1:])
    fight.ranged(0, 0)
    assert (fight.winner, fight.now.result.how, fight.holder) == (None, "both_left", None)
    fight.close_fight()


def test_undoing_the_volley_brings_them_back(play):
    fight = Clash(play, GUARD, ELVES)
    fight.stand()
    before = play.state
    play.undo(by="table-1", target=fight.ranged(0, 1))
    assert play.state == before


def test_hamsters_cover_the_flight_of_a_side_whose_line_is_destroyed(play):
    fight = Clash(play, GUARD, [GNOMES[0], *HAMSTERS])
    with refused("after the last round"):
        fight.roll_pursuit(unit=HAMSTERS[0])
    fight.melee(9, 0)
    assert (fight.now.result.how, fight.steps("defence")) == ("retreat", [0, 4, 4])
    assert [each["sum"] for each in fight.seen["pursuits"]] == [None, None]
    play.dice.faces = [2]
    before = play.state
    play.undo(by="table-1", target=fight.roll_pursuit(unit=HAMSTERS[0]))
    assert play.state == before
    fight.roll_pursuit(unit=HAMSTERS[0], die=2)
    for unit in HAMSTERS[0], GUARD[0]:
        with refused("has no roll to make"):
            fight.roll_pursuit(unit=unit)
    # The counters say that it went otherwise.
    fight.record_result(winner="attack", steps={GUARD[0]: 4, GUARD[1]: 2}, sure=True)
    assert fight.steps("attack") == [4, 2]


def test_they_pursue_an_enemy_that_retreats(play):
    fight = Clash(play, [GNOMES[0], HAMSTERS[0]], MILITIA[:2])
    fight.retreat("defence")
    fight.roll_pursuit(unit=HAMSTERS[0], die=5)
    assert fight.steps("defence") == [3, 3]


def test_an_attack_by_hamsters_alone_comes_to_nothing(play):
    fight = Clash(play, HAMSTERS, MILITIA[:1])
    assert (fight.winner, fight.seen["pursuits"]) == ("defence", [])


def test_they_break_out_to_their_sides_nearest_ground_and_the_rest_are_cut_off(play):
    play.set_allegiance(team="gnomes", allegiance="urr")
    for area in play.state.pack.borders["field-1"]:
        play.correct_area(area=area, holder=PRINCE, reason="To set the scene")
    fight = Clash(play, GUARD, [GNOMES[0], HAMSTERS[0]])
    fight.record_result(winner="attack")
    gnome, hamster = (play.state.units[unit] for unit in fight.units["defence"])
    assert (gnome.cut_off, hamster.cut_off) == (True, False)
    assert play.state.ground[hamster.area].holder == URR


def test_a_row_can_also_cost_the_unit_raise_panic_and_ask_the_umpire(play):
    row = {"text": "They run wild", "steps": 1, "own_hits": 2, "panic": 1, "umpire_says": True}
    amend(play, traits__hamsters__results=[row])
    fight, panic = Clash(play, GUARD, HAMSTERS[:1]), play.state.panic
    fight.roll_pursuit(unit=HAMSTERS[0])
    assert (fight.steps("attack"), fight.steps("defence")) == ([3, 4], [2])
    assert (play.state.panic, needs(play)[0]) == (panic + 1, "Hamsters: say what follows")


def box(play, team, *counters):
    fight = Clash(play, BOWS, team, "quarter-2")
    fight.open_box(token=fight.seen["boxes"][0]["token"], counters=counters)
    return fight


def test_a_box_of_gnome_cavalry_holds_hamsters_under_an_alias(play):
    fight = box(play, "gnomes", {"type": "cavalry"}, {"type": "infantry"}, {"type": "infantry"})
    (hamster,) = fight.seen["sides"]["defence"]["apart"]
    assert (hamster["name"], hamster["traits"]) == ("Cavalry A", ["Hamsters"])
    fight.retreat("attack")
    fight.roll_pursuit(unit="counter-1")
    known = str((play.view("table-1"), play.log("table-1")))
    assert not any(word in known for word in ("Giant", "Mattress", "Breach G", "gnomes-"))


@pytest.mark.parametrize(("mark", "is_theirs"), [(None, False), ("good-weapons", True)])
def test_only_a_marked_counter_is_taken_for_the_unit_with_good_weapons(play, mark, is_theirs):
    (unit,) = box(play, URR, {"type": "infantry", "mark": mark}).now.from_boxes
    assert (play.state.units[unit].name == "City Redbeards") == is_theirs
    assert not needs(play)


def test_a_special_mark_tells_hamsters_from_other_cavalry(play):
    play.add_units(team="gnomes", kind="cavalry", reason="Hired")
    fight = box(play, "gnomes", {"type": "cavalry"}, {"type": "cavalry", "mark": "special"})
    assert fight.now.from_boxes == ("gnomes-cavalry-3", HAMSTERS[0])


def test_a_mark_is_believed_so_the_table_cannot_tell_what_the_books_had(play, shipped_pack):
    with in_memory(play.console.game, shipped_pack) as console:
        games = play, Play(console)
        for game, kind in zip(games, ("infantry", "engineers"), strict=True):
            game.arm_units(grade="excellent-weapons", units=[f"longbeards-{kind}-1"])
            box(game, "longbeards", {"type": "infantry", "mark": "excellent-weapons"}).melee(0, 0)
        one, other = ((game.view("table-1")["fights"], game.log("table-1")) for game in games)
        assert one == other
        assert [len(needs(game)) for game in games] == [0, 1]


def test_a_table_enters_a_secret_kind_from_what_is_written_on_its_counter(play):
    dragon = add_a_dragon(play, URR)
    fight = Clash(play, BOWS, URR)
    assert "dragon" not in str(play.view("table-1")).lower()
    with refused("kind of unit"):
        fight.open_box(token="U1", counters=[{"type": "dragon"}])
    written = {"type": "made-up", "name": "dragon", "melee": 10, "ranged": 7, "steps": 2}
    fight.open_box(token="U1", counters=[written])
    assert fight.now.from_boxes == (dragon,)
