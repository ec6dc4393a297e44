"""One Realm's Ruler: its temper, its grudges, and what that Realm can know.

The gamemaster's view holds every secret, so tasks read anything secret through this class.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.bots.seats import Seat
from umpire.mechanics.regions import Atlas
from umpire.rulers.pack.figures import Costs
from umpire.rulers.pack.goods import Goods
from umpire.rulers.state.pieces import Treaty
from umpire.rulers.views.dealings import LetterView
from umpire.rulers.views.view import View
from umpire.rulers.views.world import ArmyView, LocationView, RegionView, SettlementView

T = TypeVar("T")

TURNS_BETWEEN_LETTERS = 4
"""How long a Ruler waits before it writes to the same Realm again."""


@dataclass(frozen=True)
class Temper:
    """Each from 0 to 1."""

    warlike: float
    sociable: float
    faithful: float

    @property
    def is_honest(self) -> bool:
        return self.faithful > 0.3


class Ruler:
    def __init__(self, seat: Seat[View], realm: str) -> None:
        self.realm = realm
        self.rng = seat.rng
        self.temper = Temper(*(seat.rng.uniform(0.1, 1) for _ in range(3)))
        self.grudges: dict[str, int] = {}
        """Who has marched against it, and in which turn they last did."""
        self._raids: dict[str, tuple[str, int]] = {}
        """By Region: who last marched on it, and in which turn."""
        self._seat = seat

    def do(self, tag: str, /, **fields: object) -> bool:
        return self._seat.tap(tag, realm=self.realm, **fields)

    def maybe(self, likelihood: float) -> bool:
        return self.rng.random() < likelihood

    def pick(self, among: Sequence[T]) -> T:
        return self.rng.choice(among)

    @property
    def view(self) -> View:
        """Read only its public parts, since it may be the gamemaster's view."""
        return self._seat.view

    @property
    def costs(self) -> Costs:
        return self.view.prices.costs

    @property
    def purse(self) -> Goods:
        return self.view.balances[self.realm]

    def affords(self, cost: Goods) -> bool:
        return not cost.beyond(self.purse)

    @property
    def spare_food(self) -> int:
        """A turn's Food production less its upkeep. It can be negative."""
        books = self.view.books[self.realm]
        return books.production.food - books.upkeep.food

    @property
    def armies(self) -> list[ArmyView]:
        return [army for army in self.view.armies if army.realm == self.realm]

    @property
    def treaties(self) -> list[Treaty]:
        """Those that bind it now."""
        return [it for it in self.view.treaties if self.realm in it.parties and it.until is None]

    @property
    def allies(self) -> list[str]:
        return [party for it in self.treaties for party in it.parties if party != self.realm]

    @property
    def inbox(self) -> list[LetterView]:
        """What it can still answer."""
        return [it for it in self.view.letters if it.receiver == self.realm and it.can_be_answered]

    def has_lately_written_to(self, realm: str) -> bool:
        since = self.view.turn.number - TURNS_BETWEEN_LETTERS
        sent = (it for it in self.view.letters if (it.sender, it.receiver) == (self.realm, realm))
        return any(it.turn > since and not it.answers for it in sent)

    @property
    def regions(self) -> list[RegionView]:
        return [region for region in self.view.regions if region.owner == self.realm]

    @property
    def working(self) -> list[LocationView]:
        return [at for region in self.regions for at in region.locations if not at.occupier]

    @property
    def occupied(self) -> list[LocationView]:
        """The Locations that it occupies in other Realms' Regions."""
        return [at for r in self.view.regions for at in r.locations if at.occupier == self.realm]

    @property
    def towns(self) -> list[tuple[LocationView, SettlementView]]:
        return [(at, at.settlement) for at in self.working if at.settlement and at.settlement.grade]

    def nearby(self, steps: int) -> list[RegionView]:
        """Its own Regions, and those within `steps` of them."""
        regions, reached = self.view.regions, {region.id for region in self.regions}
        for _ in range(steps):
            reached |= {key for r in regions if r.id in reached for key in r.neighbours}
        return [region for region in regions if region.id in reached]

    @property
    def neighbours(self) -> list[str]:
        """The Realms that a Messenger reaches in a turn."""
        owners = (region.owner for region in self.nearby(self.view.prices.speeds.messenger))
        return [owner for owner in dict.fromkeys(owners) if owner and owner != self.realm]

    @property
    def atlas(self) -> Atlas:
        return Atlas({r.id: dict.fromkeys(r.neighbours, 1) for r in self.view.regions})

    def record_attacks(self) -> None:
        view = self.view
        for conflict in view.conflicts:
            attacker = str(conflict.attack.realm)
            self._raids[conflict.region] = attacker, view.turn.number
            if conflict.defence.realm == self.realm:
                self.grudges[attacker] = view.turn.number

    def saw_war_in(self, region: str, but_from: Collection[str], within_turns: int = 2) -> bool:
        attacker, turn = self._raids.get(region, (self.realm, 0))
        return attacker not in but_from and self.view.turn.number - turn <= within_turns

    def resents(self, realm: str | None, within_turns: int = 6) -> bool:
        since = self.grudges.get(realm or "")
        return since is not None and self.view.turn.number - since <= within_turns
