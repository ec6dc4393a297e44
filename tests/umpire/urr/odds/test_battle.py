import random
from collections import Counter
from datetime import UTC, datetime
from itertools import product
from statistics import fmean, stdev

import pytest

from tests.browser import scenes
from tests.umpire.scenes import WORN, amend, contest, refused
from tests.umpire.urr.odds import by_hand
from umpire.engine.stations import GAME
from umpire.engine.tap import Tap
from umpire.urr.combat import volleys
from umpire.urr.forces import stacks
from umpire.urr.game import RULES
from umpire.urr.odds import forecast
from umpire.urr.state.forces import SIDES

NEXT = {
    "defence_retreat": ("declare_retreat", {"side": "defence", "retreats": False}),
    "attack_retreat": ("declare_retreat", {"side": "attack", "retreats": False}),
    "ranged": ("resolve_ranged", {}),
    "melee": ("resolve_melee", {}),
}


def figures(odds):
    return odds.attack_takes_area, odds.attack_steps_lost, odds.defence_steps_lost


def steps(state, area):
    return [sum(unit.steps for unit in stacks.units_at(state, area, side)) for side in SIDES]


def played_out(state, dice):
    """The fight at table 1, by the commands that a table sends, with the console rolling."""
    area = state.fights[1].area
    before = steps(state, area)
    while not (fight := state.fights[1]).result:
        tag, fields = NEXT[fight.action]
        tap = Tap(state, GAME, 1, datetime.now(UTC), lambda: dice.randint(1, 6))
        tap.run(RULES.commands[tag](table=1, **fields))
        state = tap.state
    lost = (was - now for was, now in zip(before, steps(state, area), strict=True))
    return fight.result.winner == "attack", *lost


@pytest.mark.parametrize("area", by_hand.GROUND)
def test_small_battles_are_exact_and_agree_with_a_count_by_hand(ask, area):
    dice, chances = random.Random(area), []

    def force(size):
        kinds = dice.choices(list(by_hand.UNITS), k=size)
        return [(kind, dice.randint(1, by_hand.UNITS[kind][3])) for kind in kinds]

    sizes = [(1, 1), (2, 1), (3, 2), (4, 1), (3, 3), (5, 1), (5, 2), (2, 5)]
    forces = [(force(a), force(d)) for a, d in sizes]
    forces.append(([("cavalry", 4)] * 3 + [("archers", 2), ("undead", 5)], [("masons", 1)] * 5))
    for attack, defence in forces:
        a, d = (", ".join(f"{kind} with {n} steps" for kind, n in f) for f in (attack, defence))
        odds = ask("battle", attack=a, defence=d, area=area)
        assert figures(odds) == pytest.approx(by_hand.battle(attack, defence, area)), (a, d)
        assert (odds.exact, odds.trials, odds.within, odds.confidence) == (True, 0, 0, 1)
        chances.append(odds.attack_takes_area)
    assert any(0.05 < chance < 0.95 for chance in chances)


def test_one_melee_of_a_breached_wall_hits_as_often_as_the_table_of_hits_says(ask, play):
    amend(play, combat__rounds=1)
    play.correct_area(area="outer-wall-1", wall_steps=0, reason="Battered down")
    odds = ask(
        "battle", play.state, attack="infantry", defence="masons with 1 step", area="outer-wall-1"
    )
    # Both add 3 to the die, so each hits on four faces.
    assert figures(odds) == pytest.approx((4 / 6, 4 / 6, 4 / 6))


def test_the_odds_of_a_fight_under_way_agree_with_playing_it_out(ask, play, storm):
    fight = storm(
        attack="2 cavalry with 2 steps, 1 archers with 1 step, 1 undead, 1 engineers",
        defence="1 militia with 2 steps, 3 masons with 2 steps, 1 infantry with 2 steps",
        area="outer-wall-1",
    )
    play.correct_area(area="outer-wall-1", wall_steps=3, reason="Battered")
    fight.set_switch(side="attack", switch="closing-in", on=True)
    fight.rule_modifier(side="defence", name="Fog", ranged=-1)
    fight.attach_raiders(unit=fight.units["attack"][0])
    play.record_effect(name="Fury", team="dark-empire", melee=2, span="round")
    fight.ranged(1, 1)
    fight.set_stance(side="defence", stance="attack")

    odds, dice = ask("fight", play.state, area="outer-wall-1"), random.Random(1)
    played = [played_out(play.state, dice) for _ in range(600)]

    assert odds.exact
    assert 0.2 < odds.attack_takes_area < 0.9
    for expected, seen in zip(figures(odds), zip(*played, strict=True), strict=True):
        assert fmean(seen) == pytest.approx(expected, abs=3 * stdev(map(int, seen)) / 600**0.5)


