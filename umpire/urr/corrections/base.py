"""What all corrections share: a reason, and a line in the log."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from umpire.engine.fields import Text
from umpire.engine.lines import Line, private
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import listed
from umpire.urr.base import Command, Event, Tap
from umpire.urr.state import State

Reason = Annotated[Text, Field(title="Why, for the log")]


class Corrected(Event):
    """Its `readers` learn what was corrected, but only the umpires learn why."""

    tag = "corrected"
    what: str
    reason: str
    readers: tuple[str, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"Corrected: {self.what}.", *self.readers)
        yield private(f"Why: {self.reason}")


class Correction(Command):
    """Whatever is left empty stays as it is."""

    stations = GAME_UMPIRE
    topic = "Corrections"
    subject: ClassVar[tuple[str, ...]] = ()
    """The fields that say what is corrected, rather than to what."""

    reason: Reason

    def check_fields(self) -> None:
        if not self.model_dump(
            exclude={"override", "reason", *self.subject}, exclude_defaults=True
        ):
            raise ValueError("Fill in what is to be corrected")

    def say(self, tap: Tap, name: str, facts: list[str], *readers: str) -> None:
        what = f"{name} {listed(facts)}".strip()
        tap.emit(Corrected(what=what, reason=self.reason, readers=readers))
