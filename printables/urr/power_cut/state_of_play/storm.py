"""The tokens on the map, and the fights that are under way."""

from itertools import zip_longest

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play import lines
from printables.urr.power_cut.state_of_play.lines import fact
from umpire.text.words import counted, listed
from umpire.urr.combat.rounds import ACTIONS
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Side, Stack
from umpire.urr.views.combat.fights import FighterView, FightView
from umpire.urr.views.view import View

PARTS: dict[Side, str] = {"attack": "Attacker", "defence": "Defender"}
VERBS: dict[Side, str] = {"attack": "Attacks", "defence": "Defends"}


def tokens(state: State, view: View) -> Story:
    if not state.stacks and not state.closed:
        return
    laying, waiting = view.storm.laying, listed(pairing.area_name for pairing in view.queue)
    unanswered = listed(map(state.area_name, view.storm.unopposed))
    yield fact(
        f"The {PARTS[laying].lower()} is laying tokens" if laying else "Both sides have laid",
        waiting and f"Waiting for a table: {waiting}",
        unanswered and f"Unanswered: {unanswered}",
    )
    order = list(state.pack.areas)
    laid = sorted(state.stacks.values(), key=lambda stack: (order.index(stack.area), stack.side))
    head = "Token", "Team", "Where", "Officer", "Under it"
    yield from lines.listing(head, (_token(state, s) for s in laid), (1.7, 2.1, 3.7, 3.3, 6.2))


def _token(state: State, stack: Stack) -> list[tables.Cell]:
    names = (
        state.units[unit].name if state.units[unit].team == stack.team else state.unit_name(unit)
        for unit in stack.units or ()
    )
    where = f"{VERBS[stack.side]} {state.area_name(stack.area)}"
    return [
        (Bold(stack.token), f" {stack.size}"),
        state.team_name(stack.team),
        f"{where} (settled)" if stack.spent else where,
        state.characters[stack.officer].name if stack.officer else "",
        "Still in its box" if stack.units is None else ", ".join(names),
    ]


def fights(state: State, view: View) -> Story:
    for table, fight in sorted(view.fights.items()):
        yield from lines.subheading(f"Table {table}: {fight.area_name}")
        volleys = (
            f"round {v.round} {'shooting' if v.kind == 'ranged' else 'melee'}, "
            f"{v.hits['attack']} to {v.hits['defence']}"
            for v in state.fights[table].volleys
        )
        so_far = "; ".join(volleys)
        yield fact(
            _next(fight),
            fight.ground,
            f"Up to {fight.limit} a side fight at once",
            so_far and f"Hits scored, the attacker’s first: {so_far}",
            f"The defender can go to {listed(fight.refuges.values(), 'or')}"
            if fight.refuges
            else "",
        )
        for side in SIDES:
            yield from _force(state, fight, side)
        if fight.stage == "fighting":
            yield from _fighters(fight)


def _next(fight: FightView) -> str:
    if fight.result:
        return f"Decided, and the losers have still to fall back. {fight.result}"
    if fight.stage == "called":
        return "The officers are called, and the stacks not yet opened"
    if fight.stage == "boxes":
        return f"Still to open: {listed(box.token for box in fight.boxes)}"
    return f"Round {fight.round} of {fight.rounds}. Next, {ACTIONS[fight.action]}"


def _force(state: State, fight: FightView, side: Side) -> Story:
    force = fight.sides[side]
    added = {s.name: s.effect for s in force.switches if s.on} | force.rulings | force.effects
    reserves = ", ".join(f"{unit.name} ({counted(unit.steps, 'step')})" for unit in force.reserves)
    fled = listed(state.units[unit].name for unit in state.fights[fight.table].force(side).fled)
    words = lines.sentences(
        f"{state.team_name(force.team)}, with {listed(force.tokens)}",
        force.officer and f"Led by {force.officer}",
        f"Stance: {force.stance}" if fight.stage == "fighting" else None,
        *(f"{name}: {effect}" for name, effect in added.items()),
        reserves and f"In reserve: {reserves}",
        fled and f"Fled: {fled}",
    )
    yield prose.text(f"{PARTS[side]}: {words}", style=prose.SMALL)


def _fighter(unit: FighterView | None) -> list[tables.Cell]:
    if unit is None:
        return ["", "", ""]
    name = f"{unit.name}, with raiders" if unit.raiders else unit.name
    return [name, f"{unit.steps} of {unit.full_steps}", unit.adds or "No die"]


def _fighters(fight: FightView) -> Story:
    pairs = zip_longest(*(fight.sides[side].line for side in SIDES))
    adds = f"Adds in the {'melee' if fight.action == 'melee' else 'shooting'}"
    head = PARTS["attack"], "Steps", adds, PARTS["defence"], "Steps", adds
    rows = (_fighter(a) + _fighter(b) for a, b in pairs)
    return lines.listing(head, rows, (2.7, 1.4, 4.5) * 2)


def results(state: State, view: View) -> Story:
    settled = (r.sentence for r in reversed(view.results) if r.turn == state.turn.number)
    return prose.items(settled, prose.SMALL)
