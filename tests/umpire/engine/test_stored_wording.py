"""What an undo takes back owes nothing to the words or the rules of the release that stored it."""

import ast
import re
from collections import Counter
from dataclasses import is_dataclass, replace
from pathlib import Path

import pytest
from pydantic import BaseModel

import umpire
from app.console import folder
from tests.release.test_stored import RELEASED, unpacked
from tests.umpire.scenes import PRINCE, contest, ids, lay, refused
from umpire.engine.entries import fold
from umpire.engine.refusals import Refusal
from umpire.engine.tap import OBJECTIONS, Tap
from umpire.engine.undo import Undo, take_back
from umpire.urr.economy.books import Booked
from umpire.urr.forces.casualties import StepsChanged
from umpire.urr.umpiring.announcements import Announce

FOLLOWED_BY = 12
IS_WORDING = re.compile(r"[^/]*([A-Z][a-z]| ).*", re.DOTALL)
"""No id has a space or a capitalised word. A raid's target may, but only after its slash."""


def reworded(value, typed):
    """With other words for everything that the rules composed."""
    if isinstance(value, str):
        is_composed = IS_WORDING.fullmatch(value) and value not in typed
        return f"{value} (reworded)" if is_composed else value
    if isinstance(value, list | tuple):
        return type(value)(reworded(each, typed) for each in value)
    if isinstance(value, dict):
        return {key: reworded(each, typed) for key, each in value.items()}
    if isinstance(value, BaseModel):
        return value.model_copy(update=reworded(dict(value), typed))
    if is_dataclass(value):
        parts = {name: getattr(value, name) for name in value.__dataclass_fields__}
        return replace(value, **reworded(parts, typed))
    return value


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)


def in_other_words(entries):
    typed = {text for entry in entries for text in strings(entry.commands)}
    typed |= set(strings(entries[0].events[0].model_dump(mode="json")))
    return [
        replace(
            entry,
            events=reworded(entry.events, typed),
            choices={k: reworded(v, ()) if "passed" in k else v for k, v in entry.choices.items()},
        )
        if entry.undoable
        else entry
        for entry in entries
    ]


def starting_army_in_other_words(state, realm):
    """These names are stored nowhere, but a later Army's may clash with them."""
    return reworded(f"Army {1 + sum(it.realm == realm for it in state.armies.values())}", ())


def dependents(console, state, target, later):
    """None if one of them cannot be taken back."""
    tap = Tap(state, console.stations["game"], console.seq + 1, target.at, lambda: 1)
    undo = Undo(target=target.seq, cascade=True)
    try:
        return take_back(console.game, tap, undo, target, later).retracts[1:]
    except Refusal:
        return None


def each_undo(console, entries):
    state, found = console.game.blank(console.state.pack), {}
    for place, target in enumerate(entries):
        if target.undoable:
            later = entries[place + 1 : place + 1 + FOLLOWED_BY]
            found[target.seq] = dependents(console, state, target, later)
        state = fold(state, [target])
    return found


@pytest.fixture(scope="module", params=RELEASED)
def stored(request, tmp_path_factory):
    path = unpacked(request.param, tmp_path_factory.mktemp("stored"))
    with folder.for_reading(path / "game") as game:
        yield game.console, game.console.journal.active_entries()


def test_every_undo_names_the_same_dependents_when_all_the_wording_has_changed(stored, monkeypatch):
    console, entries = stored
    changed = in_other_words(entries)
    assert sum(old.events != new.events for old, new in zip(entries, changed, strict=True)) > 50
    named = each_undo(console, entries)
    monkeypatch.setattr("umpire.rulers.gamemaster.starting.free_name", starting_army_in_other_words)
    assert each_undo(console, changed) == named
    assert sum(map(bool, named.values())) > 50


@pytest.mark.parametrize("words", [list, in_other_words])
def test_no_entry_of_a_stored_game_depends_on_one_that_did_nothing(stored, words):
    console, entries = stored
    first, *later = words(entries)
    nothing = replace(first, undoable=True, events=[], lines=[])
    state = fold(console.game.blank(console.state.pack), [first])
    assert dependents(console, state, nothing, later) == []


def stored_as(play, target, change):
    """The dependents of the target, had each later entry been stored with this change."""
    entries = play.console.journal.active_entries()
    state = fold(play.console.game.blank(play.state.pack), entries[: target - 1])
    return dependents(play.console, state, entries[target - 1], [*map(change, entries[target:])])


def without_ids(entry):
    """As format 1 stored an override, in words that the rules no longer use."""
    return replace(entry, choices={**entry.choices, OBJECTIONS: [], "0:passed": ["Other words."]})


def test_an_override_records_the_ids_that_it_passed_and_the_sentences_that_were_read(storming):
    (unit,) = units = ids(PRINCE, "infantry", 1)
    seq = lay(storming, "attack", "outer-wall-1", units, override="They ran")
    choices = storming.console.journal.entry(seq).choices
    assert choices[OBJECTIONS] == [f"0:fight_out_of_reach:{unit}"]
    assert "cannot reach" in choices["0:passed"][0]


