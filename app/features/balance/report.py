"""From the tallies of many games to the files of a balance report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.balance import analyser
from app.bots.balance.analyser import Analysis, Finding
from app.features.balance.games import Failure, played
from app.features.report import writing
from app.features.report.pages import self_contained
from app.games import DEFAULT_EVENT, GAMES
from app.system.problems import Problem
from app.system.spreadsheets.writing import Separator, as_csv
from printables.report import charts
from printables.report.builder import Options
from printables.report.tables import Table, table
from umpire.engine.fields import Model
from umpire.engine.game import Game

PAGE, SHEET = "index.html", "games.csv"
KINDS = {
    analyser.WinRates: "win_rates",
    analyser.Listing: "listing",
    charts.Lines: "lines",
    charts.Columns: "columns",
}


@dataclass(frozen=True, slots=True)
class Balance:
    title: str
    seeds: list[int]
    failures: dict[int, str]
    analysis: Analysis

    @classmethod
    def of(cls, game: Game[Any], pack: Model, results: Mapping[int, object]) -> "Balance":
        """`results` has each seed's tally or `Failure`, in any order."""
        seeds = sorted(results)
        failures = {seed: it.why for seed in seeds if isinstance(it := results[seed], Failure)}
        tallies = {seed: results[seed] for seed in seeds if seed not in failures}
        if not tallies:
            raise Problem(f"No game was finished. Seed {seeds[0]}: {failures[seeds[0]]}")
        analysis = GAMES[game.id].balance_analyser().analyse(pack, tallies)
        return cls(game.title(game.blank(pack)), seeds, failures, analysis)

    @property
    def findings(self) -> list[Finding]:
        return [finding for section in self.analysis.sections for finding in section.findings]

    def files(self, event: str, separator: Separator = "comma") -> dict[str, bytes]:
        """`event` is as it was typed, for the commands that replay a game."""
        quoted = event if re.fullmatch(r"[\w./-]+", event) else f'"{event}"'
        option = f"--event {quoted}" * (event != DEFAULT_EVENT)
        return {PAGE: self.page(event_option=option), SHEET: self.sheet(separator)}

    def page(self, at: str | None = None, event_option: str | None = None) -> bytes:
        """It replays a game by a link under the address `at`, or by a command, or not at all."""
        names = {"balance": self, "at": at, "event_option": event_option}
        return self_contained("report/balance.html", self.title, names | {"kinds": KINDS})

    def sheet(self, separator: Separator) -> bytes:
        return as_csv(self._table(), separator)

    def _table(self) -> Table:
        games = self.analysis.rows
        headings = list(next(iter(games.values())))
        rows = (
            [seed, *map(games.get(seed, {}).get, headings), self.failures.get(seed)]
            for seed in self.seeds
        )
        return table(["Seed", *headings, "Why it was not finished"], rows)

    def as_json(self) -> dict[str, object]:
        wins = self.analysis.wins
        return {
            "games": len(self.seeds),
            "finished": len(self.analysis.rows),
            "wins": {winner: share.hits for winner, share in wins.items()},
            "margins": {key: [round(end, 3) for end in it.margin()] for key, it in wins.items()},
            "findings": [finding._asdict() for finding in self.findings],
            "replays": [{"seed": s, "why": why} for s, why in self.analysis.replays.items()],
            "failures": [{"seed": seed, "why": why} for seed, why in self.failures.items()],
        }


def story(game_id: str, pack: Model, seed: int) -> bytes:
    """One of the games, played again and told as an after-action report."""
    record, whole = played(game_id, pack, seed), Options(secrets=True, names=True)
    return writing.of(GAMES[game_id].rules(), record, whole).files[writing.PAGE]
