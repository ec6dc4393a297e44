"""Every shipped ritual, cast with real cards, gives the numbers that its makers published."""

import pytest

from tests.umpire.scenes import PRINCE, URR, Fight, assert_undone_cleanly, held, needs, refused
from tests.umpire.urr.sieges import WALL, cast, effects, lodge, roll_raid, wall_steps
from umpire.urr.magic import conditions, effect_scope

GNOMES, HERMITS = "gnomes", "temple-hermits"
ANY_TURN = {"override": "Whatever the turn"}
WHY = {"reason": "Set the scene"}
CAST_HERE = set()


@pytest.fixture
def play(published):
    return published


@pytest.fixture
def storming(play):
    play.declare_storm()
    return play


def casts(*spells):
    """Marks the test of these spells, so that one without a test is noticed."""
    CAST_HERE.update(spells)
    return lambda test: test


def test_every_shipped_spell_has_its_test_here(shipped_pack):
    assert set(shipped_pack.spells) == CAST_HERE


def test_every_one_is_cast_with_no_more_than_an_aim_and_cards_and_taken_back(play):
    aim = {"on": URR, "area": "field-1"}
    for kind in "strategic", "tactical":
        for key, spell in play.state.pack.spells.items():
            for hand in {}, {"in_colour": 3}, {"in_colour": 4, "jokers": 1}:
                if spell.turn in (kind, "either"):
                    assert_undone_cleanly(play, "cast_ritual", spell=key, **aim, **hand)
        if kind == "strategic":
            play.declare_storm()


def of_kind(play, kind):
    return [unit for unit in play.state.units.values() if unit.type == kind and unit.steps]


def jaeger(play):
    return next(unit for unit in play.state.units.values() if "mattresses" in unit.traits)


def lying(play, condition):
    found = (e for e in effect_scope.in_force(play.state) if e.condition == condition)
    return {effect.character or effect.area for effect in found}


def bonuses(play):
    return [(e.team, e.area, e.ranged, e.melee) for e in effect_scope.in_force(play.state)]


def pick_units(play, **fields):
    (waiting,) = play.view()["magic"]["picks"]
    return play.pick_units(prompt=waiting["prompt"], **fields)


# The Dark Empire


@casts("omens")
@pytest.mark.parametrize(("jokers", "bonus"), [(0, 1), (1, -1)])
def test_crimson_portents_cost_a_sacrifice_and_give_one_or_after_a_joker_take_one(
    storming, jokers, bonus
):
    cast(storming, "omens", in_colour=1, jokers=jokers)
    assert bonuses(storming) == [(PRINCE, None, bonus, bonus)]
    assert effect_scope.in_force(storming.state)[0].one_round
    assert (held(storming, PRINCE, "sacrifices"), needs(storming)) == (3, [])


@casts("ward")
@pytest.mark.parametrize("target", ["treasury/dark-empire", "landmark/baggage-train"])
@pytest.mark.parametrize(("black", "stopped"), [(1, None), (2, "Turned away by a ward")])
def test_the_dance_of_the_skull_wards_the_treasury_and_the_baggage_train_next_turn(
    play, target, black, stopped
):
    cast(play, "ward", in_colour=black)
    assert effect_scope.in_force(play.state) == []
    play.end_turn()
    lodge(play, URR, target)
    roll_raid(play, URR, 4)
    assert [raid.stopped for raid in play.state.raids_made.values()] == [stopped]
    assert (held(play, PRINCE, "skulls"), held(play, PRINCE, "dancers")) == (1, 1)


@casts("insect-host")
@pytest.mark.parametrize("red", [0, 1, 5])
def test_the_insect_host_destroys_four_unharvested_food_a_card_across_the_farms(play, red):
    cast(play, "insect-host", in_colour=red)
    assert sum(play.state.crops.values()) == 100 - 4 * red


def test_it_begins_in_the_field_that_the_prince_names(play):
    cast(play, "insect-host", in_colour=3, area="field-1")
    assert (play.state.crops["field-1"], sum(play.state.crops.values())) == (0, 88)


@casts("voice-of-the-great-wyrm")
@pytest.mark.parametrize(
    ("red", "jokers", "dragons"), [(1, 0, 0), (2, 0, 1), (3, 0, 1), (4, 0, 2), (0, 1, 1), (3, 2, 3)]
)
def test_a_dragon_that_nobody_controls_comes_for_every_two_red_and_for_each_joker(
    play, red, jokers, dragons
):
    cast(play, "voice-of-the-great-wyrm", in_colour=red, jokers=jokers)
    wild = [play.state.traits_of(unit)["wild"].uncontrolled for unit in of_kind(play, "dragon")]
    assert wild == [True] * dragons


