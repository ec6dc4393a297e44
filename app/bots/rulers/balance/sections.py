"""Who wins a campaign, and what becomes of the land, the Armies and the Resources."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from app.bots.balance import winning
from app.bots.balance.analyser import Contender, Finding, Section, WinRates
from app.bots.balance.figures import Share, numbered, percent, usual
from app.bots.rulers import closing
from app.bots.rulers.balance.tallies import Tallies
from printables.report import charts
from printables.report.charts import BLOOD, SLATE, Bar, Chart, Series
from umpire.rulers.pack import Pack
from umpire.rulers.pack.goods import RESOURCES, Resource
from umpire.text.words import counted, listed

SEATS = {"player": "A player’s seat", "gamemaster": "A seat of the gamemaster’s"}
COLOURS: dict[Resource, str] = {
    "food": "#2f6f4f",
    "wealth": "#8a6410",
    "materials": SLATE,
    "influence": "#6a3d9a",
    "might": BLOOD,
}
MAX_LINES = 8
WASTEFUL_SHARE = 0.5


def _averages(runs: Iterable[Sequence[int]], among: int = 1) -> list[float]:
    """The bots always play the same number of turns."""
    return [round(fmean(values) / among, 1) for values in zip(*runs, strict=True)]


def wins(pack: Pack, games: Tallies) -> dict[str, Share]:
    return winning.shares(pack.realms, [game.winner for game in games.values()])


def winners(pack: Pack, games: Tallies) -> Section:
    won = wins(pack, games)
    realms = [Contender(realm.name, realm.colour, won[key]) for key, realm in pack.realms.items()]
    seated = [it._replace(name=f"{it.name}, seat {n}") for n, it in enumerate(realms, 1)]
    exhibits: list[WinRates | Chart] = [WinRates("Wins by Realm and seat", seated)]
    rates = {
        name: [won[key].value for key, realm in pack.realms.items() if realm.played_by == kind]
        for kind, name in SEATS.items()
    }
    if all(rates.values()):
        bars = [Bar(name, fmean(each), SLATE) for name, each in rates.items()]
        note = "The chance that one such seat wins"
        exhibits.append(Chart("Wins by who rules", note, charts.bars(bars, percent, 1)))
    level = Share.of(game.winner is None for game in games.values())
    lede = (
        f"The bots stop after {closing.YEARS} years. Most Regions wins, then most Settlements, "
        f"then most Attributes. The greatest stood level in {level} of games. "
        "Seats are in the order of realms.toml."
    )
    return Section("wins", "Who wins", lede, [winning.verdict(realms, "No Realm")], exhibits)


def land(pack: Pack, games: Tallies) -> Section:
    held = [
        Series(realm.name, _averages(game.regions[key] for game in games.values()), realm.colour)
        for key, realm in pack.realms.items()
    ]
    held.sort(key=lambda series: -(series.values[-1] or 0))
    note = "On average, as each year ends. Year 0 is the start."
    if len(held) > MAX_LINES:
        held = held[: MAX_LINES // 2] + held[-MAX_LINES // 2 :]
        note += " Only the greatest and the least Realms are drawn."
    ends = [[run[-1] for run in game.regions.values()] for game in games.values()]
    ruined = Share.of(0 in regions for regions in ends)
    finding = Finding(
        f"The greatest Realm usually ends with {counted(usual(map(max, ends)), 'Region')}",
        f"The least usually has {usual(map(min, ends)) or 'none'}. "
        f"Some Realm loses all its land in {ruined} of games.",
    )
    years = ["0", *numbered(len(held[0].values) - 1)]
    chart = Chart("Regions held", note, charts.lines(years, held), "Year")
    return Section("land", "Land", "", [finding], [chart])


def war(pack: Pack, games: Tallies) -> Section:
    played = games.values()
    if not (fights := sum(game.fights for game in played)):
        return Section("war", "War", "", [Finding("Nobody ever fights", "No Army met a foe.")], [])
    battles, sieges = _averages(g.battles for g in played), _averages(g.sieges for g in played)
    most = max(sum(both) for g in played for both in zip(g.battles, g.sieges, strict=True))
    finding = Finding(
        f"An average turn has {fmean(battles):.1f} battles and {fmean(sieges):.1f} sieges",
        f"The busiest had {most} together, for the gamemaster to settle one by one. "
        f"The attacker wins {Share(sum(game.won_by_attackers for game in played), fights)}.",
    )
    lines = [Series("Battles", battles, BLOOD), Series("Sieges", sieges, SLATE)]
    drawn = charts.lines(numbered(len(battles)), lines)
    chart = Chart("Battles and sieges", "On average, in each turn", drawn)
    return Section("war", "War", "", [finding], [chart])


def resources(pack: Pack, games: Tallies) -> Section:
    played = games.values()
    wasted = {
        it: Share(sum(sum(g.unspent[it]) for g in played), sum(g.gained[it] for g in played))
        for it in RESOURCES
    }
    glut = listed(it.title() for it in RESOURCES if wasted[it].value > WASTEFUL_SHARE)
    shares = listed(f"{share} of their {it.title()}" for it, share in wasted.items() if share.hits)
    finding = Finding(
        f"Realms waste most of their {glut}" if glut else "Realms spend most of what they get",
        f"As turns end, Realms lose {shares or 'nothing'}.",
        "If your Rulers waste as much, look at economy.toml and costs.toml." * bool(glut),
    )
    realms = len(pack.realms)
    lines = [
        Series(it.title(), _averages((g.unspent[it] for g in played), realms), COLOURS[it])
        for it in RESOURCES
    ]
    bars = [Bar(it.title(), share.value, COLOURS[it]) for it, share in wasted.items()]
    by_turn = charts.lines(numbered(len(lines[0].values)), lines)
    exhibits = [
        Chart("Unspent Resources", "What an average Realm loses as each turn ends", by_turn),
        Chart("The share that is lost", "Of all that Realms gain", charts.bars(bars, percent, 1)),
    ]
    return Section("resources", "Resources", "", [finding], exhibits)
