from functools import partial

import pytest

from tests.umpire.scenes import refused
from umpire.engine.refusals import Forbidden


class Duel:
    def __init__(self, play, a="chief-whip", b="chief-judge"):
        self.play = play
        self.id = str(play.begin_duel(by="table-1", a=a, b=b))

    def __getattr__(self, tag):
        return partial(getattr(self.play, tag), by="table-1", duel=self.id)

    @property
    def now(self):
        return self.play.state.duels[self.id]

    def switch(self, side, switch, on=True):
        self.set_duel_switch(side=side, switch=switch, on=on)

    def test(self, a, b):
        self.roll_follow_through(dice={"a": a, "b": b})

    def fight(self, a, b):
        self.roll_duel(dice={"a": a, "b": b})


@pytest.fixture
def duel(play):
    return partial(Duel, play)


@pytest.mark.parametrize("magician", ["first-envoy", "prince-of-darkness", "first-speaker"])
def test_against_an_elf_the_prince_or_a_hermit_nobody_rolls(duel, magician):
    quarrel = duel(b=magician)
    with refused("Nobody rolls"):
        quarrel.roll_follow_through()
    quarrel.avoid_duel(how="disables")
    assert "disables Chief Whip by magic" in quarrel.now.outcome


def test_if_both_have_magic_the_umpire_says_whose_acts_first(duel):
    quarrel = duel("first-envoy", "first-speaker")
    with refused("whose power acts first"):
        quarrel.avoid_duel()
    quarrel.avoid_duel(side="b")
    assert quarrel.now.outcome.startswith("First Speaker escapes")


def test_nobody_else_escapes_by_magic(duel):
    with refused("Roll the test"):
        duel(b="first-envoy").avoid_duel(side="a")


@pytest.mark.parametrize(("a", "b", "stage"), [(6, 1, "fight"), (1, 6, "fight"), (5, 5, "over")])
def test_the_fight_is_on_if_anyone_shows_a_six_and_otherwise_it_is_shouting(duel, a, b, stage):
    quarrel = duel()
    with refused("test comes next"):
        quarrel.fight([1], [2])
    quarrel.test([a], [b])
    assert quarrel.now.stage == stage


def test_the_loathsome_weapon_costs_the_opponent_his_die_in_the_test_only(duel):
    quarrel = duel(a="bretwalda-of-recruiting")
    with refused("Chief Judge rolls no dice"):
        quarrel.test([1], [6])
    quarrel.test([6], [])
    quarrel.fight([1], [2])


def test_one_who_thinks_he_is_a_great_warrior_tests_with_a_die_more(duel):
    quarrel = duel()
    quarrel.switch("a", "thinks_great")
    quarrel.test([1, 6], [1])
    with refused("rolls 1 die"):
        quarrel.fight([1, 6], [1])


def test_only_a_named_character_may_refuse_to_strike_first(duel):
    quarrel = duel(b="fabian")
    with refused("with a name"):
        quarrel.switch("a", "will_not_start")
    quarrel.switch("b", "will_not_start")
    quarrel.test([5], [])
    assert "only shouting" in quarrel.now.outcome


def test_a_great_warrior_who_refused_and_now_vows_to_end_it_rolls_three_dice(duel):
    quarrel = duel("messalina", "fabian")
    quarrel.switch("b", "will_not_start")
    quarrel.test([6], [])
    for switch, words in ("will_finish", "after refusing"), ("will_not_start", "has been rolled"):
        with refused(words):
            quarrel.switch("a", switch)
    quarrel.switch("b", "will_finish")
    quarrel.switch("b", "great")
    quarrel.fight([4], [1, 5, 2])
    assert quarrel.now.loser == "a"


def test_taking_back_the_refusal_takes_back_the_vow(duel):
    quarrel = duel(b="fabian")
    quarrel.switch("b", "will_not_start")
    quarrel.switch("b", "will_finish")
    quarrel.switch("b", "will_not_start", on=False)
    assert quarrel.now.switches["b"] == ()


def test_a_tie_breaks_the_fight_up(duel):
    quarrel = duel()
    quarrel.play.dice.faces = [6, 1, 3, 3]
    quarrel.roll_follow_through()
    quarrel.roll_duel()
    assert "broken up" in quarrel.now.outcome


@pytest.mark.parametrize(("verdict", "status"), [("injured", "playing"), ("dead", "dead")])
def test_the_umpire_picks_minor_injuries_or_death_for_the_loser(duel, verdict, status):
    quarrel = duel()
    quarrel.test([6], [6])
    quarrel.fight([4], [3])
    with refused("no raiding party"):
        quarrel.judge_duel(verdict="survives")
    quarrel.judge_duel(verdict=verdict)
    loser = quarrel.play.state.characters["chief-judge"]
    assert (loser.status, loser.injured) == (status, verdict == "injured")


def test_a_loser_with_his_own_raiding_party_survives(duel):
    quarrel = duel(a="grand-necromancer")
    quarrel.test([6], [])
    quarrel.fight([1], [2])
    with refused("and so survives"):
        quarrel.judge_duel(verdict="dead")
    quarrel.judge_duel(verdict="survives")
    assert quarrel.play.state.characters["grand-necromancer"].status == "playing"


def test_a_duel_takes_two_living_characters(duel, play):
    play.record_fate(character="fabian", fate="dead")
    for b, words in [("chief-whip", "two"), ("fabian", "dead"), ("harbour-master", "not in play")]:
        with refused(words):
            play.begin_duel(by="umpire", a="chief-whip", b=b)
    for b in "harbour-master", "nobody":
        with refused(f"No character called “{b}” is in play."):
            duel(b=b)


def test_a_duel_is_the_business_of_its_judge_and_its_two_teams(duel, play):
    quarrel = duel()
    with refused(kind=Forbidden):
        quarrel.call_off_duel(by="table-2")
    quarrel.call_off_duel(by="umpire")
    readers = {station for station in play.console.stations if play.log(station)}
    assert readers == {"game", "umpire", "table-1", "team-urr", "team-dark-empire"}
