"""The steps that a fight or a duel has left, so that a screen without its link can play on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import get_args

from umpire.engine.stations import Station
from umpire.mechanics import sums
from umpire.urr.combat import aliases, opening, rounds, volleys
from umpire.urr.combat.fights import revision
from umpire.urr.pack.terms import Stance
from umpire.urr.people import duel_dice
from umpire.urr.people.duel_dice import DUELLISTS, OPPONENT
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Action, Fight, Side, Unit, VolleyKind
from umpire.urr.state.people import Duel, Duellist, DuelSwitch

Facts = dict[str, str]

ACTIONS: tuple[Action, ...] = "defence_retreat", "ranged", "melee"
"""A screen asks both sides about retreating in one step."""


@dataclass(frozen=True, slots=True)
class StepView:
    id: str
    name: str
    facts: Facts
    """The facts that change at this step, and hold from then on."""


@dataclass(frozen=True, slots=True)
class VolleyCase:
    """Who would roll, if the facts were these."""

    kind: VolleyKind
    when: Facts
    both_defend: bool
    adds: dict[str, str]
    """What each unit that rolls adds to its die."""
    terms: dict[str, tuple[str, ...]]
    """The same, term by term."""


def fight_steps(state: State, fight: Fight) -> tuple[StepView, ...]:
    """`unseen` is true once a step follows losses that this view does not have, and `line` is
    unknown once reserves may have filled the gaps."""
    if fight.stage == "fighting":
        first, *rest = _rounds(state, fight)
    elif fight.stage == "decided":
        first, rest = StepView("decided", "The result", {"action": "decided"}), []
    else:
        boxes = opening.sealed_boxes(state, fight) if fight.stage == "boxes" else []
        first = StepView(f"open-{len(boxes)}", "The stacks", {"action": "open"})
        rest = [StepView("opened", "The result", {"action": "unknown"})]
    now = {"round": str(fight.round), "revision": revision(fight), "closed": "false"}
    now |= {"unseen": "false", "line": "known"}
    now |= {side: volleys.stance(fight, side) for side in SIDES}
    closed = StepView("closed", "The result", {"action": "closed", "closed": "true"})
    steps = replace(first, facts=now | first.facts), *rest, closed
    return tuple(replace(step, id=f"{fight.id}-{step.id}") for step in steps)


def _rounds(state: State, fight: Fight) -> Iterator[StepView]:
    count, facts = len(fight.volleys), Facts()
    for round in range(fight.round, max(state.pack.combat.rounds, fight.round) + 1):
        actions = ACTIONS
        if round == fight.round:
            actions = ACTIONS[ACTIONS.index(fight.action) if fight.action in ACTIONS else 0 :]
        else:
            facts |= {"round": str(round), "line": "unknown"}
            facts |= {side: volleys.USUAL_STANCE[side] for side in SIDES}
        for action in actions:
            is_volley = action != "defence_retreat"
            is_first = round == fight.round and action == actions[0]
            yield StepView(
                id=f"{round}-{action}",
                name=f"Round {round} {action}" if is_volley else f"Round {round}",
                facts=facts | {"action": fight.action if is_first else action},
            )
            count += is_volley
            facts = {"unseen": "true", "revision": revision(fight, count)} if is_volley else {}
    yield StepView("fought-out", "The result", facts | {"action": "over"})
    yield StepView("retreated", "The result", {"action": "over"})


def volley_cases(state: State, fight: Fight, station: Station) -> Iterator[VolleyCase]:
    """One for the ranged volley and one for each pair of stances. With reserves, each comes again
    for a line that is unknown, in which any of them might stand."""
    if fight.stage != "fighting":
        return
    known = {side: _coming_line(state, fight, side) for side in SIDES}
    anybody = {side: _staying(state, fight, side) for side in SIDES}
    lines: list[tuple[Facts, dict[Side, list[Unit]]]] = [({}, known)]
    if any({u.id for u in known[side]} != {u.id for u in anybody[side]} for side in SIDES):
        lines = [({"line": "known"}, known), ({"line": "unknown"}, anybody)]
    kinds: list[tuple[VolleyKind, dict[Side, Stance]]] = [("ranged", {})]
    for pair in product(get_args(Stance), repeat=len(SIDES)):
        kinds.append(("melee", dict(zip(SIDES, pair, strict=True))))
    for (kind, stances), (facts, line) in product(kinds, lines):
        attack, defence = (replace(fight.force(s), stance=stances.get(s)) for s in SIDES)
        supposed = replace(fight, attack=attack, defence=defence)
        if kind == "melee" and fight.action != "melee" and line is known:
            line = {side: _after_flight(state, fight, side, known[side]) for side in SIDES}
        rollers = {
            aliases.id_at(station, fight, unit): terms
            for side in SIDES
            for unit, terms in volleys.rollers(state, supposed, side, kind, line[side]).items()
        }
        yield VolleyCase(
            kind=kind,
            when={"action": kind} | {str(side): taken for side, taken in stances.items()} | facts,
            both_defend=volleys.both_defend(supposed),
            adds={unit: sums.added(terms) for unit, terms in rollers.items()},
            terms={unit: sums.signed(terms) for unit, terms in rollers.items()},
        )


def _staying(state: State, fight: Fight, side: Side) -> list[Unit]:
    return [u for u in volleys.fighters(state, fight, side) if not volleys.flees(state, u)]


def _after_flight(state: State, fight: Fight, side: Side, line: list[Unit]) -> list[Unit]:
    force = replace(fight.force(side), line=tuple(unit.id for unit in line))
    drawn_up = replace(fight, attack=force) if side == "attack" else replace(fight, defence=force)
    return [state.units[unit] for unit in volleys.after_flight(state, drawn_up, side).line]


def _coming_line(state: State, fight: Fight, side: Side) -> list[Unit]:
    if rounds.reserves_move_up(fight):
        return [state.units[unit] for unit in volleys.next_line(state, fight, side)]
    return volleys.standing_in_line(state, fight, side)


DUEL_STAGES = {
    "test": "Follow Through test",
    "fight": "The fight",
    "verdict": "Verdict",
    "over": "The end",
}


def duel_steps(duel: Duel) -> tuple[StepView, ...]:
    """Each switch is a fact too, such as `a-great`."""
    stages = list(DUEL_STAGES)
    now = {"unseen": "false"} | {
        f"{side}-{switch}": str(switch in duel.switches[side]).lower()
        for side, switch in product(DUELLISTS, duel_dice.SWITCHES)
    }
    return tuple(
        StepView(
            id=f"duel-{duel.id}-{stage}",
            name=DUEL_STAGES[stage],
            facts={"action": stage} | (now if stage == duel.stage else {"unseen": "true"}),
        )
        for stage in stages[stages.index(duel.stage) :]
    )


def duel_dice_cases(state: State, side: Duellist) -> dict[str, list[list[Facts]]]:
    """For the test and the fight: each die that a duellist might roll, and the cases in which."""
    rules, other = state.pack.duels, OPPONENT[side]
    in_the_test = [(side, switch) for switch in duel_dice.COUNT_IN_THE_TEST]
    in_the_test += [(other, switch) for switch in duel_dice.COUNT_AGAINST_IN_THE_TEST]
    in_the_fight = [(side, switch) for switch in duel_dice.COUNT_IN_THE_FIGHT]
    counts = {
        "test": [
            (facts, duel_dice.dice_in_the_test(on[side], on[other], rules))
            for facts, on in _positions(in_the_test)
        ],
        "fight": [
            (facts, duel_dice.dice_in_the_fight(on[side], rules))
            for facts, on in _positions(in_the_fight)
        ],
    }
    return {
        stage: [
            [{"action": stage} | facts for facts, count in cases if count > die]
            for die in range(max(count for _, count in cases))
        ]
        for stage, cases in counts.items()
    }


def _positions(
    switches: list[tuple[Duellist, DuelSwitch]],
) -> Iterator[tuple[Facts, dict[Duellist, list[DuelSwitch]]]]:
    """Every way that these switches can stand: as facts, and as those that are on for each side."""
    for positions in product((False, True), repeat=len(switches)):
        standing = dict(zip(switches, positions, strict=True))
        facts = {f"{side}-{name}": str(on).lower() for (side, name), on in standing.items()}
        on = [switch for switch in switches if standing[switch]]
        yield facts, {side: [name for whose, name in on if whose == side] for side in DUELLISTS}
