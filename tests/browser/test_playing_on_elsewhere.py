"""Away from fights too, a screen without its link shows what waits, and plays on from there."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from app.system import bundled
from tests.browser.unlinked import SHEET, reconnect, slots


def a_duel(hall, join):
    duel = hall.backstage(
        lambda play: play.begin_duel(by="table-1", a="chief-judge", b="chief-whip")
    )
    return join("table-1", query=f"page=duel&duel={duel}")


def test_a_duel_is_played_to_its_verdict_without_the_link(hall):
    judge = a_duel(hall, hall.join_by_wifi)
    judge.lose_the_link()
    first = ".duellists > :first-child"
    judge.tap("Thinks they are a great warrior", first)
    assert len(slots(judge)) == 3
    judge.press(1, 6, 2)
    expect(judge.control("Console rolls the test")).to_have_count(0)
    judge.tap("Is a great warrior", first)
    judge.press(2, 5, 4)
    judge.tap("Minor injuries")
    judge.sees("This duel is entered.")
    reconnect(judge)
    (duel,) = hall.play.state.duels.values()
    assert [roll.dice for roll in duel.rolls] == [
        {"a": (1, 6), "b": (2,)},
        {"a": (2, 5), "b": (4,)},
    ]
    judge.sees("Chief Whip")
    assert (duel.loser, duel.stage) == ("b", "over")


def test_a_duellists_switch_that_a_waiting_one_frees_can_be_used(hall):
    duel = hall.backstage(lambda play: play.begin_duel(by="table-1", a="fabian", b="chief-whip"))
    hall.backstage(lambda play: strip_powers(play, str(duel)))
    judge = hall.join_by_wifi("table-1", query=f"page=duel&duel={duel}")
    judge.lose_the_link()
    judge.tap("Refuses to strike first", ".duellists > :first-child")
    judge.sees("no die")
    judge.press(6)
    judge.tap("Vows to end the matter", ".duellists > :first-child")
    judge.press(1, 2, 3)
    reconnect(judge)
    assert hall.play.state.duels[str(duel)].rolls[-1].dice == {"a": (1, 2), "b": (3,)}


def strip_powers(play, duel):
    for switch in play.state.duels[duel].switches["a"]:
        play.set_duel_switch(duel=duel, side="a", switch=switch, on=False)


def test_a_duels_real_dice_come_back_after_an_undo(hall):
    judge = a_duel(hall, hall.join)
    judge.press(5, 2)
    judge.sees("only shouting")
    judge.tap("Undo")
    assert slots(judge) == ["5", "2"]
    judge.tap("Enter these dice")
    judge.tap("Undo")
    judge.touch(judge.shown("input[data-slot]").first)
    judge.press(6)
    (duel,) = hall.play.state.duels.values()
    assert [roll.dice for roll in duel.rolls] == [{"a": (6,), "b": (2,)}]


def test_a_fate_that_waits_is_not_offered_for_that_character_but_is_for_another(hall):
    judge = hall.join_by_wifi("table-1", query="page=duel")
    judge.lose_the_link()
    judge.tick("Chief Judge")
    judge.tap("Death")
    judge.tick("Chief Judge")
    expect(judge.control("Minor injuries")).to_be_disabled()
    judge.tick("Chief Judge")
    judge.tick("Chief Whip")
    expect(judge.control("Minor injuries")).to_be_enabled()


def test_elsewhere_a_waiting_tap_is_marked_and_its_alternatives_are_not_offered(hall):
    def offers(play):
        for amount in 3, 4:
            play.offer_transfer(by="team-urr", to="elves", resource="gold", amount=amount)

    hall.backstage(offers)
    umpire = hall.join_by_wifi("umpire")
    umpire.lose_the_link()
    umpire.touch(umpire.control("Confirm").first)
    disabled = "all => all.map(button => button.disabled)"
    for button in "Confirm", "Turn it down":
        assert umpire.control(button).evaluate_all(disabled) == [True, False]
    umpire.tap("Undo")
    umpire.tap("Drop", SHEET)
    assert umpire.control("Turn it down").evaluate_all(disabled) == [False, False]


@pytest.mark.parametrize("game", ["urr", "rulers"])
def test_alternatives_name_real_commands_and_their_fields(game):
    frame = (bundled.TEMPLATES / game / "frame.html").read_text(encoding="utf-8")
    groups = [json.loads(group) for group in re.findall(r'\{"about".*\}', frame)]
    assert groups
    for group in groups:
        for tag in group["types"]:
            fields = GAMES[game].rules().commands[tag].model_fields
            assert set(group["about"]) <= {field.alias or name for name, field in fields.items()}
