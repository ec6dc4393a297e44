"""Armies, Messengers and Agents on the map: out at the Start of Turn, and home at its End."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

from umpire.engine.immutable import without
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Event, Tap, noted
from umpire.rulers.pack.figures import TravellerKind
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Leg, Traveller
from umpire.text.words import counted, listed


def speed(state: State, kind: TravellerKind) -> int:
    regions: int = getattr(state.pack.speeds, kind)
    return regions


def turns_for(state: State, kind: TravellerKind, regions: int) -> int:
    return ceil(regions / speed(state, kind))


def nearest(state: State, start: str, among: Sequence[str]) -> str:
    """The map is always in one piece, so any of them can be reached."""
    return next(each for each in state.atlas.within_reach(start) if each in among)


def way(state: State, start: str, end: str, via: Sequence[str] = ()) -> tuple[str, ...]:
    """The Regions ahead."""
    for region in *via, end:
        state.region(region)
    return state.atlas.shortest(start, end, via).regions[1:]


def way_from_realm(
    state: State, realm: str, ends: Sequence[str], via: Sequence[str] = ()
) -> tuple[str, ...]:
    """The shortest chain from any of its Regions to any of the ends, with its start."""
    if not (starts := state.regions_of(realm)):
        raise Refusal(f"{state.realm_name(realm)} has no Region left to send anybody from.")
    for region in *via, *ends:
        state.region(region)
    if via:
        start, end = nearest(state, via[0], starts), nearest(state, via[-1], ends)
        return start, *way(state, start, end, via)
    chains = map(state.atlas.within_reach, starts)
    return min((to[end] for to in chains for end in ends), key=len)


def whose(state: State, traveller: Traveller) -> str:
    return f"{traveller.name} of {state.realm_name(traveller.realm)}"


def _course(state: State, traveller: Traveller) -> Line:
    *stops, goal = (state.regions[key].name for key in traveller.ahead or [traveller.at])
    if not traveller.ahead:
        news = f"stays in {goal}"
    elif stops:
        news = f"is bound for {goal}, by way of {listed(stops)}"
    else:
        news = f"is bound for {goal}"
    return noted(f"{whose(state, traveller)} {news}.", traveller.realm)


class TravellerEntered(Event):
    tag = "traveller_entered"
    traveller: Traveller

    def apply(self, state: State) -> State:
        return replace(state, travellers={**state.travellers, self.traveller.id: self.traveller})

    def tell(self, state: State) -> Iterator[Line]:
        yield _course(state, self.traveller)


def send_out(tap: Tap, realm: str, kind: TravellerKind, chain: Sequence[str]) -> str:
    start, *ahead = chain
    key, name = tap.new_id, f"The {kind.title()}"
    traveller = Traveller(key, realm, kind, name, start, start, tuple(ahead), _leg_out(ahead))
    tap.emit(TravellerEntered(traveller=traveller))
    return key


def _leg_out(ahead: Sequence[str]) -> Leg:
    return "out" if ahead else "there"


class TravellerDirected(Event):
    """A new way to go, of which nothing is travelled yet."""

    tag = "traveller_directed"
    traveller: str
    home: str
    ahead: tuple[str, ...]
    leg: Leg

    def apply(self, state: State) -> State:
        return state.with_traveller(self.traveller, home=self.home, ahead=self.ahead, leg=self.leg)

    def tell(self, state: State) -> Iterator[Line]:
        was, now = state.travellers[self.traveller], self.apply(state).travellers[self.traveller]
        if now.home != was.home:
            home = state.regions[now.home].name
            yield noted(f"{whose(state, now)} makes {home} its home.", now.realm)
        yield _course(state, now)


def direct(tap: Tap, key: str, to: str, via: Sequence[str] = ()) -> None:
    was = tap.state.travellers[key]
    ahead = way(tap.state, was.at, to, via)
    tap.emit(TravellerDirected(traveller=key, home=was.home, ahead=ahead, leg=_leg_out(ahead)))


def turn_home(tap: Tap, key: str, home: str | None = None, via: Sequence[str] = ()) -> None:
    was = tap.state.travellers[key]
    home = home or was.home
    ahead = way(tap.state, was.at, home, via)
    leg: Leg = "back" if ahead else "home"
    tap.emit(TravellerDirected(traveller=key, home=home, ahead=ahead, leg=leg))


class Travelled(Event):
    tag = "travelled"
    traveller: str
    regions: int

    def apply(self, state: State) -> State:
        was = state.travellers[self.traveller]
        at, ahead = was.ahead[self.regions - 1], was.ahead[self.regions :]
        leg = was.leg if ahead else was.last_leg
        return state.with_traveller(was.id, at=at, ahead=ahead, leg=leg)

    def tell(self, state: State) -> Iterator[Line]:
        now = self.apply(state).travellers[self.traveller]
        where = state.regions[now.at].name
        if now.ahead:
            goal, left = state.regions[now.ahead[-1]].name, counted(len(now.ahead), "Region")
            news = f"waits in {where}, {left} from {goal}"
        elif now.leg != "home":
            news = f"arrives in {where}"
        elif state.regions[now.at].owner == now.realm:
            news = f"comes home to {where}"
        else:
            news = f"returns to {where}"
        yield told(f"{whose(state, now)} {news}.", now.realm)


def go(tap: Tap, key: str, regions: int | None = None) -> None:
    """Move a traveller by a turn's travel, or by the given number of Regions."""
    traveller = tap.state.travellers[key]
    if regions := min(regions or speed(tap.state, traveller.kind), len(traveller.ahead)):
        tap.emit(Travelled(traveller=key, regions=regions))


def go_all(tap: Tap, leg: Leg) -> None:
    for key, traveller in tap.state.travellers.items():
        army = tap.state.armies.get(key)
        if traveller.leg == leg and not (army and army.beaten):
            go(tap, key)


class LeftPlay(Event):
    tag = "left_play"
    traveller: str
    why: str = ""

    def apply(self, state: State) -> State:
        return replace(
            state,
            travellers=without(state.travellers, self.traveller),
            armies=without(state.armies, self.traveller),
        )

    def tell(self, state: State) -> Iterator[Line]:
        traveller = state.travellers[self.traveller]
        why = f", {self.why}" if self.why else ""
        yield told(f"{whose(state, traveller)} leaves play{why}.", traveller.realm)


def follow_the_map(tap: Tap) -> None:
    """After the map changes, give travellers a new home or route if theirs is gone."""
    for key, was in tap.state.travellers.items():
        state = tap.state
        home = was.home
        if state.regions[home].owner != was.realm and (own := state.regions_of(was.realm)):
            home = nearest(state, home, own)
        legs = pairwise((was.at, *was.ahead))
        is_cut = any(there not in state.regions[here].neighbours for here, there in legs)
        if was.leg in ("home", "back") and (is_cut or home != was.home):
            turn_home(tap, key, home)
        elif is_cut or home != was.home:
            ahead = way(state, was.at, was.ahead[-1]) if is_cut else was.ahead
            tap.emit(TravellerDirected(traveller=key, home=home, ahead=ahead, leg=_leg_out(ahead)))
