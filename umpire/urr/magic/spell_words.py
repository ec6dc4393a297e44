"""What a spell or a piece of equipment needs and does, in sentences for screens and for paper."""

from collections.abc import Iterator, Mapping

from umpire.text.words import counted, listed
from umpire.urr.economy import books
from umpire.urr.magic import effects
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, SpellEffects, Wonder
from umpire.urr.pack.terms import Span, as_several
from umpire.urr.raiding import targets

WHEN: dict[Span, str] = {
    "round": "in the next combat round",
    "turn": "this turn",
    "two_turns": "this turn and next",
    "week": "this week",
    "two_weeks": "this week and next",
    "next_week": "next week only",
    "game": "until an umpire ends it",
}
TOLD = {
    "hall": "If it works, the whole hall is told.",
    "umpires": "Only the umpires learn whether it took.",
}


def _amounts(pack: Pack, amounts: Mapping[str, int]) -> str:
    return listed(books.counted(pack, amount, good) for good, amount in amounts.items())


def _lasting(pack: Pack, does: SpellEffects, it: str, when: str) -> Iterator[str]:
    if bonuses := listed(effects.bonuses(does)):
        yield f"{it} gives {bonuses} {when}."
    if wards := listed(f"the {targets.ward_name(pack, each)}" for each in as_several(does.wards)):
        yield f"{it} turns away raids on {wards} {when}."
    if does.spots:
        yield f"{it} spots from the air {when}."
    if does.dice:
        yield f"{it} makes every die of one fight count as {does.dice} {when}."
    if does.restores:
        fights = counted(does.restores, "fight")
        yield f"{it} makes good the first round’s losses of {fights} {when}."


def _at_once(pack: Pack, does: SpellEffects, it: str) -> Iterator[str]:
    steps, wall = (counted(abs(change), "step") for change in (does.steps, does.wall))
    raised = (f"{counted(n, 'unit')} of {pack.unit_types[k].name}" for k, n in does.raises.items())
    sentences = {
        f"{it} gives {does.food} food.": does.food,
        f"{it} gives {does.food_a_point} food for each point.": does.food_a_point,
        f"{it} gives {_amounts(pack, does.goods)}.": does.goods,
        f"{it} heals {steps} among the units there.": does.steps > 0,
        f"{it} takes {steps} from the units there.": does.steps < 0,
        f"{it} mends {wall} of wall.": does.wall > 0,
        f"{it} breaks {wall} of wall.": does.wall < 0,
        f"{it} destroys {does.destroys_crops} standing food.": does.destroys_crops,
        f"{it} destroys {counted(does.destroys_units, 'unit')}.": does.destroys_units,
        f"{it} raises {listed(raised)}.": does.raises,
        f"{it} moves {counted(does.moves, 'unit')}.": does.moves,
        f"{it} raises panic by {does.panic}.": does.panic,
    }
    yield from (sentence for sentence, applies in sentences.items() if applies)
    if does.summons:
        yield f"{it} puts up the {pack.siege.engines[does.summons].name}."
    if does.panic_cause:
        panic = pack.panic.causes[does.panic_cause].panic
        yield f"{it} raises panic by {panic}, but only the first time."


def _conditions(pack: Pack, does: SpellEffects, it: str) -> Iterator[str]:
    rings = listed(ring.replace("-", " ") for ring in does.rings)
    for key, sentence in (
        (does.inflicts, "{} inflicts “{}” in every {}." if rings else "{} inflicts “{}”."),
        (does.cures, "{} ends “{}” in every {}." if rings else "{} ends “{}”."),
        (does.frees, "{} can end “{}” for one character."),
        (does.caster_becomes, "{} leaves its caster “{}”."),
    ):
        if key:
            yield sentence.format(it, pack.conditions[key].name, rings)


