"""The changes to a game's pack that are not saved yet. All of the game umpire's tabs share them."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from app.console.writer import Console
from app.features.editing.history import History, Save
from app.system import private
from umpire.engine.faults import Fault
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal, Stale
from umpire.engine.stations import GAME, Station
from umpire.packs import edits
from umpire.packs.amending import NOTHING_TO_SAVE
from umpire.packs.edits import Change, Data
from umpire.packs.proofreading import proofread
from umpire.packs.telling import told

FILE = "draft.json"


class Kept(Model):
    id: str
    """The request that saves it has this id, so a draft that outlives its entry is known."""
    changes: list[Change]


class PackDraft:
    def __init__(self, console: Console[Any]) -> None:
        self._console = console
        self._history = History(console)
        self._file = console.database.file.with_name(FILE)
        self._pack: Model | None = None
        self._saved: Data = {}
        self._data: Data = {}
        self._faults: list[Fault] | None = None
        self._kept = Kept(id="", changes=[])
        with suppress(OSError, ValidationError):
            kept = Kept.model_validate_json(self._file.read_bytes())
            if not console.journal.seq_of_request(GAME.id, kept.id):
                self._kept = kept

    def _follow_the_pack(self) -> None:
        """The changes are laid over the pack in play, also if that has been amended since."""
        pack = self._console.game.pack_in_play(self._console.state)
        if pack is not self._pack:
            self._pack, self._saved = pack, edits.data_of(pack)
            self._data, self._faults = edits.applied(self._saved, self._kept.changes), None
            if self._kept.changes:
                changes = list(edits.between(self._saved, self._data))
                self._kept = Kept(id=self._kept.id, changes=changes)

    @property
    def saved(self) -> Data:
        self._follow_the_pack()
        return self._saved

    @property
    def data(self) -> Data:
        self._follow_the_pack()
        return self._data

    @property
    def changes(self) -> list[Change]:
        if self._kept.changes:
            self._follow_the_pack()
        return self._kept.changes

    @property
    def summary(self) -> list[str]:
        return told(self._console.game.pack_model, self.saved, self.data) if self.changes else []

    @property
    def history(self) -> list[Save]:
        return self._history.saves(self.saved)

    @property
    def faults(self) -> list[Fault]:
        data = self.data
        if self._faults is None:
            self._faults = proofread(self._console.game.pack_model, data) if self.changes else []
        return self._faults

    def change(self, changes: Sequence[Change]) -> None:
        """All or none. Each names the value that its screen showed."""
        data, console = self.data, self._console
        for change in console.game.entailed(console.state, data, changes):
            if not edits.fits(data, change):
                raise Stale("That was changed on another screen meanwhile. Look at it again.")
            data = edits.applied(data, [change])
        self.replace(data)

    def replace(self, data: Data) -> None:
        """For a step that works out many changes from `data`, such as removing a team."""
        self._keep(list(edits.between(self.saved, data)))
        self._data = data

    def discard(self) -> None:
        self._keep([])
        self._pack = None

    def save(self, station: Station) -> int:
        if not self.changes:
            raise Refusal(NOTHING_TO_SAVE)
        if self.faults:
            raise Refusal("The event cannot be saved until its faults are mended.")
        seq = self._enter(station, self.changes, self._kept.id)
        self._kept, self._pack = Kept(id="", changes=[]), None
        with suppress(OSError):  # Its id says that it has been saved.
            self._file.unlink()
        return seq

    def take_back(self, station: Station, seq: int) -> int:
        """It is a save of its own, and leaves the unsaved changes as they are."""
        return self._enter(station, self._history.reverse(seq, self.saved), _new_id())

    def _enter(self, station: Station, changes: list[Change], request_id: str) -> int:
        return self._console.submit(
            station, {"type": "edit_pack", "id": request_id, "changes": changes}
        )

    def _keep(self, changes: list[Change]) -> None:
        kept, unfinished = Kept(id=_new_id(), changes=changes), self._file.with_suffix(".part")
        private.make_file(unfinished)
        with unfinished.open("wb") as file:
            file.write(kept.model_dump_json().encode())
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(self._file)
        self._kept, self._faults = kept, None


def _new_id() -> str:
    return f"draft-{secrets.token_hex(8)}"
