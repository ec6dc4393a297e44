"""Every action that a Realm can take, each with its cost, and the reason if it cannot now.

A new action needs a row in `_examples`, and a macro in the templates that is named by its tag.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from umpire.rulers.base import Action
from umpire.rulers.pack.figures import Sphere
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.views.council import Council
from umpire.rulers.views.quotes import Quote, commands_for_a_realm

Fields = dict[str, object]

COST_NOTES = {
    "construct_building": "It depends on the building",
    "raise_army": "For each point of Might",
    "reinforce_army": "For each point of Might",
    "draft_treaty": "Includes the Messenger",
    "offer_exchange": "Includes the Messenger",
}
CARRIED = "draft_treaty", "offer_exchange"
"""The actions that need a Messenger, whose cost comes on top of their own."""
AT_AN_ASSEMBLY = {"send_messenger": "Free at the Assembly"} | dict.fromkeys(
    CARRIED, "No Messenger to pay at the Assembly"
)


@dataclass(frozen=True, slots=True)
class Offer:
    tag: str
    label: str
    sphere: Sphere
    cost: Goods
    why_not: str
    cost_note: str = ""
    gives: Goods = NOTHING
    fields: Fields = field(default_factory=dict)
    """The command's fields that picking this offer already fills in."""
    is_complete: bool = False
    """Whether there is nothing more to ask."""


def offers(council: Council) -> Iterator[Offer]:
    yield from _conversions(council)
    notes = COST_NOTES | (AT_AN_ASSEMBLY if council.at_hand else {})
    for tag, (if_none, examples) in _examples(council).items():
        kind = commands_for_a_realm()[tag]
        assert issubclass(kind, Action)
        best = _best(council.quote({"type": tag, **fields}) for fields in examples)
        why_not = best.why_not if best else council.why_closed or if_none
        cost = best.cost if best and best.is_priced else _list_price(council, tag)
        yield Offer(tag, kind.label, kind.sphere, cost, why_not, notes.get(tag, ""))
    for key, it in council.view.prices.actions.items():
        fields: Fields = {"action": key}
        quote = council.quote({"type": "take_action", **fields})
        yield Offer(
            "take_action", it.name, it.sphere, it.cost, quote.why_not, gives=it.gives, fields=fields
        )


def _conversions(council: Council) -> Iterator[Offer]:
    """One for each kind of building, since any of them converts as often as it is paid."""
    view = council.view
    converters = council.choices("converters")
    towns = (each.settlement for each in view.locations.values() if each.settlement)
    by_kind = {b.kind: b for town in towns for b in town.buildings if b.id in converters}
    for kind, building in by_kind.items():
        takes, gives = view.prices.conversions[kind]
        fields: Fields = {"building": building.id}
        why_not = council.quote({"type": "convert", **fields}).why_not
        label = f"Convert: {building.name}"
        yield Offer("convert", label, "economic", takes, why_not, "", gives, fields, True)
    if not by_kind:
        why_not = council.why_closed or "No building of yours converts"
        yield Offer("convert", "Convert", "economic", NOTHING, why_not)


def _best(quotes: Iterable[Quote]) -> Quote | None:
    """The first quote that can be taken, or else the first that is only too expensive."""
    refused = []
    for quote in quotes:
        if not quote.why_not:
            return quote
        refused.append(quote)
    return min(refused, key=lambda quote: not quote.is_priced, default=None)


def _list_price(council: Council, tag: str) -> Goods:
    """The cost of an action that has no target to get a quote for."""
    key = "raise_army" if tag == "reinforce_army" else tag
    costs = council.view.prices.costs
    own: Goods = getattr(costs, key, NOTHING)
    return own + costs.send_messenger if tag in CARRIED else own


def _examples(council: Council) -> dict[str, tuple[str, list[Fields]]]:
    """For each action: what to say if it has no target, and the cheapest ways of taking it."""
    view = council.view

    def each(name: str, among: str, **rest: object) -> list[Fields]:
        return [{name: key, **rest} for key in council.choices(among)]

    sites = each("location", "building_sites")[:1]
    building = [site | kind for site in sites for kind in each("kind", "building_kinds")]
    unpaid: list[Fields] = [{"army": army.id} for army in view.armies if army.unpaid]
    # Only the nearest Realm is tried, since no other costs less to write to.
    readers = [realm.id for realm, turns in council.others if turns is not None][:1]
    letters: list[Fields] = [{"to": key, "text": "…"} for key in readers]
    no_army, no_land = "You have no Army", "You have no Region"
    nobody = "Nobody to send to" if council.choices("own_regions") else no_land
    return {
        "establish_settlement": ("No Location has room", each("location", "free_locations")[:1]),
        "advance_settlement": ("No Minor Settlement", each("location", "minor_settlements")[:1]),
        "construct_building": ("No Settlement has room", building),
        "demolish_building": ("You have no building", each("building", "buildings")[:1]),
        "pay_army": ("No Army is unpaid", unpaid),
        "send_messenger": (nobody, letters),
        "draft_treaty": (nobody, [letter | {"title": "…"} for letter in letters]),
        "offer_exchange": (nobody, [letter | {"wants": {"food": 1}} for letter in letters]),
        "send_agent": (no_land, each("region", "own_regions", mission="…")[:1]),
        "host_assembly": ("", [{}]),
        "renounce_treaty": ("No Treaty binds you", each("treaty", "treaties")[:1]),
        "raise_army": (no_land, each("region", "own_regions", might=1)[:1]),
        "issue_orders": (no_army, each("army", "armies", errand="return")),
        "reinforce_army": (no_army, each("army", "armies", might=1)),
        "disband_army": (no_army, each("army", "armies")),
    }
