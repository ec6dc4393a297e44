"""A key that was given up stays dead, and a file that holds one is its owner's alone."""

import io
import json
import os
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from websockets import ConnectionClosed

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups, startup
from app.storage import origin
from tests.app.client import GIFT, frame, sent_so_far
from tests.app.features.copies.games import (
    alarms,
    alter,
    announce,
    contents,
    copy_all,
    link_of,
    mirror_once,
    resumed,
    until,
)
from tests.platforms.test_portability import found, sources
from umpire.engine.stations import CONSOLE

posix = pytest.mark.skipif(os.name != "posix", reason="On Windows a file inherits its access.")


def post(api, route, **fields):
    answer = api.post(f"/api/{route}", json=fields, headers=api.bearer("game"))
    return answer.raise_for_status().json()


def opens(api, key):
    return api.get("/api/state", headers={"Authorization": f"Bearer {key}"}).status_code == 200


def named_by_verify(urr, game):
    (game / DATABASE).write_bytes(b"Gone. " * 1000)
    return Path(json.loads(urr("verify", "--data", game, "--json")[1])["backup"]["folder"])


@pytest.mark.parametrize("station", ["game", "table-1"])
def test_a_replaced_key_is_dead_in_every_backup_by_the_time_of_the_answer(
    api, game_folder, tmp_path, station
):
    post(api, "backup")
    api.do(GIFT)
    post(api, "backup")
    new = post(api, "keys", station=station)["key"]
    for number, backup in enumerate(backups.list_in(game_folder.path)):
        with folder.opened(shutil.copytree(backup.path, tmp_path / f"elsewhere-{number}")) as copy:
            known = [copy.console.keys.station_with(key) for key in (api.keys[station], new)]
            assert known == [None, station]
    assert number == 2


@pytest.mark.parametrize("left", ["every backup", "only the stick that was pulled"])
def test_the_copy_that_verify_names_takes_the_new_key_and_not_the_leaked_one(
    urr, stopped, stick, left
):
    mirror_once(stopped, stick)
    with resumed(stopped) as (_, api, _):
        leaked, new = api.keys["umpire"], post(api, "keys", station="umpire")["key"]
    if left != "every backup":
        (backup,) = backups.list_in(stopped)
        alter(backup.path, "UPDATE entry SET lines = '[]' WHERE seq = 5")

    named = named_by_verify(urr, stopped)

    assert (named == stick) == (left != "every backup")
    with resumed(named) as (_, api, _):
        assert (opens(api, leaked), opens(api, new)) == (False, True)


def test_an_older_file_that_is_put_back_does_not_revive_a_key(stopped):
    older = (stopped / DATABASE).read_bytes()
    with resumed(stopped) as (_, api, _):
        leaked, new = api.keys["umpire"], post(api, "keys", station="umpire")["key"]
    (stopped / DATABASE).write_bytes(older)
    with resumed(stopped) as (_, api, _):
        assert (opens(api, leaked), opens(api, new)) == (False, True)


def test_a_key_that_was_replaced_in_a_restored_backup_is_dead_in_the_others(stopped):
    first, second = (stopped / f"backups/2027-03-06-10{n}000-on-request-entry-7" for n in (1, 2))
    for backup in first, second:
        backups.write_to(backup, stopped)
    with resumed(second) as (_, api, _):
        leaked, new = api.keys["umpire"], post(api, "keys", station="umpire")["key"]
    with resumed(first) as (_, api, _):
        assert (opens(api, leaked), opens(api, new)) == (False, True)


def download(game, copy):
    with (
        resumed(game) as (_, api, _),
        ZipFile(io.BytesIO(api.read("/api/backup.zip").content)) as z,
    ):
        Path(z.extract(z.namelist()[0], copy.with_name("downloads"))).parent.rename(copy)


WAYS_TO_COPY = {
    "urr backup": lambda game, copy: backups.write_to(copy, game),
    "a download": download,
    "a mirror or a second laptop": copy_all,
    "by hand": shutil.copytree,
}


@pytest.mark.parametrize("way", WAYS_TO_COPY)
def test_a_copy_says_how_old_its_keys_are_until_they_are_kept(stopped, tmp_path, way):
    WAYS_TO_COPY[way](stopped, copy := tmp_path / "copy")
    with resumed(copy) as (_, api, warnings):
        assert re.search(r"its keys are as old as \d\d:\d\d on .* offers new keys", warnings)
        assert "Replace every key" in api.read("/at/game").text
        assert post(api, "old-keys", replace=False)["key"] == api.keys["game"]
    for path in copy, stopped:
        with resumed(path) as (live, _, warnings):
            assert (warnings, alarms(live)) == ("", {})
    assert contents(copy)["stationkey"] == contents(stopped)["stationkey"]


def test_every_key_of_a_copy_is_replaced_at_once_by_the_game_umpire_alone(stopped, stick):
    copy_all(stopped, stick)
    with resumed(stick) as (live, api, _):
        refused = api.post("/api/old-keys", json={"replace": True}, headers=api.bearer("umpire"))
        assert refused.status_code == 403
        new = post(api, "old-keys", replace=True)["key"]
        assert [key for key in (*api.keys.values(), new) if opens(api, key)] == [new]
        assert alarms(live) == {}


