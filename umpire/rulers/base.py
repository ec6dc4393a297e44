"""The shared loop, tied to the state of Rulers: what every rule module builds on."""

from dataclasses import replace
from typing import Annotated, ClassVar, TypeAlias

from pydantic import Field

from umpire.engine import tap
from umpire.engine.fields import Amount, Id, Pick
from umpire.engine.lines import EVERYBODY, Line, told
from umpire.engine.refusals import Forbidden, Refusal, Stale
from umpire.engine.stations import Role, Station
from umpire.rulers.pack.figures import Sphere
from umpire.rulers.pack.world import MOST_REGIONS
from umpire.rulers.state import State
from umpire.rulers.state.pieces import News

Tap: TypeAlias = tap.Tap[State]

GAMEMASTER: frozenset[Role] = frozenset({"game"})
RULERS: frozenset[Role] = GAMEMASTER | {"team"}
MAP_NEWS_KEPT = 40

RealmId = Annotated[Id, Pick("teams")]
RegionId = Annotated[Id, Pick("regions")]
LocationId = Annotated[Id, Pick("locations")]
ArmyId = Annotated[Id, Pick("armies")]
Via = Annotated[tuple[RegionId, ...], Field(max_length=MOST_REGIONS, title="By way of")]


class Command(tap.Command[State]):
    stations = GAMEMASTER

    revision: Id | None = None
    """The turn and phase that the screen showed, so that a delayed tap cannot land in another."""

    def permit(self, state: State, station: Station) -> None:
        if self.revision not in (None, state.revision):
            raise Stale("Play has moved on to another phase since that screen was drawn.")


class DatedCommand(Command):
    """A command that spends or counts a turn's Resources, and so belongs to that turn."""

    for_turn: Amount | None = None
    """The turn in which it was tapped. In any other it is refused."""

    def permit(self, state: State, station: Station) -> None:
        super().permit(state, station)
        if self.for_turn not in (None, state.turn):
            raise Stale(f"That was meant for turn {self.for_turn}, and this is turn {state.turn}.")


class Event(tap.Event[State]):
    pass


class MapEvent(Event):
    """A change of the map whose public lines are also news for the display."""

    def apply(self, state: State) -> State:
        texts = (line.text for line in self.tell(state) if EVERYBODY in line.readers)
        news = (News(f"{state.turn}-{text}", state.turn, text) for text in texts)
        return replace(self.redraw(state), map_news=(*news, *state.map_news)[:MAP_NEWS_KEPT])

    def redraw(self, state: State) -> State:
        raise NotImplementedError


class RulerRedrewMap(Event):
    """A Ruler cannot undo past this, since a refusal could reveal secret orders that rely on it."""

    tag = "ruler_redrew_map"
    realm: str
    seq: int

    def apply(self, state: State) -> State:
        return replace(state, redrew={**state.redrew, self.realm: self.seq})


def _holdings(state: State) -> dict[str, tuple[str, str | None]]:
    return {key: (each.region, state.holder(each)) for key, each in state.locations.items()}


class ForARealm(DatedCommand):
    """What a Ruler does for their own Realm, and the gamemaster for any."""

    stations = RULERS

    realm: RealmId | None = None

    def permit(self, state: State, station: Station) -> None:
        if self.realm and not station.knows_team(self.realm):
            raise Forbidden("A Ruler acts only for their own Realm.")
        super().permit(state, station)

    def decide(self, tap: Tap) -> None:
        if (realm := self.realm or tap.station.team) is None:
            raise Refusal("Pick the Realm that does this.")
        tap.state.check_realm(realm)
        check_under_way(tap.state)
        before = tap.state
        self.act(tap, realm)
        is_a_rulers_action = tap.station.team and before.phase == "action"
        if is_a_rulers_action and _holdings(before) != _holdings(tap.state):
            tap.emit(RulerRedrewMap(realm=realm, seq=tap.seq))

    def act(self, tap: Tap, realm: str) -> None:
        raise NotImplementedError


class Action(ForARealm):
    sphere: ClassVar[Sphere]

    def decide(self, tap: Tap) -> None:
        check_under_way(tap.state)
        if tap.state.phase != "action":
            tap.object("Actions are taken in the Action phase.", rule="action_phase")
            if self.override is None or not tap.station.sees_all:
                return  # In another phase the purse is empty, and a refusal for that would mislead.
        super().decide(tap)


def check_under_way(state: State) -> None:
    if state.outcome:
        raise Refusal("The campaign is over.")
    if state.phase is None:
        raise Refusal("The campaign has not begun. The gamemaster begins it.")


def noted(text: str, *realms: str | None) -> Line:
    """Like `told`, but folded away under its entry's headline."""
    return told(text, *realms, weight="detail")


def proclaimed(text: str, *realms: str | None) -> Line:
    """A line for everybody. The log's filter lists it under these Realms, even if renamed."""
    return Line(text, (EVERYBODY, *told(text, *realms).readers))
