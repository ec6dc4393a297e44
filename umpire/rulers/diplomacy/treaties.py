"""Treaties in force. The console keeps their words, and the Rulers keep or break them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from umpire.engine.fields import Id, Pick
from umpire.engine.immutable import changed
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, Event, Tap, proclaimed
from umpire.rulers.economy import books
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Treaty
from umpire.text.words import listed


def between(state: State, one: str | None, other: str | None) -> list[Treaty]:
    in_force = (each for each in state.treaties.values() if each.until is None)
    return [each for each in in_force if set(each.parties) == {one, other}]


def _for_those_who_know(treaty: Treaty, text: str) -> Line:
    return (proclaimed if treaty.public else told)(text, *treaty.parties)


class TreatyMade(Event):
    tag = "treaty_made"
    treaty: Treaty

    def apply(self, state: State) -> State:
        return replace(state, treaties={**state.treaties, self.treaty.id: self.treaty})

    def tell(self, state: State) -> Iterator[Line]:
        parties = listed(map(state.realm_name, self.treaty.parties))
        yield _for_those_who_know(self.treaty, f"{parties} are bound by “{self.treaty.title}”.")


class TreatyRenounced(Event):
    tag = "treaty_renounced"
    treaty: str
    by: str

    def premise(self, state: State) -> object:
        return state.turn

    def apply(self, state: State) -> State:
        treaties = changed(state.treaties, self.treaty, renounced_by=self.by, until=state.turn)
        return replace(state, treaties=treaties)

    def tell(self, state: State) -> Iterator[Line]:
        treaty = state.treaties[self.treaty]
        text = f"{state.realm_name(self.by)} renounces “{treaty.title}”."
        yield _for_those_who_know(treaty, text)


class RenounceTreaty(Action):
    """It ends at once, and all who knew of it hear so."""

    tag = "renounce_treaty"
    label = "Renounce Treaty"
    sphere = "political"

    treaty: Annotated[Id, Pick("treaties")]

    def act(self, tap: Tap, realm: str) -> None:
        treaty = tap.state.treaties.get(self.treaty)
        if treaty is None or realm not in treaty.parties or treaty.until is not None:
            raise Refusal(f"{tap.state.realm_name(realm)} is bound by no such Treaty.")
        books.pay(tap, realm, tap.state.costs.renounce_treaty, f"Renouncing “{treaty.title}”")
        tap.emit(TreatyRenounced(treaty=treaty.id, by=realm))
