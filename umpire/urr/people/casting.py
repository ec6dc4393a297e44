"""Loading the organisers' list. Loading it again changes only what has changed on it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field

from umpire.engine.cast import (
    MAX_PLAYERS,
    UMPIRES_TEAM,
    Casting,
    CastList,
    CastOptions,
    Listing,
    Part,
    fault_of,
    name_key,
)
from umpire.engine.fields import Flag
from umpire.engine.immutable import changed, find
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import CONSOLE_ONLY, GAME_UMPIRE
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap
from umpire.urr.people import seating
from umpire.urr.people.characters import epitaph
from umpire.urr.people.seating import PlayerEvent, PlayerJoined, PlayerLeft, Seated
from umpire.urr.state import State
from umpire.urr.state.people import Player

ALIKE = 0.8
"""How similar two names must be for one to count as a new spelling of the other."""
MOST_RESPELT = 50
"""With more changed names than this, it is a different list, and comparing them is slow."""
_SEAT = {"player", "team", "role"}


class CastLoaded(Event):
    tag = "cast_loaded"
    players: int
    umpires: int

    def tell(self, state: State) -> Iterator[Line]:
        people = f"{counted(self.players, 'player')} and {counted(self.umpires, 'umpire')}"
        yield private(f"The cast list has {people}.")

    def caution(self, state: State) -> str | None:
        """A list that was loaded days ago can still be on the Undo button, so ask first."""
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
        before = state.players[self.player].listed
        if before and before.model_dump(exclude=_SEAT) != self.listing.model_dump(exclude=_SEAT):
            yield from self.said(f"{self.listing.player} has other wishes, or another badge.")


def _as_listed(state: State) -> Iterator[tuple[str, Player]]:
    """The players under names that a list can hold. Format 1 allowed names that it cannot."""
    taken = set()
    for player in state.players.values():
        name = f"Unnamed player {player.id}" if fault_of(player.name) else player.name
        if name_key(name) in taken:
            name = f"{name} ({player.id})"
        taken.add(name_key(name))
        yield name, player


def _asks_alike(was: Listing | None, row: Listing, by_team: bool) -> bool:
    """On a list of wishes no row has a seat, so only the wishes tell similar names apart."""
    if was is None or row.wishes not in ((), was.wishes):
        return False
    return was.team == row.team and (by_team or was.role == row.role)


def _matched(state: State, listings: Sequence[Listing], by_team: bool) -> dict[Listing, Player]:
    """Match rows to players by name, or else to a similar name that has gone from the same seat."""
    gone = {name_key(name): player for name, player in _as_listed(state)}
    found = {row: gone.pop(key) for row in listings if (key := name_key(row.player)) in gone}
    new = [row for row in listings if row not in found]
    for row in new if max(len(new), len(gone)) <= MOST_RESPELT else ():
        same_seat = [key for key, it in gone.items() if _asks_alike(it.listed, row, by_team)]
        for key in get_close_matches(name_key(row.player), same_seat, n=1, cutoff=ALIKE):
            found[row] = gone.pop(key)
    return found


def _seat(of: Listing | Player) -> tuple[str | None, str | None]:
    return of.team, of.role


def _with_role(row: Listing, player: Player) -> Listing:
    """For a row with no role, the player keeps theirs unless they move to another team."""
    for seat in player.listed, player:
        if seat and (seat.team == row.team or (seat.role and row.team is None)):
            return row.model_copy(update={"team": seat.team, "role": seat.role})
    return row


def _with_answers(row: Listing, was: Listing | None) -> Listing:
    """The list's reader keeps what a list does not ask by name, and so misses a new spelling."""
    if was is None or name_key(was.player) == name_key(row.player):
        return row
    lost = (it for it in Listing.model_fields if it not in _SEAT and not getattr(row, it))
    return row.model_copy(update={name: getattr(was, name) for name in lost})


def _losses(before: State, after: State) -> Iterator[Line]:
    """Who loses a role. It goes in the headline, since the details can be a hundred lines long."""
    stayed = [(was, now) for was in before.players.values() if (now := after.players.get(was.id))]
    if left := len(before.players) - len(stayed):
        yield private(f"It takes {counted(left, 'person', 'people')} off the cast.")
    if idle := sum(bool(was.role and not now.role) for was, now in stayed):
        yield private(f"It takes away the role of {counted(idle, 'player')}.")
    if adrift := sum(bool(was.team and not now.team) for was, now in stayed):
        yield private(f"It takes away the team of {counted(adrift, 'player')}.")


