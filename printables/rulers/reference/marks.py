"""The reference's small type, and its mark for what is ours and not the book's."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import Flowable

from printables.paper import fonts, prose, tables
from printables.paper.prose import Bold
from umpire.packs.provenance import WithProvenance
from umpire.rulers.pack.goods import Goods

OURS = "*"
TEXT = prose.style(fonts.SANS, 9.5, 1.22, spaceAfter=3)
CELL = prose.style(fonts.SANS, 9, 1.2)


def mark(table: WithProvenance, *keys: str) -> str:
    """The mark if any of `keys` (by default, any key) is ours. A key with no standing is ours."""
    if not isinstance(table.standing, dict):
        return OURS if table.standing == "ours" else ""
    given = keys or table.model_dump(exclude={"standing"}, exclude_defaults=True)
    return OURS if any(table.standing.get(key, "ours") == "ours" for key in given) else ""


def figure(table: WithProvenance, key: str, unit: str = "") -> str:
    return f"{getattr(table, key)}{unit}{mark(table, key)}"


def price(goods: Goods) -> str:
    each = (f"{amount}\N{NO-BREAK SPACE}{name.title()}" for name, amount in goods.items())
    return ", ".join(each) or "Nothing"


def say(*parts: str) -> Flowable:
    return prose.text(*parts, style=TEXT)


def listing(
    head: Sequence[str], rows: Iterable[Sequence[str]], shares: Sequence[float]
) -> Flowable:
    """Each row is named by its first cell."""
    columns = map(_marked_once, zip(head, *rows, strict=True))
    titles, *body = zip(*columns, strict=True)
    cells = ([prose.text(c, style=CELL) for c in (Bold(name), *rest)] for name, *rest in body)
    return tables.table(titles, cells, shares)


def _marked_once(column: Sequence[str]) -> Sequence[str]:
    """Moves the mark to the column's heading, if every cell has it."""
    title, *cells = column
    if all(cell.endswith(OURS) for cell in cells):
        bare = (cell.removesuffix(OURS).replace(f".{OURS} ", ". ") for cell in cells)
        return [title + OURS, *bare]
    return column
