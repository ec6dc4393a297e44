"""Food or gold that is stolen or spoilt. It goes by way of the bank, so the victim sees no name."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.economy import books
from umpire.urr.pack.terms import Resource
from umpire.urr.state import State


class Stolen(Event):
    tag = "stolen"
    victim: str
    thief: str | None
    resource: Resource
    amount: int

    def tell(self, state: State) -> Iterator[Line]:
        victim, goods = state.team_name(self.victim), f"{self.amount:,} {self.resource}"
        gone = f"{victim.does('find')} {goods} gone."
        yield told(gone, self.victim, gist="A theft.")
        if self.thief:
            yield told(f"{state.team_name(self.thief).does('make')} off with {goods}.", self.thief)


class Steal(Command):
    """The victim learns what is gone, but not who has it."""

    tag = "steal"
    label = "Steal or spoil"
    topic = "Food and gold"

    victim: TeamId
    amount: Amount
    resource: Annotated[Resource, Field(title="Of")]
    thief: Annotated[TeamId | None, Field(title="Who gets it, unless it is spoilt")] = None

    def decide(self, tap: Tap) -> None:
        if self.thief == self.victim:
            raise Refusal("Pick two different teams.")
        tap.emit(Stolen(**self.model_dump(exclude={"override"})))
        books.book(tap, self.victim, BANK, self.resource, self.amount, "Stolen or spoilt")
        if self.thief:
            books.book(tap, BANK, self.thief, self.resource, self.amount, "Loot")
