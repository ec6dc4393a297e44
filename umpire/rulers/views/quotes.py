"""What an action would cost, or why it cannot be taken: found by trying it on a copy of the state.

So a screen repeats no rule, and says no more than the refusal itself would.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any

import umpire.rulers
from umpire.engine.fields import MAX_AMOUNT
from umpire.engine.game import by_tag
from umpire.engine.refusals import Refusal, well_formed
from umpire.engine.stations import Station
from umpire.rulers.base import Action, Command, ForARealm, Tap
from umpire.rulers.economy import books
from umpire.rulers.land import travel
from umpire.rulers.pack.goods import NOTHING, RESOURCES, Goods
from umpire.rulers.state import State
from umpire.rulers.views.journeys import arrival


@dataclass(frozen=True, slots=True)
class Trip:
    regions: tuple[str, ...]
    """Their names, from where it sets out."""
    turns: int
    arrives: str


@dataclass(frozen=True, slots=True)
class Quote:
    cost: Goods = NOTHING
    why_not: str = ""
    trip: Trip | None = None
    is_priced: bool = True
    """False if it was refused before its cost was known. That does not mean that it is free."""


@cache
def commands_for_a_realm() -> dict[str, type[ForARealm]]:
    kinds = by_tag(Command, umpire.rulers).items()
    return {tag: kind for tag, kind in kinds if issubclass(kind, ForARealm)}


def why_closed(state: State, station: Station) -> str:
    """Why it can take no action at all just now. The gamemaster can override the phase."""
    if state.outcome:
        return "The campaign is over"
    if state.phase is None:
        return "The campaign has not begun"
    return "" if state.phase == "action" or station.sees_all else "Only in the Action phase"


def quote(
    state: State, station: Station, now: datetime, realm: str, request: Mapping[str, Any]
) -> Quote:
    fields = dict(request)
    kind = commands_for_a_realm()[fields.pop("type")]
    closed = why_closed(state, station) if issubclass(kind, Action) else ""
    # Tried with unlimited Resources, so that an action which cannot be paid gets a cost too.
    plenty: Mapping[str, int] = dict.fromkeys(RESOURCES, MAX_AMOUNT)
    balances = {**state.balances, realm: plenty}
    tap = Tap(replace(state, balances=balances), station, seq=0, now=now, die=lambda: 1)
    try:
        well_formed(kind, fields).act(tap, realm)
    except Refusal as refusal:
        return Quote(why_not=closed or str(refusal), is_priced=False)
    booked = (each for each in tap.events if isinstance(each, books.Booked))
    cost = sum((each.item.paid for each in booked if each.realm == realm), NOTHING)
    lacking = cost.beyond(books.purse(state, realm))
    return Quote(cost, closed or (f"{lacking} short" if lacking else ""), _trip(tap, realm))


def _trip(tap: Tap, realm: str) -> Trip | None:
    state, before = tap.state, tap.first_state.travellers
    ordered = {each.traveller for each in tap.events if isinstance(each, travel.TravellerDirected)}
    for key, it in state.travellers.items():
        if it.realm == realm and (key in ordered or key not in before):
            names = tuple(state.regions[region].name for region in (it.at, *it.ahead))
            return Trip(names, travel.turns_for(state, it.kind, len(it.ahead)), arrival(state, it))
    return None
