"""Open a copy."""

import errno
import shutil
import tarfile
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups, divergence
from app.home import sources
from tests.app.features.copies.games import alter, announce, bytes_in, contents, copy_all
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
    tap,
)
from tests.release.storing import STORED


def found(home):
    return home.page("/copies/found")


def look_at(home, path):
    return home.browser.get(f"{home.url}/copies/at", params={"path": str(path)}).text


def zipped(path, members, packing=ZIP_DEFLATED):
    with ZipFile(path, "w", packing) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_another_laptop_carries_on_from_the_stick_at_the_cards_port_and_mirrors_on(
    home, spare, stick
):
    begin(home)
    mirror = mirror_to(home, stick)
    address, ring = home.host.served.address, console_of(home).keys.ring
    close(home)

    shown = said(found(spare))
    assert "The Freedom of Urr On KINGSTON (E:) Not begun Up to entry no. 3 Last entry on" in shown
    assert "Sound. This game is not on this laptop yet." in shown
    assert tap(spare, found(spare), "Open this copy").url.path == "/at/game"
    assert (spare.host.served.address, console_of(spare).keys.ring) == (address, ring)
    assert spare.host.served.folder.path.parent == spare.library.path
    play(spare, "Three")
    assert mirrored(spare, stick) == mirror


def test_the_list_is_sent_again_only_when_a_stick_comes_or_goes(home, stick, plugged_in):
    begin(home)
    mirror_to(home, stick)

    def again(answer):
        return home.browser.get(answer.url.copy_with(params={"seen": answer.headers["ETag"]}))

    first = home.browser.get(f"{home.url}/copies/found")
    play(home, "Three")
    assert again(first).status_code == 204
    plugged_in.clear()
    assert "Plug in the stick" in said(again(first))


def test_a_copy_opened_twice_makes_no_twin_unless_one_goes_back_to_it(home, spare, downloads):
    begin(home)
    file = download(home, downloads / "urr-backup-1 (1).zip")
    before = file.read_bytes()
    close(home)
    first = found(spare)
    tap(spare, first, "Open this copy")
    assert "it goes exactly as far" in said(found(spare))
    play(spare, "Three")
    assert tap(spare, first, "Open this copy").url.path == "/at/game"
    assert (len(spare.library.games()), console_of(spare).seq) == (1, 4)

    assert "It is behind the game on this laptop" in said(found(spare))
    asked = tap(spare, found(spare), "Go back to this copy").text
    tap(spare, asked, "Close it, and open the copy")
    assert (len(spare.library.games()), console_of(spare).seq) == (2, 3)
    assert said(spare.page()).count("Another copy of a game above") == 1
    assert file.read_bytes() == before


@pytest.mark.parametrize("diverged", [False, True])
def test_a_copy_that_is_ahead_or_diverged_leaves_the_laptops_game_as_it_is(
    home, tmp_path, diverged
):
    game = begin(home)
    close(home)
    copy_all(game, other := tmp_path / "from the other laptop")
    announce(other, "There", "And there")
    if diverged:
        announce(game, "Here")
    before, source = contents(game), bytes_in(other)

    page = look_at(home, f'"{other}" ')
    assert ("It has diverged" if diverged else "It is ahead") in said(page)
    tap(home, page, "Open this copy")
    assert (console_of(home).seq, contents(game), bytes_in(other)) == (5, before, source)
    lacks = [
        entry
        for each in divergence.stored(home.host.served.folder.settings)
        for entry in each.theirs
    ]
    assert ["Here" in entry.text for entry in lacks] == [True] * diverged


@pytest.mark.parametrize("kept", ["in Downloads", "on a stick", "on this laptop"])
def test_a_key_that_any_copy_has_revoked_stays_dead(home, spare, tmp_path, downloads, stick, kept):
    game = begin(home)
    old, stolen = download(home, tmp_path / "old.zip"), console_of(home).keys["umpire"]
    api(home, "keys", station="umpire").raise_for_status()
    new = console_of(home).keys["umpire"]
    if kept == "in Downloads":
        download(home, downloads / "urr-backup-2.zip")
    elif kept == "on a stick":
        mirror_to(home, stick)
    play(home, "Three")
    close(home)
    if kept == "on this laptop":
        shutil.copytree(game, spare.library.path / "mine")

    spare.post("/copies/open", path=str(old), apart="yes")
    assert console_of(spare).seq == 3
    assert console_of(spare).keys.station_with(stolen.key) is None
    assert console_of(spare).keys["umpire"] == new


def test_an_earlier_folder_of_a_game_heeds_the_later_one(home):
    game = begin(home)
    stolen = console_of(home).keys["umpire"]
    backups.write_to(home.library.path / "earlier", game)
    api(home, "keys", station="umpire").raise_for_status()
    play(home, "Three")
    home.post("/games/earlier/open", sure="yes")
    assert console_of(home).keys.station_with(stolen.key) is None
    [noted] = divergence.stored(home.host.served.folder.settings)
    assert "Three" in noted.theirs[0].text


