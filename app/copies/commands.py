"""What `urr verify` and `urr backup` say."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from app import folder, shell
from app.copies import backups, files, mirror
from app.copies.verifying import Finding, examine
from app.problems import Problem
from umpire.words import counted

NAMED = 10


def serve_command(data: Path) -> str:
    return shell.about(data, "serve")


def back_up(data: Path, out: Path) -> None:
    seq = backups.write_to(out, data)
    print(f"The game is copied up to entry no. {seq}. To resume from it:\n  {serve_command(out)}")


def verify(data: Path, as_json: bool) -> None:
    if not folder.furthest_entry(data) and not _copies_of(data):
        files.game_file(data)
    finding = examine(data)
    stick = mirror.last_used(data)
    if not finding.damage and stick and (later := files.further_on(stick, than=data)):
        finding.damage.append(f"It lacks its latest entries: the mirror goes on to no. {later}.")
    good = _newest_good(data) if finding.damage else None
    if as_json:
        backup = good and _fields(good) | {"command": serve_command(good.path)}
        verdict = {"ok": not finding.damage, "damage": finding.damage, "backup": backup}
        print(json.dumps(_fields(finding) | verdict, indent=2))
    if finding.damage:
        raise Problem(_bad_news(finding, good))
    if not as_json:
        print(f"The game in {data} is sound, and its books balance. It goes {_extent(finding)}.")


def _fields(finding: Finding) -> dict[str, Any]:
    return {
        "folder": str(finding.path.absolute()),
        "entries": finding.entries,
        "turn": finding.turn,
        "last_at": finding.last_at and finding.last_at.isoformat(),
    }


def _extent(finding: Finding) -> str:
    assert finding.last_at
    made = f"{finding.last_at.astimezone():%H:%M on %d %B}"
    return f"up to entry no. {finding.entries}, made at {made}, and stands in turn {finding.turn}"


def _bad_news(finding: Finding, good: Finding | None) -> str:
    lines = [f"The game in {finding.path} is damaged."]
    lines += [f"  {sentence}" for sentence in finding.damage[:NAMED]]
    if more := len(finding.damage[NAMED:]):
        lines.append(f"  And {counted(more, 'more fault')}.")
    if good is None:
        lines.append(
            "No good backup was found. If there is a copy on a stick or a second laptop, "
            "check it with “urr verify --data FOLDER”, and serve that."
        )
    else:
        lines += [
            f"The newest good backup is {good.path}.",
            f"It goes {_extent(good)}. Stop the console if it is running.",
            "Resume with this, and any other options that you gave. A mirror needs a new folder.",
            f"  {serve_command(good.path)}",
        ]
    return "\n".join(lines)


def _copies_of(data: Path) -> list[Path]:
    stick = mirror.last_used(data)
    return [*(backup.path for backup in backups.kept_in(data)), *([stick] if stick else [])]


def _newest_good(data: Path) -> Finding | None:
    """A folder or a stick may also hold copies of an earlier game, which are no use."""
    ours = files.span(data)
    spans = {path: span for path in _copies_of(data) if (span := files.span(path))}
    if ours and any(span[0] == ours[0] for span in spans.values()):
        spans = {path: span for path, span in spans.items() if span[0] == ours[0]}
    for path in sorted(spans, key=spans.__getitem__, reverse=True):
        with suppress(Problem):
            if not (finding := examine(path)).damage:
                return finding
    return None
