"""Rolling to sway a Ruler whom the gamemaster plays."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers import pools
from umpire.rulers.base import DatedCommand, Event, RealmId, Tap, check_under_way
from umpire.rulers.economy import production
from umpire.rulers.pools import Thrown
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Sway
from umpire.text.words import Subject


def dice_of(state: State, realm: str) -> int:
    """A Realm's dice come from its production, whatever it has spent or converted."""
    return production.produced(state, realm).influence


def persuades(successes: int, against: int) -> bool:
    return successes > against


def _lines(state: State, sway: Sway) -> Iterator[Line]:
    reader = None if sway.withheld else sway.realm
    names = state.realm_name(sway.realm), state.realm_name(sway.target)
    verb = "sways" if sway.persuaded else "fails to sway"
    line = told(f"{names[0]} {verb} {names[1]}.", reader)
    yield replace(line, gist="A roll is made to sway a Ruler.")
    for name, pool in zip(names, sway.pools, strict=True):
        yield told(f"{name}: {pools.shown(pool)}.", reader)


class SwayRolled(Event):
    tag = "sway_rolled"
    sway: Sway

    def apply(self, state: State) -> State:
        return replace(state, sways=(*state.sways, self.sway))

    def tell(self, state: State) -> Iterator[Line]:
        return _lines(state, self.sway)


class SwayTold(Event):
    tag = "sway_told"
    sway: Sway

    def apply(self, state: State) -> State:
        sways = (self._told if each == self.sway else each for each in state.sways)
        return replace(state, sways=tuple(sways))

    def tell(self, state: State) -> Iterator[Line]:
        return _lines(state, self._told)

    @property
    def _told(self) -> Sway:
        return replace(self.sway, withheld=False)


def tell_of(tap: Tap, letter: str) -> None:
    """When the reply to a letter is delivered, its sender learns of any roll to sway."""
    for sway in tap.state.sways:
        if sway.withheld and sway.letter == letter:
            tap.emit(SwayTold(sway=sway))


class RollSway(DatedCommand):
    """Each side rolls its Influence production. The console rolls what you leave out."""

    tag = "roll_sway"
    label = "Roll to sway a Ruler"

    realm: RealmId
    target: Annotated[Id, Pick("npcs"), Field(title="Whom it would sway")]
    """A Realm that the gamemaster plays."""
    letter: Annotated[Id | None, Pick("letters")] = None
    player: Thrown = None
    gamemaster: Thrown = None

    def decide(self, tap: Tap) -> None:
        state, pair = tap.state, (self.realm, self.target)
        check_under_way(state)
        for realm in pair:
            state.check_realm(realm)
        ours, theirs = (Subject(state.realm_name(realm)) for realm in pair)
        if state.realms[self.target].played_by != "gamemaster":
            raise Refusal(f"A player rules {theirs}, and makes up their own mind.")
        if self.realm == self.target:
            raise Refusal("A Realm does not sway itself. Pick two different ones.")
        letter = state.letters.get(self.letter or "")
        if self.letter and not (letter and (letter.sender, letter.receiver) == pair):
            raise Refusal(f"{ours} has sent {theirs} no such letter.")
        success_from = state.pack.swaying.success_from
        sizes = dice_of(state, self.realm), dice_of(state, self.target)
        player = pools.rolled(tap, ours, "player", sizes[0], self.player, success_from)
        other = pools.rolled(tap, theirs, "gamemaster", sizes[1], self.gamemaster, success_from)
        persuaded = persuades(player.successes, other.successes)
        reply = state.reply_to(letter.id) if letter else None
        withheld = bool(letter) and not (reply and reply.stage == "delivered")
        sway = Sway(*pair, self.letter, (player, other), persuaded, withheld)
        tap.emit(SwayRolled(sway=sway))
