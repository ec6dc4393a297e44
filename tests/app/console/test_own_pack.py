"""A game's own pack: files in its folder, which it can do without."""

import shutil

import pytest

from app.console import folder, packs
from app.console.packs import copying
from tests.app.client import client_of
from tests.live import running
from tests.release.test_stored import RELEASED, unpacked
from umpire.engine.refusals import Refusal


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def reads_back_the_same(game):
    """As JSON, since the order of teams and areas counts too."""
    stored = game.console.game.pack(game.console.state)
    return packs.read(str(game.path / "pack"))[1].model_dump_json() == stored.model_dump_json()


@pytest.fixture
def edited(tmp_path):
    path = tmp_path / "game"
    with folder.opened(path) as game:
        game.make_own_pack()
        assert reads_back_the_same(game)
        assert (game.console.seq, game.editable_pack) == (1, str(path / "pack"))
    edit(path / "pack/event.toml", 'city_name = "Urr"', 'city_name = "Ys"\ndate = 2027-03-06')
    (path / "pack/briefings/urr.md").write_text("Hold the walls of {city_name}.\n")
    (path / "pack/guide.md").unlink()
    with folder.opened(path) as game:
        assert game.console.state.pack.city_name == "Ys"
    return path


def test_the_files_are_still_followed_when_the_games_folder_has_moved(edited):
    moved = edited.rename(edited.with_name("Spring é"))
    edit(moved / "pack/event.toml", '"Ys"', '"Is"')
    with folder.opened(moved) as game:
        assert (game.pack_problem, game.console.state.pack.city_name) == (None, "Is")


def test_a_copy_without_the_files_plays_on_calmly_and_can_have_them_again(edited):
    shutil.rmtree(edited / "pack")
    with folder.opened(edited) as game:
        assert (game.pack_problem, game.pack_changes, game.editable_pack) == (None, [], None)
        game.make_own_pack()
        assert reads_back_the_same(game)
    assert "\n# " in (edited / "pack/duels.toml").read_text(encoding="utf-8")


def test_faulty_files_are_still_an_alarm_and_are_never_overwritten(edited):
    (edited / "pack/teams.toml").unlink()
    with folder.opened(edited) as game:
        game.make_own_pack()
        assert "teams.toml: This file is missing" in game.pack_problem
        assert "urr new" not in game.pack_problem
        assert game.editable_pack


@pytest.mark.parametrize("name", RELEASED)
def test_a_stored_game_gets_files_of_the_pack_that_it_plays_by(tmp_path, name):
    with folder.opened(unpacked(name, tmp_path) / "game") as game:
        game.make_own_pack()
        assert reads_back_the_same(game)
        assert (game.pack_problem, game.pack_changes) == (None, [])


def test_a_made_map_is_written_out_again(tmp_path):
    copying.copy("rulers", tmp_path / "world", copying.new_world("rulers", 7, 1, None))
    with folder.opened(tmp_path / "game", str(tmp_path / "world")):
        shutil.rmtree(tmp_path / "world")
    with folder.opened(tmp_path / "game") as game:
        game.make_own_pack()
        assert reads_back_the_same(game)


def test_somebody_elses_folder_of_that_name_is_left_alone(game_folder):
    (game_folder.path / "pack").mkdir()
    with pytest.raises(Refusal, match="already there"):
        game_folder.make_own_pack()


def test_only_the_game_umpire_can_ask_for_the_files(game_folder):
    with running(game_folder) as live, client_of(live, game_folder) as api:
        assert api.post("/api/pack-files", headers=api.bearer("umpire")).status_code == 403
        answer = api.post("/api/pack-files", headers=api.bearer("game"))
        assert answer.json() == {"folder": str(game_folder.path / "pack")}
