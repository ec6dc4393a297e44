"""Spells, equipment and effects. A team sees its own, but no wizard's private spells."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from umpire.engine.stations import Station
from umpire.text.words import listed
from umpire.urr.forces import ground
from umpire.urr.magic import (
    aiming,
    casters,
    conditions,
    deck,
    effect_scope,
    effects,
    equipment,
    requirements,
    rituals,
    spell_words,
    unit_picks,
)
from umpire.urr.pack.magic import Magic, Spell, Wonder
from umpire.urr.pack.terms import TurnKind
from umpire.urr.state import State
from umpire.urr.state.week import Ritual, UnitPick


@dataclass(frozen=True, slots=True)
class WonderView:
    id: str
    rules: Spell | Wonder
    does: str
    likely_on: str
    spent: bool
    asks_for: dict[str, bool]
    """Which of `area` and `character` it takes, and whether each must be given."""
    needs: tuple[str, ...] = ()
    extras: tuple[tuple[int, str], ...] = ()
    jokers: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    """What the books say is in its way just now. Only for the umpires."""
    private_to: str | None = None
    """The casters on whose own list it is."""


@dataclass(frozen=True, slots=True)
class RitualView:
    name: str
    works: bool | None
    """None if this station may not know."""
    verdict: str
    cards: tuple[str, ...] = ()
    words: str = ""
    from_store: tuple[str, ...] = ()
    has_real_cards: bool = False
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class CasterView:
    team: str
    waiting: bool
    spent: bool
    spells: tuple[WonderView, ...]
    cast: tuple[RitualView, ...]
    """This turn's."""
    store: dict[str, int] | None
    """How many cards of each kind it has stored. None if it has no way to store any."""
    stored: str


@dataclass(frozen=True, slots=True)
class PickView:
    prompt: str
    pick: UnitPick
    instruction: str
    units: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class EffectView:
    id: str
    name: str
    does: str
    how_long: str
    ending: bool
    means: str = ""
    """For a condition: what it bars, and what ends it."""


@dataclass(frozen=True, slots=True)
class MagicView:
    rules: Magic
    kind: TurnKind
    """Of the turn, and so of the rituals that are on offer."""
    queue: tuple[str, ...]
    casters: tuple[CasterView, ...]
    equipment: tuple[WonderView, ...]
    effects: tuple[EffectView, ...]
    picks: tuple[PickView, ...]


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
        casters=tuple(
            _caster(state, station, t) for t in rituals.nations(state) if station.knows_team(t)
        ),
        equipment=tuple(
            _wonder(state, key, piece, equipment.is_spent(state, key))
            for key, piece in pack.equipment.items()
            if station.knows_team(piece.team)
        ),
        effects=tuple(effect_views(state, station)),
        picks=tuple(_picks(state)) if station.sees_all else (),
    )


def effect_views(state: State, station: Station) -> Iterator[EffectView]:
    for key, each in state.effects.items():
        effect = each.effect
        if station.sees_all or station.team in effect.known_to:
            condition = state.pack.conditions.get(effect.condition or "")
            yield EffectView(
                id=key,
                name=effect.name,
                does=effects.what_it_does(state, effect),
                how_long=effect_scope.in_words(state, effect),
                ending=effect_scope.ends_with_this_turn(state, each),
                means=conditions.what_it_means(condition) if condition else "",
            )


def _wonder(state: State, key: str, wonder: Wonder, spent: bool) -> WonderView:
    with_the_prince = state.allegiances[wonder.team] == "prince"
    side = ground.leader(state, "prince" if with_the_prince == (wonder.on == "friend") else "urr")
    pack, asks_for = state.pack, {}
    if aiming.takes_an_area(wonder):
        asks_for["area"] = aiming.needs_an_area(pack, wonder)
    if aiming.takes_a_character(pack, wonder):
        asks_for["character"] = aiming.needs_a_character(pack, wonder)
    likely_on = wonder.team if wonder.on == "self" else side
    return WonderView(key, wonder, spell_words.does(pack, wonder), likely_on, spent, asks_for)


def _spell(state: State, station: Station, key: str, spell: Spell) -> WonderView:
    pack = state.pack
    spent = rituals.is_spent(state, spell.team, rituals.kind_of(state, spell))
    knowers = listed(pack.roles[role].name for role in spell.casters)
    return replace(
        _wonder(state, key, spell, spent),
        needs=tuple(spell_words.needs(pack, spell)),
        extras=tuple(spell_words.extras(pack, spell)),
        jokers=tuple(spell_words.jokers(pack, spell)),
        obstacles=tuple(requirements.obstacles(state, key)) if station.sees_all else (),
        private_to=knowers if spell.private else None,
    )


def _caster(state: State, station: Station, team: str) -> CasterView:
    pack, stored = state.pack, deck.stored(state, team)
    every = {key: spell for key, spell in pack.spells.items() if spell.team == team}
    spells = every if station.sees_all else casters.spells_of_team(pack, team)
    # That it can store cards at all may be the secret of a private spell.
    has_a_store = stored or any(spell.stores_cards for spell in spells.values())
    cast = (r for r in state.rituals if r.turn == state.turn.number and team in r.teams)
    return CasterView(
        team=team,
        waiting=team in state.magic_queue,
        spent=rituals.is_spent(state, team, state.turn.kind),
        spells=tuple(_spell(state, station, key, spell) for key, spell in spells.items()),
        cast=tuple(_ritual(ritual, station) for ritual in cast),
        store=dict(Counter(map(deck.kind_of, stored))) if has_a_store else None,
        stored=deck.in_words(stored),
    )


def _ritual(ritual: Ritual, station: Station) -> RitualView:
    if ritual.hidden and not station.sees_all:
        return RitualView(ritual.name, None, rituals.HIDDEN, hidden=True)
    return RitualView(
        name=ritual.name,
        works=ritual.works,
        verdict=rituals.verdict(ritual),
        cards=ritual.cards,
        words=ritual.words if ritual.works else "",
        from_store=ritual.from_store,
        has_real_cards=ritual.has_real_cards,
        hidden=ritual.hidden,
    )


def _picks(state: State) -> Iterator[PickView]:
    for key, prompt in state.prompts.items():
        if pick := prompt.pick:
            living = (unit for unit in state.units.values() if unit.steps)
            units = tuple(u.id for u in living if unit_picks.may_be_picked(state, pick, u))
            yield PickView(key, pick, unit_picks.instruction(state, pick), units)
