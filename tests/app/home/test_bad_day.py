"""Recoveries while something else is wrong too: a failing stick, a silent link, an old trial."""

import os
import shutil
import socket
import tempfile
from threading import Event

import pytest

from app.console.folder import DATABASE
from app.features.copies import client, files
from app.home import standby
from app.system import sticks
from tests.app.features.copies.games import alter, bytes_in, copy_all, until
from tests.app.home.laptops import (
    api,
    begin,
    close,
    console_of,
    download,
    mirror_to,
    mirrored,
    play,
    said,
    shows,
    stand_by,
    tap,
)
from tests.live import HOST

pytestmark = pytest.mark.usefixtures("brisk")


def opened(home, game):
    return home.post(f"/games/{game.name}/open", sure="yes")


def afresh(home, trial):
    home.post(f"/games/{trial.name}/afresh", sure="yes")
    return home.host.served.folder.path


def replace_key(home, station="umpire"):
    """Gives the old one."""
    old = console_of(home).keys[station]
    api(home, "keys", station=station).raise_for_status()
    return old


def works(home, credentials):
    url = f"{home.host.served.address}/join/{credentials.code}"
    return home.browser.get(url, follow_redirects=False).status_code != 401


@pytest.mark.parametrize("deleted", [False, True])
@pytest.mark.parametrize("in_the_trial", [False, True])
def test_a_trial_and_its_afresh_game_heed_each_others_replaced_keys(home, in_the_trial, deleted):
    unrelated, trial = begin(home), begin(home)
    game = afresh(home, trial)
    one, other = (trial, game) if in_the_trial else (game, trial)
    opened(home, one)
    stolen, ring = replace_key(home), console_of(home).keys.ring
    if deleted:
        home.post(f"/games/{one.name}/delete", sure="yes")
    opened(home, other)
    assert not works(home, stolen)
    assert console_of(home).keys.ring == ring
    if not deleted:
        ready = f"{home.host.served.address}/at/game?page=ready"
        until(lambda: "old cards no longer work here: Umpire." in home.browser.get(ready).text)
    opened(home, unrelated)
    assert not console_of(home).keys.ring.revoked


def test_another_laptop_heeds_the_trial_that_is_on_the_same_stick(home, spare, stick):
    trial = begin(home)
    game = afresh(home, trial)
    copy_all(game, copy := stick.path / "urr-console/real")
    opened(home, trial)
    stolen = replace_key(home)
    close(home)
    copy_all(trial, stick.path / "urr-console/trial")
    spare.post("/copies/open", path=str(copy))
    assert not works(spare, stolen)


def test_the_first_laptop_knows_the_stick_that_was_played_on_under_any_letter(
    home, spare, stick, plugged_in, tmp_path
):
    game = begin(home)
    mirror_to(home, stick)
    close(home)
    tap(spare, spare.page("/copies/found"), "Open this copy")
    stolen = replace_key(spare)
    play(spare, "Elsewhere")
    mirrored(spare, stick)
    close(spare)
    plugged_in[0] = stick = sticks.Stick("KINGSTON (F:)", stick.path.rename(tmp_path / "F"), 1)

    page = opened(home, game).text
    assert "has lost its latest entries" in said(page)
    tap(home, page, "Carry on from this copy")
    play(home, "Back again")
    mirrored(home, stick)
    assert not works(home, stolen)


def test_a_hanging_stick_holds_up_no_page_and_is_named(home, stick, monkeypatch):
    game = begin(home)
    mirror = mirror_to(home, stick)
    api(home, "backup")
    close(home)
    alter(game, "UPDATE entry SET events = '[]' WHERE seq = 2")
    pulled_out, connect = Event(), files.connect

    def hanging(file, mode):
        if file.is_relative_to(stick.path):
            pulled_out.wait()
        return connect(file, mode)

    monkeypatch.setattr(files, "connect", hanging)
    monkeypatch.setattr(sticks, "PATIENCE_S", 0.5)
    try:
        silent = "KINGSTON (E:) does not answer"
        assert silent in said(home.page("/copies/found"))
        page = opened(home, game).text
        assert silent in said(page)
        assert tap(home, page, "Carry on from this copy").url.path == "/at/game"
        asked = home.post(f"/games/{game.name}/delete").text
        assert f"{silent}, so any copy on it is left" in said(asked)
        tap(home, asked, "Delete it for good")
        assert (game.exists(), mirror.exists()) == (False, True)
    finally:
        pulled_out.set()
    until(lambda: "Sound" in home.page("/copies/found"))


