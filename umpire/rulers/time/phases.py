"""The four phases of a turn, and the steps of each in the book's order."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from umpire.rulers.base import Tap
from umpire.rulers.diplomacy import assemblies, post, replies, trade
from umpire.rulers.economy import buildings, production
from umpire.rulers.land import settlements, travel
from umpire.rulers.state.pieces import Phase
from umpire.rulers.war import armies, conflicts, orders, sightings


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    name: str
    work: tuple[Callable[[Tap], None], ...] = ()
    """What the console does by itself as the phase begins."""
    at_new_year: bool = False


NAMES: Mapping[Phase, str] = {
    "start": "Start of Turn",
    "action": "Action",
    "warfare": "Warfare",
    "end": "End of Turn",
}

_GO_OUT = partial(travel.go_all, leg="out"), post.note_arrivals
_GO_HOME = (
    replies.let_offers_lapse,
    post.turn_home,
    orders.finish,
    partial(travel.go_all, leg="back"),
)
_NEW_YEAR = (
    assemblies.close_all,
    settlements.refill_garrisons,
    partial(armies.send_home, results=armies.SCATTERED),
    settlements.gain_a_stage,
)
_RETREAT = (partial(armies.send_home, results=armies.HEAD_HOME), sightings.sight_armies)

STEPS: Mapping[Phase, tuple[Step, ...]] = {
    "start": (
        Step("travel", "Travel", _GO_OUT),
        Step("building", "Building work", (buildings.complete_work,)),
        Step("trade", "Traded goods", (trade.bring_in,)),
        Step("production", "Production and upkeep", (production.produce_and_pay_upkeep,)),
        Step("total", "Left to spend", (production.total_up,)),
    ),
    "action": (
        Step("assembly", "Assemblies open", (assemblies.open_all,), at_new_year=True),
        Step("delivery", "Deliveries", (post.deliver_all,)),
        Step("actions", "The Rulers’ actions"),
    ),
    "warfare": (
        Step("battles", "Battles", (sightings.sight_armies, conflicts.draw_up_battles)),
        Step("sieges", "Sieges", (conflicts.draw_up_sieges, conflicts.note_the_idle)),
    ),
    "end": (
        Step("homecoming", "Homecomings", (*_GO_HOME, post.dismiss_carriers, armies.dismiss)),
        Step("retreat", "Routed and Crippled Armies", _RETREAT),
        Step("new_year", "The New Year", _NEW_YEAR, at_new_year=True),
        Step("loss", "Unspent Resources", (production.lose_what_is_unspent,)),
    ),
}
