from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.hall import HOST_NAME, LAPTOP, TABLET
from tests.live import HOST


def test_a_screen_looks_stale_while_cut_off_and_catches_up_by_itself(hall):
    sockets, wifi = [], {"up": True}

    def through_the_router(socket):
        sockets.append(socket)
        if wifi["up"]:
            socket.connect_to_server()

    tablet = hall.blank_device(TABLET)
    tablet.page.route_web_socket("**/ws?*", through_the_router)
    tablet.page.goto(f"{hall.address}/join/{hall.console.keys['team-urr'].key}")
    tablet.settle()

    # From here on sockets seem to open, and carry nothing.
    wifi["up"] = False
    sockets[-1].close()
    tablet.sees("No link to the laptop.")
    tablet.control("Log").click()
    tablet.sees("That page cannot open until the link is back.")
    hall.backstage(lambda play: play.announce(text="Lunch is served"))
    wifi["up"] = True
    tablet.sees("Lunch is served", "main")
    tablet.sees("Live", ".bar")


@pytest.mark.not_on_firefox("The driver cannot read the body of a request that it holds.")
def test_a_tap_whose_answer_is_lost_is_sent_again_and_acts_once(hall):
    game = hall.join("game")
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        hall.backstage(lambda _: hall.console.submit(hall.console.stations["game"], sent[0]))
        return route.abort()

    game.page.route("**/api/commands?*", lose_the_first_answer)
    game.tap("+1 min")
    assert sent == [sent[0]] * 2
    expect(game.shown(".day-time .time")).to_have_text("46:00")


@pytest.mark.parametrize("frame_comes", [True, False])
def test_a_tap_holds_the_page_until_its_frame_comes_but_not_for_ever(hall, frame_comes):
    before, carry_later = hall.console.seq, []

    def slower_than_the_answers(socket):
        def carry(frame):
            if hall.console.seq == before:
                socket.send(frame)
            else:
                carry_later.append(partial(socket.send, frame))

        socket.connect_to_server().on_message(carry)

    game = hall.blank_device(LAPTOP)
    page, clock = game.page, game.page.clock
    page.route_web_socket("**/ws?*", slower_than_the_answers)
    clock.pause_at(0)
    page.goto(f"{hall.address}/join/{hall.console.keys['game'].key}")
    game.settle()
    with page.expect_request_finished(lambda request: "/api/commands" in request.url):
        game.control("+1 min").click()
    clock.run_for(900)
    expect(page.locator("html")).to_have_attribute("data-busy", "")

    if frame_comes:
        before = hall.console.seq
        for carry in carry_later:
            carry()
    else:
        clock.resume()
    game.wait_until(":not([data-busy])")
    expect(game.shown(".day-time .time")).to_have_text("46:00" if frame_comes else "45:00")


def test_the_laptops_own_screen_does_not_blame_the_wifi(hall):
    game = hall.join_by_wifi("game", LAPTOP)
    game.page.goto(f"{game.address.replace(HOST_NAME, HOST)}/join/{hall.console.keys['game'].key}")
    game.wait_until("[data-link=live]")
    game.lose_the_link()
    game.sees("The console is not answering. If it has stopped, start it again, and open this game")
