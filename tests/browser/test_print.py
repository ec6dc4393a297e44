from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP
from tests.printables.reading import Pdf

WHOLE_KIT_MS = 90_000


def test_the_organiser_previews_a_document_and_downloads_the_kit(hall):
    hall.backstage(lambda play: play.load_cast(players=[{"player": "李 Wei", "team": "elves"}]))
    game = hall.join("game", LAPTOP)
    game.tap("Print the kit")
    game.tap("Letter")
    game.page.get_by_label("Wi-Fi name").fill("Urr Hall")
    game.tap("Put it on the cards")
    game.sees("They have “Urr Hall” now")

    game.tap("Join cards")
    game.sees("Page 1 of 4")
    game.tap("Back", ".sheet")
    game.sees("Page 4 of 4")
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
    expect(game.page.locator("[data-warnings]")).to_contain_text("“李 Wei”", timeout=WHOLE_KIT_MS)
    assert game.page.locator("[data-thumbnail]:not([style*=blob])").count() == 0
