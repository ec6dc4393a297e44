"""Armies and envoys in the Vales: setting out, turning back, and arriving."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from umpire.fields import Id, Pick
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.regions import Progress
from umpire.stations import UMPIRES, team_station
from umpire.urr import characters, stacks
from umpire.urr.base import CharacterId, Command, EngineId, Event, PlaceId, Tap, UnitId
from umpire.urr.clock import check_not_over
from umpire.urr.diplomacy import travel_times, whereabouts
from umpire.urr.diplomacy.travels import Journey, Kind, Stay, Traveller, only, party
from umpire.urr.pack.terms import VALES
from umpire.urr.people.pieces import Character
from umpire.urr.state import State
from umpire.urr.week import engines
from umpire.urr.week.marching import MoveUnits
from umpire.words import counted

RegionId = Annotated[Id, Pick("regions")]
CharacterIds = Annotated[tuple[CharacterId, ...], Field(max_length=20)]


def title(state: State, journey: Journey) -> str:
    """`Redbeards’ army`."""
    team = state.team_name(journey.team)
    return f"{team}’{'' if team.endswith('s') else 's'} {journey.kind}"


def arrival_week(state: State, journey: Journey) -> int:
    return travel_times.week_of(journey.arrives, state.pack.vales.days_a_week)


def field_ahead(state: State, journey: Journey) -> str | None:
    """Where its road meets the city's map, if it brings troops there."""
    vales, regions = state.pack.vales, journey.progress.route.regions
    has_troops = any(sort != "character" for sort, _ in whereabouts.company(state, journey))
    return vales.regions[regions[-2]].field if has_troops and journey.to == vales.city else None


def _line(state: State, journey: Journey, news: str) -> Line:
    text = f"{title(state, journey)} {news}."
    return private(text, team_station(journey.team), gist="News of a journey.")


def _timing(state: State, journey: Journey) -> str:
    days = counted(journey.progress.time_left, "day")
    return f"{days}, arriving in week {arrival_week(state, journey)}"


def _move(tap: Tap, travellers: Sequence[Traveller], to: str) -> None:
    units, hauled = only("unit", travellers), only("engine", travellers)
    if units or hauled:
        MoveUnits(to=to, units=units, engines=hauled).decide(tap)


class JourneyBegan(Event):
    tag = "journey_began"
    journey: Journey

    def apply(self, state: State) -> State:
        travels = state.travels.off_the_road(self.journey.travellers)
        return replace(state, travels=travels.with_journey(self.journey))

    def tell(self, state: State) -> Iterator[Line]:
        journey, vales = self.journey, state.pack.vales
        who = whereabouts.in_words(state, journey.travellers)
        way = f"from {vales.called(journey.progress.region)} for {vales.called(journey.to)}"
        yield _line(state, journey, f"({who}) sets out {way}: {_timing(state, journey)}")
        units = only("unit", journey.travellers)
        yield from stacks.covered_lines(state, units, "On the road: ", "")


class SetOut(Command):
    stations = UMPIRES
    topic = "The Vales"
    kind: ClassVar[Kind]

    start: Annotated[RegionId | None, Field(title="From, if not where the console has them")] = None
    to: RegionId
    via: Annotated[RegionId | None, Field(title="By way of")] = None

    def send(self, tap: Tap, travellers: tuple[Traveller, ...]) -> None:
        state, vales = tap.state, tap.state.pack.vales
        check_not_over(state)
        team, *others = {whereabouts.piece(state, each).team for each in travellers}
        if others:
            raise Refusal("A journey is one team’s. Send each team’s people by themselves.")
        start = self.start or whereabouts.likely_region(state, travellers[0])
        route = vales.atlas.shortest(start, self.to, [self.via] if self.via else [])
        for each in travellers:
            _check_ready(tap, each, start)
        if start == self.to:
            raise Refusal(f"They would start in {vales.called(start)}. Pick somewhere else to go.")
        # Whoever has travelled already this week has only the rest of it.
        rested = (stay.since for each, stay in state.travels.stays.items() if each in travellers)
        journey = Journey(
            id=tap.new_id,
            team=team,
            kind=self.kind,
            travellers=travellers,
            progress=Progress(route=route, speed=vales.speeds[self.kind]),
            set_out=max([travel_times.today(state), *rested]),
            # Recorded, so that the journey is not tied to their earlier moves about the map.
            left=tap.choose("left", lambda: _by_area(state, travellers)),
        )
        _move(tap, [each for each in travellers if whereabouts.area_of(state, each)], VALES)
        tap.emit(JourneyBegan(journey=journey))


def _check_ready(tap: Tap, traveller: Traveller, start: str) -> None:
    state, vales, found = tap.state, tap.state.pack.vales, whereabouts.piece(tap.state, traveller)
    if journey := whereabouts.on_the_road(state).get(traveller):
        raise Refusal(
            f"{found.name} is on the road to {vales.called(journey.to)}. "
            "That journey must first arrive, or be called off."
        )
    if isinstance(found, Character) and (why := characters.why_held_up(state, found)):
        tap.warn(f"{found.name} {why}.", "They are free to go")
    if (known := whereabouts.known_region(state, traveller)) and known != start:
        sentence = f"{found.name} is in {vales.called(known)}, and not in {vales.called(start)}."
        tap.warn(sentence, "They have got there since")


