"""The fights of a turn against the tables that there are for them, and the waits."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean

from app.bots.balance.analyser import Finding, Section
from app.bots.balance.figures import Share, percent, percentile_95, usual
from app.bots.urr.balance.tallies import Tallies
from printables.report import charts
from printables.report.charts import BLOOD, SLATE, Bar, Chart
from umpire.text.words import counted
from umpire.urr.pack import Pack

NOTICED_S = 60
"""A shorter wait is only the delay before the table's umpire looks at the screen."""
TOO_LONG_S = 600
TOO_LATE_S = 300
MAX_COLUMNS = 8


def minutes(seconds: int) -> str:
    return counted(round(seconds / 60), "minute") if seconds >= NOTICED_S else "under a minute"


def section(pack: Pack, games: Tallies) -> Section:
    tables = pack.combat_tables
    busy = [count for game in games.values() for count in game.fights if count]
    if not busy:
        finding = Finding("No fight ever comes to a table", "No attack met a defence.")
        return Section("tables", "Fights and tables", "", [finding], [])
    waits = [wait for game in games.values() for wait in game.waits_s]
    lengths = [length for game in games.values() for length in game.lengths_s]
    crowding = [
        Bar(str(count), busy.count(count) / len(busy), BLOOD if count > tables else SLATE)
        for count in range(1, max(*busy, tables) + 1)
    ]
    exhibits = [
        _by_turn(pack, games),
        Chart(
            "How crowded it gets",
            f"Of the turns with any fight. With more than {tables}, somebody has to wait.",
            charts.columns(crowding, formatter=percent),
            "Fights in the turn",
        ),
        _timings("Waits for a table", "from the closing of the defence to their call", waits),
        _timings("Time at a table", "from their call until the table is free", lengths),
    ]
    lede = (
        "The bots’ pace at a table is a guess, and new players may be slower. "
        "Trust the number of fights more than the minutes."
    )
    findings = [_of_tables(tables, games, busy, waits)]
    return Section("tables", "Fights and tables", lede, findings, exhibits)


def _by_turn(pack: Pack, games: Tallies) -> Chart:
    bars = []
    for turn in range(1, max(game.turns for game in games.values()) + 1):
        counts = [game.fights[turn - 1] for game in games.values() if game.turns >= turn]
        bars.append(Bar(str(turn), round(fmean(counts), 1), SLATE, percentile_95(counts)))
    tables = [(pack.combat_tables, counted(pack.combat_tables, "table"))]
    note = "The average, of the games that got so far. 19 in 20 stay at or below the black mark."
    return Chart("Fights in each turn", note, charts.columns(bars, tables))


def _timings(title: str, measured: str, seconds: Sequence[int]) -> Chart:
    step = ceil((max(seconds) // 60 + 1) / MAX_COLUMNS)
    counts = Counter(each // 60 // step for each in seconds)
    bars = [
        Bar(f"{n * step}–{(n + 1) * step}", counts[n] / len(seconds), SLATE)
        for n in range(max(counts) + 1)
    ]
    drawn = charts.columns(bars, formatter=percent)
    return Chart(title, f"Of all fights, {measured}", drawn, "Minutes")


def _of_tables(tables: int, games: Tallies, busy: Sequence[int], waits: Sequence[int]) -> Finding:
    crowded = Share.of(count > tables for count in busy)
    long_s, most = percentile_95(waits), percentile_95(busy)
    usually = counted(usual(busy), "fight")
    detail = f"A turn with fighting usually has {usually}, and the busiest had {max(busy)}. "
    if crowded.hits:
        detail += f"In {crowded} of them there are more fights than tables. "
    detail += f"The longest wait was {minutes(max(waits))}."
    overtime_s = percentile_95(game.overtime_s for game in games.values())
    if overtime_s >= NOTICED_S:
        detail += f" Allow {minutes(overtime_s)} in the day for turns that run over."
    are = f"{counted(tables, 'table')} {'is' if tables == 1 else 'are'}"
    if most > tables and (long_s >= TOO_LONG_S or overtime_s >= TOO_LATE_S):
        advice = (
            f"One fight in 20 waits {minutes(long_s)} or more. With “combat_tables” at {most} in "
            "event.toml, 19 such turns in 20 would have no queue."
        )
        return Finding(f"{are} too few", detail, advice)
    return Finding(f"{are} enough{', with some queuing' * bool(crowded.hits)}", detail)
