"""The ground, and the figures of fights and duels."""

from typing import Annotated

from pydantic import Field

from umpire.fields import Count, Face, Name
from umpire.standing import Ruled
from umpire.urr.pack.terms import Few, Key, Ring


class Area(Ruled):
    name: Name
    ring: Ring
    neighbours: tuple[Key, ...] = ()
    holder: Key | None = None
    terrain: Key | None = None
    wall: Key | None = None
    edge: bool = False


class Wall(Ruled):
    strength: Annotated[tuple[int, ...], Field(min_length=2)]

    @property
    def steps(self) -> int:
        return len(self.strength) - 1


class Modifier(Ruled):
    """What a terrain, a switch or a ruling adds to each kind of roll."""

    name: Name
    ranged: int = 0
    attack: int = 0
    defend: int = 0


class Combat(Ruled):
    rounds: Few
    hit_thresholds: tuple[int, ...]
    stack_limit: Few
    large_token_from: Few
    fighting_in_the_open: Few
    fighting_at_a_wall: Few
    raiders_bonus: int
    fights_in_a_strategic_turn: Count
    large_force: Few
    walls: dict[Key, Wall]
    terrain: dict[Key, Modifier]
    switches: dict[Key, Modifier]


class Duels(Ruled):
    dice: Few
    follow_through: Face
    dice_per_switch: Few
