"""The shared loop, tied to Urr's state: what every rule module builds on."""

from typing import Annotated, TypeAlias

from pydantic import Field

from umpire import tap
from umpire.fields import Id, Pick
from umpire.urr.state import State

Tap: TypeAlias = tap.Tap[State]


class Command(tap.Command[State]):
    pass


class Event(tap.Event[State]):
    pass


TeamId = Annotated[Id, Pick("teams")]
AccountId = Annotated[Id, Pick("accounts")]
AreaId = Annotated[Id, Pick("areas")]
UnitId = Annotated[Id, Pick("units")]
Token = Annotated[Id, Pick("tokens")]
CharacterId = Annotated[Id, Pick("characters")]
TableNumber = Annotated[int, Field(strict=True, ge=1), Pick("tables")]
