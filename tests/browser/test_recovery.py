"""Home on a bad day: a copy is opened, a second laptop takes over, and a game is damaged."""

import pytest
from playwright.sync_api import expect

from app.console.folder import DATABASE
from app.system import sticks
from tests.app.features.copies.games import copy_all
from tests.app.home.laptops import api, begin, close, console_of, download, play
from tests.browser.looks import SMALL_TARGETS, assert_accessible
from tests.home import running_home


@pytest.fixture
def first(tmp_path):
    with running_home(tmp_path / "first") as running:
        yield running


@pytest.fixture
def spare(tmp_path):
    with running_home(tmp_path / "spare") as running:
        yield running


@pytest.fixture
def page(browser, spare):
    errors = []
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.on("weberror", lambda error: errors.append(str(error.error)))
        page = context.new_page()
        page.goto(spare.link)
        yield page
    assert errors == []


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text)
    assert page.evaluate(SMALL_TARGETS) == []
    assert_accessible(page)


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def test_a_stick_appears_while_the_page_is_open(page, first, spare, tmp_path, monkeypatch):
    game = begin(first)
    close(first)
    copy_all(game, tmp_path / "E" / sticks.MIRRORS / "mirror")
    tap(page, "Open a copy")
    sees(page, "Plug in the stick")
    monkeypatch.setattr(sticks, "plugged_in", lambda: [sticks.Stick("KINGSTON", tmp_path / "E", 1)])
    sees(page, "Up to entry no. 3")
    tap(page, "Open this copy")
    page.wait_for_url("**/at/game")
    assert console_of(spare).seq == 3


def test_a_zip_is_picked_or_a_folder_is_pasted(page, first, spare, tmp_path):
    first.post("/new", event="rulers", players=3)
    game = first.host.served.folder.path
    backup = download(first, tmp_path / "mon été #1.zip")
    close(first)
    with (huge := tmp_path / "film.zip").open("wb") as file:
        file.truncate(60_000_000)
    tap(page, "Open a copy")
    page.get_by_label("A backup’s zip").set_input_files(huge)
    sees(page, "which no backup is")
    page.get_by_label("A backup’s zip").set_input_files(backup)
    sees(page, "The file that you chose")
    tap(page, "Open this copy")
    page.wait_for_url("**/at/game")
    assert spare.host.served.folder.source.problem is None

    page.goto(f"{spare.url}/copies")
    page.get_by_label("Or a folder").fill(f'"{game}"')
    tap(page, "Look there")
    sees(page, "it goes exactly as far")


def test_the_second_laptop_stands_by_and_takes_over(page, first, spare):
    begin(first)
    tap(page, "Stand by")
    page.get_by_label("address").fill(first.host.served.address)
    page.get_by_label("code").fill("AAA")
    tap(page, "Stand by")
    sees(page, "No station at")
    page.get_by_label("code").fill(console_of(first).keys["game"].code.lower())
    tap(page, "Stand by")
    sees(page, "✓ Current")
    api(first, "keys", station="game")
    sees(page, "The code no longer works")
    page.get_by_label("The new code").fill(console_of(first).keys["game"].code)
    tap(page, "Stand by again")
    first.browser.get(first.host.served.link)
    play(first, "Three")
    sees(page, "Up to entry no. 4")
    close(first)
    sees(page, "Out of touch")
    tap(page, "Take over")
    sees(page, "is on this laptop now")
    tap(page, "Go to the game")
    page.wait_for_url("**/at/game")


def test_a_damaged_game_offers_its_backup(page, spare):
    for has_a_backup in False, True:
        game = begin(spare)
        if has_a_backup:
            api(spare, "backup")
        play(spare, "Three")
        close(spare)
        (game / DATABASE).write_text("Not a game at all")
        page.goto(spare.url)
        sees(page, "Cannot be read")
        tap(page, "Carry on")
        sees(page, "lacks 1 of the entries" if has_a_backup else "No good copy was found")
    tap(page, "Carry on from this copy")
    page.wait_for_url("**/at/game")
