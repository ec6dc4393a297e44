"""Everything that is true of a game of Urr at one moment. Immutable: events make changed copies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from umpire.engine.fields import Model
from umpire.engine.immutable import changed, find
from umpire.engine.ledger import Balances, Movement
from umpire.engine.refusals import Refusal
from umpire.text.words import Subject
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Trait, UnitType
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.terms import VALES, Allegiance, Job, TurnKind
from umpire.urr.state.diplomacy import Agreement, Meeting
from umpire.urr.state.forces import Fight, Ground, Result, Side, Stack, Unit, UnopenedBox
from umpire.urr.state.people import Character, Duel, Player
from umpire.urr.state.settings import Settings
from umpire.urr.state.travels import Travels
from umpire.urr.state.week import (
    Engine,
    Gun,
    InForce,
    Party,
    Project,
    Prompt,
    Raid,
    Ritual,
    Service,
    Settlement,
    Unrest,
)


@dataclass(frozen=True, slots=True)
class Clock:
    banked_s: float = 0
    """Time run in this turn up to `running_since`. Below zero when wound back past its start."""
    running_since: float | None = None
    started: bool = False
    break_until: float | None = None
    advances: bool = True
    """Whether a turn ends by itself at zero."""
    gap_s: float = 0
    """Time of this turn that ran while the console was off, and is on offer to be given back."""

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def elapsed_s(self, time: float) -> float:
        return self.banked_s + (0 if self.running_since is None else time - self.running_since)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int = 1
    kind: TurnKind = "strategic"
    week: int = 1
    pace: float = 1
    """Its length as a share of the pack's."""


@dataclass(frozen=True, slots=True)
class PastTurn:
    """What is kept of a finished turn, for judging entries that come in late for it."""

    turn: Turn
    effects: Mapping[str, InForce]
    set_out_from: Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class Day:
    """What is settled about the turns still to come."""

    pace: float = 1
    storm_booked: bool = False
    last_turn: int | None = None


class Outcome(Model):
    winner: Literal["prince", "urr"]
    how: Literal["centre", "surrender", "held_out", "ruled"]
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Announcement:
    id: str
    turn: int
    text: str
    passing: bool
    """Whether it stops being true when the turn ends."""


@dataclass(frozen=True, slots=True)
class Ruling:
    turn: int
    text: str
    public: bool
    teams: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TurnEnd:
    """How things stood as a turn ended. The hall's bulletin compares the last two."""

    at: float
    number: int
    ground_before: Mapping[str, Ground]
    ground: Mapping[str, Ground]
    panic: int
    allegiances: Mapping[str, Allegiance]
    agreements: Mapping[str, Agreement]
    results: tuple[Result, ...]
    panic_corrected_by: int = 0
    cried: bool = True
    """Whether it gets a bulletin. It does not if a correction ended the turn."""


@dataclass(frozen=True, slots=True)
class Showing:
    """The slide of the debrief that was last put up."""

    slide: str
    after: Outcome | None
    """The end of the game that it followed. None if it was put up during play."""


