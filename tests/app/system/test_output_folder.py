"""No command replaces or deletes a file that it did not write."""

import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from app.system.output_folder import OutputFolder
from app.system.problems import Problem
from tests import small_pack


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.fixture
def commands(game_folder, tmp_path):
    small = small_pack.write(tmp_path / "small")
    return {
        "report": ("report", "--data", game_folder.path, "--secrets"),
        "print": ("print", "--data", game_folder.path, "--only", "signs"),
        "balance": ("rehearse", "--games", 1, "--event", small),
    }


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("report", "players.csv"),
        ("report", "index.html"),
        ("print", "signs.pdf"),
        ("balance", "games.csv"),
    ],
)
def test_the_organisers_own_file_stops_a_command_before_it_writes(
    urr, commands, tmp_path, command, name
):
    (out := tmp_path / "mine").mkdir()
    (out / name).write_bytes(b"Mine")

    message, _ = urr(*commands[command], "--out", out)

    assert message.startswith("Nothing was written")
    assert message.endswith(f"\n  {name}")
    assert [path.name for path in out.iterdir()] == [name]
    assert (out / name).read_bytes() == b"Mine"


def test_a_second_run_replaces_its_own_files_and_deletes_only_those_nobody_edited(tmp_path, caplog):
    output = OutputFolder(tmp_path, "report")
    output.save({"page": b"1", "in/stale": b"1", "edited": b"1"})
    (tmp_path / "edited").write_bytes(b"Notes")

    output.save({"page": b"2"})

    assert files_in(tmp_path) == {"page": b"2", "edited": b"Notes"}
    assert "edited is out of date" in caplog.text


def test_an_edited_file_and_another_commands_file_are_not_replaced(tmp_path):
    OutputFolder(tmp_path, "report").save({"page": b"1", "sheet": b"1"})
    (tmp_path / "sheet").write_bytes(b"Notes")
    for kind, name in ("report", "sheet"), ("balance", "page"):
        with pytest.raises(Problem, match=name):
            OutputFolder(tmp_path, kind).save({name: b"2"})
    assert files_in(tmp_path) == {"page": b"1", "sheet": b"Notes"}


def test_printing_one_document_keeps_the_rest_and_still_knows_them(tmp_path):
    output = OutputFolder(tmp_path, "kit")
    output.save({"a": b"1", "b": b"1"})
    output.save({"a": b"2"}, keep_earlier=True)
    assert files_in(tmp_path) == {"a": b"2", "b": b"1"}
    output.save({"b": b"3"})
    assert files_in(tmp_path) == {"b": b"3"}


def test_a_run_that_fails_half_way_can_be_repeated(tmp_path):
    output = OutputFolder(tmp_path, "kit")
    output.save({"a": b"1", "b": b"1"})
    (tmp_path / "in").touch()
    with pytest.raises(Problem, match="cannot be written"):
        output.save({"a": b"2", "in/the way": b"2", "b": b"2"})
    output.save({"a": b"3", "b": b"3"})
    assert files_in(tmp_path) == {"a": b"3", "b": b"3", "in": b""}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_only_their_owner_can_read_the_join_cards(urr, game_folder, tmp_path):
    urr("print", "--data", game_folder.path, "--only", "join-cards", "--out", tmp_path / "kit")
    assert (tmp_path / "kit" / "join-cards.pdf").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes its region from its settings.")
@pytest.mark.parametrize(("command", "name"), [("report", "map.csv"), ("balance", "games.csv")])
def test_csv_files_follow_the_computers_region(urr, commands, tmp_path, monkeypatch, command, name):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert urr(*commands[command], "--out", tmp_path / "out")[0] == 0
    assert b'";"' in (tmp_path / "out" / name).read_bytes()


def test_a_downloaded_report_follows_the_browsers_language_unless_told(untouched):
    for query, separator in ("", b'";"'), ("?separator=comma", b'","'):
        headers = untouched.bearer("game") | {"Accept-Language": "nl-NL"}
        answer = untouched.get(f"/api/report.zip{query}", headers=headers)
        with ZipFile(BytesIO(answer.content)) as files:
            assert separator in files.read("map.csv")
