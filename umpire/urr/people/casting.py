"""Loading the organisers' list. Loading it again changes only what has changed on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated, Self

from pydantic import Field, model_validator

from umpire.cast import MAX_PLAYERS, UMPIRES_TEAM, Casting, Company, Listing, Part, name_key
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.stations import CONSOLE_ONLY, GAME_UMPIRE
from umpire.things import changed, find
from umpire.urr.base import Command, Event, Tap
from umpire.urr.characters import epitaph
from umpire.urr.people import seating
from umpire.urr.people.pieces import Player
from umpire.urr.people.seating import PlayerEvent, PlayerJoined, PlayerLeft, Seated
from umpire.urr.state import State
from umpire.words import counted

ALIKE = 0.8
"""How alike two names must be for the one to be taken as the other, spelt better."""
MOST_RESPELT = 50
"""With more new or lost names than this it is another list, and comparing them all is slow."""


class CastLoaded(Event):
    tag = "cast_loaded"
    players: int
    umpires: int

    def tell(self, state: State) -> Iterator[Line]:
        people = f"{counted(self.players, 'player')} and {counted(self.umpires, 'umpire')}"
        yield private(f"The cast list has {people}.")

    def caution(self, state: State) -> str | None:
        """Loaded days before, it can still be what the Undo button offers."""
        if state.clock.started and not state.players:
            return "That would take the whole cast out of a game that is under way."
        return None


class Listed(PlayerEvent):
    tag = "listed"
    listing: Listing

    def apply(self, state: State) -> State:
        players = changed(state.players, self.player, name=self.listing.player, listed=self.listing)
        return replace(state, players=players)

    def tell(self, state: State) -> Iterator[Line]:
        if (was := state.players[self.player].name) != self.listing.player:
            yield from self.said(f"{was} is now spelt {self.listing.player}.")


def _matched(state: State, listings: Sequence[Listing]) -> dict[Listing, Player]:
    """By name. Failing that, a name that has gone from the same seat, and is nearly the same."""
    gone = {name_key(player.name): player for player in state.players.values()}
    found = {row: gone.pop(key) for row in listings if (key := name_key(row.player)) in gone}
    new = [row for row in listings if row not in found]
    for row in new if max(len(new), len(gone)) <= MOST_RESPELT else ():
        same_seat = [key for key, p in gone.items() if p.listed and _seat(p.listed) == _seat(row)]
        for key in get_close_matches(name_key(row.player), same_seat, n=1, cutoff=ALIKE):
            found[row] = gone.pop(key)
    return found


def _seat(of: Listing | Player) -> tuple[str | None, str | None]:
    return of.team, of.role


class LoadCast(Command):
    """Check-ins and walk-ins stay, and so does every later change to a row that is as it was."""

    tag = "load_cast"
    label = "Load the cast"
    stations = GAME_UMPIRE | CONSOLE_ONLY

    players: Annotated[tuple[Listing, ...], Field(min_length=1, max_length=MAX_PLAYERS)]

    @model_validator(mode="after")
    def _nothing_is_listed_twice(self) -> Self:
        names, roles = set(), set()
        for row in self.players:
            if name_key(row.player) in names:
                raise ValueError(f"{row.player} is listed twice")
            if row.role and row.role in roles:
                raise ValueError(f"The role “{row.role}” is listed twice")
            names.add(name_key(row.player))
            roles.add(row.role)
        return self

    def decide(self, tap: Tap) -> None:
        known = _matched(tap.state, self.players)
        umpires = sum(row.team == UMPIRES_TEAM for row in self.players)
        tap.emit(CastLoaded(players=len(self.players) - umpires, umpires=umpires))
        kept = {player.id for player in known.values()}
        for player in tap.state.players.values():
            if player.listed and player.id not in kept:
                tap.emit(PlayerLeft(player=player.id, weight="detail"))
        moves = {}
        for number, row in enumerate(self.players, start=1):
            player = known.get(row) or Player(f"{tap.new_id}-{number}", row.player)
            if row not in known:
                tap.emit(PlayerJoined(player=player.id, name=row.player))
            if player.listed != row:
                tap.emit(Listed(player=player.id, listing=row, weight="detail"))
            if row not in known or _is_moved(player, row):
                moves[player.id] = row
        self._move(tap, moves)

    def _move(self, tap: Tap, moves: dict[str, Listing]) -> None:
        wanted = {row.role for row in moves.values() if row.role}
        for player in tap.state.players.values():
            if player.role in wanted and player.id not in moves:
                tap.emit(Seated(player=player.id, team=player.team, role=None, weight="detail"))
        for key, row in moves.items():
            _check(tap.state, row)
            tap.emit(Seated(player=key, team=row.team, role=row.role, weight="detail"))


def _is_moved(player: Player, row: Listing) -> bool:
    """Only if the row differs both from the last list's and from how things stand."""
    return _seat(row) not in (_seat(player), _seat(player.listed or player))


def _check(state: State, row: Listing) -> None:
    seating.check_team(state, row.team)
    if row.role:
        role = find(state.characters, row.role, "role")
        if role.team != row.team:
            team = state.team_name(role.team)
            raise Refusal(f"{row.player} cannot be {role.name} without being listed in {team}.")
        if role.status in ("dead", "replaced"):
            raise Refusal(f"{row.player} cannot be cast as {role.name}, who is dead.")


def history(state: State, player: Player) -> list[str]:
    roles = (state.characters[role] for role in player.past if role in state.characters)
    return [role.name + (f", who {epitaph(role)}" if role.death else "") for role in roles]


def _company(state: State) -> Company:
    pack = state.pack
    return Company(
        teams={key: (team.name, *team.other_names) for key, team in pack.teams.items()},
        roles={
            key: Part(
                role.name, role.team, pack.roles[key].other_names if key in pack.roles else ()
            )
            for key, role in state.characters.items()
        },
    )


def _table(state: State) -> Iterator[Sequence[str]]:
    yield "Player", "Team", "Role", "Checked in", "Played before"
    for player in state.players.values():
        yield (
            player.name,
            seating.team_in_words(state, player.team),
            state.characters[player.role].name if player.role else "",
            "yes" if player.present else "no",
            "; ".join(history(state, player)),
        )


CASTING: Casting[State] = Casting(_company, lambda rows: LoadCast(players=tuple(rows)), _table)
