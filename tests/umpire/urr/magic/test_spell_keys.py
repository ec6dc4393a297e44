"""The keys of a spell, in mixtures that the shipped pack does not have."""

import pytest

from tests.umpire.scenes import PRINCE, URR, amend, assert_undone_cleanly, held, needs, refused
from tests.umpire.urr.sieges import WALL, any_umpire_passes, cast, effects, wall_steps
from umpire.urr.magic import effect_scope, spell_words

GUARD = [f"dark-empire-infantry-{number}" for number in (1, 2, 3)]
ROWS = [
    {"up_to": 1, "text": "It fizzles", "does": "misfires"},
    {"up_to": 2, "text": "It bites back", "own_hits": 1},
    {"text": "It burns", "steps": 2, "panic": 1},
]


@pytest.fixture
def play(published):
    return published


def write(play, **keys):
    """A spell of the Elves, called `charm`."""
    usual = {"name": "Charm", "team": "elves", "turn": "either", "colour": "red", "cost": 1}
    amend(play, spells__charm=usual | {"text": "Words."} | keys)


def waiting(play):
    return play.view()["magic"]["picks"][0]["prompt"]


def test_what_it_does_what_scales_and_the_extras_add_up(play):
    write(
        play,
        cost=2,
        does={"span": "turn", "melee": 1, "wards": "stores", "dice": 2, "goods": {"heads": 1}},
        each={"melee": 1, "goods": {"heads": 2}, "raises": {"archers": 1, "infantry": 1}},
        extra_effects=[{"wards": "army", "dice": 4}, {"food": 1}, {"food": 1}, {"food": 100}],
    )
    food, units = held(play, "elves", "food"), len(play.state.units)
    cast(play, "charm", in_colour=5)
    lasting = [(e.melee, e.dice, e.wards) for e in effect_scope.in_force(play.state)]
    assert lasting == [(3, 4, "stores/elves"), (0, None, "army/elves")]
    assert (held(play, "elves", "heads"), held(play, "elves", "food") - food) == (5, 2)
    assert len(play.state.units) - units == 4


def test_a_spell_that_is_confined_to_areas_or_landmarks_is_a_warning_elsewhere(play):
    write(play, where="area", only_in=["weigh-house", "field-1"], does={"inflicts": "burning"})
    for area in "quarter-2", "field-1":
        assert_undone_cleanly(play, "cast_ritual", spell="charm", area=area)
    any_umpire_passes("does not work in Field 2.", play.cast_ritual, spell="charm", area="field-2")


def test_a_limit_counts_only_the_castings_that_worked_and_follows_an_undo(play):
    write(play, most=1, does={"food": 1})
    cast(play, "charm", in_colour=0)
    play.end_turn()
    worked = cast(play, "charm")
    play.end_turn()
    with refused("as often as it can"):
        cast(play, "charm")
    play.undo(target=worked)
    cast(play, "charm")


def test_a_condition_for_a_character_needs_one_named(play):
    write(play, does={"inflicts": "blinded"})
    with refused("Say which character “Charm” is aimed at."):
        cast(play, "charm")
    cast(play, "charm", character="fabian")
    assert [effect.character for effect in effect_scope.in_force(play.state)] == ["fabian"]


def test_a_wizards_spells_outlive_him_only_on_an_umpires_word(play):
    play.record_fate(character="prince-of-darkness", fate="dead")
    any_umpire_passes("Nobody who can cast", play.cast_ritual, spell="insect-host", in_colour=1)


@pytest.mark.parametrize(
    ("die", "food", "lost", "asked"), [(1, 0, 0, 0), (2, 1, 0, 1), (6, 1, 2, 0)]
)
def test_a_table_of_results_is_rolled_on_and_a_misfire_stops_the_rest(play, die, food, lost, asked):
    write(play, on="foe", where="area", results=ROWS, does={"food": 1})
    before = held(play, PRINCE, "food"), sum(unit.steps for unit in play.state.units.values())
    cast(play, "charm", on=PRINCE, area="camp", die=die)
    after = held(play, PRINCE, "food"), sum(unit.steps for unit in play.state.units.values())
    assert (after[0] - before[0], before[1] - after[1], len(needs(play))) == (food, lost, asked)
    assert f"“Charm” rolls die {die}" in play.log("team-elves")[-1].text


def test_equipment_has_its_table_too(play):
    piece = {"name": "Ram", "team": PRINCE, "text": "Thud.", "where": "wall", "results": ROWS}
    amend(play, equipment__ram=piece)
    play.dice.faces = [6]
    play.use_equipment(equipment="ram", area=WALL)
    assert (wall_steps(play), play.state.panic) == (5, 1)


