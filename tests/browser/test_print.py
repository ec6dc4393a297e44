from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, WHOLE_KIT_MS
from tests.printables.reading import Pdf


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_the_organiser_previews_a_document_and_downloads_the_kit(hall):
    hall.backstage(lambda play: play.load_cast(players=[{"player": "李 Wei", "team": "elves"}]))
    game = hall.join("game", LAPTOP)
    game.tap("Print the kit")
    last = game.page.locator("[data-thumbnail]").last
    assert last.evaluate("(it) => getComputedStyle(it, '::after').content") == '"Drawing…"'
    game.tap("Letter")
    game.page.get_by_label("Wi-Fi name").fill("Urr Hall")
    game.tap("Put it on the cards")
    game.sees("They have “Urr Hall” now")

    game.tap("Join cards")
    expect(game.shown("[data-place]")).to_have_text("Page 1 of 5", timeout=WHOLE_KIT_MS)
    game.tap("Back", ".sheet")
    expect(game.shown("[data-place]")).to_have_text("Page 5 of 5", timeout=WHOLE_KIT_MS)
    assert game.shown("[data-proof]").evaluate("(img) => img.decode().then(() => img.width)") > 0
    link = game.control("Open to print").get_attribute("href")
    status = game.page.evaluate("(link) => fetch(link).then((answer) => answer.status)", link)
    assert status == 200
    game.tap("Close")

    with game.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        game.tap("Download it as one zip")
    cards = Pdf(ZipFile(download.value.path()).read("join-cards.pdf"))
    assert cards.sizes == {(612, 792)}
    assert "Name: Urr Hall" in cards.text
    assert "“李 Wei”" in game.page.locator("[data-warnings]").inner_text()
    unfilled = game.page.locator("[data-thumbnail]:not([style*=blob])")
    expect(unfilled).to_have_count(0, timeout=WHOLE_KIT_MS)
