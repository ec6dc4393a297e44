"""Paragraphs in two columns, which run on from sheet to sheet and end level."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import accumulate, pairwise
from typing import NamedTuple

from reportlab.platypus import Flowable, PageBreak

from printables.paper.prose import HEADING
from printables.paper.sizes import MM
from printables.paper.tables import GUTTER

UNBOUNDED = 1e9
WHOLE_SECTIONS = 3 * MM
"""How much longer a column may run so that the next can start with a heading."""


class _Block(NamedTuple):
    flowable: Flowable
    height: float

    @property
    def is_heading(self) -> bool:
        return getattr(self.flowable, "style", None) is HEADING


def _measured(flowable: Flowable, width: float) -> _Block:
    return _Block(flowable, flowable.wrap(width, UNBOUNDED)[1])


def _depths(column: Sequence[_Block]) -> list[float]:
    """How far down each block ends. As in a frame, adjacent spaces collapse to the larger."""
    gaps = (
        max(above.flowable.getSpaceAfter(), below.flowable.getSpaceBefore())
        for above, below in pairwise(column)
    )
    steps = (gap + block.height for gap, block in zip([0, *gaps], column, strict=False))
    return list(accumulate(steps))


def _depth(column: Sequence[_Block]) -> float:
    return max(_depths(column), default=0)


class TwoColumns(Flowable):
    """ReportLab's BalancedColumns lays out each paragraph many times. This does it once."""

    def __init__(self, story: Sequence[Flowable]) -> None:
        super().__init__()
        self.spaceBefore, self.spaceAfter = 8, 10
        self._story = story
        self._blocks: list[_Block] = []
        self._settled: tuple[list[_Block], list[_Block]] | None = None
        self._columns: tuple[list[_Block], list[_Block]] = [], []

    @property
    def _column_width(self) -> float:
        return (self.width - GUTTER) / 2

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        self._blocks = self._blocks or [_measured(each, self._column_width) for each in self._story]
        self._columns = self._settled or self._level()
        self.height = max(map(_depth, self._columns))
        return self.width, self.height

    def _level(self) -> tuple[list[_Block], list[_Block]]:
        blocks, depths = self._blocks, _depths(self._blocks)
        ends = [n for n, block in enumerate(blocks) if not block.is_heading] or [len(blocks) - 1]

        def height(last: int) -> float:
            ends_a_section = any(block.is_heading for block in blocks[last + 1 : last + 2])
            longer = max(depths[last], _depth(blocks[last + 1 :]))
            return longer - WHOLE_SECTIONS if ends_a_section else longer

        count = min(ends, key=height) + 1
        return blocks[:count], blocks[count:]

    def split(self, aW: float, aH: float) -> list[Flowable]:
        self.wrap(aW, aH)
        left, rest = self._fill(self._blocks, aH)
        right, rest = self._fill(rest, aH)
        if not left:
            return []
        here, later = TwoColumns(()), TwoColumns(())
        here._settled, later._blocks = (left, right), rest
        return [here, PageBreak(), later] if rest else [here]

    def _fill(self, blocks: list[_Block], room: float) -> tuple[list[_Block], list[_Block]]:
        """One column's blocks, and the rest. A paragraph is split only to avoid a large gap."""
        count = sum(depth <= room for depth in _depths(blocks))
        if count == len(blocks):
            return blocks, []
        long = blocks[count]
        spare = room - (_depths(blocks[: count + 1])[-1] - long.height)
        if spare > room / 8 and (parts := deepcopy(long.flowable).split(self._column_width, spare)):
            first, *others = (_measured(part, self._column_width) for part in parts)
            return [*blocks[:count], first], [*others, *blocks[count + 1 :]]
        if count > 1 and blocks[count - 1].is_heading:
            count -= 1
        return blocks[:count], blocks[count:]

    def draw(self) -> None:
        for x, column in zip((0, (self.width + GUTTER) / 2), self._columns, strict=True):
            for block, depth in zip(column, _depths(column), strict=True):
                block.flowable.drawOn(self.canv, x, self.height - depth)
