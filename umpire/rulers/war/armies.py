"""Armies: raising them, their pay, and how they come home."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Few, Id, Name, Pick
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.rulers.base import Action, ArmyId, Event, Tap
from umpire.rulers.economy import books
from umpire.rulers.land import travel
from umpire.rulers.pack.figures import Beaten
from umpire.rulers.pack.goods import NOTHING, Goods
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Army, Traveller

HEAD_HOME: tuple[Beaten, ...] = "routed", "crippled"
SCATTERED: tuple[Beaten, ...] = "defeated", "broken"


def about(state: State, army: str, news: str) -> Line:
    traveller = state.travellers[army]
    return told(f"{travel.whose(state, traveller)} {news}.", traveller.realm)


def _names(state: State, realm: str) -> set[str]:
    return {each.name for each in state.travellers.values() if each.realm == realm}


def free_name(state: State, realm: str) -> str:
    taken = _names(state, realm)
    return next(name for number in count(1) if (name := f"Army {number}") not in taken)


def made_up_name(tap: Tap, realm: str) -> str:
    """An undo makes up no other, so freeing a number ties no later Army to it."""
    return tap.choose("name", lambda: "" if tap.replaying else free_name(tap.state, realm))


def check_might(state: State, might: int) -> None:
    if might > (most := state.pack.warfare.most_might):
        raise Refusal(f"An Army has at most {most} Might.")


def check_fit(state: State, army: Army) -> None:
    if army.beaten:
        name = state.travellers[army.id].name
        raise Refusal(f"{name} is {army.beaten.title()}, and takes no orders until it is home.")


class ArmyRaised(Event):
    tag = "army_raised"
    id: str
    realm: str
    name: str
    region: str
    might: int

    def premise(self, state: State) -> object:
        """An undo must not bring back another Army of its name."""
        return self.name in _names(state, self.realm)

    def apply(self, state: State) -> State:
        traveller = Traveller(self.id, self.realm, "army", self.name, self.region, self.region)
        return replace(
            state,
            travellers={**state.travellers, self.id: traveller},
            armies={**state.armies, self.id: Army(self.id, self.realm, self.might)},
        )

    def tell(self, state: State) -> Iterator[Line]:
        news = f"is raised in {state.regions[self.region].name}, with {self.might} Might"
        yield about(self.apply(state), self.id, news)


def muster(tap: Tap, realm: str, name: str, region: str, might: int) -> None:
    tap.emit(ArmyRaised(id=tap.new_id, realm=realm, name=name, region=region, might=might))


class MightChanged(Event):
    tag = "might_changed"
    army: str
    by: int

    def premise(self, state: State) -> object:
        """Its line gives the Might that is left."""
        return state.armies[self.army].might

    def apply(self, state: State) -> State:
        return state.with_army(self.army, might=state.armies[self.army].might + self.by)

    def tell(self, state: State) -> Iterator[Line]:
        change = f"{'gains' if self.by > 0 else 'loses'} {abs(self.by)} Might"
        left = state.armies[self.army].might + self.by
        yield about(state, self.army, f"{change}, and has {left}")


class RaiseArmy(Action):
    """Raise an Army in a Region of yours. The cost is for each point of its Might."""

    tag = "raise_army"
    label = "Raise Army"
    sphere = "military"

    might: Few
    region: Annotated[Id, Pick("own_regions")]
    name: Name | None = None

    def act(self, tap: Tap, realm: str) -> None:
        if (region := tap.state.region(self.region)).owner != realm:
            raise Refusal(f"{region.name} is not a Region of {tap.state.realm_name(realm)}.")
        check_might(tap.state, self.might)
        name = self.name or made_up_name(tap, realm)
        books.pay(tap, realm, tap.state.costs.raise_army * self.might, f"Raising {name}")
        muster(tap, realm, name, region.id, self.might)


class ReinforceArmy(Action):
    """Add Might to an Army that stands in a Region of yours, at the cost of raising it."""

    tag = "reinforce_army"
    label = "Reinforce Army"
    sphere = "military"

    army: ArmyId
    might: Annotated[Few, Field(title="Might to add")]

    def act(self, tap: Tap, realm: str) -> None:
        army = tap.state.own_army(realm, self.army)
        traveller = tap.state.travellers[army.id]
        check_fit(tap.state, army)
        if tap.state.regions[traveller.at].owner != realm:
            raise Refusal(f"{traveller.name} is abroad, where no fresh troops can join it.")
        check_might(tap.state, army.might + self.might)
        cost = tap.state.costs.raise_army * self.might
        books.pay(tap, realm, cost, f"Reinforcing {traveller.name}")
        tap.emit(MightChanged(army=army.id, by=self.might))


class ToldToDisband(Event):
    tag = "told_to_disband"
    army: str

    def apply(self, state: State) -> State:
        return state.with_army(self.army, disbanding=True)

    def tell(self, state: State) -> Iterator[Line]:
        yield about(state, self.army, "will disband at the End of Turn")


class DisbandArmy(Action):
    """It still fights this turn, and leaves play at the End of Turn."""

    tag = "disband_army"
    label = "Disband Army"
    sphere = "military"

    army: ArmyId

    def act(self, tap: Tap, realm: str) -> None:
        army = tap.state.own_army(realm, self.army)
        name = tap.state.travellers[army.id].name
        if army.disbanding:
            raise Refusal(f"{name} has been told to disband already.")
        books.pay(tap, realm, tap.state.costs.disband_army, f"Disbanding {name}")
        tap.emit(ToldToDisband(army=army.id))


class WentUnpaid(Event):
    tag = "went_unpaid"
    army: str
    owed: Goods

    def apply(self, state: State) -> State:
        return state.with_army(self.army, unpaid=self.owed)

    def tell(self, state: State) -> Iterator[Line]:
        owed = f"is owed {self.owed}, and leaves play at the End of Turn unless it is paid"
        yield about(state, self.army, owed)


class ArmyPaid(Event):
    tag = "army_paid"
    army: str

    def apply(self, state: State) -> State:
        return state.with_army(self.army, unpaid=NOTHING)

    def tell(self, state: State) -> Iterator[Line]:
        yield about(state, self.army, "is paid after all")


class PayArmy(Action):
    """Pay the upkeep that an Army is still owed, so that it stays in play."""

    tag = "pay_army"
    label = "Pay an Army"
    sphere = "economic"

    army: ArmyId

    def act(self, tap: Tap, realm: str) -> None:
        army = tap.state.own_army(realm, self.army)
        name = tap.state.travellers[army.id].name
        if not army.unpaid:
            raise Refusal(f"{name} has been paid this turn.")
        books.pay(tap, realm, army.unpaid, f"Paying {name}")
        tap.emit(ArmyPaid(army=army.id))


def dismiss(tap: Tap) -> None:
    for army in tap.state.armies.values():
        if army.disbanding or army.unpaid:
            why = "disbanded" if army.disbanding else "unpaid"
            tap.emit(travel.LeftPlay(traveller=army.id, why=why))


class StoodDown(Event):
    """An Army's orders end, and it no longer counts as beaten."""

    tag = "stood_down"
    army: str

    def apply(self, state: State) -> State:
        return state.with_army(self.army, orders=None, beaten=None, retreating=False)

    def tell(self, state: State) -> Iterator[Line]:
        if state.armies[self.army].beaten:
            yield about(state, self.army, "has rallied, and takes orders again")


