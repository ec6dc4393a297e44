from tests.umpire.scenes import (
    URR,
    assert_undone_cleanly,
    last_said,
    readers,
    refused,
)
from umpire.engine.refusals import Forbidden, Malformed


def knows(play):
    return {station for station in play.console.stations if play.view(station)["rulings"]}


def test_a_ruling_is_for_the_umpires_unless_more_is_said(play):
    play.record_ruling(by="umpire", text="Hamsters swim")
    assert last_said(play) == "Ruling for the umpires: Hamsters swim"
    assert (knows(play), readers(play)) == ({"game", "umpire"}, set())


def test_a_ruling_for_some_teams_reaches_them_alone(play):
    play.record_ruling(text="Hamsters swim", teams=["gnomes", URR, "gnomes"])
    assert last_said(play) == "Ruling for Gnomes and Urr: Hamsters swim"
    assert readers(play) == knows(play) - {"game", "umpire"} == {"team-gnomes", "team-urr"}


def test_public_rulings_are_found_again_on_every_screen_the_newest_first(play):
    play.record_ruling(text="Hamsters swim", readers="everybody")
    play.end_turn()
    play.record_ruling(text="But not far", readers="everybody")
    assert knows(play) == set(play.console.stations)
    rulings = [(ruling["turn"], ruling["text"]) for ruling in play.view("hall")["rulings"]]
    assert rulings == [(2, "But not far"), (1, "Hamsters swim")]


def test_a_ruling_is_not_made_public_by_mistake(play):
    with refused("not both", Malformed):
        play.record_ruling(text="Hush", readers="everybody", teams=[URR])


def test_only_an_umpire_rules_and_can_take_it_back(play):
    with refused(kind=Forbidden):
        play.record_ruling(by="team-urr", text="We win")
    assert_undone_cleanly(play, "record_ruling", text="Hamsters swim")
