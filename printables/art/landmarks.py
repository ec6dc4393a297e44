"""The drawings that stand alone: buildings on the middle of their foot, and a sheet's ornaments."""

from printables.art.strokes import (
    BASALT,
    BLOOD,
    EARTH,
    GILT,
    INK,
    PAPER,
    SLATE,
    STONE,
    THATCH,
    TILE,
    WASH,
    Drawing,
    Stroke,
    oval,
    thinned,
)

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
    "disc": (Stroke(oval(0, 16, 16), PAPER, width=2, toner=0),),
    "crack": (Stroke("M-9-25H8L1-14l6 7-5 6 11 9L0 3l-4 8 4 13-8-13 5-13-5-8z", INK, BLOOD),),
}
FRAME = thinned(
    WASH,
    Stroke("M-500-500H500V500H-500zM-490-490V490H490V-490z", "#efe4c8", line=None),
    Stroke("M-491-491H491V491H-491zM-498-498H498V498H-498z", width=2),
    Stroke("M-494.5-494.5h989v989h-989z", width=6, dashes=(43, 43)),
)
