"""`urr rehearse --seed`."""

import json
from dataclasses import replace
from itertools import repeat

import pytest

from app.bots.urr.bots import BOTS
from app.cli import rehearse
from app.features import rehearsal
from app.games import GAMES
from app.system.problems import Problem
from tests.small_pack import NAME


def test_without_a_folder_it_plays_in_memory_and_tells_how_it_ended(
    small, capsys, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    rehearse.run(str(small), 1, None, as_json=False)
    told = capsys.readouterr().out
    rehearse.run(str(small), 1, None, as_json=True)
    summary = json.loads(capsys.readouterr().out)
    assert told.startswith(f"{NAME}, seed 1: {summary['turns']} turns, {summary['fights']} fights")
    assert summary["ending"] in told
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("data", "words"), [(".", "is not empty"), ("notes.txt", "cannot be used")]
)
def test_it_refuses_a_folder_that_is_in_use_and_leaves_it_alone(tmp_path, data, words):
    notes = tmp_path / "notes.txt"
    notes.write_text("Mine")
    with pytest.raises(Problem, match=words):
        rehearse.run("urr", 1, tmp_path / data, as_json=True)
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "Mine")


def test_a_game_that_gets_nowhere_ends_with_a_sentence(small_game, monkeypatch):
    asleep = replace(BOTS, bot_for=lambda station: lambda seat: repeat(3600))
    monkeypatch.setattr(GAMES["urr"], "bots", lambda: asleep)
    with pytest.raises(Problem, match="With seed 5, the bots cannot finish turn 1"):
        rehearsal.play_in_memory(*small_game, 5)


def test_play_stops_where_a_condition_first_holds(small_game):
    with rehearsal.in_memory(*small_game, 1) as (console, clock):
        assert f"{clock():%H:%M}" == "13:30"
        rehearsal.play_until(console, clock, 1, lambda state: state.fights)
        assert {fight.stage for fight in console.state.fights.values()} == {"called"}
