"""Loading a pack into a game: at the start, and again whenever the organiser has changed it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise, product
from typing import Any, TypeVar

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.faults import Keys
from umpire.engine.ledger import balance
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.packs.amending import without_bytes
from umpire.packs.comparing import what_changed
from umpire.packs.layers import Loading
from umpire.packs.telling import where
from umpire.text.words import listed
from umpire.urr import victory
from umpire.urr.base import Command, Event, Tap
from umpire.urr.economy import books, sites
from umpire.urr.forces import stacks
from umpire.urr.pack import Pack
from umpire.urr.pack.diplomacy import Vales
from umpire.urr.people import purses
from umpire.urr.setup.starting import (
    starting_allegiances,
    starting_characters,
    starting_engines,
    starting_ground,
    starting_parties,
    starting_units,
)
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player
from umpire.urr.state.settings import Settings
from umpire.urr.umpiring.paper import with_on_paper

V = TypeVar("V")

PREPARATIONS = (
    *("clock", "day", "turn", "closed", "on_paper", "laid_over", "showing", "just_judged"),
    *("allegiances", "balances", "characters", "players", "announcements", "prompts"),
)
"""The parts of the state that may change before play without the game counting as begun."""


def before_play(pack: Pack) -> State:
    """The game as this pack starts it, but for the books."""
    return reshaped(State(pack), Settings(pack, pack), begun=False)


def in_play(state: State) -> bool:
    """Whether anything has happened that a fresh start from the pack would wipe out."""
    if not state.allegiances:
        return False
    fresh = before_play(state.pack)
    prepared = {name: getattr(state, name) for name in PREPARATIONS}
    house_rules = tuple(ruling for ruling in state.rulings if ruling.public)
    untouched = replace(fresh, rulings=house_rules, **prepared)
    return state.clock.started or state.turn.number > 1 or state != untouched


def still_cast(player: Player, characters: Mapping[str, Character], pack: Pack) -> Player:
    """A player follows their role to another team, and loses one that has left the pack."""
    if player.role and player.role in characters:
        return replace(player, team=characters[player.role].team)
    stays = player.team in pack.teams or player.team == UMPIRES_TEAM
    if not stays:
        return replace(player, role=None, team=None, pinned=None)
    return replace(player, role=None, pinned="team" if player.pinned else None)


def reshaped(state: State, settings: Settings, begun: bool) -> State:
    pack = settings.pack

    def merged(now: Mapping[str, V], start: Callable[[Pack], Mapping[str, V]]) -> dict[str, V]:
        """During play a new pack only adds to the state.

        Before play it also replaces what it changes.
        """
        new = start(pack)
        if begun or not now:
            return {**new, **now}
        old = start(state.pack)
        kept = {key: thing for key, thing in now.items() if old.get(key) == new.get(key)}
        return {**new, **kept}

    characters = {
        key: c if c.captor in pack.teams else replace(c, captor=None)
        for key, c in merged(state.characters, starting_characters).items()
        if c.team in pack.teams
    }
    players = {key: still_cast(p, characters, pack) for key, p in state.players.items()}
    for role in (characters[p.role] for p in players.values() if p.role):
        characters[role.id] = replace(role, status="playing") if role.status == "spare" else role
    same_paper = state.allegiances and state.pack.on_paper == pack.on_paper
    return replace(
        state if same_paper else with_on_paper(state, pack.on_paper),
        pack=pack,
        laid_over=settings,
        panic=state.panic if begun else pack.panic.start,
        traders=state.traders if begun else pack.food.traders_stock,
        lying=sites.amended(state, pack) if begun else sites.at_the_start(pack),
        engines=merged(state.engines, starting_engines),
        parties=merged(state.parties, starting_parties),
        units=merged(state.units, starting_units),
        ground=merged(state.ground, starting_ground),
        ground_at_turn_start=merged(state.ground_at_turn_start, starting_ground),
        characters=characters,
        players=players,
        allegiances=merged(state.allegiances, starting_allegiances),
    )


def renamed(state: State, pack: Pack) -> State:
    """What is in play takes its new name from the pack, unless play has given it another."""

    def named(now: Mapping[str, Any], start: Callable[[Pack], Mapping[str, Any]]) -> dict[str, Any]:
        old, new = start(state.pack), start(pack)
        return {
            key: replace(thing, name=new[key].name)
            if key in old and key in new and thing.name == old[key].name != new[key].name
            else thing
            for key, thing in now.items()
        }

    return replace(
        state,
        characters=named(state.characters, starting_characters),
        engines=named(state.engines, starting_engines),
        parties=named(state.parties, starting_parties),
        units=named(state.units, starting_units),
    )


def consequences(state: State, after: State, begun: bool) -> Iterator[Line]:
    if begun:
        added = [key for key in after.units if key not in state.units]
        yield from stacks.covered_lines(after, added, "", ": added by the amendment")
    for key, player in state.players.items():
        if player.role and not after.players[key].role:
            role = state.characters[player.role].name
            yield private(f"{player.name} waits for a role, since {role} has left the pack.")


class PackLoaded(Event, Loading[Pack]):
    tag = "pack_loaded"
    in_play: bool = False
    overtaken: tuple[str, ...] = ()
    """From release 1.0: the Setup page's figures that the new pack replaces."""

    def apply(self, state: State) -> State:
        was = state.settings
        loaded, pack = self.packs(was.loaded, was.pack)
        if self.kept is None and state.allegiances:
            pack = was.over_as_in_1_0(loaded, self.overtaken)
        elif self.in_play:
            state = renamed(state, pack)
        return reshaped(state, Settings(loaded, pack, was.timed), self.in_play)

    def tell(self, state: State) -> Iterator[Line]:
        changes = "is amended" if state.allegiances else "is set up"
        yield private(f"The game {changes} from the pack “{self.pack.name}”.")
        if state.allegiances:
            after = self.apply(state)
            yield from what_changed(state.pack, after.pack)
            yield from consequences(state, after, self.in_play)


