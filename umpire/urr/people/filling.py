"""Casting by wishes and priority, so that the game works with however many have come."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.cast import UMPIRES_TEAM, name_key
from umpire.engine.fields import Flag
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.mechanics.assignment import Person, Role, best_cast
from umpire.text.words import counted
from umpire.urr.base import Command, Event, Tap
from umpire.urr.people import seating
from umpire.urr.people.seating import Seated
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player


def available(state: State) -> list[Player]:
    """Those who are here. Until the first of them has checked in, all are expected."""
    players = [player for player in state.players.values() if player.team != UMPIRES_TEAM]
    return [player for player in players if player.present] or players


def empty_roles(state: State) -> list[Character]:
    """The open roles, and those whose player has not come."""
    return seating.unplayed_by(state, available(state))


def wishes(state: State, player: Player) -> tuple[str, ...]:
    """A team may have been removed on Setup since the list was loaded."""
    listed = player.listed.wishes if player.listed else ()
    return tuple(team for team in dict.fromkeys(listed) if team in state.pack.teams)


def friends(state: State) -> dict[str, tuple[str, ...]]:
    """By player, the other players whom they named."""
    rows = ((player.id, player.listed) for player in state.players.values())
    named = {key: row.friends for key, row in rows if row and row.friends}
    players = (p for p in state.players.values() if named and p.team != UMPIRES_TEAM)
    ids = {name_key(player.name): player.id for player in players}
    found = {key: dict.fromkeys(ids.get(name_key(n)) for n in named[key]) for key in named}
    return {key: tuple(it for it in found[key] if it and it != key) for key in found}


def can_be_solved_again(state: State) -> bool:
    """Once anybody has checked in or play has begun, people have their roles in hand."""
    players = available(state)
    is_proposed = any(player.given for player in players)
    return is_proposed and not (seating.has_begun(state) or any(p.present for p in players))


def _role(state: State, role: Character) -> Role:
    was_spare = role.id in state.pack.roles and state.pack.roles[role.id].spare
    is_spare = role.status == "spare" or (was_spare and not seating.has_begun(state))
    is_key = seating.is_key(state, role.id) and not is_spare
    return Role(role.id, role.team, seating.priority(state, role.id), is_key, is_spare)


def _problem(state: State, again: bool, spares: bool) -> tuple[list[Person], list[Role]]:
    statuses = ("playing", "spare") if spares else ("playing",)
    roles = {c.id: _role(state, c) for c in state.characters.values() if c.status in statuses}
    players = [player for player in available(state) if not player.role or player.role in roles]
    again = again and can_be_solved_again(state)
    loose = {p.id: p.given for p in players if again and p.given and p.pinned != "role"}
    taken = {player.role for player in players if player.id not in loose}
    named, people = friends(state), []
    for player in players:
        team, key = loose.get(player.id, (player.team, player.role))
        role = roles.get(key or "")
        if player.id in loose:
            team = player.team if player.pinned else team
            role = role if role and role.id not in taken and role.team == team else None
            taken.add(role.id if role else None)
        person = Person(
            id=player.id,
            team=team,
            role=role.id if role else None,
            pinned="team" if player.pinned else None,
            wishes=wishes(state, player),
            would_lead=bool(player.listed and player.listed.would_lead),
            friends=named.get(player.id, ()),
            proposed=player.role,
        )
        stays = role and (role.is_key or player.pinned == "role")
        people.append(replace(person, pinned="role") if stays else person)
    return people, list(roles.values())


def fillable(state: State, spares: bool = False) -> int:
    """How many roles filling would give, counted without solving. Pins can put it off by a few."""
    return _fillable(*_problem(state, again=False, spares=spares))


def _fillable(people: list[Person], roles: list[Role]) -> int:
    taken = {person.role for person in people}
    empty = [role for role in roles if role.id not in taken]
    key_roles = [role for role in empty if role.is_key]

    def pairs(movers: list[Person], places: list[Role]) -> int:
        pinned = Counter(p.team for p in movers if p.pinned) & Counter(r.team for r in places)
        return min(pinned.total() + sum(not person.pinned for person in movers), len(places))

    idle, movers = [p for p in people if not p.role], [p for p in people if p.pinned != "role"]
    return max(pairs(idle, empty), pairs(movers, key_roles))


def proposal(state: State, again: bool = False, spares: bool = False) -> dict[str, str | None]:
    """What would change: by player, their new role, or None if they lose theirs."""
    people, roles = _problem(state, again, spares)
    if not (again or _fillable(people, roles)):
        return {}
    cast = best_cast(people, roles)
    return {p.id: cast.get(p.id) for p in people if cast.get(p.id) != p.proposed}


class RolesFilled(Event):
    tag = "roles_filled"
    count: int
    by_wishes: bool = False

    def tell(self, state: State) -> Iterator[Line]:
        roles = counted(self.count, "role")
        yield private(
            f"{roles} cast by wishes." if self.by_wishes else f"{roles} filled by priority."
        )


class FillRoles(Command):
    """Give a role to all who are here, fill the key roles, and meet as many wishes as can be."""

    tag = "fill_roles"
    label = "Fill the open roles"
    stations = GAME_UMPIRE

    again: Flag = False
    """Also reconsider the roles that this gave before, until somebody checks in or play begins."""
    spares: Flag = False
    """Use spare roles for those who would otherwise have none."""

    def decide(self, tap: Tap) -> None:
        state = tap.state
        # Recorded, so that taking back a check-in does not take back the filling too.
        moves = tap.choose("moves", lambda: proposal(state, self.again, self.spares))
        if not moves and self.again and can_be_solved_again(state):
            raise Refusal("No cast is better than this one. Move or unpin somebody to change it.")
        if not moves:
            raise Refusal("Nobody is free to take an open role, and no key role can be filled.")
        players = [seating.movable(state, key) for key in moves]
        by_wishes = tap.choose("by wishes", lambda: any(wishes(state, p) for p in players))
        tap.emit(RolesFilled(count=sum(map(bool, moves.values())), by_wishes=by_wishes))
        given = set(filter(None, moves.values()))
        for holder in state.players.values():
            if holder.role in given and holder.id not in moves:
                seating.unseat(tap, holder, weight="detail")
        for player in players:
            role = moves[player.id]
            team = seating.castable(state, role).team if role else _waits_in(state, player)
            tap.emit(Seated(player=player.id, team=team, role=role, proposed=True, weight="detail"))


def _waits_in(state: State, player: Player) -> str | None:
    team = player.given[0] if player.given and not player.pinned else player.team
    return team if team in state.pack.teams else None
