"""What wears a city down between storms: engines, raids and panic."""

from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Count, Few, Key, Model, Name
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.results import Results
from umpire.urr.pack.terms import Bonus, Row, Score


class EngineType(WithProvenance):
    name: Name
    dice: Few
    """How many it rolls."""
    most: Few | None = Field(default=None, title="Most at one time")
    """The most that stand at one time."""


class Cannon(WithProvenance):
    equipment: Key
    """The piece of equipment that is the cannon. It is a key of `equipment.toml`."""
    spotter: Key | None = None
    """The piece of equipment that spots for it. Without it, only a spell can. It is a key of
    `equipment.toml`."""
    phase: Key | None = None
    """The strategic phase in which it fires. Without it, it also fires in a storm. Give its
    `id`."""
    spotted_dice: Few = Field(title="Dice with a spotter")
    """How many dice it rolls with a spotter."""
    best_total: Score
    """Of those dice, it keeps the nearest to this."""
    per_earlier_shot: Bonus = Field(title="For each earlier shot")
    """What is added for each earlier shot."""
    gunner: Key
    """The role that fires it."""
    results: Results
    """Its rows of results."""


class Siege(WithProvenance):
    hits_from: Score = Field(title="Total that hits")
    """The total that takes a step."""
    shots_a_week: Few = Field(title="Shots of a siege engine")
    """How often each engine can fire in a week."""
    engines: dict[Key, EngineType] = Field(
        default_factory=dict, max_length=50, title="Kinds of engine"
    )
    """The kinds of engine."""
    cannon: Cannon | None = None
    """The cannon, if the game has one."""


class RaidOutcome(Model):
    text: Name = Field(title="What happens")
    """What happens, in words."""
    own_hits: Count = Field(default=0, title="Hits on the party")
    """The hits on the party that rolled."""
    own_destroyed: bool = Field(default=False, title="The party is destroyed")
    """Whether the party that rolled is destroyed."""
    raider_hits: Count = Field(default=0, title="Hits on raiders")
    """The hits on each raid on what a guard watches."""
    raider_destroyed: bool = Field(default=False, title="Raiders are destroyed")
    """Whether each such raid is destroyed."""
    drives_off: bool = Field(default=False, title="Raiders are driven off")
    """Whether each such raid is driven off."""
    engine_roll: Bonus = Field(default=0, title="The engine’s next shot")
    """What is added to the engine’s next shot."""
    engine_out: bool = Field(default=False, title="The engine loses a shot")
    """Whether the engine loses its next shot."""
    umpire_says: bool = Field(default=False, title="Ask the umpire")
    """Whether the umpire is asked what follows."""


class RaidResult(Row):
    general: RaidOutcome = Field(title="Any other mission")
    """The outcome for any mission but the two below."""
    anti_raid: RaidOutcome = Field(title="Standing guard")
    """The outcome for a guard."""
    trebuchet: RaidOutcome = Field(title="Raiding an engine")
    """The outcome for a raid on an engine."""

    @property
    def is_a_failure(self) -> bool:
        """A total is a bad one if it harms the party that rolled it, on any kind of mission."""
        outcomes = self.general, self.anti_raid, self.trebuchet
        return any(outcome.own_hits or outcome.own_destroyed for outcome in outcomes)


class Raids(WithProvenance):
    party_steps: Few = Field(title="Strength of a raiding party")
    """The steps of every party."""
    stories: dict[Name, Score]
    """Names and their modifiers. An umpire picks one."""
    circumstances: dict[Name, Score]
    """Names and their modifiers. An umpire picks any."""
    results: Annotated[tuple[RaidResult, ...], Field(min_length=1)]
    """Rows of results, each with three outcomes."""


class PanicCause(WithProvenance):
    name: Name
    panic: Few
    """How much it adds."""
    breach_of: Key | None = Field(default=None, title="On a breach of")
    """A kind of wall, whose breach makes it count automatically."""
    holding_the_fields: bool = False
    """Whether an umpire is asked about it when the Prince’s side holds the fields."""


class Panic(WithProvenance):
    besieged_team: Key
    """The team that panics."""
    start: Count = Field(title="At the start")
    """The level of panic at the start."""
    riot: Count = Field(title="Riot at")
    """The level that brings a riot."""
    desertion: Count = Field(title="Desertion at")
    """The level that brings desertion."""
    surrender: Few = Field(title="Surrender at")
    """The level at which the city surrenders."""
    hunger: Count
    """How much a bill that is short of food adds."""
    in_the_city: tuple[Key, ...] = ()
    """The teams that are ticked for a riot."""
    teams_spared: tuple[Key, ...] = ()
    """The teams whose characters survive a riot."""
    roles_spared: tuple[Key, ...] = ()
    """The roles that survive a riot."""
    deserts_up_to: Count
    """The highest face that costs a unit in a desertion."""
    causes: dict[Key, PanicCause] = Field(default_factory=dict, max_length=50)
    """What raises panic. Each is counted once."""