def test_on_a_fixed_drive_only_mirrors_are_offered_or_erased(home, stick, plugged_in):
    plugged_in[0] = stick = stick._replace(is_fixed=True)
    game = begin(home)
    copy_all(game, archive := stick.path / "archive")
    ready = f"{home.host.served.address}/at/game?page=ready"
    until(lambda: "only if you can unplug it" in home.browser.get(ready).text)
    mirror = mirror_to(home, stick)
    assert said(home.page("/copies/found")).count("Sound") == 1
    home.post(f"/games/{game.name}/delete", sure="yes")
    assert (mirror.exists(), (archive / DATABASE).exists()) == (False, True)


def test_a_locked_sticks_copy_is_read_without_writing_beside_it(home, stick, monkeypatch):
    game = begin(home)
    close(home)
    copy = shutil.copytree(game, stick.path / "copied by hand")
    monkeypatch.setattr(os, "access", lambda *_: False)
    before = set(copy.iterdir())
    with files.reading(copy / DATABASE) as sql:
        assert (files.position_of(sql).seq, set(copy.iterdir())) == (3, before)


def test_a_stick_that_refuses_to_be_erased_is_named_and_the_game_is_kept(home, stick):
    game = begin(home)
    mirror = mirror_to(home, stick)
    close(home)
    (mirror / f"{DATABASE}.stubborn").mkdir()
    assert "KINGSTON (E:) cannot be erased" in said(
        home.post(f"/games/{game.name}/delete", sure="yes")
    )
    assert opened(home, game).url.path == "/at/game"


def test_delete_erases_what_a_kill_or_a_pulled_stick_left_half_done(
    home, stick, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    game = begin(home)
    mirror = mirror_to(home, stick)
    close(home)
    (mirror / DATABASE).rename(mirror / files.UNFINISHED)
    (game / "draft.json").write_text("{}")
    for name in "urr-scratch-1/game", "urr-practice-1", "mine":
        copy_all(game, temporary / name)
    with files.scratch_folder() as in_use:
        copy_all(game, in_use)
        home.post(f"/games/{game.name}/delete", sure="yes")
        assert set(temporary.iterdir()) == {in_use.parent, temporary / "mine"}
    assert (bytes_in(stick.path), game.exists()) == ({}, False)


def test_delete_warns_if_the_folder_that_is_kept_lacks_entries(home):
    game = begin(home)
    copy_all(game, home.library.path / "earlier")
    play(home, "Three")
    assert "will be lost" in said(home.post(f"/games/{game.name}/delete"))
    assert "will be lost" not in said(home.post("/games/earlier/delete"))


def test_a_game_carried_on_without_its_lost_entries_asks_only_once(home):
    game = begin(home)
    close(home)
    alter(game, "DELETE FROM entry WHERE seq > 2; DELETE FROM readership WHERE seq > 2")
    tap(home, opened(home, game).text, "Carry on from entry no. 2")
    close(home)
    assert opened(home, game).url.path == "/at/game"


def test_take_over_does_not_wait_for_a_silent_link(home, spare, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_S", 600)
    monkeypatch.setattr(standby, "LAST_CALL_S", 0.1)
    begin(home)
    port = int(home.host.served.address.rpartition(":")[2])
    stand_by(spare, home)
    page = shows(spare, "Current")
    close(home)
    with socket.create_server((HOST, port)) as silent, silent.accept()[0]:
        asked = tap(spare, page, "Take over").text  # On one machine, the two share their ports.
        assert "is on this laptop now" in said(tap(spare, asked, "this once"))


def test_take_over_asks_first_when_only_the_key_has_been_replaced(home, spare):
    begin(home)
    stand_by(spare, home)
    shows(spare, "Current")
    replace_key(home, "game")
    page = shows(spare, "The code no longer works")
    assert "still running the game" in said(tap(spare, page, "Take over"))


def test_it_follows_into_an_afresh_game_and_back_with_one_folder_for_each(home, spare):
    trial = begin(home)
    stand_by(spare, home)
    shows(spare, "Current", "Up to entry no. 3")
    game = afresh(home, trial)
    for path, entries in (game, 1), (trial, 3), (game, 1):
        opened(home, path)
        shows(spare, "Current", f"Up to entry no. {entries}")
    assert len(spare.library.games()) == 2


@pytest.mark.parametrize("form", ["\u202a{}\u202c", " \u2018{}’\n", "file://{}", '"{}/inside/it"'])
def test_a_path_can_be_pasted_in_any_likely_way(home, tmp_path, form):
    begin(home)
    typed = form.format(download(home, tmp_path / "Zoë’s backup.zip"))
    assert "Sound" in said(home.browser.get(f"{home.url}/copies/at", params={"path": typed}))
