"""How play ran, for the gamemaster: the time at the table, who was waited for, and overrides."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from printables.report import charts
from printables.report.charts import SLATE
from printables.report.rulers.history import History
from printables.report.tables import Table, table
from umpire.rulers.gamemaster.news import CampaignEnded
from umpire.rulers.stations import stations
from umpire.rulers.time import phases
from umpire.rulers.time.turns import PhaseBegan, SaidDone
from umpire.text.words import counted, duration, listed

BREAK_S = 90 * 60
"""A gap this long between entries ends a sitting."""


class Timings:
    def __init__(self, history: History) -> None:
        self.seconds = {span.last.turn: dict.fromkeys(phases.NAMES, 0.0) for span in history.turns}
        """By turn and phase."""
        self.sittings = 1
        for earlier, later in pairwise(moment for span in history.turns for moment in span.moments):
            state, gap = earlier.after, (later.entry.at - earlier.entry.at).total_seconds()
            if state.outcome:
                break
            if gap >= BREAK_S:
                self.sittings += 1
            elif state.phase:
                self.seconds[state.turn][state.phase] += max(gap, 0)
        self._turns = {turn: sum(its.values()) for turn, its in self.seconds.items()}
        self.last_done = _last_done(history)
        self.overrides = history.overrides(stations(history.now))
        self._override_rows = [(it.turn, it.rule, it.reason) for it in self.overrides or ()]

    @property
    def summary(self) -> str:
        lengths = list(self._turns.values())
        return (
            f"Play took {_roughly(sum(lengths))} in {counted(self.sittings, 'sitting')}, and a "
            f"turn usually took {_roughly(median(lengths))}. A gap of {_roughly(BREAK_S)} or "
            "more ends a sitting, and is not counted."
        )

    @property
    def by_turn(self) -> charts.Columns:
        bars = [charts.Bar(str(turn), round(s / 60, 1), SLATE) for turn, s in self._turns.items()]
        return charts.columns(bars)

    @property
    def by_phase(self) -> list[charts.Block]:
        sums = {key: sum(its[key] for its in self.seconds.values()) for key in phases.NAMES}
        bars = [charts.Bar(phases.NAMES[key], s, SLATE) for key, s in sums.items()]
        return charts.bars(bars, _roughly)

    @property
    def overrides_alike(self) -> dict[tuple[str, str], list[int]]:
        """By rule and reason, the turns. The same override tends to recur, so it is listed once."""
        turns: dict[tuple[str, str], list[int]] = {}
        for turn, rule, reason in dict.fromkeys(self._override_rows):
            turns.setdefault((rule, reason), []).append(turn)
        return turns

    def tables(self) -> Iterator[tuple[str, Table]]:
        rows = ((turn, *map(round, its.values())) for turn, its in self.seconds.items())
        yield "turns", table(["Turn", *(f"{n}, seconds" for n in phases.NAMES.values())], rows)
        if self.overrides is not None:
            yield "overrides", table(["Turn", "Rule", "Reason"], self._override_rows)


def _roughly(seconds: float) -> str:
    if seconds < 300:
        return duration(seconds)
    hours, minutes = divmod(round(seconds / 60), 60)
    return listed(counted(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n)


def _last_done(history: History) -> list[charts.Block]:
    """How often each Realm was the last to finish an Action phase."""
    tally, last = Counter[str](), None
    for _, event, before, _ in history.game.moments:
        if isinstance(event, SaidDone) and event.done and before.phase == "action":
            last = event.realm
        elif isinstance(event, PhaseBegan | CampaignEnded) and last:
            tally[last] += 1
            last = None
    realms = history.now.realms
    bars = [charts.Bar(realms[key].name, n, realms[key].colour) for key, n in tally.most_common()]
    return charts.bars(bars)