def _dropped(state: State, new: Pack) -> Iterator[str]:
    """What the game in play relies on, and the new pack lacks."""
    old = state.pack
    yield from (team.name for key, team in old.teams.items() if key not in new.teams)
    yield from (s.name for key, s in old.combat.switches.items() if key not in new.combat.switches)
    yield from (e.name for key, e in old.siege.engines.items() if key not in new.siege.engines)
    for table in "goods", "traits", "landmarks", "routes", "conditions":
        gone = getattr(old, table).items()
        yield from (each.name for key, each in gone if key not in getattr(new, table))
    if set(old.food.farms) - set(new.food.farms) or (new.food.farms and not old.food.farms):
        yield "the places where the crops stand"
    yield from (f"table {number}" for number in state.fights if number not in new.tables)
    yield from purses.dropped(state, new)
    yield from _dropped_from_the_vales(state, new.vales)
    for key, kind in old.unit_types.items():
        if key not in new.unit_types:
            yield kind.name
        elif new.unit_types[key].steps < kind.steps:
            yield f"steps from {kind.name}"
    old_ground, new_ground = starting_ground(old), starting_ground(new)
    for key, area in old.areas.items():
        if key not in new.areas:
            yield area.name
        elif new_ground[key].wall_steps != old_ground[key].wall_steps:
            yield f"the wall that {area.name} started with"


def _dropped_from_the_vales(state: State, new: Vales) -> Iterator[str]:
    old, travelled = state.pack.vales, state.travels.regions()
    yield from (old.called(key) for key in sorted(travelled - new.regions.keys()))
    by_road = (journey for journey in state.travels.journeys.values() if not journey.by_route)
    routes = (journey.progress.route.regions for journey in by_road)
    for one, other in dict.fromkeys(leg for route in routes for leg in pairwise(route)):
        if {one, other} <= new.regions.keys() and other not in new.atlas.neighbours[one]:
            yield f"the road from {old.called(one)} to {old.called(other)}"
    if travelled and (new.city_region, new.days_a_week) != (old.city_region, old.days_a_week):
        yield "the city or the length of week that journeys were planned by"


class LoadPack(Command):
    """Play by this pack from now on."""

    tag = "load_pack"
    label = "Amend the pack"
    stations = GAME_UMPIRE | {"console"}
    undoable = False

    pack: Pack
    keeps_setup: bool = False
    """Whether the Setup page’s figures stand even where this pack has changed them too."""

    def as_request(self) -> dict[str, Any]:
        return without_bytes(super().as_request())

    def decide(self, tap: Tap) -> None:
        before, was, begun = tap.state, tap.state.settings, has_begun(tap)
        merged = was.over(self.pack, yielding=not self.keeps_setup)
        packs = was.loaded, was.pack, self.pack, merged.pack
        stored = Loading.fields(*packs, is_first=not before.allegiances)
        take_up(tap, PackLoaded(**stored, in_play=begun), merged.pack, begun)
        tap.lines.extend(merged.lines(lambda keys: _called(was, keys)))


def _called(settings: Settings, keys: Keys) -> str:
    figure = settings.figures.get(".".join(keys))
    return figure.label if figure else where(keys, settings.pack, settings.loaded)


def has_begun(tap: Tap) -> bool:
    """It is recorded, so that undoing all of play does not find this entry in its way."""
    return tap.choose("in play", lambda: in_play(tap.state))


def take_up(tap: Tap, event: Event, pack: Pack, begun: bool) -> None:
    """Emit the event that makes this the pack in play, and book the stocks that it changes."""
    before = tap.state
    # An undo may bring back play that the pack was changed without.
    is_back_in_play = tap.replaying and not begun and in_play(before)
    if is_back_in_play and event.apply(before) != event.model_copy(update={"in_play": True}).apply(
        before
    ):
        raise Refusal("The pack has set up afresh what was then in play.")
    if (begun or is_back_in_play) and (lost := list(_dropped(before, pack))):
        raise Refusal(f"The game is under way, so the pack cannot take away {listed(lost)}.")
    tap.emit(event)
    purses.restock(tap, before, begun)
    if begun and not before.outcome and victory.princes_win(tap.state):
        raise Refusal("By that pack the Prince would already have won. Correct the game first.")
    resources = (*books.RESOURCES, *{**before.pack.goods, **pack.goods})
    for team, resource in product({**before.allegiances, **pack.teams}, resources):
        change = _restocking(before, pack, team, resource, begun)
        books.correct(tap, team, resource, change, "Starting stock")


def _restocking(state: State, new: Pack, team: str, resource: str, begun: bool) -> int:
    """A new team or good brings its stock. All of one that leaves the pack is handed in."""
    held = balance(state.balances, team, resource)
    if team not in new.teams or resource not in (*books.RESOURCES, *new.goods):
        return -held
    stock = new.teams[team].stock.get(resource, 0)
    if team not in state.allegiances or resource not in (*books.RESOURCES, *state.pack.goods):
        return stock
    was = state.pack.teams[team].stock.get(resource, 0)
    return 0 if begun else max(stock - was, -held)
