"""A fight, line by line, for its table and the umpires."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from umpire.engine.stations import Station
from umpire.mechanics import sums
from umpire.text.words import listed
from umpire.urr.combat import (
    aliases,
    counters,
    odd_hits,
    opening,
    pursuit,
    reserves,
    rounds,
    spells,
    volleys,
)
from umpire.urr.combat.fights import revision
from umpire.urr.combat.volleys import modifier_in_words
from umpire.urr.forces import falling_back, ground, stacks
from umpire.urr.magic import effect_scope, effects
from umpire.urr.pack.terms import Stance
from umpire.urr.siege import results
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES, Action, Fight, Side, Size, Stage, Unit, VolleyKind
from umpire.urr.views.combat import ahead
from umpire.urr.views.combat.tables import officer_name, outcome


@dataclass(frozen=True, slots=True)
class FighterView:
    id: str
    team: str
    name: str
    steps: int
    full_steps: int
    raiders: bool
    adds: str | None
    """What it adds to its die in the coming volley. None if it does not roll."""
    sum: str | None
    """Its roll in the last volley."""
    sum_parts: tuple[str, ...]
    """The same, in the pieces that a line may break between."""
    lost: int
    hit_can_move_to: tuple[str, ...]
    replaceable: bool
    traits: tuple[str, ...]
    """The names of those that count in a fight."""
    restored: bool
    """Whether the first round's losses have just come back."""
    fled: bool


@dataclass(frozen=True, slots=True)
class PursuitView:
    """The roll of a unit that stayed out of the rounds."""

    unit: str
    name: str
    adds: str
    sum: str | None
    """None until it is rolled."""


@dataclass(frozen=True, slots=True)
class SwitchView:
    id: str
    name: str
    effect: str
    on: bool


@dataclass(frozen=True, slots=True)
class ForceView:
    team: str
    officer: str | None
    tokens: dict[str, Size]
    stance: Stance
    switches: tuple[SwitchView, ...]
    rulings: dict[str, str]
    effects: dict[str, str]
    line: tuple[FighterView, ...]
    reserves: tuple[FighterView, ...]
    apart: tuple[FighterView, ...]
    """Those that have fled, or that stay out of the rounds."""
    hits: int | None
    """What it scored in the last volley."""


@dataclass(frozen=True, slots=True)
class BoxView:
    token: str
    team: str
    fewest: int
    most: int
    room: int
    """How many counters the screen has room for, since a box may not match its token."""
    kinds: tuple[str, ...]
    marks: dict[str, str]


@dataclass(frozen=True, slots=True)
class VolleyView:
    round: int
    kind: VolleyKind
    source: str


@dataclass(frozen=True, slots=True)
class FightView:
    id: str
    table: int
    revision: str
    area: str
    area_name: str
    ground: str
    limit: int
    stage: Stage
    round: int
    rounds: int
    action: Action
    most_hits: int
    both_defend: bool
    sides: dict[Side, ForceView]
    boxes: tuple[BoxView, ...]
    volley: VolleyView | None
    result: str | None
    winner: str | None
    """Once it is decided: a side, or `neither`."""
    refuges: dict[str, str]
    """Where a beaten defender could go."""
    fixed_face: int | None
    """What every die counts as, by magic."""
    pursuits: tuple[PursuitView, ...]
    steps: tuple[ahead.StepView, ...]
    volley_cases: tuple[ahead.VolleyCase, ...]

    def sums_of(
        self, unit: str
    ) -> dict[tuple[VolleyKind, tuple[str, ...] | None], list[ahead.Facts]]:
        """The cases, grouped by volley and by what the unit adds. None if it has no die."""
        alike = defaultdict(list)
        for case in self.volley_cases:
            alike[case.kind, case.terms.get(unit)].append(case.when)
        return alike

    def dice_of(self, unit: str) -> dict[VolleyKind, list[ahead.Facts]]:
        """For each kind of volley in which the unit might roll, the cases in which it does."""
        rolls = defaultdict(list)
        for case in self.volley_cases:
            if unit in case.adds:
                rolls[case.kind].append(case.when)
        return rolls


def fight_views(state: State, station: Station) -> dict[int, FightView]:
    known = filter(station.knows_table, state.fights)
    return {table: _fight(state, state.fights[table], station) for table in known}


def _fight(state: State, fight: Fight, station: Station) -> FightView:
    rules, last = state.pack.combat, fight.volleys[-1] if fight.volleys else None
    limit = volleys.fighting_limit(state, fight.area)
    beaten = fight.result and fight.result.winner == "attack"
    survivors = any(unit.steps for unit in stacks.units_at(state, fight.area, "defence"))
    defender = stacks.team_at(state, fight.area, "defence")
    refuges = falling_back.refuges(state, fight.area, defender) if beaten and survivors else []
    is_open = fight.stage in ("fighting", "decided")
    return FightView(
        id=fight.id,
        table=fight.table,
        revision=revision(fight),
        area=fight.area,
        area_name=state.area_name(fight.area),
        ground=_ground(state, fight.area),
        limit=limit,
        stage=fight.stage,
        round=fight.round,
        rounds=rules.rounds,
        action=fight.action,
        most_hits=volleys.most_hits(limit, rules),
        both_defend=volleys.both_defend(fight),
        sides={side: _force(state, fight, side, station) for side in SIDES},
        boxes=tuple(_boxes(state, fight, station)),
        volley=VolleyView(last.round, last.kind, rounds.SOURCES[last.source]) if last else None,
        result=outcome(state, fight),
        winner=(fight.result.winner or "neither") if fight.result else None,
        refuges={area: state.area_name(area) for area in refuges},
        fixed_face=spells.fixed_face(state, fight) if is_open else None,
        pursuits=tuple(_pursuits(state, fight, station)),
        steps=ahead.fight_steps(state, fight),
        volley_cases=tuple(ahead.volley_cases(state, fight, station)),
    )


