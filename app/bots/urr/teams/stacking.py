"""Laying tokens: attacks on the innermost ground in reach, and a defence for each attack."""

from collections import Counter
from collections.abc import Sequence

from app.bots.urr.stacks import known_stacks, sealed_boxes
from app.bots.urr.teams import routes, uncontrolled
from app.bots.urr.teams.bot import Sally, TeamBot, by_area, ids
from app.bots.urr.teams.front import Front
from app.bots.urr.teams.handbook import OTHER
from umpire.urr.forces.stacks import size_of
from umpire.urr.state.forces import Side
from umpire.urr.views.city import KnownStackView, UnitView

BOX_CHANCE = 0.2
"""How often a defence is laid by its size alone, with its counters in their box."""
OFFICER_CHANCE = 0.8
"""How often a stack is laid with its officer. Otherwise one is found at the table."""
FEINT_CHANCE = 0.6
"""How often one unit is sent against an area, to keep defenders from the real assault."""
MAX_ATTACKERS, MAX_ATTACKERS_AT_A_WALL = 16, 8
"""More than this would only stand in reserve."""
MIN_SALLY_UNITS = 4
"""The fewest units that a team sends out to attack."""
RETRY_STRENGTH = 1.5
"""After a failed sally, a team tries again once it has this many times the steps."""


def _lay(bot: TeamBot, side: Side, area: str, units: Sequence[UnitView]) -> None:
    """They fight in the order laid, so the best go first."""
    limit = bot.handbook.combat.stack_limit
    units = bot.fittest(units, "attack" if side == "attack" else "defend")
    busy = {stack.officer for stack in known_stacks(bot.view)}
    idle = [person for person in bot.people() if person not in busy]
    officer = bot.pick(idle) if bot.maybe(OFFICER_CHANCE) else None
    for start in range(0, len(units), limit):
        stack = {"team": bot.team, "side": side, "area": area}
        fields = stack | {"units": ids(units[start : start + limit])}
        if not (officer and bot.tap("commit_stack", **fields, officer=officer)):
            bot.tap("commit_stack", **fields)
        officer = None


def attack(bot: TeamBot) -> None:
    """Each unit goes for the innermost area beside it that is not beset enough already."""
    if bot.side != "prince":
        return
    front = bot.front
    barred = bot.barred_areas()
    exposed = [area for area in front.exposed() if area not in barred]
    assaults: dict[str, list[UnitView]] = {}

    def appeal(area: str) -> tuple[bool, int, bool, int]:
        sent = len(assaults.get(area, ()))
        enough = MAX_ATTACKERS_AT_A_WALL if front.areas[area].wall_full else MAX_ATTACKERS
        is_wanted = sent < enough and front.depth(area) >= front.depth(exposed[0]) - 1
        return is_wanted, front.depth(area), not front.is_sound(area), -sent

    for unit in bot.fittest(bot.at_hand()):
        if near := [area for area in exposed if area in front.areas[str(unit.area)].neighbours]:
            assaults.setdefault(max(near, key=appeal), []).append(unit)
    if main := max(assaults, key=lambda a: (front.depth(a), len(assaults[a])), default=None):
        uncontrolled.lead_the_assault(bot, main)
    for area, units in assaults.items():
        is_main = front.depth(area) == front.depth(exposed[0])
        is_only_way = is_main and front.is_sound(exposed[0])
        if is_only_way or (not front.is_sound(area) and (is_main or len(units) >= MIN_SALLY_UNITS)):
            _lay(bot, "attack", area, units)
        elif bot.leads and bot.maybe(FEINT_CHANCE):
            _lay(bot, "attack", area, units[-1:])
    # Alone behind the walls they would be cut off, so they wait for the front to reach them.
    if (above := routes.lying_in_wait(bot)) in exposed:
        _lay(bot, "attack", str(above), bot.in_the_vales())
    _lift_a_feint(bot)


def _is_a_feint(bot: TeamBot, stack: KnownStackView) -> bool:
    paid_for = {unit.id for unit in bot.army() if unit.uncontrolled}
    return len(stack.units or ()) == 1 and paid_for.isdisjoint(stack.units or ())


