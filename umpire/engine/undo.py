"""Taking an entry back, together with whatever would not have happened without it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any

from pydantic import Field

from umpire.engine.clearance import Clearance, subjects_of
from umpire.engine.entries import Entry, entry_of, fold, read
from umpire.engine.fields import Flag
from umpire.engine.game import Game
from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line
from umpire.engine.refusals import Forbidden, Refusal, Remedy
from umpire.engine.stations import CONSOLE, Role
from umpire.engine.tap import OBJECTIONS, Command, S, Tap
from umpire.text.words import counted

MOST_NAMED = 50
UNSEEN = "Something that this station cannot see."


class Undo(Command[Any]):
    """Take an entry back. The log goes on showing both."""

    tag = "undo"
    label = "Undo"
    undoable = False
    replayed_on_undo = False

    target: Annotated[int, Field(strict=True, ge=0, lt=2**63)]
    """The entry’s `seq`."""
    cascade: Flag = False
    """Needed to undo the later entries that depend on it too, or the whole cast during play."""


def all_commands(game: Game[S]) -> dict[str, type[Command[S]]]:
    """A game's own commands, and `undo` for the stations that may use it."""
    return {**game.commands, Undo.tag: _undo_for(game.undoers)}


@cache
def _undo_for(undoers: frozenset[Role]) -> type[Undo]:
    class ItsUndo(Undo):
        __doc__ = Undo.__doc__
        stations = undoers

    return ItsUndo


def check_target(
    game: Game[S], target: Entry[S] | None, undone: bool, asker: Clearance
) -> Entry[S]:
    """The entry, if this station may take it back."""
    chief, subjects = asker.station.chief, subjects_of(game, target.events if target else ())
    too_late = Forbidden(_too_late(asker))
    if not asker.owns(target.station if target else CONSOLE.id, subjects):
        raise Forbidden(f"Only the {chief} can take back another station’s entry.")
    if target is None:
        raise Refusal("There is no such entry in the log.")
    if target.seq < asker.undoes_from:
        raise too_late
    if undone:
        raise Refusal("That has already been taken back.")
    if target.retracts:
        raise Refusal("An undo cannot be undone. Enter the thing again.")
    if not target.undoable:
        raise Refusal("Time and the pack are not taken back. Change them again instead.")
    if not asker.touches(subjects):
        raise too_late
    return target


def take_back(
    game: Game[S], tap: Tap[S], undo: Undo, target: Entry[S], later: Sequence[Entry[S]]
) -> Entry[S]:
    """Decide an undo. `tap.state` comes in as it stood before the target, and leaves as now."""
    asker, dependents = Clearance.of(game, tap.first_state, tap.station), []
    as_played = fold(tap.state, [target])
    for entry in later:
        is_alike = _is_decided_alike(game, entry, tap.state, as_played)
        as_played, premises = _fold_with_premises(as_played, entry)
        if is_alike and (after := _replayed(game, tap.state, entry, premises)) is not None:
            tap.state = after
        elif entry.undoable:
            dependents.append(entry)
        else:
            name = _name(game, entry, asker)
            raise Refusal(f"A later entry depends on it, and cannot be taken back:\n• {name}")
    if named := [e for e in dependents if tap.station.sees_all or not _lapses(game, e)]:
        _check_cascade(game, undo, target, named, asker)
    elif not undo.cascade:
        _check_cautions(undo, target, tap.state)
    retracted = [target, *dependents]
    for entry in retracted:
        tap.lines.extend(_retractions(entry))
    for event in (event for entry in retracted for event in entry.events):
        event.taken_back(tap)
    return entry_of(tap, [undo], game.turn(tap.state), [entry.seq for entry in retracted])


def _lapses(game: Game[S], entry: Entry[S]) -> bool:
    return all(game.commands[request["type"]].lapses for request in entry.commands)


def _fold_with_premises(state: S, entry: Entry[S]) -> tuple[S, list[object]]:
    premises = []
    for event in entry.events:
        premises.append(event.premise(state))
        state = event.apply(state)
    return state, premises


def _replayed(game: Game[S], state: S, entry: Entry[S], premises: list[object]) -> S | None:
    """The state after the entry's stored events, or None if they would now do something else.

    An earlier release may have used a unit, or spent a sum, that today's rules never ask about.
    """
    try:
        after, premises_now = _fold_with_premises(state, entry)
    except (LookupError, Refusal):
        return None
    balances = game.balances(after)
    moves = (move for event in entry.events for move in event.movements() if move.source != BANK)
    is_covered = all(balance(balances, move.source, move.resource) >= 0 for move in moves)
    return after if is_covered and premises_now == premises else None