def test_a_fights_odds_are_the_mean_of_those_after_each_throw_at_the_console(ask, play, storm):
    """Exactly so, volley after volley, as a one-round spell runs out and a reserve moves up."""
    fight = storm(
        attack="1 engineers with 2 steps, 1 cavalry",
        defence="1 masons with 1 step, 1 infantry with 3 steps",
        combat__fighting_in_the_open=1,
    )
    play.record_effect(name="Omens", team="urr", melee=3, span="round")
    fought = 0
    while not fight.now.result:
        fight.stand()
        kind, before, outcomes = fight.now.action, play.state, Counter()
        rollers = [u for side in SIDES for u in volleys.rollers(before, fight.now, side, kind)]
        throws = list(product(by_hand.DIE, repeat=len(rollers)))
        for faces in throws:
            entry = getattr(fight, f"resolve_{kind}")(dice=dict(zip(rollers, faces, strict=True)))
            if fight.now.result:
                rest = fight.winner == "attack", 0, 0
            else:
                rest = figures(ask("fight", play.state, area="field-1"))
            (a_was, d_was), (a, d) = steps(before, "field-1"), steps(play.state, "field-1")
            outcomes.update(taken=rest[0], attack=rest[1] + a_was - a, defence=rest[2] + d_was - d)
            play.undo(target=entry)
        mean = [total / len(throws) for total in outcomes.values()]
        assert figures(ask("fight", before, area="field-1")) == pytest.approx(mean)
        getattr(fight, f"resolve_{kind}")(dice=dict.fromkeys(rollers, 2))
        fought += 1
    assert fought == 6


def test_a_waiting_fight_has_the_odds_of_its_stacks_and_is_face_down_until_opened(ask, play):
    scenes.one_fight(play)
    same = ask("battle", attack="2 infantry, 1 archers", defence="3 militia", area="field-1")
    seen = [ask("fight", play.state, area="field-1")]
    for step in (
        lambda: play.assign_table(area="field-1", table=2),
        lambda: play.open_stacks(table=2),
    ):
        step()
        seen.append(ask("fight", play.state, area="field-1"))
    assert [figures(odds) for odds in seen] == [figures(same)] * 3
    assert [odds.face_down for odds in seen] == [True, True, False]

    play.declare_retreat(table=2, side="defence", retreats=True)
    with refused("This fight is over"):
        ask("fight", play.state, area="field-1")


def test_there_are_no_odds_of_a_sealed_box_or_of_no_fight(ask, play):
    contest(play, "outer-wall-1")
    with refused("still in their box"):
        ask("fight", play.state, area="outer-wall-1")
    with refused("There is no fight for Field 2"):
        ask("fight", play.state, area="field-2")


def test_a_wall_serves_whoever_holds_it_against_a_made_up_attack(ask, play):
    question = {"attack": "4 cavalry", "defence": "1 masons", "area": "outer-wall-1"}
    play.correct_area(area="outer-wall-1", holder="dark-empire", reason="Stormed")
    assert ask("battle", play.state, **question) == ask("battle", **question)


@pytest.mark.parametrize(
    ("rule", "changed"),
    [
        ("hits", lambda total, rules: total // 4),
        ("spread", lambda hits, steps: {unit: min(hits, left) for unit, left in steps.items()}),
        ("score", lambda kind, volley, stance: kind.melee),
        ("modifiers", lambda state, fight, side: ()),
        ("next_line", lambda state, fight, side: (f"{side}-0",)),
        ("ending", lambda standing, volley, round, rules: ("attack", "ruled")),
    ],
)
def test_a_changed_rule_changes_the_odds(ask, monkeypatch, rule, changed):
    question = {"attack": "3 infantry", "defence": "2 militia", "area": "quarter-1"}
    before = figures(ask("battle", **question))
    monkeypatch.setattr(volleys, rule, changed)
    assert figures(ask("battle", **question)) != pytest.approx(before)


def test_a_unit_rolls_the_same_whatever_steps_it_has_left_as_the_odds_assume(play, storm):
    fight = storm(attack="2 engineers", defence="1 infantry")

    def dice():
        return [volleys.rollers(play.state, fight.now, s, "melee") for s in SIDES]

    fresh = dice()
    fight.ranged(3, 6)
    assert (fight.steps("attack"), dice()) == ([1, 1], fresh)


def test_sampling_keeps_its_word(ask, monkeypatch):
    monkeypatch.setattr(forecast, "MOST_BRANCHES", 10**9)
    exact = ask("battle", **WORN, area="field-1")
    monkeypatch.setattr(forecast, "MOST_BRANCHES", 5_000)
    sampled = ask("battle", **WORN, area="field-1")

    assert (exact.exact, sampled.exact, sampled.within) == (True, False, 0.01)
    assert 0.1 < exact.attack_takes_area < 0.9
    assert sampled.attack_takes_area == pytest.approx(exact.attack_takes_area, abs=0.01)
    assert figures(sampled)[1:] == pytest.approx(figures(exact)[1:], abs=0.05)
    assert sampled.confidence > 0.9999
    assert "99.99% sure to be within one percentage point" in list(sampled.in_words())[-1]
    assert sampled == ask("battle", **WORN, area="field-1")


def test_a_pack_with_more_rounds_than_the_limit_is_refused(ask, play):
    amend(play, combat__rounds=99)
    with refused("up to 6 rounds ahead, and this fight has 99"):
        ask("battle", play.state, attack="infantry", defence="infantry", area="field-1")
