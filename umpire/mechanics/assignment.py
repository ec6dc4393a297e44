"""The best way to give roles to people, found exactly as a minimum-cost flow."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Pin = Literal["team", "role"]


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    team: str
    priority: int = 1
    is_key: bool = False
    is_spare: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    team: str | None = None
    """They leave it only for a key role, or if they would otherwise have no role."""
    role: str | None = None
    """They leave it only for a key role."""
    pinned: Pin | None = None
    """What they never leave."""
    wishes: tuple[str, ...] = ()
    would_lead: bool = False
    friends: tuple[str, ...] = ()
    proposed: str | None = None
    """Their role in the last solution, which they keep if nothing is gained by a change."""


class Aims(NamedTuple):
    """A cast's score is the sum of these for each role given. Each outweighs all that follow it."""

    has_a_role: int
    key_role: int
    keeps_role: int
    not_a_spare: int
    is_pinned: int
    keeps_team: int
    any_wish: int
    first_wish: int
    second_wish: int
    third_wish: int
    leads_willingly: int
    priority: int


def may_take(person: Person, role: Role) -> bool:
    if role.id == person.role:
        return True
    if person.pinned == "role" or (person.pinned and role.team != person.team):
        return False
    return role.is_key or not person.role


def aims(person: Person, role: Role) -> Aims:
    return Aims(
        has_a_role=1,
        key_role=role.is_key,
        keeps_role=role.id == person.role,
        not_a_spare=not role.is_spare,
        is_pinned=bool(person.pinned),
        keeps_team=role.team == person.team,
        any_wish=role.team in person.wishes,
        first_wish=role.team in person.wishes[:1],
        second_wish=role.team in person.wishes[1:2],
        third_wish=role.team in person.wishes[2:3],
        leads_willingly=role.is_key and person.would_lead,
        priority=-role.priority,
    )


def best_cast(people: Sequence[Person], roles: Sequence[Role]) -> dict[str, str]:
    """Roles by person. `roles` includes those that people have, and nobody wishes a team twice."""
    cast = _cheapest_flow(people, roles)
    _Friends(people, roles, cast).bring_together()
    return {person.id: cast[person.id].id for person in people if person.id in cast}


def _number(digits: Sequence[int]) -> int:
    """One number that sorts as the digits do, however many such are added up."""
    return sum(digit << 32 * place for place, digit in enumerate(reversed(digits)))


def _cheapest_flow(people: Sequence[Person], roles: Sequence[Role]) -> dict[str, Role]:
    """Each person flows to a role, or past them all if they get none.

    A person sees no more in most roles than their team and whether they are key. So the way there
    leads through a stand-in for all such roles, which saves an edge from everybody to every role.
    """
    import networkx  # Slow to import, and most games never need it.

    by_id, sizes = {role.id: role for role in roles}, Counter(person.team for person in people)
    graph = networkx.DiGraph()
    graph.add_node("end", demand=len(people))

    def stand_in(team: str | None, is_key: bool) -> Role:
        return Role("", team or "", priority=0, is_key=is_key)

    def worth(place: int, person: Person, role: Role) -> int:
        """After the aims come the ties: no needless change, large teams give, early rows win."""
        met = aims(person, role)
        leaves_team = sizes[person.team] if person.role and not met.keeps_role else 0
        earliness = (len(people) - place) * (1 + met.any_wish + met.first_wish + met.key_role)
        return _number([*met, role.id == person.proposed, leaves_team, earliness, 0])

    places: Counter[str] = Counter()
    for role in sorted(roles, key=lambda role: role.priority):
        kind, nobody = stand_in(role.team, role.is_key), Person("")
        places[role.team] += 1  # The last tie: small teams grow first.
        graph.add_edge(role, "end", capacity=1, weight=places[role.team])
        graph.add_edge(kind, role, weight=worth(0, nobody, kind) - worth(0, nobody, role))
        graph.add_edge(stand_in(None, role.is_key), kind, weight=0)
    for place, person in enumerate(people):
        graph.add_node(place, demand=-1)
        if not person.role:
            graph.add_edge(place, "end", weight=0)
        own = [by_id[key] for key in (person.role, person.proposed) if key in by_id]
        teams = None, person.team, *person.wishes
        for role in *own, *(stand_in(team, key) for team in teams for key in (True, False)):
            if role in graph and may_take(person, role):
                graph.add_edge(place, role, weight=-worth(place, person, role))
    _, flow = networkx.network_simplex(graph)

    def follow(node: Hashable) -> Role | None:
        if isinstance(node, Role) and node.id:
            return node
        onward = next(to for to, amount in flow[node].items() if amount)
        flow[node][onward] -= 1
        return None if onward == "end" else follow(onward)

    return {person.id: got for place, person in enumerate(people) if (got := follow(place))}


class _Friends:
    """Moves and swaps people towards their friends, wherever that costs none of the aims."""

    def __init__(
        self, people: Sequence[Person], roles: Sequence[Role], cast: dict[str, Role]
    ) -> None:
        self.cast = cast
        self.people = [person for person in people if person.id in cast]
        self.holders = {cast[person.id].id: person for person in self.people}
        self.roles: dict[str, list[Role]] = defaultdict(list)
        for role in roles:
            self.roles[role.team].append(role)
        self.friends: dict[str, list[str]] = defaultdict(list)
        for person in self.people:
            for friend in person.friends:
                if friend in cast and friend != person.id:
                    self.friends[person.id].append(friend)
                    self.friends[friend].append(person.id)

    def bring_together(self) -> None:
        """Each move unites more friends than it parts, so this ends."""
        while sum(any(self._moves(p, role) for role in self._wanted(p)) for p in self.people):
            pass

    def _near(self, person: Person, team: str) -> int:
        return sum(self.cast[friend].team == team for friend in self.friends[person.id])

    def _wanted(self, person: Person) -> Iterator[Role]:
        at_home = self._near(person, self.cast[person.id].team)
        teams = Counter(self.cast[friend].team for friend in self.friends[person.id])
        for team, friends in teams.most_common():
            if friends > at_home:
                yield from (role for role in self.roles[team] if may_take(person, role))

    def _moves(self, person: Person, role: Role) -> bool:
        """Whether it was worth doing. Whoever had the role gets this person's."""
        old, other = self.cast[person.id], self.holders.get(role.id)
        gain = self._near(person, role.team) - self._near(person, old.team)
        before, after = [aims(person, old)], [aims(person, role)]
        if other:
            # If the two are friends, they pass each other and are as far apart as before.
            passing = 2 * self.friends[person.id].count(other.id)
            gain += self._near(other, old.team) - self._near(other, role.team) - passing
            if gain <= 0 or not may_take(other, old):
                return False
            before.append(aims(other, role))
            after.append(aims(other, old))
        if [*map(sum, zip(*after, strict=True))] != [*map(sum, zip(*before, strict=True))]:
            return False
        self.cast[person.id], self.holders[role.id] = role, person
        del self.holders[old.id]
        if other:
            self.cast[other.id], self.holders[old.id] = old, other
        return True
