"""What each screen's Undo button offers."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import LAPTOP


def undo(device):
    return device.control("Undo")


def test_a_table_is_offered_only_the_fight_or_duel_on_its_screen(hall):
    table = hall.join("table-1", query="page=duel")
    table.tick("Chief Judge")
    table.tap("Death")
    expect(undo(table)).to_contain_text("Chief Judge")
    hall.backstage(lambda play: (play.end_turn(), scenes.one_fight(play)))
    expect(undo(table)).to_be_disabled()

    table.tap("Fight", "nav")
    expect(undo(table)).to_be_disabled()
    table.tap("Take and open")
    table.tap("Nobody retreats")
    table.tap("Roll the ranged volley")
    volley = undo(table).inner_text()

    other = hall.join("table-2")
    hall.backstage(lambda play: play.move_fight(table=1, to=2))
    expect(undo(table)).to_be_disabled()
    expect(undo(other)).to_have_text(volley, use_inner_text=True)
    other.tap("Log")
    other.sees("Archers 1")

    hall.backstage(lambda play: play.record_result(table=2, winner="attack"))
    other.sees("takes Field 1")
    assert "Archers" not in other.page.content()
    expect(undo(other)).to_be_disabled()


def test_a_table_takes_back_a_winner_that_was_tapped_by_mistake(hall):
    hall.backstage(scenes.one_fight)
    table = hall.join("table-1")
    table.tap("Take and open")
    hall.backstage(lambda play: play.record_result(by="table-1", table=1, winner="attack"))
    expect(undo(table)).to_contain_text("takes Field 1")
    table.tap("Undo")
    table.sees("Nobody retreats")


def test_the_game_umpire_takes_back_an_end_that_came_by_the_clock(hall):
    def run_out(play):
        play.call_last_turn(turn="this")
        play.start_clock()
        play.wait(minutes=46)

    hall.backstage(run_out)
    game = hall.join("game", LAPTOP)
    expect(undo(game)).to_contain_text("stays free")
    game.tap("Undo")
    game.sees("Resume")
    assert hall.console.state.outcome is None
