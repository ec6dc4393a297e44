"""One station's view of the game: all that its screen, its socket and the API ever get."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from umpire.ledger import BANK
from umpire.stations import Station
from umpire.urr import stacks
from umpire.urr.characters import POWERS
from umpire.urr.pack import Allegiance, Money
from umpire.urr.state import Announcement, State
from umpire.urr.views import books, city, clock, fights, people, storm
from umpire.words import Subject


@dataclass(frozen=True, slots=True)
class TeamView:
    id: str
    name: Subject
    colour: str
    emblem: str
    allegiance: Allegiance


@dataclass(frozen=True, slots=True)
class UnitTypeView:
    name: str
    steps: int


@dataclass(frozen=True, slots=True)
class View:
    event: str
    starts_at: str
    turn: clock.TurnView
    clock: clock.ClockView
    announcements: tuple[Announcement, ...]
    panic: int
    teams: dict[str, TeamView]
    unit_types: dict[str, UnitTypeView]
    areas: tuple[city.AreaView, ...]
    stacks: tuple[city.StackView, ...]
    units: tuple[city.UnitView, ...]
    storm: storm.StormView
    queue: tuple[fights.Pairing, ...]
    tables: tuple[fights.TableView, ...]
    results: tuple[fights.ResultView, ...]
    fights: dict[int, fights.FightView]
    money: Money
    balances: dict[str, dict[str, int]]
    purses: dict[str, books.PurseView]
    offers: tuple[books.OfferView, ...]
    characters: tuple[people.CharacterView, ...]
    duels: dict[str, people.DuelView]
    recasts: tuple[people.RecastView, ...]
    briefing: str | None

    def choices(self, among: str) -> Mapping[Any, str]:
        """What a form may offer for a field that is marked `Pick(among)`."""
        teams = {team.id: str(team.name) for team in self.teams.values()}

        def named(character: people.CharacterView) -> str:
            return f"{character.name} ({teams[character.team]})"

        lists: dict[str, Mapping[Any, str]] = {
            "teams": teams,
            "accounts": teams | {BANK: "The bank"},
            "areas": {area.id: area.name for area in self.areas},
            "cut_off": {area.id: area.name for area in self.areas if area.id in self.storm.cut_off},
            "units": {unit.id: f"{teams[unit.team]} {unit.name}" for unit in self.units},
            "tokens": {stack.token: stack.token for stack in self.stacks if not stack.spent},
            "tables": {table.number: f"Table {table.number}" for table in self.tables},
            "free_tables": {t.number: f"Table {t.number}" for t in self.tables if not t.pairing},
            "powers": POWERS,
            "characters": {character.id: named(character) for character in self.characters},
            "dead": {recast.character.id: named(recast.character) for recast in self.recasts},
            "spares": {spare.id: named(spare) for r in self.recasts[:1] for spare in r.spares},
        }
        return lists[among]


def view(state: State, station: Station, now: datetime) -> View:
    pack = state.pack
    return View(
        event=pack.name,
        starts_at=pack.starts_at,
        turn=clock.turn_view(state, now),
        clock=clock.clock_view(state, now),
        announcements=state.announcements,
        panic=state.panic,
        teams={
            key: TeamView(
                key, state.team_name(key), team.colour, team.emblem, state.allegiances[key]
            )
            for key, team in pack.teams.items()
        },
        unit_types={key: UnitTypeView(t.name, t.steps) for key, t in pack.unit_types.items()},
        areas=tuple(city.area_views(state)),
        stacks=tuple(city.stack_views(state, station)),
        units=tuple(city.unit_views(state, station)),
        storm=storm.storm_view(state, station),
        queue=tuple(fights.pairing(state, area) for area in stacks.queue(state)),
        tables=tuple(fights.table_views(state)),
        fights=fights.fight_views(state, station),
        results=tuple(fights.result_views(state)),
        money=pack.money,
        balances=books.balances(state, station),
        purses=books.purses(state, station),
        offers=tuple(books.offer_views(state, station)),
        characters=tuple(people.character_views(state, station)),
        duels=people.duel_views(state, station),
        recasts=tuple(people.recast_views(state, station)),
        briefing=pack.briefings.get(station.team or ""),
    )
