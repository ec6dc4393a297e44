"""`urr rehearse --games`: playing many games on every core, and writing their report."""

import json
import sys
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from app.console import packs
from app.features.balance.report import PAGE, SHEET, Balance
from app.features.balance.run import Run
from app.system.output_folder import OutputFolder
from app.system.spreadsheets.writing import Separator
from umpire.text.words import counted

INTERRUPTED = 130
MAX_FAILURES_SHOWN = 5


def run(event: str, seed: int, count: int, out: Path, separator: Separator, as_json: bool) -> None:
    game, pack = packs.read(event)
    output = OutputFolder(out, "balance")
    output.check([PAGE, SHEET])
    balance = _play(Run(game, pack, range(seed, seed + count)))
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


def _play(run: Run) -> Balance:
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        refresh_per_second=2,
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    try:
        with progress:
            bar = progress.add_task("Rehearsing", total=len(run.seeds))
            balance = run.play(partial(progress.advance, bar))
    except KeyboardInterrupt:
        so_far = f"{len(run.results)} of {counted(len(run.seeds), 'game')}"
        print(f"Stopped after {so_far}. No report was written.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    assert balance
    return balance


def _print_failures(balance: Balance) -> None:
    failures = list(balance.failures.items())
    for seed, why in failures[:MAX_FAILURES_SHOWN]:
        print(f"Seed {seed} is left out. {why}", file=sys.stderr)
    if more := failures[MAX_FAILURES_SHOWN:]:
        print(f"{SHEET} names {len(more)} more.", file=sys.stderr)
