"""When an effect holds, whose rolls it touches, and when it runs out."""

from collections.abc import Iterable

from umpire.urr.forces import ground
from umpire.urr.pack.terms import Span
from umpire.urr.state import State
from umpire.urr.state.forces import Fight, Result, Unit
from umpire.urr.state.week import Effect, Engine, InForce
from umpire.urr.time import timetable

VOLLEYS_A_ROUND = 2


def limits(state: State, span: Span) -> dict[str, int]:
    """The fields of an effect that begins now and lasts this long."""
    turn, week = state.turn.number, state.turn.week
    next_week = week + timetable.weeks_from(week, state.pack.turns)
    by_span: dict[Span, dict[str, int]] = {
        "round": {"one_round": True},
        "turn": {"last_turn": turn},
        "two_turns": {"last_turn": turn + 1},
        "week": {"last_week": week},
        "two_weeks": {"last_week": next_week},
        "next_week": {"first_week": next_week, "last_week": next_week},
        "game": {},
    }
    return by_span[span]


def in_words(state: State, effect: Effect) -> str:
    if effect.one_round:
        return "for the next combat round"
    if effect.last_turn:
        return f"to the end of turn {effect.last_turn}"
    if effect.last_week:
        weeks = timetable.weeks_in_words(effect.last_week, state.pack.turns)
        return f"{'in' if effect.first_week else 'to the end of'} {weeks}"
    return "until it is ended"


def _is_past(state: State, effect: Effect) -> bool:
    turn, week = state.turn.number, state.turn.week
    return turn > (effect.last_turn or turn) or week > (effect.last_week or week)


def _holds(state: State, effect: Effect) -> bool:
    return state.turn.week >= (effect.first_week or 0) and not _is_past(state, effect)


def in_force_by_id(state: State) -> dict[str, Effect]:
    return {key: each.effect for key, each in state.effects.items() if _holds(state, each.effect)}


def in_force(state: State) -> list[Effect]:
    return list(in_force_by_id(state).values())


def is_spotted_for(state: State, team: str) -> bool:
    return any(effect.spots and effect.team in (None, team) for effect in in_force(state))


def _one_of_each_name(effects: Iterable[Effect]) -> list[Effect]:
    """Only the latest of each name counts, so that casting a spell again does not stack it."""
    return list({effect.name: effect for effect in effects}.values())


def holds_in(state: State, fight: Fight, each: InForce) -> bool:
    """An effect for one round covers each fight's next shooting and its next melee."""
    effect, volleys_since = each.effect, len(fight.volleys) - each.volleys.get(fight.id, 0)
    now = _holds(state, effect) and (not effect.one_round or volleys_since < VOLLEYS_A_ROUND)
    return now and effect.area in (None, fight.area)


def on_unit(state: State, fight: Fight, unit: Unit) -> list[Effect]:
    here = (each.effect for each in state.effects.values() if holds_in(state, fight, each))
    return _one_of_each_name(
        e for e in here if e.team in (None, unit.team) and (e.ranged or e.melee)
    )


def on_engine(state: State, engine: Engine, target: str | None = None) -> list[Effect]:
    """An effect's area is where the engine stands, or the wall that it fires at. Raids add up."""
    general = (
        effect
        for effect in in_force(state)
        if effect.siege and not effect.engine
        if effect.team in (None, engine.team) and effect.area in (None, engine.area, target)
    )
    return _one_of_each_name(general) + [e for e in in_force(state) if e.engine == engine.id]


def _has_had_its_round(state: State, each: InForce) -> bool:
    effect = each.effect

    def was_its_fight(result: Result) -> bool:
        sides = result.attacker, result.defender
        took_part = not effect.team or any(ground.allied(state, effect.team, s) for s in sides)
        fought = result.how not in ("unopposed", "dropped")
        return fought and took_part and effect.area in (None, result.area)

    return effect.one_round and any(map(was_its_fight, state.results[each.results_before :]))


def _is_used_up(each: InForce) -> bool:
    """Whether fights have had all that it does."""
    effect = each.effect
    lasts = effect.ranged or effect.melee or effect.siege or effect.wards or effect.spots
    left = each.uses_left("dice") or each.uses_left("restores")
    return bool(each.spent_on) and not (lasts or left or effect.condition)


def ends_with_this_turn(state: State, each: InForce) -> bool:
    effect, turn = each.effect, state.turn
    week_ends = effect.last_week == turn.week and turn.kind == "strategic"
    return effect.last_turn == turn.number or week_ends or has_run_out(state, each)


def has_run_out(state: State, each: InForce) -> bool:
    return _is_past(state, each.effect) or _has_had_its_round(state, each) or _is_used_up(each)
