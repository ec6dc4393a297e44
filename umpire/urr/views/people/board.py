"""The board of teams: who is where, and who got which wish. Nothing here takes a solve."""

from collections import Counter
from dataclasses import dataclass

from umpire.engine.cast import UMPIRES_TEAM
from umpire.mechanics.assignment import Pin
from umpire.urr.people import filling, seating
from umpire.urr.state import State
from umpire.urr.state.people import Player


@dataclass(frozen=True, slots=True)
class FriendView:
    name: str
    together: bool


@dataclass(frozen=True, slots=True)
class PlaceView:
    id: str
    name: str
    team: str | None
    role: str | None
    wishes: tuple[str, ...]
    wish: int | None
    """Which of their wishes their role meets, from 1."""
    would_lead: bool
    friends: tuple[FriendView, ...]
    pinned: Pin | None


@dataclass(frozen=True, slots=True)
class BoardTeamView:
    id: str
    cast: int
    roles: int
    first_wishes: int
    """How many would like it best."""


@dataclass(frozen=True, slots=True)
class BoardView:
    places: tuple[PlaceView, ...]
    teams: tuple[BoardTeamView, ...]
    without_role: tuple[str, ...]
    """The names of those who have none, of all who are here or, before that, are expected."""
    fillable: int
    spares_usable: int
    """How many more would get a role if the spares were used."""
    can_be_solved_again: bool


def board_view(state: State) -> BoardView:
    players = [player for player in state.players.values() if player.team != UMPIRES_TEAM]
    named = filling.friends(state)

    def place(player: Player) -> PlaceView:
        wishes = filling.wishes(state, player)
        friends = (state.players[key] for key in named.get(player.id, ()))
        team = player.team if player.role else None
        return PlaceView(
            id=player.id,
            name=player.name,
            team=player.team,
            role=player.role,
            wishes=wishes,
            wish=wishes.index(team) + 1 if team in wishes else None,
            would_lead=bool(player.listed and player.listed.would_lead),
            friends=tuple(FriendView(f.name, bool(team and f.team == team)) for f in friends),
            pinned=player.pinned,
        )

    places = tuple(map(place, players))
    cast = Counter(player.team for player in players if player.role)
    empty = Counter(role.team for role in seating.open_roles(state))
    firsts = Counter(each.wishes[0] for each in places if each.wishes)
    without_role = tuple(player.name for player in filling.available(state) if not player.role)
    fillable = filling.fillable(state)
    return BoardView(
        places=places,
        teams=tuple(
            BoardTeamView(key, cast[key], cast[key] + empty[key], firsts[key])
            for key in state.pack.teams
        ),
        without_role=without_role,
        fillable=fillable,
        spares_usable=filling.fillable(state, spares=True) - fillable if without_role else 0,
        can_be_solved_again=filling.can_be_solved_again(state),
    )
