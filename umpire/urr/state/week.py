"""The parts of the state that belong to the week."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from umpire.engine.fields import Model
from umpire.mechanics.sums import Source, Term
from umpire.urr.pack.results import ResultRow
from umpire.urr.pack.siege import EngineType, RaidOutcome
from umpire.urr.pack.terms import Job

Trouble = Literal["riot", "desertion"]


class Bill(Model):
    food: int = 0
    gold: int = 0


class Settlement(Model):
    """How one team's upkeep for one week was met."""

    due: Bill
    short: Bill = Bill()
    waived: bool = False


class Contract(Model):
    offer: str
    wage: int = 0
    owed: int = 0
    """What is still to be paid at the end."""


@dataclass(frozen=True, slots=True)
class Service:
    """A team that a unit has left, and the last week for which that team is billed."""

    team: str
    last_week: int


class Shot(Model):
    target: str
    source: Source
    dice: tuple[int, ...]
    terms: tuple[Term, ...]
    hits: tuple[bool, ...]


@dataclass(frozen=True, slots=True)
class Engine:
    id: str
    team: str
    type: str
    name: str
    area: str | None
    lost: bool = False
    last_shot: Shot | None = None

    @classmethod
    def numbered(cls, team: str, key: str, kind: EngineType, number: int, area: str | None) -> Self:
        name = kind.name if kind.most == number == 1 else f"{kind.name} {number}"
        return cls(f"{key}-{number}", team, key, name, area)


class TableRoll(Model):
    """A roll on one of the pack's tables of results."""

    source: Source | Literal["fixed"]
    dice: tuple[int, ...]
    kept: int
    terms: tuple[Term, ...]
    result: ResultRow


class CannonShot(TableRoll):
    target: str


@dataclass(frozen=True, slots=True)
class Gun:
    shots: int = 0
    blown_up: bool = False
    last_shot: CannonShot | None = None


class Project(Model):
    team: str
    unit: str | None
    """None for the baggage train."""
    what: str
    builds: str | None
    week: int


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    team: str
    name: str
    steps: int
    commander: str | None = None


class RaidRoll(Model):
    source: Source
    die: int
    terms: tuple[Term, ...]
    outcome: RaidOutcome


@dataclass(frozen=True, slots=True)
class Raid:
    party: str
    guarding: bool
    target: str
    plan: str = ""
    ended_in: int | None = None
    """The week in which it was resolved. None while it waits."""
    roll: RaidRoll | None = None
    stopped: str | None = None
    """Why it never came to a roll."""
    called_off: bool = False
    unwitting: bool = False
    """A standing guard that has noticed nothing. Its team must not learn that it turned out."""
    for_turn: int | None = None
    """The turn that it was lodged for, if that had already ended."""


class Ritual(Model):
    turn: int
    team: str
    name: str
    colour: str
    cost: int
    cards: tuple[str, ...]
    """Empty if real cards were drawn."""
    points: int
    jokers: int
    words: str
    caster: str | None = None
    spell: str | None = None
    helpers: tuple[str, ...] = ()
    from_store: tuple[str, ...] = ()
    dealt: bool = False
    """Whether the console drew, even if it drew nothing."""
    hidden: bool = False
    """Whether only the umpires know its cards and its result."""

    @property
    def teams(self) -> tuple[str, ...]:
        return self.team, *self.helpers

    @property
    def has_real_cards(self) -> bool:
        return not (self.dealt or self.cards)

    @property
    def works(self) -> bool:
        return self.points >= self.cost


class Effect(Model):
    """Something that holds for a span. It touches every team and area unless it names one."""

    name: str
    known_to: tuple[str, ...] = ()
    caster: str | None = None
    team: str | None = None
    area: str | None = None
    engine: str | None = None
    ranged: int = 0
    melee: int = 0
    siege: int = 0
    halts: bool = False
    wards: str | None = None
    spots: bool = False
    dice: int | None = None
    """The face that every die of a fight counts as."""
    restores: int = 0
    """In how many fights the first round's losses are made good as the second opens."""
    condition: str | None = None
    """A key of the pack's conditions, which lies on the `character` or else on the `area`."""
    character: str | None = None
    first_week: int | None = None
    last_week: int | None = None
    last_turn: int | None = None
    one_round: bool = False


@dataclass(frozen=True, slots=True)
class InForce:
    effect: Effect
    volleys: Mapping[str, int]
    """For each fight that was under way when the effect began, how many volleys it had had."""
    results_before: int
    spent_on: tuple[tuple[str, str], ...] = ()
    """Each use so far: `dice` or `restores`, and the fight's id."""

    def uses_left(self, use: Literal["dice", "restores"]) -> int:
        uses = self.effect.restores if use == "restores" else int(bool(self.effect.dice))
        return uses - sum(spent == use for spent, _ in self.spent_on)


@dataclass(frozen=True, slots=True)
class Unrest:
    causes: tuple[str, ...] = ()
    played: tuple[Trouble, ...] = ()
    deserters: int = 0
    """How many units an umpire has still to pick."""
    corrected_by: int = 0
    """How much of the panic comes of corrections, which are not news."""


class Way(Model):
    """A button: it sends a command, or else opens a page or a form."""

    label: str
    command: dict[str, Any] | None = None
    opens: dict[str, str] | None = None


class UnitPick(Model):
    """So many units that a spell destroys, or moves."""

    name: str
    team: str
    count: int
    moves: bool = False
    to: str | None = None
    steps: int = 0
    """The most that a moved unit has left. With 0, it keeps all that it has."""


class Prompt(Model):
    """Something that waits for an umpire's word, from a given turn on."""

    title: str
    text: str = ""
    ways: tuple[Way, ...] = ()
    turn: int = 0
    job: Job | None = None
    secret: bool = False
    caller: str | None = None
    """The station at which somebody is waiting for it."""
    pick: UnitPick | None = None
