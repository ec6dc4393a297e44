"""Matching the counters in a box with the units in the books, which may lack some of them."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount, Id, Model, Name
from umpire.engine.immutable import find
from umpire.engine.refusals import Refusal
from umpire.text.words import counted
from umpire.urr.base import Tap
from umpire.urr.forces import falling_back, stacks, troops
from umpire.urr.forces.casualties import RemoveUnits, change_steps
from umpire.urr.forces.traits import UnitsArmed
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import UnitType
from umpire.urr.state import State
from umpire.urr.state.forces import Stack, Unit
from umpire.urr.state.week import Way
from umpire.urr.umpiring import prompts

MADE_UP = "made-up"
SPECIAL = "special"
"""The mark of a counter with any other trait than a grade. It names none, so it spoils none."""


class Counter(Model):
    """A piece of cardboard from a box. Without `steps`, it has as many as the books say.

    One of the type `made-up` gives the name and scores written on it, or repeats the last that did.
    """

    type: Id
    steps: Amount | None = None
    name: Annotated[Name | None, Field(max_length=30)] = None
    melee: troops.Score = 0
    ranged: troops.Score = 0
    mark: Id | None = None
    """A grade of weapons, or `special` for any other trait that counts in a fight."""


def take_as_they_are(tap: Tap, box: Stack, counters: Sequence[Counter]) -> tuple[str, ...]:
    """A unit for each counter. Those that the books lack are added, and the umpires are asked."""
    kinds = _kinds(tap, box.team, counters)
    units = tuple(tap.choose("units", partial(_match, tap.state, box, kinds, counters)))
    matched = dict(zip(units, kinds, strict=True))
    if not all(_still_fits(tap.state, box, unit, kind) for unit, kind in matched.items()):
        raise Refusal("A unit that was matched with this box no longer fits it.")
    if lacking := {unit: kind for unit, kind in matched.items() if unit not in tap.state.units}:
        _add(tap, box, lacking)
        _ask_about(tap, box, tuple(lacking))
    shown = (
        (tap.state.units[unit], each.steps) for unit, each in zip(units, counters, strict=True)
    )
    if changes := {unit.id: n - unit.steps for unit, n in shown if n and n != unit.steps}:
        change_steps(tap, changes)
    for unit, counter in zip(units, counters, strict=True):
        _arm_as_marked(tap, box, tap.state.units[unit], counter.mark)
    return units


def marks(pack: Pack) -> dict[str, str]:
    """What a table may say of a counter, besides its kind and steps."""
    special = any(t.counts_in_a_fight and not t.grade_of for t in pack.traits.values())
    grades = {key: grade.name for key, grade in pack.grades.items()}
    return grades | ({SPECIAL: "Special"} if special else {})


def _marks_of(state: State, unit: Unit) -> set[str]:
    traits = state.traits_of(unit).items()
    return {key if t.grade_of else SPECIAL for key, t in traits if t.counts_in_a_fight}


def _arm_as_marked(tap: Tap, box: Stack, unit: Unit, mark: str | None) -> None:
    """The counter is believed, since a sum without its weapons would show what the books lack."""
    state = tap.state
    if mark and mark in state.pack.grades and mark not in _marks_of(state, unit):
        tap.emit(UnitsArmed(units=(unit.id,), grade=mark))
        prompts.ask(
            tap,
            f"Box {box.token} held weapons that the books lacked",
            f"{state.unit_name(unit.id)} now has {state.pack.grades[mark].name.lower()}, as its "
            "counter shows. None was taken from its team’s stock.",
            secret=True,
        )


def _kinds(tap: Tap, team: str, counters: Sequence[Counter]) -> list[str]:
    kinds, written = [], None
    for counter in counters:
        if counter.mark:
            find(marks(tap.state.pack), counter.mark, "mark")
        if counter.type == MADE_UP:
            written = counter if counter.name else written
            kinds.append(_made_up_kind(tap, team, written))
            continue
        # Made-up kinds are secret. Version 1.0 let a table name one, and an undo replays that.
        knows_all = tap.station.sees_all or tap.replaying
        known = tap.state.unit_types if knows_all else tap.state.pack.known_unit_types
        kind = find(known, counter.type, "kind of unit")
        if counter.steps and counter.steps > kind.steps:
            raise Refusal(f"A counter of {kind.name} has at most {counted(kind.steps, 'step')}.")
        kinds.append(counter.type)
    return kinds


def _made_up_kind(tap: Tap, team: str, counter: Counter | None) -> str:
    """The kind with this name and these scores. If the books have none, it is made up now."""
    if (
        counter is None
        or counter.name is None
        or not 1 <= (counter.steps or 0) <= troops.MOST_STEPS
    ):
        raise Refusal("For a counter of another kind, give its name, its scores and its steps.")
    written = counter.name.casefold(), counter.melee, counter.ranged
    alike = [
        key
        for key, kind in tap.state.unit_types.items()
        if key not in tap.state.pack.known_unit_types
        if (kind.name.casefold(), kind.melee, kind.ranged) == written
    ]
    theirs = {unit.type for unit in tap.state.units.values() if unit.team == team}
    if alike:
        return max(alike, key=lambda key: key in theirs)
    key = f"{MADE_UP}-{tap.id_for(troops.UnitTypeMadeUp).replace('.', '-')}"
    kind = UnitType(**counter.model_dump(exclude={"type", "mark"}))
    tap.emit(troops.UnitTypeMadeUp(key=key, kind=kind))
    return key


def _match(
    state: State, box: Stack, kinds: Sequence[str], counters: Sequence[Counter]
) -> list[str]:
    """For each counter, the team's free unit that is most like it, or else an unused id."""
    free = [unit for unit in stacks.free_units(state) if unit.team == box.team]
    matched: dict[int, str] = {}
    # Counters that show a mark or their steps pick first, since the others fit any of their kind.
    for place, counter in sorted(
        enumerate(counters), key=lambda c: (not c[1].mark, -(c[1].steps or 0))
    ):
        taken = set(matched.values())
        if alike := [u for u in free if u.type == kinds[place] and u.id not in taken]:
            matched[place] = min(alike, key=partial(_unlikeness, state, box.area, counter)).id
        else:
            ids = (Unit.key(box.team, kinds[place], number) for number in count(1))
            matched[place] = next(key for key in ids if key not in state.units and key not in taken)
    return [matched[place] for place in sorted(matched)]


