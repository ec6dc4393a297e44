"""What wears the city down: hunger, panic and breaches."""

from collections import Counter
from collections.abc import Sequence

from app.bots.balance.analyser import Finding, Listing, Section
from app.bots.balance.figures import Share, by_turn, numbered, percent, percentile_95, usual
from app.bots.urr.balance.tallies import Tallies
from printables.report import charts
from printables.report.charts import BLOOD, SLATE, Bar, Chart, Series
from printables.report.tables import table
from printables.report.urr.fortunes import panic_levels
from umpire.text.words import counted, listed
from umpire.urr.pack import Pack

MAX_LINES = 5
MAX_BARS = 6
TOO_OFTEN = 0.5


def _so_far(firsts: Sequence[int], games: int, turns: int) -> list[float]:
    """The share of the games in which something has happened by each turn."""
    return [sum(first <= turn for first in firsts) / games for turn in range(1, turns + 1)]


def food(pack: Pack, games: Tallies) -> Section:
    last, played = pack.turns.last_turn, len(games)
    firsts = {key: [g.hungry[key] for g in games.values() if key in g.hungry] for key in pack.teams}
    hungriest = sorted(firsts, key=lambda key: -len(firsts[key]))

    def row(key: str) -> Sequence[object]:
        name, turns = pack.teams[key].name, firsts[key]
        if not turns:
            return name, "Never", "–", "–"
        return name, Share(len(turns), played), usual(turns), min(turns)

    rows = table(["Team", "Games", "Usual turn", "Earliest"], map(row, hungriest))
    exhibits: list[Chart | Listing] = [Listing("When food runs out", rows), _stores(pack, games)]
    if lines := [
        Series(pack.teams[key].name, _so_far(firsts[key], played, last), pack.teams[key].colour)
        for key in hungriest[:MAX_LINES]
        if firsts[key]
    ]:
        note = "The share of games in which the hungriest teams have run out by each turn"
        drawn = charts.lines(numbered(last), lines, formatter=percent)
        exhibits.append(Chart("Hunger", note, drawn))
    lede = "A team has run out when it first cannot pay a week’s food in full."
    return Section("food", "Food", lede, [_of_food(pack, firsts, played)], exhibits)


def _stores(pack: Pack, games: Tallies) -> Chart:
    last = pack.turns.last_turn
    stores = {
        key: [usual(turn) for turn in by_turn((game.food[key] for game in games.values()), last)]
        for key in pack.teams
    }
    largest = sorted(stores, key=lambda key: -max(stores[key]))[:MAX_LINES]
    lines = [Series(pack.teams[key].name, stores[key], pack.teams[key].colour) for key in largest]
    note = "The largest stores, as they usually stand at each turn’s end"
    if any(good.food for good in pack.goods.values()):
        note = "The largest stores as each turn usually ends, with the goods that can be eaten"
    return Chart("Food in store", note, charts.lines(numbered(last), lines))


def _of_food(pack: Pack, firsts: dict[str, list[int]], played: int) -> Finding:
    shares = {key: Share(len(turns), played) for key, turns in firsts.items()}
    city = shares.pop(pack.panic.besieged_team)
    headline, detail = "The city never runs out of food", ""
    if turns := firsts[pack.panic.besieged_team]:
        headline = f"The city runs out of food in {city.of_games}"
        usually, earliest = usual(turns), min(turns)
        detail = f"That is usually on turn {usually}, and at the earliest on turn {earliest}. "
    others = sorted((key for key in shares if firsts[key]), key=lambda key: -shares[key].hits)
    if not others:
        return Finding(headline, f"{detail}Every other team always eats.")
    named = listed(f"{pack.teams[key].name} ({shares[key]})" for key in others[:3])
    detail += f"Of the other teams, hunger most often strikes {named}."
    starved = listed(pack.teams[key].name for key in others if shares[key].value >= TOO_OFTEN)
    advice = (
        f"Tell your umpires what to rule when {starved} cannot eat, or give more in teams.toml."
    )
    return Finding(headline, detail, advice * bool(starved))


def panic(pack: Pack, games: Tallies) -> Section:
    rules, last = pack.panic, pack.turns.last_turn
    levels = by_turn((game.panic for game in games.values()), last)
    lines = [
        Series("19 in 20", [percentile_95(each) for each in levels], BLOOD),
        Series("Usual", [usual(each) for each in levels]),
        Series("Calmest", [min(each) for each in levels], SLATE),
    ]
    marks = panic_levels(pack)
    note = "As each turn ends. 19 games in 20 stay at or below the top line."
    exhibits = [Chart("Panic in the city", note, charts.lines(numbered(last), lines, marks))]
    rises = sum((Counter(game.panic_by_reason) for game in games.values()), Counter[str]())
    causes = [Bar(why, rise / len(games), BLOOD) for why, rise in rises.most_common(MAX_BARS)]
    riot, desertion, surrender = (
        Share.of(level >= mark for level in levels[-1]).of_games for mark, _ in marks
    )
    detail = f"It reaches a riot in {riot}, desertion in {desertion} and surrender in {surrender}."
    if causes:
        note = "The chief causes, in points of panic in an average game"
        exhibits.append(Chart("What raises it", note, charts.bars(causes)))
        detail += f" Its greatest cause is “{causes[0].name}”."
    headline = f"Panic usually ends at {usual(levels[-1])} of {rules.surrender}"
    return Section("panic", "Panic", "", [Finding(headline, detail)], exhibits)


def walls(pack: Pack, games: Tallies) -> Section:
    last, played = pack.turns.last_turn, len(games)
    firsts = [min(game.breaches.values()) for game in games.values() if game.breaches]
    if not firsts:
        advice = "If you want breaches, look at the engines in siege.toml."
        finding = Finding("No wall is ever breached", "Every one stood in every game.", advice)
        return Section("walls", "Breaches", "", [finding], [])
    counts = [len(game.breaches) for game in games.values()]
    finding = Finding(
        f"A wall is breached in {Share(len(firsts), played).of_games}",
        f"The first usually falls on turn {usual(firsts)}. A game usually has "
        f"{counted(usual(counts), 'breach', 'breaches')}, and the most was {max(counts)}.",
    )
    when = [Bar(str(turn), firsts.count(turn), SLATE) for turn in range(1, last + 1)]
    fallen = Counter(wall for game in games.values() for wall in game.breaches)
    where = [
        Bar(pack.areas[wall].name, count, SLATE, text=Share(count, played).of_games)
        for wall, count in fallen.most_common(MAX_BARS)
    ]
    exhibits = [
        Chart("The first breach", "Games in which it came on each turn", charts.columns(when)),
        Chart("The walls that fall most", "", charts.bars(where, full=played)),
    ]
    return Section("walls", "Breaches", "", [finding], exhibits)