@dataclass(frozen=True, slots=True)
class State:
    pack: Pack
    """What the game plays by: the files, with the Setup page's changes laid over them."""
    laid_over: Settings | None = None
    clock: Clock = Clock()
    turn: Turn = Turn()
    past_turns: Mapping[int, PastTurn] = field(default_factory=dict)
    day: Day = Day()
    outcome: Outcome | None = None
    on_paper: tuple[Job, ...] = ()
    allegiances: Mapping[str, Allegiance] = field(default_factory=dict)
    balances: Balances = field(default_factory=dict)
    offers: Mapping[str, tuple[Movement, ...]] = field(default_factory=dict)
    units: Mapping[str, Unit] = field(default_factory=dict)
    ground: Mapping[str, Ground] = field(default_factory=dict)
    ground_at_turn_start: Mapping[str, Ground] = field(default_factory=dict)
    stacks: Mapping[str, Stack] = field(default_factory=dict)
    last_storm: tuple[Stack, ...] = ()
    unopened_boxes: Mapping[str, UnopenedBox] = field(default_factory=dict)
    closed: tuple[Side, ...] = ()
    """The sides that have closed their commitments this turn."""
    fights: Mapping[int, Fight] = field(default_factory=dict)
    """By table."""
    results: tuple[Result, ...] = ()
    characters: Mapping[str, Character] = field(default_factory=dict)
    players: Mapping[str, Player] = field(default_factory=dict)
    meetings: Mapping[str, Meeting] = field(default_factory=dict)
    agreements: Mapping[str, Agreement] = field(default_factory=dict)
    travels: Travels = field(default_factory=Travels)
    duels: Mapping[str, Duel] = field(default_factory=dict)
    just_judged: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By station, the finished duels, the fates and the results that its screen still shows."""
    announcements: tuple[Announcement, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    prompts: Mapping[str, Prompt] = field(default_factory=dict)
    turn_ends: tuple[TurnEnd, ...] = ()
    """The last two."""
    moving_in: bool = False
    """True while a game is moved in from paper: from correcting the turn until play goes on."""
    showing: Showing | None = None

    spent: Mapping[tuple[str, str, int], int] = field(default_factory=dict)
    """How often each allowance has been used, by its name, its owner, and the week or turn."""
    upkeep: Mapping[tuple[int, str], Settlement] = field(default_factory=dict)
    """How upkeep was settled, by the sheet's first week and the team."""
    first_sheet: int = 1
    """The week from which the console has kept upkeep."""
    served: Mapping[str, tuple[Service, ...]] = field(default_factory=dict)
    """For each unit that has changed hands, the teams that it served before, the earliest first."""
    traders: int = 0
    lying: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """How much of each good lies at each site."""
    picked: frozenset[tuple[str, str]] = frozenset()
    """Each good with the sites and teams that some of it has been taken from."""
    sold: Mapping[str, int] = field(default_factory=dict)
    """How much of each good the umpires have bought."""
    guests: Mapping[tuple[str, int], int] = field(default_factory=dict)
    """By team and week, how many more guests came than left."""
    grown_for: frozenset[int] = frozenset()
    """The weeks at whose start things have grown."""
    made_up_types: Mapping[str, UnitType] = field(default_factory=dict)
    set_out_from: Mapping[str, str | None] = field(default_factory=dict)
    """Where each unit or engine that has moved in this turn stood when the turn began."""
    engines: Mapping[str, Engine] = field(default_factory=dict)
    gun: Gun = field(default_factory=Gun)
    projects: Mapping[str, Project] = field(default_factory=dict)
    parties: Mapping[str, Party] = field(default_factory=dict)
    raids: Mapping[str, Raid] = field(default_factory=dict)
    """Those that wait to be rolled, by party."""
    raids_made: Mapping[tuple[str, int], Raid] = field(default_factory=dict)
    """Those that have ended, by party and week."""
    magic_queue: tuple[str, ...] = ()
    rituals: tuple[Ritual, ...] = ()
    stored_cards: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    effects: Mapping[str, InForce] = field(default_factory=dict)
    panic: int = 0
    unrest: Unrest = field(default_factory=Unrest)

    @property
    def settings(self) -> Settings:
        return self.laid_over or Settings(self.pack, self.pack)

    @property
    def unit_types(self) -> Mapping[str, UnitType]:
        return {**self.pack.unit_types, **self.made_up_types}

    @property
    def crops(self) -> Mapping[str, int]:
        """By field, which covers the farms in it."""
        crops = dict.fromkeys(self.pack.ring("field"), 0)
        for site, amount in self.lying.get(CROPS, {}).items():
            area = self.pack.area_of(site)
            crops[area] = crops.get(area, 0) + amount
        return crops

    def kind_of(self, unit: Unit) -> UnitType:
        return self.made_up_types.get(unit.type) or self.pack.unit_types[unit.type]

    def traits_of(self, unit: Unit) -> dict[str, Trait]:
        """A unit has one grade of weapons, and its own goes before its kind's."""
        keys, grades = (*unit.traits, *self.kind_of(unit).traits), self.pack.grades
        lesser = {key for key in keys if key in grades}
        lesser.discard(next((key for key in keys if key in grades), ""))
        return {key: self.pack.traits[key] for key in keys if key not in lesser}

    def table_trait(self, unit: Unit) -> Trait | None:
        """The trait by which it stays out of a fight's rounds, and rolls on a table after them."""
        if not self.pack.traits:
            return None
        return next((trait for trait in self.traits_of(unit).values() if trait.results), None)

    def commander_of(self, piece: Unit | Party) -> str | None:
        """The name of the role that it answers to."""
        found = self.characters.get(piece.commander or "")
        return found.name if found else None

    def team_name(self, team: str) -> Subject:
        found = find(self.pack.teams, team, "team")
        return Subject(found.name, found.plural)

    def area_name(self, area: str | None) -> str:
        return "the Vales" if area is None else find(self.pack.areas, area, "area").name

    def place(self, key: str) -> str | None:
        """The area that a command names, or None for the Vales."""
        if key == VALES:
            return None
        find(self.pack.areas, key, "area")
        return key

    def unit(self, unit: str) -> Unit:
        return find(self.units, unit, "unit")

    def unit_name(self, unit: str) -> str:
        return f"{self.team_name(self.units[unit].team)} {self.units[unit].name}"

    def playing(self, character: str) -> Character:
        found = find(self.characters, character, "character")
        if found.status != "playing":
            raise Refusal(
                f"{found.name} is {'not in play' if found.status == 'spare' else 'dead'}."
            )
        return found

    def check_not_over(self) -> None:
        if self.outcome:
            raise Refusal("The game is over. To play on, the game umpire takes back what ended it.")

    def with_unit(self, unit: str, **changes: Any) -> "State":
        return replace(self, units=changed(self.units, unit, **changes))

    def with_engine(self, engine: str, **changes: Any) -> "State":
        return replace(self, engines=changed(self.engines, engine, **changes))

    def with_unrest(self, **changes: Any) -> "State":
        return replace(self, unrest=replace(self.unrest, **changes))

    def with_stack(self, token: str, **changes: Any) -> "State":
        return replace(self, stacks=changed(self.stacks, token, **changes))

    def with_fight(self, table: int, /, **changes: Any) -> "State":
        return replace(self, fights=changed(self.fights, table, **changes))

    def with_force(self, table: int, side: Side, **changes: Any) -> "State":
        return self.with_fight(table, **{side: replace(self.fights[table].force(side), **changes)})

    def with_character(self, character: str, **changes: Any) -> "State":
        return replace(self, characters=changed(self.characters, character, **changes))

    def with_duel(self, duel: str, **changes: Any) -> "State":
        return replace(self, duels=changed(self.duels, duel, **changes))

    def with_clock(self, **changes: Any) -> "State":
        return replace(self, clock=replace(self.clock, **changes))

    def with_day(self, **changes: Any) -> "State":
        return replace(self, day=replace(self.day, **changes))