@casts("colossus")
def test_the_colossus_is_made_of_a_graveyards_dead_and_hits_walls_as_a_trebuchet_does(play):
    cast(play, "colossus", in_colour=2, area="field-1")
    assert sorted(play.state.lying["dead"].values()) == [0, 2, 2, 2, 2]
    play.fire_engine(engine="colossus-1", wall=WALL, dice=[3])
    assert wall_steps(play) == 6


def test_there_is_one_colossus_in_a_game_and_the_necromancer_inside_it_casts_no_more(play):
    cast(play, "colossus", area="field-1")
    play.destroy_engine(engine="colossus-1", reason="The cannon")
    play.end_turn()
    with refused("has worked as often as it can in one game"):
        cast(play, "colossus", area="field-1")
    with refused("“Inside the Colossus” keeps"):
        cast(play, "raise-the-dead")
    cast(play, "ward")
    assert play.state.rituals[-1].caster == "bretwalda-of-recruiting"


def test_after_a_joker_the_colossus_resists_his_control(play):
    cast(play, "colossus", in_colour=1, jokers=1, area="field-1")
    assert "resists your control" in play.state.rituals[-1].words
    assert "colossus-1" in play.state.engines


@casts("raise-the-dead")
def test_undead_are_raised_by_magic_from_the_graveyards(play):
    gold = held(play, PRINCE)
    cast(play, "raise-the-dead", in_colour=3)
    assert [(u.team, u.area) for u in of_kind(play, "undead")] == [(PRINCE, "camp")] * 3
    assert (sum(play.state.lying["dead"].values()), held(play, PRINCE)) == (8, gold)
    assert "undead" not in {offer.type for offer in play.state.pack.hiring.offers.values()}


@casts("fractured-unity")
def test_fractured_unity_raises_panic_by_one_once(play):
    for _ in range(2):
        cast(play, "fractured-unity")
        assert play.state.panic == 1
        play.end_turn()


@casts("rumblebottys-flying-nightmare")
def test_the_flying_nightmare_counts_as_the_supernatural_attack(storming):
    cast(storming, "rumblebottys-flying-nightmare", on=URR, area=WALL)
    assert (storming.state.panic, storming.state.unrest.causes) == (1, ("supernatural",))
    assert bonuses(storming) == [(URR, WALL, 0, -3)]
    assert storming.state.units["urr-militia-1"].steps == 4 - 3


# The Gnomes


@casts("feast")
@pytest.mark.parametrize(("red", "jokers"), [(1, 0), (5, 0), (2, 1)])
def test_the_culinary_bounty_gives_four_food_a_card_and_a_joker_only_odd_dishes(play, red, jokers):
    before = held(play, GNOMES, "food")
    cast(play, "feast", in_colour=red, jokers=jokers)
    assert (held(play, GNOMES, "food") - before, needs(play)) == (4 * (red + jokers), [])


@casts("balloons")
def test_the_balloon_rises_only_by_its_ritual(play):
    assert not effect_scope.is_spotted_for(play.state, GNOMES)
    assert not any(piece.does.spots for piece in play.state.pack.equipment.values())
    with refused("Only a spell spots"):
        play.fire_cannon(target="A tent", spotting=True)
    cast(play, "balloons", in_colour=1)
    play.fire_cannon(target="A tent", dice=[2, 3])
    assert play.state.gun.last_shot.dice == (2, 3)


@casts("tunnelling-machine")
@pytest.mark.parametrize(
    ("black", "borers", "carries"), [(0, 1, 0), (1, 0, 0), (2, 1, 0), (3, 1, 1)]
)
def test_the_borer_goes_one_way_and_more_cards_bring_it_home_and_load_it(
    play, black, borers, carries
):
    cast(play, "tunnelling-machine", in_colour=black)
    assert (held(play, GNOMES, "borer"), len(play.view()["magic"]["picks"])) == (borers, carries)


def test_the_borer_carries_a_unit_under_the_walls_or_else_eight_food(play):
    cast(play, "tunnelling-machine", in_colour=3)
    assert "or 8 food" in play.state.rituals[-1].words
    assert play.view()["needs"][0]["ways"][1]["opens"]["form"] == "transfer"
    pick_units(play, units=[jaeger(play).id], to="quarter-1")
    assert (jaeger(play).area, jaeger(play).steps, needs(play)) == ("quarter-1", 4, [])


def test_the_borer_fetches_one_of_the_encysted(play):
    for character in "fabian", "high-king":
        play.inflict_condition(condition="encysted", character=character)
    cast(play, "tunnelling-machine", character="fabian")
    assert lying(play, "encysted") == {"high-king"}


