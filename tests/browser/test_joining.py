from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, TABLET


def test_the_code_on_the_game_screen_is_typed_on_a_tablet(hall):
    game = hall.join("game", LAPTOP)
    game.tap("Show the codes")
    expect(game.page.locator(".join-cards .qr")).to_have_count(len(hall.console.stations))
    code = game.shown(".join-cards a:has-text('Table 3') .code").inner_text()
    tablet = hall.blank_device(TABLET)
    tablet.page.goto(hall.address)
    tablet.page.get_by_role("textbox").fill("nonsense")
    tablet.page.keyboard.press("Enter")
    tablet.sees("No station has that code.")
    tablet.page.get_by_role("textbox").fill(code.lower().replace("-", " "))
    tablet.page.keyboard.press("Enter")
    tablet.sees("Table 3 is free")


def test_the_umpires_own_codes_stay_covered_until_tapped(hall):
    game = hall.join("game", LAPTOP, "page=join")
    code = game.page.get_by_text(hall.console.keys["umpire"].code).filter(visible=True)
    expect(code).to_have_count(0)
    game.touch(
        game.page.get_by_role("link").filter(has=game.page.get_by_text("Umpire", exact=True))
    )
    expect(code).to_have_count(1)


def test_one_browser_can_be_the_game_screen_and_the_hall(hall):
    game = hall.join("game", LAPTOP)
    second_window = game.page.context.new_page()
    second_window.goto(f"{hall.address}/join/{hall.console.keys['hall'].key}")
    game.tap("Start the game")
    expect(second_window.locator("html")).to_have_attribute("data-clock", "running")


def test_a_device_that_signs_out_keeps_no_key(hall):
    umpire = hall.join("umpire")
    umpire.tap("This device")
    umpire.control("Sign this device out").click()
    umpire.sees("Scan your station’s QR code")
    assert umpire.page.goto(f"{hall.address}/at/umpire").status == 401
