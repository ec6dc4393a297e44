"""What is stolen or spoilt goes by way of the bank, so that the victim sees no name."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Amount
from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.economy import books
from umpire.urr.state import State


class Stolen(Event):
    tag = "stolen"
    victim: str
    thief: str | None
    resource: str
    amount: int

    def tell(self, state: State) -> Iterator[Line]:
        victim = state.team_name(self.victim)
        goods = books.counted(state.pack, self.amount, self.resource)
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
    resource: Annotated[books.ResourceId, Field(title="Of")]
    thief: Annotated[TeamId | None, Field(title="Who gets it, unless it is spoilt")] = None

    def decide(self, tap: Tap) -> None:
        books.check_known(tap, self.resource)
        if self.thief == self.victim:
            raise Refusal("Pick two different teams.")
        tap.emit(Stolen(**self.model_dump(exclude={"override"})))
        books.book(tap, self.victim, BANK, self.resource, self.amount, "Stolen or spoilt")
        if self.thief:
            books.book(tap, BANK, self.thief, self.resource, self.amount, "Loot")
