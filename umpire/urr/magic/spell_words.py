"""What a spell or a piece of equipment needs and does, in sentences for screens and for paper."""

from collections.abc import Iterator, Mapping

from umpire.text.words import counted, listed
from umpire.urr.economy import books
from umpire.urr.magic import effects
from umpire.urr.pack import Pack
from umpire.urr.pack.magic import Spell, SpellEffects, Wonder
from umpire.urr.pack.terms import Span, as_several
from umpire.urr.raiding import targets

HOW_LONG: dict[Span, str] = {
    "round": "That lasts for the next combat round.",
    "turn": "That lasts for this turn.",
    "two_turns": "That lasts for this turn and the next.",
    "week": "That lasts for this week.",
    "two_weeks": "That lasts for this week and the next.",
    "next_week": "That holds next week only.",
    "game": "That lasts until an umpire ends it.",
}
TOLD = {
    "hall": "If it works, the whole hall is told.",
    "umpires": "Only the umpires learn whether it took.",
}


def _amounts(pack: Pack, amounts: Mapping[str, int]) -> str:
    return listed(books.counted(pack, amount, good) for good, amount in amounts.items())


def _lasting(pack: Pack, does: SpellEffects) -> Iterator[str]:
    if bonuses := effects.bonuses(does):
        yield f"gives {listed(bonuses)}"
    if wards := [f"the {targets.ward_name(pack, each)}" for each in as_several(does.wards)]:
        yield f"turns away raids on {listed(wards)}"
    if does.spots:
        yield "spots from the air"
    if does.dice:
        yield f"makes every die of a fight count as {does.dice}"
    if does.restores:
        yield f"makes good the first round’s losses in {counted(does.restores, 'fight')}"


def _at_once(pack: Pack, does: SpellEffects) -> Iterator[str]:
    steps, wall = (counted(abs(change), "step") for change in (does.steps, does.wall))
    raised = (f"{counted(n, 'unit')} of {pack.unit_types[k].name}" for k, n in does.raises.items())
    landing, spotted = counted(does.lands_with, "step"), counted(does.lands_with_a_spotter, "step")
    deeds = {
        f"gives {does.food} food": does.food,
        f"gives {does.food_a_point} food for each point": does.food_a_point,
        f"gives {_amounts(pack, does.goods)}": does.goods,
        f"{'heals' if does.steps > 0 else 'takes'} {steps}": does.steps,
        f"{'mends' if does.wall > 0 else 'breaks'} {wall} of wall": does.wall,
        f"destroys {does.destroys_crops} standing food": does.destroys_crops,
        f"destroys {counted(does.destroys_units, 'unit')}": does.destroys_units,
        f"raises {listed(raised)}": does.raises,
        f"moves {counted(does.moves, 'unit')}": does.moves,
        f"lands the unit with {landing}": does.lands_with,
        f"lands the unit with {spotted} if anything spots for it": does.lands_with_a_spotter,
        f"raises panic by {does.panic}": does.panic,
    }
    yield from (words for words, applies in deeds.items() if applies)
    if does.summons:
        yield f"puts up the {pack.siege.engines[does.summons].name}"
    if does.panic_cause:
        yield f"raises panic by {pack.panic.causes[does.panic_cause].panic} the first time"
    rings = listed(ring.replace("-", " ") for ring in does.rings)
    everywhere = f" in every {rings}" if rings else ""
    for key, words in (
        (does.inflicts, "inflicts “{}”" + everywhere),
        (does.cures, "ends “{}”" + everywhere),
        (does.frees, "can end “{}” for one character"),
        (does.caster_becomes, "leaves its caster “{}”"),
    ):
        if key:
            yield words.format(pack.conditions[key].name)


def _of_effects(pack: Pack, does: SpellEffects, subject: str, span: Span | None) -> Iterator[str]:
    if lasting := listed(_lasting(pack, does)):
        yield f"{subject} {lasting}."
        yield HOW_LONG[does.span or span or "turn"]
    if at_once := listed(_at_once(pack, does)):
        yield f"{subject} {at_once}."


def of_effects(pack: Pack, does: SpellEffects) -> str:
    """Empty if there are only words."""
    return " ".join(_of_effects(pack, does, "It", None))


def does(pack: Pack, wonder: Wonder) -> str:
    """What the console applies. Empty if there are only words."""
    sentences = list(_of_effects(pack, wonder.does, "It", None))
    if wonder.results:
        sentences.append("A die is rolled on its table of results.")
    if isinstance(wonder, Spell):
        if wonder.each:
            points = f"every {wonder.cost} points" if wonder.cost > 1 else "each point"
            sentences += _of_effects(pack, wonder.each, f"For {points}, it", wonder.does.span)
        if wonder.stores_cards:
            sentences.append(f"It stores the hand’s {wonder.colour} cards for a later spell.")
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
        sentences = list(_of_effects(pack, instead, "After a joker, it instead", None))
        yield from sentences or ["After a joker, it does nothing."]
