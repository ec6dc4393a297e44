"""What grows, and what teams make, as a week ends."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from umpire.engine.ledger import BANK, balance
from umpire.engine.lines import Line, private, told
from umpire.text.words import listed
from umpire.urr.base import Event, Tap
from umpire.urr.diplomacy import whereabouts
from umpire.urr.economy import books, sites
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import CROPS, Craft, Growth
from umpire.urr.state import State
from umpire.urr.state.travels import Traveller


def in_words(growth: Growth) -> str:
    gains = [
        *[f"{growth.amount:,}"] * bool(growth.amount),
        *[f"{growth.percent}%"] * bool(growth.percent),
        *[f"1 for every {growth.one_for_every or 0:,}"] * bool(growth.one_for_every),
    ]
    sentences = {
        f"Gains {listed(gains)} each {growth.per}.": gains,
        f"The least gain is {growth.at_least:,} a {growth.per}.": growth.at_least,
        f"It grows no further than {growth.up_to or 0:,}.": growth.up_to,
        f"Growth ends as week {growth.until_week} begins.": growth.until_week,
        "Growth ends once any is taken.": growth.until_taken,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def craft_in_words(pack: Pack, craft: Craft) -> str:
    made = books.counted(pack, craft.amount, craft.good)
    if craft.only_at_home:
        return f"Makes {made} a week, while the whole army is at home."
    return f"Makes {made} a week."


def grown(growth: Growth, stocks: Mapping[str, int], times: int) -> dict[str, int]:
    """The percentage is of all the stocks together, so that rounding loses less than one."""
    stocks = dict(stocks)
    for _ in range(times):
        shares = sites.shared_out(sum(stocks.values()) * growth.percent // 100, stocks)
        for key, has in stocks.items():
            bred = has // growth.one_for_every if growth.one_for_every else 0
            gain = max(shares[key] + bred + growth.amount * bool(has), growth.at_least)
            stocks[key] = max(has, min(has + gain, growth.up_to or has + gain))
    return stocks


def _times(growth: Growth, from_week: int, week: int) -> int:
    weeks = max(min(week, growth.until_week or week) - from_week, 0)
    return weeks if growth.per == "week" else min(weeks, 1)


def _noted(state: State) -> State:
    return replace(state, grown_for=state.grown_for | {state.turn.week})


class SitesGrew(Event, Growth):
    """It holds the rate, not the yield, so that undoing a harvest does not undo the turn's end."""

    tag = "crops_grew"
    good: str = CROPS
    weeks: int

    def apply(self, state: State) -> State:
        growing = {
            site: amount
            for site, amount in state.lying[self.good].items()
            if not (self.until_taken and (self.good, site) in state.picked)
        }
        return _noted(sites.with_lying(state, self.good, grown(self, growing, self.weeks)))

    def tell(self, state: State) -> Iterator[Line]:
        if "market" in state.on_paper:
            return
        total = sum(self.apply(state).lying[self.good].values())
        if self.good == CROPS:
            yield private(f"The crops grow to {total:,} food.", weight="detail")
        else:
            lying = books.counted(state.pack, total, self.good)
            yield private(f"After growth, the sites have {lying}.", weight="detail")


class Gained(Event):
    tag = "gained"
    team: str
    good: str
    amount: int
    made: bool

    def apply(self, state: State) -> State:
        return _noted(state)

    def tell(self, state: State) -> Iterator[Line]:
        team, what = state.team_name(self.team), books.counted(state.pack, self.amount, self.good)
        text = (
            f"{team.does('make')} {what}."
            if self.made
            else f"{team.does('gain')} {what} by growth."
        )
        yield told(text, self.team, weight="detail")


def _has_a_bed(state: State, team: str, good: str, growth: Growth) -> bool:
    """What ripens until it is picked does so only for a team that began with it."""
    began_with = good in state.pack.teams[team].goods
    if growth.until_taken:
        return began_with and (good, team) not in state.picked
    return began_with or balance(state.balances, team, good) > 0


def next_gain(state: State, team: str, good: str, from_week: int, week: int) -> int:
    growth, has = state.pack.goods[good].grows, balance(state.balances, team, good)
    if growth is None or not _has_a_bed(state, team, good, growth):
        return 0
    return grown(growth, {team: has}, _times(growth, from_week, week))[team] - has


def is_making(state: State, team: str, craft: Craft) -> bool:
    if not craft.only_at_home:
        return True
    home, marching = state.pack.vales.home(team), whereabouts.on_the_road(state)
    army: list[Traveller] = [
        ("unit", key) for key, unit in state.units.items() if unit.steps and unit.owner == team
    ]
    return all(
        unit not in marching and whereabouts.likely_region(state, unit) == home for unit in army
    )


def _gains(state: State, from_week: int) -> Iterator[tuple[str, str, int, bool]]:
    week = state.turn.week
    for key, team in state.pack.teams.items():
        for good in state.pack.goods:
            yield key, good, next_gain(state, key, good, from_week, week), False
        for craft in team.makes:
            if is_making(state, key, craft):
                yield key, craft.good, craft.amount * (week - from_week), True


def grow(tap: Tap, from_week: int) -> None:
    """Once for each week, however often a corrected calendar comes to it."""
    state, week = tap.state, tap.state.turn.week
    if week <= from_week or week in state.grown_for:
        return
    for key, good in sites.goods(state.pack).items():
        if good.grows and (times := _times(good.grows, from_week, week)):
            rate = good.grows.model_dump(exclude={"per", "until_week"})
            tap.emit(SitesGrew(good=key, weeks=times, **rate))
    if not state.pack.goods:
        return

    def gains() -> list[list[str | int]]:
        found = () if "market" in state.on_paper else _gains(state, from_week)
        return [list(gain) for gain in found if gain[2]]

    # Recorded as a choice: what was handed out stands, whatever earlier entry is undone.
    for team, held, amount, made in tap.choose("gains", gains):
        gain = Gained.model_validate({"team": team, "good": held, "amount": amount, "made": made})
        tap.emit(gain)
        books.book(tap, BANK, gain.team, gain.good, gain.amount, "Made" if made else "Growth")
