"""The named parts of a view, each with the stations that may see it."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import GAME_UMPIRE, TABLES, UMPIRES, Role, Station
from umpire.engine.views import (
    BaseView,
    by_knowledge,
    each,
    only_for,
    personal,
    players_own,
    public,
    time_dependent,
)
from umpire.packs.pictures import shown
from umpire.text.words import Subject
from umpire.urr import victory
from umpire.urr.forces import stacks
from umpire.urr.pack.supplies import Money
from umpire.urr.pack.terms import Allegiance, Job
from umpire.urr.people import door
from umpire.urr.state import Announcement, State
from umpire.urr.umpiring import calls
from umpire.urr.umpiring.rulings import audience
from umpire.urr.views import city
from umpire.urr.views.city import map_picture
from umpire.urr.views.clock import clock_view, turn_view
from umpire.urr.views.combat.duels import duel_views
from umpire.urr.views.combat.fights import fight_views
from umpire.urr.views.combat.storm import laying, storm_view
from umpire.urr.views.combat.tables import (
    Pairing,
    called_players,
    glances,
    pairing,
    result_views,
    table_views,
)
from umpire.urr.views.needs import job_views, needs
from umpire.urr.views.news.bulletin import bulletin_view
from umpire.urr.views.news.debrief import debrief_view, slide_view
from umpire.urr.views.people.arrivals import arrivals
from umpire.urr.views.people.cast import cast_view
from umpire.urr.views.people.characters import character_views, new_role_views, recast_views
from umpire.urr.views.people.diplomacy import agreement_views, talks_view
from umpire.urr.views.people.own import own_gold, own_role, summonses
from umpire.urr.views.people.personal import condition_views, own_purse_views, powers_view
from umpire.urr.views.people.vales import journey_views, vales_view
from umpire.urr.views.places import at_sites, route_views
from umpire.urr.views.settings import setup_view
from umpire.urr.views.week import books
from umpire.urr.views.week.goods import good_views, goods_market, holdings
from umpire.urr.views.week.magic import magic_view
from umpire.urr.views.week.market import market_view
from umpire.urr.views.week.panic import scale, unrest_view
from umpire.urr.views.week.raids import raids_view
from umpire.urr.views.week.siege import engine_views, siege_view
from umpire.urr.views.week.upkeep import sheet_views

PROJECTORS: frozenset[Role] = frozenset({"game", "hall"})
"""The stations that can show the hall's screen."""


@dataclass(frozen=True, slots=True)
class TeamView:
    id: str
    name: Subject
    colour: str
    emblem: str
    """The name of a built-in one, or the address of a picture."""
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


def _teams(state: State) -> dict[str, TeamView]:
    pictures = state.pack.pictures
    return {
        key: TeamView(
            key,
            state.team_name(key),
            team.colour,
            shown(team.emblem, "emblem", pictures),
            state.allegiances[key],
        )
        for key, team in state.pack.teams.items()
    }


def _logo(state: State) -> str | None:
    return state.pack.logo and shown(state.pack.logo, "logo", state.pack.pictures)


def _queue(state: State) -> tuple[Pairing, ...]:
    return tuple(pairing(state, area) for area in stacks.queue(state))


def _briefing(state: State, station: Station) -> str | None:
    return state.pack.filled_briefings.get(station.team or "")


def _outcome(state: State) -> OutcomeView | None:
    if (outcome := state.outcome) is None:
        return None
    headline = victory.headline(state, outcome)
    return OutcomeView(outcome.winner, outcome.how, headline, victory.cause(outcome))


def _rulings(state: State, station: Station) -> Iterator[RulingView]:
    for ruling in reversed(state.rulings):
        if ruling.public or station.sees_all or station.team in ruling.teams:
            yield RulingView(ruling.turn, ruling.text, audience(state, ruling))


class Parts(BaseView[State]):
    event = public(lambda state: state.pack.name, str)
    city_name = public(lambda state: state.pack.city_name, str)
    logo = public(_logo)
    map_picture = public(map_picture)
    starts_at = public(lambda state: state.pack.starts_at, str)
    turn = time_dependent(turn_view)
    clock = public(clock_view)
    announcements = public(lambda state: state.announcements, tuple[Announcement, ...])
    outcome = public(_outcome)
    on_paper = public(lambda state: state.on_paper, tuple[Job, ...])
    panic = public(lambda state: state.panic, int)
    panic_scale = public(scale)
    money = public(lambda state: state.pack.money, Money)
    teams = public(_teams)
    areas = public(each(city.area_views))
    laying = public(laying)
    queue = public(_queue)
    tables = public(each(table_views))
    results = public(each(result_views))

    unit_types = by_knowledge(city.unit_types)
    stacks = by_knowledge(each(city.stack_views))
    units = by_knowledge(each(city.unit_views))
    storm = by_knowledge(storm_view)
    fights = by_knowledge(fight_views)
    balances = by_knowledge(books.balances)
    purses = by_knowledge(books.purses)
    goods = by_knowledge(good_views)
    holdings = by_knowledge(holdings)
    offers = by_knowledge(each(books.offer_views))
    characters = by_knowledge(each(character_views))
    conditions = by_knowledge(each(condition_views))
    duels = by_knowledge(duel_views)
    recasts = by_knowledge(each(recast_views))
    briefing = by_knowledge(_briefing)
    rulings = by_knowledge(each(_rulings))
    sheets = by_knowledge(each(sheet_views))
    engines = by_knowledge(each(engine_views))
    raids = by_knowledge(raids_view)
    magic = by_knowledge(magic_view)
    agreements = by_knowledge(each(agreement_views))
    journeys = by_knowledge(each(journey_views))
    routes = by_knowledge(each(route_views))
    calling = personal(calls.is_calling)
    needs = personal(each(needs))

    my_role = players_own(own_role)
    my_gold = players_own(own_gold)
    my_calls = players_own(each(summonses))

    umpires = only_for(TABLES, each(door.umpires), ())
    arrivals = only_for(frozenset({"door"}), each(arrivals), ())
    glances = only_for(UMPIRES, glances, None)
    market = only_for(UMPIRES, market_view, None)
    goods_market = only_for(UMPIRES, goods_market, None)
    siege = only_for(UMPIRES, siege_view, None)
    unrest = only_for(UMPIRES, unrest_view, None)
    cast = only_for(UMPIRES, cast_view, None)
    powers = only_for(UMPIRES, powers_view, None)
    own_purses = only_for(UMPIRES, each(own_purse_views), ())
    talks = only_for(UMPIRES, talks_view, None)
    vales = only_for(UMPIRES, vales_view, None)
    at_sites = only_for(UMPIRES, at_sites, None)
    jobs = only_for(UMPIRES, each(job_views), ())
    setup = only_for(GAME_UMPIRE, setup_view, None)
    debrief = only_for(GAME_UMPIRE, debrief_view, None)
    new_roles = only_for(GAME_UMPIRE, each(new_role_views), ())
    called_players = only_for(PROJECTORS, called_players, None)
    slide = only_for(PROJECTORS, slide_view, None)
    bulletin = only_for(PROJECTORS, bulletin_view, None)