class LoadCast(Command):
    """Check-ins, pins and walk-ins stay, as does any later change to a row that is as it was."""

    tag = "load_cast"
    label = "Load the cast"
    stations = GAME_UMPIRE | CONSOLE_ONLY

    players: Annotated[tuple[Listing, ...], Field(min_length=1, max_length=MAX_PLAYERS)]
    """A `team` is a team, `umpires` or `null`. Only rows that differ from the last list move
    anybody."""
    keep_roles: Flag = False
    """For a list with no column of roles: a row without one takes one away only if it changes the
    team."""

    def check_fields(self) -> None:
        names, roles = set(), set()
        for row in self.players:
            if fault := fault_of(row.player):
                raise ValueError(f"“{row.player}”: {fault.removesuffix('.')}")
            if name_key(row.player) in names:
                raise ValueError(f"{row.player} is listed twice")
            if row.role and row.role in roles:
                raise ValueError(f"The role “{row.role}” is listed twice")
            names.add(name_key(row.player))
            roles.add(row.role)

    def decide(self, tap: Tap) -> None:
        before, known = tap.state, _matched(tap.state, self.players, self.keep_roles)
        umpires = sum(row.team == UMPIRES_TEAM for row in self.players)
        tap.emit(CastLoaded(players=len(self.players) - umpires, umpires=umpires))
        kept = {player.id for player in known.values()}
        for player in tap.state.players.values():
            if player.listed and player.id not in kept:
                tap.emit(PlayerLeft(player=player.id, weight="detail"))
        moves = {}
        for number, given in enumerate(self.players, start=1):
            player = known.get(given) or Player(f"{tap.new_id}-{number}", given.player)
            row = _with_role(given, player) if self.keep_roles and not given.role else given
            row = _with_answers(row, player.listed)
            if given not in known:
                tap.emit(PlayerJoined(player=player.id, name=row.player))
            if player.listed != row:
                tap.emit(Listed(player=player.id, listing=row, weight="detail"))
            if given not in known or _is_moved(player, row):
                moves[player.id] = row
        self._move(tap, moves)
        tap.lines.extend(_losses(before, tap.state))

    def _move(self, tap: Tap, moves: dict[str, Listing]) -> None:
        moves = dict(_around_pins(tap, moves))
        wanted = {row.role for row in moves.values() if row.role}
        for player in tap.state.players.values():
            if player.role in wanted and player.id not in moves:
                seating.unseat(tap, player, weight="detail")
        for key, row in moves.items():
            _check(tap.state, row)
            tap.emit(Seated(player=key, team=row.team, role=row.role, weight="detail"))


def is_held_back(player: Player, row: Listing) -> bool:
    """Whether the row would move them from what they are pinned to."""
    is_away = row.team != player.team or (player.pinned == "role" and row.role != player.role)
    return bool(player.pinned) and is_away


def _around_pins(tap: Tap, moves: dict[str, Listing]) -> Iterator[tuple[str, Listing]]:
    """A list neither moves somebody who is pinned, nor gives away their pinned role."""
    players = tap.state.players
    held = {player.role: player.name for player in players.values() if player.pinned == "role"}
    for key, row in moves.items():
        player = players[key]
        if is_held_back(player, row):
            tap.lines.append(private(f"{player.name} is pinned, and so is not moved."))
        elif row.role in held and row.role != player.role:
            text = f"{row.player} waits for a role, since {held[row.role]} is pinned to theirs."
            tap.lines.append(private(text))
            yield key, row.model_copy(update={"role": None})
        else:
            yield key, row


def _is_moved(player: Player, row: Listing) -> bool:
    """Only if the row differs both from the last list's and from how things stand.

    A seat that was only proposed does not stand yet, so a row that names it settles it.
    """
    if player.given and _seat(row) == _seat(player):
        return _seat(row) != _seat(player.listed or player)
    return _seat(row) not in (_seat(player), _seat(player.listed or player))


def _check(state: State, row: Listing) -> None:
    for team in row.team, *row.wishes:
        seating.check_team(state, team)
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


def _options(state: State) -> CastOptions:
    pack = state.pack
    return CastOptions(
        teams={key: (team.name, *team.other_names) for key, team in pack.teams.items()},
        roles={
            key: Part(
                role.name, role.team, pack.roles[key].other_names if key in pack.roles else ()
            )
            for key, role in state.characters.items()
        },
        players={
            name_key(name): player.listed or Listing.model_construct(player=name, team=player.team)
            for name, player in _as_listed(state)
        },
        played_by={player.role: player.name for player in state.players.values() if player.role},
        headcounts=Counter(player.team for player in state.players.values()),
    )


def _table(state: State) -> Iterator[Sequence[str]]:
    yield "Player", "Team", "Role", "Checked in", "Played before"
    for name, player in _as_listed(state):
        yield (
            name,
            seating.team_in_words(state, player.team),
            state.characters[player.role].name if player.role else "",
            "yes" if player.present else "no",
            "; ".join(history(state, player)),
        )


def _load(cast: CastList) -> LoadCast:
    return LoadCast(players=tuple(cast.listings), keep_roles=not cast.has_roles)


CASTING: Casting[State] = Casting(_options, _load, _table)
