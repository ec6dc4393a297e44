"""A game that was begun on paper is moved in, step by step as the game umpire's guide says."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import assert_well_made
from umpire.urr.views.news.bulletin import QUIET

SHEET = "[role=dialog]"
WHY = {"Why, for the log": "From paper"}


def under_more(laptop, topic, form, *, ticks=(), picks=None, typed=None):
    laptop.tap("More", exact=True)
    laptop.tap(topic, ".tabs")
    laptop.tap(form)
    for label in ticks:
        laptop.tick(label, SHEET)
    for label, option in (picks or {}).items():
        laptop.pick(label, option)
    for label, text in (typed or {}).items():
        laptop.shown(SHEET).get_by_label(label, exact=True).fill(text)
    laptop.tap(form, SHEET)
    expect(laptop.shown(SHEET)).to_have_count(0)


def week_page(laptop, page):
    laptop.tap("Week")
    laptop.tap(page)


def test_a_game_moves_in_from_paper_by_the_manual(hall):
    laptop, screen = hall.join("game", LAPTOP), hall.join("hall", PROJECTOR)
    elves = hall.join("team-elves", PHONE)

    week_page(laptop, "Market")
    laptop.tap("Hire troops")
    for label in "Elves", "4", "Paid on paper":
        laptop.tick(label, "#hiring")
    laptop.tap("Hire by the week", "#offer-sellswords")
    expect(laptop.page.get_by_label("Paid on paper")).not_to_be_checked()

    under_more(laptop, "Corrections", "Correct the turn", typed={"Turn": "4", "Week": "7"} | WHY)
    screen.sees("Turn 4")
    assert screen.shown(".bulletin").count() == 0

    under_more(laptop, "The map", "Change a team’s side", ticks=["Redbeards", "Prince"])
    judge = {"Character": "Chief Judge (Urr)"}
    under_more(laptop, "People", "Record a character’s fate", ticks=["Dead"], picks=judge)
    laptop.tap("Game")
    laptop.tap("Recast as")
    under_more(
        laptop,
        "Corrections",
        "Correct a raiding party",
        ticks=["Urr Fabian’s Posse"],
        typed={"Steps": "0"} | WHY,
    )

    week_page(laptop, "Diplomacy")
    for label in "Urr", "Elves", "Open", "I have seen proof":
        laptop.tick(label, "#agreement")
    laptop.page.get_by_label("What they promise").fill("Archers for the walls")
    laptop.tap("Record it")
    laptop.tap("Add a loan of units")
    laptop.tick("Urr", "fieldset:has(legend:text-is('Who borrows them'))")
    laptop.tick("Elves Archers 1", SHEET)
    laptop.tap("Add a loan of units", SHEET)
    laptop.tap("Carry it out")
    elves.tap("Forces")
    elves.sees("Lent to Urr")
    assert_well_made(elves, hall)

    under_more(laptop, "Corrections", "Correct panic", typed={"Panic": "5"} | WHY)
    under_more(
        laptop, "Corrections", "Correct a balance", ticks=["Elves"], typed={"Gold": "12"} | WHY
    )
    week_page(laptop, "Panic")
    laptop.tap("Already played")

    (sheet,) = hall.play.view("team-elves")["sheets"]
    assert (sheet["week"], sheet["bills"][0]["due"]["gold"]) == (7, 8)
    assert hall.console.state.balances["elves"]["gold"] == 12
    week_page(laptop, "Upkeep")
    laptop.tap("The rest was settled on paper")
    assert hall.play.view()["needs"] == []
    hall.backstage(lambda play: (play.start_clock(), play.end_turn()))
    screen.sees(QUIET[0], ".bulletin")


def test_a_riot_ticks_nobody_who_is_abroad_or_a_captive(hall):
    def scene(play):
        play.send_envoy(characters=["trade-master"], to="green-hills")
        play.record_fate(character="chief-judge", fate="captured", captor="dark-empire")
        play.correct_panic(panic=4, reason="From paper")

    hall.backstage(scene)
    umpire = hall.join("umpire", query="page=panic")
    umpire.tap("The console rolls")
    umpire.sees("Chief Judge (a captive of Dark Empire)", "#riot")
    umpire.tap("Roll for them all")
    dice = " ".join(hall.play.log()[-1].details)
    assert "Fabian" in dice
    assert "Trade Master" not in dice
    assert "Chief Judge" not in dice
