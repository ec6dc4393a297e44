"""Characters, and the players who wait for a new role."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.magic import conditions
from umpire.urr.people import abilities, characters, recasts, seating
from umpire.urr.people.loose_ends import loose_ends
from umpire.urr.state import State
from umpire.urr.state.people import Character


@dataclass(frozen=True, slots=True)
class CharacterView:
    id: str
    name: str
    team: str
    injured: bool | None
    held_up: str | None
    player: str | None
    conditions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RecastView:
    character: CharacterView
    since: float | None
    how: str
    loose_ends: tuple[str, ...]
    spares: tuple[CharacterView, ...]
    unplayed: bool
    """Whether there is a cast, and nobody in it has this role."""


@dataclass(frozen=True, slots=True)
class NewRoleView:
    """A recast that has just been made, for the game umpire to read out and print."""

    id: str
    name: str
    team: str
    player: str | None
    was: str
    since: float | None
    """When that character died."""
    has_changed_team: bool
    aims: str
    powers: tuple[str, ...]


def _players(state: State) -> dict[str | None, str]:
    return {player.role: player.name for player in state.players.values()}


def _character(
    state: State, station: Station, character: Character, players: dict[str | None, str]
) -> CharacterView:
    known = station.knows_team(character.team)
    return CharacterView(
        id=character.id,
        name=character.name,
        team=character.team,
        injured=character.injured if known else None,
        held_up=characters.why_held_up(state, character) if known else None,
        player=players.get(character.id) if known else None,
        conditions=conditions.names_on(state, character.id) if known else (),
    )


def character_views(state: State, station: Station) -> Iterator[CharacterView]:
    """Those in play. A table needs them all, to judge a duel and to name officers."""
    players = _players(state)
    for character in state.characters.values():
        if characters.is_offered_to(state, station, character):
            yield _character(state, station, character, players)


def recast_views(state: State, station: Station) -> Iterator[RecastView]:
    players = _players(state)
    promised: list[Character] = []
    for dead in recasts.queue(state) if station.sees_all else ():
        # What is proposed to one who has waited longer comes last.
        roles = sorted(recasts.roles_for(state, dead.team), key=lambda role: role in promised)
        promised += roles[:1]
        yield RecastView(
            character=_character(state, station, dead, players),
            since=dead.death.at if dead.death else None,
            how=characters.epitaph(dead),
            loose_ends=tuple(loose_ends(state, dead)),
            spares=tuple(_character(state, station, c, players) for c in roles),
            unplayed=bool(players) and dead.id not in players,
        )


def new_role_views(state: State) -> Iterator[NewRoleView]:
    """Those of this turn and the last, since a turn may end just after a recast."""
    for role in state.characters.values():
        is_new = role.succession and state.turn.number - role.succession.turn in (0, 1)
        if is_new and role.status == "playing" and (dead := recasts.predecessor(state, role)):
            player = seating.player_of(state, role.id)
            yield NewRoleView(
                id=role.id,
                name=role.name,
                team=role.team,
                player=player.name if player else None,
                was=dead.name,
                since=dead.death.at if dead.death else None,
                has_changed_team=recasts.has_changed_team(state, role),
                aims=state.pack.filled_aims.get(role.id, ""),
                powers=tuple(power.name for power in abilities.of(state.pack, role)),
            )
