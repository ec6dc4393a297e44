"""The gamemaster's screen."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE
from tests.browser.looks import assert_well_made


def a_war(play):
    """Ashmoor must beat Brackwater's Army before it can lay its siege."""
    play.go_to("action")
    play.army("brackwater", 2)
    army = play.army("ashmoor", 4)
    play.issue_orders(realm="ashmoor", army=army, errand="besiege", location="brackwater-north")
    play.go_to("warfare", turn=2)


def some_business(play):
    """A Treaty for one of the gamemaster's Realms, and an Agent who waits for a report."""
    play.go_to("action")
    play.draft_treaty(realm="ashmoor", to="eastmarch", title="The Long Peace", text="No war.")
    play.send_agent(realm="corrin", region="highfell", mission="Look for silver.")
    play.go_to("action")


def test_the_gamemaster_sees_who_is_not_done_and_moves_play_on_in_a_tap(hall):
    game = hall.join("game", LAPTOP)
    with game.budget(1):
        game.tap("Begin the campaign")
    game.sees("Waiting for 3 Rulers")
    hall.backstage(lambda play: [play.say_done(by=f"team-{r}") for r in ("ashmoor", "corrin")])
    game.sees("Without waiting for Brackwater")
    game.tap("Brackwater", ".roll-call")
    game.sees("Every Ruler is done", ".season")
    game.tap("On to Action")
    with game.budget(1):
        game.tap("On to Warfare")
    assert hall.console.state.phase == "warfare"


def test_a_battle_takes_real_dice_and_a_siege_another_result_than_the_dice_propose(hall):
    hall.backstage(a_war)
    game = hall.join("game", LAPTOP)
    expect(game.control("On to End of Turn")).to_be_disabled()
    game.tap("Real dice")
    assert_well_made(game, hall)
    with game.budget(7):
        game.press(5, 6, 1, 2, 3, 4)
        game.sees("the Army of Brackwater is Crippled", ".prompt")
        game.tap("Confirm that")
    game.tap("Successes only")
    game.tick("0", "[aria-label=Attack] fieldset")
    game.tick("1", "[aria-label=Defence] fieldset")
    game.tap("Enter the successes")
    game.sees("The Garrison wins", ".prompt")
    game.tap("Another result")
    game.tap("Ashmoor takes the Location")
    assert hall.console.state.locations["ashmoor-west"].attribute == "industry"
    expect(game.control("On to End of Turn")).to_be_enabled()


def test_a_roll_to_sway_answers_a_treaty_and_an_agent_is_sent_home_with_a_report(hall):
    hall.backstage(some_business)
    hall.play.dice.faces += [5, 6, 5, 1]
    game = hall.join("game", LAPTOP)
    assert_well_made(game, hall)
    assert_well_made(hall.join("game", PHONE), hall)
    expect(game.page.get_by_text("Look for silver").filter(visible=True)).to_have_count(0)
    with game.budget(3):
        game.tap("Roll to sway", exact=True)
        game.sees("The chance of that is 30%")
        game.tap("Roll the dice")
        game.sees("Eastmarch is persuaded.")
        game.tap("Send a yes")
    game.touch(game.shown(".need summary").filter(has_text="say what came of it"))
    game.page.get_by_role("textbox").fill("Only lead.")
    game.tap("Send the Agent home")
    replies = [each for each in hall.console.state.letters.values() if each.answers]
    assert [(each.accepts, each.text) for each in replies] == [(True, ""), (None, "Only lead.")]


def test_a_message_is_answered_from_the_needs_and_no_yes_is_offered_that_cannot_be_paid(hall):
    def ask_too_much(play):
        play.go_to("action")
        play.send_messenger(realm="corrin", to="dunmere", text="Are we friends?")
        play.offer_exchange(realm="ashmoor", to="eastmarch", wants={"food": 9})
        play.go_to("action")

    hall.backstage(ask_too_much)
    hall.play.dice.faces += [5, 6, 1, 1]
    game = hall.join("game", LAPTOP)
    game.sees("you owe 2 answers")
    with game.budget(2):
        game.touch(game.shown(".need summary").filter(has_text="Read the letter"))
        game.page.get_by_label("Your reply").fill("For now.")
        assert_well_made(game, hall)
        game.tap("Send the reply")
    expect(game.control("Accept")).to_be_disabled()
    game.tap("Roll to sway", exact=True)
    game.tap("Roll the dice")
    expect(game.control("Send a yes")).to_be_disabled()
    expect(game.control("Send a yes")).to_contain_text("7 Food short")
    game.tap("Send a no")
    replies = [each for each in hall.console.state.letters.values() if each.answers]
    assert [(each.accepts, each.text) for each in replies] == [(None, "For now."), (False, "")]


def test_the_story_can_be_published_with_only_the_names_that_are_ticked(hall):
    hall.backstage(lambda _: hall.play.change_realm(realm="ashmoor", name="Annaland", ruler="Anna"))
    laptop = hall.join("game", LAPTOP)
    laptop.tap("The story")
    laptop.tap("Leave out", "[aria-label^=Players]")
    laptop.tap("Put in", "[aria-label=Secrets]")
    laptop.sees("Let no player see this one")
    laptop.tap("Choose what may stay")
    laptop.page.get_by_role("checkbox", name="Annaland").check()
    laptop.sees("1 of 2 ticked")
    assert_well_made(laptop, hall)
    page = laptop.page.evaluate("fetch('/api/report.html').then((it) => it.text())")
    assert ("Annaland" in page, "Ruler 1" in page) == (True, True)


def test_a_battle_whose_dice_wait_for_the_link_is_not_offered_again(hall):
    hall.backstage(a_war)
    game = hall.join_by_wifi("game", LAPTOP)
    game.lose_the_link()
    game.tap("Real dice")
    game.press(5, 6, 1, 2, 3, 4)
    expect(game.shown("[data-key='5']")).to_be_disabled()
    game.tap("Console rolls")
    expect(game.control("Roll the dice")).to_be_disabled()
    game.get_the_link_back()
    game.sees("the Army of Brackwater is Crippled", ".prompt")
    expect(game.control("Confirm that")).to_be_enabled()
