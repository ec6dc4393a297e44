"""How the day ran, for the umpires: turns against the plan, the tables, and overrides."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from printables.report import charts
from printables.report.charts import SLATE, Bar
from printables.report.tables import Table, grouped, table
from printables.report.urr import wording
from printables.report.urr.history import OPENERS, History, Span
from umpire.text.words import counted, duration
from umpire.urr import game
from umpire.urr.combat.results import FightClosed
from umpire.urr.combat.tables import FightCalled
from umpire.urr.forces import stacks
from umpire.urr.time import timetable
from umpire.urr.time.clock import ClockPaused
from umpire.urr.time.turns import TurnBegan, TurnEnded
from umpire.urr.victory import GameEnded
from umpire.urr.views.news.prose import spelt


class TimedTurn(NamedTuple):
    turn: int
    kind: str
    planned_s: float
    played_s: float
    paused_s: float


class TimedFight(NamedTuple):
    turn: int
    area: str
    table: int
    waited_s: float
    took_s: float


class Timings:
    def __init__(self, history: History) -> None:
        self.turns = [timed for turn in history.turns if (timed := _timed_turn(history, turn))]
        self.fights = [fight for turn in history.turns for fight in _timed_fights(history, turn)]
        self.overrides = history.overrides(game.stations(history.now))

    @property
    def turn_chart(self) -> list[charts.Block]:
        def bar(timed: TimedTurn) -> Bar:
            paused = f", and {minutes(timed.paused_s)} paused" * bool(round(timed.paused_s))
            words = f"{minutes(timed.played_s)} of {minutes(timed.planned_s)}{paused}"
            name = f"Turn {timed.turn}{', a storm' * (timed.kind == 'tactical')}"
            return Bar(name, timed.played_s, SLATE, timed.planned_s, words)

        return charts.bars([bar(timed) for timed in self.turns])

    @property
    def by_turn(self) -> Table:
        def row(turn: int, fought: Sequence[TimedFight]) -> Sequence[object]:
            took, waited = [s.took_s for s in fought], [s.waited_s for s in fought]
            times = median(took), max(took), median(waited), max(waited)
            return turn, len(fought), *map(minutes, times)

        turns = grouped(self.fights, lambda fight: fight.turn)
        headings = "Turn", "Fights", "Usual fight", "Longest fight", "Usual wait", "Longest wait"
        return table(headings, (row(turn, fought) for turn, fought in turns.items()))

    @property
    def by_fight(self) -> Table:
        rows = ((*fight[:3], *map(minutes, fight[3:])) for fight in self.fights)
        return table(["Turn", "Area", "Table", "Waited", "Took"], rows)

    @property
    def summary(self) -> str:
        said = []
        if self.turns:
            played = round(sum(timed.played_s for timed in self.turns) / 60)
            planned = round(sum(timed.planned_s for timed in self.turns) / 60)
            turns, plan = spelt(len(self.turns), "turn"), counted(planned, "minute")
            took = counted(played, "minute") if played else "less than a minute"
            said.append(f"{turns} took {took} of play, where the plan gave {plan}")
        if self.fights:
            usual = median(fight.took_s for fight in self.fights)
            worst = max(fight.waited_s for fight in self.fights)
            stay = duration(usual) if round(usual) else "a moment"
            wait = f"the longest wait for one was {duration(worst)}"
            wait = wait if round(worst) else "none had to wait for one"
            said.append(f"a fight usually held its table for {stay}, and {wait}")
        return " ".join(map(wording.sentence, said)) or "No turn has ended yet."

    def tables(self) -> Iterator[tuple[str, Table]]:
        rows = ((*timed[:2], *map(round, timed[2:])) for timed in self.turns)
        seconds = "Seconds planned", "Seconds played", "Seconds paused"
        yield "turns", table(["Turn", "Kind", *seconds], rows)
        fought = ((*fight[:3], *map(round, fight[3:])) for fight in self.fights)
        yield "tables", table(["Turn", "Area", "Table", "Seconds waited", "Seconds fought"], fought)
        if self.overrides is not None:
            yield "overrides", table(["Turn", "By", "Rule", "Reason"], self.overrides)


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _timed_turn(history: History, span: Span) -> TimedTurn | None:
    """In real time, since the game's clock can be wound back. None until the turn is over."""
    marks = [m for m in span.moments if isinstance(m.event, (*OPENERS, TurnBegan, ClockPaused))]
    ends = [m for m in marks if isinstance(m.event, TurnEnded | GameEnded)]
    if not ends or (span is history.turns[-1] and not span.last.outcome):
        return None
    began, ended = history.seconds[marks[0].entry.seq], history.seconds[ends[-1].entry.seq]
    paused_s, since = 0.0, began
    for moment in marks:
        now = min(history.seconds[moment.entry.seq], ended)
        if moment.before.clock.started and not moment.before.clock.running:
            paused_s += now - since
        since = now
    planned_s = timetable.length_s(span.last.turn, span.last.pack.turns)
    played_s = max(ended - began - paused_s, 0)
    return TimedTurn(span.last.turn.number, span.last.turn.kind, planned_s, played_s, paused_s)


def _timed_fights(history: History, span: Span) -> Iterator[TimedFight]:
    """A wait runs from the closing of the defence, and a fight until its table is free."""
    queued: dict[str, float] = {}
    called: dict[str, tuple[float, float]] = {}
    for entry, event, before, after in span.moments:
        now = history.seconds[entry.seq]
        if isinstance(event, FightCalled):
            called[event.fight] = queued.get(event.area, now), now
        elif isinstance(event, FightClosed) and event.fight in called:
            ready, seated = called[event.fight]
            area = before.area_name(before.fights[event.table].area)
            yield TimedFight(span.last.turn.number, area, event.table, seated - ready, now - seated)
        queued = {area: queued.get(area, now) for area in stacks.queue(after)}
