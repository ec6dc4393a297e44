"""Meetings: where, who, and how each of them got there. Nothing requires one to be recorded."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id, Name, Pick
from umpire.engine.immutable import changed, find
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Obstacle, Refusal
from umpire.text.words import listed
from umpire.urr.base import Absence, CharacterId, Command, Event, Tap
from umpire.urr.diplomacy import whereabouts
from umpire.urr.magic import casters, conditions
from umpire.urr.pack.diplomacy import MeetingPlace
from umpire.urr.people import characters
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Meeting
from umpire.urr.state.people import Character
from umpire.urr.time import timetable


def places(state: State) -> dict[str, MeetingPlace]:
    """The pack's, and each region of the Vales but the city's own."""
    vales = state.pack.vales
    regions = {k: MeetingPlace(name=r.name, region=k) for k, r in vales.regions.items()}
    del regions[vales.city_region]
    return state.pack.meetings.places | regions


def why_absent(
    state: State, character: Character, region: str | None, among: Container[str] = ()
) -> Absence | None:
    held_up = characters.why_held_up(state, character, among)
    gone = conditions.why_gone(state, character)
    return held_up or gone or whereabouts.why_away(state, character.id, region)


def check_on_hand(tap: Tap, key: str) -> None:
    """For somebody who must be at the city, such as an officer."""
    character = tap.state.playing(key)
    if why := why_absent(tap.state, character, tap.state.pack.vales.city_region):
        tap.warn(f"{character.name} {why}.", "They are back", rule=why.rule, about=[key])


def why_busy(state: State, character: Character, time: float) -> Obstacle | None:
    """A ritual keeps its leader from the queue to the end of the magic phase."""
    pack, turn = state.pack, state.turn
    if not pack.magic.leader_is_busy:
        return None
    if character.team in state.magic_queue and casters.spells_of_role(pack, character.id):
        waits = state.team_name(character.team).does("are")
        sentence = (
            f"{waits} in the queue for a ritual, "
            f"and {character.name} cannot both lead it and negotiate."
        )
        return Obstacle(sentence, "leading_a_ritual")
    for_magic = {phase.id for phase in pack.turns.phases(turn.kind) if "magic" in phase.jobs}
    has_cast = any(
        (each.caster, each.turn) == (character.id, turn.number) for each in state.rituals
    )
    if has_cast and for_magic.intersection(timetable.open_phases(state, time)):
        sentence = f"{character.name} is leading a ritual, and cannot negotiate meanwhile."
        return Obstacle(sentence, "leading_a_ritual")
    return None


def _line(text: str, secret: bool, *people: Character) -> Line:
    teams = () if secret else (person.team for person in people)
    return told(f"{text.rstrip('.')}.", *teams, gist="A secret meeting." if secret else None)


class Met(Event):
    tag = "met"
    id: str
    where: str
    came: dict[str, str | None]
    secret: bool

    def apply(self, state: State) -> State:
        meeting = Meeting(self.id, state.turn.number, self.where, self.came, self.secret)
        return replace(state, meetings={**state.meetings, self.id: meeting})

    def tell(self, state: State) -> Iterator[Line]:
        people = {key: state.characters[key] for key in self.came}
        names = listed(person.name for person in people.values())
        yield _line(
            f"{names} meet{' in secret' * self.secret}: {self.where}", self.secret, *people.values()
        )
        for key, how in self.came.items():
            if how:
                yield _how_line(people[key], how, self.secret)


def _how_line(character: Character, how: str, secret: bool) -> Line:
    """For the character's own team: the others need not know of the tunnel."""
    return _line(f"How {character.name} got there: {how}", secret, character)


class RecordMeeting(Command):
    """The console points out anybody whom it knows to be elsewhere."""

    tag = "record_meeting"
    label = "Record a meeting"

    characters: Annotated[tuple[CharacterId, ...], Field(max_length=20)]
    place: Annotated[Id, Pick("meeting_places")] | None = None
    """A key of the view’s `talks.places`."""
    elsewhere: Name | None = None
    """Words, instead of a `place`."""
    how: Annotated[dict[Id, Name], Field(default_factory=dict)]
    """How each got there, as `{character: words}`."""
    secret: Flag = False
    """Whether it is kept even from their own teams, as a traitor's is."""

    def check_fields(self) -> None:
        if len(set(self.characters)) < 2:
            raise ValueError("Tick at least two who meet")
        if self.place is None and self.elsewhere is None:
            raise ValueError("Say where they meet")
        if not self.how.keys() <= set(self.characters):
            raise ValueError("Say how they got there only of those who meet")

    def decide(self, tap: Tap) -> None:
        state = tap.state
        people = [state.playing(key) for key in dict.fromkeys(self.characters)]
        place = None if self.elsewhere else find(places(state), str(self.place), "place")
        region, teams = place.region if place else None, {person.team for person in people}
        for person in people:
            barred = conditions.why_barred(state, person, "talks")
            why = why_absent(state, person, region, among=teams)
            # A condition that bars both talks and presence is told of once.
            if why and not (barred and why == conditions.why_gone(state, person)):
                sentence = f"{person.name} {why}."
                tap.warn(sentence, "They found a way to be there", rule=why.rule, about=[person.id])
            # Undoing a ritual puts its team back in the queue, which must not invalidate a meeting.
            busy = None if tap.replaying else why_busy(state, person, tap.time)
            if bar := barred or busy:
                tap.warn(bar, "They found a way to talk", rule=bar.rule, about=[person.id])
        where = place.name if place else str(self.elsewhere)
        came = {person.id: self.how.get(person.id) for person in people}
        tap.emit(Met(id=tap.new_id, where=where, came=came, secret=self.secret))


class WayToMeetingNoted(Event):
    tag = "way_to_meeting_noted"
    meeting: str
    character: str
    how: str

    def apply(self, state: State) -> State:
        came = {**state.meetings[self.meeting].came, self.character: self.how}
        return replace(state, meetings=changed(state.meetings, self.meeting, came=came))

    def tell(self, state: State) -> Iterator[Line]:
        secret = state.meetings[self.meeting].secret
        yield _how_line(state.characters[self.character], self.how, secret)


class NoteWayToMeeting(Command):
    """How one of those at a meeting got there."""

    tag = "note_way_to_meeting"
    label = "Say how they got there"

    meeting: Id
    character: CharacterId
    how: Name

    def decide(self, tap: Tap) -> None:
        if self.character not in find(tap.state.meetings, self.meeting, "meeting").came:
            raise Refusal("That character was not at this meeting.")
        tap.emit(WayToMeetingNoted(meeting=self.meeting, character=self.character, how=self.how))
