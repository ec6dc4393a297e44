"""The loop that both games share: read a request, decide it into an entry, fold entries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic

from umpire.engine.game import Game
from umpire.engine.lines import Line
from umpire.engine.refusals import Forbidden, Malformed, well_formed
from umpire.engine.stations import UMPIRES, Station
from umpire.engine.tap import Command, Event, S, Tap

BATCH = "batch"
MAX_BATCH = 20
FOR_TURN = "for_turn"
"""A batch passes this field only to the commands that take it, and any other field to all."""


@dataclass(frozen=True, slots=True)
class Entry(Generic[S]):
    """One tap as the journal keeps it, and the unit of undoing."""

    seq: int
    station: str
    at: datetime
    turn: int
    table: int | None
    undoable: bool
    commands: Sequence[Mapping[str, Any]]
    choices: Mapping[str, Any]
    events: Sequence[Event[S]]
    lines: Sequence[Line]
    retracts: Sequence[int] = ()
    signed: str | None = None
    """Whose device it came from, if the device has said."""


def read(
    known: Mapping[str, type[Command[S]]], station: Station, request: Mapping[str, Any]
) -> list[Command[S]]:
    """The commands in a request: one, or a batch that stands or falls together."""
    if request.get("type") != BATCH:
        return [_read_one(known, station, request, {})]
    parts = request.get("commands")
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise Malformed("A batch needs a list of “commands”.")
    if not 1 <= len(parts) <= MAX_BATCH:
        raise Malformed(f"A batch holds 1 to {MAX_BATCH} commands.")
    shared = {key: value for key, value in request.items() if key != "commands"}
    dated = {FOR_TURN: shared.pop(FOR_TURN)} if FOR_TURN in shared else {}
    commands = [_read_one(known, station, {**shared, **part}, dated) for part in parts]
    if len(commands) > 1 and not all(command.undoable for command in commands):
        raise Malformed("What cannot be undone cannot share a batch. Send it by itself.")
    return commands


def _read_one(
    known: Mapping[str, type[Command[S]]],
    station: Station,
    request: Mapping[str, Any],
    offered: Mapping[str, Any],
) -> Command[S]:
    fields = dict(request)
    tag = fields.pop("type", None)
    if not isinstance(tag, str):
        raise Malformed("A command needs a “type”.")
    if tag not in known:
        raise Malformed(f"There is no command called “{tag[:40]}”.")
    kind = known[tag]
    if station.role not in kind.stations:
        raise Forbidden(f"“{kind.label}” is not for this station. {_whom_to_ask(kind, station)}")
    if fields.get("override") is not None and station.role not in UMPIRES:
        raise Forbidden(f"This station cannot override a rule. Ask the {station.chief}.")
    taken = {name: value for name, value in offered.items() if name in kind.model_fields}
    return well_formed(kind, taken | fields, most_faults=5)


def _whom_to_ask(kind: type[Command[S]], station: Station) -> str:
    if "umpire" in kind.stations:
        return "Ask an umpire."
    if "game" in kind.stations:
        return f"Ask the {station.chief}."
    return "The console does it by itself."


def decide(game: Game[S], tap: Tap[S], commands: Sequence[Command[S]]) -> Entry[S]:
    """Run the commands, or raise a `Refusal`. The new state is left in `tap.state`."""
    turn = game.turn(tap.state)
    for command in commands:
        before = tap.state
        tap.run(command)
        tap.lines.extend(game.side_effects(before, tap))
        turn = tap.for_turn or turn
    return entry_of(tap, commands, game.turn(tap.state) if commands[0].opens_a_turn else turn)


def entry_of(
    tap: Tap[S], commands: Sequence[Command[S]], turn: int, retracts: Sequence[int] = ()
) -> Entry[S]:
    return Entry(
        seq=tap.seq,
        station=tap.station.id,
        at=tap.now,
        turn=turn,
        table=commands[0].at_table(),
        undoable=commands[0].undoable,
        commands=[command.as_request() for command in commands],
        choices=tap.choices,
        events=tap.events,
        lines=tap.lines,
        retracts=retracts,
    )


def fold(state: S, entries: Iterable[Entry[S]]) -> S:
    """Stored events are facts: folding them never asks the rules again."""
    for entry in entries:
        for event in entry.events:
            state = event.apply(state)
    return state
