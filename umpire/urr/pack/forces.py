"""The teams, and the troops and characters that they start with."""

from typing import Annotated

from pydantic import Field, StringConstraints

from umpire.engine.fields import MAX_TEXT, Amount, Count, Few, Key, Model, Name
from umpire.packs.heraldry import Emblem, TeamColour
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Allegiance, Holding, Power, Score, Stance

SlideLine = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]


class UnitType(WithProvenance):
    name: Name
    melee: Score
    """What it adds to its die in melee."""
    melee_only: Stance | None = None
    """In the other stance it rolls no die."""
    ranged: Score
    """What it adds to its die in shooting. With 0, it does not shoot."""
    steps: Few
    """The hits that destroy it."""
    repairs: Count = 0
    """The wall steps that it mends in a week."""
    builds: bool = False
    """Whether it takes projects."""


class Troops(WithProvenance):
    type: Key
    """A kind of unit from `unit_types.toml`, or of engine from `siege.toml`."""
    count: Few
    """How many."""
    area: Key | None = None
    """Where they start. With no area, they start in the Vales."""


class Upkeep(Model):
    food: Count = 0
    """A fixed amount of food a week."""
    units_per_food: Amount | None = None
    """One food a week for every so many units, on top of any fixed amount."""
    shared_with: Key | None = None
    """Splits the fixed amount with a team that names this one back."""
    unfed: Name = "The umpire rules"
    """What an umpire is asked about when the team goes short."""


class Team(WithProvenance):
    name: Name
    other_names: tuple[Name, ...] = ()
    """What a cast list may call it. One that two teams share needs a role beside it."""
    plural: bool = False
    """Whether its name takes “hold” rather than “holds”."""
    allegiance: Allegiance
    """`urr` is the city’s side, whatever its name. The first team of a side leads it."""
    colour: TeamColour
    """Such as `"#2a6cb8"`, and dark enough for a white emblem."""
    emblem: Emblem
    """Its sign, on screen and on paper."""
    mark: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=3)]
    """The letters on its stack tokens."""
    food: Count
    """What it starts with."""
    gold: Count
    """What it starts with."""
    raiding_parties: Annotated[int, Field(strict=True, ge=0, le=20)] = 0
    """How many it has."""
    standing_guard: Holding | None = None
    """What a free raiding party guards unbidden."""
    builders: bool = False
    """Whether all its units take projects."""
    baggage_train: bool = False
    """Whether it has a train that takes projects."""
    upkeep: Upkeep = Upkeep()
    """What it eats each week."""
    troops: tuple[Troops, ...] = ()
    """The units that it starts with."""
    engines: tuple[Troops, ...] = ()
    """The engines that it starts with."""
    aims: Annotated[tuple[SlideLine, ...], Field(max_length=3)] = ()
    """For its slide at the debrief. Left out, the slide takes a sentence from the briefing’s “What
    we want”."""
    secrets: Annotated[tuple[SlideLine, ...], Field(max_length=3)] = ()
    """For that slide too. Left out, it tells what the team began with."""


class Role(WithProvenance):
    name: Name
    team: Key
    """Whose character it is."""
    powers: tuple[Power, ...] = ()
    """Presets for a duel."""
    spare: bool = False
    """Out of play until somebody is cast or recast in it."""
    priority: Few = 3
    """Lower numbers are filled first."""
    aims: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)] = ""
    """A few sentences for the player."""
    leads_rituals: bool = False
    """Casts the team’s spells, so that their death is pointed out."""
    other_names: tuple[Name, ...] = ()
    """What a cast list may call the role, besides its name and key."""
