"""A journey that is under way: it arrives, turns back or is called off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.mechanics.regions import Progress
from umpire.text.words import counted
from umpire.urr.base import CharacterId, Command, Event, PlaceId, Tap
from umpire.urr.diplomacy import routes, travel_times, whereabouts
from umpire.urr.forces import ground
from umpire.urr.forces.marching import Moved, MoveUnits
from umpire.urr.pack.terms import VALES
from umpire.urr.state import State
from umpire.urr.state.travels import Journey, Stay, Traveller, only
from umpire.urr.time import dating


def title(state: State, journey: Journey) -> str:
    """`Redbeards’ army`."""
    team = state.team_name(journey.team)
    return f"{team}’{'' if team.endswith('s') else 's'} {journey.kind}"


def arrival_week(state: State, journey: Journey) -> int:
    return travel_times.week_of(journey.arrives, state.pack.vales.days_a_week)


def field_ahead(state: State, journey: Journey) -> str | None:
    """Where its road or its route meets the city's map, if it brings troops there."""
    vales, regions = state.pack.vales, journey.progress.route.regions
    has_troops = any(sort != "character" for sort, _ in whereabouts.company(state, journey))
    if not has_troops or journey.to != vales.city_region:
        return None
    if journey.by_route:
        return journey.comes_in_by and routes.inner_end(state.pack, journey.comes_in_by)
    return vales.regions[regions[-2]].field


def line(state: State, journey: Journey, text: str, about: Sequence[Traveller] = ()) -> Line:
    """A line for the team that sent it, and for the teams that its travellers now serve."""
    travellers = about or whereabouts.company(state, journey)
    teams = (whereabouts.piece(state, each).team for each in travellers)
    return told(text, *dict.fromkeys([journey.team, *teams]), gist="News of a journey.")


def timing(state: State, journey: Journey) -> str:
    days = counted(journey.progress.time_left, "day")
    return f"{days}, arriving in week {arrival_week(state, journey)}"


def by_way_of(state: State, journey: Journey) -> str:
    """` through the tunnel`, or nothing for one that goes by road."""
    return f" through {routes.called(state.pack, journey.by_route)}" if journey.by_route else ""


def move(tap: Tap, travellers: Sequence[Traveller], to: str, leaving_at: str | None = None) -> None:
    units, hauled = only("unit", travellers), only("engine", travellers)
    if units or hauled:
        MoveUnits(to=to, units=units, engines=hauled).march(tap, leaving_at)


class JourneyCommand(Command):
    journey: Annotated[Id, Pick("journeys")]

    def under_way(self, state: State) -> Journey:
        state.check_not_over()
        journey = state.travels.journeys.get(self.journey)
        if journey is None or not whereabouts.company(state, journey):
            raise Refusal("That journey is over, or has been called off.")
        return journey


class JourneyEnded(Event):
    tag = "journey_ended"
    journey: str
    day: int

    def apply(self, state: State) -> State:
        journey = state.travels.journeys[self.journey]
        stay = Stay(journey.to, self.day, journey.comes_in_by)
        come = dict.fromkeys(whereabouts.company(state, journey), stay)
        travels = replace(state.travels, stays={**state.travels.stays, **come})
        return replace(state, travels=travels.without_journey(self.journey))

    def premise(self, state: State) -> object:
        return whereabouts.company(state, state.travels.journeys[self.journey])

    def tell(self, state: State) -> Iterator[Line]:
        journey = state.travels.journeys[self.journey]
        goal = state.pack.vales.called(journey.to)
        yield line(state, journey, f"{title(state, journey)} reaches {goal}.")


