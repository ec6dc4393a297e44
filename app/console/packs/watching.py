"""Noticing that a pack's files have been saved, by asking the disk only for sizes and times."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from app.console import packs
from app.console.packs import pictures
from app.console.packs.files import BRIEFINGS, proper_name
from app.system.problems import Problem
from umpire.engine.fields import Model
from umpire.engine.game import Game

PackOrProblem = tuple[Game[Any], Model] | Problem


class PackFiles:
    def __init__(self, source: str) -> None:
        self._source = source
        self._pictures_read: dict[str, object] = {}
        self._texts_read = self._texts()
        self._seen = self._texts_read, self._pictures_read

    def read(self) -> PackOrProblem:
        before = self._pictures(self._pictures_read)
        try:
            result: PackOrProblem = packs.read(self._source)
        except Problem as problem:
            result = problem
        named = getattr(result if isinstance(result, Problem) else result[1], "pictures", ())
        after = self._pictures(named)
        self._pictures_read = {path: before.get(path, after[path]) for path in after}
        return result

    def read_if_edited(self) -> PackOrProblem | None:
        """Reads only once the files are the same on two polls, as an editor may save in steps."""
        before, self._seen = (
            self._seen,
            (texts := self._texts(), self._pictures(self._pictures_read)),
        )
        if self._seen != before or self._seen == (self._texts_read, self._pictures_read):
            return None
        result = self.read()
        if (self._texts(), self._pictures(self._pictures_read)) != (texts, self._pictures_read):
            return None
        self._texts_read = texts
        return result

    def _pictures(self, paths: Collection[str]) -> dict[str, object]:
        try:
            folder = packs.locate(self._source) if paths else Path()
        except Problem:
            return {}
        return {path: pictures.stamp(folder, path) for path in paths}

    def _texts(self) -> dict[Path, object]:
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
