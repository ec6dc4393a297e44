"""What the editor must know of a pack of Urr, beyond what its models say."""

from umpire.engine.faults import Keys
from umpire.packs.drafts import Draft
from umpire.packs.outline import Outline, Table, WallSections
from umpire.packs.references import Reference
from umpire.packs.shapes import matches
from umpire.urr.pack import gaps, sections, starts
from umpire.urr.pack.checks.names import RESERVED
from umpire.urr.pack.checks.playable import WITH_RESULTS
from umpire.urr.pack.checks.references import EFFECTS, REFERENCES
from umpire.urr.pack.checks.wonders import ONLY_ON_A_CHARACTER
from umpire.urr.pack.starts import given

_CHECKED_ELSEWHERE = (
    Reference("briefings.<key>", "teams", ""),
    Reference("vales.regions.*.roads.<key>", "vales.regions", ""),
    Reference("turns.storm_phase", "turns.strategic", ""),
    Reference("siege.cannon.phase", "turns.strategic", ""),
)

_TABLES = {
    "teams": Table(
        "team",
        starts.team,
        own=(
            *("mark", "colour", "emblem", "other_names", "named_parties"),
            *("upkeep.shared_with", "troops.*.commander"),
        ),
        leaving=gaps.forces_of_a_team,
    ),
    "teams.*.troops": Table("group of troops"),
    "teams.*.engines": Table("group of engines"),
    "teams.*.named_parties": Table("raiding party", starts.named_party),
    "teams.*.makes": Table("craft"),
    "teams.*.aims": Table("aim"),
    "teams.*.secrets": Table("secret"),
    "roles": Table("role", own=("other_names",)),
    "unit_types": Table("kind of unit", given(melee=3, steps=2)),
    "traits": Table("trait", own=("grade_of",)),
    "areas": Table(
        "area", starts.area, ("pin",), heir=gaps.heir_of_an_area, leaving=gaps.close_the_ring
    ),
    "landmarks": Table("landmark"),
    "routes": Table("route"),
    "goods": Table("good"),
    "spells": Table("spell", given(turn="either", cost=2)),
    "equipment": Table("piece of equipment"),
    "powers": Table("personal power"),
    "conditions": Table("condition"),
    "hiring.offers": Table("offer", given(price=10)),
    "siege.engines": Table("kind of engine"),
    "panic.causes": Table("cause of panic"),
    "combat.walls": Table(
        "kind of wall",
        given(strength=[0, 2, 4]),
        heir=lambda data, key: next((it for it in data["combat"]["walls"] if it != key), None),
    ),
    "combat.terrain": Table("kind of terrain"),
    "combat.switches": Table("switch"),
    "raids.stories": Table("story"),
    "raids.circumstances": Table("circumstance"),
    "vales.regions": Table(
        "region", starts.region, ("at", "pin", "home_of"), leaving=gaps.join_the_roads
    ),
    "vales.rivers": Table("river"),
    "meetings.places": Table("meeting place"),
    "turns.strategic": Table("phase", starts.phase),
    "turns.tactical": Table("phase", starts.phase),
    **{
        f"{owner}.results": Table("row", starts.row_of_results, stays="up_to")
        for owner in WITH_RESULTS
    },
}

_LOSSES = {
    "briefings.<key>": "The briefing of {gone} goes too.",
    "teams.*.upkeep.shared_with": "With nobody to share it, the whole upkeep falls to {holders}.",
    "teams.*.troops.*.area": "The troops of {holders} in {gone} start in {heir} instead.",
    "teams.*.engines.*.area": "The engines of {holders} in {gone} start in {heir} instead.",
    "teams.*.troops.*.region": "The troops of {holders} in {gone} start in their homeland instead.",
    "teams.*.troops.*.commander": "The troops that answered to {gone} have no commander.",
    "teams.*.named_parties.*.commander": "The raiding party of {gone} has no commander.",
    "areas.*.holder": "Nobody holds {holders} at the start.",
    "areas.*.neighbours": "",
    "landmarks.*.area": "What stood in {gone} moves to {heir}: {holders}.",
    "vales.regions.*.roads.<key>": "",
    "vales.regions.*.field": "The road from {holders} arrives at {heir} instead.",
    "vales.regions.*.home_of": "{holders} stays on the map, and is no longer home to {gone}.",
    "panic.in_the_city": "{gone} is no longer listed as being in the city in a riot.",
    "panic.teams_spared": "{gone} is no longer listed as safe from a riot.",
    "panic.roles_spared": "{gone} is no longer listed as safe from a riot.",
    "food.farms": "The crops of {gone} are shared among the other farms, or else the fields.",
}


def _allows(pack: Draft, keys: Keys, thing: Draft) -> bool:
    """A field offers nothing that the checks would refuse there."""
    field = keys[-2] if keys[-1].isdigit() else keys[-1]
    if field == "commander":
        return thing["team"].text == keys[1]
    if field == "casters":
        return thing["team"].text == pack["spells"][keys[1]]["team"].text
    if field == "field":
        return thing["edge"].is_set
    if keys[0] == "routes" and field == "region":
        return thing.key != pack["vales"]["city_region"].text
    if any(matches(pattern, keys) for pattern in ONLY_ON_A_CHARACTER):
        return thing["on"].text == "character"
    return True


OUTLINE = Outline(
    tables={
        pattern: table._replace(reserved=tuple(key for it, _, key, _ in RESERVED if it == pattern))
        for pattern, table in _TABLES.items()
    },
    references=(*REFERENCES, *_CHECKED_ELSEWHERE),
    with_blanks=("briefings.*", "guide", "roles.*.aims"),
    losses=_LOSSES,
    dropped_if_faulty=(
        *(f"{effects}.rings" for effects in EFFECTS),
        *(f"{owner}.results.*.up_to" for owner in WITH_RESULTS),
    ),
    allows=_allows,
    sections=WallSections(sections.number, sections.change),
)
