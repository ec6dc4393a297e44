"""What an organiser of either game does on Home, on Print and with an exported event."""

from urllib.parse import urljoin
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.editing import box, drafted
from tests.browser.hall import WHOLE_KIT_MS
from tests.browser.test_home import at_the_game
from tests.printables.reading import Pdf
from umpire.packs.comparing import differences

PARTS = "[aria-label='Parts of the setup']"


def upload(device, label, content):
    before = device.page.locator("[data-seen]").get_attribute("data-seen")
    file = {"name": "ours.png", "mimeType": "image/png", "buffer": content}
    box(device, label).set_input_files(file)
    expect(device.page.locator("[data-seen]")).not_to_have_attribute("data-seen", before)
    expect(device.page.locator(".place").locator("img, image").first).to_be_visible()
    drafted(device)


def remove(device, name):
    device.tap(name, ".things")
    device.tap("Remove", ".card > header", exact=True)
    device.sees("With it", "[role=dialog]")
    device.tap("Remove", "[role=dialog]")


def downloaded(device, button):
    with device.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        device.tap(button)
    return download.value.path()


def printed(device):
    """It gives a way to read each document of the kit, and their names."""
    device.tap("Print", exact=True)
    kit = ZipFile(downloaded(device, "Download it as one zip"))
    return (lambda name: Pdf(kit.read(name))), kit.namelist()


def link_for(laptop, home, station):
    return urljoin(laptop.page.url, f"/join/{home.host.served.folder.console.keys[station].key}")


def state_of(home):
    return home.host.served.folder.console.state


def pack_of(home):
    return home.host.served.folder.console.game.pack_in_play(state_of(home))


def export_and_open(laptop, home):
    """From Setup. The second game is then open. It gives how its pack differs from the first's."""
    first, pack = home.host.served.folder.console.game_id, pack_of(home)
    laptop.tap("Export", PARTS)
    event = downloaded(laptop, "Export the event")
    laptop.control("Home").click()
    laptop.control("Open an event").click()
    laptop.page.get_by_label("The event’s zip").set_input_files(event)
    laptop.control("Close it, and open the event").click()
    at_the_game(laptop)
    assert home.host.served.folder.console.game_id != first
    assert len(home.library.games()) == 2
    assert pack_of(home).pictures == pack.pictures
    return differences(pack, pack_of(home))


def shows_its_map(device):
    picture = device.page.locator("image[href$='/map'], img[src$='/map']").first
    expect(picture).to_be_visible()
    fetch = "(it) => fetch(it.src ?? it.getAttribute('href')).then(({ status }) => status)"
    assert picture.evaluate(fetch) == 200
