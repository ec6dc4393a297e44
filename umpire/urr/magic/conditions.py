"""Named conditions on a character or an area. Each is a lasting effect, and ends as one does."""

from umpire.urr.base import Tap
from umpire.urr.magic import effect_scope, effects
from umpire.urr.pack.characters import Condition, Deed
from umpire.urr.state import State


def _lying_on(state: State, subject: str | None) -> dict[str, str]:
    """By effect, the conditions of a character or an area, or with no subject all of them."""
    return {
        key: effect.condition
        for key, effect in effect_scope.in_force_by_id(state).items()
        if effect.condition and subject in (None, effect.character or effect.area)
    }


def of(state: State, subject: str) -> list[Condition]:
    return [state.pack.conditions[key] for key in _lying_on(state, subject).values()]


def barring(state: State, subject: str, deed: Deed) -> Condition | None:
    return next((condition for condition in of(state, subject) if deed in condition.bars), None)


def inflict(tap: Tap, key: str, subject: str, *known_to: str) -> None:
    """Suffering it twice is the same as once."""
    condition = tap.state.pack.conditions[key]
    if key not in _lying_on(tap.state, subject).values():
        fields = {"name": condition.name, "condition": key, condition.on: subject}
        effects.begin(tap, condition.span, known_to=known_to, **fields)


def cure(tap: Tap, key: str, subject: str | None = None) -> None:
    for effect, condition in _lying_on(tap.state, subject).items():
        if condition == key:
            tap.emit(effects.EffectEnded(id=effect))
