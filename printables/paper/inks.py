"""The colours of the kit. The paper stays white, and no meaning depends on colour alone."""

from typing import Protocol

from reportlab.lib.colors import Color, HexColor

INK = HexColor("#261e14")
MUTED = HexColor("#5f533f")
RULE = HexColor("#b3a37c")
PARCHMENT = HexColor("#f7f0dc")
EMBER = HexColor("#963a06")
GOLD = HexColor("#f2c94c")
WHITE = HexColor("#ffffff")


class Arms(Protocol):
    """A team or a Realm."""

    @property
    def emblem(self) -> str: ...

    @property
    def colour(self) -> str: ...


def colour_of(arms: Arms | None, otherwise: Color = EMBER) -> Color:
    return HexColor(arms.colour) if arms else otherwise


def tint(colour: Color, strength: float) -> Color:
    """Mixed with white, from 0 for none of the colour to 1 for all of it."""
    red, green, blue = (1 - (1 - part) * strength for part in colour.rgb())
    return Color(red, green, blue)


def legible_on(ground: Color) -> Color:
    """Dark or white text, since an organiser may give a team any colour, however pale."""
    red, green, blue = ground.rgb()
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 0.6 else WHITE
