"""The first sheet: what the file holds, and which pieces go where."""

from collections.abc import Iterator, Mapping, Sequence

from reportlab.platypus import Flowable

from printables.paper import prose, tables
from printables.paper.prose import NOTE, SMALL, Bold
from printables.paper.sheets import Story
from printables.paper.tables import Cell
from printables.urr.masthead import masthead
from printables.urr.tokens import purses, stacks
from printables.urr.tokens.families import Family, Sheet
from printables.urr.tokens.purses import Currency
from umpire.text.words import counted
from umpire.urr.economy import books
from umpire.urr.pack import Pack

MOST_COLUMNS = 9
LETTERS_IN_A_NAME = 21
FIRST_PAGE = 2
"""The first page of pieces. The contents shrink to fit page 1."""


def sheet(pack: Pack, families: Sequence[Family], sheets: Sequence[Sheet]) -> Story:
    gold, food = purses.gold(pack), purses.food(pack)
    pieces = sum(len(family.pieces) for family in families)
    abreast = len(gold.worths) + len(food.worths) <= MOST_COLUMNS
    groups = [(gold, food)] if abreast else [(gold,), (food,)]
    yield masthead(pack, "Tokens, counters and cards")
    yield prose.text(
        f"{pieces:,} pieces, on {counted(len(sheets), 'sheet')}. Print on card, on one side, "
        "at actual size. Every cut runs right across its sheet, so a guillotine is quickest. ",
        Bold("Keep this sheet from the players."),
        style=SMALL,
    )
    yield prose.heading("What goes into each envelope")
    yield from (_envelopes(pack, *group) for group in groups)
    yield prose.text(
        "A bold figure is an amount, and the columns after it count its pieces: ×5 heads those "
        "worth 5. A team also gets its units, raiding parties and cards, and for each stack "
        "number a small token, a large token and a label.",
        style=NOTE,
    )
    if pack.goods:
        yield prose.text(*_goods(pack), style=SMALL)
    yield prose.heading("What is in this file")
    yield _inventory(families, sheets)
    yield prose.text(
        "When troops are hired, pencil in the team and the number that the console gives them. "
        "Stick each label on a troop box or an envelope. Lay the panic track in a row, with "
        "the bell on its first level. Blank tokens and labels stay at the map.",
        style=NOTE,
    )


def _envelopes(pack: Pack, *currencies: Currency) -> Flowable:
    def pieces(currency: Currency, purse: Mapping[int, int]) -> Iterator[Cell]:
        total = sum(worth * count for worth, count in purse.items())
        yield (Bold(f"{total:,}"),) if total else ""
        yield from (purse.get(worth) or "" for worth in currency.worths)

    marks = [
        f"{team.mark}1–{team.mark}{last}" if last > 1 else f"{team.mark}1"
        for key, team in pack.teams.items()
        for last in stacks.numbers(pack, key)[-1:]
    ]
    rows: list[list[Cell]] = []
    for n, holder in enumerate(purses.holders(pack)):
        name = f"Each of {holder.name}" if holder.times > 1 else holder.name
        money = (cell for each in currencies for cell in pieces(each, each.purses[n]))
        rows.append([name, *money, marks[n] if n < len(marks) else ""])
    if any(any(each.spares.values()) for each in currencies):
        rows.append(["Spares", *(c for each in currencies for c in pieces(each, each.spares)), ""])
    head, shares = ["For"], [6.2]
    for each in currencies:
        head += each.resource.capitalize(), *(f"×{worth:,}" for worth in each.worths)
    for column, word in enumerate(head[1:], 1):
        totals = (cell[0] for row in rows if isinstance(cell := row[column], tuple))
        shares.append(0.45 + 0.22 * max(3, len(word), *map(len, totals)))
    align = "l" + "r" * len(head[1:]) + "r"
    return tables.table([*head, "Stacks"], rows, [*shares, 2.3], align)


def _goods(pack: Pack) -> Iterator[str]:
    held = {team.name: team.goods for team in pack.teams.values() if team.goods}
    for name, amounts in held.items():
        yield Bold(f"{name}: ")
        yield ", ".join(books.counted(pack, n, good) for good, n in amounts.items()) + ". "
    for good in pack.goods.values():
        if good.lies_at:
            yield Bold(f"On the map, {good.name}: ")
            yield ", ".join(f"{pack.site_name(at)} {n:,}" for at, n in good.lies_at.items()) + ". "
    yield "The bank keeps the other goods."


def _inventory(families: Sequence[Family], sheets: Sequence[Sheet]) -> Flowable:
    pages: dict[Family, list[int]] = {}
    for page, each in enumerate(sheets, FIRST_PAGE):
        for family in each.families:
            pages.setdefault(family, []).append(page)
    rows: list[list[Cell]] = []
    for family in filter(pages.__contains__, families):
        first, last = pages[family][0], pages[family][-1]
        where = f"{first}–{last}" if last > first else first
        rows.append([family.name, len(family.pieces), where, family.goes])
    half = (len(rows) + 1) // 2
    wider = 1.4 * any(len(family.name) > LETTERS_IN_A_NAME for family in pages)
    head, shares = ("Pieces", "Count", "Pages", "Where"), (3.9 + wider, 1.4, 1.5, 3.2)
    halves = [tables.table(head, part, shares, "lrrl") for part in (rows[:half], rows[half:])]
    return tables.columns(*([each] for each in halves))
