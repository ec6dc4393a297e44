"""Every way that a fight can go, followed exactly until they are too many, and then sampled."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from umpire.mechanics.odds import RandomSource
from umpire.urr.combat import volleys
from umpire.urr.odds import dry_run
from umpire.urr.odds.armies import Army, Muster, Ranks, Scoring
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Ending, Fight, Side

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
        self._flight = attack.may_flee or defence.may_flee
        restores = attack.may_be_restored or defence.may_be_restored
        self._restores = restores and round == 1 and coming.kind == "melee"

        @cache
        def ending(*musters: Muster) -> tuple[Side | None, Ending] | None:
            armies = zip(SIDES, (attack, defence), musters, strict=True)
            footings = {side: army.footing(muster, round == 1) for side, army, muster in armies}
            return volleys.ending(footings, coming.kind, round, rules)

        self._ending = ending

    def settled(self, attack: Ranks, defence: Ranks) -> tuple[Position, End | None]:
        """What follows the hits, in the rules' order: flight, the end, and losses made good."""
        ending = self._ending(attack.muster, defence.muster)
        if self._flight and not ending:
            attack, defence = self._attack.after_flight(attack), self._defence.after_flight(defence)
            ending = self._ending(attack.muster, defence.muster)
        if self._restores and not ending:
            attack, defence = self._attack.restored(attack), self._defence.restored(defence)
        return (attack, defence), ending and (ending[0], attack.left, defence.left)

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
    if fight.result:  # A side gave way as the stacks were opened.
        return Forecast(float(fight.result.winner == "attack"), dict.fromkeys(SIDES, 0), 0)
    attack, defence = (Army(state, fight, side) for side in SIDES)
    to_come = [_Volley(each, attack, defence) for each in dry_run.volleys(state, fight.table)]
    ends: defaultdict[End, float] = defaultdict(float)
    going = {(attack.at_first, defence.at_first): 1.0}
    branches = 0
    while going and (branches := branches + sum(map(to_come[0].branches, going))) <= MOST_BRANCHES:
        volley = to_come.pop(0)
        after, going = volley.every_way(going), {}
        for hit, chance in after.items():
            position, end = volley.settled(*hit)
            if end:
                ends[end] += chance
            else:
                going[position] = going.get(position, 0) + chance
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
            position, end = volley.settled(*volley.one_way(position, random))
            if end:
                yield end
                break
