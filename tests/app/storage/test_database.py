import sqlite3
from contextlib import closing

import pytest

from app.console import folder
from app.storage import database
from app.system.problems import Problem
from tests.app.client import NEWS
from tests.play import Play


@pytest.fixture
def file(tmp_path):
    with folder.opened(tmp_path) as game:
        Play(game.console).announce(**NEWS)
    return tmp_path / folder.DATABASE


def assert_refused(file, words):
    before = file.read_bytes()
    for opener in folder.opened, folder.for_reading:
        with pytest.raises(Problem, match=words) as refusal, opener(file.parent):
            pass
        assert str(file) in str(refusal.value)
    assert file.read_bytes() == before


def test_the_connection_waits_for_the_disk(file, durable_setup, monkeypatch):
    monkeypatch.setattr(database, "_make_durable", durable_setup)
    with database.connected(file) as opened:
        pragmas = "journal_mode", "synchronous", "fullfsync"
        found = [opened.sql.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas]
    assert found == ["wal", 2, 1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("PRAGMA user_version = 999", "made by a newer Urr Console"),
        ("DROP TABLE retraction", "cannot be opened as a game"),
        ("""UPDATE entry SET events = '[{"tag": "dragon", "data": {}}]'""", "cannot be read"),
        ("""UPDATE entry SET events = '[{"tag": "announced", "data": {}}]'""", "cannot be read"),
        ("UPDATE entry SET events = '[{' WHERE seq = 2", "cannot be read"),
    ],
)
def test_a_newer_or_altered_file_is_refused_in_words_and_left_alone(file, change, words):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(change)
    assert_refused(file, words)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda whole: b"Not a database at all. " * 100, id="another kind of file"),
        pytest.param(lambda whole: whole[: len(whole) // 2], id="half copied"),
        pytest.param(lambda whole: whole[:8192] + bytes(4096) + whole[12288:], id="a lost page"),
    ],
)
def test_a_damaged_file_is_refused_in_words_and_left_alone(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert_refused(file, "is damaged|cannot be opened as a game")
