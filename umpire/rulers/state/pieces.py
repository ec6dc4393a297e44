"""The parts of a campaign's state."""

from dataclasses import dataclass
from typing import Literal

from umpire.engine.lines import Line
from umpire.packs.pictures import Pin
from umpire.rulers.pack.figures import Beaten, TravellerKind
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.pack.world import Attribute, Grade, Place, Quarter, Terrain

Phase = Literal["start", "action", "warfare", "end"]
Leg = Literal["home", "out", "there", "back"]
Errand = Literal["besiege", "attack", "guard", "return"]
Winner = Literal["attack", "defence", "nobody"]
Heading = Literal["trade", "production", "upkeep", "action", "ruling", "lost"]
LetterKind = Literal["message", "treaty", "exchange", "reply", "mission", "action"]
Sides = tuple[tuple[str, ...], tuple[str, ...]]
"""The Realms that attack, and those that defend."""


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    name: str
    at: Place
    terrain: Terrain
    owner: str | None
    neighbours: tuple[str, ...]
    pin: Pin | None = None


@dataclass(frozen=True, slots=True)
class Building:
    id: str
    kind: str
    turns_left: int
    coming_down: bool = False

    @property
    def stands(self) -> bool:
        return not self.turns_left and not self.coming_down


@dataclass(frozen=True, slots=True)
class Settlement:
    name: str
    grade: Grade | None
    """None until it is first finished."""
    becoming: Grade | None = None
    stages: int = 0
    """How many stages of building towards its next grade are done."""
    garrison_lost: int = 0
    buildings: tuple[Building, ...] = ()


@dataclass(frozen=True, slots=True)
class Location:
    id: str
    region: str
    quarter: Quarter
    attribute: Attribute | None = None
    settlement: Settlement | None = None
    occupier: str | None = None
    to_merge: bool = False
    """Whether its occupier has yet to pick the Location that it joins."""


@dataclass(frozen=True, slots=True)
class Traveller:
    id: str
    realm: str
    kind: TravellerKind
    name: str
    home: str
    at: str
    ahead: tuple[str, ...] = ()
    leg: Leg = "home"

    @property
    def last_leg(self) -> Leg:
        """What its `leg` becomes when it reaches the end of its route."""
        return "there" if self.leg in ("out", "there") else "home"


@dataclass(frozen=True, slots=True)
class Orders:
    errand: Errand
    region: str
    declared: int
    location: str | None = None
    enemy: str | None = None
    place: str = ""
    """The Location's name at the time, since it may merge away."""


@dataclass(frozen=True, slots=True)
class Army:
    """Its position is kept in the `Traveller` that has the same id."""

    id: str
    realm: str
    might: int
    orders: Orders | None = None
    beaten: Beaten | None = None
    unpaid: Goods = NOTHING
    disbanding: bool = False
    retreating: bool = False
    """Whether, being beaten, it has taken its losses and turned for home."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """An Army away from home, where everybody last saw it."""

    realm: str
    region: str


@dataclass(frozen=True, slots=True)
class Pool:
    size: int
    successes: int
    dice: tuple[int, ...]
    """Empty if only the successes were counted."""
    source: Literal["console", "dice"]


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: Winner
    result: Beaten | None
    """For the Armies that lost."""


@dataclass(frozen=True, slots=True)
class Conflict:
    id: str
    kind: Literal["battle", "siege"]
    region: str
    place: str
    """Its name at the time, since a Location that falls may be no more."""
    attacker: str
    defender: str | None
    attackers: tuple[str, ...]
    declared: int
    defenders: tuple[str, ...] = ()
    location: str | None = None
    pools: tuple[Pool, Pool] | None = None
    verdict: Verdict | None = None
    why_lapsed: str | None = None
    merged_into: str | None = None
    """The name of the Location that the besieged one has become part of."""
    fought_by: Sides | None = None
    """Kept once it is settled, since its Armies may then be beaten or gone."""

    @property
    def is_open(self) -> bool:
        return self.verdict is None and self.why_lapsed is None


@dataclass(frozen=True, slots=True)
class Letter:
    id: str
    kind: LetterKind
    sender: str | None
    receiver: str | None
    """Both sender and receiver are None where they are the gamemaster."""
    turn: int
    text: str
    title: str = ""
    public: bool = False
    gives: Goods = NOTHING
    wants: Goods = NOTHING
    gives_location: str | None = None
    wants_location: str | None = None
    answers: str | None = None
    accepts: bool | None = None
    carrier: str | None = None
    stage: Literal["carried", "arrived", "delivered"] = "carried"
    stage_since: int = 0
    """The turn in which it reached that stage."""

    @property
    def is_an_offer(self) -> bool:
        """Whether its answer is a yes or a no."""
        return self.kind in ("treaty", "exchange")


@dataclass(frozen=True, slots=True)
class Shipment:
    id: str
    to: str
    goods: Goods
    what: str
    letter: str | None = None
    """The letter that must arrive before these goods do."""


@dataclass(frozen=True, slots=True)
class Treaty:
    id: str
    parties: tuple[str, str]
    title: str
    text: str
    public: bool
    since: int
    renounced_by: str | None = None
    until: int | None = None


@dataclass(frozen=True, slots=True)
class Assembly:
    id: str
    host: str
    guests: tuple[str, ...]
    turn: int
    is_open: bool = False


@dataclass(frozen=True, slots=True)
class Sway:
    realm: str
    target: str
    letter: str | None
    pools: tuple[Pool, Pool]
    persuaded: bool
    withheld: bool = False
    """Whether the roll is still kept from the Realm that tried, which learns it with the reply."""


@dataclass(frozen=True, slots=True)
class Item:
    """A line of a Realm's account of the turn."""

    heading: Heading
    what: str
    gained: Goods = NOTHING
    paid: Goods = NOTHING
    unpaid: Goods = NOTHING
    working_out: str = ""


@dataclass(frozen=True, slots=True)
class Happening:
    """What one step of a phase came to."""

    step: str
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class News:
    id: str
    turn: int
    text: str


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: str | None
    text: str
