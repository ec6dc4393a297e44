"""Questions about chances, which each game answers from a state by its own rules."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Annotated, Generic

from pydantic import PlainSerializer

from umpire.engine.fields import Model
from umpire.engine.tap import S

FACES = range(1, 7)

RandomSource = Callable[[], float]
"""A random source, even between 0 and 1, for an answer that has to be sampled."""
Exact = Annotated[Fraction, PlainSerializer(float)]
"""A chance that is worked out as a fraction, and is a plain number in JSON."""


class Answer(Model):
    """Its fields are its JSON."""

    @abstractmethod
    def in_words(self) -> Iterable[str]:
        """A few lines for a person."""


class Question(Model, Generic[S]):
    """Its fields are what is asked."""

    @abstractmethod
    def answer(self, state: S, random: RandomSource) -> Answer:
        """Work it out, or raise a `Refusal`."""


def throws(dice: int) -> dict[tuple[int, ...], int]:
    """Each set of faces that so many dice can show, and in how many ways."""
    return {
        faces: factorial(dice) // prod(map(factorial, Counter(faces).values()))
        for faces in combinations_with_replacement(FACES, dice)
    }


def percent(chance: Fraction | float, places: int = 1, brief: bool = False) -> str:
    """`41.7%`. Only the impossible is shown as 0%, and only the certain as 100%."""
    least = 10**-places
    if 0 < chance * 100 < least:
        return f"<{least}%" if brief else f"under {least}%"
    if 100 - least < chance * 100 < 100:
        return f">{100 - least}%" if brief else f"over {100 - least}%"
    return f"{float(chance):.{places if 0 < chance < 1 else 0}%}"


def exactly(chance: Fraction) -> str:
    """`41.7% (5 in 12)`."""
    ways = f" ({chance.numerator:,} in {chance.denominator:,})" if 0 < chance < 1 else ""
    return percent(chance) + ways
