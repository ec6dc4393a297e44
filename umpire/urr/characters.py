"""Wounds, deaths, and new roles for the players of the dead."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from umpire.fields import Id, Name, Pick
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.stations import GAME_UMPIRE, TABLES, team_station
from umpire.urr.base import CharacterId, Command, Event, Tap, TeamId
from umpire.urr.pack.terms import Power
from umpire.urr.state import Character, State, find

Fate = Literal["injured", "dead"]
FATES: dict[Fate, str] = {
    "injured": "gets away with minor injuries",
    "dead": "dies, and goes to the game umpire for a new role",
}

POWERS: dict[Power, str] = {
    "magic": "Magic that avoids duels",
    "loathsome": "The Loathsome Weapon",
    "great": "A great warrior",
    "named": "A name, not just a title",
    "guard": "A personal raiding party",
}

DeadCharacterId = Annotated[Id, Pick("dead"), Field(title="Who died")]


def recast_queue(state: State) -> list[Character]:
    """Those whose players are waiting, the longest first."""
    dead = (character for character in state.characters.values() if character.status == "dead")
    return sorted(dead, key=lambda character: character.died_at or 0)


def spares_for(state: State, team: str) -> list[Character]:
    """Every spare role, this team's first."""
    spares = (character for character in state.characters.values() if character.status == "spare")
    return sorted(spares, key=lambda spare: spare.team != team)


class FateMet(Event):
    tag = "fate_met"
    character: str
    fate: Fate
    at: float
    judged_at: str

    def apply(self, state: State) -> State:
        if self.fate == "injured":
            return state.with_character(self.character, injured=True)
        return state.with_character(self.character, status="dead", died_at=self.at)

    def tell(self, state: State) -> Iterator[Line]:
        character = state.characters[self.character]
        text = f"{character.name} {FATES[self.fate]}."
        yield private(text, team_station(character.team), self.judged_at)


def meet_fate(tap: Tap, character: str, fate: Fate) -> None:
    tap.state.playing(character)
    tap.emit(FateMet(character=character, fate=fate, at=tap.time, judged_at=tap.station.id))


class RecordFate(Command):
    """For a duel played off the console: only who was hurt, and how badly."""

    tag = "record_fate"
    label = "Record a wound or a death"
    stations = TABLES
    topic = "People"

    character: CharacterId
    fate: Fate

    def decide(self, tap: Tap) -> None:
        meet_fate(tap, self.character, self.fate)


class RoleMadeUp(Event):
    tag = "role_made_up"
    role: str
    name: str
    team: str
    powers: tuple[Power, ...]

    def apply(self, state: State) -> State:
        spare = Character(self.role, self.name, self.team, self.powers, "spare")
        return replace(state, characters={**state.characters, self.role: spare})


class PlayerRecast(Event):
    tag = "player_recast"
    character: str
    role: str

    def apply(self, state: State) -> State:
        state = state.with_character(self.character, status="replaced")
        return state.with_character(self.role, status="playing")

    def tell(self, state: State) -> Iterator[Line]:
        old, new = state.characters[self.character], state.characters[self.role]
        yield private(
            f"The player of {old.name} is now {new.name} ({state.team_name(new.team)}).",
            team_station(old.team),
            team_station(new.team),
        )


def _recast(tap: Tap, character: str, role: str) -> None:
    dead = find(tap.state.characters, character, "character")
    spare = find(tap.state.characters, role, "role")
    if dead.status != "dead":
        raise Refusal(f"The player of {dead.name} is not waiting for a role.")
    if spare.status != "spare":
        raise Refusal(f"{spare.name} is not a spare role. Pick another, or make one up.")
    tap.emit(PlayerRecast(character=character, role=role))


class Recast(Command):
    """Give the player of a dead character one of the spare roles."""

    tag = "recast"
    label = "Recast in a spare role"
    stations = GAME_UMPIRE
    topic = "People"

    character: DeadCharacterId
    role: Annotated[Id, Pick("spares"), Field(title="New role")]

    def decide(self, tap: Tap) -> None:
        _recast(tap, self.character, self.role)


class RecastAsNew(Command):
    """Give the player of a dead character a role that you make up now."""

    tag = "recast_as_new"
    label = "Recast in a made-up role"
    stations = GAME_UMPIRE
    topic = "People"

    character: DeadCharacterId
    name: Annotated[Name, Field(title="Name or title")]
    team: TeamId
    powers: tuple[Annotated[Power, Pick("powers")], ...] = ()

    def decide(self, tap: Tap) -> None:
        tap.state.team_name(self.team)
        role, powers = f"role-{tap.new_id}", tuple(dict.fromkeys(self.powers))
        tap.emit(RoleMadeUp(role=role, name=self.name, team=self.team, powers=powers))
        _recast(tap, self.character, role)