@casts("battery", "red-battery")
@pytest.mark.parametrize(
    ("spell", "team", "colour"), [("battery", GNOMES, "black"), ("red-battery", HERMITS, "red")]
)
def test_a_battery_draws_six_and_stores_those_of_its_colour_and_any_joker(
    play, spell, team, colour
):
    drawn = play.cast_ritual(spell=spell)
    assert len(play.state.rituals[-1].cards) == 6
    play.undo(target=drawn)
    cast(play, spell, in_colour=4, jokers=1)
    assert play.view(f"team-{team}")["magic"]["casters"][0]["store"] == {colour: 4, "Joker": 1}
    assert needs(play) == []


def test_a_later_spell_takes_any_part_of_its_hand_from_the_store(play):
    cast(play, "battery", in_colour=4)
    play.declare_storm()
    play.cast_ritual(spell="blue-shirt-of-life", on=URR, from_store=3)
    ritual = play.state.rituals[-1]
    assert (len(ritual.cards), len(ritual.from_store), ritual.works) == (2, 3, True)
    assert len(play.state.stored_cards[GNOMES]) == 1


@casts("aldryks-fire-quencher")
def test_the_quencher_floods_one_area_and_ends_its_fires(storming):
    for area in "quarter-1", "quarter-2":
        storming.inflict_condition(condition="burning", area=area)
    cast(storming, "aldryks-fire-quencher", in_colour=1, area="quarter-1")
    assert (lying(storming, "flooded"), lying(storming, "burning")) == (
        {"quarter-1"},
        {"quarter-2"},
    )


def test_with_a_joker_it_floods_the_whole_city(storming):
    storming.inflict_condition(condition="burning", area="quarter-2")
    cast(storming, "aldryks-fire-quencher", in_colour=0, jokers=1, area="quarter-1")
    areas = storming.state.pack.areas
    city = {key for key in areas if areas[key].ring not in ("camp", "field")}
    assert (lying(storming, "flooded"), lying(storming, "burning")) == (city, set())


def test_in_mount_central_heating_it_is_the_umpires_to_carry_out(storming):
    cast(storming, "aldryks-fire-quencher")
    assert (lying(storming, "flooded"), needs(storming)) == (
        set(),
        ["A ritual of Gnomes is yours to carry out"],
    )


@casts("bladderwicks-human-catapult")
@pytest.mark.parametrize(
    ("black", "balloon", "steps"), [(1, False, 1), (3, False, 3), (5, False, 4), (1, True, 4)]
)
def test_the_catapult_lands_the_jaeger_with_a_step_a_card_or_four_under_a_balloon(
    play, black, balloon, steps
):
    cast(play, "balloons", in_colour=int(balloon))
    play.declare_storm()
    cast(play, "bladderwicks-human-catapult", in_colour=black, area="field-3")
    assert (jaeger(play).area, jaeger(play).steps) == ("field-3", steps)


def test_it_needs_them_at_home(storming):
    storming.correct_unit(unit=jaeger(storming).id, area="field-1", **WHY)
    with refused("needs a unit with “Mattresses” that is at home."):
        cast(storming, "bladderwicks-human-catapult", area="field-3")


@casts("blue-shirt-of-life")
@pytest.mark.parametrize(("black", "fights"), [(2, 1), (3, 1), (4, 2)])
def test_the_blue_shirt_covers_a_fight_for_every_two_black(storming, black, fights):
    cast(storming, "blue-shirt-of-life", in_colour=black, on=URR)
    assert [(e.team, e.restores) for e in effect_scope.in_force(storming.state)] == [(URR, fights)]


def test_as_round_two_opens_it_cancels_the_damage_and_destroyed_units_return(play):
    fight = Fight(play, "2 infantry", "1 infantry, 1 infantry with 1 step")
    cast(play, "blue-shirt-of-life", on=URR)
    fight.ranged(0, 0)
    fight.melee(4, 2)
    fight.stand()
    assert (fight.now.round, fight.steps("defence"), sum(fight.steps("attack"))) == (2, [4, 1], 6)


@casts("earthmaw")
def test_earthmaw_destroys_a_unit_a_card_is_announced_and_raises_panic_once(storming):
    doomed = [f"dark-empire-infantry-{number}" for number in (1, 2, 3)]
    cast(storming, "earthmaw", in_colour=2, on=PRINCE, units=doomed)
    assert [storming.state.units[unit].steps for unit in doomed] == [0, 0, 4]
    assert "“Earthmaw”" in storming.view("hall")["announcements"][0]["text"]
    cast(storming, "earthmaw", in_colour=1, on=PRINCE, override="Once more")
    pick_units(storming, units=doomed[2:])
    assert (storming.state.units[doomed[2]].steps, storming.state.panic) == (0, 1)


