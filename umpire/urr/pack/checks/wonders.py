"""What spells, equipment, powers and conditions need in order to work."""

from collections.abc import Iterator

from umpire.engine.faults import Fault
from umpire.packs.drafts import Draft
from umpire.text.words import capital, listed
from umpire.urr.pack.checks.references import EFFECTS
from umpire.urr.pack.checks.troops import is_of_another_team
from umpire.urr.pack.magic import LASTING

ONLY_ON_A_CHARACTER = (
    "powers.*.inflicts",
    *(f"{effects}.{key}" for effects in EFFECTS for key in ("caster_becomes", "frees")),
)


def _effects(pack: Draft) -> Iterator[tuple[Draft, Draft, list[Draft]]]:
    """Each spell or piece, one of its sets of effects, and those to which that may be added."""
    for wonder in *pack["spells"], *pack["equipment"]:
        alone = [does for does in (wonder["does"], wonder["after_a_joker"]) if does.value]
        yield from ((wonder, does, []) for does in alone if does.is_set)
        added = wonder["each"], *wonder["extra_effects"]
        yield from ((wonder, does, alone) for does in added if does.is_set)


def _lacks_a_span(does: Draft) -> bool:
    return does["span"].value is None


def _lasts(does: Draft) -> bool:
    return any(does[key].is_set for key in LASTING)


def _what_lasts_has_a_span(pack: Draft) -> Iterator[Fault]:
    for _, does, added_to in _effects(pack):
        # One that lasts by itself has a span, or a fault of its own.
        is_lent_one = added_to and all(_lasts(base) or not _lacks_a_span(base) for base in added_to)
        if _lasts(does) and _lacks_a_span(does) and not is_lent_one:
            yield does.fault(
                typed=f'{capital(listed(LASTING))} need a span, such as span = "round".',
                shown="This has an effect that lasts. Choose how long it lasts.",
            )


def _place_that_is_lacking(pack: Draft, does: Draft, where: Draft) -> Fault | None:
    if does["wall"].is_set and not where.is_hole and where.text != "wall":
        return does.fault(
            typed='What changes a wall needs where = "wall".',
            shown="This changes a wall, so it must be aimed at one. Choose where it works.",
        )
    if where.value is not None:
        return None
    if does["steps"].is_set or does["summons"].is_set:
        return does.fault(
            typed='What changes steps or summons an engine needs where = "area".',
            shown="This changes steps or summons an engine, so it must be aimed at an area. "
            "Choose where it works.",
        )
    for condition in does["inflicts"].text, does["cures"].text:
        if pack["conditions"][condition]["on"].text == "area":
            return does.fault(
                typed=f'“{condition}” befalls an area, so this needs where = "area".',
                shown=f"“{condition}” befalls an area, so this must be aimed at one. "
                "Choose where it works.",
            )
    return None


def _what_needs_a_place_has_one(pack: Draft) -> Iterator[Fault]:
    """One `where` mends all of a spell's effects, so only the first is named."""
    told = set()
    for wonder, does, _ in _effects(pack):
        lack = _place_that_is_lacking(pack, does, wonder["where"])
        if lack and wonder.keys not in told:
            told.add(wonder.keys)
            yield lack


def _conditions_befall_the_right_thing(pack: Draft) -> Iterator[Fault]:
    conditions = pack["conditions"]
    for named in (found for pattern in ONLY_ON_A_CHARACTER for found in pack.find(pattern)):
        if conditions[named.text]["on"].text == "area":
            yield named.fault(
                f"names “{named.text}”, which befalls an area.",
                typed='Name one that has on = "character".',
                shown="Choose one that befalls a character.",
            )
    for named in pack.find("equipment.*.does.caster_becomes"):
        if conditions[named.text]["on"].text == "character":
            yield named.fault(
                "is for a spell, since equipment has no caster.",
                typed="Remove this key.",
                shown="Leave it empty.",
            )
    for condition in conditions:
        on, deeds = condition["on"].text, {deed.text for deed in condition["bars"]} - {""}
        if on == "area" and deeds - {"movement"}:
            yield condition["bars"].fault("can only have “movement” for an area. Remove the rest.")
        elif on == "character" and "movement" in deeds:
            yield condition["bars"].fault(
                "has “movement”, which is for an area.",
                typed="For a character, write “travel”.",
                shown="For a character, choose “travel”.",
            )


def _rings_have_a_condition(pack: Draft) -> Iterator[Fault]:
    for _, does, added_to in _effects(pack):
        named = [each[key] for each in (does, *added_to) for key in ("inflicts", "cures")]
        kinds = [pack["conditions"][each.text]["on"].text for each in named if each.value]
        if does["rings"].is_set and all(kind == "character" for kind in kinds):
            yield does["rings"].fault(
                typed="needs inflicts or cures, with a condition that befalls an area. "
                "Add one, or remove this key.",
                shown="Rings count only if a condition of an area is inflicted or cured. "
                "Choose such a condition, or no rings.",
            )


def _somebody_can_cast_it(pack: Draft) -> Iterator[Fault]:
    for spell in pack["spells"]:
        team, casters = spell["team"].text, spell["casters"]
        if others := [f"“{it.text}”" for it in casters if is_of_another_team(pack, it, team)]:
            yield casters.fault(
                f"names {listed(others)} from outside the spell’s team, “{team}”. "
                "Name only that team’s roles."
            )
        if spell["private"].is_set and not (casters.is_hole or casters.is_set):
            yield spell["private"].fault(
                typed="is true, but the spell has no casters, so nobody could read it. "
                "Name its casters, or remove this key.",
                shown="Nobody could read a private spell that has no casters. "
                "Choose its casters, or let the whole team read it.",
            )


def _what_scales_has_a_cost(pack: Draft) -> Iterator[Fault]:
    for spell in pack["spells"]:
        if spell["each"].is_set and spell["cost"].number == 0:
            yield spell["cost"].fault(
                typed="is 0, but “each” counts whole costs. Make it 1 or more.",
                shown="must be 1 or more, since the spell does more for each whole cost.",
            )


CHECKS = (
    _what_lasts_has_a_span,
    _what_needs_a_place_has_one,
    _conditions_befall_the_right_thing,
    _rings_have_a_condition,
    _somebody_can_cast_it,
    _what_scales_has_a_cost,
)
