import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    readers,
    refused,
)
from tests.umpire.urr.sieges import (
    HEAVY,
    lodge,
    only_the_game_umpire_passes,
    party,
    raid_on,
    roll_raid,
)
from umpire.engine.refusals import Forbidden, Malformed


def missions(play, station="game"):
    return {each["party"]["id"]: each for each in play.view(station)["raids"]["missions"]}


def targets(play, station):
    return {key for owned in play.view(station)["raids"]["targets"].values() for key in owned}


def test_a_team_lodges_its_target_in_secret(play):
    seq = lodge(play, PRINCE, "treasury/urr", plan="As washerwomen", by="team-dark-empire")
    orders = "Raids the treasury of Urr. The plan: As washerwomen"
    assert readers(play, seq) == {"team-dark-empire"}
    assert last_said(play) == "Dark Empire Party 1 has its orders."
    assert play.log()[-1].covered == (orders,)
    assert missions(play, "team-dark-empire")[party(PRINCE)]["orders"] == orders
    assert missions(play, "team-urr") == missions(play, "table-1") == {}


def test_a_team_lodges_only_for_its_own_parties(play):
    with refused("only its own raids", Forbidden):
        lodge(play, PRINCE, "army/urr", by="team-urr")
    for other in party(PRINCE), "nobody":
        with refused("Urr has no such raiding party."):
            lodge(play, URR, "army/elves", party=other, by="team-urr")
    with refused("Elves have no raiding party."):
        lodge(play, "elves", "army/urr")


def test_the_target_cannot_change_once_it_is_written_down(play):
    lodge(play, URR, "army/elves")
    again = {"team": URR, "target": "army/gnomes", "party": party(URR)}
    only_the_game_umpire_passes("has its orders for this week", play.lodge_raid, **again)
    assert missions(play)[party(URR)]["orders"] == "Raids the army of Gnomes."


def test_each_party_has_one_mission_a_week(play):
    raid_on(play, "army/urr", 2, "redbeards")
    lodge(play, "redbeards", "army/urr")
    with refused("has its orders for this week"):
        lodge(play, "redbeards", "army/urr")
    play.end_turn()
    assert list(missions(play)) == [party("redbeards", 2)], "the one that was never rolled waits"
    lodge(play, "redbeards", "army/urr")
    assert party("redbeards") in missions(play)


def test_a_target_can_be_given_in_words(play):
    play.lodge_raid(team=URR, elsewhere="  the  well/spring ")
    assert missions(play)[party(URR)]["orders"] == "Raids the well/spring."


@pytest.mark.parametrize("fields", [{}, {"target": "army/urr", "elsewhere": "The well"}])
def test_a_raid_has_one_target(play, fields):
    with refused("Pick a target", Malformed):
        play.lodge_raid(team=URR, **fields)


def test_a_target_that_a_team_cannot_know_of_is_refused_like_one_that_is_not_there(play):
    assert f"engine/{HEAVY}" in targets(play, "team-longbeards")
    for target in f"engine/{HEAVY}", "engine/nothing", "person/second-stoker", "treasury/", "x":
        with refused(f"There is no target called “{target}”."):
            lodge(play, URR, target, by="team-urr")


def test_the_list_of_targets_does_not_tell_a_team_who_has_died_elsewhere(play):
    before = targets(play, "team-urr")
    play.record_fate(character="messalina", fate="dead")
    assert targets(play, "team-urr") == before
    assert "person/messalina" not in targets(play, "team-dark-empire")


def recast(play):
    play.record_fate(character="chief-judge", fate="dead")
    return f"person/role-{play.recast_as_new(character='chief-judge', name='Zoë', team=URR)}"


def test_a_recast_character_takes_the_dead_ones_place_on_every_teams_list(play):
    new = recast(play)
    play.record_fate(character="trade-master", fate="dead")
    play.recast(character="trade-master", role="harbour-master")
    for station in "umpire", "team-urr", "team-dark-empire":
        assert {new, "person/harbour-master"} <= set(targets(play, station))
        assert not {"person/chief-judge", "person/trade-master"} & set(targets(play, station))
    lodge(play, PRINCE, new, by="team-dark-empire")


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("zoe", None),
        ("Zoë (Urr)", None),
        ("the trade  master of Urr", "person/trade-master"),
        ("Fabian", "person/fabian"),
        ("Urr’s treasury", "treasury/urr"),
        ("the food stores of Urr", "stores/urr"),
    ],
)
def test_typing_a_name_does_not_slip_past_its_guard(play, typed, target):
    new = recast(play)
    lodge(play, URR, target or new, guarding=True)
    play.lodge_raid(by="team-dark-empire", team=PRINCE, elsewhere=typed)
    roll_raid(play, URR, 4)
    raid = missions(play)[party(PRINCE)]
    assert (raid["target"], raid["will_stop"]) == (target or new, "Driven off by a guard")


