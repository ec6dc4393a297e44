"""The arithmetic of a volley: who rolls, what they add, how many hits, and where they land."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.text.words import counted, listed, signed
from umpire.urr.forces import ground, stacks
from umpire.urr.magic import effect_scope
from umpire.urr.pack.fighting import Combat, Modifier
from umpire.urr.pack.forces import UnitType
from umpire.urr.pack.terms import Stance
from umpire.urr.state import State
from umpire.urr.state.forces import (
    OTHER_SIDE,
    SIDES,
    Ending,
    Fight,
    Force,
    Roll,
    Side,
    Unit,
    VolleyKind,
)

Footing = Literal["fighting", "returning", "withdrawn", "destroyed"]

USUAL_STANCE: Mapping[Side, Stance] = {"attack": "attack", "defence": "defend"}


def hits(total: int, combat: Combat) -> int:
    return sum(total >= threshold for threshold in combat.hit_thresholds)


def most_hits(dice: int, combat: Combat) -> int:
    return dice * len(combat.hit_thresholds)


def roll(die: int, terms: Sequence[Term], combat: Combat) -> Roll:
    return Roll(die=die, terms=tuple(terms), hits=hits(sums.total(die, terms), combat))


def shown(roll: Roll) -> str:
    return " ".join(parts(roll))


def parts(roll: Roll) -> tuple[str, ...]:
    return sums.parts(roll.die, roll.terms, counted(roll.hits, "hit") if roll.hits else "no hit")


def modifier_in_words(modifier: Modifier) -> str:
    """`+1 ranged and −1 in melee`."""
    parts = {"ranged": modifier.ranged}
    if modifier.attack == modifier.defend:
        parts["in melee"] = modifier.attack
    else:
        parts |= {"attacking": modifier.attack, "defending": modifier.defend}
    return listed(f"{signed(value)} {when}" for when, value in parts.items() if value)


def spread(hit_count: int, steps: Mapping[str, int]) -> dict[str, int]:
    """Deal hits out evenly. Odd ones go to those with most steps, the first listed on a tie."""
    strongest_first = sorted(steps, key=lambda unit: -steps[unit])
    deals = range(max(steps.values(), default=0))
    dealt = [unit for deal in deals for unit in strongest_first if steps[unit] > deal][:hit_count]
    return {unit: dealt.count(unit) for unit in steps}


def fighting_limit(state: State, area: str) -> int:
    combat = state.pack.combat
    return combat.fighting_at_a_wall if state.pack.wall_at(area) else combat.fighting_in_the_open


def standing_in_line(state: State, fight: Fight, side: Side) -> list[Unit]:
    return [unit for key in fight.force(side).line if (unit := state.units[key]).steps]


def fighters(state: State, fight: Fight, side: Side) -> list[Unit]:
    """The living units that have neither fled nor stood aside: the line and the reserves."""
    fled = fight.force(side).fled
    present = (u for u in stacks.units_at(state, fight.area, side) if u.steps and u.id not in fled)
    return [unit for unit in present if not state.table_trait(unit)]


def standing_aside(state: State, fight: Fight, side: Side) -> list[Unit]:
    return [u for u in stacks.units_at(state, fight.area, side) if u.steps and state.table_trait(u)]


def flees(state: State, unit: Unit) -> bool:
    return any(trait.flees for trait in state.traits_of(unit).values())


def after_flight(state: State, fight: Fight, side: Side) -> Force:
    """Those that flee are gone after one volley, and reserves take their places at once."""
    force = fight.force(side)
    fleeing = [unit.id for unit in fighters(state, fight, side) if flees(state, unit)]
    staying = [unit for unit in force.line if unit not in fleeing]
    ready = [unit.id for unit in reserves(state, fight, side) if unit.id not in fleeing]
    line = tuple(staying + ready)[: len(force.line)]
    return replace(force, line=line, fled=(*force.fled, *fleeing))


def reserves(state: State, fight: Fight, side: Side) -> list[Unit]:
    line = fight.force(side).line
    return [unit for unit in fighters(state, fight, side) if unit.id not in line]


def next_line(state: State, fight: Fight, side: Side) -> tuple[str, ...]:
    """Reserves step into the gaps, the first listed first."""
    ready = standing_in_line(state, fight, side) + reserves(state, fight, side)
    return tuple(unit.id for unit in ready[: fighting_limit(state, fight.area)])


def footing(state: State, fight: Fight, side: Side, returning: Collection[str] = ()) -> Footing:
    """`returning` are the units whose losses will be made good if a second round opens."""
    if fighters(state, fight, side):
        return "fighting"
    units = stacks.units_at(state, fight.area, side)
    if any(unit.id in returning and not flees(state, unit) for unit in units):
        return "returning"
    return "withdrawn" if any(unit.steps for unit in units) else "destroyed"


def ending(
    footings: Mapping[Side, Footing], volley: VolleyKind | None, round: int, combat: Combat
) -> tuple[Side | None, Ending] | None:
    """Who wins and how, if the fight ends like this, after a volley or before the first."""
    beaten = [side for side in SIDES if footings[side] in ("withdrawn", "destroyed")]
    if not beaten:
        return (None, "stood") if volley == "melee" and round >= combat.rounds else None
    loser, other = beaten[0], OTHER_SIDE[beaten[0]]
    if footings[other] == "fighting":
        return other, "retreat" if footings[loser] == "withdrawn" else "wiped_out"
    return None, "both_left" if "withdrawn" in footings.values() else "both_wiped_out"


def stance(fight: Fight, side: Side) -> Stance:
    return fight.force(side).stance or USUAL_STANCE[side]


def both_defend(fight: Fight) -> bool:
    return stance(fight, "attack") == stance(fight, "defence") == "defend"


def score(kind: UnitType, volley: VolleyKind, stance: Stance) -> int | None:
    """None if the unit rolls no die."""
    if volley == "ranged":
        return kind.ranged or None
    return kind.melee if kind.melee_only in (None, stance) else None


def rollers(
    state: State, fight: Fight, side: Side, volley: VolleyKind, among: Sequence[Unit] | None = None
) -> dict[str, list[Term]]:
    """The units of a side that roll in this volley, each with all that it adds to its die.

    They are those that stand in its line, unless it is given whom they are `among`.
    """
    if volley == "melee" and both_defend(fight):
        return {}
    force, taken = fight.force(side), stance(fight, side)
    column = "ranged" if volley == "ranged" else taken
    shared = [
        Term(label=modifier.name.lower(), value=value)
        for modifier in modifiers(state, fight, side)
        if (value := getattr(modifier, column))
    ]
    terms = {}
    for unit in standing_in_line(state, fight, side) if among is None else among:
        kind = state.kind_of(unit)
        if (base := score(kind, volley, taken)) is not None:
            own = [
                Term(label=trait.name.lower(), value=value)
                for trait in state.traits_of(unit).values()
                if (value := getattr(trait, column))
            ]
            terms[unit.id] = [Term(label=kind.name.lower(), value=base), *own, *shared]
            terms[unit.id] += [
                Term(label=effect.name.lower(), value=value)
                for effect in effect_scope.on_unit(state, fight, unit)
                if (value := getattr(effect, volley))
            ]
            if volley == "melee" and unit.id in force.raiders:
                terms[unit.id].append(Term(label="raiders", value=state.pack.combat.raiders_bonus))
    return terms


def modifiers(state: State, fight: Fight, side: Side) -> Iterator[Modifier]:
    combat, force = state.pack.combat, fight.force(side)
    if state.pack.wall_at(fight.area):
        yield from _wall(state, fight.area, side)
    elif terrain := state.pack.areas[fight.area].terrain:
        yield combat.terrain[terrain]
    yield from (combat.switches[switch] for switch in force.switches)
    yield from force.rulings


def _wall(state: State, area: str, side: Side) -> Iterator[Modifier]:
    """A wall serves only its holder: it never shelters the attacker, nor hinders a sally."""
    holder, strength = state.ground[area].holder, ground.wall_strength(state, area) or 0
    if holder is None or ground.allied(state, holder, stacks.team_at(state, area, "attack")):
        return
    if side == "defence":
        yield Modifier(name="Wall", ranged=strength, defend=strength)
    else:
        yield Modifier(name="Wall", ranged=-strength, attack=-strength)
