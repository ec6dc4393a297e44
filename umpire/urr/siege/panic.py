"""Panic in Urr, which only rises."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Id, Name, Pick
from umpire.engine.immutable import find, toggled
from umpire.engine.lines import Line, private, public
from umpire.urr import victory
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State
from umpire.urr.state.week import Trouble
from umpire.urr.umpiring.announcements import announce

NEWS: dict[Trouble, str] = {
    "riot": "Riot in {city}! The mob is looking for somebody to blame.",
    "desertion": "{city}’s defenders are slipping away in the night.",
}

CauseId = Annotated[Id, Pick("panic_causes")]


def level_of(state: State, trouble: Trouble) -> int:
    return state.pack.panic.riot if trouble == "riot" else state.pack.panic.desertion


def troubles(state: State, at: int | None = None) -> list[Trouble]:
    """The riots or desertions that are due and not yet played, now or at a given level."""
    level = state.panic if at is None else at
    waiting = (trouble for trouble in NEWS if trouble not in state.unrest.played)
    return [trouble for trouble in waiting if level >= level_of(state, trouble)]


class PanicRose(Event):
    tag = "panic_rose"
    by: int
    reason: str
    cause: str | None = None

    def apply(self, state: State) -> State:
        if self.cause:
            state = state.with_unrest(causes=toggled(state.unrest.causes, self.cause, on=True))
        return replace(state, panic=min(state.panic + self.by, state.pack.panic.surrender))

    def tell(self, state: State) -> Iterator[Line]:
        rise = f"Panic in {state.pack.city_name} rises by {self.by}."
        if self.cause:
            yield public(f"{self.reason}. {rise}")
        else:
            yield public(rise)
            # Any other reason could give away a spell, or the state of the city's stores.
            yield private(f"The cause of the panic: {self.reason}", weight="detail")


def _rise(tap: Tap, by: int, reason: str, cause: str | None = None) -> None:
    before = troubles(tap.state)
    tap.emit(PanicRose(by=by, reason=reason, cause=cause))
    victory.check(tap)
    for trouble in troubles(tap.state):
        if trouble not in before and not tap.state.outcome:
            announce(tap, NEWS[trouble].format(city=tap.state.pack.city_name))


def follows(tap: Tap, by: int, reason: str, cause: str | None = None) -> None:
    """Raise panic as a consequence of something else, unless the group keeps panic on paper."""
    if by and "panic" not in tap.state.on_paper:
        _rise(tap, by, reason, cause)


def after_a_breach(tap: Tap, area: str) -> None:
    pack = tap.state.pack
    for key, cause in pack.panic.causes.items():
        if cause.breach_of == pack.areas[area].wall and key not in tap.state.unrest.causes:
            follows(tap, cause.panic, cause.name, key)


class RaisePanic(Command):
    """For one of the listed causes, each of which counts once, or for a reason of your own."""

    tag = "raise_panic"
    label = "Raise panic"
    topic = "Effects"

    cause: CauseId | None = None
    """A cause in `panic.toml`."""
    reason: Annotated[Name | None, Field(title="For this reason")] = None
    by: Annotated[Few, Field(strict=True, title="Or else raise it by")] = 1

    def check_fields(self) -> None:
        if (self.cause is None) == (self.reason is None):
            raise ValueError("Pick a cause, or else give a reason of your own")

    def decide(self, tap: Tap) -> None:
        tap.state.check_not_over()
        if self.cause is None:
            _rise(tap, self.by, str(self.reason))
            return
        cause = find(tap.state.pack.panic.causes, self.cause, "cause of panic")
        if self.cause in tap.state.unrest.causes:
            sentence = f"{cause.name} raises panic only the first time, and already has."
            tap.object(sentence, rule="cause_counted")
        _rise(tap, cause.panic, cause.name, self.cause)
