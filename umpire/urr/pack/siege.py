"""What wears a city down between storms: engines, raids and panic."""

from typing import Annotated, Literal

from pydantic import Field

from umpire.engine.fields import Count, Few, Key, Model, Name
from umpire.packs.provenance import Ruled
from umpire.urr.pack.terms import Bonus, Row, Score


class EngineType(Ruled):
    name: Name
    dice: Few
    most: Few | None = None


class CannonResult(Row):
    text: Name
    does: Literal["misfires", "destroys", "blows_up"] | None = None


class Cannon(Ruled):
    equipment: Key
    spotter: Key
    spotted_dice: Few
    best_total: Score
    per_earlier_shot: Bonus
    gunner: Key
    results: Annotated[tuple[CannonResult, ...], Field(min_length=1)]


class Siege(Ruled):
    hits_from: Score
    shots_a_week: Few
    engines: dict[Key, EngineType] = Field(default_factory=dict, max_length=50)
    cannon: Cannon | None = None


class RaidOutcome(Model):
    text: Name
    own_hits: Count = 0
    own_destroyed: bool = False
    raider_hits: Count = 0
    raider_destroyed: bool = False
    drives_off: bool = False
    engine_roll: Bonus = 0
    engine_out: bool = False
    umpire_says: bool = False


class RaidResult(Row):
    general: RaidOutcome
    anti_raid: RaidOutcome
    trebuchet: RaidOutcome

    @property
    def is_a_failure(self) -> bool:
        """A total is a bad one if it harms the party that rolled it, on any kind of mission."""
        outcomes = self.general, self.anti_raid, self.trebuchet
        return any(outcome.own_hits or outcome.own_destroyed for outcome in outcomes)


class Raids(Ruled):
    party_steps: Few
    stories: dict[Name, Score]
    circumstances: dict[Name, Score]
    results: Annotated[tuple[RaidResult, ...], Field(min_length=1)]


class PanicCause(Ruled):
    name: Name
    panic: Few
    breach_of: Key | None = None
    holding_the_fields: bool = False


class Panic(Ruled):
    besieged_team: Key
    start: Count
    riot: Count
    desertion: Count
    surrender: Few
    hunger: Count
    in_the_city: tuple[Key, ...] = ()
    teams_spared: tuple[Key, ...] = ()
    roles_spared: tuple[Key, ...] = ()
    deserts_up_to: Count
    causes: dict[Key, PanicCause] = Field(default_factory=dict, max_length=50)