def test_that_it_only_defends_the_mountain_is_stated_and_left_to_the_umpire(storming):
    spells = {s["id"]: s for c in storming.view()["magic"]["casters"] for s in c["spells"]}
    assert "It works only in Mount Central Heating." in spells["earthmaw"]["needs"]
    cast(storming, "earthmaw", on=PRINCE, area="field-1", by="umpire")


# The Elves and the Temple Hermits


@casts("castle-of-weeds")
def test_the_castle_of_weeds_overgrows_one_area_until_it_is_cleared_and_more_adds_nothing(play):
    cast(play, "castle-of-weeds", in_colour=5, area="field-1")
    play.end_turn()
    assert lying(play, "overgrown") == {"field-1"}
    assert conditions.barring(play.state, "field-1", "movement")


@casts("summons-of-the-improvident-gap")
def test_those_in_the_improvident_gap_lose_this_turn(play):
    cast(play, "summons-of-the-improvident-gap", in_colour=2, area="camp")
    with refused("Fallen into the Gap"):
        play.move_units(units=["dark-empire-infantry-1"], to="field-1")
    play.end_turn()
    play.move_units(units=["dark-empire-infantry-1"], to="field-1")


@casts("spell-of-some-mediocrity")
def test_under_the_spell_of_some_mediocrity_every_die_of_a_fight_counts_as_three(play):
    fight = Fight(play, "2 archers", "2 archers")
    cast(play, "spell-of-some-mediocrity", in_colour=1, area="field-1")
    fight.stand()
    fight.resolve_ranged()
    assert [roll.die for roll in fight.now.volleys[-1].rolls.values()] == [3] * 4


@casts("fabulous-fabi-and-his-posse")
def test_fabi_raises_panic_by_one_at_every_casting(storming):
    for panic in 1, 2:
        cast(storming, "fabulous-fabi-and-his-posse", on=URR, area=WALL, **ANY_TURN)
        assert storming.state.panic == panic


@casts("edans-thaumaturgic-poultice")
def test_one_casting_of_the_poultice_cures_all_the_blinded_in_either_kind_of_turn(play):
    for next_turn in play.declare_storm, play.end_turn:
        for character in "fabian", "prince-of-darkness":
            play.inflict_condition(condition="blinded", character=character)
        cast(play, "edans-thaumaturgic-poultice")
        assert lying(play, "blinded") == set()
        next_turn()


# Ours, where the record has a hole


OUR_BONUSES = {
    "choking-fog": (URR, WALL, -2, 0),
    "blood-oath": (PRINCE, None, 0, 1),
    "true-flight": (URR, WALL, 2, 0),
    "steady-hearts": (URR, WALL, 0, 1),
}
OUR_STEPS = {"get-up-again": 3, "moonlit-rest": 4, "moonfire": -2}


@casts(*OUR_BONUSES)
@pytest.mark.parametrize("spell", OUR_BONUSES)
def test_our_spells_of_battle_give_their_bonus(play, spell):
    cast(play, spell, on=URR, area=WALL, **ANY_TURN)
    assert bonuses(play) == [OUR_BONUSES[spell]]


@casts(*OUR_STEPS)
@pytest.mark.parametrize("spell", OUR_STEPS)
def test_our_spells_of_healing_and_harm_change_so_many_steps(play, spell):
    def steps():
        return sum(unit.steps for unit in play.state.units.values())

    for number in 1, 2:
        play.correct_unit(unit=f"dark-empire-infantry-{number}", steps=1, **WHY)
    before = steps()
    cast(play, spell, on=PRINCE, area="camp", **ANY_TURN)
    assert steps() - before == OUR_STEPS[spell]


@casts("full-bowls", "long-vigil", "word-on-the-wind")
def test_our_other_spells_feed_ward_and_answer(play):
    before = held(play, URR, "food")
    for spell in "full-bowls", "long-vigil", "word-on-the-wind":
        cast(play, spell, on=URR, **ANY_TURN)
    assert (held(play, URR, "food") - before, effects(play, "team-urr")) == (5, ["Long vigil"])
    assert needs(play) == ["A ritual of Elves is yours to carry out"]


def test_a_spell_that_is_partly_ours_says_so_key_by_key(shipped_pack):
    for spell in shipped_pack.spells.values():
        if isinstance(spell.standing, dict):
            assert "ours" in spell.standing.values()
            assert {"name", "team", "turn", "colour", "cost"} <= set(spell.standing), spell.name
