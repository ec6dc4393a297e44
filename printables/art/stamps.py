"""The drawings that are stamped on a map.

Scenery is drawn around its own middle. A landmark stands alone, on the middle of its foot.
"""

from printables.art.strokes import (
    BANK,
    BASALT,
    BLOOD,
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
    WASH,
    WATER,
    Drawing,
    Stroke,
    oval,
    thinned,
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
LANDMARKS: dict[str, Drawing] = {
    "palace": (
        Stroke("M-34 0v-26h68V0zM-44 0v-40h15V0zM29 0v-40h15V0zM-13 0v-44h26V0z", PAPER),
        Stroke("M-47-40l10.5-19L-26-40zM26-40l10.5-19L47-40z", SLATE),
        Stroke("M-29-26v-9h16v9zM13-26v-9h16v9z", SLATE),
        Stroke("M-15-44c-5-14 11-16 15-25 4 9 20 11 15 25z", GILT),
        Stroke("M0-69v-11l12 3-12 4", TILE),
        Stroke("M-5 0v-12a5 5 0 0 1 10 0V0z", INK),
        Stroke("M-37-32v7m0 8v7m74-22v7m0 8v7M-21-19v8m42-8v8M-5-36v8m10-8v8", width=3),
    ),
    "hall": (
        Stroke("M-6-48v-12H6v12z", PAPER),
        Stroke("M-8-60q8-16 16 0z", GILT),
        Stroke("M-36-7v-24h72v24z", INK),
        Stroke(
            "M-46 0v-4h4v-4h84v4h4v4zM-38-8v-23h8v23zm17 0v-23h8v23zm17 0v-23h8v23z"
            "m17 0v-23h8v23zm17 0v-23h8v23zM-41-30v-5h82v5z",
            PAPER,
        ),
        Stroke("M-46-35L0-55l46 20z", TILE),
        Stroke(oval(-43, 4, 4), GILT),
    ),
    "ziggurat": (
        Stroke("M-48 0l4-16h88l4 16zM-36-16l4-15h64l4 15zM-24-31l3-14h42l3 14z", THATCH),
        Stroke("M-10-45v-13h20v13zM-10 0l5-45H5l5 45z", PAPER),
        Stroke("M-9-7H9M-8-14H8M-7-21H7M-6-28H6M-6-35H6M0-45v-8"),
        Stroke("M-4-58c-6-7 3-9 3-17 9 7 10 12 5 17z", TILE),
    ),
    "hamlet": (
        Stroke("M-4 0v-26H8V0zM-27 0v-12h23V0zM8 0v-10h19V0z", PAPER),
        Stroke("M-6-26l8-15 8 15zM-30-12l5-10h21v10z", TILE),
        Stroke("M8-10v-9h17l5 9z", THATCH),
        Stroke("M2-21v6M-20-7h3m5 0h3M17-6v6"),
    ),
    "keep": (
        Stroke(
            "M-30 0v-24h5v4h5v-4h5v8h30v-8h5v4h5v-4h5V0zM-11 0v-38h5v4h4v-4h4v4h4v-4h5V0z", STONE
        ),
        Stroke("M-4 0v-8a4 4 0 0 1 8 0v8z", INK),
        Stroke("M0-38v-15l13 4-13 4", TILE),
        Stroke("M0-27v7M-22-13v6m44-6v6", width=2.5),
    ),
    "city": (
        Stroke("M-38-20l3-13h5l2-10h14l2 10h5l3 13z", THATCH),
        Stroke("M-5-18v-26h22v26zM21-18v-16h16v16z", PAPER),
        Stroke("M-7-44c-4-12 10-13 13-22 3 9 17 10 13 22z", GILT),
        Stroke("M19-34l10-13 10 13zM6-66v-10l11 3-11 4", TILE),
        Stroke(
            "M-46 0v-22h8v4h7v-4h7v4h7v-4h7v4h6v-4h8v4h6v-4h7v4h7v-4h7v4h7v-4h8V0z"
            "M-57 0v-31h15V0zM42 0v-31h15V0z",
            STONE,
        ),
        Stroke("M-60-31l10.5-17L-39-31zM39-31l10.5-17L60-31z", SLATE),
        Stroke("M-6 0v-7a6 6 0 0 1 12 0v7z", INK),
    ),
    "volcano": (
        Stroke("M-2-62c-14-4-12-18 0-17 1-13 20-14 24-4 14-3 17 15 3 16-6 6-14 0-18 5z", PAPER),
        Stroke("M-56 0C-30-16-20-36-13-58q13 5 26 0C20-36 30-16 56 0z", BASALT),
        Stroke("M-13-58q13 5 26 0l6 17-7-5-2 18-7-17-6 9-4-11-10 8z", TILE),
    ),
    "waste": (
        Stroke("M-34 0l5-36 7 18h9l3-28-4-16 8 8 6-20 6 20 8-8-4 16 3 28h9l7-18 5 36z", "#3a2c44"),
        Stroke("M-3-32v-9l3-5 3 5v9z", GILT),
    ),
    "works": (
        Stroke("M-20 0v-9h8v-8H4v8h14v9z", STONE),
        Stroke("M-24 0v-28M22 0v-42M-27-24h52M22-38H-4v8M22-24L8-38", line=EARTH, width=3.5),
    ),
    "industry": (
        Stroke("M-14 12L2-5l4 4-16 17z", EARTH),
        Stroke("M-6-8l9-9L17-3 8 6z", SLATE),
    ),
    "agriculture": (
        Stroke("M0 17V0", width=2.5),
        Stroke(
            "M0 13Q-12 12-12 1-1 2 0 13q12-1 12-12Q1 2 0 13zM0 3Q-12 2-12-9-1-8 0 3q12-1 12-12"
            "Q1-8 0 3zM0-4q-9-7 0-15 9 8 0 15z",
            "#7fae3f",
        ),
    ),
    "commerce": (Stroke(oval(0, 14, 14), GILT), Stroke("M0-7l6 7-6 7-6-7z", EARTH, line=None)),
    "clash": (
        Stroke(
            "M0-30l7 9 11-3v11l11 4-7 9 7 9-11 4v11l-11-3-7 9-7-9-11 3V13l-11-4 7-9-7-9 11-4"
            "v-11l11 3z",
            BLOOD,
            width=2,
        ),
        Stroke("M-12-13L13 12M12-13L-13 12M3 12l9-9M-3 12l-9-9", line=PAPER, width=3.5),
    ),
    "compass": (
        Stroke(oval(0, 40, 40), PAPER),
        Stroke(oval(0, 34, 34), width=4, dashes=(1, 4.3)),
        Stroke("M0-9l25-16L9 0l16 25L0 9l-25 16L-9 0l-16-25z", GILT),
        Stroke("M0-52L8-8 52 0 8 8 0 52-8 8-52 0-8-8z", PAPER),
        Stroke("M0 0L8 8 52 0zM0 0L-8 8 0 52zM0 0L-8-8-52 0z", INK),
        Stroke("M0 0L8-8 0-52z", TILE),
    ),
    "ribbon": (
        Stroke("M-60-16h-30l10 21-10 21h44zM60-16h30L80 5l10 21H46z", GILT),
        Stroke("M-66-27Q0-39 66-27V20Q0 8-66 20z", PAPER),
    ),
    "sign-building": (
        Stroke("M-11 0v-13h22V0z", PAPER),
        Stroke("M-14-13L0-25l14 12z", GILT),
        Stroke("M-3 0v-6a3 3 0 0 1 6 0v6z", INK),
    ),
    "sign-farm": (
        Stroke("M-13 0v-10l8-9 8 9h10V0z", PAPER),
        Stroke("M-5-19H9l7 9H3z", THATCH),
        Stroke("M-8 0v-8h6v8z", TILE),
    ),
    "sign-graveyard": (
        Stroke("M-14 0v-9a4 4 0 0 1 8 0v9zM6 0v-8a4 4 0 0 1 8 0v8z", STONE),
        Stroke("M-2 0v-13h-4v-4h4v-5h4v5h4v4H2V0z", PAPER),
        Stroke("M-16 0h32"),
    ),
    "sign-statue": (
        Stroke("M-10 0v-3h3v-4H7v4h3v3z", STONE),
        Stroke("M-4-7v-7l-6-5 2-2 6 3q-4-3-3-9l3 3h4l3-3q1 6-3 9l6-3 2 2-6 5v7z", GILT),
    ),
    "sign-wagon": (
        Stroke("M-13-11c0-15 26-15 26 0z", PAPER),
        Stroke("M-15-11h30v5h-30z", EARTH),
        Stroke("M-12-4a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4-4a4 4 0 1 0 8 0 4 4 0 1 0-8 0", THATCH),
    ),
    "sign-stones": (Stroke("M-10 0l1-15h6l1 15zM3 0l1-15h6l1 15zM-13-15l1-6 25-1v7z", STONE),),
    "disc": (Stroke(oval(0, 16, 16), PAPER, width=2, toner=0),),
    "crack": (Stroke("M-9-25H8L1-14l6 7-5 6 11 9L0 3l-4 8 4 13-8-13 5-13-5-8z", INK, BLOOD),),
}
FRAME = thinned(
    WASH,
    Stroke("M-500-500H500V500H-500zM-490-490V490H490V-490z", "#efe4c8", line=None),
    Stroke("M-491-491H491V491H-491zM-498-498H498V498H-498z", width=2),
    Stroke("M-494.5-494.5h989v989h-989z", width=6, dashes=(43, 43)),
)
