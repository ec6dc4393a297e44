"""The balance report of Rulers, put together from its sections."""

from collections.abc import Iterator

from app.bots.balance.analyser import Analysis, BalanceAnalyser, reasons_by_seed
from app.bots.rulers.balance import sections
from app.bots.rulers.balance.tallies import Tallies, Tally, tally
from umpire.rulers.pack import Pack
from umpire.text.words import counted

TRUST = (
    "what follows from the map and the prices: which start is richest, how fast Realms can grow, "
    "what goes unspent, and which way a change to the pack tips the game."
)
DOUBT = (
    "who will win at your table, or how much war there will be. Bots follow simple habits. They "
    "do not persuade, plot or learn, and never gang up on the leader as your Rulers will."
)


def analyse(pack: Pack, games: Tallies) -> Analysis:
    parts = sections.winners, sections.land, sections.war, sections.resources
    return Analysis(
        sections=[section(pack, games) for section in parts],
        wins=sections.wins(pack, games),
        trust=TRUST,
        doubt=DOUBT,
        replays=reasons_by_seed(_worth_replaying(pack, games)),
        rows={seed: _row(pack, game) for seed, game in games.items()},
    )


def _worth_replaying(pack: Pack, games: Tallies) -> Iterator[tuple[int, str]]:
    ends = {(seed, key): run[-1] for seed in games for key, run in games[seed].regions.items()}
    seed, realm = greatest = max(ends, key=ends.__getitem__)
    holds = f"{pack.realms[realm].name}, with {counted(ends[greatest], 'Region')}"
    yield seed, f"The greatest Realm of all: {holds}."
    ranked = sorted(games, key=lambda seed: games[seed].fights)
    if games[ranked[0]].fights < games[ranked[-1]].fights:
        for seed, age in (ranked[-1], "warlike"), (ranked[0], "peaceful"):
            fights = counted(games[seed].fights, "battle or siege", "battles and sieges")
            yield seed, f"The most {age} campaign, with {fights}."


def _row(pack: Pack, game: Tally) -> dict[str, object]:
    return {
        "Winner": game.winner and pack.realms[game.winner].name,
        "Seat": game.winner and list(pack.realms).index(game.winner) + 1,
        "Turns": len(game.battles),
        "Battles": sum(game.battles),
        "Sieges": sum(game.sieges),
        **{f"Regions: {realm.name}": game.regions[key][-1] for key, realm in pack.realms.items()},
        **{f"Unspent {resource.title()}": sum(run) for resource, run in game.unspent.items()},
    }


BALANCE_ANALYSER = BalanceAnalyser(tally, analyse)
