"""The manual and the API's description, as the console serves them."""

from scripts import reference
from tests.browser.hall import PHONE, TABLET
from tests.browser.looks import OVERFLOWING, assert_accessible

# The API's page has hundreds of lists like its first few, which would take axe a minute.
ONLY_THE_START = """[...document.querySelectorAll("#the-routes ~ *")]
  .slice(12).forEach((each) => each.remove())"""
CRAMPED_TABLES = """[...document.querySelectorAll("table")]
  .filter(({ rows: [{ cells }], scrollWidth, clientWidth }) =>
    scrollWidth > clientWidth + 1 || [...cells].some((cell) => cell.offsetWidth < 150))
  .map((table) => table.rows[1].innerText)"""


def test_a_screens_help_opens_beside_it_at_its_own_heading(hall):
    table = hall.join("table-1", TABLET)
    with table.page.context.expect_page() as opened:
        table.page.get_by_label("Help with this screen").click()
    manual = opened.value
    manual.wait_for_load_state()
    assert 0 <= manual.locator("#a-fight").bounding_box()["y"] < TABLET[1] / 2
    assert_accessible(manual)


def test_its_pages_fit_a_phone_and_are_accessible(hall):
    page = hall.join("umpire", PHONE).page
    for path in "/manual/", "/manual/odds", "/docs":
        page.goto(hall.address + path)
        assert page.evaluate(OVERFLOWING, "Width") == [], path
        page.evaluate(ONLY_THE_START)
        assert_accessible(page)


def test_on_a_phone_no_table_of_the_reference_is_cramped_or_scrolls_sideways(hall):
    page = hall.join("umpire", PHONE).page
    for name in reference.pages():
        page.goto(f"{hall.address}/manual/{name.removesuffix('.md')}")
        assert page.evaluate(CRAMPED_TABLES) == [], name
