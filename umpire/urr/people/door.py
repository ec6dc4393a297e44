"""On the day: checking people in, walk-ins, and moving players between roles by hand."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.cast import MAX_PLAYERS, UMPIRES_TEAM, fault_of
from umpire.engine.fields import Flag, Id, Name, Pick
from umpire.engine.immutable import changed, find
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Forbidden, Malformed, Refusal
from umpire.engine.stations import DOOR, GAME_UMPIRE, UMPIRES, Station
from umpire.urr.base import Command, Tap
from umpire.urr.people import seating
from umpire.urr.people.seating import PlayerEvent, PlayerJoined, PlayerLeft, Seated
from umpire.urr.state import State

PlayerId = Annotated[Id, Pick("players")]
RoleId = Annotated[Id, Pick("roles")]
Crew = Annotated[Id | None, Pick("crews"), Field(title="Or only a team")]


class CheckedIn(PlayerEvent):
    tag = "checked_in"
    present: bool

    def apply(self, state: State) -> State:
        return replace(state, players=changed(state.players, self.player, present=self.present))

    def tell(self, state: State) -> Iterator[Line]:
        name = state.players[self.player].name
        yield private(f"{name} {'has checked in' if self.present else 'has checked out'}.", DOOR.id)


class CheckIn(Command):
    """Somebody on the list has arrived, or has gone home."""

    tag = "check_in"
    label = "Check in"
    stations = UMPIRES | {DOOR.role}

    player: PlayerId
    present: Flag = True
    """With `false`, they have gone home."""

    def decide(self, tap: Tap) -> None:
        player = find(tap.state.players, self.player, "player")
        if player.present == self.present:
            raise Refusal(f"{player.name} is {'already' if self.present else 'not'} checked in.")
        tap.emit(CheckedIn(player=player.id, present=self.present))


class AddWalkIn(Command):
    """Somebody who is not on the list, checked in at once. With no role, they wait for one."""

    tag = "add_walk_in"
    label = "Add a walk-in"
    stations = GAME_UMPIRE | {DOOR.role}
    topic = "People"

    name: Name
    role: Annotated[Id, Pick("free_roles")] | None = None
    """The role of a player who has not come takes an override. The Door cannot give one."""
    team: Crew = None

    def permit(self, state: State, station: Station) -> None:
        """Whether a role is free would tell the Door who is dead."""
        if self.role and not station.sees_all:
            raise Forbidden("Only the game umpire gives out roles. Add them without one.")

    def decide(self, tap: Tap) -> None:
        state = tap.state
        if not tap.replaying and (fault := fault_of(self.name)):
            raise Malformed(fault)
        if namesake := seating.called(state, self.name):
            raise Refusal(f"{namesake.name} is on the list. Check them in, or add an initial.")
        if len(state.players) >= MAX_PLAYERS:
            raise Refusal(f"A cast holds at most {MAX_PLAYERS:,} people.")
        seating.check_seat(state, self.team, self.role)
        if self.role and (holder := seating.player_of(state, self.role)):
            if holder.present:
                raise Refusal(f"{holder.name} is here, and has that role. Pick another.")
            if not tap.replaying:
                role = state.characters[self.role].name
                tap.warn(
                    f"{holder.name} is cast as {role}, and may still come. "
                    "They would be left without a role.",
                    "They are not coming",
                    rule="role_taken",
                    about=[holder.id],
                )
        tap.emit(PlayerJoined(player=tap.new_id, name=" ".join(self.name.split())))
        tap.emit(CheckedIn(player=tap.new_id, present=True))
        seating.seat(tap, tap.new_id, self.team, self.role)


class GiveRole(Command):
    """Whoever has that role now loses it. With no role, the player waits for one."""

    tag = "give_role"
    label = "Give a player a role"
    stations = GAME_UMPIRE
    topic = "People"

    player: PlayerId
    role: RoleId | None = None
    team: Crew = None
    """Where a player with no role waits."""

    def decide(self, tap: Tap) -> None:
        player = seating.movable(tap.state, self.player)
        seating.check_seat(tap.state, self.team, self.role)
        team = self.team or player.team
        if self.role == player.role and (self.role or team == player.team):
            raise Refusal(f"That is how {player.name} is cast already.")
        seating.seat(tap, player.id, team, self.role)


class SwapPlayers(Command):
    """Each takes the other's role and team."""

    tag = "swap_players"
    label = "Swap two players"
    stations = GAME_UMPIRE
    topic = "People"

    player: PlayerId
    other: Annotated[PlayerId, Field(title="Swaps with")]

    def decide(self, tap: Tap) -> None:
        one, other = (seating.movable(tap.state, key) for key in (self.player, self.other))
        if (one.team, one.role) == (other.team, other.role):
            raise Refusal("Swapping those two would change nothing.")
        for player, takes in (one, other), (other, one):
            tap.emit(Seated(player=player.id, team=takes.team, role=takes.role))


class RemovePlayer(Command):
    """Take somebody off the cast. Their role is open again."""

    tag = "remove_player"
    label = "Remove a player"
    stations = GAME_UMPIRE
    topic = "People"

    player: PlayerId

    def decide(self, tap: Tap) -> None:
        tap.emit(PlayerLeft(player=find(tap.state.players, self.player, "player").id))


def umpires(state: State) -> list[str]:
    return [player.name for player in state.players.values() if player.team == UMPIRES_TEAM]
