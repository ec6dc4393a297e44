import errno
import os
import shutil
from threading import Event

import pytest

from app.console import folder
from app.console.folder import DATABASE
from app.features.again import begin_again
from app.features.copies import coordinator, files, mirror, stick_mirror
from app.features.copies.replica import Replica
from app.system import private, sticks
from app.system.sticks import MIRRORS
from tests.app.client import GIFT, NEWS
from tests.app.features.copies.games import alarms, announce, contents, resumed, until


@pytest.fixture
def stick(usb):
    (usb / "E").mkdir()
    return usb / "E"


def ask_for(api, stick, by="game", **more):
    request = {"stick": stick and str(stick), **more}
    return api.post("/api/mirror", json=request, headers=api.bearer(by))


def choose(api, stick, **more):
    until(lambda: ask_for(api, stick, **more).is_success)


def is_current_on(live, stick):
    words = f"Current, up to entry no. {live.game.console.seq}, on {stick.name}."
    return until(lambda: live.game.status.copy_statuses[1].text == words)


def copies_on(stick):
    return sorted(file.parent for file in stick.glob(f"{MIRRORS}/*/{DATABASE}"))


@pytest.fixture
def copy(stopped, stick):
    """The folder on a stick that was chosen when the game was last served."""
    with resumed(stopped) as (live, api, _):
        choose(api, stick)
        is_current_on(live, stick)
    (found,) = copies_on(stick)
    return found


def test_the_copy_has_a_readable_name_and_is_known_to_a_diagnosis(stopped, copy):
    assert copy.name.startswith("The Freedom of Urr 20")
    assert contents(copy) == contents(stopped)
    assert stick_mirror.last_used(stopped) == copy


@pytest.mark.parametrize("comes", ["before the start", "later"])
def test_the_stick_is_remembered_under_any_letter(stopped, stick, copy, tmp_path, comes):
    other_letter = stick.with_name("F")
    pocket = stick.rename(tmp_path / "pocket" if comes == "later" else other_letter)
    stick.mkdir()  # Somebody else's has taken its letter.
    with resumed(stopped) as (live, api, _):
        api.do(GIFT)
        if comes == "later":
            assert "on E has stopped: the stick is not there" in until(
                lambda: alarms(live).get("Backup")
            )
            pocket.rename(other_letter)
        is_current_on(live, other_letter)
    assert [contents(each) for each in copies_on(other_letter)] == [contents(stopped)]
    assert list(stick.iterdir()) == []


def test_it_can_be_changed_and_stopped_and_that_is_remembered_too(stopped, stick, copy, usb):
    (second := usb / "F").mkdir()
    with resumed(stopped) as (live, api, _):
        choose(api, second)
        is_current_on(live, second)
    with resumed(stopped) as (live, api, _):
        api.do(GIFT)
        is_current_on(live, second)
        choose(api, None)
    with resumed(stopped) as (live, api, _):
        assert live.game.copies.mirror is None
    assert [files.summary(each).last.seq for each in (copy, *copies_on(second))] == [7, 8]


def test_a_trials_copy_does_not_keep_the_real_game_off_the_stick(stick, copy, tmp_path):
    trial = contents(copy)
    with resumed(tmp_path / "real") as (live, api, _):
        choose(api, stick)
        is_current_on(live, stick)
    assert (len(copies_on(stick)), contents(copy)) == (2, trial)


def test_the_trials_stick_goes_on_being_used_in_a_folder_of_the_new_games_own(
    stopped, stick, copy, tmp_path
):
    trial, pocket = contents(copy), stick.rename(tmp_path / "pocket")
    stick.mkdir()  # Somebody else's has taken its letter.
    begin_again(stopped, tmp_path / "second trial", new_event=False)
    begin_again(tmp_path / "second trial", real := tmp_path / "real", new_event=False)
    for letter in "FG":
        with resumed(real) as (live, api, _):
            api.do(GIFT)
            pocket = pocket.rename(stick.with_name(letter))
            is_current_on(live, pocket)
    copies = {each.name: contents(each) for each in copies_on(pocket)}
    assert (copies.pop(copy.name), *copies.values()) == (trial, contents(real))
    assert list(stick.iterdir()) == []

    begin_again(real, tmp_path / "next year", new_event=True)
    assert stick_mirror.StickMirror.remembered(tmp_path / "next year") is None


