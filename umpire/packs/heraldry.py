"""The colour and the emblem by which a team is known, on screen and on paper."""

import re
from collections.abc import Iterable
from itertools import product
from math import dist
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, ValidationInfo
from pydantic_core import PydanticKnownError

from umpire.engine.fields import AS_STORED, Colour
from umpire.packs.drafts import Draft
from umpire.packs.pictures import PicturePath, fault_of_path

BuiltInEmblem = Literal[
    "crown", "tower", "moon", "cog", "anvil", "axe", "paw", "tusks", "leaf",
    "sun", "key", "bell", "fish", "flame", "ship", "chalice", "bolt", "star",
]  # fmt: skip
BUILT_IN: tuple[str, ...] = get_args(BuiltInEmblem)


def _built_in_or_a_picture(given: object, info: ValidationInfo) -> object:
    """It gives one fault, where pydantic would give one for each of the two forms."""
    if isinstance(given, str) and "." in given:
        if fault := fault_of_path(given):
            raise ValueError(fault)
    elif given not in BUILT_IN:
        if info.context == AS_STORED:
            return "star"  # Release 1.0 let a Realm name any emblem, and drew this for it.
        raise PydanticKnownError("literal_error", {"expected": ", ".join(map(repr, BUILT_IN))})
    return given


Emblem = Annotated[BuiltInEmblem | PicturePath, BeforeValidator(_built_in_or_a_picture)]

PALEST = 0.45
"""The highest relative luminance. Above it, the contrast with white is under about 2 to 1."""


def _luminance(channels: bytes) -> float:
    red, green, blue = (float((channel / 255) ** 2.2) for channel in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _shows_white(colour: str) -> str:
    channels = darker = bytes.fromhex(colour[1:])
    while _luminance(darker) > PALEST:
        darker = bytes(channel * 4 // 5 for channel in darker)
    if darker != channels:
        raise ValueError(
            f"“{colour}” is too pale for a white emblem to show on it. Try #{darker.hex()}"
        )
    return colour


TeamColour = Annotated[Colour, AfterValidator(_shows_white)]

COLOURS = (
    *("#0b7a8c", "#b3541e", "#5b3fa8", "#2e7d32", "#a8235f", "#1f5fa8", "#7a6210", "#b3261e"),
    *("#455a64", "#6d4c41", "#00695c", "#8e24aa", "#283593", "#5f7a1a", "#7b1e2b", "#1b3a4b"),
)


def free_arms(others: Iterable[Draft]) -> dict[str, str]:
    """The colour that is least like the others', and the emblem that fewest of them have."""
    arms = [(each["colour"].text, each["emblem"].text) for each in others]
    used = [bytes.fromhex(it[1:]) for it, _ in arms if re.fullmatch("#[0-9a-fA-F]{6}", it)]

    def distance(colour: str) -> float:
        return min((dist(bytes.fromhex(colour[1:]), each) for each in used), default=0)

    shades = (f"#{bytes(each).hex()}" for each in product((20, 90, 160), repeat=3))
    colour = max(COLOURS, key=distance)
    return {
        "colour": colour if distance(colour) else max(shades, key=distance),
        "emblem": min(reversed(BUILT_IN), key=[emblem for _, emblem in arms].count),
    }
