"""Noticing that a pack's files have been saved, by asking the disk only for sizes and times."""

from pathlib import Path
from typing import Any

from app.console import packs
from app.console.packs.files import BRIEFINGS, proper_name
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game

PackOrProblem = tuple[Game[Any], Model] | Problem


class PackFiles:
    def __init__(self, source: str) -> None:
        self._source = source
        self._stamps_read = self._stamps_seen = self._stamps()

    def read(self) -> PackOrProblem:
        try:
            return packs.read(self._source)
        except Problem as problem:
            return problem

    def read_if_edited(self) -> PackOrProblem | None:
        """Reads only once the files are the same on two polls, as an editor may save in steps."""
        before, self._stamps_seen = self._stamps_seen, self._stamps()
        if self._stamps_seen != before or self._stamps_seen == self._stamps_read:
            return None
        result = self.read()
        if self._stamps() != self._stamps_seen:
            return None
        self._stamps_read = self._stamps_seen
        return result

    def _stamps(self) -> dict[Path, object]:
        try:
            paths = list(packs.locate(self._source).iterdir())
            paths += [path for it in paths if proper_name(it) == BRIEFINGS for path in it.glob("*")]
        except (Problem, OSError):
            return {}
        return {path: _stamp(path) for path in paths if not path.name.startswith((".", "~"))}


def _stamp(path: Path) -> object:
    """None but for TOML and Markdown: another file may be a game's, which changes constantly."""
    if not proper_name(path).endswith((".toml", ".md")):
        return None
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
