"""A table reads and takes back only what is on its screen. Umpires keep all of it."""

import pytest

from app.console import folder
from app.console.log import Search
from tests.release.test_stored import unpacked
from tests.umpire.scenes import contest, refused, to_turn
from tests.umpire.urr.walks.storms import Walker, answer
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import HALL
from umpire.urr.combat.fights import FightEvent
from umpire.urr.combat.table_scope import on_screen

ARCHERS = [{"type": "archers"}]


def log_of(play, station="table-1"):
    return play.console.log(play.console.stations[station])


def knows_of(play, words, station="table-1"):
    """By its log, which a search and the view must agree with."""
    told = words in str(play.log(station))
    assert bool(log_of(play, station).latest(search=Search(words))) == told
    assert told or words not in str(play.view(station)["duels"]) + str(play.view(station)["units"])
    return told


def offered(play, station="table-1", page="table", table=1, **focus):
    log = log_of(play, station)
    shown = on_screen(play.state, log.station, {"page": page, "table": str(table), **focus})
    entry = log.to_undo(about=shown)
    return entry and entry.seq


def open_boxes(play):
    """Field 1 is being fought for at table 1, and Field 2 waits. Gives the last entry."""
    contest(play, "field-1", "field-2")
    play.assign_table(by="table-1", table=1, area="field-1")
    play.open_stacks(by="table-1", table=1)
    play.open_box(by="table-1", table=1, token="D1", counters=ARCHERS)
    return play.open_box(by="table-1", table=1, token="U1", counters=ARCHERS)


def fatal_duel(play):
    """Gives the duel's id, and the verdict's entry."""
    duel = str(play.begin_duel(by="table-1", a="chief-whip", b="chief-judge"))
    play.roll_follow_through(by="table-1", duel=duel, dice={"a": [6], "b": [6]})
    play.roll_duel(by="table-1", duel=duel, dice={"a": [6], "b": [1]})
    return duel, play.judge_duel(by="table-1", duel=duel, verdict="dead")


def assert_too_late(play, target, station="table-1"):
    assert not any(entry.undoable for entry in play.log(station) if entry.seq == target)
    with refused("the game umpire", Forbidden):
        play.undo(by=station, target=target, cascade=True)


def test_a_table_forgets_a_fight_as_it_is_closed_and_the_umpires_keep_it(play):
    opened = open_boxes(play)
    assert knows_of(play, "Archers")
    closed = play.record_result(by="table-1", table=1, winner="attack")

    assert not knows_of(play, "Archers")
    assert knows_of(play, "takes Field 1")
    assert knows_of(play, "Archers", "umpire")
    assert offered(play) is offered(play, page="log") is None
    assert_too_late(play, opened)

    taken = play.assign_table(by="table-1", table=1, area="field-2")
    assert (knows_of(play, "Archers"), offered(play)) == (False, taken)
    assert_too_late(play, closed)


@pytest.mark.parametrize("retreats", [False, True])
def test_a_free_table_takes_back_its_own_closing_until_the_turn_ends(play, retreats):
    def close():
        if retreats:
            return play.close_fight(by="table-1", table=1)
        return play.record_result(by="table-1", table=1, winner="attack")

    open_boxes(play)
    if retreats:
        play.declare_retreat(by="table-1", table=1, side="defence", retreats=True)
    closed = close()
    assert (log_of(play).to_undo(table=1).seq, offered(play, page="duel")) == (closed, None)
    assert not knows_of(play, "Archers")
    play.undo(by="table-1", target=closed)
    assert 1 in play.state.fights

    closed = close()
    play.end_turn(override="Time")
    assert log_of(play).to_undo(table=1) is None
    assert_too_late(play, closed)


def test_a_fight_that_is_reopened_comes_back_with_its_log(play):
    opened = open_boxes(play)
    play.undo(target=play.record_result(by="table-1", table=1, winner="attack"))
    assert (knows_of(play, "Archers"), offered(play)) == (True, opened)


def test_a_batch_carries_no_line_of_a_closed_fight_into_the_next(play):
    open_boxes(play)
    result = {"type": "record_result", "winner": "attack", "steps": {"counter-1": 1}}
    play.batch(
        by="table-1", table=1, commands=[result, {"type": "assign_table", "area": "field-2"}]
    )
    assert not knows_of(play, "Archers")


@pytest.mark.parametrize("move", ["move_fight", "assign_table"])
def test_a_moved_fight_brings_its_log_and_its_undo_along(play, move):
    opened = open_boxes(play)
    if move == "move_fight":
        play.move_fight(table=1, to=2)
    else:
        play.assign_table(table=2, area="field-1")

    assert [knows_of(play, "Archers", each) for each in ("table-1", "table-2")] == [False, True]
    for reader in "table-2", "umpire":
        assert opened in [
            entry.seq for entry in log_of(play, reader).latest(search=Search(table=2))
        ]
    assert (offered(play), offered(play, "table-2", table=2)) == (None, opened)
    assert_too_late(play, opened)

    play.undo(by="table-2", target=opened)
    assert play.state.fights[2].stage == "boxes"
    assert "Taken back" in play.log("table-2")[-1].text
    assert "Taken back" not in str(play.log("table-1"))


def test_a_table_takes_back_a_retreat_and_goes_on_reading_of_it(storm):
    fight = storm(attack="1 archers", defence="1 militia")
    retreat = fight.retreat("defence")
    assert offered(fight.play) == retreat
    fight.play.undo(by="table-1", target=retreat)
    assert fight.now.stage == "fighting"


