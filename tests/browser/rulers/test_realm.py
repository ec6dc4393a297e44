"""A Ruler's pages, on a phone and on the gamemaster's laptop."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE
from tests.browser.looks import assert_well_made
from tests.browser.rulers import courts
from umpire.rulers.pack.goods import Goods

SHEET = "[role=dialog]"


def rich(play):
    play.go_to("action").enrich("ashmoor")


def write(device, label, text):
    device.shown(SHEET).get_by_label(label).fill(text)


def test_a_ruler_builds_converts_and_says_done_in_a_few_taps_and_sees_why_not(hall):
    hall.backstage(lambda play: play.go_to("start"))
    ruler = hall.join("team-ashmoor", PHONE)
    ruler.sees("2 × 1 Agriculture + 1 Commerce = 3")
    expect(ruler.control("Establish Settlement")).to_contain_text("Only in the Action phase")
    with ruler.budget(2):
        ruler.tap("I am done")
        ruler.sees("Waiting for Brackwater and Corrin")
        ruler.tap("Not done after all")
    hall.backstage(lambda play: play.go_to("action"))
    with ruler.budget(2):
        ruler.tap("Construct Building")
        ruler.tap("Barracks", SHEET)
    expect(ruler.control("Establish Settlement")).to_be_disabled()
    expect(ruler.control("Establish Settlement")).to_contain_text("1 Materials short")
    hall.backstage(lambda play: play.go_to("action"))
    with ruler.budget(1):
        ruler.tap("Convert: Barracks")
    assert hall.play.purse("ashmoor")["might"] == 3


def test_an_army_is_raised_and_ordered_by_another_way_and_the_phone_says_when_it_strikes(hall):
    hall.backstage(rich)
    ruler = hall.join("team-ashmoor", PHONE)
    with ruler.budget(3):
        ruler.tap("Military")
        ruler.tap("Raise Army")
        ruler.tap("Raise 3 Might")
    with ruler.budget(2):
        ruler.tap("Give orders")
        ruler.tap("South Brackwater")
    ruler.sees("It strikes in Summer of year 1")
    ruler.touch(ruler.page.get_by_text("Go another way"))
    ruler.tap("By Eastmarch")
    assert_well_made(ruler, hall)
    ruler.sees("It strikes in Winter of year 1")
    ruler.tap("Give the orders")
    ruler.sees("Ordered to besiege South Brackwater")
    (army,) = hall.console.state.travellers.values()
    assert army.ahead[1:] == ("eastmarch", "brackwater")


def test_an_exchange_that_is_half_typed_outlives_an_update_and_a_reload(hall):
    hall.backstage(rich)
    ruler = hall.join("team-ashmoor", PHONE, "page=letters&to=corrin")
    ruler.tap("Offer Exchange")
    write(ruler, "You give: Food", "4")
    ruler.pick("You want: a Location", "West Corrin: Open country")
    write(ruler, "A word to go with it", "For your")
    hall.backstage(
        lambda play: play.transfer(from_="bank", to="ashmoor", resource="food", amount=8)
    )
    ruler.sees("of 30")
    ruler.page.keyboard.type(" moor")
    ruler.page.reload()
    ruler.settle()
    assert_well_made(ruler, hall)
    ruler.tap("Send the offer")
    ruler.sees("It arrives in Summer of year 1", ".letter")
    (it,) = hall.console.state.letters.values()
    assert (it.gives, it.wants_location, it.text) == (Goods(food=4), "corrin-west", "For your moor")


def test_a_letter_keeps_its_words_when_its_recipient_is_changed(hall):
    hall.backstage(rich)
    ruler = hall.join("team-ashmoor", PHONE, "page=realm&form=offer_exchange&to=corrin")
    write(ruler, "A word to go with it", "Name your price")
    ruler.pick("You want: a Location", "West Corrin: Open country")
    write(ruler, "You give: Food", "2")
    ruler.tap("Change", SHEET)
    ruler.tap("Brackwater", SHEET)
    expect(ruler.page.get_by_label("You want: a Location")).to_have_js_property("selectedIndex", 0)
    ruler.tap("Send the offer")
    (it,) = hall.console.state.letters.values()
    assert (it.receiver, it.text, it.gives) == ("brackwater", "Name your price", Goods(food=2))


def test_an_offer_is_answered_in_a_tap_and_the_gamemaster_reads_one_letter_at_a_time(hall):
    hall.backstage(courts.busy_summer)
    ruler = hall.join("team-ashmoor", PHONE)
    assert_well_made(ruler, hall)
    ruler.tap("Read and answer")
    assert_well_made(ruler, hall)
    with ruler.budget(1):
        ruler.tap("Accept", "[aria-label='Treaty from Brackwater']")
    expect(ruler.control("Letters")).to_have_accessible_name("Letters 1 to answer")
    game = hall.join("game", LAPTOP, "page=letters")
    expect(game.page.get_by_text("A False Friendship").filter(visible=True)).to_have_count(0)
    game.touch(game.shown("summary").first)
    assert_well_made(game, hall)
    expect(game.control("Roll to sway")).to_be_visible()
    game.page.get_by_label("A word with your answer").fill("Never.")
    game.tap("Decline")
    replies = [it for it in hall.console.state.letters.values() if it.answers]
    assert [(it.sender, it.accepts, it.text) for it in replies] == [
        ("ashmoor", True, ""),
        ("eastmarch", False, "Never."),
    ]


def test_every_other_action_takes_four_taps_or_fewer(hall):
    hall.backstage(courts.old_realm)
    ruler = hall.join("team-ashmoor", PHONE)
    for sphere, action, *choices, writing, last in [
        ("Economic", "Pay an Army", {}, "Pay Army 1"),
        ("Economic", "Establish Settlement", {"Its name": "Newton"}, "Begin the Settlement"),
        ("Economic", "Advance Settlement", {}, "Advance Cinderford"),
        ("Economic", "Demolish Building", {}, "Demolish the Court"),
        ("Political", "Renounce Treaty", {}, "Renounce “Peace”"),
        ("Political", "Send Messenger", "Corrin", {"Your message": "Hail."}, "Send the message"),
        ("Political", "Draft Treaty", "Corrin", {"title": "A", "terms": "B"}, "Send the draft"),
        ("Political", "Send Agent", "Highfell", {"The mission": "Spy."}, "Send the Agent"),
        ("Political", "Host Assembly", {}, "Call the Assembly"),
        ("Military", "Reinforce Army", {}, "Add 2 Might"),
        ("Military", "Disband Army", {}, "Disband Army 1"),
    ]:
        before = hall.console.state
        with ruler.budget(4):
            ruler.tap(sphere, ".actions")
            ruler.tap(action, ".actions")
            for choice in choices:
                ruler.tap(choice, SHEET)
            for label, text in writing.items():
                write(ruler, label, text)
            ruler.tap(last, SHEET)
        assert hall.console.state.balances != before.balances, action


def test_a_merge_and_a_new_region_are_put_in_front_of_the_ruler(hall):
    hall.backstage(courts.conquests)
    ruler = hall.join("team-ashmoor", PHONE)
    with ruler.budget(3):
        ruler.tap("West Eastmarch", ".need")
        ruler.tap("Form a Region")
        write(ruler, "The new Region’s name", "Farhold")
        ruler.tap("Form the Region")
    ruler.sees("Farhold", ".land")
    assert hall.console.state.locations["eastmarch-west"].attribute == "industry"


def test_the_gamemaster_adds_a_priced_action_and_takes_it_for_a_realm_out_of_its_phase(hall):
    hall.backstage(lambda play: play.go_to("start"))
    game = hall.join("game", LAPTOP, "page=more&form=add_action")
    write(game, "Name", "Mint Coin")
    game.tick("Economic")
    game.page.get_by_role("group", name="Cost").get_by_label("Materials").fill("2")
    game.page.get_by_role("group", name="Gives").get_by_label("Wealth").fill("3")
    game.tap("Add an action", SHEET)
    game.tap("Realms", ".ways")
    game.tap("Dunmere")
    assert_well_made(game, hall)
    game.tap("Mint Coin")
    game.tap("Mint Coin", SHEET)
    game.tap("Allow it anyway")
    expect(game.shown(".purse")).to_contain_text("Wealth6")