def test_the_umpire_picks_the_victims_and_the_caster_learns_nothing_of_them(play):
    play.declare_storm()
    cast(play, "earthmaw", on=PRINCE, in_colour=2)
    assert play.view("team-gnomes")["magic"]["picks"] == []
    prompt, before = waiting(play), play.log("team-gnomes")
    for units in GUARD, ["urr-militia-1"]:
        with refused("“Earthmaw” destroys up to 2 units of Dark Empire."):
            play.pick_units(prompt=prompt, units=units)
    assert_undone_cleanly(play, "pick_units", prompt=prompt, units=GUARD[:2])
    play.pick_units(prompt=prompt, units=GUARD[:2])
    assert (play.log("team-gnomes"), needs(play)) == (before, [])
    with refused("No spell is waiting"):
        play.pick_units(prompt=prompt, units=GUARD[2:])


def test_passengers_are_of_the_casters_side_and_need_somewhere_to_go(play):
    with refused("is not aimed at Dark Empire."):
        cast(play, "tunnelling-machine", units=GUARD[:1])
    cast(play, "tunnelling-machine", in_colour=3)
    with refused("Say where"):
        play.pick_units(prompt=waiting(play), units=["gnomes-archers-1"])


def test_only_another_nation_that_casts_can_join_and_only_if_the_pack_says_so(play):
    for words, helper in ("Urr casts no rituals", URR), ("cannot also join", "gnomes"):
        with refused(words):
            cast(play, "feast", helpers=[helper])
    with refused("draws only 10 cards, or 11"):
        cast(play, "feast", helpers=["elves"], in_colour=11)
    amend(play, magic__cards_for_a_helper=0)
    with refused("no nation can join"):
        cast(play, "feast", helpers=["elves"])


def test_a_store_that_the_books_have_wrong_is_counted_or_vouched_for(play):
    assert_undone_cleanly(play, "count_stored_cards", team="gnomes", black=2, jokers=1)
    play.count_stored_cards(team="gnomes", black=2, jokers=1)
    with refused("Those from the store are among them."):
        cast(play, "balloons", from_store=2, in_colour=4)
    hand = {"spell": "balloons", "from_store": 3, "in_colour": 0}
    any_umpire_passes("Gnomes have 2 black cards and 1 joker in store.", play.cast_ritual, **hand)
    assert (play.state.rituals[-1].points, play.state.stored_cards) == (3, {"gnomes": ("Joker",)})
    with refused("Elves have no spell that stores cards."):
        play.count_stored_cards(team="elves", red=1)


def test_a_battery_is_taken_back_with_what_drew_on_it_but_not_with_the_turns_end(play):
    battery = cast(play, "battery", in_colour=2)
    play.end_turn()
    later = cast(play, "balloons", in_colour=0, from_store=1)
    with refused(f"1 later entry depends on it:\n• No. {later}"):
        play.undo(target=battery)
    play.undo(target=battery, cascade=True)
    assert (play.state.turn.number, play.state.stored_cards, effects(play)) == (2, {}, [])


@pytest.mark.parametrize("spell", ["insect-host", "ward", "raise-the-dead", "castle-of-weeds"])
def test_nor_does_any_other_ritual_take_a_turns_end_with_it(play, spell):
    entry = cast(play, spell, in_colour=3, area="field-1")
    play.end_turn()
    play.undo(target=entry)
    assert play.state.turn.number == 2


def test_a_joint_ritual_for_last_turn_spends_last_turns_rituals(play):
    play.end_turn()
    cast(play, "feast", helpers=["elves"], for_turn=1)
    cast(play, "word-on-the-wind")
    with refused("Elves have had"):
        cast(play, "word-on-the-wind", for_turn=1)


def test_a_spell_is_put_in_whole_sentences(shipped_pack):
    spells = shipped_pack.spells
    assert spell_words.does(shipped_pack, spells["voice-of-the-great-wyrm"]) == (
        "For every 2 points, it raises 1 unit of Dragon."
    )
    assert spell_words.does(shipped_pack, spells["bladderwicks-human-catapult"]) == (
        "It moves 1 unit. A moved unit lands with at most 1 step for each point. "
        "With a spotter, a moved unit lands with at most 4 steps instead."
    )
    assert list(spell_words.needs(shipped_pack, spells["ward"]))[1:] == [
        "It needs 1 skull and 1 dancer, which the team keeps.",
        "Only the umpires learn whether it took.",
    ]
    wordless = {key for key, spell in spells.items() if not spell_words.does(shipped_pack, spell)}
    assert wordless == {"word-on-the-wind"}
