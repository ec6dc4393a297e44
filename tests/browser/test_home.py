"""From an empty Home to next year's event, by taps alone."""

import shutil
from contextlib import ExitStack
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.app import lists
from tests.browser.hall import LAPTOP, TABLET, WHOLE_KIT_MS, Device
from tests.browser.looks import SMALL_TARGETS, assert_accessible
from tests.home import running_home
from tests.printables.reading import Pdf

EVENT = "Urr in Ghent"
SURNAMES = "Lefèvre", "Veld", "Bäcker", "Neill", "Ibáñez", "Raman"


@pytest.fixture
def open_device(browser):
    errors = []

    def opened(link, size=LAPTOP):
        viewport = {"width": size[0], "height": size[1]}
        context = stack.enter_context(browser.new_context(viewport=viewport))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        device = Device(context.new_page(), context.close)
        device.page.goto(link)
        return device

    with ExitStack() as stack:
        yield opened
    assert errors == []


def on_home(laptop, *buttons):
    """Home's pages have no socket to wait for. Each is checked on the way."""
    for name in buttons:
        button = laptop.control(name).or_(laptop.shown("summary").filter(has_text=name)).first
        expect(button).to_be_visible()
        assert laptop.page.evaluate(SMALL_TARGETS) == []
        assert_accessible(laptop.page)
        button.click()


def at_the_game(laptop):
    laptop.page.wait_for_url("**/at/game")
    laptop.settle()


def go_home(laptop):
    laptop.control("Home").click()


def names_in(folder):
    content = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    return [name for name in SURNAMES if name.encode() in content]


def set_up_and_cast(laptop):
    laptop.tap("Set up the event")
    laptop.page.get_by_label("Name of the event").fill(EVENT)
    laptop.page.get_by_label("Combat tables").fill("2")
    laptop.tap("Save")
    laptop.sees("Saved, and entered in the log")
    laptop.tap("Cast")
    upload = {"name": "cast.csv", "mimeType": "text/csv", "buffer": lists.PLAIN}
    laptop.page.get_by_label("Upload a list").set_input_files(upload)
    laptop.tap("Load this list")
    laptop.sees("0 of 5 players here")


def printed_links(laptop):
    """As a camera reads them from the join cards."""
    laptop.tap("Event")
    laptop.tap("Print", exact=True)
    with laptop.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        laptop.tap("Download it as one zip")
    cards = Pdf(ZipFile(download.value.path()).read("join-cards.pdf"))
    return [link for page in range(len(cards)) for link in cards.codes(page)]


def play_a_turn(laptop):
    laptop.tap("Game", exact=True)
    laptop.tap("Start the game")
    laptop.tap("End turn 1")
    laptop.sees("Turn 2", ".bar")


def keep_a_copy_on_the_stick(laptop):
    laptop.tap("Event")
    laptop.tap("Keep the copy on KINGSTON")


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_from_an_empty_home_to_next_years_event(open_device, usb, tmp_path):
    with running_home(tmp_path / "first laptop") as home:
        laptop = open_device(home.link)
        on_home(laptop, "New", "Make this game")
        at_the_game(laptop)
        set_up_and_cast(laptop)
        key = home.host.served.folder.console.keys["table-2"].key
        [card] = (link for link in printed_links(laptop) if link.endswith(key))
        play_a_turn(laptop)
        (usb / "KINGSTON").mkdir()
        keep_a_copy_on_the_stick(laptop)
        laptop.sees("Current, up to entry no. 5")

        go_home(laptop)
        on_home(laptop, "More", "Start afresh", "Close it, and start afresh")
        at_the_game(laptop)
        laptop.sees("Turn 1", ".bar")
        laptop.sees("Start the game")
        tablet = open_device(card, TABLET)
        tablet.settle()
        tablet.sees("Table 2", ".bar")

        play_a_turn(laptop)
        tablet.sees("Turn 2", ".bar")
        laptop.tap("Event")
        laptop.sees("Current, up to entry no. 3, on KINGSTON")
        real_game = home.host.served.folder.console.game_id
        assert len(home.library.games()) == 2
        in_a_pocket = (usb / "KINGSTON").rename(tmp_path / "pocket")
    shutil.rmtree(home.library.path)

    in_a_pocket.rename(usb / "NO NAME")
    with running_home(tmp_path / "second laptop") as home:
        laptop = open_device(home.link)
        on_home(laptop, "Open a copy")
        laptop.sees("Up to entry no. 3")
        laptop.sees("Up to entry no. 5")
        on_home(laptop, "Open this copy")
        at_the_game(laptop)
        laptop.sees("Turn 2", ".bar")
        assert home.host.served.folder.console.game_id == real_game
        tablet.wait_until("[data-link=live]")
        played = home.host.served.folder.path
        assert names_in(played) == list(SURNAMES)

        go_home(laptop)
        on_home(laptop, "More", "Run it again", "Close it, and make the new event")
        at_the_game(laptop)
        laptop.sees("Start the game")
        next_year = home.host.served.folder
        assert (next_year.path != played, names_in(next_year.path)) == (True, [])
        pack = next_year.console.state.pack
        assert (pack.name, pack.combat_tables) == (EVENT, 2)
        tablet.page.goto(card)
        tablet.sees("No station has that code")


def test_a_double_click_answers_no_question_and_back_asks_none_again(open_device, tmp_path):
    with running_home(tmp_path) as home:
        home.post("/new", event="urr")
        laptop = open_device(home.link)
        on_home(laptop, "More", "Delete")
        laptop.control("Delete it for good").hover()
        laptop.page.mouse.down(click_count=2)
        laptop.page.mouse.up(click_count=2)
        assert laptop.page.locator("form[aria-busy]").count() == 0

        on_home(laptop, "Back to Home", "More", "Start afresh", "Close it, and start afresh")
        at_the_game(laptop)
        laptop.page.go_back()
        laptop.sees("Your other games")
        assert len(home.library.games()) == 2


def test_the_house_leads_home_from_a_game_that_has_been_closed(open_device, tmp_path):
    with running_home(tmp_path) as home:
        laptop = open_device(home.link)
        on_home(laptop, "New", "Make this game")
        at_the_game(laptop)
        home.post("/close", sure="yes")
        laptop.sees("The console is not answering")
        go_home(laptop)
        laptop.sees("Carry on")