def _pursuits(state: State, fight: Fight, station: Station) -> Iterator[PursuitView]:
    def view(unit: str, adds: str, sum: str | None) -> PursuitView:
        key, name = aliases.id_at(station, fight, unit), aliases.name(state, state.units[unit])
        return PursuitView(key, name, adds, sum)

    for each in fight.pursuits:
        yield view(each.unit, sums.added(each.roll.terms), results.sum_of(each.roll))
    for unit, side in pursuit.still_to_roll(state, fight).items():
        yield view(unit, sums.added(pursuit.terms(state, fight, side, state.units[unit])), None)


def _spells(state: State, fight: Fight, side: Side) -> dict[str, str]:
    """What the effects that a fight uses up will do for this side."""
    restorers, said = spells.restorers(state, fight), {}
    if key := spells.fixing(state, fight):
        effect = state.effects[key].effect
        said[effect.name] = f"every die counts as {effect.dice}"
    for unit in stacks.units_at(state, fight.area, side):
        if unit.id in restorers:
            said[state.effects[restorers[unit.id]].effect.name] = "round 1’s losses come back"
    return said


def _ground(state: State, area: str) -> str:
    if (strength := ground.wall_strength(state, area)) is not None:
        return f"{'Wall' if state.ground[area].wall_steps else 'Breach'} of strength {strength}"
    terrain = state.pack.areas[area].terrain
    return state.pack.combat.terrain[terrain].name if terrain else "Open ground"


def _boxes(state: State, fight: Fight, station: Station) -> Iterator[BoxView]:
    rules = state.pack.combat
    for box in opening.sealed_boxes(state, fight) if fight.stage == "boxes" else ():
        counts = [
            n for n in range(1, rules.stack_limit + 1) if stacks.size_of(n, rules) == box.size
        ]
        fewest, most = min(counts, default=1), max(counts, default=1)
        theirs = (unit.type for unit in state.units.values() if unit.team == box.team)
        kinds = dict.fromkeys([*state.pack.known_unit_types, *(theirs if station.sees_all else ())])
        marks = counters.marks(state.pack)
        yield BoxView(box.token, box.team, fewest, most, rules.stack_limit, tuple(kinds), marks)


def _force(state: State, fight: Fight, side: Side, station: Station) -> ForceView:
    force, last = fight.force(side), fight.volleys[-1] if fight.volleys else None
    coming: VolleyKind = "melee" if fight.action == "melee" else "ranged"
    rollers = volleys.rollers(state, fight, side, coming)
    latest = [each.losses for each in fight.pursuits] or [v.losses for v in fight.volleys[-1:]]
    id_of = partial(aliases.id_at, station, fight)

    def fighter(unit: Unit) -> FighterView:
        roll = last.rolls.get(unit.id) if last else None
        return FighterView(
            id=id_of(unit.id),
            team=unit.team,
            name=aliases.name(state, unit),
            steps=unit.steps,
            full_steps=state.kind_of(unit).steps,
            raiders=unit.id in force.raiders,
            adds=sums.added(rollers[unit.id]) if unit.id in rollers else None,
            sum=volleys.shown(roll) if roll else None,
            sum_parts=volleys.parts(roll) if roll else (),
            lost=sum(losses.get(unit.id, 0) for losses in latest),
            hit_can_move_to=tuple(map(id_of, odd_hits.could_take_hit(state, fight, side, unit.id))),
            replaceable=reserves.may_replace(fight, unit),
            traits=tuple(t.name for t in state.traits_of(unit).values() if t.counts_in_a_fight),
            restored=unit.id in fight.restored and bool(last and last.round == 1),
            fled=unit.id in force.fled,
        )

    face_up = fight.stage != "called"
    present = stacks.units_at(state, fight.area, side) if face_up else []
    # A reserve that a pursuit has destroyed is still shown.
    pursued = {
        unit for each in fight.pursuits for unit in each.losses if not state.units[unit].steps
    }
    aside = {unit.id for unit in volleys.standing_aside(state, fight, side)}
    apart = {*force.fled, *aside, *pursued}.difference(force.line)
    return ForceView(
        team=stacks.leader(state, fight.area, side),
        officer=officer_name(state, fight, side),
        tokens={stack.token: stack.size for stack in stacks.at(state, fight.area, side)},
        stance=volleys.stance(fight, side),
        switches=tuple(
            SwitchView(key, switch.name, modifier_in_words(switch), key in force.switches)
            for key, switch in state.pack.combat.switches.items()
        ),
        rulings={ruling.name: modifier_in_words(ruling) for ruling in force.rulings},
        effects={
            each.name: listed(effects.bonuses(each))
            for unit in volleys.standing_in_line(state, fight, side)
            for each in effect_scope.on_unit(state, fight, unit)
        }
        | (_spells(state, fight, side) if fight.stage == "fighting" else {}),
        line=tuple(fighter(state.units[unit]) for unit in force.line),
        reserves=tuple(map(fighter, volleys.reserves(state, fight, side))) if face_up else (),
        apart=tuple(fighter(unit) for unit in present if unit.id in apart),
        hits=last.hits[side] if last else None,
    )
