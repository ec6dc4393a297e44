"""An Assembly: at the New Year, its Rulers deal face to face, with no Messengers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.immutable import changed, without
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, Event, RealmId, Tap, proclaimed
from umpire.rulers.economy import books
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Assembly
from umpire.text.words import listed


def are_face_to_face(state: State, one: str | None, other: str | None) -> bool:
    sitting = (each for each in state.assemblies.values() if each.is_open)
    return any({one, other} <= {each.host, *each.guests} for each in sitting)


def next_sitting(state: State) -> int:
    """The turn of the next New Year's Action phase, which at its Start of Turn is this one."""
    return state.pack.calendar.new_year_after(state.turn - (state.phase == "start"))


class AssemblyCalled(Event):
    tag = "assembly_called"
    assembly: Assembly

    def apply(self, state: State) -> State:
        return replace(state, assemblies={**state.assemblies, self.assembly.id: self.assembly})

    def tell(self, state: State) -> Iterator[Line]:
        it = self.assembly
        is_for_all = len(it.guests) == len(state.realms_in_play) - 1
        guests = "every Realm" if is_for_all else listed(map(state.realm_name, it.guests))
        when = state.pack.calendar.called(it.turn)
        yield proclaimed(
            f"{state.realm_name(it.host)} calls {guests} to an Assembly in {when}.",
            it.host,
            *it.guests,
        )


class HostAssembly(Action):
    """It sits at the next New Year. With no guests picked, every Realm is invited."""

    tag = "host_assembly"
    label = "Host Assembly"
    sphere = "political"

    guests: Annotated[tuple[RealmId, ...], Field(max_length=100)] = ()
    """Whoever they are, a second Assembly for the same New Year is refused."""

    def act(self, tap: Tap, realm: str) -> None:
        state = tap.state
        for guest in self.guests:
            state.check_realm(guest)
        invited = dict.fromkeys(self.guests or state.realms_in_play)
        guests = tuple(key for key in invited if key != realm)
        if not guests:
            raise Refusal("An Assembly needs a guest.")
        turn = next_sitting(state)
        if any((each.host, each.turn) == (realm, turn) for each in state.assemblies.values()):
            host, when = state.realm_name(realm), state.pack.calendar.called(turn)
            raise Refusal(f"{host} has already called an Assembly for {when}.")
        books.pay(tap, realm, state.costs.host_assembly, "Hosting an Assembly")
        tap.emit(AssemblyCalled(assembly=Assembly(tap.new_id, realm, guests, turn)))


class AssemblyOpened(Event):
    tag = "assembly_opened"
    assembly: str

    def apply(self, state: State) -> State:
        return replace(state, assemblies=changed(state.assemblies, self.assembly, is_open=True))

    def tell(self, state: State) -> Iterator[Line]:
        yield _news(state, self.assembly, "opens")


class AssemblyClosed(Event):
    tag = "assembly_closed"
    assembly: str

    def apply(self, state: State) -> State:
        return replace(state, assemblies=without(state.assemblies, self.assembly))

    def tell(self, state: State) -> Iterator[Line]:
        yield _news(state, self.assembly, "closes")


def _news(state: State, assembly: str, does: str) -> Line:
    it = state.assemblies[assembly]
    return proclaimed(f"The Assembly of {state.realm_name(it.host)} {does}.", it.host, *it.guests)


def open_all(tap: Tap) -> None:
    for assembly in tap.state.assemblies.values():
        if assembly.turn <= tap.state.turn:
            tap.emit(AssemblyOpened(assembly=assembly.id))


def close_all(tap: Tap) -> None:
    for assembly in tap.state.assemblies.values():
        if assembly.is_open:
            tap.emit(AssemblyClosed(assembly=assembly.id))