def _lift_a_feint(bot: TeamBot) -> None:
    """A prudent commander looks at the map again, and thinks one of them not worth the risk."""
    feints = [stack.token for stack in known_stacks(bot.view) if _is_a_feint(bot, stack)]
    if len(feints) > 1 and bot.maybe(bot.temper.prudence / 2):
        bot.tap("withdraw_stack", token=feints[-1])


def skirmish(bot: TeamBot) -> None:
    """A strategic turn's one combat: a sally, a relief, or a push for ground with no wall."""
    front, view, side = bot.front, bot.view, bot.side
    if side == "neutral" or view.stacks or view.laying != "attack":
        return
    outside = [] if view.journeys or routes.lying_in_wait(bot) else bot.in_the_vales()
    units = bot.fittest(outside or bot.at_hand(), "attack")
    prizes = [
        area
        for area in front.held_by(OTHER[side])
        if not front.areas[area].wall_full
        and (front.areas[area].ring == "field" if outside else front.beside(area, side))
    ]
    engines = Counter(engine.area for engine in view.engines)
    prize = max(prizes, key=lambda area: (front.depth(area), engines[area]), default=None)
    daring = bot.temper.boldness * (1 if side == "prince" or outside else 0.3)
    party = units if side == "prince" or outside else units[:MIN_SALLY_UNITS]
    steps = sum(unit.steps for unit in party)
    is_fit = len(party) >= MIN_SALLY_UNITS and not _is_still_deterred(bot, steps)
    if prize and is_fit and bot.maybe(daring):
        _lay(bot, "attack", prize, party)
        bot.last_sally = Sally(view.turn.number, steps)


def _is_still_deterred(bot: TeamBot, steps: int) -> bool:
    """A team cannot count the enemy, so after a defeat it waits to grow or for its side to win."""
    view, last = bot.view, bot.last_sally
    if last is None or steps >= RETRY_STRENGTH * last.steps:
        return False
    taken = (r.area for r in view.results if r.turn >= last.turn and r.winner == "attack")
    return bot.side not in map(bot.front.side, taken)


def _threats(bot: TeamBot, front: Front) -> Counter[str]:
    """By area of ours, how many more units it wants, going by the sizes of the tokens."""
    view, limit = bot.view, bot.handbook.combat.stack_limit
    wants: Counter[str] = Counter()
    for stack in view.stacks:
        is_ours = front.areas[stack.area].holder == bot.team
        if not stack.spent and (is_ours or front.side(stack.area) == bot.side != "neutral"):
            guess = limit * (3 if stack.size == "large" else 1.5) // 4
            wants[stack.area] += int(guess if stack.side == "attack" else -guess)
    return wants


def defend(bot: TeamBot) -> None:
    """Those who stand in an attacked area fight there, and the rest go where the need is most."""
    if not bot.view.stacks or not (wants := _threats(bot, front := bot.front)):
        return
    is_storm = bot.view.turn.kind == "tactical"
    defences: dict[str, list[UnitView]] = {}
    units = bot.fittest(bot.at_hand(), "defend")
    for unit in sorted(units, key=lambda unit: unit.area not in wants):
        beside = front.areas[str(unit.area)].neighbours
        near = [a for a in wants if (a in beside and is_storm) or (wants[a] > 0 and not is_storm)]
        area = max(near, key=lambda a: wants[a] + 2 * front.depth(a), default=None)
        if area := unit.area if unit.area in wants else area:
            defences.setdefault(area, []).append(unit)
            wants[area] -= 1
    for area, group in defences.items():
        is_small = size_of(len(group), bot.handbook.combat) == "small"
        if is_small and all(unit.area == area for unit in group) and bot.maybe(BOX_CHANCE):
            bot.tap("commit_stack", team=bot.team, side="defence", area=area, size="small")
        else:
            _lay(bot, "defence", area, group)
    bot.pending.append(open_boxes)


def open_boxes(bot: TeamBot) -> bool:
    """Show the table what a box holds, once it asks. Returns whether any is still shut."""
    view = bot.view
    boxes = sealed_boxes(view)
    opened = {t.pairing.area: t.number for t in view.tables if t.pairing and not t.calling}
    for box in (box for box in boxes if box.area in opened):
        if units := by_area(bot.at_hand()).get(box.area):
            bot.ask("open_box", table=opened[box.area], token=box.token, units=ids(units))
    return bool(boxes)
