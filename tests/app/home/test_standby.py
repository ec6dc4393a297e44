"""Stand by. Both laptops are on 127.0.0.1."""

import os

import pytest

from app.home import standby
from tests.app.features.copies.games import contents
from tests.app.home.laptops import (
    api,
    begin,
    close,
    console_of,
    last_entry,
    play,
    said,
    shows,
    stand_by,
    tap,
)
from tests.home import running_home

pytestmark = pytest.mark.usefixtures("brisk")


def test_it_rides_out_a_lost_link_and_takes_over_with_one_button(home, spare):
    game = begin(home)
    address, ring = home.host.served.address, console_of(home).keys.ring
    stand_by(spare, home)
    shows(spare, "Current", "The Freedom of Urr Not begun Up to entry no. 3")
    assert "This laptop is standing by" in said(spare.page())
    close(home)
    shows(spare, "Out of touch")
    home.post(f"/games/{game.name}/open")
    play(home, "Three")
    page = shows(spare, "Current", "Up to entry no. 4")
    assert "still running the game" in said(tap(spare, page, "Take over"))

    close(home)
    shown = said(tap(spare, page, "Take over"))
    assert "is on this laptop now" in shown
    assert f"on its card. {address}" in shown
    assert (console_of(spare).seq, console_of(spare).keys.ring) == (4, ring)
    assert spare.host.standby.status is None

    spare.browser.get(spare.host.served.link)
    play(spare, "Four")
    stand_by(home, spare)
    shows(home, "Current", "Up to entry no. 5")
    assert [each.path for each in home.library.games()] == [game]


def test_a_replaced_key_dies_in_the_copy_and_the_new_code_carries_on(home, spare):
    begin(home)
    stand_by(spare, home)
    shows(spare, "Current")
    old = console_of(home).keys["game"].key
    api(home, "keys", station="game").raise_for_status()
    shows(spare, "The code no longer works", "Take over")
    [copy] = spare.library.games()
    assert old not in str(contents(copy.path)["stationkey"])
    stand_by(spare, home)
    shows(spare, "Current")
    assert [each.path for each in spare.library.games()] == [copy.path]


def test_it_resumes_in_the_same_folder_after_quit_even_with_the_first_laptop_gone(home, tmp_path):
    game = begin(home)
    with running_home(tmp_path / "spare") as spare:
        stand_by(spare, home)
        shows(spare, "Current")
        assert "has stopped" in said(tap(spare, spare.post("/quit").text, "Quit"))
    play(home, "Three")
    close(home)
    with running_home(tmp_path / "spare") as spare:
        shows(spare, "Out of touch", "Up to entry no. 3", "Take over")
        home.post(f"/games/{game.name}/open")
        shows(spare, "Current", "Up to entry no. 4")
        assert len(spare.library.games()) == 1
    os.utime(tmp_path / "spare" / standby.NOTE, (0, 0))
    with running_home(tmp_path / "spare") as spare:
        assert spare.host.standby.status is None


@pytest.mark.parametrize("action", ["delete", "open", "new"])
def test_it_asks_and_stops_before_its_folder_is_deleted_or_a_game_is_served(home, spare, action):
    begin(home)
    stand_by(spare, home)
    shows(spare, "Current")
    close(home)
    [copy] = spare.library.games()
    asked = spare.post("/new" if action == "new" else f"/games/{copy.id}/{action}", event="urr")
    assert "This laptop is standing by" in said(asked)
    assert (spare.host.served, spare.host.is_following(copy.path)) == (None, True)
    tap(spare, asked.text, "Delete it" if action == "delete" else "Stop standing by")
    assert spare.host.standby.status is None
    assert bool(spare.host.served) == any(spare.library.path.iterdir()) == (action != "delete")


def test_a_game_that_is_open_here_is_closed_first_and_never_follows_itself(home, spare):
    begin(home)
    assert "this laptop’s own game" in said(stand_by(home, home, sure="yes"))
    begin(spare)
    tap(spare, stand_by(spare, home).text, "Close it, and stand by")
    shows(spare, "Current")
    assert (spare.host.served, len(spare.library.games())) == (None, 2)


def test_entries_of_its_own_are_kept_and_a_new_copy_is_begun(home, spare):
    game = begin(home)
    stand_by(spare, home)
    page = shows(spare, "Current")
    close(home)
    tap(spare, page, "Take over")
    spare.browser.get(spare.host.served.link)
    play(spare, "Only here", "And here")
    tried = spare.host.served.folder.path
    close(spare)
    home.post(f"/games/{game.name}/open")
    stand_by(spare, home)
    shows(spare, "Current", "had entries that the first one lacks", "Up to entry no. 3")
    assert last_entry(tried) == 5


def test_a_slip_is_told_in_words_and_makes_no_folder(home, spare):
    begin(home)
    address = home.host.served.address
    for fields, cause in [
        ({"code": "AAA-AAA-AAA"}, "No station at"),
        ({"code": console_of(home).keys["umpire"].code}, "not the game umpire’s"),
        ({"code": ""}, "Give the game umpire’s code"),
        ({"code": "é/../"}, "Give the game umpire’s code"),
        ({"address": ""}, "Give the address"),
        ({"address": "127.0.0.1:port"}, "Give the address"),
        ({"address": "127.0.0.1:99999"}, "Give the"),
    ]:
        assert cause in said(stand_by(spare, home, **fields))
    close(home)
    assert "does not answer" in said(spare.post("/stand-by", address=address, code="AAA"))
    assert not spare.library.path.exists()


@pytest.mark.parametrize(
    ("address", "code"),
    [
        (" 127.0.0.1 ", "ABC-DEF "),
        ("127.0.0.1:8000/", "ABC-DEF"),
        ("http://127.0.0.1:8000/at/game", "ABC-DEF"),
        ("http://127.0.0.1:8000/join/ABC-DEF", ""),
        ("http://127.0.0.1:8000/join/OLD", "ABC-DEF"),
        ("“127.0.0.1\uff1a8000”.", "\u200bABC\u2013DEF\u00a0"),
        ("", "127.0.0.1:8000/join/ABC-DEF"),
    ],
)
def test_the_address_and_code_can_be_given_in_any_likely_way(address, code):
    assert standby.link_from(address, code) == "http://127.0.0.1:8000/join/ABC-DEF"