def test_a_full_disk_leaves_no_half_made_game(home, spare, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    begin(home)
    file = download(home, tmp_path / "x.zip")
    close(home)
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in said(spare.post("/copies/open", path=str(file)))
    assert list(spare.library.path.iterdir()) == []


def test_the_laptops_own_game_takes_up_what_the_copy_has_revoked(home, tmp_path):
    game = begin(home)
    stolen = console_of(home).keys["umpire"]
    copy_all(game, other := tmp_path / "other")
    with folder.opened(other) as copy:
        copy.console.keys.replace("umpire")
    assert home.post("/copies/open", path=str(other)).url.path == "/at/game"
    assert home.host.served.folder.path == game
    assert console_of(home).keys.station_with(stolen.key) is None


@pytest.mark.parametrize("place", [".", "urr", "my games/urr"])
def test_a_mirror_of_the_first_release_is_found_and_left_as_it_is(home, stick, place):
    with tarfile.open(STORED / "urr-1.tar.xz") as archive:
        [member] = (each for each in archive if each.name.endswith(DATABASE))
        stored = archive.extractfile(member).read()
    (stick.path / place).mkdir(parents=True, exist_ok=True)
    (file := stick.path / place / DATABASE).write_bytes(stored)
    assert tap(home, found(home), "Open this copy").url.path == "/at/game"
    mirrored(home, stick)
    assert file.read_bytes() == stored


def test_a_download_that_windows_has_unzipped_is_found(home, spare, downloads, tmp_path):
    begin(home)
    ZipFile(download(home, tmp_path / "x.zip")).extractall(downloads / "urr-backup-1")
    assert "In Downloads Not begun Up to entry no. 3" in said(found(spare))


def test_a_zip_from_the_browser_is_described_first_and_no_path_in_it_is_used(home, spare, tmp_path):
    game = begin(home)
    close(home)
    members = {f"../../{DATABASE}": (game / DATABASE).read_bytes(), "../../other": "x"}
    content = zipped(tmp_path / "x.zip", members).read_bytes()
    sent = spare.browser.post(f"{spare.url}/copies/zip?name=../é.zip", content=content)
    page = look_at(spare, sent.json()["path"])
    assert "The file that you chose Not begun Up to entry no. 3" in said(page)
    assert not spare.library.path.exists()
    assert tap(spare, page, "Open this copy").url.path == "/at/game"
    assert not [*tmp_path.rglob("other"), *tmp_path.glob(DATABASE)]


def test_what_cannot_be_opened_gets_its_cause_and_leaves_nothing(
    home, spare, tmp_path, monkeypatch
):
    game = begin(home)
    whole = download(home, tmp_path / "whole.zip").read_bytes()
    close(home)
    (tmp_path / "half.zip").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "flipped.zip").write_bytes(whole[:500] + b"12345" + whole[505:])
    (tmp_path / "huge.zip").write_bytes(bytes(1_000_001))
    (tmp_path / "empty").mkdir()
    alter(shutil.copytree(game, tmp_path / "newer"), "PRAGMA user_version = 99")
    alter(shutil.copytree(game, tmp_path / "altered"), "UPDATE entry SET at = 'x' WHERE seq = 2")
    monkeypatch.setattr(sources, "MAX_ZIP_BYTES", 1_000_000)
    monkeypatch.setattr(sources, "MAX_GAME_BYTES", 2_000_000)

    for path, cause in {
        "half.zip": "only partly downloaded",
        "flipped.zip": "it is damaged",
        "huge.zip": "which no backup is",
        "empty": "There is no game in",
        "gone": "There is nothing at",
        "newer": "A newer Urr Console made this copy",
        "altered": "This copy is damaged",
        zipped(tmp_path / "1.zip", {"kit.pdf": "x"}): "holds no game",
        zipped(tmp_path / "2.zip", {DATABASE: "Not a game at all"}): "This copy is damaged",
        zipped(tmp_path / "3.zip", {DATABASE: ""}): "This copy is damaged",
        zipped(tmp_path / "4.zip", {DATABASE: bytes(2_000_001)}): "which no game does",
        zipped(tmp_path / "5.zip", {f"{x}/{DATABASE}": "" for x in "ab"}): "several games",
        zipped(tmp_path / "6.zip", {DATABASE: "x"}, ZIP_BZIP2): "unusual way",
    }.items():
        assert cause in said(look_at(spare, tmp_path / path))
        assert cause in said(spare.post("/copies/open", path=str(tmp_path / path)))
    for typed in "", "\0", "~nobody-at-all/x", "relative":
        assert "There is nothing at" in said(look_at(spare, typed))
    assert not spare.library.path.exists()


def test_an_upload_that_is_too_large_is_refused(home, monkeypatch):
    monkeypatch.setattr("app.home.routes.copies.MAX_ZIP_BYTES", 10)
    assert home.browser.post(f"{home.url}/copies/zip", content=bytes(11)).status_code == 413


def test_a_damaged_folder_from_another_laptop_offers_its_backup(home, spare):
    game = begin(home)
    api(home, "backup").raise_for_status()
    close(home)
    (game / DATABASE).write_text("Not a game at all")
    assert tap(spare, look_at(spare, game), "Open this copy").url.path == "/at/game"