class RetreatBegan(Event):
    tag = "retreat_began"
    army: str
    beaten: Beaten

    def apply(self, state: State) -> State:
        return state.with_army(self.army, orders=None, retreating=True)

    def tell(self, state: State) -> Iterator[Line]:
        yield about(state, self.army, f"is {self.beaten.title()}, and retreats")


def might_left(state: State, might: int, result: Beaten) -> int:
    """Losses are rounded down, and something always comes home."""
    return max(might - might * state.pack.warfare[result].might_lost // 100, 1)


def send_home(tap: Tap, results: tuple[Beaten, ...]) -> None:
    """A beaten Army stays beaten until it is home."""
    for army in tap.state.armies.values():
        if army.beaten and army.beaten in results:
            if not army.retreating:
                _begin_retreat(tap, army, army.beaten)
            all_the_way = len(tap.state.regions) if army.beaten in SCATTERED else None
            travel.go(tap, army.id, all_the_way)
            if tap.state.travellers[army.id].leg == "home":
                tap.emit(StoodDown(army=army.id))


def _begin_retreat(tap: Tap, army: Army, beaten: Beaten) -> None:
    tap.emit(RetreatBegan(army=army.id, beaten=beaten))
    if change := might_left(tap.state, army.might, beaten) - army.might:
        tap.emit(MightChanged(army=army.id, by=change))
    travel.turn_home(tap, army.id)
