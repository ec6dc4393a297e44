"""The colours of the land, and the coats that make a line into a river, a road or a wall."""

from typing import NamedTuple

from printables.art.strokes import (
    BANK,
    BASALT,
    EARTH,
    EMBER,
    MERLON,
    PAPER,
    PICKED,
    RIPPLE,
    ROCK,
    SHADE,
    SOOT,
    WATER,
    Drawing,
    Stroke,
    thinned,
)


class Crop(NamedTuple):
    ground: str
    furrow: str
    angle: int
    dashes: tuple[int, ...] = ()


FURROWS_APART = 9
CROPS = (
    Crop("#e3c878", "#c2a04c", 25),
    Crop("#c9cb8c", "#98a25c", 110, (4, 2)),
    Crop("#d9bb8a", "#b8935e", 70),
    Crop("#ead792", "#c6a957", 150, (6, 3)),
    Crop("#bcc484", "#96a260", 170),
)
TERRAIN = {
    "city": "#f3e3ad",
    "farmland": "#e6d088",
    "hills": "#cdd593",
    "moor": "#d6c5ab",
    "forest": "#bcc484",
    "pines": "#a9bd8b",
    "marsh": "#bfd0b0",
    "mountains": "#ddd6bf",
    "volcano": "#dfb98c",
    "waste": "#b3a3a6",
}

BORDER = Stroke(line="#5c4d2c", width=2, opacity=0.55)
"""Of a region."""
_KERB = Stroke(line="#6d5f44", width=14, toner=0.8)
_STREET = Stroke(line="#fbe9bd", width=11.5, toner=0.8)
_GLACIS = Stroke(fill="#dcc796", line=None)
_RIPPLES = Stroke(line=RIPPLE, width=1.6, dashes=(14, 9, 5, 16))

COATS: dict[str, Drawing] = {
    "wilderness": (Stroke(fill="#e0d9a9", line=None),),
    "border": (BORDER._replace(opacity=1),),
    # Each ring of the city.
    "camp": (Stroke(fill="#cdb58a", width=8, dashes=(3, 3)),),
    "field": thinned(
        0.8,
        Stroke(line="#4d4a24", width=3),
        Stroke(line="#5f7038", width=8, dashes=(0, 7, 0, 6, 0, 17), round_ends=True),
    ),
    "outer-wall": (_GLACIS,),
    "quarter": (_KERB._replace(fill="#fde9b8"), _STREET),
    "inner-wall": (_GLACIS,),
    "centre": (_KERB._replace(fill="#d9dc9c"), _STREET),
    # A wall is one line, stroked again and again: its shadow, its face, its walk and its flags.
    "walk": thinned(
        0.6,
        Stroke(width=50, opacity=0.22, shift=(6, 13)),
        Stroke(width=46, shift=(0, 8)),
        Stroke(line=SHADE, width=42, shift=(0, 8)),
        Stroke(width=46, shift=(0, -3)),
        Stroke(line=ROCK, width=42, shift=(0, -3)),
        Stroke(line="#a69b84", width=30, dashes=(1.2, 10), shift=(0, -3)),
    ),
    "parapet": thinned(
        0.6,
        Stroke(width=13, dashes=(14, 6), shift=(0, -3)),
        Stroke(line=MERLON, width=9, dashes=(11, 9), dashes_from=18.5, shift=(0, -4)),
    ),
    "river": thinned(0.75, Stroke(line=BANK, width=22), Stroke(line=WATER, width=18), _RIPPLES),
    "far-river": thinned(
        0.75, Stroke(line=BANK, width=14), Stroke(line=WATER, width=10.5), _RIPPLES
    ),
    "road": (
        Stroke(line=PAPER, width=11, opacity=0.85),
        Stroke(line=EARTH, width=3.5, dashes=(10, 6)),
    ),
    # On somebody's own picture, which may be of any colour.
    "pinned-road": (
        Stroke(width=12),
        Stroke(line=PAPER, width=7),
        Stroke(line=EARTH, width=2.5, dashes=(10, 6)),
    ),
    # Between two regions that are neighbours but do not touch, and the other way about.
    "causeway": (
        Stroke(width=14, round_ends=True),
        Stroke(line=PAPER, width=10, round_ends=True),
        Stroke(line=EARTH, width=3.5, dashes=(10, 6)),
    ),
    "barrier": (
        Stroke(width=22, dashes=(4, 8)),
        Stroke(width=11, round_ends=True),
        Stroke(line=BASALT, width=4, round_ends=True),
    ),
    # What an umpire or a player has picked, and what a siege leaves.
    "picked-area": (Stroke(line=SOOT, width=14), Stroke("", EMBER, EMBER, 9, fill_opacity=0.2)),
    "picked-vale": (Stroke(fill=EMBER, fill_opacity=0.22, line="#b85c17", width=6),),
    "route": (Stroke(line=SOOT, width=18), Stroke(line=EMBER, width=12)),
    "picked-region": (Stroke(line=SOOT, width=15), Stroke(line=EMBER, width=9)),
    "picked-road": (Stroke(line=SOOT, width=13), Stroke(line=PICKED, width=8)),
    "scorch": (Stroke(line="#7a2a14", width=52, opacity=0.55, round_ends=True),),
}
