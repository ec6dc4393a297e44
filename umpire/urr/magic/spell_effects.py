"""Carrying out the `does` of a spell or a piece of equipment. None has code of its own."""

from collections.abc import Iterator

from umpire.engine.ledger import BANK
from umpire.engine.lines import Line, private, told
from umpire.text.words import counted
from umpire.urr.base import Event, Tap
from umpire.urr.combat import volleys
from umpire.urr.economy import books, sites
from umpire.urr.economy.books import Transfer
from umpire.urr.forces import casualties, stacks, troops
from umpire.urr.forces.marching import MoveUnits
from umpire.urr.magic import conditions, effect_scope, effects, spell_words, unit_picks
from umpire.urr.magic.aiming import Aim
from umpire.urr.pack.magic import LASTING, SpellEffects, Wonder
from umpire.urr.pack.terms import Span, as_several
from umpire.urr.raiding import targets
from umpire.urr.siege import engines, panic, results, walls
from umpire.urr.state import State
from umpire.urr.state.week import UnitPick
from umpire.urr.time import dating
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.rulings import RecordRuling


class WonderWorked(Event):
    tag = "wonder_worked"
    name: str
    did: str
    known_to: tuple[str, ...]

    def tell(self, state: State) -> Iterator[Line]:
        yield told(f"“{self.name}” {self.did}.", *self.known_to)


def work(tap: Tap, aim: Aim, does: SpellEffects, points: int = 1, hidden: bool = False) -> None:
    """Whatever would show that a hidden spell took is left for the umpires to bring about."""
    if aim.wonder.results and not _roll(tap, aim, hidden):
        return
    _begin_what_lasts(tap, aim, does, hidden)
    does = does.model_copy(update={"food": does.food + does.food_a_point * points})
    if hidden:
        rest = does.model_copy(update=dict.fromkeys((*LASTING, "food_a_point"), 0))
        if words := spell_words.of_effects(tap.state.pack, rest):
            leave_to_the_umpire(tap, aim.wonder, f"“{aim.wonder.name}” took. {words}")
        return
    _give(tap, aim, does)
    _change_conditions(tap, aim, does)
    _change_forces(tap, aim, does)
    if does.destroys_crops:
        sites.destroy_crops(tap, does.destroys_crops, aim.area, aim.wonder.team)
        # How much there was is the farmers' to know.
        _tell(tap, aim.wonder, f"destroys up to {does.destroys_crops:,} standing food")
    panic.follows(tap, does.panic, aim.wonder.name)
    if (key := does.panic_cause) and key not in tap.state.unrest.causes and not tap.state.outcome:
        cause = tap.state.pack.panic.causes[key]
        panic.follows(tap, cause.panic, cause.name, key)


def leave_to_the_umpire(tap: Tap, wonder: Wonder, words: str) -> None:
    ways = [prompts.form(command.label, command) for command in (MoveUnits, Transfer)]
    ways.append(prompts.form("Settle it by a ruling", RecordRuling))
    title = f"A ritual of {tap.state.team_name(wonder.team)} is yours to carry out"
    prompts.ask(tap, title, words, *ways, job="magic", secret=True)


def _tell(tap: Tap, wonder: Wonder, did: str, *others: str) -> None:
    known_to = tuple(dict.fromkeys((wonder.team, *others)))
    tap.emit(WonderWorked(name=wonder.name, did=did, known_to=known_to))


def _roll(tap: Tap, aim: Aim, hidden: bool) -> bool:
    """Whether it goes on to work."""
    wonder = aim.wonder
    rolled = results.roll(tap, wonder.results or (), aim.die)
    row, shown = rolled.result, results.sum_of(rolled)
    if hidden:
        tap.lines.append(private(shown, weight="covered"))
        leave_to_the_umpire(tap, wonder, f"“{wonder.name}” rolled {shown}.")
    else:
        _tell(tap, wonder, f"rolls {shown}")
        results.apply(tap, row, wonder.name, _target(tap.state, aim), "magic")
    if not hidden and (row.own_hits or row.does == "blows_up"):
        harm = prompts.form("Harm units", casualties.ChangeSteps, team=wonder.team)
        title = f"{tap.state.team_name(wonder.team).does('come')} to harm by a roll"
        prompts.ask(tap, title, f"“{wonder.name}” rolled {shown}.", harm, job="magic", secret=True)
    return row.does not in ("misfires", "blows_up")


def _target(state: State, aim: Aim) -> results.Target | None:
    if aim.wonder.where and aim.area:
        name = state.area_name(aim.area)
        if aim.wonder.on == "self":
            return results.Target(name, wall=aim.area if aim.wonder.where == "wall" else None)
        there = (unit.id for unit in stacks.serving(state, aim.team) if unit.area == aim.area)
        return results.Target(name, units=tuple(there))
    return None


