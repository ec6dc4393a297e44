from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, WHOLE_KIT_MS
from tests.printables.reading import Pdf


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_the_gamemaster_prints_the_kit_and_each_cards_code_opens_its_station(hall):
    hall.backstage(lambda play: play.go_to("action"))
    game = hall.join("game", LAPTOP, "page=print")

    game.tap("Turn reference")
    expect(game.shown("[data-place]")).to_have_text("Page 1 of 2", timeout=WHOLE_KIT_MS)
    assert game.shown("[data-proof]").evaluate("(img) => img.decode().then(() => img.width)") > 0
    game.tap("Close")
    with game.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        game.tap("Download it as one zip")
    unfilled = game.page.locator("[data-thumbnail]:not([style*=blob])")
    expect(unfilled).to_have_count(0, timeout=WHOLE_KIT_MS)

    kit = ZipFile(download.value.path())
    assert "Spring of year 1, Action" in Pdf(kit.read("realms/corrin.pdf")).text
    opened = set()
    for scanned in Pdf(kit.read("join-cards.pdf")).codes():
        link = urlsplit(scanned)
        assert link.port == urlsplit(hall.address).port
        phone = hall.blank_device(PHONE)
        phone.page.goto(hall.address + link.path)  # This browser knows the laptop only by name.
        opened.add(phone.page.url.partition("/at/")[2])
        phone.put_away()
    assert opened == {"game", "hall", "team-ashmoor", "team-brackwater"}
