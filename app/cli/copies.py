"""The output of `urr verify` and `urr backup`."""

import json
from pathlib import Path
from typing import Any

from app.console import folder
from app.features.copies import backups, discovery, files
from app.features.copies.diagnosis import diagnose
from app.features.copies.divergence import Divergence
from app.features.copies.verifying import Verification
from app.system import shell
from app.system.problems import Problem
from umpire.text.words import counted

MAX_FAULTS_SHOWN = 10


def serve_command(data: Path) -> str:
    return shell.command_for(data, "serve")


def back_up(data: Path, out: Path) -> None:
    seq = backups.write_to(out, data)
    print(f"The game is copied up to entry no. {seq}. To resume from it:\n  {serve_command(out)}")


def verify(data: Path, as_json: bool) -> None:
    if not folder.furthest_entry(data) and not discovery.copies_of(data):
        files.game_file(data)  # Raises, since there is no game here at all.
    result, good, diverged = diagnose(data)
    if as_json:
        backup = good and _fields(good) | {"command": serve_command(good.path)}
        verdict = {
            "ok": not (result.damage or diverged),
            "damage": result.damage,
            "backup": backup,
            "diverged": [each.model_dump(mode="json", exclude={"settled"}) for each in diverged],
        }
        print(json.dumps(_fields(result) | verdict, indent=2))
    if result.damage:
        raise Problem(_damage_report(result, good, diverged))
    if diverged:
        lead = f"The game in {data} lacks entries that another copy has."
        raise Problem("\n\n".join([lead, *map(str, diverged)]))
    if not as_json:
        print(f"The game in {data} is sound, and its books balance. It goes {_extent(result)}.")


def _fields(result: Verification) -> dict[str, Any]:
    return {
        "folder": str(result.path.absolute()),
        "entries": result.entries,
        "turn": result.turn,
        "last_at": result.last_at and result.last_at.isoformat(),
    }


def _extent(result: Verification) -> str:
    assert result.last_at
    made = f"{result.last_at.astimezone():%H:%M on %d %B}"
    return f"up to entry no. {result.entries}, made at {made}, and stands in turn {result.turn}"


def _damage_report(
    result: Verification, good: Verification | None, diverged: list[Divergence]
) -> str:
    lines = [f"The game in {result.path} is damaged."]
    lines += [f"  {sentence}" for sentence in result.damage[:MAX_FAULTS_SHOWN]]
    if more := len(result.damage[MAX_FAULTS_SHOWN:]):
        lines.append(f"  And {counted(more, 'more fault')}.")
    if good is None:
        lines.append(
            "No good backup was found. If there is a copy on a stick or a second laptop, "
            "check it with “urr verify --data FOLDER”, and serve that."
        )
        return "\n".join(lines)
    if good is result:
        lines += [
            f"What is left is sound, and no good backup goes further. It goes {_extent(good)}.",
            "If a second laptop was following, carry on there. If not, enter the rest again here.",
        ]
    else:
        lines += [
            f"The newest good backup is {good.path}.",
            f"It goes {_extent(good)}.",
            "If you keep a mirror, give it a new folder.",
        ]
    lines += [
        *map(_to_enter_again, diverged),
        "Stop the console if it is running.",
        "Resume with this, and any other options that you gave.",
        f"  {serve_command(good.path)}",
    ]
    return "\n".join(lines)


def _to_enter_again(found: Divergence) -> str:
    lead = f"It lacks these entries of the game {found.other}, so enter them again:"
    if found.ours:
        lead = f"Two copies diverge after entry no. {found.after}. {lead}"
    return "\n  ".join([lead, *map(str, found.theirs)])
