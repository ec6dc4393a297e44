"""The parts of the state that lie on the map and the tables: units, stacks and fights."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Self

from umpire.engine.fields import Model
from umpire.mechanics.sums import Term
from umpire.urr.pack.fighting import Modifier
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.terms import Stance
from umpire.urr.state.diplomacy import OnLoan
from umpire.urr.state.week import Contract, TableRoll

Side = Literal["attack", "defence"]
Size = Literal["small", "large"]
Stage = Literal["called", "boxes", "fighting", "decided"]
Action = Literal["defence_retreat", "attack_retreat", "ranged", "melee"]
VolleyKind = Literal["ranged", "melee"]
Ending = Literal[
    "retreat", "wiped_out", "both_wiped_out", "both_left", "stood", "ruled", "unopposed", "dropped"
]

SIDES: tuple[Side, Side] = ("attack", "defence")
OTHER_SIDE: Mapping[Side, Side] = {"attack": "defence", "defence": "attack"}


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    team: str
    type: str
    name: str
    steps: int
    area: str | None
    """None while it is in the Vales."""
    came_from: str | None = None
    """Where it stood before its last commitment."""
    cut_off: bool = False
    joined: int = 0
    """The week in which it joined, if it was not there from the start."""
    contract: Contract | None = None
    on_loan: OnLoan | None = None
    """A lent unit's `team` is the borrower, so that fights and moves need no special case."""
    placed_in: int = 0
    """The turn in which it was last committed or moved."""
    traits: tuple[str, ...] = ()
    """Besides those of its kind."""
    commander: str | None = None
    garrisons: str | None = None
    """The region that it began in, if that is not its team's homeland."""

    @property
    def owner(self) -> str:
        """The team that it belongs to. While it is lent, `team` is the borrower."""
        return self.on_loan.lender if self.on_loan else self.team

    @staticmethod
    def key(team: str, type: str, number: int) -> str:
        return f"{team}-{type}-{number}"

    @classmethod
    def numbered(cls, team: str, type: str, kind: UnitType, number: int, area: str | None) -> Self:
        name = f"{kind.name} {number}"
        return cls(cls.key(team, type, number), team, type, name, kind.steps, area)


@dataclass(frozen=True, slots=True)
class Ground:
    holder: str | None
    wall_steps: int | None


@dataclass(frozen=True, slots=True)
class Stack:
    token: str
    team: str
    area: str
    side: Side
    size: Size
    units: tuple[str, ...] | None
    """None while they are in their box, unknown to the console."""
    officer: str | None
    spent: bool = False
    """Whether its area has been settled."""


@dataclass(frozen=True, slots=True)
class UnopenedBox:
    """It took or held its area, and no umpire has yet said what was in it."""

    turn: int
    stack: Stack

    @property
    def id(self) -> str:
        return f"{self.turn}-{self.stack.token}"

    def may_hold(self, unit: Unit) -> bool:
        """Whether the box could hold this unit. It cannot if the unit has been placed since."""
        return unit.placed_in <= self.turn


class Roll(Model):
    die: int
    terms: tuple[Term, ...]
    hits: int


class Volley(Model):
    round: int
    kind: VolleyKind
    source: Literal["console", "dice", "hits", "fixed"]
    rolls: dict[str, Roll]
    hits: dict[Side, int]
    """By the side that scored them."""
    losses: dict[str, int]
    """For every unit that it could have hit, even with none."""


@dataclass(frozen=True, slots=True)
class Force:
    """One side of a fight."""

    officer: str | None = None
    line: tuple[str, ...] = ()
    """The units that are fighting. The others in its stacks are in reserve."""
    stance: Stance | None = None
    """This round's stance, if it is not the side's usual one."""
    switches: tuple[str, ...] = ()
    rulings: tuple[Modifier, ...] = ()
    raiders: tuple[str, ...] = ()
    """The units that have a raiding party attached."""
    fled: tuple[str, ...] = ()
    """The units that have left the fight. They share the fate of their stack."""


class Pursuit(Model):
    """The roll of a unit that stayed out of the rounds."""

    unit: str
    roll: TableRoll
    losses: dict[str, int]


class Result(Model):
    turn: int
    area: str
    attacker: str
    defender: str | None
    winner: Side | None
    how: Ending


@dataclass(frozen=True, slots=True)
class Fight:
    id: str
    area: str
    table: int
    attack: Force
    defence: Force
    stage: Stage = "called"
    round: int = 1
    action: Action = "defence_retreat"
    volleys: tuple[Volley, ...] = ()
    result: Result | None = None
    from_boxes: tuple[str, ...] = ()
    """The units that were entered by kind, which the table knows only by their aliases."""
    restored: tuple[str, ...] = ()
    """The units that have had the first round's losses back."""
    pursuits: tuple[Pursuit, ...] = ()

    def force(self, side: Side) -> Force:
        return self.attack if side == "attack" else self.defence
