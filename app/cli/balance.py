"""`urr rehearse --games`: playing many games on every core, and writing their report."""

import json
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.console import packs
from app.features.balance import games
from app.features.balance.report import PAGE, SHEET, Balance
from app.system import worker_pool
from app.system.output_folder import OutputFolder
from app.system.spreadsheets.writing import Separator
from umpire.text.words import counted

INTERRUPTED = 130
MAX_FAILURES_SHOWN = 5


def run(event: str, seed: int, count: int, out: Path, separator: Separator, as_json: bool) -> None:
    game, pack = packs.read(event)
    output = OutputFolder(out, "balance")
    output.check([PAGE, SHEET])
    results = _play(partial(games.tally, game.id, pack), range(seed, seed + count))
    balance = Balance.of(game, pack, results)
    output.save(balance.files(event, separator))
    _print_failures(balance)
    if as_json:
        print(json.dumps(balance.as_json() | {"report": str(out / PAGE)}))
        return
    played = counted(len(balance.analysis.rows), "game")
    print(f"{balance.title}: {played}, played by bots, which are not people.")
    for finding in balance.findings:
        print(f"{'!' if finding.advice else '-'} {finding.headline}.")
    print(f"The report is {out / PAGE}, with {SHEET} beside it.")


def _play(tally: Callable[[int], object], seeds: range) -> dict[int, object]:
    results: dict[int, object] = {}
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        refresh_per_second=2,
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    try:
        with progress, closing(worker_pool.WorkerPool(worker_pool.cpu_count())) as pool:
            bar = progress.add_task("Rehearsing", total=len(seeds))
            for seed, result in games.play_all(pool, tally, seeds):
                results[seed] = result
                progress.advance(bar)
    except KeyboardInterrupt:
        so_far = f"{len(results)} of {counted(len(seeds), 'game')}"
        print(f"Stopped after {so_far}. No report was written.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    return results


def _print_failures(balance: Balance) -> None:
    failures = list(balance.failures.items())
    for seed, why in failures[:MAX_FAILURES_SHOWN]:
        print(f"Seed {seed} is left out. {why}", file=sys.stderr)
    if more := failures[MAX_FAILURES_SHOWN:]:
        print(f"{SHEET} names {len(more)} more.", file=sys.stderr)
