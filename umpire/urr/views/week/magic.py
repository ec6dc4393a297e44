"""Spells, equipment and effects. A team sees its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from umpire.engine.stations import Station
from umpire.urr.forces import ground
from umpire.urr.magic import effect_scope, effects, equipment, rituals, spell_effects
from umpire.urr.pack.magic import Magic, Spell, Wonder
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.state.week import Ritual


@dataclass(frozen=True, slots=True)
class WonderView:
    id: str
    rules: Spell | Wonder
    does: str
    likely_on: str
    spent: bool


@dataclass(frozen=True, slots=True)
class RitualView:
    name: str
    works: bool
    verdict: str
    cards: tuple[str, ...]
    words: str


@dataclass(frozen=True, slots=True)
class CasterView:
    team: str
    waiting: bool
    spent: bool
    spells: tuple[WonderView, ...]
    cast: tuple[RitualView, ...]
    """This turn's."""


@dataclass(frozen=True, slots=True)
class EffectView:
    id: str
    name: str
    does: str
    how_long: str
    ending: bool


@dataclass(frozen=True, slots=True)
class MagicView:
    rules: Magic
    kind: TurnKind
    """Of the turn, and so of the rituals that are on offer."""
    queue: tuple[str, ...]
    casters: tuple[CasterView, ...]
    equipment: tuple[WonderView, ...]
    effects: tuple[EffectView, ...]


@dataclass(frozen=True, slots=True)
class MagicWithCannonView(MagicView):
    """For the umpires and its own team. Nobody else learns that there is one."""

    cannon: str | None


def magic_view(state: State, station: Station) -> MagicView | MagicWithCannonView:
    pack = state.pack
    cannon = pack.siege.cannon.equipment if pack.siege.cannon else None
    knows_of_it = station.sees_all or (cannon and station.team == pack.equipment[cannon].team)
    view = partial(MagicWithCannonView, cannon=cannon) if knows_of_it else MagicView
    return view(
        rules=pack.magic,
        kind=state.turn.kind,
        queue=state.magic_queue if station.sees_all else (),
        casters=tuple(_caster(state, t) for t in rituals.casters(state) if station.knows_team(t)),
        equipment=tuple(
            _wonder(state, key, piece, equipment.is_spent(state, key))
            for key, piece in pack.equipment.items()
            if station.knows_team(piece.team)
        ),
        effects=tuple(effect_views(state, station)),
    )


def effect_views(state: State, station: Station) -> Iterator[EffectView]:
    for key, each in state.effects.items():
        effect = each.effect
        if station.sees_all or station.team in effect.known_to:
            yield EffectView(
                id=key,
                name=effect.name,
                does=effects.what_it_does(state, effect),
                how_long=effect_scope.in_words(state, effect),
                ending=effect_scope.ends_with_this_turn(state, each),
            )


def _wonder(state: State, key: str, wonder: Wonder, spent: bool) -> WonderView:
    with_the_prince = state.allegiances[wonder.team] == "prince"
    side = ground.leader(state, "prince" if with_the_prince == (wonder.on == "friend") else "urr")
    does = spell_effects.in_words(state, wonder.does)
    return WonderView(key, wonder, does, wonder.team if wonder.on == "self" else side, spent)


def _caster(state: State, team: str) -> CasterView:
    spells = ((key, spell) for key, spell in state.pack.spells.items() if spell.team == team)
    return CasterView(
        team=team,
        waiting=team in state.magic_queue,
        spent=rituals.is_spent(state, team, state.turn.kind),
        spells=tuple(
            _wonder(state, k, s, rituals.is_spent(state, team, rituals.kind_of(state, s)))
            for k, s in spells
        ),
        cast=tuple(
            _ritual(r) for r in state.rituals if (r.team, r.turn) == (team, state.turn.number)
        ),
    )


def _ritual(ritual: Ritual) -> RitualView:
    words = ritual.words if ritual.works else ""
    return RitualView(ritual.name, ritual.works, rituals.verdict(ritual), ritual.cards, words)
