"""Effects that last: how they begin and end, and what is said of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from umpire.engine.fields import Flag, Id, Name, Pick
from umpire.engine.immutable import changed, without
from umpire.engine.lines import Line, public, told
from umpire.engine.refusals import Refusal
from umpire.text.words import listed, signed
from umpire.urr.base import AreaId, Command, Event, Tap, TeamId
from umpire.urr.magic import effect_scope
from umpire.urr.pack.magic import SpellEffects
from umpire.urr.pack.terms import Bonus, Span
from umpire.urr.raiding import targets
from umpire.urr.state import State
from umpire.urr.state.week import Effect, InForce
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.prompts import TurnNumber

SPANS: dict[Span, str] = {
    "round": "The next combat round",
    "turn": "This turn",
    "two_turns": "This turn and the next",
    "week": "This week",
    "two_weeks": "This week and the next",
    "next_week": "Next week only",
    "game": "Until an umpire ends it",
}


def bonuses(source: Effect | SpellEffects) -> list[str]:
    rolls = {"ranged": source.ranged, "in melee": source.melee, "on engines’ rolls": source.siege}
    return [f"{signed(value)} {when}" for when, value in rolls.items() if value]


def sufferer(state: State, effect: Effect) -> str:
    """The character or the area on which a condition lies."""
    key = effect.character
    return state.characters[key].name if key else state.area_name(effect.area)


def what_it_does(state: State, effect: Effect) -> str:
    """`+1 in melee for Urr in Field 1`. Empty for one that is only words."""
    if effect.condition:
        return f"on {sufferer(state, effect)}"
    parts = bonuses(effect) + ["no shot"] * effect.halts + ["spotting"] * effect.spots
    if effect.wards:
        return f"turns away raids on {targets.name(state, effect.wards)}"
    whom = state.engines[effect.engine].name if effect.engine else None
    whom = whom or (state.team_name(effect.team) if effect.team else None)
    where = effect.area and f"in {state.area_name(effect.area)}"
    return " ".join(word for word in (listed(parts), whom and f"for {whom}", where) if word)


def line(state: State, effect: Effect, text: str) -> Line:
    """A character's team knows of their condition, and everybody knows of an area's."""
    if not effect.condition:
        return told(f"“{effect.name}”{text}.", *effect.known_to)
    sentence = f"“{effect.name}” on {sufferer(state, effect)}{text}."
    if effect.character:
        return told(sentence, state.characters[effect.character].team, *effect.known_to)
    return public(sentence)


class EffectBegan(Event):
    tag = "effect_began"
    id: str
    effect: Effect

    def apply(self, state: State) -> State:
        volleys = {fight.id: len(fight.volleys) for fight in state.fights.values()}
        began = InForce(self.effect, volleys, len(state.results))
        return replace(state, effects={**state.effects, self.id: began})

    def tell(self, state: State) -> Iterator[Line]:
        words = what_it_does(state, self.effect), effect_scope.in_words(state, self.effect)
        yield line(state, self.effect, f": {', '.join(word for word in words if word)}")


def begin(tap: Tap, span: Span, **fields: Any) -> None:
    effect = Effect.model_validate(effect_scope.limits(tap.state, span) | fields)
    tap.emit(EffectBegan(id=tap.id_for(EffectBegan), effect=effect))


class EffectsRanOut(Event):
    """It does not list the effects, so that undoing a ritual does not undo a later turn's end."""

    tag = "effects_ran_out"

    def apply(self, state: State) -> State:
        kept = {
            key: e for key, e in state.effects.items() if not effect_scope.has_run_out(state, e)
        }
        return replace(state, effects=kept)

    def tell(self, state: State) -> Iterator[Line]:
        for each in state.effects.values():
            if effect_scope.has_run_out(state, each):
                yield replace(line(state, each.effect, " is over"), weight="detail")


class RecordEffect(Command):
    """It adds itself to the rolls that it covers, and runs out. With no numbers, it is a note."""

    tag = "record_effect"
    label = "Record a lasting effect"
    topic = "Effects"

    name: Annotated[Name, Field(title="What it is called", max_length=60)]
    melee: Annotated[Bonus, Field(title="Added to melee rolls")] = 0
    ranged: Annotated[Bonus, Field(title="Added to ranged rolls")] = 0
    siege: Annotated[Bonus, Field(title="Added to engines’ rolls")] = 0
    team: Annotated[TeamId | None, Field(title="Whose rolls, if not everybody’s")] = None
    area: Annotated[AreaId | None, Field(title="Where, if not everywhere")] = None
    span: Annotated[Span, Pick("spans"), Field(title="How long")] = "turn"
    """[How long](rules-week.md#lasting-effects) it lasts."""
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
        yield line(state, state.effects[self.id].effect, " is lifted")


class EffectExtended(Event):
    tag = "effect_extended"
    id: str
    last_turn: int

    def apply(self, state: State) -> State:
        limits = {"last_turn": self.last_turn, "last_week": None, "one_round": False}
        effect = state.effects[self.id].effect.model_copy(update=limits)
        return replace(state, effects=changed(state.effects, self.id, effect=effect))

    def tell(self, state: State) -> Iterator[Line]:
        effect = state.effects[self.id].effect
        yield line(state, effect, f" now lasts to the end of turn {self.last_turn}")


class EndEffect(Command):
    """Now, or at the end of a turn that you name instead of its own."""

    tag = "end_effect"
    label = "End an effect"
    topic = "Effects"

    effect: Annotated[Id, Pick("effects")]
    after_turn: Annotated[TurnNumber | None, Field(title="If not now, at the end of")] = None

    def decide(self, tap: Tap) -> None:
        if self.effect not in tap.state.effects:
            raise Refusal("That effect has already ended.")
        if self.after_turn is None:
            tap.emit(EffectEnded(id=self.effect))
        else:
            prompts.check_to_come(tap.state, self.after_turn)
            tap.emit(EffectExtended(id=self.effect, last_turn=self.after_turn))
