"""From the tallies of many games to the files of a balance report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.balance import analyser
from app.bots.balance.analyser import Analysis, Finding
from app.features.balance.games import Failure
from app.features.report.pages import self_contained
from app.games import DEFAULT_EVENT, GAMES
from app.system.problems import Problem
from app.system.spreadsheets.writing import Separator, as_csv
from printables.report import charts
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
        names = {"balance": self, "event_option": option, "kinds": KINDS, "sheet": SHEET}
        page = self_contained("report/balance.html", self.title, names)
        return {PAGE: page, SHEET: as_csv(self._table(), separator)}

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
