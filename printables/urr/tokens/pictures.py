"""The pictures on the pieces: SVG path data in a 24 × 24 box, filled by the even-odd rule."""

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from printables.paper import shapes
from printables.paper.inks import INK
from printables.paper.sizes import Box

WHEAT = "M12 .3q3.2 3.4 0 7-3.2-3.6 0-7zM11.4 8h1.2v15.7h-1.2z" + "".join(
    f"M11 {y}q-5.6-.2-5.7-5.5 5.3.4 5.7 5.5zM13 {y}q5.6-.2 5.7-5.5-5.3.4-5.7 5.5z"
    for y in (10, 15, 20)
)
SACK = (
    "M7.5 1q2.3 1.4 4.5 0 2.2 1.4 4.5 0l-2 3.8h-5z"
    "M9 5.8h6c4.5 3.5 7 8.5 7 13 0 3-2 4.5-5 4.5H7c-3 0-5-1.5-5-4.5 0-4.5 2.5-9.5 7-13z"
)
SWORD = (
    "M22.5 1.5l-.8 4.6L11 16.8 7.2 13 17.9 2.3z"
    "M4.4 11.4l8.2 8.2-1.6 1.6-3-3-4.4 4.4-2.2-2.2 4.4-4.4-3-3z"
)
ARROW = (
    "M22.5 1.5l-2.3 8-2.2-2.3-9.4 9.4.2 2.6-3.6 3.6-.4-3.6-3.6-.4 3.6-3.6 2.6.2L16.8 6l-2.3-2.2z"
)
DAMAGE = (
    "M1 3h4.5v3.5h3.5V3h4.5l-3 6 3 3.5-3.5 4L12 22H1zM15 3v3.5h3.5V3H23v19H12.8l-1-5 4.2-4.5-3-3.8z"
)
BREACH = (
    "M0 3h3v3h2.5V3H8L6.5 8l2 3L6 15l1 3-2 4H0zM24 3h-3v3h-2.5V3H17l1 4-2.5 4 2.5 3-.5 4 2 4H24z"
    "M7 22l1.5-3 3 .8.3 2.2zM12.8 22l.2-3.2 3-.3 1.5 3.5zM10 18.2l.8-2.7 2.7.5-1.2 2.6z"
)
TREBUCHET = (
    "M2 21.2h20v2H2zM12 7.5l6 13.2h-2.3L12 12.5l-3.7 8.2H6z"
    "M1.5 1.8L2 .7l19 8-.8 1.8zM19.3 10.6h.8v1.6H23v4.6h-5.3v-4.6h1.6z"
    "M1.7 2.4h.6v5h-.6zM.3 9.2a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0z"
)
GIANT = (
    "M9.7 3a2.3 2.5 0 1 0 4.6 0 2.3 2.5 0 1 0-4.6 0z"
    "M6 6h12l3 5.5.8 6h-3.6l-.2-5-2-2.5-.7 4.5 2.2 9h-4.2L12 17l-1.3 6.5H6.5l2.2-9L8 10"
    "l-2 2.5-.2 5H2.2l.8-6z"
)
BELL = (
    "M12 1a1.6 1.6 0 0 1 1.6 1.8c4 .9 5 4.2 5 8.2 0 3.5 1.4 5.5 3.4 7v1H2v-1"
    "c2-1.5 3.4-3.5 3.4-7 0-4 1-7.3 5-8.2A1.6 1.6 0 0 1 12 1zM9.2 20h5.6a2.8 2.8 0 0 1-5.6 0z"
)
HEART = "M12 22C6 16 2 12.5 2 8a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4.5-4 8-10 14z"
DIAMOND = "M12 1q3.5 6 8.5 11-5 5-8.5 11-3.5-6-8.5-11 5-5 8.5-11z"
SPADE = (
    "M12 1c5 6 10 8.5 10 13a4.7 4.7 0 0 1-9 2q.3 4.5 3 7H8q2.7-2.5 3-7a4.7 4.7 0 0 1-9-2"
    "c0-4.5 5-7 10-13z"
)
CLUB = "M8.5 9.7a5 5 0 1 1 7 0 5 5 0 1 1-2.6 6.3q.4 4.5 3.1 7H8q2.7-2.5 3.1-7a5 5 0 1 1-2.6-6.3z"
OCTAGON = "M6 0h12l6 6v12l-6 6H6l-6-6V6z"
SHIELD = "M2 .5h20V12c0 6-5 9.5-10 11.5C7 21.5 2 18 2 12z"


def plaque(canvas: Canvas, shape: str, box: Box, fill: Color | None, line: Color = INK) -> None:
    """A shape with an outline, which shows however pale its colour is."""
    with shapes.as_in_svg(canvas, box, 24):
        canvas.setLineWidth(0.2)
        canvas.setStrokeColor(line)
        if fill:
            canvas.setFillColor(fill)
        canvas.drawPath(shapes.outline(shape), stroke=1, fill=fill is not None)
