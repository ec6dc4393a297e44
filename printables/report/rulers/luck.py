"""The successes that each Realm rolled, against those that its dice should have given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.report import chance, charts
from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.mechanics.odds import FACES
from umpire.rulers import pools
from umpire.rulers.diplomacy.swaying import SwayRolled
from umpire.rulers.state.pieces import Pool


@dataclass(frozen=True, slots=True)
class Luck:
    realm: str
    dice: int
    successes: int
    expected: float
    verdict: str


def _thrown(history: History, fought: Sequence[Fight]) -> Iterator[tuple[str | None, Pool, int]]:
    """With the lowest face that was a success. Rolls to sway are secrets."""
    for fight in fought:
        yield from ((it.realm, it.pool, fight.success_from) for it in fight.sides if it.pool)
    for event, moment in history.campaign.each(SwayRolled):
        sway, success_from = event.sway, moment.before.pack.swaying.success_from
        for realm, pool in zip((sway.realm, sway.target), sway.pools, strict=True):
            yield realm, pool, success_from


def luck(history: History, fought: Sequence[Fight]) -> list[Luck]:
    """The luckiest first."""
    dice: dict[str, list[chance.Die]] = {realm: [] for realm in history.now.realms}
    scored = dict.fromkeys(dice, 0)
    for realm, pool, success_from in _thrown(history, fought):
        if realm:
            dice[realm] += [[pools.successes([face], success_from) for face in FACES]] * pool.size
            scored[realm] += pool.successes
    found = (_luck(realm, dice[realm], scored[realm]) for realm in dice if dice[realm])
    return sorted(found, key=lambda it: it.expected - it.successes)


def _luck(realm: str, dice: Sequence[chance.Die], scored: int) -> Luck:
    expected = chance.expected(dice)
    verdict = chance.verdict(scored > expected, chance.as_far_out(dice, scored))
    return Luck(realm, len(dice), scored, expected, verdict)


def chart(history: History, found: Sequence[Luck]) -> list[charts.Block]:
    def bar(it: Luck) -> charts.Bar:
        realm, words = history.now.realms[it.realm], f"{it.successes}, against {it.expected:.1f}"
        return charts.Bar(realm.name, it.successes, realm.colour, it.expected, words)

    return charts.bars([bar(each) for each in found])


def as_table(history: History, found: Sequence[Luck]) -> Table:
    rows = (
        (history.name(it.realm), it.dice, it.successes, it.expected, it.verdict) for it in found
    )
    return table(["Realm", "Dice", "Successes", "Expected", "Verdict"], rows)
