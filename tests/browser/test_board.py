"""Casting by wishes, and the board of teams."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE
from tests.browser.looks import assert_well_made

SHEET = "[role=dialog]"
WISHES = ["gnomes", "dark-empire"], ["dark-empire", "elves"]


def sign_up(hall, size):
    names = ["Tomás O'Neill", "<b>Mo", *(f"Player {n}" for n in range(2, size))]
    rows = [{"player": name, "wishes": WISHES[n % 2]} for n, name in enumerate(names)]
    hall.backstage(lambda play: play.load_cast(players=rows))


def test_one_tap_casts_everybody_and_the_organiser_moves_pins_and_solves_again(hall):
    sign_up(hall, 38)
    laptop = hall.join("game", LAPTOP, "page=ready")
    laptop.sees("38 players have no role: Tomás O'Neill, <b>Mo, Player 2 and 35 more.")
    laptop.tap("Open the cast")
    laptop.tap("Who would move")
    laptop.sees("Tomás O'Neill takes", SHEET)
    first = next(iter(hall.console.state.players))
    seq = hall.backstage(lambda play: play.check_in(player=first))
    expect(laptop.shown("[data-moves] li")).to_have_count(1)
    hall.backstage(lambda play: play.undo(target=seq))
    expect(laptop.shown("[data-moves] li")).to_have_count(38)
    assert_well_made(laptop, hall)
    laptop.tap("Close", SHEET)
    with laptop.budget(1):
        laptop.tap("Cast by wishes")
    laptop.sees("21 of 38 got a wish.")
    laptop.tap("Open the board of teams")
    laptop.sees("38 of 38 players cast")
    laptop.sees("5 of 5", "#board-gnomes")
    assert_well_made(laptop, hall)

    laptop.tap("<b>Mo")
    assert_well_made(laptop, hall)
    laptop.tap("Gnomes", SHEET)
    laptop.sees("Waits in Gnomes", "#without-role")
    laptop.tap("Solve again")
    mo = laptop.control("<b>Mo", "#board-gnomes")
    expect(mo).to_contain_text("Pinned")
    expect(mo).to_contain_text("Not wished")
    laptop.sees("38 of 38 players cast")

    laptop.page.get_by_label("Find a player").press_sequentially("oneill\n")
    laptop.control("Pin to this role", SHEET).press("Enter")
    expect(laptop.control("Tomás O'Neill")).to_contain_text("Pinned")
    expect(mo).to_have_count(0)


def test_with_more_players_than_roles_the_spares_are_offered_and_ready_warns(hall):
    sign_up(hall, 61)
    phone = hall.join("game", PHONE, "page=board")
    phone.tap("Cast by wishes")
    phone.sees("11 players have no role")
    assert_well_made(phone, hall)
    phone.tap("Use 10 spare roles")
    phone.sees("1 player has no role")
    ready = hall.join("game", LAPTOP, "page=ready")
    ready.sees("No key roles are empty. 1 player has no role: Player 60.", "li.to_do")
