"""What the screens of a practice game are told about it. A real game has none of this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from umpire.engine.stations import Station


@dataclass(frozen=True)
class Progress:
    """How far a learner has come."""

    tried: frozenset[str]
    """Each kind of command, and each with the fields that it had: `resolve_melee with dice`."""
    notes: Mapping[str, object]
    """What the lesson's set-up passes on to the coach's template."""


@dataclass(frozen=True)
class Outlook:
    """What there is to join."""

    pace: Literal["busy", "slack", "quiet", "over"]
    """Busy is the best time to join. Slack has less going on, and quiet has no fight at all."""
    highlight: str
    fighting: frozenset[str]
    """The stations that have a fight."""


@dataclass(frozen=True)
class Practice:
    lesson_title: str | None
    """None if the game has no lesson."""
    with_people: Mapping[Station, bool] = field(default_factory=dict)
    """Each station that has a bot, and whether a person is playing it instead."""
    progress: Progress | None = None
    """Only in a lesson."""
    outlook: Outlook | None = None
    """Never in a lesson."""
