"""Named conditions on a character or an area. Each is a lasting effect, and ends as one does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Id, Pick
from umpire.engine.immutable import find
from umpire.engine.lines import Line
from umpire.engine.refusals import Obstacle, Refusal
from umpire.text.words import listed
from umpire.urr.base import Absence, AreaId, CharacterId, Command, Event, Tap
from umpire.urr.magic import effect_scope, effects
from umpire.urr.pack.characters import Condition, Deed
from umpire.urr.state import State
from umpire.urr.state.people import Character
from umpire.urr.state.week import Effect

DEEDS: dict[Deed, str] = {
    "rituals": "leading a ritual",
    "talks": "talks",
    "duels": "duels",
    "travel": "travel",
    "presence": "being anywhere in person",
    "movement": "movement in or out",
}


def what_it_means(condition: Condition) -> str:
    """For a screen or a sheet. Empty for one that is only a name."""
    bars = condition.bars and f"It bars {listed(DEEDS[deed] for deed in condition.bars)}."
    ends = condition.ended_by and f"What ends it: {condition.ended_by}"
    return " ".join(sentence for sentence in (condition.text, bars, ends) if sentence)


def names_on(state: State, character: str) -> tuple[str, ...]:
    return tuple(e.name for e in effect_scope.in_force(state) if e.character == character)


def barring(state: State, subject: str, deed: Deed) -> Condition | None:
    """Movement is barred in an area, and any other deed to a character."""
    found = (
        state.pack.conditions[effect.condition]
        for effect in effect_scope.in_force(state)
        if effect.condition and subject == (effect.area if deed == "movement" else effect.character)
    )
    return next((condition for condition in found if deed in condition.bars), None)


def why_barred(state: State, character: Character, deed: Deed) -> Obstacle | None:
    if condition := barring(state, character.id, deed):
        sentence = f"“{condition.name}” keeps {character.name} from {DEEDS[deed]}."
        return Obstacle(sentence, f"barred_from_{deed}")
    return None


def why_gone(state: State, character: Character) -> Absence | None:
    if condition := barring(state, character.id, "presence"):
        return Absence.of(f"kept away by “{condition.name}”", "barred_from_presence")
    return None


def _lying(state: State, condition: str | None, subject: str | None) -> dict[str, Effect]:
    """By id. Without a condition it is any of a character's, and without a subject, anybody's."""
    return {
        key: effect
        for key, effect in ((key, each.effect) for key, each in state.effects.items())
        if (effect.condition == condition if condition else effect.character)
        if subject in (None, effect.character or effect.area)
    }


def _lifted(state: State, ended: dict[str, Effect]) -> State:
    kept = {key: each for key, each in state.effects.items() if key not in ended}
    return replace(state, effects=kept) if ended else state


class ConditionBegan(effects.EffectBegan):
    """It takes the place of the same condition, so that suffering it twice is the same as once."""

    tag = "condition_began"

    def apply(self, state: State) -> State:
        effect = self.effect
        earlier = _lying(state, effect.condition, effect.character or effect.area)
        return super().apply(_lifted(state, earlier))

    def tell(self, state: State) -> Iterator[Line]:
        line = effects.line(
            state, self.effect, f" holds {effect_scope.in_words(state, self.effect)}"
        )
        yield line
        if words := what_it_means(state.pack.conditions[str(self.effect.condition)]):
            yield replace(line, text=words, weight="detail")


def inflict(tap: Tap, key: str, subject: str, *known_to: str) -> None:
    """A character's team is told of it in any case, and the whole hall of one on an area."""
    condition = tap.state.pack.conditions[key]
    fields = {"name": condition.name, "condition": key, condition.on: subject, "known_to": known_to}
    effect = Effect.model_validate(effect_scope.limits(tap.state, condition.span) | fields)
    tap.emit(ConditionBegan(id=tap.id_for(effects.EffectBegan), effect=effect))


class ConditionCured(Event):
    """It does not list those who had it, so that undoing one's misfortune leaves the cure alone."""

    tag = "condition_cured"
    condition: str | None
    subject: str | None

    def apply(self, state: State) -> State:
        return _lifted(state, _lying(state, self.condition, self.subject))

    def tell(self, state: State) -> Iterator[Line]:
        for effect in _lying(state, self.condition, self.subject).values():
            yield effects.line(state, effect, " is lifted")


def cure(tap: Tap, key: str | None, subject: str | None = None) -> None:
    """Without a key it ends all of a character's, and without a subject it ends everybody's."""
    if tap.state.pack.conditions:
        tap.emit(ConditionCured(condition=key, subject=subject))


class InflictCondition(Command):
    """On a character or on an area. It lasts for its own span, or until it is ended."""

    tag = "inflict_condition"
    label = "Put on a condition"
    topic = "Effects"

    condition: Annotated[Id, Pick("conditions")]
    character: Annotated[CharacterId | None, Field(title="On this character")] = None
    area: Annotated[AreaId | None, Field(title="Or on this area")] = None

    @classmethod
    def is_used(cls, state: State) -> bool:
        return bool(state.pack.conditions)

    def check_fields(self) -> None:
        if bool(self.character) == bool(self.area):
            raise ValueError("Pick either a character or an area")

    def decide(self, tap: Tap) -> None:
        state = tap.state
        condition = find(state.pack.conditions, self.condition, "condition")
        if condition.on == "character":
            if not self.character:
                raise Refusal(f"“{condition.name}” befalls a character. Pick one.")
            inflict(tap, self.condition, state.playing(self.character).id)
        else:
            if not self.area:
                raise Refusal(f"“{condition.name}” lies on an area. Pick one.")
            find(state.pack.areas, self.area, "area")
            inflict(tap, self.condition, self.area)
