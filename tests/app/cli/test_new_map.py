"""`urr new` with a number of players."""

import re

import pytest


@pytest.mark.parametrize("variant", ["standard", "powerful", "intrigue", "exploration"])
def test_a_made_pack_has_no_faults(urr, tmp_path, variant):
    assert urr("new", "rulers", tmp_path, "--players", 3, "--variant", variant)[0] == 0
    assert (tmp_path / "realms.toml").read_text("utf-8").count('played_by = "player"') == 3
    assert "has no faults" in urr("check", tmp_path)[1]


def test_the_seed_that_is_picked_is_printed_and_makes_the_same_map(urr, tmp_path):
    seed = re.search(r"--seed (\d+)", urr("new", "rulers", tmp_path / "a", "--players", 2)[1])[1]
    urr("new", tmp_path / "a", tmp_path / "b", "--players", 2, "--seed", seed)
    assert (tmp_path / "a/map.toml").read_bytes() == (tmp_path / "b/map.toml").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("urr --players 4", "is played on one map"),
        ("rulers --players 1", "for 2 to 12 players"),
        ("rulers --players 13", "for 2 to 12 players"),
        ("rulers --players 4 --variant epic", "Pick standard, powerful, intrigue or exploration"),
        ("rulers --seed 4", "needs --players"),
    ],
)
def test_a_map_that_cannot_be_made_is_refused_and_nothing_is_made(
    urr, tmp_path, arguments, sentence
):
    event, *options = arguments.split()
    assert sentence in urr("new", event, tmp_path / "pack", *options)[0]
    assert not (tmp_path / "pack").exists()