def _landing(does: SpellEffects, each: SpellEffects, points: str) -> Iterator[str]:
    """What scales is added to the rest, so the two are told together."""

    def steps(fixed: int, scaling: int) -> str:
        if fixed and scaling:
            return f"{counted(fixed, 'step')} and {scaling} more for {points}"
        return f"{counted(scaling, 'step')} for {points}" if scaling else counted(fixed, "step")

    if any(alone := (does.lands_with, each.lands_with)):
        yield f"A moved unit lands with at most {steps(*alone)}."
    if any(spotted := (does.lands_with_a_spotter, each.lands_with_a_spotter)):
        yield f"With a spotter, a moved unit lands with at most {steps(*spotted)} instead."


def _deeds(pack: Pack, does: SpellEffects, it: str, span: Span | None = None) -> Iterator[str]:
    """A sentence for each, which begins with `it`."""
    yield from _lasting(pack, does, it, WHEN[does.span or span or "turn"])
    yield from _at_once(pack, does, it)
    yield from _conditions(pack, does, it)


def of_effects(pack: Pack, does: SpellEffects, it: str = "It") -> str:
    """Empty if there are only words."""
    return " ".join([*_deeds(pack, does, it), *_landing(does, SpellEffects(), "")])


def does(pack: Pack, wonder: Wonder) -> str:
    """What the console applies. Empty if there are only words."""
    spell = wonder if isinstance(wonder, Spell) else None
    each = (spell and spell.each) or SpellEffects()
    points = f"every {spell.cost} points" if spell and spell.cost > 1 else "each point"
    sentences = list(_deeds(pack, wonder.does, "It"))
    if wonder.results:
        sentences.append("A die is rolled on its table of results.")
    sentences += _deeds(pack, each, f"For {points}, it", wonder.does.span)
    sentences += _landing(wonder.does, each, points)
    if spell and spell.stores_cards:
        sentences.append(f"It stores the hand’s {spell.colour} cards for a later spell.")
    return " ".join(sentences)


def needs(pack: Pack, spell: Spell) -> Iterator[str]:
    """What it takes besides points, and who learns of it."""
    if spell.casters:
        yield f"Only {listed((pack.roles[key].name for key in spell.casters), 'or')} can cast it."
    if spell.cards:
        yield f"It always draws {counted(spell.cards, 'card')}."
    if spell.uses_up:
        when = "even if it fails" if spell.is_paid_for_anyway else "if it works"
        yield f"It uses up {_amounts(pack, spell.uses_up)}, {when}."
    if spell.needs:
        yield f"It needs {_amounts(pack, spell.needs)}, which the team keeps."
    if spell.needs_trait:
        yield f"It needs a unit with “{pack.traits[spell.needs_trait].name}” that is at home."
    if spell.only_in:
        regions = pack.vales.regions
        names = (pack.vales.called(k) if k in regions else pack.site_name(k) for k in spell.only_in)
        yield f"It works only in {listed(names, 'or')}."
    if spell.most:
        yield f"It works {'once' if spell.most == 1 else f'{spell.most} times'} in a game."
    if spell.result_told_to in TOLD:
        yield TOLD[spell.result_told_to]


def extras(pack: Pack, spell: Spell) -> Iterator[tuple[int, str]]:
    """What each point above the cost adds, with the points that it takes."""
    for place in range(max(len(spell.extras), len(spell.extra_effects))):
        written = spell.extras[place : place + 1]
        if words := written[0] if written else of_effects(pack, spell.extra_effects[place]):
            yield spell.cost + place + 1, words


def jokers(pack: Pack, spell: Spell) -> Iterator[str]:
    """For players, pass the spell as they read it."""
    if spell.joker_points != 1:
        yield f"A joker counts as {counted(spell.joker_points, 'point')}."
    if spell.joker_text:
        yield spell.joker_text
    if (instead := spell.after_a_joker) is not None:
        words = of_effects(pack, instead, "After a joker, it instead")
        yield words or "After a joker, it does nothing."
