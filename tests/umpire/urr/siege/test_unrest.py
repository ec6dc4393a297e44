import pytest

from tests.umpire.scenes import URR, assert_undone_cleanly, last_said, needs, readers, refused
from tests.umpire.urr.sieges import any_umpire_passes, frighten, lodge, only_the_game_umpire_passes
from umpire.engine.refusals import Malformed

DEFENDERS = 20


@pytest.fixture
def rioting(play):
    frighten(play, 4)
    return play


@pytest.fixture
def deserting(play):
    frighten(play, 8)
    play.skip_trouble(trouble="riot")
    return play


def dead(play):
    return {recast["character"]["id"] for recast in play.view()["recasts"]}


def test_the_mob_kills_whoever_rolls_lowest_ties_included(rioting):
    rioting.dice.faces = [2, 3, 2]
    rioting.play_riot(by="umpire", in_the_city=["chief-judge", "trade-master", "messalina"])
    assert dead(rioting) == {"chief-judge", "messalina"}
    assert last_said(rioting, "hall") == "Announced: The mob lynches Chief Judge and Messalina."
    assert "Trade Master: die 3" in rioting.log()[-1].details
    assert needs(rioting) == []


def test_elves_hermits_fabian_and_anybody_with_a_personal_guard_survive(rioting):
    spared = ["first-envoy", "first-speaker", "fabian", "grand-necromancer"]
    rioting.play_riot(lowest=[*spared, "captain-regent"])
    assert dead(rioting) == {"captain-regent"}


def test_the_mob_does_not_turn_on_the_next_lowest_instead(rioting):
    rioting.dice.faces = [1, 2]
    rioting.play_riot(in_the_city=["fabian", "chief-judge"])
    assert dead(rioting) == set()
    assert last_said(rioting).endswith("nobody. It cannot lay hands on Captain Regent Fabian.")


def test_a_raiding_party_that_guards_a_character_is_his_for_the_riot(rioting):
    lodge(rioting, URR, "person/chief-judge", guarding=True)
    lodge(rioting, URR, "person/trade-master")
    assert "chief-judge" in rioting.view()["unrest"]["spared"]
    rioting.play_riot(lowest=["chief-judge", "trade-master"])
    assert dead(rioting) == {"trade-master"}


@pytest.mark.parametrize("way", ["in_the_city", "lowest"])
def test_nobody_who_is_abroad_or_a_captive_is_in_the_riot_unless_an_umpire_says_so(rioting, way):
    rioting.send_envoy(characters=["trade-master"], to="green-hills")
    rioting.record_fate(character="chief-judge", fate="captured", captor="dark-empire")
    crowd = rioting.view()["unrest"]["crowd"]
    assert "fabian" in crowd
    assert not {"trade-master", "chief-judge", "messalina"} & set(crowd)
    with refused("Chief Judge is a captive of Dark Empire."):
        rioting.play_riot(**{way: ["fabian", "chief-judge"]})
    any_umpire_passes("Trade Master is on the road", rioting.play_riot, **{way: ["trade-master"]})
    assert dead(rioting) == {"trade-master"}


def test_a_guard_who_was_given_the_name_in_writing_counts_too(rioting):
    rioting.lodge_raid(team=URR, elsewhere="the chief judge", guarding=True)
    assert "chief-judge" in rioting.view()["unrest"]["spared"]


def test_the_riot_comes_once_at_four(play):
    frighten(play, 3)
    with refused("The riot comes once, at panic 4."):
        play.play_riot(lowest=["fabian"])
    frighten(play, 1)
    play.play_riot(lowest=["fabian"])
    frighten(play, 1)
    only_the_game_umpire_passes("The riot comes once", play.play_riot, lowest=["fabian"])


def test_a_riot_is_entered_one_way_and_takes_only_the_living(rioting):
    with refused("Tick everybody", Malformed):
        rioting.play_riot()
    rioting.record_fate(character="chief-judge", fate="dead")
    with refused("Chief Judge is dead."):
        rioting.play_riot(in_the_city=["chief-judge"])


def test_each_defending_unit_rolls_and_each_one_costs_a_unit_that_the_umpire_picks(deserting):
    deserting.dice.faces = [1, 2, 1, *[6] * (DEFENDERS - 3), 1]
    assert readers(deserting, deserting.roll_desertion(by="umpire")) == {"team-urr"}
    assert last_said(deserting) == "The desertion costs the defence 2 units."
    deserting.pick_deserters(units=["urr-militia-5"])
    assert last_said(deserting, "team-urr") == "Urr loses 1 unit to desertion."
    assert deserting.state.units["urr-militia-5"].steps == 0
    with refused("That is too many, with 1 deserter left to pick."):
        deserting.pick_deserters(units=["urr-militia-1", "urr-militia-2"])
    deserting.pick_deserters(units=["urr-militia-1"])
    assert needs(deserting) == []


def test_allies_defend_once_they_are_on_the_map(deserting):
    deserting.set_allegiance(team="elves", allegiance="urr")
    deserting.correct_unit(unit="elves-archers-1", area="quarter-1", reason="Set the scene")
    with refused(f"only {DEFENDERS + 1} defending units"):
        deserting.roll_desertion(deserters=DEFENDERS + 2)
    deserting.roll_desertion(deserters=1)
    for outsider in "elves-archers-2", "dark-empire-archers-1":
        with refused("is not defending the city"):
            deserting.pick_deserters(units=[outsider])
    assert readers(deserting, deserting.pick_deserters(units=["elves-archers-1"])) == {"team-elves"}


def test_the_desertion_comes_once_at_eight(rioting):
    with refused("The desertion comes once, at panic 8."):
        rioting.roll_desertion()
    frighten(rioting, 4)
    rioting.roll_desertion(deserters=0)
    only_the_game_umpire_passes("The desertion comes once", rioting.roll_desertion)


def test_the_console_stops_asking_for_what_was_played_without_it_or_only_half_with_it(deserting):
    assert last_said(deserting, "hall") == "The riot is over."
    deserting.roll_desertion(deserters=2)
    deserting.skip_trouble(by="umpire", trouble="desertion")
    assert needs(deserting) == []


def test_each_can_be_taken_back_and_goes_with_the_panic_that_set_it_off(play):
    rumours = frighten(play, 8)
    assert_undone_cleanly(play, "play_riot", in_the_city=["chief-judge"])
    assert_undone_cleanly(play, "skip_trouble", trouble="riot")
    play.roll_desertion(deserters=1)
    play.pick_deserters(units=["urr-militia-1"])
    with refused("2 later entries depend"):
        play.undo(target=rumours)
    play.undo(target=rumours, cascade=True)
    assert (play.state.units["urr-militia-1"].steps, needs(play)) == (4, [])
