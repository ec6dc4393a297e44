"""What a spell needs besides cards: ingredients, a unit at home, a place, and a use to spare."""

from umpire.urr.base import Tap
from umpire.urr.diplomacy import whereabouts
from umpire.urr.economy import books, sites
from umpire.urr.forces import stacks
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, Wonder
from umpire.urr.state import State
from umpire.urr.state.forces import Unit


def why_used_up(state: State, key: str) -> str | None:
    spell, worked = state.pack.spells[key], sum(r.spell == key and r.works for r in state.rituals)
    if spell.most and worked >= spell.most:
        return f"“{spell.name}” has worked as often as it can in one game."
    return None


def _missing(state: State, spell: Spell) -> dict[str, str]:
    """For each ingredient that its team is short of, a sentence that says so."""
    sentences, pack = {}, state.pack
    for good in {**spell.uses_up, **spell.needs}:
        wanted = spell.uses_up.get(good, 0) + spell.needs.get(good, 0)
        if (there := sites.at_hand(state, spell.team, good)) < wanted:
            sentences[good] = (
                f"“{spell.name}” needs {books.counted(pack, wanted, good)}, and "
                f"{state.team_name(spell.team).does('have')} {there or 'none'} at hand."
            )
    return sentences


def obstacles(state: State, key: str) -> list[str]:
    """For the umpire to read before the cards are drawn. A hidden spell's count is a secret."""
    spell = state.pack.spells[key]
    used_up = None if spell.is_hidden else why_used_up(state, key)
    return [*filter(None, [used_up]), *_missing(state, spell).values()]


def check(tap: Tap, key: str, area: str | None) -> None:
    state, spell = tap.state, tap.state.pack.spells[key]
    if sentence := why_used_up(state, key):
        tap.object(sentence, rule="spell_used_up", about=[key])
    for good, sentence in _missing(state, spell).items():
        tap.warn(sentence, "They show it, or what will do", rule="no_ingredient", about=[good])
    if area and not _may_fall_on(state.pack, spell, area):
        sentence = f"“{spell.name}” does not work in {state.area_name(area)}."
        tap.warn(sentence, "It reaches that far", rule="spell_out_of_place", about=[area])


def _may_fall_on(pack: Pack, spell: Spell, area: str) -> bool:
    """Regions are the umpire's word, so a spell that lists nothing else is never stopped."""
    on_the_map = [pack.area_of(key) for key in spell.only_in if key not in pack.vales.regions]
    return not on_the_map or area in on_the_map or pack.vales.city_region in spell.only_in


def works_off_the_map(pack: Pack, wonder: Wonder) -> bool:
    """Whether it can be cast without the area that it would otherwise ask for."""
    places = wonder.only_in if isinstance(wonder, Spell) and wonder.where != "wall" else ()
    return any(key in pack.vales.regions and key != pack.vales.city_region for key in places)


def give_up_ingredients(tap: Tap, spell: Spell) -> None:
    """As many as the books have. The umpire has vouched for the rest."""
    for good, amount in spell.uses_up.items():
        there = sites.at_hand(tap.state, spell.team, good)
        sites.use_up(tap, spell.team, good, min(amount, there), spell.name)


def needed_unit(tap: Tap, spell: Spell, named: list[Unit]) -> list[Unit]:
    """The units for a spell with `needs_trait`: those named, or else the likeliest one."""
    state, trait = tap.state, str(spell.needs_trait)

    def is_ready(unit: Unit) -> bool:
        return trait in state.traits_of(unit) and whereabouts.are_at_home(state, unit.team, [unit])

    def likeliest() -> list[str]:
        able = [u for u in stacks.serving(state, spell.team) if trait in state.traits_of(u)]
        return [unit.id for unit in sorted(able, key=lambda unit: not is_ready(unit))[:1]]

    units = named or stacks.living(state, tap.choose("needed_unit", likeliest))
    if not (units and all(map(is_ready, units))):
        sentence = (
            f"“{spell.name}” needs a unit with “{state.pack.traits[trait].name}” that is at home."
        )
        tap.warn(sentence, "They have one ready", rule="no_unit_at_home")
    return units
