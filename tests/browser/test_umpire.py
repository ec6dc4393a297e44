import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import PHONE
from tests.browser.scenes import PRINCE, units

SHEET = "[role=dialog]"


def test_a_face_down_stack_shows_only_while_it_is_held(hall):
    hall.backstage(scenes.one_fight)
    umpire = hall.join("umpire")
    umpire.tap_area("field-1")
    secret = umpire.shown(".area").get_by_text("Infantry 2")
    expect(secret).to_be_hidden()
    umpire.control("Hold to see").first.hover()
    umpire.page.mouse.down()
    expect(secret).to_be_visible()
    umpire.page.mouse.up()
    expect(secret).to_be_hidden()
    umpire.tap("Log")
    expect(umpire.shown("main").get_by_text("Infantry 2")).to_be_hidden()


def test_the_same_stack_as_last_storm_takes_three_taps_at_most(hall):
    hall.backstage(scenes.one_fight)
    hall.backstage(lambda play: (play.end_turn(override="No time"), play.declare_storm()))
    umpire = hall.join("umpire", PHONE)
    with umpire.budget(3):
        umpire.tap_area("field-1")
        umpire.tap("The same as last storm")
    expected = units(PRINCE, "infantry", 1, 2) + units(PRINCE, "archers", 1)
    assert list(hall.play.state.stacks["D1"].units) == expected
    expect(umpire.control("The attacker has finished")).to_be_in_viewport(ratio=1)


def test_another_team_lays_a_token_and_it_is_lifted_again(hall):
    hall.backstage(lambda play: play.declare_storm())
    umpire = hall.join("umpire")
    umpire.tap_area("field-5")
    umpire.tap("Other team")
    umpire.tap("Redbeards", SHEET)
    umpire.tap("Large token")
    umpire.tap_area("field-5")
    umpire.sees("R1 large, attacking")
    umpire.tap("Lift", ".area")
    assert not hall.play.state.stacks


def test_a_late_storm_is_offered_for_the_next_turn(hall):
    hall.backstage(lambda play: (play.start_clock(), play.wait(minutes=20)))
    umpire = hall.join("umpire")
    umpire.tap("Declare a storm")
    umpire.tap("Book it for the next turn")
    umpire.sees("A storm is booked for turn 2", ".needs")


def test_a_refused_transfer_says_why_and_keeps_what_was_entered(hall):
    umpire = hall.join("umpire", query="page=books")
    umpire.tick("Urr", "fieldset:has(legend:text-is('From'))")
    umpire.tick("Elves", "fieldset:has(legend:text-is('To'))")
    umpire.tap("50", exact=True)
    umpire.tap("Move food")
    umpire.sees("Urr has only 10 food")
    expect(umpire.control("Allow it anyway")).to_have_count(0)
    umpire.tap("Go back")
    umpire.tap("Move gold")
    assert hall.play.state.balances["elves"]["gold"] == 80


@pytest.mark.packs("plain")
def test_a_recount_shows_on_the_statement(hall):
    umpire = hall.join("umpire", query="page=books")
    umpire.tap("Gnomes", ".books")
    umpire.tap("Recount", exact=True)
    umpire.page.get_by_label("Large gold tokens").fill("14")
    umpire.page.get_by_label("Small gold tokens").fill("3")
    umpire.tap("Recount tokens", SHEET)
    umpire.sees("−7 gold", ".statement")
    assert hall.play.state.balances["gnomes"] == {"food": 45, "gold": 73}


def test_only_a_death_takes_three_taps_from_a_table(hall):
    table = hall.join("table-2")
    with table.budget(3):
        table.tap("Duel")
        table.tick("High King")
        table.sees("High King: tap the opponent", ".next")
        assert table.shown(".cast").evaluate("all => all.scrollHeight <= all.clientHeight")
        table.tap("Death")
    assert hall.play.state.characters["high-king"].status == "dead"


def test_a_duel_with_real_dice_stays_within_ten_taps(hall):
    umpire = hall.join("umpire", PHONE)
    with umpire.budget(10):
        umpire.tap("Duel")
        umpire.tick("Chief Whip")
        umpire.tap("Elves")
        expect(umpire.shown(".company").last.locator(".choice").last).to_be_in_viewport()
        umpire.tick("Trade Master")
        umpire.tap("They draw weapons")
        umpire.press(3, 6)
        umpire.press(2, 5)
        umpire.tap("Minor injuries")
    assert hall.play.state.characters["chief-whip"].injured


def test_magic_avoids_a_duel_without_a_roll(hall):
    umpire = hall.join("umpire", query="page=duel")
    umpire.tick("Chief Judge")
    umpire.tick("First Envoy")
    umpire.tap("They draw weapons")
    expect(umpire.control("Console rolls")).to_have_count(0)
    umpire.tap("First Envoy escapes")
    umpire.sees("First Envoy escapes from Chief Judge by magic", ".next")


def test_a_team_commits_and_offers_from_its_phone_and_an_umpire_confirms(hall):
    hall.backstage(lambda play: play.declare_storm())
    phone, umpire = hall.join("team-dark-empire", PHONE), hall.join("umpire")
    phone.tap_area("field-2")
    phone.tap("Pick the units")
    phone.tick("Harriers", SHEET)
    phone.tap("Commit the stack")
    phone.sees("D1", ".map")
    phone.tap("Forces")
    phone.sees("D1 attacks Field 2")
    phone.tap("Today")
    phone.tap("Offer a payment or a trade")
    phone.tick("Wolf Clan", SHEET)
    phone.tick("Gold", "fieldset:has(legend:text-is('What'))")
    phone.page.get_by_label("Amount").fill("12")
    phone.tap("Offer food or gold", SHEET)
    phone.sees("Waiting for an umpire")
    umpire.tap("Confirm")
    phone.sees("488", ".purse")


def test_all_who_stand_in_attacked_areas_are_committed_in_one_tap(hall):
    def three_walls_are_attacked(play):
        play.declare_storm()
        for number in 1, 2, 3:
            scenes.commit(play, PRINCE, "attack", f"outer-wall-{number}", size="small")
        play.close_commitments(side="attack")
        scenes.commit(play, "urr", "defence", "outer-wall-3", size="small")

    hall.backstage(three_walls_are_attacked)
    umpire = hall.join("umpire")
    umpire.tap("Commit all who stand")
    umpire.sees("Every attack has an answer.")
    defences = [stack.units for stack in hall.play.state.stacks.values() if stack.team == "urr"]
    assert defences == [None, ("urr-militia-1",), ("urr-militia-2",)]
