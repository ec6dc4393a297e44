"""What a turn brings a Realm and what it costs to keep, with a column for each Resource."""

from collections.abc import Iterable

from reportlab.platypus import Flowable

from printables.paper import tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from umpire.rulers.economy import production
from umpire.rulers.pack.goods import NOTHING, RESOURCES, Goods
from umpire.rulers.state import State
from umpire.rulers.views.books import BooksView
from umpire.rulers.views.view import View
from umpire.text.words import signed

HEAD = tuple(resource.title() for resource in RESOURCES)
SHARES = 9, *[1.6] * len(RESOURCES)


def at_a_glance(books: BooksView) -> Flowable:
    return tables.figures(*zip(_left(books), (f"{name} a turn" for name in HEAD), strict=True))


def production_and_upkeep(state: State, view: View, realm: str) -> Story:
    books = view.books[realm]
    rows = []
    for item in production.production(state, realm):
        if item.gained or item.working_out:
            what = f"{item.what}: {item.working_out}" if item.working_out else item.what
            rows.append(_row(what, gained=item.gained))
    bills = (bill for bill in production.upkeep(state, realm) if bill.cost)
    rows += [_row(f"Upkeep of {bill.what}", paid=bill.cost) for bill in bills]
    rows.append(_total("Left to spend", _left(books)))
    if books.purse:
        rows.append(_total(f"In hand in {view.turn.name}", (books.purse[r] for r in RESOURCES)))
    head = "Production and upkeep each turn, as things stand", *HEAD
    yield tables.table(head, rows, SHARES, "l" + "c" * len(RESOURCES))


def _row(what: str, gained: Goods = NOTHING, paid: Goods = NOTHING) -> list[tables.Cell]:
    changes = (gained[resource] - paid[resource] for resource in RESOURCES)
    return [what, *(signed(change) if change else "" for change in changes)]


def _left(books: BooksView) -> list[str]:
    amounts = (books.production[resource] - books.upkeep[resource] for resource in RESOURCES)
    return [str(amount) if amount >= 0 else f"{-amount} short" for amount in amounts]


def _total(what: str, figures: Iterable[object]) -> list[tables.Cell]:
    return [Bold(each) for each in (what, *figures)]
