"""What a screen is told of the steps to come is what the rules then do."""

from dataclasses import replace
from itertools import product

from umpire.urr.people import duels
from umpire.urr.people.duel_dice import DUELLISTS, SWITCHES


def test_each_step_of_a_fight_comes_as_it_was_foretold(storm):
    fight = storm(attack="2 infantry, 1 archers, 1 cavalry", defence="2 militia, 1 archers")

    def view():
        return fight.play.view("table-1")["fights"]["1"]

    foretold, facts = view(), {}
    for step in foretold["steps"][:9]:
        facts |= step["facts"]
        now = view()["steps"][0]
        assert now["id"] == step["id"]
        assert now["facts"]["revision"].split("/")[:2] == facts["revision"].split("/")[:2]
        assert all(now["facts"][f] == facts[f] for f in ("round", "action", "attack", "defence"))
        if facts["action"] == "defence_retreat":
            for side in "defence", "attack":
                fight.declare_retreat(side=side, retreats=False)
            continue
        if facts["action"] == "melee" and facts["round"] != "3":
            fight.set_stance(side="defence", stance="attack")
            facts["defence"] = "attack"
        (case,) = (c for c in foretold["volley_cases"] if c["when"].items() <= facts.items())
        line = [unit for side in view()["sides"].values() for unit in side["line"]]
        assert case["adds"] == {unit["id"]: unit["adds"] for unit in line if unit["adds"]}
        getattr(fight, f"resolve_{facts['action']}")(hits={"attack": 0, "defence": 0})
    assert view()["stage"] == "decided"


def test_a_duellists_dice_are_foretold_for_every_position_of_the_switches(play):
    key = str(play.begin_duel(a="chief-judge", b="chief-whip"))
    cases = play.view()["duels"][key]["sides"]["a"]["dice_cases"]
    positions = [
        tuple(switch for switch, on in zip(SWITCHES, ons, strict=True) if on)
        for ons in product((False, True), repeat=len(SWITCHES))
    ]
    for stage, own, other in product(cases, positions, [(), *((s,) for s in SWITCHES)]):
        switches = {"a": own, "b": other}
        facts = {"action": stage} | {
            f"{side}-{switch}": str(switch in switches[side]).lower()
            for side, switch in product(DUELLISTS, SWITCHES)
        }
        shown = sum(any(case.items() <= facts.items() for case in die) for die in cases[stage])
        duel = replace(play.state.duels[key], stage=stage, switches=switches)
        assert shown == duels.dice_to_roll(play.state, duel)["a"]
