"""A new role for the player of a character who has died."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.cast import name_key
from umpire.engine.fields import Id, Name, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line, private, told
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.magic import conditions
from umpire.urr.pack.terms import Power
from umpire.urr.people import seating
from umpire.urr.people.characters import POWERS
from umpire.urr.people.loose_ends import loose_ends
from umpire.urr.state import State
from umpire.urr.state.people import Character, Succession
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling

DeadCharacterId = Annotated[Id, Pick("dead"), Field(title="Who died")]


def queue(state: State) -> list[Character]:
    """The dead characters whose players wait for a new role, the longest waiting first."""
    dead = (character for character in state.characters.values() if character.status == "dead")
    return sorted(dead, key=lambda character: character.death.at if character.death else 0)


def roles_for(state: State, team: str) -> list[Character]:
    """The spares and then the roles that nobody is cast in, this team's before any other's."""
    spares = [character for character in state.characters.values() if character.status == "spare"]
    return sorted(spares + seating.open_roles(state), key=lambda role: role.team != team)


def predecessor(state: State, role: Character) -> Character | None:
    """The dead character whose player was recast in this role."""
    return state.characters.get(role.succession.dead) if role.succession else None


def has_changed_team(state: State, role: Character) -> bool:
    """Whether its player was recast from another team, and so has not read this one's briefing."""
    dead = predecessor(state, role)
    return dead is not None and dead.team != role.team


class RoleMadeUp(Event):
    tag = "role_made_up"
    role: str
    name: str
    team: str
    powers: tuple[Power, ...]

    def apply(self, state: State) -> State:
        spare = Character(self.role, self.name, self.team, self.powers, "spare")
        return replace(state, characters={**state.characters, self.role: spare})

    def tell(self, state: State) -> Iterator[Line]:
        for power in self.powers:
            yield told(f"{self.name}: {POWERS[power]}", self.team, weight="detail")


class PlayerRecast(Event):
    tag = "player_recast"
    character: str
    role: str | None

    def apply(self, state: State) -> State:
        state = state.with_character(self.character, status="replaced")
        if self.role is None:
            return state
        # The turn is not stored, so that a recast depends on no turn's end.
        succession = Succession(self.character, state.turn.number)
        return state.with_character(self.role, status="playing", succession=succession)

    def tell(self, state: State) -> Iterator[Line]:
        old = state.characters[self.character]
        if self.role is None:
            yield private(f"Nobody is recast for {old.name}.")
            return
        new, player = state.characters[self.role], seating.player_of(state, old.id)
        who = f"{player.name}, who played {old.name}," if player else f"The player of {old.name}"
        text = f"{who} is now {new.name} ({state.team_name(new.team)})."
        yield told(text, old.team, new.team)


def _recast(tap: Tap, character: str, role: str | None) -> None:
    state, dead = tap.state, find(tap.state.characters, character, "character")
    if dead.status != "dead":
        raise Refusal(f"The player of {dead.name} is not waiting for a role.")
    if role and (new := find(state.characters, role, "role")) not in roles_for(state, dead.team):
        raise Refusal(f"{new.name} is not a spare role. Pick another, or make one up.")
    tap.emit(PlayerRecast(character=character, role=role))
    conditions.cure(tap, None, character)
    if player := seating.player_of(state, character):
        seating.seat(tap, player.id, player.team, role, weight=None)
    # Recorded, so that taking back a token or a ritual does not take back the recast too.
    if left := tap.choose("loose ends", lambda: " ".join(loose_ends(state, dead))):
        ruling = prompts.form("Settle it by a ruling", RecordRuling, teams=dead.team)
        prompts.ask(tap, f"What hung on {dead.name}", left, ruling)


class RecastCommand(Command):
    stations = GAME_UMPIRE

    character: DeadCharacterId


class Recast(RecastCommand):
    """Give the player of a dead character a spare role, or one that nobody is cast in."""

    tag = "recast"
    label = "Recast in a spare role"
    topic = "People"

    role: Annotated[Id, Pick("spares"), Field(title="New role")]

    def decide(self, tap: Tap) -> None:
        _recast(tap, self.character, self.role)


class RecastAsNew(RecastCommand):
    """Give the player of a dead character a role that you make up now."""

    tag = "recast_as_new"
    label = "Recast in a made-up role"
    topic = "People"

    name: Annotated[Name, Field(title="Name or title")]
    team: TeamId
    powers: tuple[Annotated[Power, Pick("powers")], ...] = ()

    def decide(self, tap: Tap) -> None:
        team = tap.state.team_name(self.team)
        theirs = (c for c in tap.state.characters.values() if c.team == self.team)
        if name_key(self.name) in (name_key(other.name) for other in theirs):
            raise Refusal(f"“{self.name}” is taken in {team}. Add a name or a number.")
        role, powers = f"role-{tap.new_id}", tuple(dict.fromkeys(self.powers))
        tap.emit(RoleMadeUp(role=role, name=self.name, team=self.team, powers=powers))
        _recast(tap, self.character, role)


class SkipRecast(RecastCommand):
    """Nobody played the dead character, or its player wants no new role for now."""

    tag = "skip_recast"
    label = "No new role"

    def decide(self, tap: Tap) -> None:
        _recast(tap, self.character, None)
