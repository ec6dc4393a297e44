"""The scale of panic, which is public, and what the umpires need to play its troubles."""

from dataclasses import dataclass

from umpire.urr.siege import panic, unrest
from umpire.urr.state import State
from umpire.urr.state.week import Trouble


@dataclass(frozen=True, slots=True)
class CauseView:
    id: str
    name: str
    panic: int
    counted: bool


@dataclass(frozen=True, slots=True)
class UnrestView:
    causes: tuple[CauseView, ...]
    troubles: tuple[Trouble, ...]
    in_the_city: tuple[str, ...]
    crowd: tuple[str, ...]
    """The characters who roll in a riot, as far as the console knows."""
    spared: tuple[str, ...]
    defenders: tuple[str, ...]
    deserts_up_to: int
    deserters: int


def scale(state: State) -> dict[str, int]:
    return state.pack.panic.model_dump(include={"riot", "desertion", "surrender"})


def unrest_view(state: State) -> UnrestView:
    rules = state.pack.panic
    return UnrestView(
        causes=tuple(
            CauseView(key, cause.name, cause.panic, key in state.unrest.causes)
            for key, cause in rules.causes.items()
        ),
        troubles=tuple(panic.troubles(state)),
        in_the_city=rules.in_the_city,
        crowd=tuple(character.id for character in unrest.crowd(state)),
        spared=tuple(c.id for c in state.characters.values() if unrest.survives_a_riot(state, c)),
        defenders=tuple(unit.id for unit in unrest.defenders(state)),
        deserts_up_to=rules.deserts_up_to,
        deserters=unrest.deserters_to_pick(state),
    )
