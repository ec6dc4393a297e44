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
    expect(game.shown("[data-place]")).to_have_text("Page 1 of 6", timeout=WHOLE_KIT_MS)
    game.tap("Back", ".sheet")
    expect(game.shown("[data-place]")).to_have_text("Page 6 of 6", timeout=WHOLE_KIT_MS)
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


BREAK_OFF_THE_KITS_ANSWERS = """(status) => {
  const realFetch = fetch;
  const broken = () => new ReadableStream({ pull: (body) => body.error(new TypeError("Lost")) });
  window.fetch = async (address, ...rest) =>
    address.startsWith("/api/kit")
      ? new Response(broken(), { status, headers: { "X-Warnings": "[]" } })
      : realFetch(address, ...rest);
}"""


@pytest.mark.parametrize("status", [200, 409])
def test_an_answer_that_breaks_off_counts_as_no_answer(hall, status):
    no_answer = "The laptop did not answer. Try again."
    game = hall.join_by_wifi("game", LAPTOP)  # In a tab of its own, which the script dies with.
    game.page.add_init_script(f"({BREAK_OFF_THE_KITS_ANSWERS})({status})")
    game.tap("Print the kit")
    game.sees(no_answer, "[data-warnings]")
    expect(game.page.locator("[data-thumbnail]:not([style*=none])")).to_have_count(0)

    game.tap("Join cards")
    expect(game.shown("[data-place]")).to_have_text(no_answer)
    game.tap("Close")
    game.tap("Download it as one zip")
    game.sees(no_answer, "[data-refusal]")
