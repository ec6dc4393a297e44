"""The ground, and the figures of fights and duels."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Face, Few, Key, Name
from umpire.packs.pictures import Pin
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Ring, Score


class Area(WithProvenance):
    name: Name
    ring: Ring
    """Where it is drawn. A ring runs clockwise from north, in the file’s order."""
    neighbours: Annotated[tuple[Key, ...], Field(max_length=40)] = ()
    """The areas that it borders, listed from either side."""
    holder: Key | None = None
    """The team that starts with it."""
    terrain: Key | None = None
    """A kind of terrain from `combat.toml`."""
    wall: Key | None = None
    """A kind of wall from `combat.toml`."""
    edge: bool = Field(default=False, title="On the map’s edge")
    """Whether a force from the Vales can enter here."""
    pin: Pin | None = None
    """Its place on the map’s picture, in percent. It is written `[from the left, from the top]`."""


class Wall(WithProvenance):
    strength: Annotated[tuple[Score, ...], Field(min_length=2, max_length=30)]
    """Listed by steps left, from breached to whole."""

    @property
    def steps(self) -> int:
        return len(self.strength) - 1


class Modifier(WithProvenance):
    """What a terrain, a switch or a ruling adds to each kind of roll."""

    name: Name
    ranged: Score = Field(default=0, title="Shooting")
    """Added to ranged rolls."""
    attack: Score = 0
    """Added to melee rolls in attack."""
    defend: Score = Field(default=0, title="Defence")
    """Added to melee rolls in defence."""


class Combat(WithProvenance):
    rounds: Few
    """The rounds of a fight in a storm."""
    hit_thresholds: Annotated[tuple[Score, ...], Field(min_length=1, title="Totals that hit")]
    """A unit scores a hit for each of these that its total reaches."""
    stack_limit: Few = Field(title="Largest stack")
    """The most units in a stack."""
    large_token_from: Few
    """The fewest units under a large token."""
    fighting_in_the_open: Few
    """How many of a side’s units fight at once in the open."""
    fighting_at_a_wall: Few
    """How many fight at once at a wall."""
    raiders_bonus: Score = Field(title="Raiders’ bonus")
    """What an attached raiding party adds in melee."""
    fights_in_a_strategic_turn: Count
    """How many simple combats such a turn holds."""
    large_force: Few = Field(title="A large force")
    """How many arriving units the scouts notice."""
    walls: dict[Key, Wall] = Field(default_factory=dict, max_length=50, title="Kinds of wall")
    """The kinds of wall."""
    terrain: dict[Key, Modifier] = Field(default_factory=dict, max_length=50)
    """Modifiers that apply by themselves, in an area of that terrain."""
    switches: dict[Key, Modifier] = Field(default_factory=dict, max_length=50)
    """Modifiers that apply when an umpire turns them on."""


class Duels(WithProvenance):
    dice: Few
    """Each side’s dice."""
    follow_through: Face = Field(title="Following through")
    """The face on which the fight is on."""
    dice_per_switch: Few = Field(title="Dice for a switch")
    """How many dice a switch adds or takes away."""