def _by_area(state: State, travellers: Sequence[Traveller]) -> dict[str, tuple[Traveller, ...]]:
    areas = {each: area for each in travellers if (area := whereabouts.area_of(state, each))}
    return {area: tuple(each for each in areas if areas[each] == area) for area in areas.values()}


class SendArmy(SetOut):
    """Units and engines march to a region, with any characters who go along."""

    tag = "send_army"
    label = "Send an army"
    kind = "army"

    units: Annotated[tuple[UnitId, ...], Field(max_length=100)] = ()
    engines: Annotated[tuple[EngineId, ...], Field(max_length=100)] = ()
    characters: CharacterIds = ()

    @model_validator(mode="after")
    def _has_troops(self) -> Self:
        if not self.units and not self.engines:
            raise ValueError("Tick the units that march")
        return self

    def decide(self, tap: Tap) -> None:
        units = [unit.id for unit in stacks.living(tap.state, self.units)]
        hauled = [engines.standing(tap.state, key).id for key in self.engines]
        people = [tap.state.playing(key).id for key in self.characters]
        self.send(tap, party(units, hauled, people))


class SendEnvoy(SetOut):
    """Characters ride to a region without troops, and so faster than an army."""

    tag = "send_envoy"
    label = "Send an envoy"
    kind = "envoy"

    characters: CharacterIds = ()

    @model_validator(mode="after")
    def _has_somebody(self) -> Self:
        if not self.characters:
            raise ValueError("Tick who goes")
        return self

    def decide(self, tap: Tap) -> None:
        self.send(tap, party(characters=[tap.state.playing(key).id for key in self.characters]))


class JourneyCommand(Command):
    stations = UMPIRES

    journey: Annotated[Id, Pick("journeys")]

    def under_way(self, state: State) -> Journey:
        check_not_over(state)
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
        come = dict.fromkeys(whereabouts.company(state, journey), Stay(journey.to, self.day))
        travels = replace(state.travels, stays={**state.travels.stays, **come})
        return replace(state, travels=travels.without_journey(self.journey))

    def tell(self, state: State) -> Iterator[Line]:
        journey = state.travels.journeys[self.journey]
        yield _line(state, journey, f"reaches {state.pack.vales.called(journey.to)}")


class Arrive(JourneyCommand):
    """An army that reaches the city comes on by its road’s field, unless you name another place."""

    tag = "arrive"
    label = "A journey arrives"
    topic = "The Vales"

    onto: Annotated[PlaceId | None, Field(title="At the city, its troops go to")] = None

    def decide(self, tap: Tap) -> None:
        state, journey = tap.state, self.under_way(tap.state)
        horizon, field = travel_times.horizon(state), field_ahead(state, journey)
        if journey.arrives > horizon:
            week = arrival_week(state, journey)
            tap.warn(f"{title(state, journey)} is not due until week {week}.", "They made haste")
        elif state.turn.kind == "tactical":
            tap.warn("Nothing arrives during a storm.", "They came in before it")
        if self.onto and not field:
            raise Refusal("Only troops that reach the city come on to its map.")
        tap.emit(JourneyEnded(journey=journey.id, day=min(journey.arrives, horizon)))
        if field and self.onto != VALES:
            _move(tap, whereabouts.company(state, journey), self.onto or field)


class TurnedBack(Event):
    tag = "turned_back"
    journey: str
    progress: Progress
    day: int

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.with_journey(self._homeward(state)))

    def tell(self, state: State) -> Iterator[Line]:
        journey = self._homeward(state)
        home = state.pack.vales.called(journey.to)
        yield _line(state, journey, f"turns back for {home}: {_timing(state, journey)}")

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
        tap.emit(TurnedBack(journey=journey.id, progress=homeward, day=day))


class JourneyCalledOff(Event):
    tag = "journey_called_off"
    journey: str

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.without_journey(self.journey))

    def tell(self, state: State) -> Iterator[Line]:
        journey = state.travels.journeys[self.journey]
        yield _line(state, journey, "stays where it was: its journey is called off")


class CallOffJourney(JourneyCommand):
    """As if they had never set out. Those who left the city’s map go back to where they stood."""

    tag = "call_off_journey"
    label = "Call it off"

    def decide(self, tap: Tap) -> None:
        state, journey = tap.state, self.under_way(tap.state)
        if journey.turned_back or journey.set_out < travel_times.today(state):
            tap.warn(f"{title(state, journey)} is well on its way.", "They never really left")
        tap.emit(JourneyCalledOff(journey=journey.id))
        company = whereabouts.company(state, journey)
        for area, stood in journey.left.items():
            _move(tap, [each for each in stood if each in company], area)


class CameBack(Event):
    tag = "came_back"
    character: str

    def apply(self, state: State) -> State:
        return replace(state, travels=state.travels.forgetting([("character", self.character)]))

    def tell(self, state: State) -> Iterator[Line]:
        character = state.characters[self.character]
        yield private(f"{character.name} is back from the Vales.", team_station(character.team))


class ComeBack(Command):
    """The short form of the way home: the console stops saying that this character is away."""

    tag = "come_back"
    label = "A character is back"
    stations = UMPIRES
    topic = "The Vales"

    character: CharacterId

    def decide(self, tap: Tap) -> None:
        character = tap.state.playing(self.character)
        if not whereabouts.why_away(tap.state, character.id, tap.state.pack.vales.city):
            raise Refusal(f"{character.name} is not away.")
        tap.emit(CameBack(character=character.id))
