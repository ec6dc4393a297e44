"""A sentence of the chronicle, and how much it mattered."""

from dataclasses import dataclass
from enum import IntEnum

from printables.report.urr import wording


class Weight(IntEnum):
    """The weightiest deed of a turn gives the chapter its title, and opens it."""

    ASIDE = 0
    SMALL = 1
    NOTABLE = 2
    GREAT = 3
    MOMENTOUS = 4


@dataclass(frozen=True, slots=True)
class Deed:
    words: str
    weight: Weight = Weight.ASIDE
    title: str | None = None
    """What its chapter might be called."""

    @property
    def sentence(self) -> str:
        return wording.sentence(self.words)
