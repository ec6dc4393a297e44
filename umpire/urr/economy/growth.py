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
            for site, amount in state.lying.get(self.good, {}).items()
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


def _can_grow(state: State, team: str, good: str, growth: Growth) -> bool:
    """What ripens until it is picked does so only for a team that began with it."""
    began_with = good in state.pack.teams[team].goods
    if growth.until_taken:
        return began_with and (good, team) not in state.picked
    return began_with or balance(state.balances, team, good) > 0


def is_at_home(state: State, team: str) -> bool:
    """Its whole army. A unit on loan has been called out, wherever it stands."""
    army = [unit for unit in state.units.values() if unit.steps and unit.owner == team]
    return not any(unit.on_loan for unit in army) and whereabouts.are_at_home(state, team, army)


def gains_of(state: State, team: str, from_week: int, week: int) -> Iterator[Gained]:
    """The console hands out nothing while the market is kept on paper."""
    if "market" in state.on_paper:
        return
    for key, good in state.pack.goods.items():
        if good.grows and _can_grow(state, team, key, good.grows):
            has, times = balance(state.balances, team, key), _times(good.grows, from_week, week)
            if gain := grown(good.grows, {team: has}, times)[team] - has:
                yield Gained(team=team, good=key, amount=gain, made=False)
    for craft in state.pack.teams[team].makes:
        if not craft.only_at_home or is_at_home(state, team):
            amount = craft.amount * (week - from_week)
            yield Gained(team=team, good=craft.good, amount=amount, made=True)


def grow(tap: Tap, from_week: int) -> None:
    """Once for each week, however often a corrected calendar comes to it."""
    state, week = tap.state, tap.state.turn.week
    if week <= from_week or week in state.grown_for:
        return
    for key, good in (sites.goods(state.pack) | state.pack.goods).items():
        if key in state.lying and good.grows and (times := _times(good.grows, from_week, week)):
            rate = good.grows.model_dump(exclude={"per", "until_week"})
            tap.emit(SitesGrew(good=key, weeks=times, **rate))
    if not state.pack.goods:
        return

    gains = (gain for team in state.pack.teams for gain in gains_of(state, team, from_week, week))
    # Recorded as a choice: what was handed out stands, whatever earlier entry is undone.
    for chosen in tap.choose("gains", lambda: [gain.model_dump() for gain in gains]):
        tap.emit(gain := Gained(**chosen))
        books.book(tap, BANK, gain.team, gain.good, gain.amount, "Made" if gain.made else "Growth")
