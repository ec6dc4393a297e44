"""The shared loop, tied to Urr's state: what every rule module builds on."""

from typing import Annotated, Self, TypeAlias

from pydantic import Field, model_validator

from umpire.engine import tap
from umpire.engine.fields import Id, Pick
from umpire.engine.refusals import Obstacle
from umpire.engine.stations import UMPIRES
from umpire.urr.state import State

Tap: TypeAlias = tap.Tap[State]


class Command(tap.Command[State]):
    stations = UMPIRES

    def check_fields(self) -> None:
        """Raise a `ValueError` if the fields do not go together, whatever the state."""

    @model_validator(mode="after")
    def _has_sound_fields(self) -> Self:
        self.check_fields()
        return self


class Event(tap.Event[State]):
    pass


TeamId = Annotated[Id, Pick("teams")]
AccountId = Annotated[Id, Pick("accounts")]
AreaId = Annotated[Id, Pick("areas")]
UnitId = Annotated[Id, Pick("units")]
UnitIds = Annotated[tuple[UnitId, ...], Field(min_length=1, max_length=100)]
PlaceId = Annotated[Id, Pick("places")]
"""An area, or the Vales."""
WallId = Annotated[Id, Pick("walls")]
EngineId = Annotated[Id, Pick("engines")]
Token = Annotated[Id, Pick("tokens")]
CharacterId = Annotated[Id, Pick("characters")]
TableNumber = Annotated[int, Field(strict=True, ge=1), Pick("tables")]


class Absence(Obstacle):
    """Why a character is not at hand, to follow their name: `is a captive of Urr`."""

    note: str
    """The same for brackets: `a captive of Urr`."""

    @classmethod
    def of(cls, note: str, rule: str) -> Self:
        absence = cls(f"is {note}", rule)
        absence.note = note
        return absence
