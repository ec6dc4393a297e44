"""Pools of dice, in which each high face is a success."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from umpire.engine.fields import Count, Face
from umpire.engine.refusals import Refusal
from umpire.mechanics.sums import SOURCES
from umpire.rulers.base import Tap
from umpire.rulers.state.pieces import Pool
from umpire.text.words import Subject, counted

Faces = Annotated[tuple[Face, ...], Field(max_length=1_000)]


def _in_words(given: object, read: ValidatorFunctionWrapHandler) -> object:
    """Give a plain message, since pydantic's would list both halves of the union type."""
    try:
        return read(given)
    except ValidationError:
        raise ValueError("Give the faces, each from 1 to 6, or the number of successes") from None


Thrown = Annotated[Faces | Count | None, WrapValidator(_in_words)]
"""Real dice: their faces, or only how many successes. None to have the console roll."""


def successes(faces: Sequence[int], success_from: int) -> int:
    return sum(face >= success_from for face in faces)


def rolled(tap: Tap, who: Subject, side: str, size: int, thrown: Thrown, success_from: int) -> Pool:
    dice = counted(size, "die", "dice")
    if isinstance(thrown, int):
        if thrown > size:
            raise Refusal(f"{who.does('roll')} {dice}, so cannot have {thrown} successes.")
        return Pool(size, thrown, (), "dice")
    if thrown is None:
        faces = tuple(tap.roll(f"{side} {number}") for number in range(size))
        return Pool(size, successes(faces, success_from), faces, "console")
    if len(thrown) != size:
        raise Refusal(f"{who.does('roll')} {dice}, and not {len(thrown)}.")
    return Pool(size, successes(thrown, success_from), thrown, "dice")


def shown(pool: Pool) -> str:
    """`6 2 5 → 2 successes (real dice)`."""
    faces = " ".join(map(str, pool.dice)) or counted(pool.size, "die", "dice")
    return f"{faces} → {counted(pool.successes, 'success', 'successes')} ({SOURCES[pool.source]})"
