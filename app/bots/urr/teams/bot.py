"""The state of one team's bot: its temper, its memory, and shortcuts into its view."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from app.bots.seats import Seat
from app.bots.urr.teams.front import Front
from app.bots.urr.teams.handbook import OTHER, Handbook
from printables.report.tables import grouped
from umpire.engine.stations import UMPIRE
from umpire.urr.combat import volleys
from umpire.urr.pack.characters import Deed
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.terms import Allegiance, Stance
from umpire.urr.views.city import UnitView
from umpire.urr.views.view import View

T = TypeVar("T")


class Temper(NamedTuple):
    """Each from 0 to 1, so that no two rehearsals have the same players."""

    boldness: float
    prudence: float
    honour: float
    love_of_urr: float


class Sally(NamedTuple):
    turn: int
    steps: int


class TeamBot:
    def __init__(self, seat: Seat[View]) -> None:
        self.seat = seat
        self.team = str(seat.station.team)
        self.rng = seat.rng
        self.handbook: Handbook = seat.handbook
        self.temper = Temper(*(seat.rng.random() for _ in Temper._fields))
        self.wage_earners: set[str] = set()
        self.sold_out: set[str] = set()
        """The offers of troops that it has asked for in vain."""
        self.worked: Counter[str] = Counter()
        """How often it has seen each of its spells work."""
        self.emptied: set[tuple[str, str]] = set()
        """Each good that it has fetched, and from which site."""
        self.has_left_home = False
        self.last_sally: Sally | None = None
        self.pending: list[Callable[[TeamBot], bool]] = []
        """Tasks that wait for something. Each is run at every poll until it returns False."""

    @property
    def view(self) -> View:
        return self.seat.view

    @property
    def front(self) -> Front:
        return Front(self.view)

    @property
    def side(self) -> Allegiance:
        return self.view.teams[self.team].allegiance

    @property
    def stance(self) -> Stance:
        return "attack" if self.side == "prince" else "defend"

    @property
    def leads(self) -> bool:
        return self.handbook.leaders.get(self.side) == self.team

    @property
    def foe(self) -> str | None:
        """The team that leads the other side."""
        return self.handbook.leaders[OTHER[self.side]] if self.side in OTHER else None

    @property
    def friend(self) -> str:
        """The team that leads this one's side. A neutral has only itself."""
        return self.handbook.leaders.get(self.side, self.team)

    @property
    def gold(self) -> int:
        return self.view.balances[self.team]["gold"]

    @property
    def food(self) -> int:
        return self.view.balances[self.team]["food"]

    @property
    def turns_left(self) -> int:
        """Including the current turn."""
        turn = self.view.turn
        return turn.last - turn.number + 1

    def has(self, good: str) -> int:
        return self.view.balances[self.team].get(good, 0)

    def allies(self) -> list[str]:
        teams = self.view.teams
        return [key for key in teams if key != self.team and teams[key].allegiance == self.side]

    def barred_areas(self) -> set[str]:
        """Those that nobody can enter or leave."""
        return self._barred_from("movement")

    def _barred_from(self, deed: Deed) -> set[str]:
        rules = self.handbook.conditions
        found = self.view.conditions if rules else ()
        return {str(c.area or c.character) for c in found if deed in rules[c.condition].bars}

    def army(self) -> list[UnitView]:
        return [unit for unit in self.view.units if unit.steps]

    def at_hand(self) -> list[UnitView]:
        """On the map, under no token, and able to take an order."""
        barred = self.barred_areas()
        on_the_map = (unit for unit in self.view.units if unit.free and unit.area)
        return [unit for unit in on_the_map if not unit.uncontrolled and unit.area not in barred]

    def in_the_vales(self) -> list[UnitView]:
        return [u for u in self.view.units if u.free and not (u.area or u.uncontrolled)]

    def fittest(self, units: Iterable[UnitView], stance: Stance | None = None) -> list[UnitView]:
        """The best first, for this stance or else for the side's usual one."""
        kinds = self.view.unit_types
        stance = stance or self.stance
        return sorted(
            units, key=lambda u: u.steps * combat_score(kinds[u.type], stance), reverse=True
        )

    def people(self, deed: Deed = "talks") -> list[str]:
        """The characters who are fit for that."""
        barred = self._barred_from(deed)
        return [c.id for c in self.view.characters if not c.held_up and c.id not in barred]

    def name(self, team: str | None = None) -> str:
        """As it stands inside a sentence."""
        name = self.view.teams[team or self.team].name
        return f"the {name}" if name.plural or " " in name else str(name)

    def maybe(self, likelihood: float) -> bool:
        return self.rng.random() < likelihood

    def pick(self, among: Sequence[T]) -> T | None:
        return self.rng.choice(among) if among else None

    def tap(self, tag: str, /, **fields: object) -> bool:
        """Send a command from the team's own station."""
        return self.seat.tap(tag, **fields)

    def ask(self, tag: str, /, **fields: object) -> bool:
        """Have the umpires' station send a command that a team may not."""
        return self.seat.ask(UMPIRE.id, tag, **fields)


def combat_score(kind: UnitType, stance: Stance) -> int:
    return kind.ranged + (volleys.score(kind, "melee", stance) or 0)


def ids(units: Iterable[UnitView]) -> list[str]:
    return [unit.id for unit in units]


def by_area(units: Iterable[UnitView]) -> dict[str, list[UnitView]]:
    return grouped(units, lambda unit: str(unit.area))
