"""A device that is moved or signed out keeps nothing of the stations that it was at."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE

STILL_IN = "This device is still signed in as Umpire."
DRAFT = "The Elves are double agents"


def scan(hall, page, station):
    page.goto(f"{hall.address}/join/{hall.console.keys[station].key}")


def keys_in(hall, device):
    """The stations whose key is in a cookie."""
    cookies = str(device.page.context.cookies())
    return {key for key in hall.console.stations if hall.console.keys[key].key in cookies}


def umpire_with_a_draft(hall):
    tablet = hall.join("umpire", query="page=more&form=record_ruling")
    tablet.page.locator("[name=text]").fill(DRAFT)
    assert DRAFT in tablet.page.evaluate("JSON.stringify(sessionStorage)")
    return tablet


def assert_shut_out(page):
    expect(page.locator(".sign-in")).to_be_visible()
    assert DRAFT not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_moved_tablet_does_not_go_back_to_any_station_that_it_held(hall):
    tablet = umpire_with_a_draft(hall)
    scan(hall, tablet.page, "table-1")
    tablet.settle()
    visited = []
    tablet.page.on("request", lambda it: it.is_navigation_request() and visited.append(it.url))

    game = hall.join("game", LAPTOP, "page=devices")
    game.tap("More for", "#station-table-1")
    game.pick("Or move it", "Elves")
    game.tap("Move it")
    tablet.page.wait_for_url("**/at/team-elves")

    assert (keys_in(hall, tablet), visited) == ({"team-elves"}, [tablet.page.url])
    tablet.page.go_back()
    assert "/at/umpire" in tablet.page.url
    assert_shut_out(tablet.page)


def test_signing_out_shuts_every_tab_also_the_manuals(hall):
    tablet = umpire_with_a_draft(hall)
    first, manual = tablet.page, tablet.page.context.new_page()
    manual.goto(f"{hall.address}/manual/rules-week#magic")
    tablet.page = first.context.new_page()
    scan(hall, tablet.page, "table-1")
    tablet.tap("This device")
    tablet.control("Sign this device out").click()

    for page in tablet.page, first, manual:
        assert_shut_out(page)
    assert keys_in(hall, tablet) == set()


def test_a_page_that_comes_back_from_the_browsers_cache_asks_for_itself_again(hall):
    """Such a page hears no `storage` event, and neither does the one that did the dropping."""
    tablet = umpire_with_a_draft(hall)
    tablet.page.evaluate(
        "import('/static/js/link/keys.js').then(({ dropKeys }) => dropKeys('/leave'))"
    )
    tablet.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert_shut_out(tablet.page)


def test_a_device_that_could_not_be_signed_out_says_so(hall):
    tablet = hall.join("umpire")
    tablet.page.route("**/leave", lambda route: route.abort())
    tablet.tap("This device")
    tablet.tap("Sign this device out")
    tablet.sees("this device is still signed in")


def test_scanning_a_lesser_card_offers_to_drop_the_greater(hall):
    tablet = umpire_with_a_draft(hall)
    scan(hall, tablet.page, "table-1")
    tablet.sees(STILL_IN)
    with tablet.page.expect_navigation():
        tablet.control("Keep only Table 1").click()
    tablet.sees("Table 1 is free")

    assert keys_in(hall, tablet) == {"table-1"}
    expect(tablet.page.get_by_text(STILL_IN)).to_have_count(0)
    tablet.page.go_back()
    assert_shut_out(tablet.page)


def test_an_umpire_who_keeps_both_is_not_asked_again_on_each_page(hall):
    phone = hall.join("umpire", PHONE)
    scan(hall, phone.page, "team-elves")
    phone.settle()
    phone.tap("Stay signed in")
    phone.page.reload()
    phone.settle()
    expect(phone.page.get_by_text(STILL_IN)).to_be_hidden()
    assert keys_in(hall, phone) == {"umpire", "team-elves"}


def test_the_game_umpire_is_told_why_his_only_device_stays(hall):
    game = hall.join("game", LAPTOP, "page=devices")
    game.tap("More for", "#station-game")
    game.pick("Or move it", "Table 3")
    game.tap("Move it")
    game.sees("That is the game umpire’s only device")
    assert keys_in(hall, game) == {"game"}
