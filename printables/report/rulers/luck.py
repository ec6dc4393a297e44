"""The successes that each Realm rolled, against those that its dice should have given."""

from collections.abc import Iterator, Mapping, Sequence

from printables.report import charts, luck
from printables.report.luck import Luck, Roll
from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.mechanics.odds import FACES
from umpire.rulers import pools
from umpire.rulers.diplomacy.swaying import SwayRolled
from umpire.rulers.state.pieces import Pool


def _thrown(history: History, fought: Sequence[Fight]) -> Iterator[tuple[str | None, Pool, int]]:
    """Each pool with its Realm and the lowest face that succeeds. Rolls to sway are secret."""
    for fight in fought:
        yield from ((it.realm, it.pool, fight.success_from) for it in fight.sides if it.pool)
    for event, moment in history.game.each(SwayRolled):
        sway, success_from = event.sway, moment.before.pack.swaying.success_from
        for realm, pool in zip((sway.realm, sway.target), sway.pools, strict=True):
            yield realm, pool, success_from


def by_realm(history: History, fought: Sequence[Fight]) -> dict[str, Luck]:
    """The luckiest first."""
    realms = history.now.realms
    rolls: dict[str, list[Roll]] = {key: [] for key in realms}
    for realm, pool, success_from in _thrown(history, fought):
        if realm:
            die = [pools.successes([face], success_from) for face in FACES]
            rolls[realm].append(Roll([die] * pool.size, pool.successes))
    every = {key: Luck(realm.name, rolls[key], realm.colour) for key, realm in realms.items()}
    ranked = sorted(every, key=lambda key: every[key].expected - every[key].scored)
    return {key: every[key] for key in ranked if every[key].dice}


def chart(lucks: Mapping[str, Luck]) -> list[charts.Block]:
    return luck.chart(lucks.values(), "{scored}, against {expected:.1f}")


def as_table(lucks: Mapping[str, Luck]) -> Table:
    rows = ((it.name, it.dice, it.scored, it.expected, it.verdict) for it in lucks.values())
    return table(["Realm", "Dice", "Successes", "Expected", "Verdict"], rows)
