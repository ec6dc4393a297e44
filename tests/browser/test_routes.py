from playwright.sync_api import expect

from tests.browser.hall import PHONE, PROJECTOR, TABLET
from tests.browser.test_vales import assert_usable


def test_the_longbeards_open_their_tunnel_from_their_phone(hall):
    prince, owner = hall.join("team-dark-empire", PHONE), hall.join("team-longbeards", PHONE)
    assert "tunnel" not in prince.page.content()
    with owner.budget(2):
        owner.tap("Open or close it")
        owner.tap("Dark Empire", within=".sheet")
    assert_usable(owner.page)
    prince.sees("It is open to us.")
    owner.tap("Dark Empire", within=".sheet")
    prince.sees("It is closed to us.")
    assert "tunnel" not in hall.join("hall", PROJECTOR).page.content()


def test_an_army_is_sent_through_the_tunnel_and_waits_inside(hall):
    umpire = hall.join("umpire", TABLET, "page=diplomacy")
    umpire.tap("The Vales", exact=True)
    with umpire.budget(4):
        umpire.tap("March in")
        umpire.tap("All of them")
        assert_usable(umpire.page)
        umpire.tap("Set out")
        umpire.sees("through the Longbeards’ tunnel")
        umpire.tap("Wait inside")
    assert_usable(umpire.page)
    hall.join("team-longbeards", PHONE).sees("waiting inside")


def test_an_areas_panel_names_its_landmarks_and_keeps_a_route_covered(hall):
    umpire = hall.join("umpire", TABLET)
    umpire.tap_area("field-2")
    umpire.sees("Oak Farm 10 food", within=".area")
    umpire.tap_area("quarter-2")
    umpire.sees("Weigh House", within=".area")
    expect(umpire.page.get_by_text("The Longbeards’ tunnel")).to_be_hidden()
    assert_usable(umpire.page)
