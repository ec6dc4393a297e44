"""The Wi-Fi fails in the middle of a fight, and nothing is lost or entered twice."""

import pytest
from playwright.sync_api import expect

from app.console import folder
from tests.browser import scenes
from tests.browser.hall import Hall
from tests.browser.scenes import PRINCE, units
from tests.live import running
from tests.play import FakeClock, LoadedDice

REFUSAL = "[role=alertdialog]"
WAITING = "[data-waiting]"
ATTACK = "section[aria-label='The attack']"
MILITIA = units("urr", "militia", 1, 2, 8)


def at_the_first_volley(play, **sides):
    """The archers are to shoot, and then three militia."""
    play.start_clock()
    scenes.one_fight(play, **sides)
    play.assign_table(area="field-1", table=1)
    play.open_stacks(by="table-1", table=1)
    scenes.nobody_retreats(play, 1)


@pytest.fixture
def table(hall):
    hall.backstage(at_the_first_volley)
    return hall.join_by_wifi("table-1")


def volleys(hall):
    return [(volley.round, volley.kind) for volley in hall.play.state.fights[1].volleys]


def steps(hall, units):
    return [hall.play.state.units[unit].steps for unit in units]


def record(hall):
    entries = hall.backstage(lambda play: play.console.journal.active_entries())
    return [(entry.station, entry.commands, entry.events) for entry in entries], hall.play.state


def enter_dice(table, *faces):
    table.tap("Real dice")
    table.press(*faces)
    table.tap("Enter the")


def enter_result(table, winner, **steps_left):
    table.tap("Result only")
    for name, left in steps_left.items():
        unit = f"#unit-urr-{name.replace('_', '-')}"
        table.touch(table.shown(unit).get_by_label(str(left), exact=True))
    table.tap(winner)


def test_through_cuts_stalls_and_lost_replies_the_journal_ends_as_if_undisturbed(
    hall, table, browser, tmp_path
):
    taps = "Roll the ranged volley", "Roll the melee", "Nobody retreats"
    faults = table.wifi.cut, table.wifi.stall, table.wifi.drop_replies
    for tap, fault in zip(taps, faults, strict=True):
        before = hall.console.seq
        fault()
        table.control(tap).click()
        table.hurry(5)
        table.sees("1 tap is waiting")
        if fault == table.wifi.drop_replies:
            hall.wait_for(lambda before=before: hall.console.seq > before)
        else:
            assert hall.console.seq == before
        table.get_the_link_back()
        table.has_sent_everything()
        expect(table.control(tap)).to_have_count(0)
        table.settle()

    with (
        folder.opened(tmp_path / "calm", now=FakeClock(), die=LoadedDice()) as game,
        running(game) as live,
        Hall(browser, game, live) as calm,
    ):
        calm.backstage(at_the_first_volley)
        undisturbed = calm.join("table-1")
        for tap in taps:
            undisturbed.tap(tap)
        assert record(hall) == record(calm)
    assert volleys(hall) == [(1, "ranged"), (1, "melee")]


def test_a_stall_is_noticed_within_five_seconds_and_the_clock_keeps_counting(table):
    def seconds_left():
        minutes, seconds = table.shown(".bar .time").inner_text().split(":")
        return int(minutes) * 60 + int(seconds)

    table.wifi.stall()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 60)
    table.hurry(5)
    assert "No link to the laptop." in table.shown("[data-offline]").inner_text()
    assert table.shown(".link").inner_text() == "Offline"
    before = seconds_left()
    table.hurry(30)
    assert seconds_left() == before - 30
    table.sees("If the laptop has a new address, give it to this page.")


def test_a_table_that_is_cut_off_finishes_its_volley_and_enters_the_result(hall, table):
    table.lose_the_link()
    table.sees("Play on with real dice, and enter each step that this screen offers.")
    dialled = []
    table.page.on("websocket", lambda socket: dialled.append(socket.url))
    table.hurry(4)
    enter_dice(table, 6, 1, 1, 1)
    expect(table.control("Enter the ranged dice")).to_have_count(0)
    enter_result(table, "Urr holds it", militia_2=1)
    table.sees("2 taps are waiting")
    table.tap("Undo")  # It would take back an earlier entry, so it offers the waiting ones.
    table.sees("Die of Archers 1: 6", "[role=dialog]")
    assert dialled == []  # Firefox would hold each failure against the next.

    table.get_the_link_back()
    table.sees("Table 1 is free")
    expect(table.shown("[role=dialog]")).to_have_count(0)
    entered = [commands[0]["type"] for by, commands, _ in record(hall)[0] if by == "table-1"]
    assert entered == ["open_stacks", "resolve_ranged", "record_result"]
    assert steps(hall, MILITIA) == [3, 1, 4]


