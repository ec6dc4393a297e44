"""Goods that lie at landmarks or in areas. The farmers' crops are one of them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap
from umpire.urr.economy import books
from umpire.urr.forces import ground
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import CROPS, Good, Growth
from umpire.urr.state import State

Lying = Mapping[str, Mapping[str, int]]
"""Good, then site."""


def shared_out(amount: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Share out in proportion. The remainder goes to those who lost most by rounding down."""
    whole = sum(weights.values())
    if not whole:
        return dict.fromkeys(weights, 0)
    shares = {key: amount * weight // whole for key, weight in weights.items()}
    by_loss = sorted(weights, key=lambda key: -(amount * weights[key] % whole))
    lucky = by_loss[: amount - sum(shares.values())]
    return {key: share + (key in lucky) for key, share in shares.items()}


def goods(pack: Pack) -> dict[str, Good]:
    """Those that lie anywhere, with the crops as `food.toml` describes them."""
    food = pack.food
    growth = Growth(
        per="week",
        percent=food.growth_percent,
        amount=food.growth_amount,
        until_week=food.grows_until_week,
        until_taken=food.grows_until_taken,
    )
    farms = shared_out(food.crops, dict.fromkeys(food.farms or pack.ring("field"), 1))
    # Not validated, since a farm may start bare.
    crops = Good.model_construct(name="food", grows=growth, lies_at=farms)
    return {CROPS: crops} | {key: good for key, good in pack.goods.items() if good.lies_at}


def at_the_start(pack: Pack) -> Lying:
    return {key: good.lies_at for key, good in goods(pack).items()}


def amended(state: State, pack: Pack) -> Lying:
    """During play a new site brings its goods."""
    new = at_the_start(pack)
    return {
        good: {**new.get(good, {}), **state.lying.get(good, {})} for good in {**new, **state.lying}
    }


def within(state: State, good: str, place: str) -> dict[str, int]:
    """What lies at a landmark, or at each of the sites in an area."""
    lying = state.lying.get(good, {}).items()
    return {site: n for site, n in lying if place in (site, state.pack.area_of(site))}


def with_lying(state: State, good: str, amounts: Mapping[str, int]) -> State:
    return replace(state, lying={**state.lying, good: {**state.lying.get(good, {}), **amounts}})


def with_less(state: State, good: str, place: str, amount: int) -> State:
    """A site that was picked from before is emptied first, so that the others go on growing."""
    there = within(state, good, place)
    for site in sorted(there, key=lambda site: (good, site) not in state.picked):
        if part := min(amount, there[site]):
            amount -= part
            state = with_lying(state, good, {site: there[site] - part})
            state = replace(state, picked=state.picked | {(good, site)})
    return state


def farmer(state: State, field: str) -> str:
    """The team that holds the field. A field that nobody has taken is the city's."""
    return state.ground[field].holder or state.pack.panic.besieged_team


class TakenFromSite(Event):
    tag = "taken_from_site"
    good: str
    place: str
    amount: int
    team: str | None = None
    """None if it is destroyed."""

    def apply(self, state: State) -> State:
        return with_less(state, self.good, self.place, self.amount)

    def tell(self, state: State) -> Iterator[Line]:
        pack, place = state.pack, state.pack.site_name(self.place)
        what = books.counted(pack, self.amount, "food" if self.good == CROPS else self.good)
        if self.team:
            yield told(f"{state.team_name(self.team).does('take')} {what} from {place}.", self.team)
        else:
            area = pack.area_of(self.place)
            loser = farmer(state, area) if self.good == CROPS else None
            yield told(f"Destroyed at {place}: {what}.", loser)


def in_reach(state: State, team: str, good: str) -> dict[str, int]:
    """What lies at each site that no other side holds."""
    return {
        site: amount
        for site, amount in state.lying.get(good, {}).items()
        if amount and not ground.is_barred(state, team, state.pack.area_of(site))
    }


def at_hand(state: State, team: str, good: str) -> int:
    return balance(state.balances, team, good) + sum(in_reach(state, team, good).values())


def use_up(tap: Tap, team: str, good: str, amount: int, reason: str) -> None:
    """First what the team holds, and then what it can reach. All of it goes on its statement."""
    state = tap.state
    if amount > (there := at_hand(state, team, good)):
        has = books.counted(state.pack, there, good)
        raise Refusal(f"{state.team_name(team).does('have')} only {has} at hand.")
    for site, lying in in_reach(state, team, good).items():
        if (lacking := amount - balance(tap.state.balances, team, good)) > 0:
            take(tap, team, good, site, min(lacking, lying))
    books.book(tap, team, BANK, good, amount, reason)


def take(tap: Tap, team: str, good: str, place: str, amount: int) -> None:
    tap.emit(TakenFromSite(good=good, place=place, amount=amount, team=team))
    books.book(tap, BANK, team, good, amount, f"Taken from {tap.state.pack.site_name(place)}")


def destroy_crops(tap: Tap, amount: int, first_in: str | None, by: str | None = None) -> int:
    """How much went. The rest falls on the richest fields, and last on those of `by`'s side."""
    state, left = tap.state, amount
    crops = state.crops

    def order(field: str) -> tuple[bool, bool, int]:
        return field != first_in, ground.allied(state, by, farmer(state, field)), -crops[field]

    for field in tap.choose("crops_destroyed", lambda: sorted(crops, key=order)):
        if part := min(left, crops.get(field, 0)):
            tap.emit(TakenFromSite(good=CROPS, place=field, amount=part))
            left -= part
    return amount - left
