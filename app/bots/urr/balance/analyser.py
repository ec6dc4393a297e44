"""Urr's balance report, put together from its sections."""

from collections.abc import Iterator, Mapping

from app.bots.balance.analyser import Analysis, BalanceAnalyser, reasons_by_seed
from app.bots.urr.balance import endings, magic, needs, siege, tables
from app.bots.urr.balance.pieces import Piece
from app.bots.urr.balance.tallies import Tallies, Tally, tally
from umpire.text.words import counted, listed
from umpire.urr.pack import Pack

BY_JOB = {"upkeep": siege.food, "panic": siege.panic, "siege": siege.walls}
"""A section is left out if its job is kept on paper, since the console then has no figures."""
TRUST = (
    "what follows from the pack’s numbers: how long food lasts, how fast walls fall, how many "
    "pieces and tables the day takes, and which way a change to the pack tips the game."
)
DOUBT = (
    "who will win on your day, or how many will die. Bots follow simple habits. They do not "
    "persuade, plot or learn, and never think of the trick that your players will."
)


def analyse(pack: Pack, games: Tallies) -> Analysis:
    played = (section for job, section in BY_JOB.items() if job not in pack.on_paper)
    spells = [magic.section] if pack.spells and "magic" not in pack.on_paper else []
    sections = endings.section, *played, *spells, tables.section, needs.tokens, needs.roles
    on_paper = f" Nor does this report cover what the pack keeps on paper: {listed(pack.on_paper)}."
    kit = needs.kit(pack)
    return Analysis(
        sections=[section(pack, games) for section in sections],
        wins=endings.wins(pack, games),
        trust=TRUST,
        doubt=DOUBT + on_paper * bool(pack.on_paper),
        replays=reasons_by_seed(_worth_replaying(pack.city_name, games)),
        rows={seed: _row(pack, kit, game) for seed, game in games.items()},
    )


def _worth_replaying(city: str, games: Tallies) -> Iterator[tuple[int, str]]:
    fell = [seed for seed, game in games.items() if game.outcome.winner == "prince"]
    if fell := sorted(fell, key=lambda seed: games[seed].turns):
        yield fell[0], f"The Prince’s quickest win, on turn {games[fell[0]].turns}."
    if len(fell) > 2:
        middle = fell[(len(fell) - 1) // 2]
        yield middle, f"A usual win for the Prince, on turn {games[middle].turns}."
    held = [seed for seed in games if games[seed].outcome.winner == "urr"]
    if held := sorted(held, key=lambda seed: games[seed].panic[-1]):
        yield held[-1], f"{city}’s most anxious win, with panic at {games[held[-1]].panic[-1]}."
    if len(held) > 1:
        yield held[0], f"{city}’s calmest win, with panic at {games[held[0]].panic[-1]}."
    busiest = max(games, key=lambda seed: max(games[seed].fights))
    if most := max(fights := games[busiest].fights):
        turn = fights.index(most) + 1
        yield busiest, f"The busiest turn: {counted(most, 'fight')} on turn {turn}."
    bloodiest = max(games, key=lambda seed: sum(games[seed].deaths.values()))
    if deaths := sum(games[bloodiest].deaths.values()):
        yield bloodiest, f"The bloodiest day, with {counted(deaths, 'death')}."


def _row(pack: Pack, kit: Mapping[Piece, needs.Stock], game: Tally) -> dict[str, object]:
    return {
        "Winner": endings.side_names(pack)[game.outcome.winner],
        "How": endings.ways_to_end(pack).get(game.outcome.how, game.outcome.reason),
        "Turns": game.turns,
        "Panic": game.panic[-1],
        "Breaches": len(game.breaches),
        "Turn of the first breach": min(game.breaches.values(), default=None),
        "Rituals": sum(map(len, game.rituals.values())),
        "Fights": sum(game.fights),
        "Most fights in a turn": max(game.fights),
        "Longest wait in seconds": max(game.waits_s, default=None),
        "Overtime in seconds": game.overtime_s,
        "Deaths": sum(game.deaths.values()),
        **{f"Turn without food: {t.name}": game.hungry.get(key) for key, t in pack.teams.items()},
        **{stock.name: game.pieces.get(piece, 0) for piece, stock in kit.items()},
    }


BALANCE_ANALYSER = BalanceAnalyser(tally, analyse)