def _begin_what_lasts(tap: Tap, aim: Aim, does: SpellEffects, hidden: bool) -> None:
    """An effect guards one target, so each further ward is an effect of its own."""
    wonder = aim.wonder
    if not does.span or (wonder.where and not aim.area):
        return
    known_to = dict.fromkeys((wonder.team,) if wonder.on == "foe" else (wonder.team, aim.team))
    numbers = {key: getattr(does, key) for key in LASTING if key != "wards"}
    for ward in as_several(does.wards) or (None,):
        effects.begin(
            tap,
            _from_now(tap, does.span),
            name=wonder.name,
            known_to=() if hidden else tuple(known_to),
            # A caster who dies is told what they leave in force.
            caster=None if hidden else aim.caster,
            team=aim.team,
            area=aim.place,
            wards=ward and targets.of_ward(ward, aim.team),
            **numbers,
        )
        numbers = {}


def _give(tap: Tap, aim: Aim, does: SpellEffects) -> None:
    state, name = tap.state, aim.wonder.name
    for good, amount in ({"food": does.food} | does.goods).items():
        if amount:
            gift = books.counted(state.pack, amount, good)
            _tell(tap, aim.wonder, f"gives {state.team_name(aim.team)} {gift}", aim.team)
            books.book(tap, BANK, aim.team, good, amount, name)


def _change_conditions(tap: Tap, aim: Aim, does: SpellEffects) -> None:
    pack, team = tap.state.pack, aim.wonder.team
    covered = (area for ring in does.rings for area in pack.ring(ring))
    areas = list(dict.fromkeys(filter(None, (aim.place, *covered))))

    def subjects(key: str) -> list[str]:
        return areas if pack.conditions[key].on == "area" else list(filter(None, [aim.character]))

    if key := does.cures:
        is_aimed = pack.conditions[key].on == "area" and (aim.wonder.where or areas)
        for area in areas if is_aimed else [None]:
            conditions.cure(tap, key, area)
    if does.frees and aim.character:
        conditions.cure(tap, does.frees, aim.character)
    for subject in subjects(does.inflicts) if does.inflicts else ():
        conditions.inflict(tap, str(does.inflicts), subject, team)
    if does.caster_becomes and aim.caster:
        conditions.inflict(tap, does.caster_becomes, aim.caster, team)


def _change_forces(tap: Tap, aim: Aim, does: SpellEffects) -> None:
    wonder, team = aim.wonder, aim.team
    if does.steps:
        _touch_units(tap, wonder, team, aim.place, does.steps)
    if does.wall:
        walls.change_wall(tap, str(aim.area), does.wall)
    if does.summons:
        engines.build(tap, team, does.summons, aim.place)
    for kind, number in does.raises.items():
        area = aim.place or tap.choose("area", lambda: troops.home(tap.state, team))
        troops.enlist(tap, team, kind, number, area, wonder.name, choice=f"numbers:{kind}")
    if does.moves:
        spotted = effect_scope.is_spotted_for(dating.then(tap), wonder.team)
        steps = (spotted and does.lands_with_a_spotter) or does.lands_with
        pick = UnitPick(
            name=wonder.name,
            team=wonder.team,
            count=does.moves,
            moves=True,
            to=aim.area,
            steps=steps,
        )
        unit_picks.carry_out(tap, pick, aim.movers)
    if count := does.destroys_units:
        # The caster reads the same whatever the foe has.
        whose = tap.state.team_name(team)
        _tell(tap, wonder, f"destroys up to {counted(count, 'unit')} of {whose}")
        pick = UnitPick(name=wonder.name, team=team, count=count)
        unit_picks.carry_out(tap, pick, aim.victims)


def _from_now(tap: Tap, span: Span) -> Span:
    """For an entry that comes in a week late, “next week” is this one."""
    has_come = span == "next_week" and dating.then(tap).turn.week < tap.state.turn.week
    return "week" if has_come else span


def _touch_units(tap: Tap, wonder: Wonder, team: str, area: str | None, steps: int) -> None:
    """Spread hits over the team's units there, as in a volley, or healing over their wounds."""
    state = tap.state
    units = [u for u in state.units.values() if (u.team, u.area) == (team, area) and u.steps]
    room = {u.id: u.steps if steps < 0 else state.kind_of(u).steps - u.steps for u in units}
    shares = {unit: n for unit, n in volleys.spread(abs(steps), room).items() if n}
    # The caster reads the same whether or not anybody is there.
    did = f"falls on any units of {state.team_name(team)} in {state.area_name(area)}"
    _tell(tap, wonder, did, *[team] * bool(shares))
    casualties.change_steps(tap, {unit: n if steps > 0 else -n for unit, n in shares.items()})
