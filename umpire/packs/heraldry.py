"""The colour and the emblem by which a team is known, on screen and on paper."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from umpire.engine.fields import Colour

Emblem = Literal[
    "crown", "tower", "moon", "cog", "anvil", "axe", "paw", "tusks", "leaf",
    "sun", "key", "bell", "fish", "flame", "ship", "chalice", "bolt", "star",
]  # fmt: skip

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
