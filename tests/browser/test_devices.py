"""The game umpire's Devices page, by taps."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP

SHEET = "[role=dialog]"


def stations_in(device):
    names = (cookie["name"] for cookie in device.page.context.cookies())
    return {name.removeprefix("urr-key-") for name in names if name != "urr-key"}


def test_a_device_is_found_sent_a_message_and_moved(hall):
    tablet = hall.join("team-urr")
    tablet.page.goto(f"{hall.address}/join/{hall.console.keys['table-1'].key}")
    tablet.settle()
    game = hall.join("game", LAPTOP, "page=devices")
    game.sees(" ms", "#station-table-1")

    game.tap("Flash", "#station-table-1")
    expect(tablet.shown("[data-flash]")).to_have_text("Table 1")
    game.tap("More for", "#station-table-1")
    game.page.get_by_label("A message for its screen").fill("Go to <b>table 3</b>")
    game.tap("Send the message")
    tablet.sees("Go to <b>table 3</b>", SHEET)

    game.tap("More for", "#station-table-1")
    game.pick("Or move it", "Table 3")
    game.tap("Move it")
    tablet.sees("Table 3 is free")
    assert stations_in(tablet) == {"table-3"}
    assert hall.console.keys["table-1"].key not in str(tablet.page.context.cookies())
    game.sees("In touch now", "#station-table-3")
    game.sees("No device has joined.", "#station-table-1")


def test_the_game_umpire_replaces_his_own_key_and_a_kept_projector_stays_on_the_hall(hall):
    thief, projector = hall.join("game"), hall.join("game", LAPTOP, "page=hall")
    its_id = projector.page.evaluate("localStorage.device") + "-hall"
    game = hall.join("game", LAPTOP, "page=devices")
    game.tap("New key", "#station-game")
    game.touch(game.shown(f"label:has([value*='{its_id}'])"))
    game.control("Replace the key").click()
    game.page.wait_for_url("**page=join**")
    game.sees(hall.console.keys["game"].code)
    thief.sees("This device’s code no longer works.")

    hall.wait_for(lambda: any(d.id == its_id for d in hall.devices.views()))
    hall.backstage(lambda play: play.announce(text="Lunch is served"))
    projector.sees("Lunch is served", ".news")
    assert "page=hall" in projector.page.url
    assert "Lunch" not in thief.page.content()


def test_a_table_calls_the_game_umpire_and_can_call_again_once_he_has_been(hall):
    game, table = hall.join("game", LAPTOP), hall.join("table-2")
    with table.budget(1):
        table.tap("Call")
    expect(table.control("Called")).to_be_disabled()
    game.sees("Table 2 calls the game umpire.", ".cue")
    game.tap("Dealt with", ".needs .urgent")
    expect(table.control("Call the game umpire")).to_be_enabled()


def test_the_hall_is_silent_until_it_is_clicked_and_the_ready_page_follows(hall):
    game, projector = hall.join("game", LAPTOP, "page=ready"), hall.join("hall", LAPTOP)
    projector.sees("Click once for sound")
    game.sees("The hall’s screen is silent.")
    projector.page.mouse.click(600, 400)
    game.sees("The hall’s screen can chime.")
    expect(projector.shown("[data-sound-hint]")).to_have_count(0)
