"""The players and their roles, for the umpires."""

from dataclasses import dataclass, field
from functools import cached_property

from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.views import Deferred
from umpire.urr.people import casting, characters, filling, seating
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.views.people.board import BoardView, board_view
from umpire.urr.views.people.personal import PowerView, power_views


@dataclass(frozen=True, slots=True)
class PlayerView:
    id: str
    name: str
    team: str | None
    role: str | None
    seat: str
    present: bool
    dead: bool
    """Whether their character is dead, so that they wait for a recast."""
    is_umpire: bool
    history: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RoleView:
    id: str
    name: str
    team: str
    aims: str
    powers: tuple[str, ...]
    personal_powers: tuple[PowerView, ...]
    priority: int
    key: bool
    spare: bool
    player: str | None
    empty: bool
    """Whether it is in play with nobody here to play it."""


@dataclass
class CastView:
    players: tuple[PlayerView, ...]
    roles: tuple[RoleView, ...]
    board: BoardView
    proposal: tuple[str, ...] = field(compare=False, repr=False)
    """What `fill_roles` would do."""


class _SolvedWhenRead(CastView, Deferred):
    """The proposal takes a solve, so no page is drawn with it."""

    def __init__(
        self,
        state: State,
        players: tuple[PlayerView, ...],
        roles: tuple[RoleView, ...],
        board: BoardView,
    ) -> None:
        self._state, self.players, self.roles, self.board = state, players, roles, board

    @cached_property
    def proposal(self) -> tuple[str, ...]:  # type: ignore[override]
        moves = filling.proposal(self._state).items()
        return tuple(_move(self._state, key, role) for key, role in moves if role)

    def is_pending(self) -> bool:
        return self.board.fillable > 0 and "proposal" not in vars(self)

    def finish(self) -> object:
        return self.proposal


def cast_view(state: State) -> CastView:
    held = {player.role: player.name for player in state.players.values()}
    empty = {role.id for role in filling.empty_roles(state)}

    def role_view(role: Character) -> RoleView:
        return RoleView(
            id=role.id,
            name=role.name,
            team=role.team,
            aims=state.pack.filled_aims.get(role.id, ""),
            powers=tuple(characters.POWERS[power] for power in role.powers),
            personal_powers=power_views(state, role.id),
            priority=seating.priority(state, role.id),
            key=seating.is_key(state, role.id) and role.status != "spare",
            spare=role.status == "spare",
            player=held.get(role.id),
            empty=role.id in empty,
        )

    return _SolvedWhenRead(
        state,
        players=tuple(
            PlayerView(
                id=player.id,
                name=player.name,
                team=player.team,
                role=player.role,
                seat=seating.seat_in_words(state, player.team, player.role),
                present=player.present,
                dead=bool(player.role) and state.characters[str(player.role)].status == "dead",
                is_umpire=player.team == UMPIRES_TEAM,
                history=tuple(casting.history(state, player)),
            )
            for player in state.players.values()
        ),
        roles=tuple(map(role_view, characters.living(state))),
        board=board_view(state),
    )


def _move(state: State, key: str, role: str) -> str:
    player, seat = state.players[key], state.characters[role]
    leaving = f", leaving {state.characters[player.role].name}" if player.role else ""
    return f"{player.name} takes {seating.seat_in_words(state, seat.team, role)}{leaving}."