@pytest.mark.parametrize("back_by", ["a new player", "an undo", "an older backup"])
def test_a_realm_that_has_a_player_again_has_a_new_key(tmp_path, back_by):
    path = tmp_path / "game"
    with folder.opened(path, "rulers") as game:
        realm = game.console.state.players[0]
    change = {"type": "change_realm", "realm": realm}
    with resumed(path) as (_, api, _):
        backup = Path(post(api, "backup")["folder"])
        left = api.do(change | {"played_by": "gamemaster"})
        if back_by == "a new player":
            api.do(change | {"played_by": "player"})
        if back_by == "an undo":
            api.do({"type": "undo", "target": left})
    with folder.opened(backup if back_by == "an older backup" else path) as game:
        keys = {station: game.console.keys[station].key for station in game.console.stations}
    assert [name for name in api.keys if keys[name] != api.keys[name]] == [f"team-{realm}"]


@pytest.mark.parametrize("how", ["in one tap", "by undoing both"])
def test_a_realm_that_passes_straight_to_another_player_cuts_the_last_one_off(tmp_path, how):
    with folder.opened(tmp_path, "rulers") as game:
        realm = game.console.state.players[0]
    station = f"team-{realm}"
    leave, come = (
        {"type": "change_realm", "realm": realm, "played_by": who}
        for who in ("gamemaster", "player")
    )
    with resumed(tmp_path) as (live, api, _):
        tap = {"type": "batch", "commands": [leave, come]}
        if how == "by undoing both":
            left = api.do(leave)
            api.do(come)
            api.keys[station] = live.game.console.keys[station].key
            tap = {"type": "undo", "target": left, "cascade": True}
        with api.socket(station) as phone:
            frame(phone)
            api.do(tap)
            with pytest.raises(ConnectionClosed):
                sent_so_far(phone)
        assert not opens(api, api.keys[station])
        assert opens(api, live.game.console.keys[station].key)


def test_a_table_that_the_pack_brings_back_has_a_new_key(tmp_path, own_pack):
    def key_of_table_4():
        with folder.opened(tmp_path / "game", str(own_pack)) as game:
            return "table-4" in game.console.stations and game.console.keys["table-4"]

    first = key_of_table_4()
    own_pack.edit("event.toml", "combat_tables = 4", "combat_tables = 3")
    assert not key_of_table_4()
    own_pack.edit("event.toml", "combat_tables = 3", "combat_tables = 4")
    again = key_of_table_4()
    assert (again.key == first.key, again.code == first.code) == (False, False)


@pytest.fixture
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def open_to_others(path):
    held = list(path.rglob(f"{DATABASE}*"))
    assert held
    return [file for file in held if file.stat().st_mode & 0o077]


@posix
@pytest.mark.usefixtures("open_umask")
def test_a_game_and_its_copies_are_private_in_folders_that_exist(tmp_path):
    game, out, stick = (tmp_path / name for name in ("game", "out", "stick"))
    for path in game, game / "backups", out, stick:
        path.mkdir()
    with resumed(game) as (_, api, _):
        post(api, "backup")
        backups.write_to(out, game)
        copy_all(game, stick)
        assert len(list(game.glob(f"{DATABASE}*"))) == 3
        assert open_to_others(tmp_path) == []
        (member,) = ZipFile(io.BytesIO(api.read("/api/backup.zip").content)).infolist()
    assert member.external_attr >> 16 & 0o077 == 0
    assert game.stat().st_mode & 0o777 == 0o777


@posix
def test_files_that_were_open_to_others_are_made_private(game_folder, play, stick, tmp_path):
    play.transfer(**GIFT)
    crashed = shutil.copytree(game_folder.path, tmp_path / "crashed")
    copy_all(game_folder.path, stick)
    for file in *crashed.iterdir(), *stick.iterdir():
        file.chmod(0o644)
    with folder.opened(crashed):
        copy_all(crashed, stick)
        assert open_to_others(crashed) + open_to_others(stick) == []


@posix
@pytest.mark.usefixtures("open_umask")
def test_the_join_cards_are_private_alone_and_in_the_zip(urr, tmp_path):
    (out := tmp_path / "kit").mkdir()
    urr("print", "--event", "rulers", "--data", tmp_path / "game", "--out", out)
    with ZipFile(out / "kit.zip") as zipped:
        modes = [zipped.getinfo("join-cards.pdf").external_attr >> 16]
    modes += [(out / name).stat().st_mode for name in ("join-cards.pdf", "kit.zip")]
    assert [mode & 0o077 for mode in modes] == [0, 0, 0]


def test_a_stick_that_refuses_modes_is_mirrored_to_and_served(stopped, stick, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)
    copy_all(stopped, stick / "urr")
    with resumed(stick / "urr") as (_, api, _):
        assert api.do(GIFT) == post(api, "backup")["entry"]


