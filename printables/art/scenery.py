"""The little drawings that a map is dotted with, each around its own middle."""

from printables.art.strokes import (
    BANK,
    BASALT,
    EARTH,
    GILT,
    INK,
    MERLON,
    PAPER,
    RIPPLE,
    ROCK,
    SHADE,
    SLATE,
    STONE,
    THATCH,
    TILE,
    WATER,
    Drawing,
    Stroke,
    oval,
)

SCENERY: dict[str, Drawing] = {
    "cottage": (
        Stroke("M-11 9V0H0l5-8 6 8v9z", PAPER),
        Stroke("M5-8H-7l-6 9H0z", THATCH),
        Stroke("M5 9V3M-7 5h3"),
    ),
    "house": (
        Stroke("M-12 9V-1l6-9 6 9h13V9z", PAPER),
        Stroke("M-6-10H8l6 10H0z", TILE),
        Stroke("M-6 9V3M4 4h2m2 0h2"),
    ),
    "hall-house": (
        Stroke("M-10 10V-4h20v14zM3-10v-7h4v7z", PAPER),
        Stroke("M-13-3l5-9H8l5 9z", SLATE),
        Stroke("M0 10V4M-7 1h3m8 0h3"),
    ),
    "spire": (
        Stroke("M-6 10V-6H6v16z", PAPER),
        Stroke("M-8-5l8-16 8 16z", TILE),
        Stroke("M0-1v5"),
    ),
    "tent": (
        Stroke("M0-14Q7-1 18 12h-36Q-7-1 0-14z", PAPER),
        Stroke("M0-3l5 15H-5z", INK),
        Stroke("M0-14v-10l10 3-10 3", TILE),
    ),
    "tower": (
        Stroke("M-25-16l-3 38c6 19 50 19 56 0l-3-38z", SHADE),
        Stroke("M-21-8l-2 31q10 11 28 10V-8z", STONE, line=None),
        Stroke("M-30-22v12c6 21 54 21 60 0v-12z", STONE),
        Stroke(oval(-21, 27, 15), SHADE),
        Stroke(oval(-22, 27, 15), width=10, dashes=(11, 4)),
        Stroke(oval(-22, 27, 15), line=MERLON, width=7, dashes=(8, 7), dashes_from=13.5),
        Stroke("M0 14v10M-15 11v8m30-8v8", width=3),
    ),
    "rubble": (
        Stroke("M-15 2l3-10 11 2 1 10zM3-11l9-2 3 8-9 3z", STONE),
        Stroke("M2 4l10-2 2 9-10 2zM-11 9l6-1 1 6h-6z", STONE),
    ),
    "graveyard": (
        Stroke("M-25-12l25-8 25 7 1 26L0 21l-26-7z", "#b3b394", width=2.5, dashes=(2, 2)),
        Stroke("M-19 9V0a4 4 0 0 1 9 0v9zM10 10V1a4 4 0 0 1 9 0v9z", STONE),
        Stroke("M0 16V3M-4 7h8M-5-4v-13m-4 4h8M8-5v-11m-4 4h8", width=2.5),
    ),
    "tree": (
        Stroke("M0 13V3", width=3),
        Stroke("M-6 6a6 6 0 0 1-3-11 8 8 0 0 1 16-2A7 7 0 0 1 6 6z", "#8a9f55"),
        Stroke("M1 2q5 0 5-5", opacity=0.5),
    ),
    "pine": (Stroke("M0 14V6", width=3), Stroke("M0-17l7 11H4l7 14h-22l7-14h-3z", "#5d7d4c")),
    "snag": (Stroke("M0 13L1-3l-4-11M1-1l8-6 1-6M0 5l-8-5-2-6", width=2.5),),
    "sheaf": (Stroke("M-7 10l4-10-6-8q9-6 18 0L3 0l4 10z", GILT), Stroke("M-4 0h8M0-2v-7")),
    "heather": (
        Stroke("M0 7V-3M-2 7l-6-7M2 7l6-7"),
        Stroke("M0-5v-2M-9-1l-1-1M9-1l1-1", line="#8d5a94", width=6, round_ends=True),
    ),
    "reeds": (
        Stroke("M-12 8h24M0 8v-18M-4 8l-5-13M4 8L9-4"),
        Stroke("M0-7v-8", line=EARTH, width=4),
    ),
    "pool": (
        Stroke("M-16 2c-3-8 10-5 14-8 8-3 22 1 17 7S-12 10-16 2z", WATER, BANK),
        Stroke("M-7 1H5", line=RIPPLE),
    ),
    "stones": (Stroke("M-10 10l1-15h6l1 15zM3 10L4-5h6l1 15zM-13-5l1-6 25-1v7z", STONE),),
    "hill": (
        Stroke("M-25 9C-14-18 10-20 25 9", "#a9ba68"),
        Stroke("M7-5L4 1m9-1l-3 6m8-2l-2 4", opacity=0.5),
    ),
    "crag": (
        Stroke("M-21 13l9-19 5 4 7-19L9-1l5-4 8 18", BASALT),
        Stroke("M0-21L2-4l-4 7 3 9"),
    ),
    "peak": (
        Stroke("M-28 16L-12-10l4 3L1-28 13-5l4-2 12 23", ROCK),
        Stroke("M1-24L12-3l4-1 11 20H6L9 6 1-4z", BASALT, line=None),
        Stroke("M1-28l8 15-5-2-3 5-3-5-5 4z", PAPER),
    ),
}
