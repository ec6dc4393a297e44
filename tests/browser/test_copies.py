from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from app.console import folder
from app.features.copies import backups, startup
from tests.app.features.copies.games import announce, copy_all
from tests.browser.hall import LAPTOP
from tests.browser.looks import assert_well_made


def test_the_ready_page_makes_a_backup_and_downloads_one(hall, game_folder):
    laptop = hall.join("game", LAPTOP, "page=ready")
    laptop.sees("There is no copy yet")

    laptop.tap("Back up now")
    laptop.sees("(on request), up to entry no. 1")
    assert len(backups.list_in(game_folder.path)) == 1

    with laptop.page.expect_download() as download:
        laptop.tap("Download a backup")
    name = download.value.suggested_filename.removesuffix(".zip")
    with ZipFile(download.value.path()) as zipped:
        assert zipped.namelist() == [f"{name}/game.sqlite"]


def test_one_tap_makes_a_stick_the_mirror_and_another_stops_it(usb, hall):
    laptop = hall.join("game", LAPTOP, "page=ready")
    laptop.sees("Plug one into the laptop")
    (usb / "KINGSTON").mkdir()
    laptop.sees("every secret and every name")

    laptop.tap("Keep the copy on KINGSTON")
    laptop.sees("Current, up to entry no. 1, on KINGSTON.")
    assert_well_made(laptop, hall)

    laptop.tap("Stop using this stick")
    laptop.sees("Keep the copy on KINGSTON")


def test_what_a_second_laptop_needs_is_covered_until_it_is_asked_for(hall):
    laptop = hall.join("game", LAPTOP, "page=ready")
    code = laptop.page.get_by_text(hall.console.keys["game"].code)
    expect(code).to_be_hidden()
    laptop.touch(laptop.shown("#stand-by summary"))
    expect(code).to_be_visible()


@pytest.fixture
def taken_over(tmp_path, request):
    """The game on a stick, which was played on while the first laptop was too."""
    first, stick = tmp_path / "first", tmp_path / "stick"
    with folder.opened(first, request.param):
        pass
    copy_all(first, stick)
    announce(first, "Lunch is served", "The bar is open")
    announce(stick, "The second laptop has taken over")
    with folder.opened(stick) as game:
        startup.reconcile(game, None)
        yield game


class TestAfterATakeover:
    @pytest.fixture
    def game_folder(self, taken_over):
        return taken_over

    @pytest.mark.parametrize("taken_over", ["urr", "rulers"], indirect=True)
    def test_the_game_screen_lists_what_differs_and_offers_new_keys(self, hall):
        laptop, projector = hall.join("game", LAPTOP), hall.join("hall", LAPTOP)
        laptop.sees("diverge after entry no. 1.")
        expect(laptop.page.get_by_text("The bar is open")).to_be_hidden()
        laptop.touch(laptop.shown("summary:has-text('2 entries')"))
        laptop.sees("The bar is open")
        assert_well_made(laptop, hall)
        laptop.tap("Nothing more to enter")
        expect(laptop.page.get_by_text("Two copies differ")).to_have_count(0)

        laptop.touch(laptop.shown("summary:has-text('Replace every key')"))
        laptop.control("Replace every key").click()
        laptop.page.wait_for_url("**page=join**")
        laptop.sees(hall.console.keys["hall"].code)
        projector.sees("This device’s code no longer works.")