def test_a_result_overrules_a_roll_that_the_table_never_saw_only_where_it_says(hall, table):
    hall.play.dice.faces = [6, 1, 1, 1]
    table.lose_the_link()
    table.tap("Roll the ranged volley")
    enter_result(table, "Urr holds it", militia_1=4, militia_8=3)
    table.get_the_link_back()
    table.sees("Table 1 is free")
    assert steps(hall, MILITIA) == [4, 3, 3]


def test_the_result_is_taken_though_the_last_volley_had_ended_the_fight(hall):
    def one_step_left(play):
        at_the_first_volley(play, defence=MILITIA[:1])
        play.resolve_ranged(table=1, hits={"attack": 3, "defence": 0}, sure=True)

    hall.backstage(one_step_left)
    table = hall.join_by_wifi("table-1")
    table.lose_the_link()
    table.tap("Hits only")
    table.press(1, 0)
    table.sees("Last: Enter the melee hits")
    enter_result(table, "Dark Empire takes it", militia_1=0)
    table.get_the_link_back()
    table.sees("Table 1 is free")
    assert [result.how for result in hall.play.state.results] == ["wiped_out"]


def test_a_result_is_taken_from_a_screen_that_heard_the_answer_but_not_the_news(hall, table):
    table.page.route_web_socket("**/ws?*", lambda socket: None)
    table.page.reload()
    table.hurry(5)
    table.sees("No link to the laptop.")
    table.tap("Roll the ranged volley")
    hall.wait_for(lambda: volleys(hall))
    table.has_sent_everything()
    enter_result(table, "Urr holds it")
    hall.wait_for(lambda: not hall.play.state.fights)
    assert hall.play.state.results[-1].winner == "defence"


def test_another_device_takes_over_and_the_first_cannot_resolve_that_volley_again(hall, table):
    table.lose_the_link()
    enter_dice(table, 6, 5, 4, 3)
    enter_result(table, "Urr holds it")

    spare = hall.join("table-1")
    spare.tap("Roll the ranged volley")
    table.get_the_link_back()
    table.sees("“Enter the ranged dice” had to wait, and was then refused.", REFUSAL)
    table.sees("Another screen got there first.", REFUSAL)
    table.sees("Die of Militia 1: 5", REFUSAL)
    table.sees("2 taps are waiting")
    table.tap("Drop it", REFUSAL)
    table.sees("“Urr holds it” had to wait", REFUSAL)
    table.tap("Drop it", REFUSAL)
    table.has_sent_everything()
    assert volleys(hall) == [(1, "ranged")]
    table.tap("Console rolls")
    expect(table.control("Roll the melee")).to_be_visible()


def test_dice_that_waited_are_not_taken_for_the_same_volley_of_a_later_round(hall, table):
    before = hall.console.seq
    table.wifi.drop_replies()
    table.control("Defends", ATTACK).click()
    hall.wait_for(lambda: hall.console.seq > before)
    table.lose_the_link()
    table.hurry(3)
    enter_dice(table, 6, 6, 6, 6)

    def a_spare_plays_the_round(play):
        for resolve in play.resolve_ranged, play.resolve_melee:
            resolve(by="table-1", table=1, hits={"attack": 0, "defence": 0})
        scenes.nobody_retreats(play, 1)

    hall.backstage(a_spare_plays_the_round)
    table.get_the_link_back()
    table.sees("Another screen got there first.", REFUSAL)
    assert volleys(hall) == [(1, "ranged"), (1, "melee")]
    assert steps(hall, units(PRINCE, "infantry", 1, 2)) == [4, 4]


def test_a_remedy_takes_the_place_of_a_refused_tap_and_the_rest_follow(hall, table):
    table.lose_the_link()
    table.tap("Hits only")
    table.press(5, 0)
    table.tap("Call")
    table.get_the_link_back()
    table.sees("Hits by Dark Empire: 5", REFUSAL)
    assert not hall.play.state.prompts
    table.tap("They are right", REFUSAL)
    expect(table.control("Called")).to_be_disabled()
    assert hall.play.state.fights[1].volleys[0].hits == {"attack": 5, "defence": 0}
