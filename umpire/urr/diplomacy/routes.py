"""The routes that bypass the map: who knows of one, who may use it, and who waits inside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from umpire.engine.fields import Id
from umpire.engine.immutable import find
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TEAMS, Station
from umpire.text.words import counted, inside_a_sentence
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.pack import Pack
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.travels import Traveller
from umpire.urr.state.week import Engine


def called(pack: Pack, route: str) -> str:
    return inside_a_sentence(pack.routes[route].name)


def inner_end(pack: Pack, route: str) -> str:
    """The area that it comes out in."""
    return pack.area_of(pack.routes[route].leads_to)


def in_words(pack: Pack, key: str) -> str:
    """Where it runs, and how long it takes."""
    route, area = pack.routes[key], inner_end(pack, key)
    end = pack.site_name(route.leads_to)
    end += f" ({pack.areas[area].name})" if route.leads_to != area else ""
    takes = counted(route.days, "day") if route.days else "less than a day"
    return f"From {pack.vales.called(route.region)} to {end}. An army takes {takes}."


def known_from_the_start(pack: Pack, route: str, team: str | None) -> bool:
    return team in (pack.routes[route].owner, *pack.routes[route].known_to)


def is_known(state: State, station: Station, route: str) -> bool:
    """A team that it was once opened to does not forget it."""
    shown = (route, station.team) in state.travels.opened
    return station.sees_all or shown or known_from_the_start(state.pack, route, station.team)


def may_use(state: State, route: str, team: str) -> bool:
    return team == state.pack.routes[route].owner or state.travels.opened.get((route, team), False)


def check_open(tap: Tap, route: str, team: str) -> None:
    if not may_use(tap.state, route, team):
        name, users = tap.state.pack.routes[route].name, tap.state.team_name(team)
        sentence = f"{name} is not open to {users}."
        tap.warn(sentence, "They get through", rule="route_closed", about=[(route, team)])


def ends_open_to(state: State, team: str) -> set[str]:
    """The areas that a team can come out in."""
    return {inner_end(state.pack, key) for key in state.pack.routes if may_use(state, key, team)}


def traveller(piece: Unit | Engine) -> Traveller:
    return "unit" if isinstance(piece, Unit) else "engine", piece.id


def came_by(state: State, piece: Unit | Engine) -> str | None:
    """The route by which it last reached the city, unless it has set out again."""
    if not state.pack.routes:
        return None
    stay, journeys = state.travels.stays.get(traveller(piece)), state.travels.journeys.values()
    if stay is None or any(traveller(piece) in journey.travellers for journey in journeys):
        return None
    return stay.by_route


class RouteSet(Event):
    tag = "route_set"
    route: str
    to: str
    open: bool

    def apply(self, state: State) -> State:
        opened = {**state.travels.opened, (self.route, self.to): self.open}
        return replace(state, travels=replace(state.travels, opened=opened))

    def tell(self, state: State) -> Iterator[Line]:
        route, team = state.pack.routes[self.route], state.team_name(self.to)
        text = f"{route.name} is now {'open' if self.open else 'closed'} to {team}."
        yield told(text, route.owner, self.to, gist="News of a journey.")


class SetRoute(Command):
    stations = TEAMS
    opens: ClassVar[bool]

    route: Id
    """A key of `routes.toml`."""
    to: TeamId

    def permit(self, state: State, station: Station) -> None:
        # A route that does not exist gets the same answer, so that guessing finds none.
        route = state.pack.routes.get(self.route)
        if not station.sees_all and (route is None or route.owner != station.team):
            raise Forbidden("A team opens and closes only its own routes.")

    def decide(self, tap: Tap) -> None:
        state, team = tap.state, tap.state.team_name(self.to)
        route = find(state.pack.routes, self.route, "route")
        state.check_not_over()
        if self.to == route.owner:
            raise Refusal(f"{route.name} is always open to its owner.")
        if may_use(state, self.route, self.to) == self.opens:
            raise Refusal(
                f"{route.name} is already {'open' if self.opens else 'closed'} to {team}."
            )
        tap.emit(RouteSet(route=self.route, to=self.to, open=self.opens))


class OpenRoute(SetRoute):
    """Its owner lets a team use a route. Only those two and the umpires are told."""

    tag = "open_route"
    label = "Open a route"
    opens = True


class CloseRoute(SetRoute):
    """Its owner shuts a team out of a route. That team still knows where it runs."""

    tag = "close_route"
    label = "Close a route"
    opens = False
