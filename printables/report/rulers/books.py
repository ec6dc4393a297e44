"""Every gain and payment, and each Realm's totals. All of it is secret."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.rulers.economy.books import Booked, purse
from umpire.rulers.pack.goods import RESOURCES, Resource
from umpire.rulers.state.pieces import Heading, Item

GAINS: tuple[str, str] = "Produced", "Otherwise gained"
PAYMENTS: dict[Heading, str] = {"upkeep": "Upkeep", "action": "Spent", "lost": "Lost unspent"}
COLUMNS = *GAINS, *PAYMENTS.values(), "In hand"


def ledger(history: History) -> Table:
    def rows(turn: int, realm: str, item: Item) -> Iterator[Sequence[object]]:
        what = turn, history.name(realm), item.heading.title(), item.what
        for each, _ in (item.gained + item.paid).items():
            yield *what, each.title(), item.gained[each], item.paid[each]

    booked = history.game.each(Booked)
    lines = (row for it, moment in booked for row in rows(moment.after.turn, it.realm, it.item))
    return table(["Turn", "Realm", "Heading", "What", "Resource", "Gained", "Paid"], lines)


def totals(history: History) -> tuple[Table, Table]:
    """For each Realm and Resource, and for each Realm with its Resources counted together."""
    sums = Counter[tuple[str, Resource, str]]()
    for it in history.game.events(Booked):
        heading = it.item.heading
        for resource, amount in it.item.gained.items():
            sums[it.realm, resource, GAINS[heading != "production"]] += amount
        for resource, amount in it.item.paid.items():
            sums[it.realm, resource, PAYMENTS.get(heading, "Spent")] += amount
    realms = history.now.realms
    for realm in realms:
        for resource, amount in purse(history.now, realm).items():
            sums[realm, resource, "In hand"] = amount

    def figures(realm: str, *resources: Resource) -> list[int]:
        return [sum(sums[realm, each, column] for each in resources) for column in COLUMNS]

    apart = ((history.name(k), r.title(), *figures(k, r)) for k in realms for r in RESOURCES)
    together = ((history.name(key), *figures(key, *RESOURCES)) for key in realms)
    return table(["Realm", "Resource", *COLUMNS], apart), table(["Realm", *COLUMNS], together)