def test_a_takeover_carries_on_in_the_same_folder_and_the_first_laptop_is_told(
    stopped, stick, copy, tmp_path
):
    second = shutil.copytree(copy, tmp_path / "second-laptop")
    with resumed(second) as (live, api, _):
        api.do(NEWS)
        choose(api, stick)
        is_current_on(live, stick)
    assert (copies_on(stick), contents(copy)) == ([copy], contents(second))

    stick.rename(stick.with_name("F"))
    with resumed(stopped) as (live, api, _):
        assert "has entries after no. 7" in until(lambda: alarms(live).get("Two copies differ"))
        assert "“Open a copy”" in alarms(live)["Backup"]


def test_a_copy_that_has_diverged_is_left_alone_and_a_new_one_can_be_begun(stopped, stick, copy):
    announce(copy, "Theirs")
    announce(stopped, "Ours")
    before = contents(copy)
    with resumed(stopped) as (live, api, _):
        until(lambda: "Begin a new copy" in api.read("/at/game?page=ready").text)
        choose(api, stick, afresh=True)
        is_current_on(live, stick)
        choose(api, None)
        choose(api, stick)
        is_current_on(live, stick)
    assert [contents(each) for each in copies_on(stick)] == [before, contents(stopped)]


def test_a_key_that_was_revoked_on_the_stick_opens_not_even_the_first_screen(
    stopped, stick, copy, monkeypatch
):
    with resumed(copy) as (_, api, _):
        leaked = api.bearer("umpire")
        api.post("/api/keys", json={"station": "umpire"}, headers=api.bearer("game"))
    stick.rename(stick.with_name("F"))
    monkeypatch.setattr("app.live.served_game.POLL_S", 60)
    monkeypatch.setattr(coordinator, "FIRST_LOOK_S", 60)
    with resumed(stopped) as (_, api, _):
        assert api.get("/api/state", headers=leaked).status_code == 401


@pytest.mark.parametrize(
    ("part", "name", "code"),
    [(private, "make_folder", errno.EROFS), (Replica, "_write", errno.ENOSPC)],
)
def test_a_locked_or_full_stick_stops_nothing(live, api, stick, monkeypatch, part, name, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(part, name, fail)
        choose(api, stick)
        assert os.strerror(code).lower() in until(lambda: alarms(live).get("Backup"))
        api.do(GIFT)
    is_current_on(live, stick)


def test_a_stick_that_hangs_stops_neither_the_start_nor_play(stopped, copy, monkeypatch):
    freed, connect = Event(), files.connect

    def connect_slowly(file, mode):
        if file.parent == copy:
            freed.wait()
        return connect(file, mode)

    monkeypatch.setattr(files, "connect", connect_slowly)
    monkeypatch.setattr(sticks, "PATIENCE_S", 0.05)
    monkeypatch.setattr(sticks, "plugged_in", lambda: freed.wait() and [])
    monkeypatch.setattr(coordinator, "FIRST_LOOK_S", 0.05)
    monkeypatch.setattr(mirror, "HUNG_AFTER_S", 0.05)
    try:
        with resumed(stopped) as (live, api, _):
            api.do(GIFT)
            assert "does not answer" in until(lambda: alarms(live).get("Backup"))
            choose(api, None)
    finally:
        freed.set()


def test_only_the_game_umpire_chooses_and_only_among_the_sticks(api, stick, tmp_path):
    assert ask_for(api, stick, by="umpire").status_code == 403
    assert "not plugged into the laptop" in ask_for(api, tmp_path).json()["error"]
    assert not (tmp_path / MIRRORS).exists()


def test_the_stick_that_the_game_is_served_from_is_not_offered(stick, usb):
    (usb / "F").mkdir()
    with resumed(stick / "game") as (live, _, _):
        assert [each.name for each in until(lambda: live.game.copies.sticks)] == ["F"]


def test_a_choice_that_cannot_be_read_is_no_choice(tmp_path):
    with folder.opened(tmp_path / "game") as game:
        (game.path / stick_mirror.CHOICE_FILE).write_bytes(b"\xff{")
        assert stick_mirror.StickMirror.remembered(game.path) is None
