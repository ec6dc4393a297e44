"""Pinning a player to a team or a role, where neither the solver nor a new list moves them."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.immutable import changed, find
from umpire.engine.lines import Line
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.mechanics.assignment import Pin
from umpire.urr.base import Command, Tap, TeamId
from umpire.urr.people import seating
from umpire.urr.people.door import PlayerId, RoleId
from umpire.urr.people.seating import PlayerEvent
from umpire.urr.state import State


class Pinned(PlayerEvent):
    tag = "pinned"
    to: Pin | None

    def apply(self, state: State) -> State:
        return replace(state, players=changed(state.players, self.player, pinned=self.to))

    def premise(self, state: State) -> object:
        """What they are pinned to."""
        player = state.players[self.player]
        return self.to and (player.role if self.to == "role" else player.team)

    def tell(self, state: State) -> Iterator[Line]:
        player = state.players[self.player]
        if self.to == "role":
            seat = seating.seat_in_words(state, player.team, player.role)
            return self.said(f"{player.name} is pinned as {seat}.")
        if self.to == "team":
            team = seating.team_in_words(state, player.team)
            return self.said(f"{player.name} is pinned to {team}.")
        return self.said(f"{player.name} is no longer pinned.")


class PinPlayer(Command):
    """Move a player to a team or a role, and keep them there when the cast is solved again."""

    tag = "pin_player"
    label = "Pin a player"
    stations = GAME_UMPIRE

    player: PlayerId
    team: TeamId
    role: RoleId | None = None
    """Whoever has it loses it. With none, a newcomer to the team gets its first open role."""

    def decide(self, tap: Tap) -> None:
        state, player = tap.state, seating.movable(tap.state, self.player)
        find(state.pack.teams, self.team, "team")
        seating.check_seat(state, self.team, self.role)
        role = self.role or player.role
        if not self.role and self.team != player.team:
            theirs = (each.id for each in seating.open_roles(state) if each.team == self.team)
            role = tap.choose("role", lambda: next(theirs, None))
            seating.check_seat(state, self.team, role)
        to: Pin = "role" if self.role else "team"
        if (self.team, role) != (player.team, player.role):
            holder = seating.player_of(state, role) if role else None
            if holder and holder.pinned == "role":
                raise Refusal(f"{holder.name} is pinned to that role. Unpin them first.")
            seating.seat(tap, player.id, self.team, role, proposed=True)
        elif player.pinned == to:
            raise Refusal(f"{player.name} is pinned there already.")
        tap.emit(Pinned(player=player.id, to=to))


class UnpinPlayer(Command):
    """They stay where they are until the cast is solved again."""

    tag = "unpin_player"
    label = "Unpin a player"
    stations = GAME_UMPIRE

    player: PlayerId

    def decide(self, tap: Tap) -> None:
        player = find(tap.state.players, self.player, "player")
        if not player.pinned:
            raise Refusal(f"{player.name} is not pinned.")
        tap.emit(Pinned(player=player.id, to=None))
