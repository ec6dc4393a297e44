from tests.app.client import GIFT, NEWS


def log_of(play, station):
    return play.console.log(play.console.stations[station])


def test_a_statement_shows_each_movement_with_the_balance_after_it(play):
    play.transfer(from_="urr", to="elves", resource="gold", amount=30, reason="Bribe")
    play.undo(target=play.transfer(**GIFT))
    play.recount(team="urr", large_gold=33, small_gold=0)

    lines = log_of(play, "team-urr").statement("urr")

    assert [(s.other, s.change, s.balance, s.reason) for s in lines if s.resource == "gold"] == [
        ("bank", -5, 165, "Recount"),
        ("elves", -30, 170, "Bribe"),
        ("bank", 200, 200, "Starting stock"),
    ]


def test_every_statement_ends_at_the_balance_in_the_books(play):
    play.transfer(from_="dark-empire", to="urr", resource="food", amount=3)
    for account, held in play.state.balances.items():
        oldest_first = reversed(log_of(play, "umpire").statement(account))
        assert {line.resource: line.balance for line in oldest_first} == held


def test_a_statement_is_for_its_team_and_the_umpires(play):
    for station in "team-elves", "table-1", "hall":
        assert log_of(play, station).statement("urr") == []


def test_the_log_shows_both_an_entry_and_its_undoing(play):
    play.undo(target=play.announce(**NEWS, by="umpire"))

    entry, undo = play.log("hall")

    assert (entry.by, entry.undone, entry.at) == ("Umpire", True, play.clock())
    assert (undo.by, undo.text) == ("Game umpire", f"Taken back: {entry.text}")


def test_an_entry_is_undoable_by_its_author_and_the_game_umpire(play):
    play.announce(**NEWS, by="umpire")
    may = [station for station in play.console.stations if play.log(station)[-1].undoable]
    assert may == ["game", "umpire"]


def test_the_undo_button_offers_the_stations_last_entry_that_still_stands(play):
    kept = play.announce(**NEWS)
    play.undo(target=play.transfer(**GIFT))
    play.announce(**NEWS, by="umpire")
    play.start_clock()

    assert log_of(play, "game").to_undo().seq == kept
    assert log_of(play, "game").to_undo(table=1) is None
    assert log_of(play, "table-1").to_undo() is None
