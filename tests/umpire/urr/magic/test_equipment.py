from functools import partial

import pytest

from tests.umpire.scenes import assert_undone_cleanly, last_said, readers, refused
from tests.umpire.urr.sieges import WALL, effects, only_the_game_umpire_passes
from umpire.engine.refusals import Forbidden


@pytest.fixture
def raise_the_standard(play):
    return partial(play.use_equipment, equipment="black-standard", area="field-1")


def test_a_piece_is_its_teams_secret(play, raise_the_standard):
    assert readers(play, raise_the_standard(by="umpire")) == {"team-dark-empire"}
    assert last_said(play).startswith("Dark Empire uses “Black standard”.")
    assert [p["id"] for p in play.view("team-urr")["magic"]["equipment"]] == ["pitch-cauldrons"]


def test_a_piece_works_once_a_week_however_many_storms_that_holds(storming, raise_the_standard):
    raise_the_standard()
    storming.end_turn()
    only_the_game_umpire_passes("“Black standard” has been used this week.", raise_the_standard)
    storming.end_turn()
    assert not any(piece["spent"] for piece in storming.view()["magic"]["equipment"])


def test_the_black_standard_can_be_raised_in_the_middle_of_a_fight(storm, raise_the_standard):
    fight = storm("1 infantry", "1 infantry")
    fight.melee(0, 0)
    fight.ranged(0, 0)
    raise_the_standard()
    fight.melee(attack=[1], defence=[1])
    assert (fight.totals("attack"), fight.totals("defence")) == ([6], [5])
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == [5]


def test_the_cauldrons_help_one_shooting_at_one_wall(storm):
    fight = storm("4 infantry", "1 militia", area=WALL)
    fight.play.use_equipment(equipment="pitch-cauldrons", area=WALL)
    totals = []
    for _ in range(2):
        fight.ranged(defence=[1])
        totals += fight.totals("defence")
        fight.melee(0, 0)
    assert totals == [9, 7]


def test_the_balloon_stays_up_for_the_week(play):
    play.use_equipment(equipment="balloon")
    assert effects(play, "team-gnomes") == ["Balloon"]
    play.end_turn()
    assert not play.view()["siege"]["cannon"]["spotted"]


def test_what_cannot_be_used_like_this(play, raise_the_standard):
    for words, fields in {
        "is used by firing it": {"equipment": "steam-cannon"},
        "no piece of equipment called “ram”": {"equipment": "ram"},
        "Field 1 is not a wall.": {"equipment": "pitch-cauldrons"},
    }.items():
        with refused(words):
            raise_the_standard(**fields)
    with refused(kind=Forbidden):
        raise_the_standard(by="team-dark-empire")


def test_a_use_can_be_taken_back(play):
    assert_undone_cleanly(play, "use_equipment", equipment="black-standard", area="field-1")
