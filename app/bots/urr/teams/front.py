"""The map as anybody in the hall can read it: who holds what, and where the sides meet."""

from collections.abc import Iterable
from typing import get_args

from umpire.urr.pack.terms import Allegiance, Ring
from umpire.urr.views.city import AreaView
from umpire.urr.views.view import View

DEPTHS: dict[Ring, int] = {ring: depth for depth, ring in enumerate(get_args(Ring))}


class Front:
    def __init__(self, view: View) -> None:
        self.areas: dict[str, AreaView] = {area.id: area for area in view.areas}
        sides = {key: team.allegiance for key, team in view.teams.items()}
        self._sides = {area.id: sides.get(area.holder or "") for area in view.areas}

    def side(self, area: str) -> Allegiance | None:
        return self._sides[area]

    def depth(self, area: str) -> int:
        return DEPTHS[self.areas[area].ring]

    def ring(self, ring: Ring) -> list[str]:
        return [key for key, area in self.areas.items() if area.ring == ring]

    def held_by(self, side: Allegiance) -> list[str]:
        return [area for area, holder in self._sides.items() if holder == side]

    def beside(self, area: str, side: Allegiance) -> list[str]:
        """Its neighbours that this side holds, the innermost first."""
        ours = (each for each in self.areas[area].neighbours if self._sides[each] == side)
        return sorted(ours, key=self.depth, reverse=True)

    def best_targets_first(self, areas: Iterable[str]) -> list[str]:
        """As the Prince sees them: the innermost first, and of those the least walled.

        Of equals, every other one comes first, so that the defence has to split.
        """
        order = list(self.areas)
        return sorted(
            areas, key=lambda a: (-self.depth(a), self.areas[a].wall_steps or 0, order.index(a) % 2)
        )

    def exposed(self) -> list[str]:
        """Where the Prince's side could strike next."""
        return self.best_targets_first(
            area
            for area, side in self._sides.items()
            if side != "prince" and self.beside(area, "prince")
        )

    def spearhead(self) -> list[str]:
        """The innermost of the exposed areas."""
        exposed = self.exposed()
        return [area for area in exposed if self.depth(area) == self.depth(exposed[0])]

    def is_sound(self, area: str) -> bool:
        """Whether it has a wall with more than half its steps, which is too strong to assault."""
        found = self.areas[area]
        return 2 * (found.wall_steps or 0) > (found.wall_full or 0)

    def is_blockaded(self) -> bool:
        return all(self.side(field) == "prince" for field in self.ring("field"))

    def storms_to_go(self) -> int:
        """The fewest storms in which the Prince could take the centre."""
        return DEPTHS["centre"] + 1 - max(map(self.depth, self.spearhead()), default=0)

    def step_towards(self, start: str, goals: Iterable[str], side: Allegiance) -> str:
        """The next area on the shortest way over a side's own ground, or else the start."""
        wanted, first_steps = set(goals), {start: start}
        frontier = [start]
        for area in frontier:
            if area in wanted:
                return first_steps[area]
            for onward in self.beside(area, side):
                if onward not in first_steps:
                    first_steps[onward] = onward if area == start else first_steps[area]
                    frontier.append(onward)
        return start
