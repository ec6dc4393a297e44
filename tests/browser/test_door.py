"""The Door, on a phone and a tablet."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, TABLET
from tests.browser.looks import assert_well_made
from tests.umpire.urr.talks import load

WELCOME = ".welcome"
CAST = {
    "Tomás O’Neill": "fabian",
    "Zoë Berg": "messalina",
    "Jean-Luc Weiß": None,
    "Hanna Ødegård": "first-envoy",
    "Priya Raman": "umpires",
}


def find(device, letters):
    device.page.get_by_label("Find a player").fill(letters)
    return device.shown("#door [data-name] b")


def here(hall):
    return {player.name for player in hall.console.state.players.values() if player.present}


def test_a_name_is_found_however_it_is_typed_at_the_door_and_on_the_cast_page(hall):
    hall.backstage(lambda play: load(play, CAST))
    for device in hall.join("door", PHONE), hall.join("game", LAPTOP, "page=cast"):
        for name, ways in {
            "Tomás O’Neill": ("oneill", "o'neill", "O Neill", "neill", "tomas on"),
            "Zoë Berg": ("zoe", "ZOË"),
            "Jean-Luc Weiß": ("jeanluc", "luc", "weiss"),
            "Hanna Ødegård": ("odegard",),
        }.items():
            for typed in ways:
                expect(find(device, typed)).to_have_text([name])
        expect(find(device, "anna")).to_have_count(0)


def test_the_door_checks_in_says_where_to_go_and_mends_its_slips(hall):
    hall.backstage(lambda play: load(play, CAST))
    door = hall.join("door", PHONE)
    assert_well_made(door, hall)
    find(door, "oneill")
    door.page.keyboard.press("Enter")
    door.settle()
    door.sees("1 of 4 here")
    expect(door.shown(WELCOME)).to_contain_text("Tomás O’Neill Sits at the sign of Urr")
    assert_well_made(door, hall)
    door.tap("Wrong person")
    door.sees("0 of 4 here")
    door.tap("Here: Jean-Luc")
    door.sees("See the game umpire, for a role.", WELCOME)

    find(door, "Wyn Jones")
    door.tap("Add a walk-in")
    assert_well_made(door, hall)
    door.tap("Add them")
    door.sees("Wyn Jones", WELCOME)
    door.sees("2 of 5 here")
    expect(door.shown("#door [data-name]")).to_have_count(6)
    door.tap("Undo")
    door.sees("1 of 4 here")
    door.sees("Welcome", WELCOME)
    assert here(hall) == {"Jean-Luc Weiß"}
    door.tap("Log")
    door.sees("Wyn Jones has checked in.")


def test_it_works_without_its_link_while_another_device_checks_in_the_same_person(hall):
    hall.backstage(lambda play: load(play, CAST))
    phone, tablet = hall.join_by_wifi("door", PHONE), hall.join("door", TABLET)
    assert_well_made(tablet, hall)
    phone.lose_the_link()
    for name in "Zoë", "Hanna":
        phone.tap(f"Here: {name}")
    phone.sees("Elves", WELCOME)
    phone.tap("Wrong person")
    phone.tap("Here: Tomás")
    expect(phone.shown(".switch[aria-pressed=true]")).to_have_count(2)
    phone.tap("Add a walk-in")
    phone.page.get_by_label("Their name").fill("Wyn")
    phone.tap("Add them")
    phone.sees("Wyn", WELCOME)
    tablet.tap("Here: Zoë")

    phone.get_the_link_back()
    phone.has_sent_everything()
    tablet.sees("3 of 5 here")
    assert here(hall) == {"Zoë Berg", "Tomás O’Neill", "Wyn"}
    expect(phone.shown("[data-refusal]")).to_have_count(0)


def test_each_devices_card_follows_its_own_arrival_whoever_taps_undo(hall):
    hall.backstage(lambda play: load(play, CAST))
    phone, tablet = hall.join("door", PHONE), hall.join("door", TABLET)
    phone.tap("Here: Tomás")
    tablet.tap("Here: Zoë")
    phone.sees("2 of 4 here")
    phone.tap("Undo")
    tablet.sees("Welcome", WELCOME)
    expect(tablet.control("Wrong person")).to_have_count(0)
    phone.sees("1 of 4 here")
    phone.sees("Tomás O’Neill", WELCOME)
    phone.tap("Wrong person")
    tablet.sees("0 of 4 here")
