"""Whom the kit is for: the people on the list, or every role until there is one."""

from collections import Counter

from umpire.engine.cast import UMPIRES_TEAM
from umpire.urr.people import characters, seating
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player

WALK_INS = 3
"""How many spare guides and blank badges to print for a list."""


def players(state: State) -> list[Player]:
    return [player for player in state.players.values() if player.team != UMPIRES_TEAM]


def has_list(state: State) -> bool:
    """A few walk-ins do not say how many will come."""
    return any(player.listed for player in players(state))


def played(state: State, team: str | None = None) -> list[Character]:
    """Until the list has given somebody a role, any of them may be played."""
    roles = [role for role in characters.living(state, team) if role.status == "playing"]
    taken = {player.role for player in state.players.values() if player.role}
    return [role for role in roles if role.id in taken] if taken and has_list(state) else roles


def by_team(state: State) -> Counter[str]:
    """Those who have no team yet are counted where the most needed roles are open."""
    counts = Counter(player.team for player in players(state) if player.team)
    if not has_list(state):
        return counts | Counter(role.team for role in played(state))
    waiting = Counter(player.team for player in players(state) if not player.role)
    for role in seating.open_roles(state):
        if waiting[role.team]:
            waiting[role.team] -= 1
        elif waiting[None]:
            waiting[None] -= 1
            counts[role.team] += 1
    return counts


def with_spares(state: State) -> int:
    """How many to print of something that every player gets."""
    count = len(players(state))
    return count + WALK_INS if has_list(state) else max(count, len(played(state)), 1)
