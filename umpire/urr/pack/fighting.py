"""The ground, and the figures of fights and duels."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Face, Few, Key, Name
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Ring, Score


class Area(Ruled):
    name: Name
    ring: Ring
    neighbours: Annotated[tuple[Key, ...], Field(max_length=40)] = ()
    holder: Key | None = None
    terrain: Key | None = None
    wall: Key | None = None
    edge: bool = False


class Wall(Ruled):
    strength: Annotated[tuple[Score, ...], Field(min_length=2, max_length=30)]

    @property
    def steps(self) -> int:
        return len(self.strength) - 1


class Modifier(Ruled):
    """What a terrain, a switch or a ruling adds to each kind of roll."""

    name: Name
    ranged: Score = 0
    attack: Score = 0
    defend: Score = 0


class Combat(Ruled):
    rounds: Few
    hit_thresholds: Annotated[tuple[Score, ...], Field(min_length=1)]
    stack_limit: Few
    large_token_from: Few
    fighting_in_the_open: Few
    fighting_at_a_wall: Few
    raiders_bonus: Score
    fights_in_a_strategic_turn: Count
    large_force: Few
    walls: dict[Key, Wall] = Field(default_factory=dict, max_length=50)
    terrain: dict[Key, Modifier] = Field(default_factory=dict, max_length=50)
    switches: dict[Key, Modifier] = Field(default_factory=dict, max_length=50)


class Duels(Ruled):
    dice: Few
    follow_through: Face
    dice_per_switch: Few
