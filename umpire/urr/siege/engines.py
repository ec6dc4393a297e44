"""Siege engines: built, handed over, and lost. They stand on the open map, so all can see them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Id, Name, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line, private, public, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, EngineId, Event, PlaceId, Tap, TeamId
from umpire.urr.economy import books
from umpire.urr.forces import ground
from umpire.urr.state import State
from umpire.urr.state.week import Engine

EngineKind = Annotated[Id, Pick("engine_types")]


def intact(state: State, key: str) -> Engine:
    engine = find(state.engines, key, "engine")
    if engine.lost:
        raise Refusal(f"{engine.name} has been destroyed.")
    return engine


def seen(engine: Engine, text: str, *teams: str) -> Line:
    """Public, unless the engine is out of sight in the Vales."""
    return public(text) if engine.area else told(text, engine.team, *teams)


class EngineBuilt(Event):
    tag = "engine_built"
    team: str
    type: str
    number: int
    area: str | None

    def apply(self, state: State) -> State:
        engine = self._engine(state)
        return replace(state, engines={**state.engines, engine.id: engine})

    def tell(self, state: State) -> Iterator[Line]:
        engine, team = self._engine(state), state.team_name(self.team)
        yield seen(engine, f"{engine.name} now stands in {state.area_name(self.area)}, for {team}.")

    def _engine(self, state: State) -> Engine:
        kind = state.pack.siege.engines[self.type]
        return Engine.numbered(self.team, self.type, kind, self.number, self.area)


def check_room_for(tap: Tap, key: str) -> None:
    kind = find(tap.state.pack.siege.engines, key, "kind of engine")
    built = sum(engine.type == key and not engine.lost for engine in tap.state.engines.values())
    if kind.most and built >= kind.most:
        sentence = f"{kind.name}: no more than {kind.most} can stand at one time."
        tap.object(sentence, rule="engine_limit", about=[key])


def build(tap: Tap, team: str, kind: str, area: str | None) -> None:
    unused = (number for number in count(1) if f"{kind}-{number}" not in tap.state.engines)
    number = tap.choose("engine", lambda: next(unused))
    tap.emit(EngineBuilt(team=team, type=kind, number=number, area=area))


class AddEngine(Command):
    """Put an engine on the map that was not built by a project or raised by a spell."""

    tag = "add_engine"
    label = "Add an engine"
    topic = "Siege works"

    team: TeamId
    kind: EngineKind
    """A kind in `siege.toml`."""
    area: PlaceId

    def decide(self, tap: Tap) -> None:
        area = tap.state.place(self.area)
        check_room_for(tap, self.kind)
        ground.check_open(tap, self.team, area)
        build(tap, self.team, self.kind, area)


class EngineLost(Event):
    tag = "engine_lost"
    engine: str
    reason: str

    def apply(self, state: State) -> State:
        return state.with_engine(self.engine, lost=True)

    def tell(self, state: State) -> Iterator[Line]:
        engine = state.engines[self.engine]
        yield seen(engine, f"{state.team_name(engine.team).does('lose')} {engine.name}.")
        yield private(f"Why: {self.reason}", weight="detail")


def overrun(tap: Tap, area: str) -> None:
    """An engine is lost with the area that it stands in."""
    there = (e for e in tap.state.engines.values() if e.area == area and not e.lost)
    for engine in there:
        if ground.is_barred(tap.state, engine.team, area):
            tap.emit(EngineLost(engine=engine.id, reason="Its area was taken"))


class DestroyEngine(Command):
    """By fire, a dragon, or anything else that the console does not roll."""

    tag = "destroy_engine"
    label = "Destroy an engine"
    topic = "Siege works"

    engine: EngineId
    reason: Annotated[Name, Field(title="Why")]

    def decide(self, tap: Tap) -> None:
        tap.emit(EngineLost(engine=intact(tap.state, self.engine).id, reason=self.reason))


class EngineHandedOver(Event):
    tag = "engine_handed_over"
    engine: str
    team: str

    def apply(self, state: State) -> State:
        return state.with_engine(self.engine, team=self.team)

    def tell(self, state: State) -> Iterator[Line]:
        engine = state.engines[self.engine]
        giver, taker = state.team_name(engine.team), state.team_name(self.team)
        yield seen(engine, f"{giver.does('hand')} {engine.name} over to {taker}.", self.team)


class HandOverEngine(Command):
    """It is hired, sold or captured, and now moves and fires for another team."""

    tag = "hand_over_engine"
    label = "Hand over an engine"
    topic = "Siege works"

    engine: EngineId
    to: TeamId
    fee: Annotated[Count, Field(title="The gold that they pay for it, if any")] = 0

    def decide(self, tap: Tap) -> None:
        engine = intact(tap.state, self.engine)
        if engine.team == self.to:
            raise Refusal(f"{tap.state.team_name(self.to).does('have')} {engine.name} already.")
        tap.emit(EngineHandedOver(engine=engine.id, team=self.to))
        books.book(tap, self.to, engine.team, "gold", self.fee, engine.name)