@pytest.mark.parametrize("change", [replace, without_ids])
def test_an_override_passes_only_the_rules_and_the_units_that_it_passed_then(play, change):
    near, far = units = ids(PRINCE, "infantry", 1, 2)
    moved = play.correct_unit(unit=near, area="field-1", reason="It came up")
    declared, news = play.declare_storm(), play.announce(text="Hear ye")
    laid = lay(play, "attack", "outer-wall-1", units, override="They ran")
    assert play.console.journal.entry(laid).choices[OBJECTIONS] == [f"0:fight_out_of_reach:{far}"]
    assert [stored_as(play, seq, change) for seq in (moved, declared, news)] == [[laid], [laid], []]


def test_an_objection_with_no_id_takes_the_tag_of_its_command(play, monkeypatch):
    def decide(self, tap):
        tap.object("Not now.")
        tap.warn("Not here.", "It is fine")

    monkeypatch.setattr(Announce, "decide", decide)
    seq = play.announce(text="Hear ye", override="So ruled")
    assert set(play.console.journal.entry(seq).choices[OBJECTIONS]) == {"0:announce"}


def test_every_shipped_objection_has_an_id_of_its_own():
    calls = {
        f"{file.name}:{node.lineno}": {each.arg: each.value for each in node.keywords}
        for file in Path(umpire.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("object", "warn")
    }
    assert [place for place, keywords in calls.items() if "rule" not in keywords] == []
    rules = (keywords["rule"] for keywords in calls.values())
    uses = Counter(rule.value for rule in rules if isinstance(rule, ast.Constant))
    assert len(uses) > 50
    assert set(uses.values()) == {1}


def test_a_fact_that_only_a_sentence_holds_still_ties_an_entry_to_an_earlier_one(play):
    """The prompt lists the areas in which the turncoats are caught, and no other event does."""
    first, second = ids("gnomes", "infantry", 1, 2)
    play.set_allegiance(team="gnomes", allegiance="urr")
    play.move_units(units=[first], to="outer-wall-1", override="Let in")
    moved = play.move_units(units=[second], to="outer-wall-2", override="Let in")
    turned = play.set_allegiance(team="gnomes", allegiance="prince")
    assert stored_as(play, moved, lambda e: replace(e, events=reworded(e.events, ()))) == [turned]


def test_an_entry_that_today_is_refused_either_way_goes_with_the_target(play, monkeypatch):
    def decide(self, tap):
        raise Refusal("No longer allowed.")

    first, second = play.announce(text="One"), play.announce(text="Two")
    monkeypatch.setattr(Announce, "decide", decide)
    with refused(f"No. {second}: "):
        play.undo(target=first)


def test_an_entry_made_by_older_rules_goes_with_the_gold_that_it_spent(play):
    loan = play.transfer(from_="bank", to="elves", resource="gold", amount=100)
    paid = play.transfer(from_="elves", to="bank", resource="gold", amount=1)

    def dearer(entry):
        movement = entry.events[0].movement.model_copy(update={"amount": 120})
        return replace(entry, events=[Booked(movement=movement)])

    assert [stored_as(play, loan, change) for change in (replace, dearer)] == [[], [paid]]


def test_an_entry_made_by_older_rules_goes_with_the_unit_that_it_used(play):
    before = set(play.state.units)
    added = play.add_units(team="elves", kind="infantry", reason="A gift")
    (unit,) = set(play.state.units) - before
    news = play.announce(text="Hear ye")
    harm = StepsChanged(losses={unit: 1})
    assert stored_as(play, added, lambda entry: replace(entry, events=[harm])) == [news]


@pytest.mark.parametrize("change", [replace, without_ids])
def test_a_duels_switch_goes_with_the_test_only_if_it_then_meets_another_rule(play, change):
    duel = {"duel": str(play.begin_duel(a="chief-whip", b="chief-judge"))}
    tested = play.roll_follow_through(**duel, dice={"a": [6], "b": [6]})
    for switch in "will_finish", "thinks_great":
        play.set_duel_switch(**duel, side="a", switch=switch, on=True, override="So ruled")
    unnamed = play.set_duel_switch(
        **duel, side="b", switch="will_not_start", on=True, override="So"
    )
    assert stored_as(play, tested, change) == [unnamed]


@pytest.mark.parametrize("change", [replace, without_ids])
def test_a_hire_beyond_the_list_stands_when_an_undo_leaves_more_on_the_list(play, change):
    sappers = {"offer": "sappers", "contract": "weekly"}
    first = play.hire(**sappers, team="urr", count=1)
    play.hire(**sappers, team=PRINCE, count=3, override="More have come")
    assert stored_as(play, first, change) == []


def test_a_box_in_which_a_table_named_a_made_up_kind_depends_on_no_news(play):
    """Version 1.0 accepted that from a table."""
    made = play.make_up_unit(team="urr", name="Trolls", melee=5, ranged=0, steps=6)
    contest(play, "outer-wall-3")
    play.assign_table(table=1, area="outer-wall-3")
    play.open_stacks(table=1)
    news = play.announce(text="Hear ye")
    play.open_box(table=1, token="U1", counters=[{"type": f"made-up-{made}"}])
    assert stored_as(play, news, lambda entry: replace(entry, station="table-1")) == []
