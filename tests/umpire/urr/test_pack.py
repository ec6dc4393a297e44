"""The shipped pack's figures, against the tables of the game."""

from collections import Counter
from copy import deepcopy

import pytest

from tests.umpire.scenes import amend, refused
from umpire.engine.refusals import Malformed
from umpire.packs.proofreading import proofread


def test_the_units(pack):
    assert {
        key: (u.melee, u.melee_only, u.ranged, u.steps, u.standing)
        for key, u in pack.unit_types.items()
    } == {
        "infantry": (4, None, 0, 4, "H"),
        "archers": (1, "defend", 4, 4, "H"),
        "militia": (2, "defend", 2, 4, "H"),
        "undead": (3, "attack", 0, 5, "H"),
        "cavalry": (6, "attack", 0, 4, "D"),
        "engineers": (3, None, 3, 4, "D"),
        "masons": (2, None, 0, 3, "D"),
        "free-folk-militia": (2, None, 0, 4, "D"),
    }


def test_the_phases(pack):
    assert [(p.id, p.start, p.end, p.standing) for p in pack.turns.strategic] == [
        ("administration", 0, 10, "H"),
        ("magic", 0, 10, "H"),
        ("movement", 10, 20, "H"),
        ("raids", 10, 14, "H"),
        ("trebuchets", 14, 15, "H"),
        ("diplomacy", 15, 29, "H"),
    ]
    windows = [(0, 8), (8, 10), (10, 15), (15, 20), (20, 23), (23, 26), (26, 29)]
    assert [(p.start, p.end) for p in pack.turns.tactical] == windows
    assert {p.standing for p in pack.turns.tactical} == {"D"}
    assert pack.starts_at == "10:15"


def test_a_walls_strength_by_its_steps_left(pack):
    outer, inner = (pack.combat.walls[kind].strength for kind in ("outer", "inner"))
    assert dict(enumerate(outer)) == {7: 4, 6: 3, 5: 3, 4: 2, 3: 2, 2: 2, 1: 2, 0: 1}
    assert dict(enumerate(inner)) == {4: 3, 3: 2, 2: 2, 1: 2, 0: 1}


def test_the_food_and_gold_at_the_start(pack):
    assert {key: (team.food, team.gold) for key, team in pack.teams.items()} == {
        "urr": (10, 200),
        "dark-empire": (40, 500),
        "longbeards": (15 + 12 + 10, 600),
        "redbeards": (45, 150),
        "gnomes": (10 + 10 + 25, 80),
        "wolf-clan": (15, 20),
        "boar-clan": (15, 20),
        "elves": (0, 30),
        "temple-hermits": (0, 30),
    }


@pytest.mark.parametrize(
    ("team", "troops", "raiding_parties"),
    [
        ("dark-empire", {"infantry": 8, "archers": 2, "cavalry": 2, "engineers": 1}, 4),
        ("urr", {"militia": 8, "infantry": 6, "archers": 2, "engineers": 2, "masons": 2}, 3),
        ("temple-hermits", {}, 0),
        ("gnomes", {"infantry": 2, "archers": 1, "cavalry": 2}, 0),
        ("redbeards", {"infantry": 10}, 2),
        ("wolf-clan", {"infantry": 2, "archers": 1}, 0),
        ("boar-clan", {"infantry": 2, "archers": 1}, 0),
        ("elves", {"archers": 2}, 0),
    ],
)
def test_the_troops(pack, team, troops, raiding_parties):
    team = pack.teams[team]
    assert Counter(group.type for group in team.troops for _ in range(group.count)) == troops
    assert team.raiding_parties == raiding_parties


def test_one_militia_stands_on_each_outer_section(pack):
    posts = [troops.area for troops in pack.teams["urr"].troops if troops.type == "militia"]
    assert posts == [f"outer-wall-{n}" for n in range(1, 9)]


def test_urr_starts_with_the_walls_and_all_inside_and_nobody_with_the_fields(pack):
    assert Counter((area.ring, area.holder) for area in pack.areas.values()) == {
        ("camp", "dark-empire"): 1,
        ("field", None): 8,
        ("outer-wall", "urr"): 8,
        ("quarter", "urr"): 4,
        ("inner-wall", "urr"): 4,
        ("centre", "urr"): 3,
    }


def test_the_way_in_skips_no_ring_and_like_areas_border_their_two_neighbours(pack):
    rings = ["camp", "field", "outer-wall", "quarter", "inner-wall", "centre"]
    depth = {key: rings.index(area.ring) for key, area in pack.areas.items()}
    for area in pack.areas.keys() - {"camp"}:
        steps = Counter(depth[other] - depth[area] for other in pack.borders[area])
        assert steps.keys() <= {-1, 0, 1}
        assert steps[-1]
        assert steps[0] == 2


def test_the_cast_has_fifty_roles_and_their_powers(pack):
    def having(power):
        return {key for key, role in pack.roles.items() if power in role.powers}

    magical = {key for key, r in pack.roles.items() if r.team in ("elves", "temple-hermits")}
    assert sum(not role.spare for role in pack.roles.values()) == 50
    assert having("magic") == magical | {"prince-of-darkness"}
    assert having("named") == {"messalina", "fabian"}
    assert having("guard") == {"prince-of-darkness", "grand-necromancer"}
    assert having("loathsome") == {"grand-necromancer", "bretwalda-of-recruiting"}


def test_the_raids_and_the_panic(pack):
    assert list(pack.raids.stories.values()) == [2, 1, 0, -1, -2]
    assert list(pack.raids.circumstances.values()) == [1, -1, -1, -2, -1]
    assert [row.up_to for row in pack.raids.results] == [0, 1, 3, 5, 6, None]
    panic = pack.panic
    assert (panic.start, panic.riot, panic.desertion, panic.surrender) == (0, 4, 8, 10)


def test_a_pack_that_contradicts_itself_is_refused_in_words(play):
    for change, words in [
        ({"areas__camp__holder": "trolls"}, "names “trolls”"),
        ({"turns__minutes": 20}, "does not fit"),
        ({"turns__storm_phase": "lunch"}, "not a strategic phase"),
        ({"duels__standing": {"swords": "H"}}, "no such key"),
    ]:
        with refused(words, Malformed):
            amend(play, **change)


@pytest.mark.parametrize("nonsense", [{}, {"a": {}}, 5, "The Clans", ["urr", 5]])
def test_nonsense_for_one_name_or_several_is_one_fault_at_its_own_key(pack, nonsense):
    data = pack.model_dump(mode="json")
    data["hiring"]["offers"]["risen"]["only_for"] = nonsense
    as_given = deepcopy(data)
    (fault,) = proofread(type(pack), data)
    assert fault.key.removesuffix(".2") == "hiring.offers.risen.only_for"
    assert data == as_given
