"""What `urr verify` and `urr backup` say."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from app.console import folder
from app.console.folder import DATABASE
from app.features.copies import backups, discovery, divergence, files
from app.features.copies.divergence import Divergence
from app.features.copies.verifying import Verification, verify_folder
from app.storage.database import Database, Settings
from app.system import shell
from app.system.problems import Problem
from umpire.text.words import counted

NAMED = 10


def serve_command(data: Path) -> str:
    return shell.command_for(data, "serve")


def back_up(data: Path, out: Path) -> None:
    seq = backups.write_to(out, data)
    print(f"The game is copied up to entry no. {seq}. To resume from it:\n  {serve_command(out)}")


def verify(data: Path, as_json: bool) -> None:
    copies = discovery.copies_of(data)
    if not folder.furthest_entry(data) and not copies:
        files.game_file(data)
    result = verify_folder(data)
    if not result.damage:
        result.damage += _lost_entries(data, copies)
    good = _newest_good(data, copies) if result.damage else None
    if result.damage and result.is_readable and (not good or good.entries <= result.entries):
        good = result  # Going back to a backup would lose even more.
    diverged = _unsettled(good.path if good else data, [data, *copies])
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
        raise Problem(_bad_news(result, good, diverged))
    if diverged:
        lead = f"The game in {data} lacks entries that another copy has."
        raise Problem("\n\n".join([lead, *map(str, diverged)]))
    if not as_json:
        print(f"The game in {data} is sound, and its books balance. It goes {_extent(result)}.")


def _lost_entries(game: Path, copies: list[Path]) -> list[str]:
    return [
        f"It lacks its latest entries: the copy {each.other} goes on to no. {each.theirs[-1].seq}."
        for each in discovery.divergences(game, copies)
        if not each.ours
    ]


def _unsettled(game: Path, copies: list[Path]) -> list[Divergence]:
    noted = []
    with suppress(*files.FAILURES, ValueError), files.reading(game / DATABASE) as sql:
        noted = divergence.stored(Settings(Database(game / DATABASE, sql)))
    return [each for each in discovery.all_divergences(game, copies, noted) if not each.settled]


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


def _bad_news(result: Verification, good: Verification | None, diverged: list[Divergence]) -> str:
    lines = [f"The game in {result.path} is damaged."]
    lines += [f"  {sentence}" for sentence in result.damage[:NAMED]]
    if more := len(result.damage[NAMED:]):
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


def _newest_good(data: Path, copies: list[Path]) -> Verification | None:
    """A folder or a stick may also hold copies of an earlier game, which are no use."""
    ours = files.summary(data)
    found = {path: each for path in copies if (each := files.summary(path))}
    if ours and any(each.game_id == ours.game_id for each in found.values()):
        found = {path: each for path, each in found.items() if each.game_id == ours.game_id}
    for path in sorted(found, key=lambda p: (found[p].game_id, found[p].last.seq), reverse=True):
        with suppress(Problem):
            if not (result := verify_folder(path)).damage:
                return result
    return None
