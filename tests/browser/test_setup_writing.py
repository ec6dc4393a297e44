"""Writing a briefing or the guide beside its printed page."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, TABLET
from tests.browser.looks import assert_well_made

ELVES = "page=setup&at=briefings.elves"
PATIENCE_MS = 30_000
"""The first page waits for its worker to start."""


def text_of(device):
    return device.page.locator(".desk textarea")


def first_page(device):
    """Once it is up to date."""
    expect(device.page.locator("[data-current]")).to_be_visible(timeout=PATIENCE_MS)
    return device.page.get_by_alt_text("Printed page 1").get_attribute("src")


def select(device, words):
    text_of(device).evaluate(
        """(box, words) => {
          box.focus();
          box.setSelectionRange(box.value.indexOf(words), box.value.indexOf(words) + words.length);
        }""",
        words,
    )


def test_a_briefing_is_written_without_knowing_markdown(hall):
    laptop = hall.join("game", LAPTOP, ELVES)
    before, keys = first_page(laptop), laptop.page.keyboard
    text_of(laptop).fill("Our aims")
    laptop.tap("Heading")
    keys.type("\nPeace and herons")
    laptop.tap("List")
    select(laptop, "Peace ")
    laptop.tap("Bold")
    expect(text_of(laptop)).to_have_value("## Our aims\n- **Peace** and herons")
    laptop.tap("Bold")
    expect(text_of(laptop)).to_have_value("## Our aims\n- Peace and herons")
    keys.press("ControlOrMeta+z")
    keys.press("ControlOrMeta+End")
    keys.type(" for ")

    laptop.tap("Figure")
    keys.type("gold")
    offers = laptop.page.locator("[data-offered=figures] button")
    gold = hall.console.state.pack.teams["elves"].gold
    expect(offers.first).to_have_text(f"Gold Teams › Elves{gold}")
    expect(offers.filter(has_text="Teams › Gnomes").first).to_contain_text("May be a secret")
    assert_well_made(laptop, hall)
    keys.press("Enter")
    keys.type(" gold")
    expect(text_of(laptop)).to_have_value(
        "## Our aims\n- **Peace** and herons for {Elves: Gold} gold"
    )

    laptop.tap("Picture")
    Image.new("RGB", (300, 200), "teal").save(file := BytesIO(), "PNG")
    heron = {"name": "heron.png", "mimeType": "image/png", "buffer": file.getvalue()}
    laptop.page.get_by_label("Choose a picture from this device").set_input_files(heron)
    expect(text_of(laptop)).to_be_focused()
    keys.type("A heron")
    assert first_page(laptop) != before
    assert_well_made(laptop, hall)
    laptop.tap("Save")
    laptop.sees("Saved, and entered in the log")

    pack = hall.console.state.pack
    (path,) = pack.pictures
    assert pack.briefings["elves"] == (
        f"## Our aims\n- **Peace** and herons for {{teams.elves.gold}} gold\n\n![A heron]({path})"
    )
    laptop.tap("The guide")
    laptop.tap("Picture")
    laptop.tap("Briefings › Elves", "#sheet-pictures")
    laptop.tap("Picture")
    laptop.tap("The guide", "#sheet-pictures")
    picture = f"![What the picture shows]({path})"
    assert text_of(laptop).input_value().endswith(f"\n\n{picture}\n\n{picture}")

    text_of(laptop).fill("{Name of the city}")
    keys.press("ArrowLeft")
    laptop.tap("Figure")
    laptop.tap("Number of turns")
    expect(text_of(laptop)).to_have_value("{Name of the city}{Turns: Number of turns}")


def test_a_faulty_blank_shows_beside_the_text_and_the_page_is_still_drawn(hall):
    tablet = hall.join("game", TABLET, "page=setup&at=guide")
    before = first_page(tablet)
    text_of(tablet).fill("We play {turns.last_turn} turns of {turns.minuets} minutes.")
    tablet.sees("{turns.minuets} stands for no figure", ".desk")
    assert first_page(tablet) != before
    assert_well_made(tablet, hall)
    tablet.tap("Larger")
    assert tablet.page.get_by_alt_text("Printed page 1").bounding_box()["width"] > 800
    tablet.tap("Find {turns.minuets}")
    tablet.page.keyboard.type("thirty")
    expect(text_of(tablet)).to_have_value("We play {turns.last_turn} turns of thirty minutes.")
    expect(tablet.page.locator(".desk .field-faults p")).to_have_count(0)


def test_a_page_is_never_called_current_while_it_is_behind(hall):
    laptop, other = hall.join("game", LAPTOP, ELVES), hall.join("game", PHONE, ELVES)
    before, current = first_page(laptop), laptop.page.locator("[data-current]")
    held = []
    laptop.page.route("**/api/draft/proof*", lambda request: held.append(request))
    with laptop.page.expect_request("**/api/draft/proof*"):
        text_of(laptop).fill("First words")
        assert current.count() == 0
    expect(text_of(other)).to_have_value("First words")
    text_of(other).fill("Second words")
    expect(text_of(laptop)).to_have_value("Second words")
    assert current.count() == 0
    laptop.page.unroute("**/api/draft/proof*")
    assert before != first_page(laptop) == first_page(other)
    assert_well_made(other, hall)

    before = first_page(laptop)
    ann = {"player": "Ann", "team": "elves", "role": "first-envoy"}
    with laptop.page.expect_request("**/api/draft/proof*"):
        hall.backstage(lambda play: play.load_cast(players=[ann]))
    assert first_page(laptop) != before


def test_what_is_typed_without_a_link_is_kept_and_drawn_later(hall):
    laptop = hall.join_by_wifi("game", LAPTOP, ELVES)
    before = first_page(laptop)
    laptop.lose_the_link()
    text_of(laptop).fill("Written in the dark")
    laptop.sees("This page is out of date")
    laptop.get_the_link_back()
    assert first_page(laptop) != before
    laptop.page.reload()
    expect(text_of(laptop)).to_have_value("Written in the dark")
