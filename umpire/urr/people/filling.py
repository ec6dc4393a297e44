"""Filling the open roles by priority, so that the game works with however many have come."""

from collections import Counter
from collections.abc import Iterator

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap
from umpire.urr.people import seating
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player


def available(state: State) -> list[Player]:
    """Those who are here. Until the first of them has checked in, all are expected."""
    players = [player for player in state.players.values() if player.team != UMPIRES_TEAM]
    return [player for player in players if player.present] or players


def empty_roles(state: State) -> list[Character]:
    """The open roles, and those whose player has not come."""
    return seating.unplayed_by(state, available(state))


def proposal(state: State) -> dict[str, str]:
    """New roles, by player. Only a key role takes somebody out of another role or team."""
    pool = [p for p in available(state) if not p.role or _can_be_spared(state, p.role)]
    sizes = Counter(player.team for player in available(state))
    moves: dict[str, str] = {}

    def reluctance(player: Player, role: Character) -> tuple[int, ...]:
        """Prefer idle players, then the role's own team, then those from the largest team."""
        stranger = 0 if player.team == role.team else 1 if player.team is None else 2
        worth = -seating.priority(state, player.role) if player.role else 0
        return bool(player.role), stranger, worth, -sizes[player.team]

    def give(role: Character, candidates: list[Player]) -> None:
        if candidates and role.id not in moves.values():
            chosen = min(candidates, key=lambda player: reluctance(player, role))
            moves[chosen.id] = role.id
            sizes.update({chosen.team: -1})
            sizes.update({role.team: 1})
            pool.remove(chosen)

    roles = empty_roles(state)
    key_roles = [role for role in roles if seating.is_key(state, role.id)]
    # Each team's own idle players go first, so that none is sent away while it still needs them.
    for role in key_roles:
        give(role, [player for player in pool if not player.role and player.team == role.team])
    for role in key_roles:
        give(role, pool)
    for role in roles:
        give(role, [p for p in pool if not p.role and p.team in (role.team, None)])
    return moves


def _can_be_spared(state: State, role: str) -> bool:
    return state.characters[role].status == "playing" and not seating.is_key(state, role)


class RolesFilled(Event):
    tag = "roles_filled"
    count: int

    def tell(self, state: State) -> Iterator[Line]:
        yield private(f"{counted(self.count, 'role')} filled by priority.")


class FillRoles(Command):
    """Give the empty roles to those who are here, the most wanted first."""

    tag = "fill_roles"
    label = "Fill the open roles"
    stations = GAME_UMPIRE

    def decide(self, tap: Tap) -> None:
        # Recorded, so that taking back a check-in does not take back the filling too.
        moves = tap.choose("moves", lambda: proposal(tap.state))
        if not moves:
            raise Refusal("Nobody is free to take an open role, and no key role can be filled.")
        tap.emit(RolesFilled(count=len(moves)))
        for player, role in moves.items():
            seating.movable(tap.state, player)
            seating.seat(tap, player, None, tap.state.playing(role).id, weight="detail")
