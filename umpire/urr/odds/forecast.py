"""Every way that a fight can go, followed exactly until they are too many, and then sampled."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, compress, product

from umpire.mechanics.odds import RandomSource
from umpire.urr.combat import volleys
from umpire.urr.odds import dry_run
from umpire.urr.odds.armies import Army, Ranks, Scoring
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Fight, Side

MOST_BRANCHES = 1_000_000
"""So many take under half a second, which is also what sampling takes."""
TRIALS = 60_000

Position = tuple[Ranks, Ranks]
"""The attack's, then the defence's."""
End = tuple[Side | None, int, int]
"""The winner, and the steps that each side has left."""


@dataclass(frozen=True, slots=True)
class Forecast:
    attack_wins: float
    steps_lost: Mapping[Side, float]
    trials: int
    """0 if it is exact."""


class _Volley:
    def __init__(self, coming: dry_run.Coming, attack: Army, defence: Army) -> None:
        self._attack, self._defence, self._move_up = attack, defence, coming.reserves_move_up
        self._attack_scores = attack.scoring_in(coming)
        self._defence_scores = defence.scoring_in(coming)
        rules, round = coming.state.pack.combat, coming.fight.round
        self._endings = {
            stand: volleys.ending(list(compress(SIDES, stand)), coming.kind, round, rules)
            for stand in product((True, False), repeat=2)
        }

    def end(self, attack: Ranks, defence: Ranks) -> End | None:
        ending = self._endings[attack.left > 0, defence.left > 0]
        return ending and (ending[0], attack.left, defence.left)

    def branches(self, position: Position) -> int:
        _, _, by_attack, by_defence = self._ready(*position)
        return len(by_attack.chances) * len(by_defence.chances)

    def every_way(self, positions: Mapping[Position, float]) -> Mapping[Position, float]:
        @cache
        def outcomes(army: Army, ranks: Ranks, against: Scoring) -> list[tuple[Ranks, float]]:
            chances: defaultdict[Ranks, float] = defaultdict(float)
            for hits, chance in enumerate(against.chances):
                if chance:
                    chances[army.after(ranks, hits)] += chance
            return list(chances.items())

        after: defaultdict[Position, float] = defaultdict(float)
        for position, chance in positions.items():
            attack, defence, by_attack, by_defence = self._ready(*position)
            defences = outcomes(self._defence, defence, by_attack)
            for one, its_chance in outcomes(self._attack, attack, by_defence):
                both = chance * its_chance
                for other, other_chance in defences:
                    after[one, other] += both * other_chance
        return after

    def one_way(self, position: Position, random: RandomSource) -> Position:
        attack, defence, by_attack, by_defence = self._ready(*position)
        return (
            self._attack.after(attack, bisect(by_defence.bounds, random())),
            self._defence.after(defence, bisect(by_attack.bounds, random())),
        )

    def _ready(self, attack: Ranks, defence: Ranks) -> tuple[Ranks, Ranks, Scoring, Scoring]:
        if self._move_up:
            attack, defence = self._attack.moved_up(attack), self._defence.moved_up(defence)
        by_attack = self._attack_scores(attack.muster)
        return attack, defence, by_attack, self._defence_scores(defence.muster)


def forecast(state: State, fight: Fight, random: RandomSource) -> Forecast:
    """For a fight whose stacks are open, from where it stands."""
    attack, defence = (Army(state, fight, side) for side in SIDES)
    to_come = [_Volley(each, attack, defence) for each in dry_run.volleys(state, fight.table)]
    ends: defaultdict[End, float] = defaultdict(float)
    going = {(attack.at_first, defence.at_first): 1.0}
    branches = 0
    while going and (branches := branches + sum(map(to_come[0].branches, going))) <= MOST_BRANCHES:
        volley = to_come.pop(0)
        after, going = volley.every_way(going), {}
        for position, chance in after.items():
            if end := volley.end(*position):
                ends[end] += chance
            else:
                going[position] = chance
    if going:
        share = sum(going.values()) / TRIALS
        for end, times in Counter(_trials(going, to_come, random)).items():
            ends[end] += times * share

    # Divided by the sum, so that rounding never makes a certainty a hair more or less than 1.
    whole = sum(ends.values())
    return Forecast(
        attack_wins=sum(p for (winner, _, _), p in ends.items() if winner == "attack") / whole,
        steps_lost={
            "attack": sum(p * (attack.at_first.left - n) for (_, n, _), p in ends.items()) / whole,
            "defence": sum(p * (defence.at_first.left - n) for (*_, n), p in ends.items()) / whole,
        },
        trials=TRIALS if going else 0,
    )


def _trials(
    going: Mapping[Position, float], to_come: Sequence[_Volley], random: RandomSource
) -> Iterator[End]:
    starts = list(going)
    *bounds, whole = accumulate(going.values())
    for _ in range(TRIALS):
        position = starts[bisect(bounds, random() * whole)]
        for volley in to_come:
            position = volley.one_way(position, random)
            if end := volley.end(*position):
                yield end
                break
