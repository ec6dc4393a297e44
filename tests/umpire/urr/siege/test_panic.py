import pytest

from tests.umpire.scenes import PRINCE, assert_undone_cleanly, last_said, needs, refused
from tests.umpire.urr.sieges import (
    TREBUCHET,
    WALL,
    batter,
    cast,
    emplace,
    frighten,
    lodge,
    need,
    only_the_game_umpire_passes,
    party,
)
from umpire.engine.refusals import Forbidden, Malformed


def panic(play):
    return play.view("hall")["panic"]


def news(play):
    return [each["text"] for each in play.view("hall")["announcements"]]


def test_each_of_the_five_causes_raises_it_by_one_the_first_time_only(play):
    for cause in "blockade", "atrocity", "supernatural", "breach", "tax":
        play.raise_panic(by="umpire", cause=cause)
    assert last_said(play, "hall") == "An emergency tax. Panic in Urr rises by 1."
    assert panic(play) == 5
    only_the_game_umpire_passes("only the first time", play.raise_panic, cause="tax")


def test_a_reason_of_the_umpires_own_is_kept_from_the_hall(play):
    play.raise_panic(reason="Poisoned wells")
    assert play.log()[-1].details == ("The cause of the panic: Poisoned wells",)
    assert (last_said(play, "hall"), play.log("hall")[-1].details) == (
        "Panic in Urr rises by 1.",
        (),
    )


def test_the_console_sees_the_first_breach_of_the_outer_wall_and_no_other(play):
    batter(play, 4, "inner-wall-1")
    assert panic(play) == 0
    batter(play, 7)
    batter(play, 7, "outer-wall-2")
    assert panic(play) == 1


def test_panic_never_falls_even_when_the_breach_is_mended(play):
    batter(play, 7)
    play.repair_wall(wall=WALL, unit="urr-masons-1")
    with refused("cannot be less than 1", Malformed):
        frighten(play, -1)
    assert panic(play) == 1


def test_an_umpire_is_asked_about_a_blockade_once_the_prince_holds_every_field(play):
    for number in range(1, 9):
        assert "A complete blockade?" not in needs(play)
        play.correct_area(area=f"field-{number}", holder=PRINCE, reason="Set the scene")
    play.batch(commands=[need(play, "A complete blockade?")["ways"][0]["command"]])
    assert (panic(play), needs(play)) == (1, [])


def test_riot_and_desertion_are_each_announced_once_and_at_ten_urr_surrenders(play):
    announced = {}
    for level in range(1, 11):
        before = news(play)
        play.raise_panic(reason="Rumours")
        if news(play) != before:
            announced[level] = news(play)[0].split()[0]
    assert announced == {4: "Riot", 8: "Urr’s", 10: "The"}
    assert (play.view("hall")["outcome"]["how"], panic(play)) == ("surrender", 10)


def test_a_leap_passes_no_trouble_by_and_stops_at_ten(play):
    frighten(play, 9)
    assert needs(play) == ["Riot in Urr", "Desertion in Urr"]
    frighten(play, 9)
    assert panic(play) == 10


def test_with_panic_on_paper_the_console_raises_none_by_itself(play):
    play.leave_on_paper(job="panic")
    batter(play, 7)
    cast(play, "night-terrors")
    assert panic(play) == 0


@pytest.mark.parametrize("fields", [{}, {"cause": "tax", "reason": "A tax"}])
def test_a_rise_has_one_ground(play, fields):
    with refused("Pick a cause", Malformed):
        play.raise_panic(**fields)


def test_only_an_umpire_raises_it_and_for_a_cause_that_is_known(play):
    with refused(kind=Forbidden):
        play.raise_panic(by="team-dark-empire", cause="tax")
    with refused("no cause of panic called “mice”"):
        play.raise_panic(cause="mice")


def test_a_rise_can_be_taken_back_and_the_surrender_with_it(play):
    assert_undone_cleanly(play, "raise_panic", cause="tax")
    frighten(play, 9)
    play.undo(target=play.raise_panic(cause="tax"))
    assert (panic(play), play.state.outcome) == (9, None)


def test_after_the_surrender_nobody_shoots_raids_casts_builds_or_riots(play):
    emplace(play)
    batter(play, 1)
    lodge(play, PRINCE, "army/urr")
    frighten(play, 10)
    for command, fields in {
        "fire_engine": {"engine": TREBUCHET, "wall": WALL},
        "fire_cannon": {"wall": WALL},
        "repair_wall": {"wall": WALL, "unit": "urr-masons-1"},
        "begin_project": {"worker": PRINCE, "what": "A throne"},
        "lodge_raid": {"team": PRINCE, "target": "army/urr"},
        "resolve_raid": {"party": party(PRINCE), "story": "Good"},
        "queue_for_ritual": {"team": PRINCE},
        "cast_ritual": {"spell": "feast"},
        "use_equipment": {"equipment": "balloon"},
        "raise_panic": {"cause": "tax"},
        "play_riot": {"lowest": ["chief-judge"]},
    }.items():
        with refused("The game is over."):
            getattr(play, command)(**fields)