class Arrive(JourneyCommand, dating.DatedCommand):
    """An army that reaches the city comes on by its road’s field, unless you name another place."""

    tag = "arrive"
    label = "A journey arrives"
    topic = "The Vales"

    onto: Annotated[PlaceId | None, Field(title="At the city, its troops go to")] = None
    """At the city: an area other than its road’s field, or `vales` to stay outside, or inside the
    route that they came by."""

    def decide(self, tap: Tap) -> None:
        state, journey = dating.then(tap), self.under_way(tap.state)
        horizon, field = travel_times.horizon(state), field_ahead(state, journey)
        if journey.arrives > horizon:
            week = arrival_week(state, journey)
            sentence = f"{title(state, journey)} is not due until week {week}."
            tap.warn(sentence, "They made haste", rule="not_due", about=[week])
        elif state.turn.kind == "tactical":
            sentence = "Nothing arrives during a storm."
            tap.warn(sentence, "They came in before it", rule="arrival_in_storm")
        if self.onto and not field:
            raise Refusal("Only troops that reach the city come on to its map.")
        if journey.by_route and not journey.turned_back:
            routes.check_open(tap, journey.by_route, journey.team)
        tap.emit(JourneyEnded(journey=journey.id, day=min(journey.arrives, horizon)))
        if field and self.onto != VALES:
            move(tap, whereabouts.company(state, journey), self.onto or field)


class JourneyTurnedBack(Event):
    tag = "journey_turned_back"
    journey: str
    progress: Progress
    day: int

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.with_journey(self._homeward(state)))

    def tell(self, state: State) -> Iterator[Line]:
        journey = self._homeward(state)
        home = state.pack.vales.called(journey.to)
        text = f"{title(state, journey)} turns back for {home}: {timing(state, journey)}."
        yield line(state, journey, text)

    def _homeward(self, state: State) -> Journey:
        changes = {"progress": self.progress, "set_out": self.day, "turned_back": True}
        return state.travels.journeys[self.journey].model_copy(update=changes)


def why_not_turn_back(state: State, journey: Journey) -> str | None:
    if journey.turned_back:
        return "They have turned back already."
    if not travel_times.so_far(state, journey).covered:
        return "They have only just set out. Call it off instead."
    return None


class TurnBack(JourneyCommand):
    """They go back the way they came, from where they have got to."""

    tag = "turn_back"
    label = "Turn back"

    def decide(self, tap: Tap) -> None:
        state, journey = tap.state, self.under_way(tap.state)
        if why := why_not_turn_back(state, journey):
            raise Refusal(why)
        homeward = travel_times.so_far(state, journey).homeward()
        day = travel_times.day_reached(state, journey)
        tap.emit(JourneyTurnedBack(journey=journey.id, progress=homeward, day=day))


class JourneyCalledOff(Event):
    tag = "journey_called_off"
    journey: str

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.without_journey(self.journey))

    def tell(self, state: State) -> Iterator[Line]:
        journey = state.travels.journeys[self.journey]
        text = f"{title(state, journey)} stays where it was: its journey is called off."
        yield line(state, journey, text)


class CallOffJourney(JourneyCommand):
    """As if they had never set out. Those who left the city’s map go back to where they stood."""

    tag = "call_off_journey"
    label = "Call it off"

    def decide(self, tap: Tap) -> None:
        state, journey = tap.state, self.under_way(tap.state)
        if journey.turned_back or journey.set_out < travel_times.today(state):
            sentence = f"{title(state, journey)} is well on its way."
            tap.warn(sentence, "They never really left", rule="on_its_way")
        tap.emit(JourneyCalledOff(journey=journey.id))
        company = whereabouts.company(state, journey)
        for area, stood in journey.left.items():
            back = [each for each in stood if each in company]
            if not journey.by_route:
                move(tap, back, area)
            elif back:
                # They never left the city, so they need no way in from its edge.
                ground.check_open(tap, journey.team, area)
                tap.emit(Moved(units=only("unit", back), engines=only("engine", back), to=area))


class CharacterReturned(Event):
    tag = "character_returned"
    character: str

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.forgetting([("character", self.character)]))

    def tell(self, state: State) -> Iterator[Line]:
        character = state.characters[self.character]
        yield told(f"{character.name} is back from the Vales.", character.team)


class RecordReturn(Command):
    """The short form of the way home: the console stops saying that this character is away."""

    tag = "record_return"
    label = "A character is back"
    topic = "The Vales"

    character: CharacterId

    def decide(self, tap: Tap) -> None:
        character = tap.state.playing(self.character)
        if not whereabouts.why_away(tap.state, character.id, tap.state.pack.vales.city_region):
            raise Refusal(f"{character.name} is not away.")
        tap.emit(CharacterReturned(character=character.id))
