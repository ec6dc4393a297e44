from random import Random

import pytest

from umpire.mechanics.assignment import Person, Role, best_cast

TEAMS = "abcd"


def small_case(seed):
    dice = Random(seed)
    roles = []
    for number in range(dice.randint(1, 6)):
        priority, is_spare = dice.randint(1, 3), dice.random() < 0.15
        is_key = priority == 1 and not is_spare
        roles.append(Role(f"r{number}", dice.choice(TEAMS[:3]), priority, is_key, is_spare))
    free, names = dice.sample(roles, len(roles)), [f"p{n}" for n in range(dice.randint(1, 5))]
    people = []
    for name in names:
        role = free.pop() if free and dice.random() < 0.25 else None
        team = role.team if role else dice.choice([None, None, *TEAMS])
        pins = [None] * 4 + ["team"] * bool(team) + ["role"] * bool(role)
        person = Person(
            name,
            team,
            role and role.id,
            pinned=dice.choice(pins),
            wishes=tuple(dice.sample(TEAMS, dice.randint(0, 4))),
            would_lead=dice.random() < 0.3,
            friends=tuple(dice.sample(names, dice.randint(0, min(2, len(names))))),
            proposed=dice.choice([None, *(each.id for each in roles)]),
        )
        people.append(person)
    return people, roles


def every_cast(people, roles):
    """As pairs. The rules are written out again here, so that the solver's own are checked."""
    if not people:
        yield []
        return
    person, *others = people
    if not person.role:
        yield from every_cast(others, roles)
    for role in roles:
        is_free = {None: True, "team": role.team == person.team, "role": False}[person.pinned]
        if role.id == person.role or (is_free and (role.is_key or not person.role)):
            for rest in every_cast(others, [each for each in roles if each != role]):
                yield [(person, role), *rest]


def score(pairs):
    wishes = [p.wishes.index(r.team) for p, r in pairs if r.team in p.wishes]
    return (
        len(pairs),
        sum(r.is_key for _, r in pairs),
        sum(p.role == r.id for p, r in pairs),
        -sum(r.is_spare for _, r in pairs),
        sum(bool(p.pinned) for p, _ in pairs),
        sum(p.team == r.team for p, r in pairs),
        len(wishes),
        *(wishes.count(rank) for rank in range(3)),
        sum(p.would_lead and r.is_key for p, r in pairs),
        -sum(r.priority for _, r in pairs),
    )


@pytest.mark.parametrize("first_seed", range(0, 1000, 250))
def test_on_small_cases_it_equals_brute_force(first_seed):
    for seed in range(first_seed, first_seed + 250):
        people, roles = small_case(seed)
        casts = list(every_cast(people, roles))
        found = best_cast(people, roles)
        same = [pairs for pairs in casts if {p.id: r.id for p, r in pairs} == found]
        assert same, seed
        assert score(same[0]) == max(map(score, casts)), seed


def teams_of(people, places):
    roles = [Role(f"{team}{number}", team) for number, team in enumerate(places)]
    return {person: role[0] for person, role in best_cast(people, roles).items()}


def test_three_people_with_a_wish_beat_two_with_their_first():
    wishes = {"Ada": "ab", "Bo": "bc", "Cy": "a"}
    people = [Person(name, wishes=tuple(teams)) for name, teams in wishes.items()]
    assert teams_of(people, "abc") == {"Ada": "b", "Bo": "c", "Cy": "a"}


def test_between_equals_the_earlier_row_wins():
    people = [Person(name, wishes=("a",)) for name in ("Ada", "Bo", "Cy")]
    assert teams_of(people, "ab") == {"Ada": "a", "Bo": "b"}


def test_people_with_no_wish_are_spread_over_the_teams():
    assert sorted(teams_of([Person(name) for name in "wxyz"], "aaaabbbb").values()) == [*"aabb"]


@pytest.mark.parametrize("friend", ["Bo", "Cy", "Di"])
def test_friends_are_put_together_where_that_costs_nothing(friend):
    people = [Person("Ada", friends=(friend,)), *map(Person, ("Bo", "Cy", "Di"))]
    teams = teams_of(people, "aabb")
    assert teams["Ada"] == teams[friend]


def test_but_never_at_the_cost_of_a_wish():
    people = [Person("Ada", wishes=("a",), friends=("Bo",)), Person("Bo", wishes=("b", "a"))]
    assert teams_of(people, "aabb") == {"Ada": "a", "Bo": "b"}
