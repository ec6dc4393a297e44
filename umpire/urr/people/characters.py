"""What befalls a character: a wound, capture, a turn out of play, or death."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from umpire.engine.lines import Line, private
from umpire.engine.refusals import Forbidden, Refusal
from umpire.engine.stations import TABLES, Station, team_station
from umpire.urr.base import Absence, CharacterId, Command, Event, Tap, TeamId
from umpire.urr.pack.terms import Power
from umpire.urr.people import purses
from umpire.urr.state import State
from umpire.urr.state.people import Cause, Character, Death
from umpire.urr.umpiring import prompts

Fate = Literal["injured", "dead", "captured", "out_for_a_turn", "back_to_normal"]
FATES: dict[Fate, str] = {
    "injured": "gets away with minor injuries",
    "dead": "dies {how}, and goes to the game umpire for a new role",
    "captured": "is captured",
    "out_for_a_turn": "is out of play to the end of the next turn",
    "back_to_normal": "is well, free and in play",
}
CAUSES: dict[Cause, str] = {
    "duel": "in a duel",
    "raid": "in a raid",
    "riot": "in the riot",
    "ruling": "by an umpire’s ruling",
}

POWERS: dict[Power, str] = {
    "magic": "Magic that avoids duels",
    "loathsome": "The Loathsome Weapon",
    "great": "A great warrior",
    "named": "A name of their own",
    "guard": "A personal raiding party",
}


def living(state: State, team: str | None = None) -> list[Character]:
    """Those in play and the spares, of one team or of all."""
    alive = (c for c in state.characters.values() if c.status in ("playing", "spare"))
    return [character for character in alive if team in (None, character.team)]


def in_words(fate: Fate, cause: Cause) -> str:
    return FATES[fate].format(how=CAUSES[cause])


def epitaph(character: Character) -> str:
    death = character.death
    return f"died {CAUSES[death.cause]} in turn {death.turn}" if death else ""


def why_held_up(state: State, character: Character, among: Container[str] = ()) -> Absence | None:
    """What keeps a living character from being among these teams. Captors can bring a captive."""
    if character.captor and character.captor not in among:
        note = f"a captive of {state.team_name(character.captor)}"
        return Absence.of(note, f"captive:{character.captor}")
    if character.out_until >= state.turn.number:
        note = f"out of play to the end of turn {character.out_until}"
        return Absence.of(note, f"out_of_play:{character.out_until}")
    return None


def judged(state: State, station: str, outcome: str) -> State:
    """Keep a finished duel, a fate or a result on its station's screen until that moves on."""
    shown = state.just_judged.get(station, frozenset()) | {outcome}
    return replace(state, just_judged={**state.just_judged, station: shown})


def moved_on(state: State, *stations: str) -> State:
    kept = {key: shown for key, shown in state.just_judged.items() if key not in stations}
    return state if kept == state.just_judged else replace(state, just_judged=kept)


def _death(character: str) -> str:
    return f"death of {character}"


def is_offered_to(state: State, station: Station, character: Character) -> bool:
    """A death is the team's secret until the recast, so a table knows only of one just judged."""
    if station.knows_team(character.team):
        return character.status == "playing"
    saw_it = _death(character.id) in state.just_judged.get(station.id, ())
    return station.role == "table" and character.seems_in_play and not saw_it


def named_at(tap: Tap, key: str) -> Character:
    """The character that a command names. A table is not told that they are secretly dead."""
    state = tap.state
    if tap.station.role != "table":
        return state.playing(key)
    character = state.characters.get(key)
    if character is None or not is_offered_to(state, tap.station, character):
        raise Refusal(f"No character called “{key}” is in play.")
    if character.status != "playing":
        text = f"{character.name} is dead in the books. Find out who is really there."
        prompts.ask(tap, f"Check who is at {tap.station.name.lower()}", text, secret=True)
    return character


class FateJudged(Event):
    character: str
    fate: Fate
    cause: Cause
    captor: str | None
    at: float
    witnesses: tuple[str, ...]
    """The stations that learn of it: the one that judged it, and the opponent's team."""

    @property
    def id(self) -> str:
        return f"{self.character} {self.fate} at {self.at}"

    @property
    def ends_a_duel(self) -> bool:
        """Otherwise it was recorded by itself, and has no opponent."""
        return len(self.witnesses) > 1

    def apply(self, state: State) -> State:
        if self.fate == "dead":
            state = judged(state, self.witnesses[0], _death(self.character))
        return state if self.ends_a_duel else judged(state, self.witnesses[0], self.id)

    def tell(self, state: State) -> Iterator[Line]:
        character = state.characters[self.character]
        by = f" by {state.team_name(self.captor)}" if self.captor else ""
        # Those who lose a captive to another team are not told to which.
        captor = self.captor or character.captor
        teams = map(team_station, (character.team, captor or character.team))
        fate = in_words(self.fate, self.cause)
        yield private(f"{character.name} {fate}{by}.", *teams, *self.witnesses)
        if self.fate == "dead" and character.status == "playing":
            yield from purses.left_by(state, character.id)


class FateMet(FateJudged):
    tag = "fate_met"

    def apply(self, state: State) -> State:
        turn = state.turn.number  # Not stored, so that a death depends on no turn's end.
        changes: dict[Fate, dict[str, Any]] = {
            "injured": {"injured": True},
            "dead": {"status": "dead", "death": Death(self.at, turn, self.cause)},
            "captured": {"captor": self.captor},
            "out_for_a_turn": {"out_until": turn + 1},
            "back_to_normal": {"injured": False, "captor": None, "out_until": 0},
        }
        return super().apply(state).with_character(self.character, **changes[self.fate])


class FateOfTheDeadJudged(FateJudged):
    """A table has judged a secretly dead character. The log reads as usual, and nothing changes."""

    tag = "fate_of_the_dead_judged"


def meet_fate(
    tap: Tap,
    character: str,
    fate: Fate,
    cause: Cause,
    captor: str | None = None,
    seen_by: str | None = None,
) -> None:
    kind = FateMet if named_at(tap, character).status == "playing" else FateOfTheDeadJudged
    tap.emit(
        kind(
            character=character,
            fate=fate,
            cause=cause,
            captor=captor,
            at=tap.time,
            witnesses=(tap.station.id, *([team_station(seen_by)] if seen_by else [])),
        )
    )


class RecordFate(Command):
    """A wound, a death, a capture, a turn out of play, or the end of any but death."""

    tag = "record_fate"
    label = "Record a character’s fate"
    stations = TABLES
    topic = "People"

    character: CharacterId
    fate: Fate
    cause: Annotated[Cause, Field(title="What brought it about")] = "ruling"
    """Of a death."""
    captor: Annotated[TeamId | None, Field(title="If captured, by")] = None

    def check_fields(self) -> None:
        if self.fate == "captured" and self.captor is None:
            raise ValueError("Say which team has captured them")
        if self.fate != "captured" and self.captor:
            raise ValueError("Only a capture has a captor")

    def permit(self, state: State, station: Station) -> None:
        if not station.sees_all and self.fate not in ("injured", "dead"):
            raise Forbidden("A table records only how a duel ended. Ask an umpire.")

    def decide(self, tap: Tap) -> None:
        cause = self.cause if tap.station.sees_all else "duel"
        meet_fate(tap, self.character, self.fate, cause, self.captor)
