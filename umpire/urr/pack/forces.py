"""The teams, and the troops that they start with."""

from typing import Annotated

from pydantic import Field, StringConstraints

from umpire.engine.fields import Amount, Count, Few, Key, Model, Name
from umpire.packs.heraldry import Emblem, TeamColour
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.goods import Amounts, Craft
from umpire.urr.pack.results import Results
from umpire.urr.pack.terms import Allegiance, Bonus, Holding, Score, Stance, Words

SlideLine = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Traits = Annotated[tuple[Key, ...], Field(max_length=10)]


class Trait(WithProvenance):
    name: Name
    text: Words = Field(default="", title="Description")
    """What it means, as the unit’s team reads it."""
    ranged: Score = Field(default=0, title="Shooting")
    """Added to the unit’s ranged rolls."""
    attack: Score = 0
    """Added to its melee rolls in attack."""
    defend: Score = Field(default=0, title="Defence")
    """Added to its melee rolls in defence."""
    grade_of: Key | None = Field(default=None, title="Made from")
    """The good of which one arms a unit with this grade of weapons. A unit has one grade."""
    builds: bool = False
    """Whether the unit takes projects."""
    flees: bool = False
    """Whether it shoots once, and then leaves the fight before any melee."""
    uncontrolled: bool = False
    """Whether it obeys no team: it eats nothing, and an umpire is warned of each order to it."""
    results: Results | None = None
    """With these it stays out of the rounds, and rolls on them after the last."""
    when_cornered: Bonus = 0
    """Added to that roll if it has nowhere to fall back to."""

    @property
    def counts_in_a_fight(self) -> bool:
        """Only such a trait is shown to a table."""
        return any((self.ranged, self.attack, self.defend, self.grade_of, self.flees, self.results))


class UnitType(WithProvenance):
    name: Name
    melee: Score
    """What it adds to its die in melee."""
    melee_only: Stance | None = Field(default=None, title="Melee only in")
    """In the other stance it rolls no die."""
    ranged: Score = Field(title="Shooting")
    """What it adds to its die in shooting. With 0, it does not shoot."""
    steps: Few
    """The hits that destroy it."""
    repairs: Count = 0
    """The wall steps that it mends in a week."""
    builds: bool = False
    """Whether it takes projects."""
    traits: Traits = ()
    """For every unit of this kind. They are keys of `traits.toml`."""
    secret: bool = False
    """Whether players learn of this kind only by having one, or by meeting one in a fight."""


class Troops(WithProvenance):
    type: Key = Field(title="Kind")
    """A kind of unit from `unit_types.toml`, or of engine from `siege.toml`."""
    count: Few = Field(title="How many")
    """How many."""
    area: Key | None = None
    """Where they start. With no area, they start in the Vales."""
    region: Key | None = None
    """Where in the Vales, if not in their team’s homeland."""
    name: Name | None = None
    """Their own name. Several are numbered."""
    traits: Traits = ()
    """Besides those of their kind. They are keys of `traits.toml`."""
    commander: Key | None = None
    """The role that they answer to."""


class NamedParty(WithProvenance):
    name: Name
    commander: Key | None = None
    """The role that it answers to."""


class Upkeep(Model):
    food: Count = 0
    """A fixed amount of food a week."""
    units_per_food: Amount | None = Field(default=None, title="Units fed by one food")
    """One food a week for every so many units, on top of any fixed amount."""
    shared_with: Key | None = None
    """Splits the fixed amount with a team that names this one back."""
    unfed: Name = Field(default="The umpire rules", title="If it goes short")
    """What an umpire is asked about when the team goes short."""


class Team(WithProvenance):
    name: Name
    other_names: tuple[Name, ...] = ()
    """What a cast list may call it. One that two teams share needs a role beside it."""
    plural: bool = Field(default=False, title="The name is plural")
    """Whether its name takes “hold” rather than “holds”."""
    allegiance: Allegiance = Field(title="Side")
    """The first team of a side leads it. The city’s side is written `urr`, whatever its name."""
    colour: TeamColour
    """It must be dark enough for a white emblem. It is written like `"#2a6cb8"`."""
    emblem: Emblem
    """Its sign, on screen and on paper: one of these, or a picture."""
    mark: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=3)] = (
        Field(title="Letters")
    )
    """The letters on its stack tokens."""
    food: Count
    """What it starts with."""
    gold: Count
    """What it starts with."""
    goods: Amounts = Field(default_factory=dict)
    """How much of each good in `goods.toml` it starts with."""
    makes: Annotated[tuple[Craft, ...], Field(max_length=10)] = ()
    """The goods that it makes each week."""
    raiding_parties: Annotated[int, Field(strict=True, ge=0, le=20)] = 0
    """How many it has."""
    named_parties: Annotated[tuple[NamedParty, ...], Field(max_length=20)] = Field(
        default=(), title="Named raiding parties"
    )
    """The names of the first of them."""
    standing_guard: Holding | None = None
    """What a free raiding party guards unbidden."""
    builders: bool = Field(default=False, title="All are builders")
    """Whether all its units take projects."""
    baggage_train: bool = False
    """Whether it has a train that takes projects."""
    train_projects: Few = Field(default=1, title="The train’s projects")
    """How many projects that train takes at one time."""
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

    @property
    def stock(self) -> dict[str, int]:
        return {"food": self.food, "gold": self.gold, **self.goods}
