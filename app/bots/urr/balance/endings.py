"""Who wins, how, and on which turn."""

from collections import Counter
from collections.abc import Iterator

from app.bots.balance import winning
from app.bots.balance.analyser import Contender, Finding, Section, WinRates
from app.bots.balance.figures import Share, usual
from app.bots.urr.balance.tallies import Tallies
from printables.report import charts
from printables.report.charts import SLATE, Bar, Chart
from umpire.text.words import listed
from umpire.urr.pack import Pack
from umpire.urr.pack.terms import Ring

RINGS: dict[Ring, str] = {
    "field": "The fields",
    "outer-wall": "The outer wall",
    "quarter": "The quarters",
    "inner-wall": "The inner wall",
    "centre": "The centre",
}
EARLY = 2 / 3
"""A game that ends before this share of its turns has ended early."""
TOO_OFTEN = 0.2


def side_names(pack: Pack) -> dict[str, str]:
    return {"prince": "The Prince", "urr": pack.city_name}


def ways_to_end(pack: Pack) -> dict[str, str]:
    return {
        "centre": "The Prince takes the centre",
        "surrender": "The city surrenders",
        "held_out": f"{pack.city_name} holds out",
    }


def wins(pack: Pack, games: Tallies) -> dict[str, Share]:
    return winning.shares(side_names(pack), [game.outcome.winner for game in games.values()])


def _colour(pack: Pack, side: str) -> str:
    return next((team.colour for team in pack.teams.values() if team.allegiance == side), SLATE)


def section(pack: Pack, games: Tallies) -> Section:
    won = wins(pack, games)
    sides = [Contender(name, _colour(pack, s), won[s]) for s, name in side_names(pack).items()]
    findings = [winning.verdict(sides, "Neither side"), _of_the_end(pack, games)]
    ended = Counter(game.turns for game in games.values() if game.outcome.winner == "prince")
    prince, turns = _colour(pack, "prince"), range(1, pack.turns.last_turn + 1)
    reach = {ring: Share.of(ring in g.reached for g in games.values()) for ring in RINGS}
    inroads = [
        Bar(RINGS[ring], share.value, prince, text=share.of_games)
        for ring, share in reach.items()
        if pack.ring(ring)
    ]
    exhibits: list[Chart | WinRates] = [
        WinRates("Wins", sides),
        Chart("How it ends", "", charts.bars(list(_ways(pack, games)), full=len(games))),
        Chart("How far the Prince gets", "Where he holds any ground", charts.bars(inroads, full=1)),
    ]
    if ended:
        falls = charts.columns([Bar(str(turn), ended[turn], prince) for turn in turns])
        note = (
            "Games that the Prince won on each turn. "
            f"{pack.city_name} wins only as turn {turns[-1]} ends."
        )
        exhibits.append(Chart("When the city falls", note, falls))
    return Section("wins", "Who wins", "", findings, exhibits)


def _ways(pack: Pack, games: Tallies) -> Iterator[Bar]:
    for how, name in ways_to_end(pack).items():
        share = Share.of(game.outcome.how == how for game in games.values())
        colour = _colour(pack, "urr" if how == "held_out" else "prince")
        yield Bar(name, share.hits, colour, text=share.of_games)


def _of_the_end(pack: Pack, games: Tallies) -> Finding:
    last = pack.turns.last_turn
    falls = [game for game in games.values() if game.outcome.winner == "prince"]
    if not falls:
        return Finding("The city never falls", f"Every game runs to the end of turn {last}.")
    ways = Counter[str](game.outcome.how for game in falls)
    how = listed(
        f"{words} in {Share(ways[way], len(games)).of_games}"
        for way, words in (("centre", "is taken"), ("surrender", "surrenders"))
        if ways[way]
    )
    turns = [game.turns for game in falls]
    headline = f"When the city falls, it is usually on turn {usual(turns)} of {last}"
    detail = f"It {how}. The earliest end was on turn {min(turns)}."
    early = Share.of(game.turns < EARLY * last for game in games.values())
    advice = f"In {early.of_games}, over a third of the day is left. Have a plan for an early end."
    return Finding(headline, detail, advice * (early.value >= TOO_OFTEN))
