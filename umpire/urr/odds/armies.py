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
from umpire.urr.combat import spells, volleys
from umpire.urr.combat.steps import after_losses
from umpire.urr.forces import stacks
from umpire.urr.odds.dry_run import Coming
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Force, Side


@dataclass(frozen=True, slots=True, eq=False)
class Muster:
    """Who is in the line, who has fallen, and who has fled."""

    line: tuple[str, ...]
    fallen: frozenset[str]
    fled: tuple[str, ...]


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
        self._flight = cache(self._flee)
        self._exposed = cache(self._standing_in_line)
        self.after: Callable[[Ranks, int], Ranks] = cache(self._take_hits)
        self.moved_up: Callable[[Ranks], Ranks] = cache(self._move_up)
        self.after_flight: Callable[[Ranks], Ranks] = cache(self._take_flight)
        self.restored: Callable[[Ranks], Ranks] = cache(self._restore)
        self.footing: Callable[[Muster, bool], volleys.Footing] = cache(self._footing)
        restorers = spells.restorers(state, fight)
        owed = spells.owed(state, fight, restorers)
        self._restored_to = {
            unit: back
            for unit, steps in self._full.items()
            if unit in restorers and (back := steps + owed.get(unit, 0))
        }
        units = stacks.units_at(state, fight.area, side)
        self.may_flee = any(volleys.flees(state, unit) for unit in units)
        self.may_be_restored = bool(self._restored_to)
        force = fight.force(side)
        self.at_first = self._ranks(force.line, tuple(self._full.values()), force.fled)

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
            fixed = spells.fixed_face(volley.state, volley.fight)
            return Counter(volleys.roll(fixed or face, terms, rules).hits for face in FACES)

        return scoring

    def _as(self, muster: Muster, state: State) -> tuple[State, Fight]:
        table = self._fight.table
        steps = {unit: int(unit not in muster.fallen) for unit in self._full}
        state = after_losses(state, {u: state.units[u].steps - n for u, n in steps.items()})
        state = state.with_force(table, self._side, line=muster.line, fled=muster.fled)
        return state, state.fights[table]

    def _make_ranks(
        self, line: tuple[str, ...], steps: tuple[int, ...], fled: tuple[str, ...]
    ) -> Ranks:
        fallen = frozenset(unit for unit, left in zip(self._full, steps, strict=True) if not left)
        return Ranks(self._muster(line, fallen, fled), steps, sum(steps))

    def _fill_line(self, muster: Muster) -> tuple[str, ...]:
        return volleys.next_line(*self._as(muster, self._state), self._side)

    def _standing_in_line(self, muster: Muster) -> list[str]:
        return [u.id for u in volleys.standing_in_line(*self._as(muster, self._state), self._side)]

    def _move_up(self, ranks: Ranks) -> Ranks:
        return self._ranks(self._next_line(ranks.muster), ranks.steps, ranks.muster.fled)

    def _footing(self, muster: Muster, in_round_one: bool) -> volleys.Footing:
        returning = muster.fallen.intersection(self._restored_to) if in_round_one else ()
        return volleys.footing(*self._as(muster, self._state), self._side, returning)

    def _take_flight(self, ranks: Ranks) -> Ranks:
        force = self._flight(ranks.muster)
        return self._ranks(force.line, ranks.steps, force.fled)

    def _flee(self, muster: Muster) -> Force:
        return volleys.after_flight(*self._as(muster, self._state), self._side)

    def _restore(self, ranks: Ranks) -> Ranks:
        steps = dict(zip(self._full, ranks.steps, strict=True)) | self._restored_to
        return self._ranks(ranks.muster.line, tuple(steps.values()), ranks.muster.fled)

    def _take_hits(self, ranks: Ranks, hits: int) -> Ranks:
        steps = dict(zip(self._full, ranks.steps, strict=True))
        exposed = {unit: steps[unit] for unit in self._exposed(ranks.muster)}
        for unit, lost in volleys.spread(hits, exposed).items():
            steps[unit] -= lost
        return self._ranks(ranks.muster.line, tuple(steps.values()), ranks.muster.fled)


def _with_one_more(chances: Sequence[float], faces_by_hits: Counter[int]) -> list[float]:
    together = [0.0] * (len(chances) + max(faces_by_hits))
    for hits, faces in faces_by_hits.items():
        share = faces / len(FACES)
        for so_far, chance in enumerate(chances, hits):
            together[so_far] += chance * share
    return together
