"""The pieces and spare roles that the day needs, against those that the pack has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.bots.balance.analyser import Finding, Listing, Section
from app.bots.balance.figures import Share, percentile_95, usual
from app.bots.urr.balance.pieces import BLANK, IN_ALL, Piece, worths_of
from app.bots.urr.balance.tallies import Tallies
from printables.report import charts
from printables.report.charts import SLATE, Bar, Chart
from printables.report.tables import table
from printables.urr.tokens import counters, purses, stacks
from printables.urr.tokens.families import spares
from umpire.text.words import counted, listed
from umpire.urr.pack import Pack


class Stock(NamedTuple):
    name: str
    has: int
    setting: str = ""
    """The key of tokens.toml that gives more. Without one, running out does no harm."""


class Need(NamedTuple):
    stock: Stock
    used: Sequence[int]
    """In each game."""

    @property
    def lacks(self) -> int:
        return max(percentile_95(self.used) - self.stock.has, 0)

    @property
    def verdict(self) -> str:
        if self.lacks:
            return f"{self.lacks:,} short"
        return "Nearly always" if max(self.used) > self.stock.has else "Yes"


def kit(pack: Pack) -> dict[Piece, Stock]:
    """What tokens.pdf holds."""
    stocks = dict([*_money(purses.food(pack)), *_money(purses.gold(pack))])
    numbers = {key: len(stacks.numbers(pack, key)) for key in pack.teams}
    for key, team in pack.teams.items():
        stocks["stacks", f"of {key}"] = Stock(f"Stacks: {team.name}", numbers[key])
    for_hire = sum(offer.available for offer in pack.hiring.offers.values())
    steps = sum(wall.steps for wall in map(pack.wall_at, pack.areas) if wall)
    blanks, rules = spares(pack, sum(numbers.values())), pack.tokens
    markers = min(rules.damage_markers, steps)
    if to_raise := sum(counters.to_raise(pack).values()):
        stocks["counters", "raised"] = Stock("Counters to raise by magic", to_raise)
    return stocks | {
        ("stacks", BLANK): Stock("Blank stack tokens", blanks, "spare_percent"),
        ("counters", "hired"): Stock("Counters for hire", for_hire),
        ("counters", BLANK): Stock("Blank counters", rules.blank_counters, "blank_counters"),
        ("counters", "damage"): Stock("Wall damage markers", markers, "damage_markers"),
    }


def _money(currency: purses.Currency) -> Iterator[tuple[Piece, Stock]]:
    resource, printed = currency.resource, currency.printed
    in_all = sum(worth * count for worth, count in printed.items())
    yield (resource, IN_ALL), Stock(f"{resource.title()} in all", in_all, f"bank_{resource}")
    tokens = {currency.large: f"Large {resource} tokens", 1: f"Small {resource} tokens"}
    worths = worths_of(currency)
    for worth in worths:
        name = tokens.get(worth, f"Notes of {worth:,} {resource}")
        setting = f"bank_{resource}" if worth == worths[-1] else "bank_change"
        yield (resource, worth), Stock(name, printed.get(worth, 0), setting)


def _listing(title: str, what: str, has: str, needs: Sequence[Need]) -> Listing:
    def row(need: Need) -> Sequence[str]:
        figures = percentile_95(need.used), max(need.used), need.stock.has
        return need.stock.name, *(f"{figure:,}" for figure in figures), need.verdict

    rows = table([what, "19 games in 20", "At worst", has, "Enough?"], map(row, needs))
    return Listing(title, rows, [n for n, need in enumerate(needs, 1) if need.lacks])


def tokens(pack: Pack, games: Tallies) -> Section:
    needs = {
        piece: Need(stock, [game.pieces.get(piece, 0) for game in games.values()])
        for piece, stock in kit(pack).items()
    }

    def listing(title: str, *families: str) -> Listing:
        alike = [need for (family, _), need in needs.items() if family in families]
        return _listing(title, "Piece", "Printed", alike)

    lede = (
        "The most that were in use at once, against what the kit prints. Each purse is taken to "
        "keep its small change, and the rest in the fewest pieces. A stack number has both a small "
        "and a large token, and a team that runs out of them takes blanks."
    )
    exhibits = [
        listing("Food and gold", "food", "gold"),
        listing("Stack tokens and counters", "stacks", "counters"),
    ]
    vital = [need for need in needs.values() if need.stock.setting]
    return Section("tokens", "Tokens", lede, [_of_tokens(vital)], exhibits)


def _of_tokens(needs: Sequence[Need]) -> Finding:
    if short := [need for need in needs if need.lacks]:
        more = listed(f"{need.stock.name.lower()} ({need.lacks:,} more)" for need in short)
        settings = listed(dict.fromkeys(f"“{need.stock.setting}”" for need in short))
        return Finding(
            "The kit runs short of some pieces",
            f"To last through 19 games in 20, it needs {more}.",
            f"Raise {settings} in tokens.toml before you print.",
        )
    if tight := [need.stock.name.lower() for need in needs if max(need.used) > need.stock.has]:
        detail = f"It lasts through 19 games in 20. At worst it runs short of {listed(tight)}."
        return Finding("The kit nearly always has enough pieces", detail)
    return Finding("The kit has enough pieces", "No game used more than it prints.")


def roles(pack: Pack, games: Tallies) -> Section:
    spare = Counter(role.team for role in pack.roles.values() if role.spare)
    deaths = [sum(game.deaths.values()) for game in games.values()]
    everybody = Need(Stock("All teams", spare.total()), deaths)
    teams = [
        Need(Stock(team.name, spare[key]), [game.deaths.get(key, 0) for game in games.values()])
        for key, team in pack.teams.items()
    ]
    lede = (
        "Each death calls for a new role. A team with no spare left sends its player to another "
        "team, or the game umpire makes one up."
    )
    listing = _listing("Deaths against spare roles", "Team", "Spares", [everybody, *teams])
    days = [Bar(str(count), deaths.count(count), SLATE) for count in range(max(deaths) + 1)]
    chart = Chart("Deaths in a day", "Games with so many", charts.columns(days), "Deaths")
    return Section("roles", "Spare roles", lede, [_of_roles(everybody, teams)], [listing, chart])


def _of_roles(everybody: Need, teams: Sequence[Need]) -> Finding:
    deaths, has = everybody.used, everybody.stock.has
    detail = (
        f"A day usually sees {counted(usual(deaths), 'death')}, and the worst saw {max(deaths)}. "
        f"The pack has {counted(has, 'spare role')}."
    )
    short = listed(f"{team.lacks} for {team.stock.name}" for team in teams if team.lacks)
    advice = short and f"To keep players in their teams, add spares to roles.toml: {short}."
    if everybody.lacks:
        runs_out = Share.of(count > has for count in deaths)
        advice = advice or f"Add {counted(everybody.lacks, 'spare role')} to roles.toml."
        return Finding(f"The spare roles run out in {runs_out.of_games}", detail, advice)
    headline = f"There are enough spare roles{', but not in every team' * bool(short)}"
    return Finding(headline, detail, advice)
