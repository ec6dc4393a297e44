"""Laying tokens: attacks on the innermost ground in reach, and a defence for each attack."""

from collections import Counter
from collections.abc import Sequence

from app.bots.urr.stacks import known_stacks, sealed_boxes
from app.bots.urr.teams.council import OTHER, Council, Sally, by_area, ids
from app.bots.urr.teams.front import Front
from umpire.urr.forces.stacks import size_of
from umpire.urr.state.forces import Side
from umpire.urr.views.city import UnitView

BOXED = 0.2
"""How often a defence is laid by its size alone, with its counters in their box."""
OFFICERED = 0.8
"""How often a stack is laid with its officer. Otherwise one is found at the table."""
FEINTS = 0.6
"""How often one unit is sent against an area, to keep defenders from the real assault."""
ENOUGH, ENOUGH_AT_A_WALL = 16, 8
"""More than this would only stand in reserve."""
SALLY = 4
"""The fewest who would go out to attack."""
STRONGER = 1.5
"""How many times its steps a beaten party wants, before it goes out again."""


def _lay(council: Council, side: Side, area: str, units: Sequence[UnitView]) -> None:
    """They fight in the order laid, so the best go first."""
    limit = council.handbook.combat.stack_limit
    units = council.fittest(units, "attack" if side == "attack" else "defend")
    busy = {stack.officer for stack in known_stacks(council.view)}
    idle = [person for person in council.people() if person not in busy]
    officer = council.pick(idle) if council.maybe(OFFICERED) else None
    for start in range(0, len(units), limit):
        stack = {"team": council.team, "side": side, "area": area}
        fields = stack | {"units": ids(units[start : start + limit])}
        if not (officer and council.tap("commit_stack", **fields, officer=officer)):
            council.tap("commit_stack", **fields)
        officer = None


def attack(council: Council) -> None:
    """Each unit goes for the innermost area beside it that is not beset enough already."""
    if council.side != "prince":
        return
    front = council.front
    exposed = front.exposed()
    assaults: dict[str, list[UnitView]] = {}

    def appeal(area: str) -> tuple[bool, int, bool, int]:
        sent = len(assaults.get(area, ()))
        enough = ENOUGH_AT_A_WALL if front.areas[area].wall_full else ENOUGH
        is_wanted = sent < enough and front.depth(area) >= front.depth(exposed[0]) - 1
        return is_wanted, front.depth(area), not front.is_sound(area), -sent

    for unit in council.fittest(council.at_hand()):
        if near := [area for area in exposed if area in front.areas[str(unit.area)].neighbours]:
            assaults.setdefault(max(near, key=appeal), []).append(unit)
    for area, units in assaults.items():
        is_main = front.depth(area) == front.depth(exposed[0])
        is_only_way = is_main and front.is_sound(exposed[0])
        if is_only_way or (not front.is_sound(area) and (is_main or len(units) >= SALLY)):
            _lay(council, "attack", area, units)
        elif council.leads and council.maybe(FEINTS):
            _lay(council, "attack", area, units[-1:])
    _lift_a_feint(council)


def _lift_a_feint(council: Council) -> None:
    """A prudent commander looks at the map again, and thinks one of them not worth the risk."""
    feints = [stack.token for stack in known_stacks(council.view) if len(stack.units or ()) == 1]
    if len(feints) > 1 and council.maybe(council.temper.prudence / 2):
        council.tap("withdraw_stack", token=feints[-1])


def skirmish(council: Council) -> None:
    """A strategic turn's one combat: a sally, a relief, or a push for ground with no wall."""
    front, view, side = council.front, council.view, council.side
    if side == "neutral" or view.stacks or view.laying != "attack":
        return
    outside = [] if view.journeys else [unit for unit in view.units if unit.free and not unit.area]
    units = council.fittest(outside or council.at_hand(), "attack")
    prizes = [
        area
        for area in front.held_by(OTHER[side])
        if not front.areas[area].wall_full
        and (front.areas[area].ring == "field" if outside else front.beside(area, side))
    ]
    engines = Counter(engine.area for engine in view.engines)
    prize = max(prizes, key=lambda area: (front.depth(area), engines[area]), default=None)
    daring = council.temper.boldness * (1 if side == "prince" or outside else 0.3)
    party = units if side == "prince" or outside else units[:SALLY]
    steps = sum(unit.steps for unit in party)
    is_fit = len(party) >= SALLY and not _knows_better(council, steps)
    if prize and is_fit and council.maybe(daring):
        _lay(council, "attack", prize, party)
        council.last_sally = Sally(view.turn.number, steps)


def _knows_better(council: Council, steps: int) -> bool:
    """It cannot count the enemy, so a defeat stands until it is stronger or its side has won."""
    view, last = council.view, council.last_sally
    if last is None or steps >= STRONGER * last.steps:
        return False
    taken = (r.area for r in view.results if r.turn >= last.turn and r.winner == "attack")
    return council.side not in map(council.front.side, taken)


def _threats(council: Council, front: Front) -> Counter[str]:
    """By area of ours, how many more units it wants, going by the sizes of the tokens."""
    view, limit = council.view, council.handbook.combat.stack_limit
    wants: Counter[str] = Counter()
    for stack in view.stacks:
        is_ours = front.areas[stack.area].holder == council.team
        if not stack.spent and (is_ours or front.side(stack.area) == council.side != "neutral"):
            guess = limit * (3 if stack.size == "large" else 1.5) // 4
            wants[stack.area] += int(guess if stack.side == "attack" else -guess)
    return wants


def defend(council: Council) -> None:
    """Those who stand in an attacked area fight there, and the rest go where the need is most."""
    if not council.view.stacks or not (wants := _threats(council, front := council.front)):
        return
    is_storm = council.view.turn.kind == "tactical"
    defences: dict[str, list[UnitView]] = {}
    units = council.fittest(council.at_hand(), "defend")
    for unit in sorted(units, key=lambda unit: unit.area not in wants):
        beside = front.areas[str(unit.area)].neighbours
        near = [a for a in wants if (a in beside and is_storm) or (wants[a] > 0 and not is_storm)]
        area = max(near, key=lambda a: wants[a] + 2 * front.depth(a), default=None)
        if area := unit.area if unit.area in wants else area:
            defences.setdefault(area, []).append(unit)
            wants[area] -= 1
    for area, group in defences.items():
        fits_a_box = size_of(len(group), council.handbook.combat) == "small" and all(
            unit.area == area for unit in group
        )
        if fits_a_box and council.maybe(BOXED):
            council.tap("commit_stack", team=council.team, side="defence", area=area, size="small")
        else:
            _lay(council, "defence", area, group)
    council.errands.append(open_boxes)


def open_boxes(council: Council) -> bool:
    """Show the table what a box holds, once it asks. Gives whether any is still shut."""
    view = council.view
    boxes = sealed_boxes(view)
    opened = {t.pairing.area: t.number for t in view.tables if t.pairing and not t.calling}
    for box in (box for box in boxes if box.area in opened):
        if units := by_area(council.at_hand()).get(box.area):
            council.ask("open_box", table=opened[box.area], token=box.token, units=ids(units))
    return bool(boxes)
