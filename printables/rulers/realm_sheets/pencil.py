"""Room to write a turn down when a phone is flat, for the gamemaster to enter."""

from collections.abc import Mapping

from reportlab.platypus import Flowable

from printables.paper import fonts
from printables.paper.canvas import Across, Canvas
from printables.paper.inks import EMBER, MUTED, PARCHMENT, RULE
from printables.paper.sizes import MM, Box
from printables.rulers.realm_sheets import sums

TITLE, HEAD, LINE = 8 * MM, 5 * MM, 7 * MM
FEWEST_LINES, MOST_LINES = 5, 20
ORDERS = {"Army": 4, "Its orders: besiege, attack, guard or return, and where": 13}
ADVICE = "If your phone is flat, pencil it here and hand it to the gamemaster."


class TurnOnPaper(Flowable):
    """It takes what is left of the sheet, or the next sheet if that is too little to write in."""

    canv: Canvas

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        fixed = TITLE + 2 * HEAD
        self._lines = max(FEWEST_LINES, min(int((aH - fixed) / LINE), MOST_LINES))
        self.width, self.height = aW, fixed + self._lines * LINE
        return self.width, self.height

    def draw(self) -> None:
        for_orders = self._lines // 3
        heights = (HEAD + LINE * lines for lines in (self._lines - for_orders, for_orders))
        title, spending, orders = Box(0, 0, self.width, self.height).rows(TITLE, *heights)
        name, advice = title.columns(1, 3)
        self.canv.write("A turn on paper", name, 14, fonts.SERIF_BOLD, EMBER, "left")
        self.canv.write(ADVICE, advice, 8.5, ink=MUTED, across="right")
        head = "Action, and where or to whom", *sums.HEAD
        _ruled(self.canv, spending, dict(zip(head, sums.SHARES, strict=True)))
        _ruled(self.canv, orders, ORDERS)


def _ruled(canvas: Canvas, box: Box, columns: Mapping[str, float]) -> None:
    lines = round((box.height - HEAD) / LINE)
    for words, column in zip(columns, box.columns(*columns.values()), strict=True):
        head, *blanks = column.rows(HEAD, *[LINE] * lines)
        canvas.frame(head, PARCHMENT, RULE, 0.4)
        across: Across = "centre" if words in sums.HEAD else "left"
        canvas.write(words, head.inset(3.5, 0), 8.5, fonts.SANS_BOLD, MUTED, across)
        for blank in blanks:
            canvas.frame(blank, None, RULE, 0.4)
