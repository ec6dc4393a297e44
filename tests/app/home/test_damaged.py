"""A damaged game, and deleting a game with all that is left of it."""

import shutil

import pytest

from app.console.folder import DATABASE
from app.features.copies import divergence
from tests.app.features.copies.games import alter, announce, bytes_in, copy_all
from tests.app.home.laptops import (
    api,
    begin,
    close,
    console_of,
    download,
    last_entry,
    mirror_to,
    mirrored,
    play,
    said,
    tap,
)

DAMAGE = {
    "garbage": lambda game: (game / DATABASE).write_text("Not a game at all"),
    "emptied": lambda game: (game / DATABASE).write_text(""),
    "missing": lambda game: (game / DATABASE).unlink(),
    "altered": lambda game: alter(game, "UPDATE entry SET events = '[]' WHERE seq = 2"),
    "cut short": lambda game: alter(
        game, "DELETE FROM entry WHERE seq > 2; DELETE FROM readership WHERE seq > 2"
    ),
}


def opened(home, game):
    return home.post(f"/games/{game.name}/open")


@pytest.mark.parametrize("how", DAMAGE)
def test_one_tap_carries_on_from_the_stick_and_keeps_the_damaged_file(home, stick, how):
    game = begin(home)
    api(home, "backup")
    play(home, "Three")
    mirror_to(home, stick)
    address = home.host.served.address
    close(home)
    DAMAGE[how](game)
    damaged = [file.read_bytes() for file in game.glob(DATABASE)]

    page = opened(home, game).text
    assert "The newest good copy On KINGSTON (E:) Not begun Up to entry no. 4" in said(page)
    assert "Nothing is lost" in said(page)
    assert tap(home, page, "Carry on from this copy").url.path == "/at/game"
    assert (console_of(home).seq, home.host.served.address) == (4, address)
    assert [each.path for each in home.library.games()] == [game]
    assert [file.read_bytes() for file in game.glob(f"set-aside-*/{DATABASE}")] == damaged
    play(home, "Four")
    mirrored(home, stick)

    tap(home, page, "Carry on from this copy")  # Again, by the Back button.
    close(home)
    assert opened(home, game).url.path == "/at/game"
    assert (console_of(home).seq, len(list(game.glob("set-aside-*")))) == (5, 1)


def test_a_backup_says_what_would_be_lost_and_the_game_then_lists_it(home):
    game = begin(home)
    api(home, "backup")
    play(home, "The river floods")
    close(home)
    DAMAGE["altered"](game)
    page = opened(home, game).text
    assert "A backup on this laptop Not begun Up to entry no. 3" in said(page)
    assert "lacks 1 of the entries" in said(page)
    assert "The river floods" in said(page)
    tap(home, page, "Carry on from this copy")
    [lacking] = divergence.stored(home.host.served.folder.settings)
    assert "The river floods" in lacking.theirs[0].text
    close(home)
    assert opened(home, game).url.path == "/at/game"


def test_a_stick_under_another_letter_is_known_even_if_nothing_here_can_be_read(home, stick):
    game = begin(home)
    close(home)
    copy_all(game, stick.path / "mirror")
    DAMAGE["garbage"](game)
    tap(home, opened(home, game).text, "Carry on from this copy")
    assert (home.host.served.folder.path, console_of(home).seq) == (game, 3)


def test_a_laptop_that_comes_back_is_offered_the_stick_that_was_played_on(home, stick):
    game = begin(home)
    mirror = mirror_to(home, stick)
    close(home)
    announce(mirror, "Elsewhere")
    page = opened(home, game).text
    assert "has lost its latest entries" in said(page)
    tap(home, page, "Carry on from this copy")
    assert console_of(home).seq == 4


@pytest.mark.parametrize("how", DAMAGE)
def test_with_no_good_copy_it_says_what_is_left_to_try(home, tmp_path, how):
    game = begin(home)
    backup = download(home, tmp_path / "kept.zip")
    close(home)
    DAMAGE[how](game)
    before = bytes_in(game)
    page = opened(home, game).text
    assert "If a second laptop was standing by" in said(page)
    assert bytes_in(game) == before
    for action in "practice", "afresh", "again":
        said(home.post(f"/games/{game.name}/{action}"))
    if how == "cut short":
        home.post("/close", sure="yes")
        assert tap(home, page, "Carry on from entry no. 2").url.path == "/at/game"
    assert home.post("/copies/open", path=str(backup), sure="yes").url.path == "/at/game"
    assert console_of(home).seq == 3


def test_a_copy_of_another_game_never_takes_a_damaged_ones_place(home):
    game, other = begin(home), begin(home)
    close(home)
    DAMAGE["altered"](game)
    assert "another game" in said(home.post(f"/games/{game.name}/restore", path=str(other)))


@pytest.mark.parametrize("how", DAMAGE)
def test_delete_erases_the_sticks_copy_and_every_leftover(home, stick, how):
    other = begin(home)
    others = mirror_to(home, stick)
    game = begin(home)
    play(home, "Three")
    api(home, "backup")
    mirror = mirror_to(home, stick)
    close(home)
    DAMAGE["garbage"](game)
    tap(home, opened(home, game).text, "Carry on from this copy")
    close(home)
    DAMAGE[how](game)
    for leftover in mirror / "set-aside-1", game / "backups/backup.part":
        leftover.mkdir()
        shutil.copy(mirror / DATABASE, leftover / f"{DATABASE}.part")

    asked = home.post(f"/games/{game.name}/delete").text
    assert "Its copy on the stick KINGSTON (E:) is erased too" in said(asked)
    tap(home, asked, "Delete it for good")
    assert list(home.library.path.iterdir()) == [other]
    assert (list(mirror.parent.iterdir()), last_entry(others)) == ([others], 3)


def test_delete_spares_the_organisers_files_and_asks_again_about_a_new_stick(
    home, stick, plugged_in
):
    game = begin(home)
    copy_all(game, stick.path)
    mine = [stick.path / name / "mine.txt" for name in ("backups", "pack")]
    for file in mine:
        file.parent.mkdir()
        file.touch()
    plugged_in.clear()
    asked = home.post(f"/games/{game.name}/delete").text
    plugged_in.append(stick)
    asked = tap(home, asked, "Delete it for good").text
    assert "is erased too" in said(asked)
    tap(home, asked, "Delete it for good")
    assert sorted(bytes_in(stick.path)) == mine


def test_deleting_an_earlier_copy_leaves_the_stick_of_the_game_that_goes_on(home, stick):
    game = begin(home)
    copy_all(game, home.library.path / "earlier")
    mirror = mirror_to(home, stick)
    asked = home.post("/games/earlier/delete").text
    assert "That is kept, and so is any stick" in said(asked)
    tap(home, asked, "Delete it for good")
    assert last_entry(mirror) == 3
