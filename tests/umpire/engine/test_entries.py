import pytest

from tests.umpire.scenes import refused
from umpire.engine.refusals import Forbidden, Malformed

PAY = {"type": "transfer", "from": "urr", "to": "elves", "resource": "gold", "amount": 150}

NOT_FOR = {
    "umpire": "start_clock pause_clock adjust_clock take_break end_turn finish_by call_last_turn "
    "set_turn_ending set_allegiance recast recast_as_new load_pack edit_pack",
    "table-1": "declare_storm announce transfer recount commit_stack close_commitments end_turn",
    "team-urr": "transfer confirm_offer close_commitments assign_table begin_duel undo announce",
    "game": "turn_runs_out wake_up follow_time_of_day",
}


@pytest.mark.parametrize("station", NOT_FOR)
def test_a_station_keeps_to_its_own_business(play, station):
    for tag in NOT_FOR[station].split():
        with refused("not for this station", Forbidden):
            getattr(play, tag)(by=station)


def test_the_hall_may_do_nothing(play):
    for tag in (*play.console.game.commands, "undo"):
        with refused(kind=Forbidden):
            getattr(play, tag)(by="hall")


def test_a_malformed_command_is_told_what_is_wrong_with_it(play):
    for fields, words in [
        ({}, "“Text” is missing"),
        ({"text": " "}, "“Text” cannot be empty"),
        ({"text": "x" * 2001}, "2,000 characters"),
        ({"text": "Hear ye", "txet": 1}, "“txet” is not known here"),
    ]:
        with refused(words, Malformed):
            play.announce(**fields)
    with refused("no command called “surrender”", Malformed):
        play.surrender()


def test_a_batch_is_one_entry_and_one_undo(play):
    seq = play.batch(commands=[PAY, {"type": "announce", "text": "Paid"}])
    assert seq == play.console.seq == 2
    play.undo(target=seq)
    assert play.state.balances["urr"]["gold"] == 200
    assert not play.state.announcements


def test_a_batch_is_refused_together(play):
    before = play.state
    with refused("has only 50 gold"):
        play.batch(commands=[PAY, PAY])
    assert play.state is before


def test_a_batch_shares_its_own_fields_with_each_command(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    stand = {"type": "declare_retreat", "retreats": False}
    fight.batch(commands=[stand | {"side": "defence"}, stand | {"side": "attack"}])
    assert fight.now.action == "ranged"


def test_each_command_of_a_batch_makes_ids_of_its_own(play):
    play.batch(text="Hear ye", commands=[{"type": "announce"}] * 2)
    assert len({news.id for news in play.state.announcements}) == 2


def test_a_batch_gives_no_station_more_than_it_has(play):
    with refused(kind=Forbidden):
        play.batch(by="table-1", commands=[PAY])


@pytest.mark.parametrize(
    "commands",
    [None, [], [1], [PAY] * 21, [{"type": "batch"}], [PAY, {"type": "start_clock"}]],
)
def test_a_batch_holds_a_few_commands_that_can_be_undone(play, commands):
    with refused(kind=Malformed):
        play.batch(commands=commands)
