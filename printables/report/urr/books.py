"""Every payment, and what each team's books come to. All of it is secret."""

from collections import Counter
from collections.abc import Iterator, Sequence

from printables.report.tables import Table, table
from printables.report.urr.fortunes import units_standing
from printables.report.urr.history import History
from umpire.engine.ledger import BANK
from umpire.text.words import capital
from umpire.urr.economy.books import RESOURCES
from umpire.urr.people import purses

Flows = Counter[tuple[str, str]]
"""By account and resource."""


def ledger(history: History) -> Table:
    """Team names come from every pack that was in play, since Setup may have removed a team."""
    states = (*(state for _, _, _, state in history.game.moments), history.now)
    packs = {id(state.pack): state.pack for state in states}.values()
    names = {key: team.name for pack in packs for key, team in pack.teams.items()} | {BANK: "Bank"}
    names |= {key: capital(name) for pack in packs for key, name in purses.names(pack).items()}

    def rows() -> Iterator[Sequence[object]]:
        for _, event, _, state in history.game.moments:
            for moved in event.movements():
                ends = names[moved.source], names[moved.destination]
                yield state.turn.number, *ends, moved.resource, moved.amount, moved.reason

    return table(["Turn", "From", "To", "What", "Amount", "Why"], rows())


def _in_and_out(history: History) -> tuple[Flows, Flows]:
    """Added up from the movements, so that they can be checked against the balances."""
    came, went = Flows(), Flows()
    for moment in history.game.moments:
        for moved in moment.event.movements():
            came[moved.destination, moved.resource] += moved.amount
            went[moved.source, moved.resource] += moved.amount
    return came, went


def goods(history: History) -> Table:
    """A row for each good that a team has had, since most have only a few."""
    came, went = _in_and_out(history)
    state = history.now
    rows = (
        [state.team_name(key), capital(good.name), came[each], went[each], came[each] - went[each]]
        for key in state.pack.teams
        for name, good in state.pack.goods.items()
        if came[each := (key, name)]
    )
    return table(["Team", "What", "In", "Out", "Left"], rows)


def totals(history: History) -> Table:
    came, went = _in_and_out(history)

    def row(key: str) -> Iterator[object]:
        yield history.now.team_name(key)
        for each in ((key, resource) for resource in RESOURCES):
            yield from (came[each], went[each], came[each] - went[each])
        yield units_standing(history.now, key)

    ways = [f"{kind.title()} {way}" for kind in RESOURCES for way in ("in", "out", "left")]
    return table(["Team", *ways, "Units left"], ([*row(key)] for key in history.now.pack.teams))
