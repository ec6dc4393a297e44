"""The Setup page's changes, through a restart and an edit of the pack's files."""

import pytest

from app.console import folder
from tests.play import FakeClock, Play
from tests.umpire.scenes import last_said, without_team
from umpire.engine.stations import GAME

FIGURES = {"name": "Ours", "date": "2027-03-06", "turns.minutes": 25, "teams.urr.gold": 250}


@pytest.fixture
def start(tmp_path, own_pack):
    return lambda: folder.opened(tmp_path / "game", str(own_pack), now=FakeClock())


@pytest.mark.parametrize("begun", [False, True])
def test_a_restart_keeps_the_setup_and_sees_no_edit_in_it(start, begun):
    with start() as game:
        play = Play(game.console)
        if begun:
            play.start_clock()
        seq = play.change_setup(figures=FIGURES)
    with start() as game:
        assert (game.console.state, game.console.seq, game.source.changes) == (play.state, seq, [])


@pytest.mark.packs("plain")
def test_before_play_an_edit_wins_only_where_it_changed_the_same_figure(start, own_pack):
    with start() as game:
        play = Play(game.console)
        play.change_setup(figures=FIGURES)
        play.record_ruling(text="No running", readers="everybody")
    own_pack.edit("teams.toml", "gold = 200", "gold = 300")
    own_pack.edit("turns.toml", "end = 10", "end = 12")

    with start() as game:
        state = game.console.state
        assert (state.pack.name, state.balances["urr"]["gold"]) == ("Ours", 300)
        assert (state.pack.turns.minutes, state.pack.turns.strategic[0].end) == (25, 10)
        assert (len(state.rulings), game.source.changes) == (1, [])
        assert "what the Setup page said for “Urr: gold”" in last_said(Play(game.console))


@pytest.mark.packs("plain")
def test_in_play_only_the_edit_is_offered_and_the_setup_outlives_it(start, own_pack):
    with start() as game:
        play = Play(game.console)
        play.start_clock()
        play.change_setup(figures=FIGURES)
    own_pack.edit("magic.toml", "jokers = 2", "jokers = 1")

    with start() as game:
        assert game.source.changes == ["Magic › jokers: 2 becomes 1"]
        game.source.amend(GAME)
        state = game.console.state
        assert (state.pack.magic.jokers, state.pack.turns.minutes) == (1, 25)
        assert (state.balances["urr"]["gold"], game.source.changes) == (250, [])


def test_a_change_goes_with_the_team_that_it_was_for(play):
    play.change_setup(figures={"teams.elves.gold": 99})
    without_team(play, "elves")
    assert (play.state.pack, play.state.balances["elves"]["gold"]) == (
        play.state.settings.loaded,
        0,
    )


def test_a_change_that_the_edited_pack_has_no_room_for_is_dropped(play, pack):
    play.change_setup(figures={"turns.minutes": 1, "name": "Ours"})
    edited = pack.model_dump(mode="json")
    edited["turns"]["tactical"][0]["end"] = 0.1
    play.load_pack(pack=edited)
    assert (play.state.pack.name, play.state.pack.turns.minutes) == ("Ours", 30)
