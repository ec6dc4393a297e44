"""Writing a command's files into the folder that `--out` names, without harming other files.

A manifest in the folder holds a checksum of each file that a command wrote. A file is replaced or
deleted only while it still has that checksum, so one that the organiser has edited is theirs.
"""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from pydantic import TypeAdapter, ValidationError

from app.system.private import FILE_MODE
from app.system.problems import Problem

MAX_LISTED = 10

Manifest = dict[str, list[str]]
"""Checksums by file name. A file being replaced has both old and new, in case the write fails."""
_MANIFEST = TypeAdapter(Manifest)

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class OutputFolder:
    folder: Path
    kind: str
    """Such as `report`. Each kind has its own manifest, so it replaces only its own files."""
    private: bool = False
    """Whether only their owner may read the files."""

    def check(self, names: Iterable[str]) -> None:
        """Raise what `save` would, before minutes are spent on making the files."""
        with self._writing():
            TemporaryFile(dir=self.folder).close()
            self._check(names, self._read_manifest())

    def save(self, files: Mapping[str, bytes], *, keep_earlier: bool = False) -> None:
        """Deletes files left from an earlier run, since they may hold secrets that these omit."""
        with self._writing():
            earlier = self._read_manifest()
            now = {name: [_checksum(data)] for name, data in files.items()}
            both = {name: earlier.get(name, []) + now.get(name, []) for name in earlier | now}
            self._check(files, both)
            self._write_manifest(both)
            for name, data in files.items():
                self._write(self.folder / name, data)
            if not keep_earlier:
                self._delete(earlier.keys() - now.keys(), earlier)
            self._write_manifest(earlier | now if keep_earlier else now)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Makes the folder, and turns any error in writing there into a `Problem`."""
        if self.folder.is_file():
            raise Problem(f"{self.folder} is a file. --out needs a folder.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            is_ours = str(error.filename).endswith((".html", ".csv", ".pdf", ".zip"))
            is_locked = is_ours and isinstance(error, PermissionError)
            raise Problem(
                f"{error.filename if is_ours else self.folder} cannot be written: {error.strerror}."
                + " If it is open in another program, close it." * is_locked
            ) from None

    def _check(self, names: Iterable[str], manifest: Manifest) -> None:
        existing = [name for name in names if os.path.lexists(self.folder / name)]
        if others := [name for name in existing if not self._is_ours(name, manifest)]:
            more = [f"and {len(others) - MAX_LISTED} more"] if len(others) > MAX_LISTED else []
            lead = (
                f"Nothing was written, because it would replace files in {self.folder} that this "
                "command did not write, or that were changed since. Name another folder with "
                "--out, or move them. If Urr Console 1.0 wrote them, move all that it wrote there."
            )
            raise Problem("\n  ".join([lead, *others[:MAX_LISTED], *more]))
        for name in existing:
            (self.folder / name).open("ab").close()  # Excel locks a file that it has open.

    def _is_ours(self, name: str, manifest: Manifest) -> bool:
        path = self.folder / name
        is_plain_file = path.is_file() and not path.is_symlink()
        return is_plain_file and _checksum(path.read_bytes()) in manifest.get(name, [])

    def _delete(self, names: Iterable[str], manifest: Manifest) -> None:
        for name in sorted(names):
            path = self.folder / name
            if not path.resolve().is_relative_to(self.folder.resolve()):
                continue
            if self._is_ours(name, manifest):
                path.unlink()
            elif path.exists():
                logger.warning("%s is out of date, but was edited, so it is kept.", path)

    def _write(self, path: Path, data: bytes) -> None:
        """Writes atomically, since half a file would match no checksum."""
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(f".urr-{os.getpid()}.part")
        try:
            unfinished.touch(FILE_MODE if self.private else 0o666)
            unfinished.write_bytes(data)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    @property
    def _manifest(self) -> Path:
        return self.folder / f".urr-{self.kind}.json"

    def _read_manifest(self) -> Manifest:
        try:
            return _MANIFEST.validate_json(self._manifest.read_bytes())
        except (FileNotFoundError, ValidationError):
            return {}

    def _write_manifest(self, manifest: Manifest) -> None:
        self._write(self._manifest, _MANIFEST.dump_json(manifest, indent=1))


def _checksum(data: bytes) -> str:
    return sha256(data).hexdigest()
