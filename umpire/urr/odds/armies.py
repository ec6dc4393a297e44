"""What one side of a fight can come to. Each answer is the rules' own, asked for only once.

That rests on one thing: a side's dice depend on which of its units stand, and not on their steps.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from umpire.mechanics.odds import FACES
from umpire.mechanics.sums import Term
from umpire.urr.combat import volleys
from umpire.urr.combat.steps import after_losses
from umpire.urr.forces import stacks
from umpire.urr.odds.dry_run import Coming
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Side


@dataclass(frozen=True, slots=True, eq=False)
class Muster:
    """Who is in the line, and who has fallen."""

    line: tuple[str, ...]
    fallen: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Ranks:
    """Each is made only once for an army, so that they can be compared quickly by identity."""

    muster: Muster
    steps: tuple[int, ...]
    left: int


@dataclass(frozen=True, slots=True, eq=False)
class Scoring:
    chances: Sequence[float]
    """The chances of no hit, of one, and so on."""
    bounds: Sequence[float]
    """Where each number of hits ends and the next begins, between 0 and 1."""


class Army:
    def __init__(self, state: State, fight: Fight, side: Side) -> None:
        self._state, self._fight, self._side = state, fight, side
        self._full = {unit.id: unit.steps for unit in stacks.units_at(state, fight.area, side)}
        self._muster = cache(Muster)
        self._ranks = cache(self._make_ranks)
        self._next_line = cache(self._fill_line)
        self._exposed = cache(self._standing_in_line)
        self.after: Callable[[Ranks, int], Ranks] = cache(self._take_hits)
        self.moved_up: Callable[[Ranks], Ranks] = cache(self._move_up)
        self.at_first = self._ranks(fight.force(side).line, tuple(self._full.values()))

    def scoring_in(self, volley: Coming) -> Callable[[Muster], Scoring]:
        @cache
        def scoring(muster: Muster) -> Scoring:
            state, fight = self._as(muster, volley.state)
            chances = [1.0]
            for terms in volleys.rollers(state, fight, self._side, volley.kind).values():
                chances = _with_one_more(chances, die(tuple(terms)))
            return Scoring(chances, list(accumulate(chances))[:-1])

        @cache
        def die(terms: tuple[Term, ...]) -> Counter[int]:
            rules = self._state.pack.combat
            return Counter(volleys.roll(face, terms, rules).hits for face in FACES)

        return scoring

    def _as(self, muster: Muster, state: State) -> tuple[State, Fight]:
        table = self._fight.table
        state = after_losses(state, {unit: self._full[unit] for unit in muster.fallen})
        state = state.with_force(table, self._side, line=muster.line)
        return state, state.fights[table]

    def _make_ranks(self, line: tuple[str, ...], steps: tuple[int, ...]) -> Ranks:
        fallen = frozenset(unit for unit, left in zip(self._full, steps, strict=True) if not left)
        return Ranks(self._muster(line, fallen), steps, sum(steps))

    def _fill_line(self, muster: Muster) -> tuple[str, ...]:
        return volleys.next_line(*self._as(muster, self._state), self._side)

    def _standing_in_line(self, muster: Muster) -> list[str]:
        return [u.id for u in volleys.standing_in_line(*self._as(muster, self._state), self._side)]

    def _move_up(self, ranks: Ranks) -> Ranks:
        return self._ranks(self._next_line(ranks.muster), ranks.steps)

    def _take_hits(self, ranks: Ranks, hits: int) -> Ranks:
        steps = dict(zip(self._full, ranks.steps, strict=True))
        exposed = {unit: steps[unit] for unit in self._exposed(ranks.muster)}
        for unit, lost in volleys.spread(hits, exposed).items():
            steps[unit] -= lost
        return self._ranks(ranks.muster.line, tuple(steps.values()))


def _with_one_more(chances: Sequence[float], faces_by_hits: Counter[int]) -> list[float]:
    together = [0.0] * (len(chances) + max(faces_by_hits))
    for hits, faces in faces_by_hits.items():
        share = faces / len(FACES)
        for so_far, chance in enumerate(chances, hits):
            together[so_far] += chance * share
    return together
