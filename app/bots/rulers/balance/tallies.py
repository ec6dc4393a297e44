"""The figures of one campaign that the balance report needs."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from printables.report.builder import Options, Record
from printables.report.rulers.history import history_of
from umpire.rulers.pack.goods import RESOURCES, Resource
from umpire.rulers.state import State


@dataclass(frozen=True, slots=True)
class Tally:
    winner: str | None
    regions: Mapping[str, tuple[int, ...]]
    """By Realm: at the start, and as each year ended."""
    unspent: Mapping[Resource, tuple[int, ...]]
    """What all the Realms together lost as each turn ended."""
    gained: Mapping[Resource, int]
    """By all the Realms together, over the whole campaign."""
    battles: tuple[int, ...]
    sieges: tuple[int, ...]
    """Those that were fought out in each turn."""
    won_by_attackers: int

    @property
    def fights(self) -> int:
        return sum(self.battles + self.sieges)


Tallies = Mapping[int, Tally]
"""By seed."""


def tally(record: Record[State]) -> Tally:
    history = history_of(record, Options(secrets=True, names=True))
    first, *ends = history.states
    years, last = [first, *(state for state in ends if state.is_new_year)], history.now
    fought = [[it for it in state.conflicts.values() if it.verdict] for state in ends]
    kinds = [Counter(it.kind for it in turn) for turn in fought]
    items = [[item for account in state.accounts.values() for item in account] for state in ends]
    lost = [[item.paid for item in turn if item.heading == "lost"] for turn in items]
    verdicts = (it.verdict for turn in fought for it in turn if it.verdict)
    return Tally(
        winner=last.outcome.winner if last.outcome else None,
        regions={key: tuple(len(state.regions_of(key)) for state in years) for key in last.realms},
        unspent={it: tuple(sum(goods[it] for goods in turn) for turn in lost) for it in RESOURCES},
        gained={it: sum(item.gained[it] for turn in items for item in turn) for it in RESOURCES},
        battles=tuple(turn["battle"] for turn in kinds),
        sieges=tuple(turn["siege"] for turn in kinds),
        won_by_attackers=sum(verdict.winner == "attack" for verdict in verdicts),
    )
