"""One station's view of the game: all that its screen, its socket and the API ever get."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from umpire.stations import TABLES, Station
from umpire.urr import stacks, victory
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.supplies import Money
from umpire.urr.pack.terms import Allegiance, Job
from umpire.urr.people import door
from umpire.urr.rulings import audience
from umpire.urr.state import Announcement, Outcome, State
from umpire.urr.views import books, city, clock, fights, people, storm
from umpire.urr.views.cast import CastView, cast_view
from umpire.urr.views.choices import choices
from umpire.urr.views.diplomacy import AgreementView, TalksView, agreement_views, talks_view
from umpire.urr.views.magic import MagicView, magic_view
from umpire.urr.views.market import MarketView, market_view
from umpire.urr.views.needs import JobView, Need, job_views, needs
from umpire.urr.views.panic import UnrestView, scale, unrest_view
from umpire.urr.views.raids import RaidsView, raids_view
from umpire.urr.views.settings import SetupView, setup_view
from umpire.urr.views.siege import EngineView, SiegeView, engine_views, siege_view
from umpire.urr.views.upkeep import SheetView, sheet_views
from umpire.urr.views.vales import JourneyView, ValesView, journey_views, vales_view
from umpire.words import Subject


@dataclass(frozen=True, slots=True)
class TeamView:
    id: str
    name: Subject
    colour: str
    emblem: str
    allegiance: Allegiance


@dataclass(frozen=True, slots=True)
class OutcomeView:
    winner: str
    how: str
    headline: str
    cause: str


@dataclass(frozen=True, slots=True)
class RulingView:
    turn: int
    text: str
    audience: str


@dataclass(frozen=True, slots=True)
class View:
    event: str
    starts_at: str
    turn: clock.TurnView
    clock: clock.ClockView
    announcements: tuple[Announcement, ...]
    panic: int
    teams: dict[str, TeamView]
    unit_types: dict[str, UnitType]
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

    outcome: OutcomeView | None
    rulings: tuple[RulingView, ...]
    on_paper: tuple[Job, ...]
    panic_scale: dict[str, int]
    sheets: tuple[SheetView, ...]
    engines: tuple[EngineView, ...]
    raids: RaidsView
    magic: MagicView
    agreements: tuple[AgreementView, ...]
    journeys: tuple[JourneyView, ...]
    umpires: tuple[str, ...]
    # The rest is for the umpires alone.
    market: MarketView | None
    siege: SiegeView | None
    unrest: UnrestView | None
    cast: CastView | None
    talks: TalksView | None
    vales: ValesView | None
    jobs: tuple[JobView, ...]
    needs: tuple[Need, ...]
    setup: SetupView | None
    """For the game umpire alone."""

    def choices(self, among: str, focus: Mapping[str, str] | None = None) -> Mapping[Any, str]:
        return choices(self, among, focus or {})


def _outcome(outcome: Outcome) -> OutcomeView:
    headline = victory.HEADLINES[outcome.winner]
    return OutcomeView(outcome.winner, outcome.how, headline, victory.cause(outcome))


def _rulings(state: State, station: Station) -> Iterator[RulingView]:
    for ruling in reversed(state.rulings):
        if ruling.public or station.sees_all or station.team in ruling.teams:
            yield RulingView(ruling.turn, ruling.text, audience(state, ruling))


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
        unit_types=city.unit_types(state, station),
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
        briefing=pack.filled_briefings.get(station.team or ""),
        outcome=_outcome(state.outcome) if state.outcome else None,
        rulings=tuple(_rulings(state, station)),
        on_paper=state.on_paper,
        panic_scale=scale(state),
        sheets=tuple(sheet_views(state, station)),
        engines=tuple(engine_views(state, station)),
        raids=raids_view(state, station),
        magic=magic_view(state, station),
        market=market_view(state) if station.sees_all else None,
        siege=siege_view(state) if station.sees_all else None,
        unrest=unrest_view(state) if station.sees_all else None,
        agreements=tuple(agreement_views(state, station)),
        umpires=tuple(door.umpires(state)) if station.role in TABLES else (),
        cast=cast_view(state) if station.sees_all else None,
        talks=talks_view(state) if station.sees_all else None,
        journeys=tuple(journey_views(state, station)),
        vales=vales_view(state) if station.sees_all else None,
        jobs=tuple(job_views(state)) if station.sees_all else (),
        needs=tuple(needs(state, station)),
        setup=setup_view(state) if station.role == "game" else None,
    )