def test_no_folder_is_made_with_a_mode_since_windows_would_make_that_an_acl():
    assert found(r"mkdir\(.*mode=", sources(["app"], ".py")) == []


def replace_as_the_first_release_did(game, station):
    """It kept no list of revoked keys, and did not mark its copies."""
    with folder.opened(game) as opened:
        leaked = opened.console.keys[station].key
        opened.console.keys.replace(station)
        new = opened.console.keys[station].key
    for file in game.parent.rglob(DATABASE):
        alter(file.parent, "DELETE FROM setting WHERE name NOT IN ('game', 'event')")
        file.chmod(0o644)
    return leaked, new


@pytest.mark.parametrize("knows", ["the game, served once", "the damaged game", "the stick"])
def test_a_key_that_the_first_release_replaced_is_dead_in_the_backup_that_verify_names(
    urr, stopped, stick, knows
):
    backups.write_to(backup := stopped / "backups/2027-03-06-101000-on-request-entry-7", stopped)
    leaked, new = replace_as_the_first_release_did(stopped, "umpire")
    if knows == "the game, served once":
        with resumed(stopped):
            assert os.name != "posix" or open_to_others(backup) == []
    if knows == "the stick":
        mirror_once(stopped, stick)
    if knows == "the damaged game":
        alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 5")
    else:
        assert named_by_verify(urr, stopped) == backup

    with resumed(backup) as (_, api, warnings):
        assert (opens(api, leaked), opens(api, new)) == (False, True)
        assert "its keys are as old as" in warnings


@pytest.mark.parametrize("was_served", [False, True])
def test_one_that_it_only_cast_is_a_copy_only_if_it_was_served_in_another_folder(
    tmp_path, was_served
):
    path, row = tmp_path / "cast", {"player": "Ada Byron", "team": "urr", "role": "fabian"}
    with folder.opened(path) as game:
        game.console.enter(CONSOLE, [game.console.commands["load_cast"](players=[row])])
        if was_served:
            game.settings.set("port", "8000")
    alter(path, "DELETE FROM setting WHERE name NOT IN ('game', 'event', 'port')")
    (path / folder.ALIVE).unlink()
    with folder.opened(path) as game:
        assert bool(origin.old_keys_warning(game.settings)) == was_served


def test_a_game_of_the_first_release_is_not_taken_for_a_copy(stopped):
    _, new = replace_as_the_first_release_did(stopped, "umpire")
    with resumed(stopped) as (_, api, warnings):
        assert (warnings, opens(api, new)) == ("", True)


def test_the_backup_of_an_earlier_game_in_the_folder_changes_no_key(stopped, tmp_path):
    with folder.opened(path := tmp_path / "new") as game:
        key = game.console.keys["game"].key
    backups.write_to(backup := path / "backups/2027-03-06-101000-on-request-entry-7", stopped)
    with resumed(path) as (_, api, _):
        assert opens(api, key)
    assert contents(backup)["stationkey"] == contents(stopped)["stationkey"]


def replace_on(copy, station):
    with resumed(copy) as (_, api, _):
        return api.keys[station], post(api, "keys", station=station)["key"]


@pytest.mark.parametrize("station", ["game", "table-1"])
def test_following_again_leaves_both_laptops_without_a_key_that_either_replaced(
    urr, stopped, tmp_path, station
):
    copy_all(stopped, second := tmp_path / "second")
    announce(second, "Theirs")
    leaked, new = zip(replace_on(second, station), replace_on(stopped, "umpire"), strict=True)
    with resumed(stopped) as (live, api, _), api.socket(station) as screen:
        frame(screen)
        assert "Theirs" in urr("follow", link_of(live), "--data", second)[0]
        assert [opens(api, key) for key in leaked + new] == [False, False, True, True]
        assert "Two copies differ" in alarms(live)
        with pytest.raises(ConnectionClosed):
            sent_so_far(screen)
    assert contents(second)["stationkey"] == contents(stopped)["stationkey"]


def test_a_stick_that_comes_back_in_play_hands_over_its_new_key_before_it_is_written_to(
    mirrored, game_folder, stick, tmp_path
):
    copy_all(game_folder.path, served := stick / "urr")
    with folder.opened(served) as copy:
        copy.note_alive()
        copy.console.keys.replace("umpire")
        new = copy.console.keys["umpire"].key
    with mirrored(tmp_path / "slot/urr") as (_, api):
        stick.rename(tmp_path / "slot")
        until(lambda: opens(api, new))
        assert not opens(api, api.keys["umpire"])


def test_a_stick_that_is_named_for_the_first_time_hands_over_its_new_key(stopped, stick):
    copy_all(stopped, stick)
    leaked, new = replace_on(stick, "umpire")
    with folder.opened(stopped) as game:
        (warning,) = startup.reconcile(game, stick)
        assert [game.console.keys.station_with(key) for key in (leaked, new)] == [None, "umpire"]
    assert "no longer work here: Umpire." in warning
