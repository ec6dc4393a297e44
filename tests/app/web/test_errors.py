import sqlite3

import pytest

from tests.app.client import GIFT

FULL = sqlite3.OperationalError("database or disk is full")


@pytest.mark.parametrize(("path", "status"), [("/api/dragons", 404), ("/api/commands", 405)])
def test_a_wrong_route_is_answered_in_a_sentence(untouched, path, status):
    answer = untouched.read(path)
    assert (answer.status_code, list(answer.json())) == (status, ["error"])


@pytest.mark.parametrize(
    ("failure", "status", "words"),
    [(FULL, 503, "disk is full"), (ZeroDivisionError("urr-militia-1"), 500, "has a fault")],
)
def test_a_command_that_is_not_saved_changes_nothing_and_can_be_sent_again(
    api, game_folder, monkeypatch, failure, status, words
):
    def fail(*_):
        raise failure

    before = api.state()
    api.headers["Connection"] = "close"  # As uvicorn does after a fault.
    with monkeypatch.context() as patch:
        patch.setattr(game_folder.console.journal, "append", fail)
        answer = api.command(GIFT | {"id": "again"})

    assert answer.status_code == status
    assert words in answer.json()["error"]
    assert "militia" not in answer.text
    assert api.state() == before
    assert api.do(GIFT | {"id": "again"}) == before["seq"] + 1


def test_a_faulty_field_is_named_by_its_label_for_a_person_and_its_key_for_a_program(untouched):
    answer = untouched.command({"type": "raise_panic", "reason": "x" * 101, "by": 0, "bye": 1})
    assert answer.json() == {
        "error": "“For this reason” cannot be longer than 100 characters. "
        "“Or else raise it by” cannot be less than 1. “bye” is not known here.",
        "fields": [
            {"field": "reason", "label": "For this reason"},
            {"field": "by", "label": "Or else raise it by"},
            {"field": "bye", "label": "bye"},
        ],
    }