def _is_decided_alike(game: Game[S], entry: Entry[S], without: S, as_played: S) -> bool:
    """Whether the target makes no difference to what the rules say to this later entry.

    An earlier release may have stored it, in other words or by other rules, so a difference from
    the stored entry proves nothing. It is then decided in the game as played too. The same code
    words both decisions, so they differ only where a fact does.
    """
    if not game.commands.get(entry.commands[0]["type"], Undo).replayed_on_undo:
        return True
    if (now := _decided(game, entry, without)) is None:
        return False  # Also if today's rules refuse it as played: it may have needed the target.
    is_as_stored = now.events == list(entry.events)
    if is_as_stored and _objections(now) <= _objections(entry):
        return True
    if (then := _decided(game, entry, as_played)) is None:
        return False
    return (is_as_stored or now.events == then.events) and _objections(now) <= _objections(then)


def _decided(game: Game[S], entry: Entry[S], state: S) -> Tap[S] | None:
    """By today's rules, with the entry's own dice, choices and time. None if they refuse it."""
    station = game.stations(state).get(entry.station, CONSOLE)
    # A die that was never rolled makes the outcome differ, whatever it shows.
    again = Tap(state, station, entry.seq, entry.at, lambda: 1, dict(entry.choices), replaying=True)
    try:
        for request in entry.commands:
            again.run(*read(game.commands, station, request))
    except Refusal:
        return None
    return again


def _objections(decision: Entry[S] | Tap[S]) -> set[str]:
    return set(decision.choices.get(OBJECTIONS, ()))


def _check_cascade(
    game: Game[S], undo: Undo, target: Entry[S], dependents: Sequence[Entry[S]], asker: Clearance
) -> None:
    """Hidden dependents are looked at last, so only an undo that would go ahead can meet one."""

    def is_ours(entry: Entry[S]) -> bool:
        return asker.may_take_back(entry.seq, entry.station, subjects_of(game, entry.events))

    refusal = Forbidden if undo.cascade else Refusal
    known = [e for e in dependents if is_ours(e) or _name(game, e, asker) != UNSEEN]
    if not all(map(is_ours, known)):
        advice = f"Not all are this station’s, so ask the {asker.station.chief} to take them back."
        raise refusal(f"{_listing(game, target, known, asker)}\n{advice}")
    if known and not undo.cascade:
        remedy = _regardless(undo, "Take them all back")
        raise Refusal(_listing(game, target, known, asker), remedies=[remedy])
    if len(known) < len(dependents):
        raise refusal(_too_late(asker))


def _listing(
    game: Game[S], target: Entry[S], dependents: Sequence[Entry[S]], reader: Clearance
) -> str:
    named = [f"• {_name(game, entry, reader)}" for entry in dependents[:MOST_NAMED]]
    if len(dependents) > MOST_NAMED:
        named.append(f"• and {len(dependents) - MOST_NAMED} more")
    count = counted(len(dependents), "later entry depends", "later entries depend")
    return "\n".join([_name(game, target, reader), f"{count} on it:", *named])


def _too_late(asker: Clearance) -> str:
    return f"Play has moved on since then. Ask the {asker.station.chief} to take it back."


def _check_cautions(undo: Undo, target: Entry[S], state: S) -> None:
    for event in target.events:
        if caution := event.caution(state):
            raise Refusal(caution, remedies=[_regardless(undo, "Take it back all the same")])


def _regardless(undo: Undo, label: str) -> Remedy:
    return Remedy(label, {"type": undo.tag, "target": undo.target, "cascade": True})


def _headlines(entry: Entry[S]) -> Iterator[Line]:
    return (line for line in entry.lines if line.weight == "headline")


def _name(game: Game[S], entry: Entry[S], reader: Clearance) -> str:
    seen = reader.readable(_headlines(entry), subjects_of(game, entry.events))
    if not seen:
        return UNSEEN
    more = f" (And {counted(len(seen) - 1, 'more line')}.)" if len(seen) > 1 else ""
    return f"No. {entry.seq}: {seen[0].text}{more}"


def _retractions(entry: Entry[S]) -> Iterator[Line]:
    """Whoever read that it happened reads that it is taken back."""
    for line in _headlines(entry):
        gist = line.gist and f"Taken back: {line.gist}"
        yield replace(line, text=f"Taken back: {line.text}", gist=gist)
