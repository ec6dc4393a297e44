"""Every place in a pack of Urr where one thing names another."""

from typing import get_args

from umpire.packs.references import Reference
from umpire.urr.pack.terms import Holding

SITES = "landmarks", "areas"
EFFECTS = (
    "spells.*.does",
    "spells.*.each",
    "spells.*.extra_effects.*",
    "spells.*.after_a_joker",
    "equipment.*.does",
)

_THE_KEY = "remove this key"
_THE_ENTRY = "take it out, with its number"
_FROM_THE_LIST = "take it out of this list"
_THE_CANNON = "name another, or remove [cannon] and its results"
_THE_ROUTE = "name another, or remove the whole route"

_IN_AN_EFFECT = (
    Reference("wards", "landmarks", "take it out", besides=get_args(Holding)),
    Reference("summons", "siege.engines", "remove this key, or the whole spell or piece"),
    Reference("panic_cause", "panic.causes", _THE_KEY),
    Reference("goods.<key>", "goods", _THE_ENTRY),
    Reference("raises.<key>", "unit_types", _THE_ENTRY),
    Reference("inflicts", "conditions", _THE_KEY),
    Reference("caster_becomes", "conditions", _THE_KEY),
    Reference("cures", "conditions", _THE_KEY),
    Reference("frees", "conditions", _THE_KEY),
)

REFERENCES = (
    Reference("teams.*.upkeep.shared_with", "teams", _THE_KEY),
    Reference("teams.*.troops.*.type", "unit_types", "remove these troops"),
    Reference(
        "teams.*.troops.*.area",
        "areas",
        "start these troops elsewhere, or remove them",
        if_gone="passes on",
    ),
    Reference("teams.*.engines.*.type", "siege.engines", "remove these engines"),
    Reference(
        "teams.*.engines.*.area",
        "areas",
        "start these engines elsewhere, or remove them",
        if_gone="passes on",
    ),
    Reference("areas.*.holder", "teams", _THE_KEY),
    Reference("areas.*.terrain", "combat.terrain", _THE_KEY),
    Reference("areas.*.wall", "combat.walls", "name another kind of wall", if_gone="passes on"),
    Reference("areas.*.neighbours", "areas", "name the area that is now next door, or take it out"),
    Reference("roles.*.team", "teams", "remove the whole role, or give it to another team"),
    Reference("vales.city_region", "vales.regions", "put it back, since the city needs a region"),
    Reference(
        "vales.regions.*.field",
        "areas",
        "name another area that has edge = true",
        if_gone="passes on",
    ),
    Reference("vales.regions.*.home_of", "teams", _FROM_THE_LIST),
    Reference("meetings.places.*.region", "vales.regions", "remove this place"),
    Reference("hiring.offers.*.type", "unit_types", "remove the whole offer"),
    Reference(
        "hiring.offers.*.only_for",
        "teams",
        "remove this key, or the whole offer",
        if_gone="takes its holder",
    ),
    Reference("spells.*.team", "teams", "remove the whole spell, or give it to another team"),
    Reference("equipment.*.team", "teams", "remove the whole piece, or give it to another team"),
    Reference("siege.cannon.equipment", "equipment", _THE_CANNON),
    Reference("siege.cannon.spotter", "equipment", "remove this key, or remove [cannon] too"),
    Reference("siege.cannon.gunner", "roles", _THE_CANNON),
    Reference("panic.besieged_team", "teams", "name the team that is besieged"),
    Reference("panic.in_the_city", "teams", _FROM_THE_LIST),
    Reference("panic.teams_spared", "teams", _FROM_THE_LIST),
    Reference("panic.roles_spared", "roles", _FROM_THE_LIST),
    Reference(
        "panic.causes.*.breach_of",
        "combat.walls",
        "remove the whole cause",
        if_gone="takes its holder",
    ),
    Reference("teams.*.goods.<key>", "goods", _THE_ENTRY),
    Reference("teams.*.makes.*.good", "goods", _FROM_THE_LIST),
    Reference("teams.*.named_parties.*.commander", "roles", _THE_KEY),
    Reference("teams.*.troops.*.region", "vales.regions", _THE_KEY),
    Reference("teams.*.troops.*.traits", "traits", _FROM_THE_LIST),
    Reference("teams.*.troops.*.commander", "roles", _THE_KEY),
    Reference("unit_types.*.traits", "traits", _FROM_THE_LIST),
    Reference("traits.*.grade_of", "goods", _THE_KEY),
    Reference(
        "landmarks.*.area",
        "areas",
        "remove the whole landmark, or put it elsewhere",
        if_gone="passes on",
    ),
    Reference("landmarks.*.owner", "teams", _THE_KEY),
    Reference("routes.*.owner", "teams", "remove the whole route, or give it to another team"),
    Reference("routes.*.region", "vales.regions", _THE_ROUTE),
    Reference("routes.*.leads_to", SITES, _THE_ROUTE),
    Reference("routes.*.known_to", "teams", _FROM_THE_LIST),
    Reference("food.farms", "landmarks", _FROM_THE_LIST),
    Reference("goods.*.lies_at.<key>", SITES, _THE_ENTRY, if_gone="passes on"),
    Reference("goods.*.contested_by", "teams", _FROM_THE_LIST),
    Reference("spells.*.casters", "roles", _FROM_THE_LIST, if_gone="takes its holder"),
    Reference("spells.*.uses_up.<key>", "goods", _THE_ENTRY),
    Reference("spells.*.needs.<key>", "goods", _THE_ENTRY),
    Reference("spells.*.needs_trait", "traits", _THE_KEY),
    Reference(
        "spells.*.only_in", (*SITES, "vales.regions"), _FROM_THE_LIST, if_gone="takes its holder"
    ),
    Reference("roles.*.personal_powers", "powers", _FROM_THE_LIST),
    Reference("powers.*.inflicts", "conditions", _THE_KEY),
    *(
        inner._replace(pattern=f"{effects}.{inner.pattern}")
        for effects in EFFECTS
        for inner in _IN_AN_EFFECT
    ),
)
