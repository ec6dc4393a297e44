"""A report may quote a stored sentence, but learns nothing from it."""

import pytest

from app.features.report import writing
from printables.report.builder import Options, Record
from tests.app.bots.balance.games import rehearsed
from tests.printables.report.reports import all_text, files_of, record_of
from tests.printables.rewording import Rewording, words_of
from tests.umpire.scenes import PRINCE, URR


def assert_only_the_quotations_change(game, record):
    rewording, options = Rewording(record), Options(secrets=True, names=True)
    old, new = (writing.of(game, each, options).files for each in (record, rewording.record))
    assert old != new
    for name in old:
        reworded = rewording.decoded(all_text({name: new[name]}))
        assert words_of(reworded) == words_of(all_text({name: old[name]})), name


@pytest.mark.parametrize("event", ["urr", "rulers"])
def test_a_whole_game_is_reported_alike_in_other_words(event):
    game, pack, rehearsal, _ = rehearsed(event)
    assert_only_the_quotations_change(game, Record(game.blank(pack), rehearsal.entries))


def test_so_are_a_fatal_duel_a_cause_of_panic_and_raids_that_never_rolled(play):
    play.start_clock()
    play.raise_panic(cause="atrocity")
    duel = str(play.begin_duel(a="fabian", b="high-king"))
    play.roll_follow_through(duel=duel, dice={"a": [6], "b": [6]}, override="Scene")
    play.roll_duel(duel=duel, dice={"a": [1], "b": [6]}, override="Scene")
    play.judge_duel(duel=duel, verdict="dead", override="Scene")
    play.lodge_raid(team=URR, target="treasury/urr", guarding=True)
    play.resolve_raid(party="urr-party-1", story="Good", die=6)
    for target in "treasury/urr", "stores/urr", "person/chief-judge":
        play.lodge_raid(team=PRINCE, target=target)
    play.resolve_raid(party="dark-empire-party-1")
    play.call_off_raid(party="dark-empire-party-2")
    play.record_fate(character="chief-judge", fate="dead")
    play.resolve_raid(party="dark-empire-party-3")

    text = all_text(files_of(play, secrets=True))
    assert "Captain Regent Fabian dies." in text
    assert "An atrocity drove panic to 1" in text
    assert text.count("raiders made for") == 2  # In the page, and in chronicle.csv.
    assert "made for Urr’s treasury, but were cut down by a guard." in text
    assert_only_the_quotations_change(play.console.game, record_of(play.console))
