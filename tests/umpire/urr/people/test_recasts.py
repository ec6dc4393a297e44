import pytest

from tests.umpire.scenes import (
    URR,
    assert_undone_cleanly,
    last_said,
    lay,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import need
from tests.umpire.urr.talks import SPARE, id_of, load, player, prioritise, seats
from umpire.engine.refusals import Forbidden, Malformed

MOSS = {"character": "fabian", "name": "Moss", "team": "elves"}


@pytest.fixture
def mourning(play):
    """Ada played Fabian."""
    load(play)
    play.record_fate(character="fabian", fate="dead")
    return play


def waiting(play, station="game"):
    return [recast["character"]["id"] for recast in play.view(station)["recasts"]]


def offered(play):
    return play.view()["recasts"][0]["spares"]


def test_the_players_of_the_dead_wait_for_the_game_umpire_in_order_of_death(play):
    for character in "fabian", "messalina":
        play.record_fate(by="table-1", character=character, fate="dead")
        play.wait(minutes=1)
    play.record_fate(character="chief-whip", fate="injured")
    assert waiting(play) == ["fabian", "messalina"]
    assert waiting(play, "team-urr") == waiting(play, "table-1") == []


def test_the_queue_says_who_waits_and_since_when(mourning):
    died = mourning.clock().timestamp()
    mourning.wait(minutes=3)
    (recast,) = mourning.view()["recasts"]
    assert (recast["character"]["player"], recast["since"]) == ("Ada", died)


def test_the_queue_says_how_each_died(play):
    duel = str(play.begin_duel(a="chief-whip", b="fabian"))
    play.roll_follow_through(duel=duel, dice={"a": [6], "b": [1]})
    fight = play.view()["duels"][duel]["sides"]
    play.roll_duel(duel=duel, dice={"a": [6] * fight["a"]["dice"], "b": [1] * fight["b"]["dice"]})
    play.judge_duel(duel=duel, verdict="dead")
    play.record_fate(character="high-king", fate="dead", cause="raid")
    play.correct_panic(panic=play.state.pack.panic.riot, reason="To set the scene")
    play.play_riot(lowest=["trade-master"])
    play.record_fate(character="messalina", fate="dead")
    assert {recast["character"]["id"]: recast["how"] for recast in play.view()["recasts"]} == {
        "fabian": "died in a duel in turn 1",
        "high-king": "died in a raid in turn 1",
        "trade-master": "died in the riot in turn 1",
        "messalina": "died by an umpire’s ruling in turn 1",
    }


def test_a_player_is_recast_most_often_in_the_same_team(play):
    play.record_fate(character="fabian", fate="dead")
    spare = offered(play)[0]
    assert spare["team"] == "urr"
    play.recast(character="fabian", role=spare["id"])
    assert waiting(play) == []
    assert f"is now {spare['name']}" in last_said(play, "team-urr")


def test_a_recast_player_keeps_a_history(mourning):
    mourning.recast(character="fabian", role=SPARE)
    assert (
        last_said(mourning) == "Ada, who played Captain Regent Fabian, is now Harbour Master (Urr)."
    )
    assert readers(mourning) == {"team-urr"}
    mourning.end_turn()
    mourning.record_fate(character=SPARE, fate="dead", cause="raid")
    mourning.recast_as_new(**MOSS | {"character": SPARE})
    assert player(mourning, "Ada")["history"] == [
        "Captain Regent Fabian, who died by an umpire’s ruling in turn 1",
        "Harbour Master, who died in a raid in turn 2",
    ]


def test_the_game_umpire_may_choose_another_team(mourning):
    mourning.recast(character="fabian", role="second-stoker")
    assert readers(mourning) == {"team-urr", "team-gnomes"}
    assert player(mourning, "Ada")["team"] == "gnomes"


def test_after_the_teams_spares_come_its_roles_that_nobody_is_cast_in(mourning):
    prioritise(mourning, trade_master=1)
    ours = [role["id"] for role in offered(mourning) if role["team"] == URR]
    spares = [key for key, r in mourning.state.pack.roles.items() if r.spare and r.team == URR]
    assert ours[: len(spares) + 1] == [*spares, "trade-master"]
    assert "chief-judge" not in ours
    mourning.recast(character="fabian", role="trade-master")
    assert seats(mourning)["Ada"] == "trade-master"


def test_a_made_up_role_may_have_another_team_and_other_powers(play):
    play.record_fate(character="fabian", fate="dead")
    seq = play.recast_as_new(**MOSS, powers=["magic"])
    assert play.log("team-elves")[-1].details == ("Moss: Magic that avoids duels",)
    assert play.log("team-urr")[-1].details == ()
    play.avoid_duel(duel=str(play.begin_duel(a=f"role-{seq}", b="messalina")))
    assert last_said(play).startswith("Moss escapes")


def test_a_made_up_role_has_a_name_of_its_own_a_known_team_and_known_powers(mourning):
    with refused("“CHIEF JUDGE” is taken in Urr"):
        mourning.recast_as_new(character="fabian", name="CHIEF JUDGE", team=URR)
    with refused("no team called “umpires”"):
        mourning.recast_as_new(**MOSS | {"team": "umpires"})
    with refused("Powers", Malformed):
        mourning.recast_as_new(**MOSS, powers=["flight"])


def test_a_player_who_wants_no_new_role_stays_with_the_team(mourning):
    mourning.skip_recast(character="fabian")
    assert last_said(mourning) == "Nobody is recast for Captain Regent Fabian."
    assert readers(mourning) == set()
    assert (waiting(mourning), seats(mourning)["Ada"]) == ([], URR)


def test_a_death_stays_in_the_queue_though_its_player_has_gone_home(mourning):
    mourning.remove_player(player=id_of(mourning, "Ada"))
    assert mourning.view()["recasts"][0]["character"]["player"] is None


def test_only_a_waiting_player_is_recast_and_only_in_a_spare_role(play):
    with refused("not waiting"):
        play.recast(character="fabian", role=SPARE)
    play.record_fate(character="fabian", fate="dead")
    with refused("not a spare"):
        play.recast(character="fabian", role="messalina")
    with refused("no role called “atlantis”"):
        play.recast(character="fabian", role="atlantis")
    with refused("Ask the game umpire", Forbidden):
        play.recast(by="umpire", character="fabian", role=SPARE)


def test_one_spare_does_not_go_to_two_players(mourning):
    mourning.record_fate(character="chief-judge", fate="dead")
    mourning.recast(character="fabian", role=SPARE)
    with refused("not a spare"):
        mourning.recast(character="chief-judge", role=SPARE)


def test_every_kind_of_recast_is_undone(mourning):
    assert_undone_cleanly(mourning, "recast", character="fabian", role=SPARE)
    assert_undone_cleanly(mourning, "recast_as_new", **MOSS)
    assert_undone_cleanly(mourning, "skip_recast", character="fabian")


def test_undoing_a_death_takes_its_recast_back_too(mourning):
    death = mourning.console.seq
    mourning.recast(character="fabian", role=SPARE)
    with refused("1 later entry depends"):
        mourning.undo(target=death)
    mourning.undo(target=death, cascade=True)
    assert (seats(mourning)["Ada"], player(mourning, "Ada")["history"]) == ("fabian", [])


def test_what_hung_on_the_dead_stays_on_the_umpires_list_after_the_recast(storming):
    token = lay(storming, "attack", "field-1", officer="chief-whip", token="X1")
    storming.record_fate(character="chief-whip", fate="dead")
    storming.skip_recast(character="chief-whip")
    assert need(storming, "What hung on Chief Whip")["text"].startswith("Commanded token X1")
    storming.undo(target=token)
    assert waiting(storming) == []


def test_nothing_is_asked_about_one_on_whom_nothing_hung(mourning):
    mourning.recast(character="fabian", role=SPARE)
    assert needs(mourning) == []


def test_two_who_wait_are_not_proposed_the_same_spare(play):
    for character in "chief-judge", "trade-master":
        play.record_fate(character=character, fate="dead")
    proposed = [recast["spares"][0]["id"] for recast in play.view()["recasts"]]
    assert proposed == ["sergeant-of-the-watch", "harbour-master"]