def _still_fits(state: State, box: Stack, key: str, kind: str) -> bool:
    """Whether a recorded match still holds when an undo decides the box again on changed books."""
    if (unit := state.units.get(key)) is None:
        return key == Unit.key(box.team, kind, _number(key))
    return (unit.team, unit.type) == (box.team, kind) and unit in stacks.free_units(state)


def _number(unit: str) -> int:
    return int(unit.rpartition("-")[2])


def _unlikeness(state: State, area: str, counter: Counter, unit: Unit) -> tuple[int, ...]:
    steps_off = abs(unit.steps - counter.steps) if counter.steps else 0
    is_beside = unit.area in state.pack.borders[area]
    has = _marks_of(state, unit)
    lacks_the_mark = bool(counter.mark) and counter.mark not in has
    unsaid = len(has - {counter.mark})
    nearness = unit.area != area, not is_beside
    return lacks_the_mark, steps_off, unit.area is None, unsaid, *nearness, -unit.steps


def _add(tap: Tap, box: Stack, kinds: dict[str, str]) -> None:
    """Attackers start from their side's ground, so that they have somewhere to fall back to."""
    state = tap.state
    beside = falling_back.refuges(state, box.area, box.team)
    start = beside[-1] if beside else troops.home(state, box.team)
    area = box.area if box.side == "defence" else tap.choose("area", lambda: start)
    for kind in dict.fromkeys(kinds.values()):
        numbers = (_number(unit) for unit in kinds if kinds[unit] == kind)
        tap.emit(
            troops.UnitsJoined(
                team=box.team,
                type=kind,
                numbers=tuple(numbers),
                area=area,
                week=state.turn.week,
                contract=None,
                how=f"found in box {box.token}",
            )
        )


def _ask_about(tap: Tap, box: Stack, added: tuple[str, ...]) -> None:
    state, reason = tap.state, f"Box {box.token} held more than the books"
    prompts.ask(
        tap,
        reason,
        f"The books had too few free units for the box of {state.team_name(box.team)} at "
        f"{state.area_name(box.area)}. Added for the fight: {stacks.unit_names(state, added)}.",
        Way(label="Keep what was added"),
        prompts.sends("Strike it off", RemoveUnits(units=added, reason=reason)),
        prompts.form("Strike off others", RemoveUnits, team=box.team, reason=reason),
        secret=True,
    )
