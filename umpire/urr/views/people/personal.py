"""What is a character's own: powers and a purse, for the umpires, and conditions."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.urr.magic import conditions, effect_scope, effects
from umpire.urr.people import powers, purses
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class ConditionView:
    id: str
    """Its effect, for `end_effect`."""
    condition: str
    name: str
    character: str | None
    area: str | None
    lies_on: str
    how_long: str
    means: str


@dataclass(frozen=True, slots=True)
class PowerView:
    id: str
    name: str
    does: str
    aimed: bool


@dataclass(frozen=True, slots=True)
class OwnPurseView:
    account: str
    name: str
    team: str
    gold: int
    dead: bool


@dataclass(frozen=True, slots=True)
class PowersView:
    held: dict[str, tuple[PowerView, ...]]
    """By character, for those in play who have any."""
    conditions: dict[str, dict[str, str]]
    """The names of all that can befall a `character`, and an `area`."""


def condition_views(state: State, station: Station) -> Iterator[ConditionView]:
    """One on an area lies on the open map. One on a character is known to their team."""
    for key, each in state.effects.items():
        effect = each.effect
        if effect.condition is None:
            continue
        if not effect.character or station.knows_team(state.characters[effect.character].team):
            yield ConditionView(
                id=key,
                condition=effect.condition,
                name=effect.name,
                character=effect.character,
                area=effect.area,
                lies_on=effects.sufferer(state, effect),
                how_long=effect_scope.in_words(state, effect),
                means=conditions.what_it_means(state.pack.conditions[effect.condition]),
            )


def power_views(state: State, role: str) -> tuple[PowerView, ...]:
    return tuple(
        PowerView(key, power.name, powers.what_it_does(state.pack, power), bool(power.inflicts))
        for key, power in powers.of(state.pack, role).items()
    )


def powers_view(state: State) -> PowersView:
    playing = (key for key, character in state.characters.items() if character.status == "playing")
    return PowersView(
        held={key: theirs for key in playing if (theirs := power_views(state, key))},
        conditions={
            on: {key: each.name for key, each in state.pack.conditions.items() if each.on == on}
            for on in ("character", "area")
        },
    )


def own_purse_views(state: State) -> Iterator[OwnPurseView]:
    for key, gold in purses.held(state).items():
        role = state.characters[key]
        yield OwnPurseView(purses.account(key), role.name, role.team, gold, bool(role.death))
