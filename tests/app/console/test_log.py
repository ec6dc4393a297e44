import re

import pytest

from app.console.log import Search
from tests.app.client import GIFT, NEWS, frame
from tests.umpire.scenes import contest, lay, refused
from umpire.engine.refusals import Malformed
from umpire.urr.state.forces import SIDES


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


def found(play, station="game", limit=None, **search):
    return [entry.seq for entry in log_of(play, station).latest(limit, search=Search(**search))]


@pytest.mark.parametrize("words", ["zoe", "CAMP  öztürk", "prince's", '"hush"', "-1"])
def test_a_search_needs_every_word_but_no_capitals_accents_or_curly_quotes(play, words):
    ruling = play.record_ruling(text="Zoë Öztürk has −1 in the Prince’s camp: “hush”")
    play.announce(text="The camp is dry")
    assert found(play, words=words) == [ruling]


def test_a_number_goes_with_the_word_before_it_wherever_that_word_is_numbered(play):
    ours = play.announce(text="Field 3 and Field 1 pay 37 gold")
    for text in "Field 3, round 1", "Field 12":
        play.announce(text=text)
    assert found(play, words="field 1") == found(play, words="gold 37") == [ours]


def test_a_search_for_rulings_finds_overrides_too(play):
    ruling = play.record_ruling(text="Hamsters can swim")
    contest(play, "field-1")
    play.assign_table(area="field-1", table=1)
    passed = play.close_fight(table=1, override="Called off")
    assert found(play, words="ruling") == [passed, ruling]


def test_a_search_takes_its_words_literally(play):
    sale = play.announce(text="50% off (today)")
    assert found(play, words="% (") == [sale]
    assert found(play, words=".*") == []


def test_a_search_finds_nothing_by_a_line_that_the_station_may_not_read(play):
    corrected = play.correct_panic(panic=1, reason="Poisoned wells")
    assert found(play, words="wells") == found(play, "hall", words="panic") == [corrected]
    assert found(play, "hall", words="wells") == []


def test_a_team_is_found_where_it_is_named_or_addressed_and_not_inside_a_word(play):
    named = play.announce(text="The Elves are here")
    play.announce(text="Help yourselves")
    assert found(play, team="elves") == found(play, "hall", team="elves") == [named]


def test_filtering_by_team_does_not_show_whom_the_secret_part_of_an_entry_concerns(play):
    secret = {"type": "transfer", "from": "elves", "to": "bank", "resource": "gold", "amount": 1}
    both = play.batch(commands=[NEWS, secret])
    assert found(play, team="elves") == found(play, "hall", words="lunch") == [both]
    assert found(play, "hall", team="elves") == []


def test_a_table_is_found_by_what_was_done_at_it_and_a_turn_by_what_was_entered_in_it(play):
    play.end_turn()
    contest(play, "field-1", "field-2")
    called = play.assign_table(area="field-1", table=1)
    play.assign_table(area="field-2", table=2)
    result = play.record_result(by="table-1", table=1, winner="attack")
    assert found(play, table=1) == found(play, "hall", table=1, turn=2) == [result, called]
    assert found(play, table=1, turn=1) == found(play, table=9) == []


def test_a_limit_counts_only_what_is_found(play):
    _, second, third = (play.announce(**NEWS) for _ in range(3))
    play.transfer(**GIFT)
    assert found(play, limit=2, words="lunch") == [third, second]


def test_the_log_shows_who_ruled_and_can_be_searched_by_them(play):
    play.announce(**NEWS, by="umpire", signed="Zoë de Wit")
    play.announce(**NEWS, by="umpire")
    assert [entry.by for entry in play.log("hall")] == ["Zoë de Wit (Umpire)", "Umpire"]
    assert [entry.seq for entry in log_of(play, "game").latest(search=Search("zoe"))] == [2]
    assert play.console.journal.entry(2).signed == "Zoë de Wit"


def test_what_follows_from_a_signed_entry_is_signed_too(play):
    play.declare_storm()
    lay(play, "attack", "field-1")
    play.batch(
        commands=[{"type": "close_commitments", "side": side} for side in SIDES], signed="Uma"
    )
    assert [entry.by for entry in play.log()[-2:]] == ["Uma (Game umpire)"] * 2


def test_a_team_cannot_sign_as_an_umpire(play):
    play.queue_for_ritual(by="team-elves", team="elves", signed="Uma")
    assert play.log()[-1].by == "Elves"


def test_on_the_shared_station_undo_offers_each_umpire_their_own_last_entry(play):
    umas, vics = (play.announce(**NEWS, by="umpire", signed=name) for name in ("Uma", "Vic"))
    log = log_of(play, "umpire")
    assert [log.to_undo(signed=name).seq for name in ("Uma", "Vic", None)] == [umas, vics, vics]
    assert log.to_undo(signed="Wyn") is None


def test_a_station_that_is_not_shared_offers_its_last_entry_to_whoever_holds_it(play):
    entry = play.announce(**NEWS, signed="Uma")
    assert log_of(play, "game").to_undo(signed="Vic").seq == entry


def test_a_name_with_stray_marks_from_a_spreadsheet_still_signs(play):
    name = " Uma\N{NO-BREAK SPACE}de\nWit\N{ZERO WIDTH SPACE}\ud800"
    play.announce(**NEWS, by="umpire", signed=name)
    assert log_of(play, "umpire").to_undo(signed=name).by == "Uma de Wit (Umpire)"


@pytest.mark.parametrize("name", [7, ["Uma"], "U" * 101])
def test_a_signature_is_a_short_text(play, name):
    with refused("“signed” must be a name", Malformed):
        play.announce(**NEWS, signed=name)


def test_the_shared_stations_screen_asks_for_the_undo_of_whoever_holds_it(api):
    umas, vics = (api.do(NEWS | {"signed": name}, by="umpire") for name in ("Uma", "Vic"))
    for name, entry in ("Uma", umas), ("Vic", vics):
        with api.socket("umpire", f"?page=umpire&signed={name}") as socket:
            assert re.search(rf"target\W+(34;\W+)?{entry}\b", frame(socket)["fragments"]["undo"])


def test_a_secret_is_not_spelt_out_where_players_may_be_looking(play):
    play.record_agreement(parties=["urr", "elves"], text="Hush", proven=True)
    agreement = play.log()[-1]
    assert "Hush. An umpire has seen proof" in agreement.text
    assert agreement.brief == "An entry about a secret agreement."
    play.cast_ritual(spell="ward", in_colour=3)
    assert play.log()[-1].brief == "Dark Empire casts a ritual."
    play.send_army(to="urr", units=["longbeards-infantry-1"])
    assert play.log()[-1].brief == "News of a journey."
    play.announce(text="Lunch")
    assert play.log()[-1].brief == "Announced: Lunch"
