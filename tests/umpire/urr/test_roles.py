"""The shipped pack's roles make a game, however many come to play them."""

import re
from collections import Counter

import pytest
from pydantic import ValidationError


@pytest.fixture
def pack(shipped_pack):
    return shipped_pack


def up_to(pack, priority):
    return [role for role in pack.roles.values() if role.priority <= priority and not role.spare]


def test_eighteen_roles_are_key_and_thirty_two_make_a_small_game(pack):
    assert [len(up_to(pack, priority)) for priority in (1, 2, 3)] == [18, 32, 50]
    assert [role.priority for role in pack.roles.values() if role.spare] == [3] * 10


def test_every_team_has_a_key_role_and_in_a_small_game_nobody_sits_alone(pack):
    assert {role.team for role in up_to(pack, 1)} == pack.teams.keys()
    assert min(Counter(role.team for role in up_to(pack, 2)).values()) >= 2


def test_a_key_role_leads_each_teams_rituals_and_fires_the_cannon(pack):
    leaders = [role for role in pack.roles.values() if role.leads_rituals]
    assert sorted(role.team for role in leaders) == sorted({s.team for s in pack.spells.values()})
    assert {role.priority for role in (*leaders, pack.roles[pack.siege.cannon.gunner])} == {1}


def test_aims_are_a_few_sentences_of_ours_with_no_figures(pack):
    for key, role in pack.roles.items():
        assert 2 <= len(re.findall(r"[.?!](?: |$)", role.aims)) <= 4, key
        assert not re.search(r"\d|\n", role.aims), key
        assert role.standing == "ours" or role.standing["aims"] == "ours", key


def test_the_aims_of_a_small_game_need_nobody_who_is_left_out(pack):
    small = up_to(pack, 2)
    absent = [role.name for role in pack.roles.values() if role not in small]
    assert [(role.name, name) for role in small for name in absent if name in role.aims] == []


def test_a_cast_list_can_still_call_each_role_what_the_first_release_did(pack, plain_pack):
    for key, before in plain_pack.roles.items():
        role = pack.roles[key]
        assert {before.name, *before.other_names} <= {role.name, *role.other_names}, key


@pytest.mark.parametrize(
    ("secret", "roles", "teams"),
    [
        ("your own purse|embezzl", {"bretwalda-of-recruiting"}, set()),
        ("Colossus", {"grand-necromancer"}, set()),
        (
            "Illuminati",
            {"first-speaker", "goddess-empress", "mistress-of-steam"},
            {"temple-hermits"},
        ),
        ("tunnel(?! rat)", {"high-king"}, {"longbeards", "urr"}),
    ],
)
def test_a_secret_is_only_in_the_prose_of_those_who_know_it(pack, secret, roles, teams):
    assert {key for key, aims in pack.filled_aims.items() if re.search(secret, aims)} == roles
    assert {key for key, words in pack.briefings.items() if re.search(secret, words)} == teams
    assert not re.search(secret, pack.guide)


def test_only_the_umpires_screens_have_a_roles_aims(published, pack):
    for key, role in pack.roles.items():
        assert role.aims[:30] not in str(published.view(f"team-{role.team}")), key
    assert pack.roles["bretwalda-of-recruiting"].aims[:30] in str(published.view("game"))


def test_no_team_can_take_the_umpires_name(pack):
    edited = pack.model_dump()
    edited["teams"]["umpires"] = edited["teams"]["elves"]
    with pytest.raises(ValidationError, match="No team can be called “umpires”"):
        type(pack).model_validate(edited)
