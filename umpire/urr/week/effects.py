"""Effects that last: what they touch, and when they run out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.fields import Flag, Id, Name, Pick
from umpire.lines import Line, private
from umpire.refusals import Refusal
from umpire.stations import UMPIRES, team_station
from umpire.urr import prompts, timetable
from umpire.urr.base import AreaId, Command, Event, Tap, TeamId
from umpire.urr.pack.magic import Span, Working
from umpire.urr.pack.terms import Bonus
from umpire.urr.prompts import TurnNumber
from umpire.urr.state import Fight, State, Unit, changed, without
from umpire.urr.week import targets
from umpire.urr.week.pieces import Effect, Engine, InForce
from umpire.words import listed, signed

SPANS: dict[Span, str] = {
    "round": "The next combat round",
    "turn": "This turn",
    "two_turns": "This turn and the next",
    "week": "This week",
    "two_weeks": "This week and the next",
    "next_week": "Next week only",
    "game": "Until an umpire ends it",
}


def _limits(state: State, span: Span) -> dict[str, int]:
    turn, week = state.turn.number, state.turn.week
    next_week = week + timetable.weeks_from(week, state.pack.turns)
    limits: dict[Span, dict[str, int]] = {
        "round": {"one_round": True},
        "turn": {"last_turn": turn},
        "two_turns": {"last_turn": turn + 1},
        "week": {"last_week": week},
        "two_weeks": {"last_week": next_week},
        "next_week": {"first_week": next_week, "last_week": next_week},
        "game": {},
    }
    return limits[span]


def _has_begun(state: State, effect: Effect) -> bool:
    return state.turn.week >= (effect.first_week or 0)


def in_force(state: State) -> list[Effect]:
    return [each.effect for each in state.effects.values() if _has_begun(state, each.effect)]


def on_unit(state: State, fight: Fight, unit: Unit) -> Iterator[Effect]:
    for each in state.effects.values():
        effect = each.effect
        touches = effect.team in (None, unit.team) and effect.area in (None, fight.area)
        this_round = not effect.one_round or fight.round == each.rounds.get(fight.id, 1)
        if touches and this_round and _has_begun(state, effect):
            yield effect


def on_engine(state: State, engine: Engine) -> list[Effect]:
    return [
        effect
        for effect in in_force(state)
        if effect.team in (None, engine.team)
        and effect.area in (None, engine.area)
        and effect.engine in (None, engine.id)
    ]


def _has_had_its_round(state: State, each: InForce) -> bool:
    since = state.results[each.results_before :]
    fought = any(result.defender and each.effect.area in (None, result.area) for result in since)
    return each.effect.one_round and fought


def ends_with_this_turn(state: State, each: InForce) -> bool:
    effect, turn = each.effect, state.turn
    week_ends = effect.last_week == turn.week and turn.kind == "strategic"
    return effect.last_turn == turn.number or week_ends or _has_had_its_round(state, each)


def _has_run_out(state: State, each: InForce) -> bool:
    effect, turn = each.effect, state.turn
    past = turn.number > (effect.last_turn or turn.number) or turn.week > (
        effect.last_week or turn.week
    )
    return past or _has_had_its_round(state, each)


def bonuses(source: Effect | Working) -> list[str]:
    rolls = {"ranged": source.ranged, "in melee": source.melee, "on engines’ rolls": source.siege}
    return [f"{signed(value)} {when}" for when, value in rolls.items() if value]


def what_it_does(state: State, effect: Effect) -> str:
    """`+1 in melee for Urr in Field 1`. Empty for one that is only words."""
    parts = bonuses(effect) + ["no shot"] * effect.halts + ["spotting"] * effect.spots
    if effect.wards:
        return f"turns away raids on {targets.name(state, effect.wards)}"
    whom = state.engines[effect.engine].name if effect.engine else None
    whom = whom or (state.team_name(effect.team) if effect.team else None)
    words = (
        listed(parts),
        whom and f"for {whom}",
        effect.area and f"in {state.area_name(effect.area)}",
    )
    return " ".join(word for word in words if word)


def how_long(effect: Effect) -> str:
    if effect.one_round:
        return "for the next combat round"
    if effect.last_turn:
        return f"to the end of turn {effect.last_turn}"
    if effect.last_week:
        return f"{'in' if effect.first_week else 'to the end of'} week {effect.last_week}"
    return "until it is ended"


def _line(effect: Effect, text: str) -> Line:
    return private(f"“{effect.name}”{text}.", *map(team_station, effect.known_to))


class EffectBegan(Event):
    tag = "effect_began"
    id: str
    effect: Effect

    def apply(self, state: State) -> State:
        rounds = {
            # Once the shooting is over, something that helps only archers waits for their next.
            fight.id: fight.round + (fight.action == "melee" and not self.effect.melee)
            for fight in state.fights.values()
        }
        began = InForce(self.effect, rounds, len(state.results))
        return replace(state, effects={**state.effects, self.id: began})

    def tell(self, state: State) -> Iterator[Line]:
        words = what_it_does(state, self.effect), how_long(self.effect)
        yield _line(self.effect, f": {', '.join(word for word in words if word)}")


def begin(tap: Tap, span: Span, **fields: Any) -> None:
    effect = Effect.model_validate(_limits(tap.state, span) | fields)
    tap.emit(EffectBegan(id=tap.id_for(EffectBegan), effect=effect))


class EffectsRanOut(Event):
    """It does not list them, so that no ritual is tied to the end of a later turn."""

    tag = "effects_ran_out"

    def apply(self, state: State) -> State:
        kept = {key: each for key, each in state.effects.items() if not _has_run_out(state, each)}
        return replace(state, effects=kept)

    def tell(self, state: State) -> Iterator[Line]:
        for each in state.effects.values():
            if _has_run_out(state, each):
                yield replace(_line(each.effect, " has run out"), weight="detail")


class RecordEffect(Command):
    """It adds itself to the rolls that it covers, and runs out. With no numbers, it is a note."""

    tag = "record_effect"
    label = "Record a lasting effect"
    stations = UMPIRES
    topic = "Effects"

    name: Annotated[Name, Field(title="What it is called", max_length=60)]
    melee: Annotated[Bonus, Field(title="Added to melee rolls")] = 0
    ranged: Annotated[Bonus, Field(title="Added to ranged rolls")] = 0
    siege: Annotated[Bonus, Field(title="Added to engines’ rolls")] = 0
    team: Annotated[TeamId | None, Field(title="Whose rolls, if not everybody’s")] = None
    area: Annotated[AreaId | None, Field(title="Where, if not everywhere")] = None
    span: Annotated[Span, Pick("spans"), Field(title="How long")] = "turn"
    last_turn: Annotated[TurnNumber | None, Field(title="Or else to the end of")] = None
    secret: Annotated[Flag, Field(title="Kept from that team until it shows in a sum")] = False

    def decide(self, tap: Tap) -> None:
        fields = self.model_dump(include={"name", "melee", "ranged", "siege", "team", "area"})
        known_to = (self.team,) if self.team and not self.secret else ()
        if self.last_turn:
            prompts.check_to_come(tap.state, self.last_turn)
            begin(tap, "game", known_to=known_to, last_turn=self.last_turn, **fields)
        else:
            begin(tap, self.span, known_to=known_to, **fields)


class EffectEnded(Event):
    tag = "effect_ended"
    id: str

    def apply(self, state: State) -> State:
        return replace(state, effects=without(state.effects, self.id))

    def tell(self, state: State) -> Iterator[Line]:
        yield _line(state.effects[self.id].effect, " is ended")


class EffectExtended(Event):
    tag = "effect_extended"
    id: str
    last_turn: int

    def apply(self, state: State) -> State:
        limits = {"last_turn": self.last_turn, "last_week": None, "one_round": False}
        effect = state.effects[self.id].effect.model_copy(update=limits)
        return replace(state, effects=changed(state.effects, self.id, effect=effect))

    def tell(self, state: State) -> Iterator[Line]:
        yield _line(
            state.effects[self.id].effect, f" now lasts to the end of turn {self.last_turn}"
        )


class EndEffect(Command):
    """Now, or at the end of a turn that you name instead of its own."""

    tag = "end_effect"
    label = "End an effect"
    stations = UMPIRES

    effect: Id
    after_turn: TurnNumber | None = None

    def decide(self, tap: Tap) -> None:
        if self.effect not in tap.state.effects:
            raise Refusal("That effect has already ended.")
        if self.after_turn is None:
            tap.emit(EffectEnded(id=self.effect))
        else:
            prompts.check_to_come(tap.state, self.after_turn)
            tap.emit(EffectExtended(id=self.effect, last_turn=self.after_turn))