def test_nor_does_a_guard_miss_a_character_whose_name_it_was_given_before_the_recast(play):
    play.lodge_raid(team=URR, elsewhere="Zoë", guarding=True)
    lodge(play, PRINCE, recast(play))
    roll_raid(play, URR, 4)
    assert missions(play)[party(PRINCE)]["will_stop"] == "Driven off by a guard"


@pytest.mark.parametrize("typed", ["The Trade Master’s house", "Master", "Urr", "Heavy trebuchet"])
def test_words_that_name_nothing_on_the_teams_own_list_stay_words(play, typed):
    play.lodge_raid(by="team-dark-empire", team=PRINCE, elsewhere=typed)
    assert missions(play)[party(PRINCE)]["target"] == f"other/{typed}"


def test_words_that_fit_several_targets_are_refused(play):
    with refused("“The treasury” fits more than one target. Pick it from the list."):
        play.lodge_raid(team=PRINCE, elsewhere="The treasury")


def test_a_raid_on_somebody_who_has_died_since_is_not_rolled(play):
    lodge(play, PRINCE, "person/chief-judge")
    recast(play)
    assert missions(play)[party(PRINCE)]["will_stop"] == "Its target is gone"


def test_the_longbeards_guard_turns_out_unbidden_and_they_do_not_know_until_it_rolls(play):
    before = play.view("team-longbeards")
    lodge(play, PRINCE, "treasury/longbeards")
    assert list(missions(play)) == [party("longbeards"), party(PRINCE)]
    assert play.view("team-longbeards") == before
    roll_raid(play, "longbeards", 4)
    assert missions(play)[party(PRINCE)]["will_stop"] == "Driven off by a guard"


def test_that_guard_watches_only_the_treasury_and_only_while_it_is_at_home(play):
    lodge(play, PRINCE, "stores/longbeards")
    assert party("longbeards") not in missions(play)
    lodge(play, "longbeards", "army/urr")
    lodge(play, PRINCE, "treasury/longbeards")
    assert not any(mission["guarding"] for mission in missions(play).values())


def test_a_raid_that_is_called_off_is_the_partys_mission_for_the_week(play):
    lodge(play, URR, "army/elves", plan="By night")
    assert readers(play, play.call_off_raid(by="umpire", party=party(URR))) == {"team-urr"}
    assert last_said(play) == "Urr Party 1: called off."
    mission = missions(play)[party(URR)]
    assert (mission["waiting"], mission["party"]["free"]) == (False, False)
    assert mission["orders"].endswith("By night")
    with refused("Urr Party 1 has no mission waiting."):
        play.call_off_raid(party=party(URR))


def test_a_party_has_two_steps_and_its_mission_dies_with_it(play):
    lodge(play, URR, "army/elves")
    assert readers(play, play.hit_party(party=party(URR))) == {"team-urr"}
    assert last_said(play) == "Urr Party 1 loses 1 step."
    play.hit_party(party=party(URR))
    assert (last_said(play), missions(play)) == ("Urr Party 1 is destroyed.", {})
    with refused("Urr Party 1 has been destroyed."):
        play.hit_party(party=party(URR))


def test_a_destroyed_party_cannot_be_attached_to_a_unit(storm):
    fight = storm("1 infantry", "1 infantry", teams__urr__raiding_parties=1)
    fight.play.correct_party(party=party(URR), steps=0, reason="Set the scene")
    with refused("Urr has no raiding party left to attach."):
        fight.attach_raiders(by="umpire", unit=fight.units["defence"][0])


def test_each_can_be_taken_back_alone(play):
    assert_undone_cleanly(play, "hit_party", party=party(URR))
    first = lodge(play, URR, "army/elves")
    assert_undone_cleanly(play, "call_off_raid", party=party(URR))
    lodge(play, URR, "army/gnomes")
    play.undo(target=first)
    assert list(missions(play)) == [party(URR, 2)]
