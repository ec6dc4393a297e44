"""Who has which role. Every way of casting ends in these events."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from umpire.engine.cast import UMPIRES_TEAM, name_key
from umpire.engine.immutable import changed, find, without
from umpire.engine.lines import Line, Weight, private
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player


def player_of(state: State, role: str) -> Player | None:
    return next((player for player in state.players.values() if player.role == role), None)


def called(state: State, name: str) -> Player | None:
    wanted = name_key(name)
    return next((p for p in state.players.values() if name_key(p.name) == wanted), None)


def movable(state: State, key: str) -> Player:
    player = find(state.players, key, "player")
    if player.role and state.characters[player.role].status == "dead":
        raise Refusal(f"{player.name} is waiting to be recast. Do that from the game screen.")
    return player


def check_team(state: State, team: str | None) -> None:
    if team not in (None, UMPIRES_TEAM):
        find(state.pack.teams, str(team), "team")


def castable(state: State, role: str) -> Character:
    character = find(state.characters, role, "role")
    if character.status in ("dead", "replaced"):
        raise Refusal(f"{character.name} is dead.")
    return character


def check_seat(state: State, team: str | None, role: str | None) -> None:
    check_team(state, team)
    if role and team not in (None, (character := castable(state, role)).team):
        raise Refusal(f"{character.name} belongs to {state.team_name(character.team)}.")


def team_in_words(state: State, team: str | None) -> str:
    if team is None or team == UMPIRES_TEAM:
        return "Umpires" if team else "Any team"
    return state.team_name(team)


def seat_in_words(state: State, team: str | None, role: str | None) -> str:
    if role:
        return f"{state.characters[role].name} ({team_in_words(state, team)})"
    return "an umpire" if team == UMPIRES_TEAM else f"no role yet ({team_in_words(state, team)})"


def priority(state: State, role: str) -> int:
    """A role that was made up in play matters least."""
    roles = state.pack.roles
    if role in roles:
        return roles[role].priority
    return max((other.priority for other in roles.values()), default=1)


def is_key(state: State, role: str) -> bool:
    return role in state.pack.roles and priority(state, role) <= state.pack.key_priority


def unplayed_by(state: State, players: Iterable[Player]) -> list[Character]:
    """The roles that none of these players has, by priority. There are none without a cast."""
    taken = {player.role for player in players}
    roles = (c for c in state.characters.values() if c.status == "playing" and c.id not in taken)
    return sorted(roles, key=lambda role: priority(state, role.id)) if state.players else []


def open_roles(state: State) -> list[Character]:
    return unplayed_by(state, state.players.values())


def has_begun(state: State) -> bool:
    return state.clock.started or state.turn.number > 1


def _has_been_played(state: State, role: str) -> bool:
    """Casting and recasting before the game starts does not count as playing a role."""
    return has_begun(state) or bool(state.characters[role].death)


def _vacated(state: State, role: str | None) -> State:
    """A vacated spare role becomes a spare again, unless somebody has played it."""
    if role is None or role not in state.pack.roles or not state.pack.roles[role].spare:
        return state
    if _has_been_played(state, role) or player_of(state, role):
        return state
    return state.with_character(role, status="spare")


class PlayerEvent(Event):
    player: str
    weight: Weight | None = "headline"
    """The weight of its line in the log, or None for no line."""

    def premise(self, state: State) -> object:
        """Whether a spare role that the player leaves goes back to waiting."""
        role = state.players[self.player].role if self.player in state.players else None
        return role is not None and self.apply(state).characters[role].status == "spare"

    def said(self, text: str) -> Iterator[Line]:
        if self.weight:
            yield private(text, weight=self.weight)


class PlayerJoined(PlayerEvent):
    tag = "player_joined"
    name: str

    def apply(self, state: State) -> State:
        return replace(
            state, players={**state.players, self.player: Player(self.player, self.name)}
        )


class PlayerLeft(PlayerEvent):
    tag = "player_left"

    def apply(self, state: State) -> State:
        role = state.players[self.player].role
        return _vacated(replace(state, players=without(state.players, self.player)), role)

    def tell(self, state: State) -> Iterator[Line]:
        player = state.players[self.player]
        return self.said(f"{player.name} leaves the cast{', though checked in' * player.present}.")


class Seated(PlayerEvent):
    tag = "seated"
    team: str | None
    role: str | None
    proposed: bool = False
    """Whether it was arranged on the board, so that solving again may start from the old seat."""

    def apply(self, state: State) -> State:
        player = state.players[self.player]
        past = player.past
        if player.role and player.role != self.role and _has_been_played(state, player.role):
            past = (*past, player.role)
        given = player.given or (player.team, player.role) if self.proposed else None
        pinned = player.pinned
        if pinned and not self.role:
            pinned = None if self.team in (None, UMPIRES_TEAM) else "team"
        seat = {"team": self.team, "role": self.role, "given": given, "pinned": pinned}
        if player.role and state.characters[player.role].death:
            seat["died_in"] = player.died_in or player.team
        players = changed(state.players, self.player, past=past, **seat)
        state = _vacated(replace(state, players=players), player.role)
        return state.with_character(self.role, status="playing") if self.role else state

    def tell(self, state: State) -> Iterator[Line]:
        player = state.players[self.player]
        if self.role:
            now = f"plays {seat_in_words(state, self.team, self.role)}"
        elif self.team == UMPIRES_TEAM:
            now = "is an umpire"
        else:
            now = f"waits for a role ({team_in_words(state, self.team)})"
        was = f", and is no longer {state.characters[player.role].name}" if player.role else ""
        return self.said(f"{player.name} {now}{was}.")


def unseat(tap: Tap, holder: Player, weight: Weight | None) -> None:
    """Their role goes to somebody else. They keep their team, and wait for another."""
    proposed = bool(holder.given)
    tap.emit(
        Seated(player=holder.id, team=holder.team, role=None, proposed=proposed, weight=weight)
    )


def seat(
    tap: Tap,
    player: str,
    team: str | None,
    role: str | None,
    weight: Weight | None = "headline",
    proposed: bool = False,
) -> None:
    holder = player_of(tap.state, role) if role else None
    if holder and holder.id != player:
        unseat(tap, holder, weight)
    team = tap.state.characters[role].team if role else team
    tap.emit(Seated(player=player, team=team, role=role, proposed=proposed, weight=weight))
