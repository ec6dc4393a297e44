import pytest

from tests.umpire.scenes import PRINCE, URR, contest, hand_over
from tests.umpire.urr.sieges import batter, frighten
from tests.umpire.urr.talks import RED, treaty
from umpire.urr.views.news.bulletin import QUIET


def lines(play):
    return play.view("hall")["bulletin"]["lines"]


def news(play):
    play.end_turn()
    return lines(play)


def storm(play, winners):
    contest(play, *winners)
    for area, winner in winners.items():
        play.assign_table(area=area, table=1, override="So ruled")
        play.record_result(table=1, winner=winner)
        if play.state.fights:
            play.close_fight(table=1)


def test_there_is_none_until_a_turn_ends_nor_once_the_game_has(play):
    assert play.view("hall")["bulletin"] is None
    assert news(play) == [QUIET[0]]
    play.declare_winner(winner="urr", reason="The rains came")
    assert play.view("hall")["bulletin"] is None


def test_it_cries_the_five_weightiest_things_and_none_of_them_twice(play):
    hand_over(play, PRINCE, "field-1", "field-2")
    treaty(play, URR, "gnomes", secret=False)
    play.set_allegiance(team=RED, allegiance="prince")
    batter(play, 7, "outer-wall-1")
    batter(play, 1, "outer-wall-2")
    storm(play, {"outer-wall-1": "attack", "outer-wall-2": "defence"})
    assert news(play) == [
        "Outer wall 1 has fallen to the Dark Empire!",
        "A breach! Outer wall 1 lies in ruins.",
        "The Redbeards declare for the Prince!",
        "The Dark Empire is thrown back from Outer wall 2!",
        f"Fear spreads through Urr. Panic stands at {play.state.panic} of 10.",
    ]
    assert news(play) == [QUIET[1]]


def test_numbered_places_are_cried_together(play):
    for wall in "outer-wall-5", "outer-wall-1", "outer-wall-3":
        batter(play, 1, wall)
    assert news(play) == ["Outer walls 1, 3 and 5 shudder, but still stand."]


def test_an_open_treaty_is_news_when_it_is_made_and_when_it_is_broken(play):
    made = treaty(play, URR, RED, secret=False)
    assert news(play) == ["Urr and the Redbeards have come to terms."]
    play.end_agreement(agreement=made, how="broken", by_=RED)
    assert news(play) == ["Treachery! The Redbeards break faith with Urr."]


def test_secret_treaties_deaths_and_corrections_of_the_map_are_not(play):
    play.end_agreement(agreement=treaty(play), how="broken", by_=RED)
    play.record_fate(character="fabian", fate="dead")
    play.correct_area(area="field-1", holder=PRINCE, reason="From paper")
    assert news(play) == [QUIET[0]]


def test_what_made_the_news_can_be_undone_alone_and_leaves_the_bulletin(play):
    frighten(play, 4)
    frightened = play.console.seq
    assert news(play) == ["Riot in the streets! Panic stands at 4 of 10."]
    play.undo(target=frightened)
    assert (play.state.turn.number, lines(play)) == (2, [QUIET[0]])


def move_in(play):
    play.set_allegiance(team=RED, allegiance="prince")
    treaty(play, URR, "gnomes", secret=False)
    play.correct_panic(panic=5, reason="From paper")


@pytest.mark.parametrize("turn_first", [True, False])
@pytest.mark.parametrize("with_the_clock", [True, False])
def test_nothing_that_is_moved_in_from_paper_is_news(play, turn_first, with_the_clock):
    steps = [move_in, lambda play: play.correct_turn(number=5, week=8, reason="From paper")]
    for step in reversed(steps) if turn_first else steps:
        step(play)
    assert play.view("hall")["bulletin"] is None
    if with_the_clock:
        play.start_clock()
    frighten(play, 1)
    assert news(play) == ["Fear spreads through Urr. Panic stands at 6 of 10."]
    assert news(play)[0] in QUIET


def test_a_side_that_is_moved_in_is_in_the_log_but_is_not_announced(play):
    play.correct_turn(number=5, week=8, reason="From paper")
    play.set_allegiance(team=RED, allegiance="prince")
    assert play.view("hall")["announcements"] == []
    assert play.log("hall")[-1].text == "Redbeards are now on the Prince’s side."
    play.start_clock()
    play.set_allegiance(team="gnomes", allegiance="prince")
    assert len(play.view("hall")["announcements"]) == 1


def test_but_what_happens_once_the_clock_runs_again_is(play):
    play.correct_turn(number=5, week=8, reason="From paper")
    move_in(play)
    play.start_clock()
    play.set_allegiance(team="gnomes", allegiance="prince")
    assert news(play) == ["The Gnomes declare for the Prince!"]
