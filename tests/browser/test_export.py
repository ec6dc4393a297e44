"""Print's warnings, and an event that is exported and opened by another group."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, WHOLE_KIT_MS
from tests.browser.looks import assert_accessible
from tests.browser.test_home import on_home, open_device  # noqa: F401
from tests.home import running_home

RULER = {"keys": ["realms", "hesk", "ruler"], "old": "Warden Nilo", "new": "Ada"}

pytestmark = pytest.mark.not_on_firefox("The driver does not tell of a download by a script.")


def rename(game, name):
    game.page.get_by_label("Name of the event").fill(name)
    game.sees("1 change is not saved yet.")


def test_print_warns_of_unsaved_changes_and_then_of_changed_documents(hall):
    game = hall.join("game", LAPTOP, "page=setup")
    game.page.evaluate("fetch('/api/kit/briefings/urr.pdf?station=game')")
    rename(game, "Spring in Ys")
    printing = hall.join("game", LAPTOP, "page=print")
    printing.sees("1 change on Setup is not saved yet")
    expect(printing.control("Go to Setup")).to_be_visible()
    expect(printing.page.locator("[data-changed]")).to_be_hidden()
    assert_accessible(printing.page)
    game.page.locator("#save").click()
    changed = printing.shown("[data-changed] button")
    expect(changed).to_have_count(1, timeout=WHOLE_KIT_MS)
    expect(printing.control("Go to Setup")).to_have_count(0)
    assert_accessible(printing.page)
    changed.click()
    link = printing.control("Open to print").get_attribute("href")
    printing.page.evaluate("(link) => fetch(link)", link)
    expect(printing.page.locator("[data-changed]")).to_be_hidden(timeout=WHOLE_KIT_MS)


def test_an_event_is_exported_from_setup_and_opened_on_another_home(
    hall,
    open_device,  # noqa: F811
    tmp_path,
):
    game = hall.join("game", LAPTOP, "page=setup")
    rename(game, "Spring in Ys")
    game.tap("Export")
    game.sees("Some changes are not saved yet")
    assert_accessible(game.page)
    game.page.locator("#save").click()
    with game.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        game.tap("Export the event")
    assert download.value.suggested_filename == "spring-in-ys-event.zip"

    with running_home(tmp_path / "theirs") as home:
        laptop = open_device(home.link)
        on_home(laptop, "Open an event")
        box = laptop.page.get_by_label("The event’s zip")
        box.set_input_files({"name": "a.zip", "mimeType": "application/zip", "buffer": b"No"})
        laptop.sees("That file is not a zip")
        assert_accessible(laptop.page)
        box.set_input_files(download.value.path())
        laptop.page.wait_for_url("**/at/**")
        assert home.host.served.folder.console.state.pack.name == "Spring in Ys"
        laptop.page.goto(home.url)
        on_home(laptop, "More", "Export")
        with laptop.page.expect_download(timeout=WHOLE_KIT_MS) as again:
            on_home(laptop, "Export the event")
        assert again.value.path().read_bytes() == download.value.path().read_bytes()


@pytest.mark.parametrize("pack_source", ["rulers"])
def test_the_gamemaster_chooses_to_keep_the_rulers_names(hall, pack_source):
    game = hall.join("game", LAPTOP, "page=setup&at=export")
    game.tick("Keep them")
    hall.backstage(lambda play: play.edit_pack(changes=[RULER]))
    game.sees("Recent saves")
    assert_accessible(game.page)
    with game.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        game.tap("Export the event")
    assert b'ruler = "Ada"' in ZipFile(download.value.path()).read("realms.toml")
