"""An Army's orders, which only its Ruler and the gamemaster know until the Warfare phase."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.engine.stations import team_station
from umpire.rulers.base import Action, ArmyId, Event, LocationId, RealmId, RegionId, Tap, Via
from umpire.rulers.economy import books
from umpire.rulers.land import travel
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Errand, Orders
from umpire.rulers.war import armies


def in_words(state: State, orders: Orders) -> str:
    region = state.regions[orders.region].name
    if orders.errand == "besiege":
        is_there = orders.location in state.locations
        place = state.location_name(str(orders.location)) if is_there else orders.place
        return f"besiege {place}"
    if orders.enemy:
        return f"attack the Armies of {state.realm_name(orders.enemy)} in {region}"
    return f"guard {region}" if orders.errand == "guard" else "return home"


class OrdersIssued(Event):
    tag = "orders_issued"
    army: str
    orders: Orders

    def apply(self, state: State) -> State:
        return state.with_army(self.army, orders=self.orders)

    def tell(self, state: State) -> Iterator[Line]:
        army = state.travellers[self.army]
        yield private(
            f"{travel.whose(state, army)} is ordered to {in_words(state, self.orders)}.",
            team_station(army.realm),
            gist=f"{state.realm_name(army.realm)} issues orders.",
        )


class IssueOrders(Action):
    """It marches at the next Start of Turn. New orders replace the old."""

    tag = "issue_orders"
    label = "Issue Orders"
    sphere = "military"

    army: ArmyId
    errand: Annotated[Errand, Field(title="Orders")]
    """`besiege` takes a `location`, `attack` a `region` and perhaps an `enemy`, and `guard` a
    `region`."""
    location: Annotated[LocationId | None, Field(title="The Location to besiege")] = None
    region: Annotated[RegionId | None, Field(title="The Region to attack in or guard")] = None
    enemy: Annotated[RealmId | None, Field(title="Whom to attack, if not its owner")] = None
    via: Via = ()

    def act(self, tap: Tap, realm: str) -> None:
        army = tap.state.own_army(realm, self.army)
        armies.check_fit(tap.state, army)
        orders = self._orders(tap, realm)
        name = tap.state.travellers[army.id].name
        books.pay(tap, realm, tap.state.costs.issue_orders, f"Orders for {name}")
        tap.emit(OrdersIssued(army=army.id, orders=orders))
        if self.errand == "return":
            travel.turn_home(tap, army.id, via=self.via)
        else:
            travel.direct(tap, army.id, orders.region, self.via)

    def _orders(self, tap: Tap, realm: str) -> Orders:
        state = tap.state
        if self.errand == "return":
            return Orders("return", state.travellers[self.army].home, tap.seq)
        if self.errand == "besiege":
            if self.location is None:
                raise Refusal("Pick the Location to besiege.")
            if state.holder(location := state.location(self.location)) == realm:
                raise Refusal(f"{state.location_name(location.id)} is yours already.")
            place = state.location_name(location.id)
            return Orders("besiege", location.region, tap.seq, location.id, place=place)
        if self.region is None:
            raise Refusal("Pick the Region that it marches to.")
        region = state.region(self.region)
        if self.errand == "guard":
            return Orders("guard", region.id, tap.seq)
        enemy = self.enemy or region.owner
        if enemy is None or enemy == realm:
            raise Refusal(f"Pick the Realm whose Armies it is to attack in {region.name}.")
        state.check_realm(enemy)
        return Orders("attack", region.id, tap.seq, enemy=enemy)


def finish(tap: Tap) -> None:
    """Those that have done their errand turn home. One that guards its own Realm is at home."""
    for army in tap.state.armies.values():
        here = tap.state.travellers[army.id]
        if army.orders is None or army.beaten or here.leg == "out":
            continue
        if army.orders.errand != "guard":
            tap.emit(armies.StoodDown(army=army.id))
            if here.leg == "there":
                travel.turn_home(tap, army.id)
        elif tap.state.regions[here.at].owner == army.realm:
            tap.emit(armies.StoodDown(army=army.id))
            travel.turn_home(tap, army.id, home=here.at)