def test_a_table_does_not_take_back_what_an_umpire_entered_for_its_fight(play):
    opened = open_boxes(play)
    ruled = play.declare_retreat(by="umpire", table=1, side="defence", retreats=False)
    assert (offered(play), offered(play, "umpire")) == (opened, ruled)
    assert_too_late(play, ruled)


def test_each_screen_offers_only_its_own_fight_or_duel(play):
    opened = open_boxes(play)
    duel, verdict = fatal_duel(play)
    wound = play.record_fate(by="table-1", character="fabian", fate="injured")
    play.call_game_umpire(by="table-1")

    assert offered(play) == opened
    assert offered(play, page="duel", duel=duel) == verdict
    assert offered(play, page="duel") == wound
    play.undo(by="table-1", target=verdict)
    assert play.state.characters["chief-judge"].status == "playing"
    assert "Taken back" in play.log("table-1")[-1].text


MOVING_ON = {
    "the turn ends": lambda play: play.end_turn(override="Time"),
    "a fight comes": lambda play: play.assign_table(table=1, area="field-1"),
    "another duel begins": lambda play: play.begin_duel(
        by="table-1", a="high-king", b="chief-whip"
    ),
}


@pytest.mark.parametrize("how", MOVING_ON)
def test_a_table_that_has_moved_on_forgets_its_duels_and_revives_nobody(play, how):
    contest(play, "field-1")
    duel, verdict = fatal_duel(play)
    death = play.record_fate(by="table-1", character="chief-merchant", fate="dead")
    assert knows_of(play, "Chief Judge")
    MOVING_ON[how](play)

    assert not knows_of(play, "Chief Judge")
    assert knows_of(play, "Chief Judge", "umpire")
    for page in {"page": "table"}, {"page": "log"}, {"page": "duel", "duel": duel}:
        assert offered(play, **page) not in (verdict, death)
    for entry in verdict, death:
        assert_too_late(play, entry)


def test_a_duel_goes_with_the_fight_during_which_it_was_judged(play):
    open_boxes(play)
    fatal_duel(play)
    play.record_result(table=1, winner="attack")
    assert not knows_of(play, "Chief Judge")


def test_a_duel_that_is_still_being_fought_outlasts_the_turn(play):
    began = play.begin_duel(by="table-1", a="chief-whip", b="chief-judge")
    play.end_turn()
    assert offered(play, page="duel", duel=str(began)) == began


def test_at_a_free_table_an_umpire_is_offered_his_closing_until_the_turn_ends(play):
    open_boxes(play)
    closed = play.record_result(by="umpire", table=1, winner="attack")
    assert log_of(play, "umpire").to_undo(table=1).seq == closed
    play.end_turn(override="Time")
    assert log_of(play, "umpire").to_undo(table=1) is None


def test_a_refusal_does_not_count_the_dependents_that_a_table_cannot_see(play):
    def refusal():
        with refused("Play has moved on") as caught:
            play.undo(by="table-1", target=death)
        return str(caught.value)

    death = play.record_fate(by="table-1", character="fabian", fate="dead")
    play.recast(character="fabian", role="harbour-master")
    first = refusal()
    play.record_fate(character="harbour-master", fate="injured")
    assert refusal() == first


def test_undo_offers_the_game_umpire_an_end_that_came_by_the_clock(play):
    to_turn(play, 2)
    own = play.call_last_turn(turn="next")
    play.start_clock()
    play.wait(minutes=40)
    assert (play.state.turn.number, log_of(play, "game").to_undo().seq) == (3, own)

    play.wait(minutes=40)
    assert play.state.outcome
    assert log_of(play, "umpire").to_undo() is None
    play.undo(target=log_of(play, "game").to_undo().seq)
    play.wait(minutes=40)
    assert (play.state.outcome, play.state.turn.number) == (None, 3)


def assert_tables_have_only_their_own(console):
    """Judged by the events' own fields, and not by the code that is under test."""
    for table in console.state.pack.tables:
        fight = console.state.fights.get(table)
        for told in console.log(console.stations[f"table-{table}"]).latest():
            entry = console.journal.entry(told.seq)
            fights = {event.fight for event in entry.events if isinstance(event, FightEvent)}
            if fights - {fight and fight.id}:
                public = " ".join(line.text for line in entry.lines if line.is_for(HALL))
                closes = any(event.tag == "fight_closed" for event in entry.events)
                assert told.details == ()
                assert closes or not told.undoable
                assert set(told.text.split()) <= set(public.split())


def test_the_tables_of_a_stored_game_have_forgotten_its_closed_fights(tmp_path):
    with folder.for_reading(unpacked("urr-1", tmp_path) / "game") as game:
        umpires = game.console.log(game.console.stations["umpire"]).latest()
        assert any(" holds " in entry.text and "box" in entry.text for entry in umpires)
        assert_tables_have_only_their_own(game.console)


def test_whatever_is_played_a_table_has_only_its_fight_and_can_undo_its_last_tap(play, each_seed):
    walker, offers = Walker(play, each_seed), 0
    for _ in range(300):
        station, request = walker.next_request()
        before = play.state.fights.get(request.get("table"))
        seq = answer(play, station, request)
        after = play.state.fights.get(request.get("table"))
        stays = before and after and before.id == after.id
        if stays and seq == play.console.seq and station.startswith("table-"):
            assert offered(play, station, table=after.table) == seq, request
            offers += 1
    assert offers
    assert_tables_have_only_their_own(play.console)
