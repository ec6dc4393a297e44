"""The changes to a game's pack that are not saved yet. All of the game umpire's tabs share them."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from app.console.writer import Console
from app.features.editing.blanks import unknown_names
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
from umpire.packs.shapes import bare, is_model, kind_at
from umpire.packs.telling import told

FILE = "draft.json"
_OVERTAKEN = "That was changed on another screen meanwhile. Look at it again."


class Kept(Model):
    id: str
    """The request that saves it has this id, so a draft that outlives its entry is known."""
    changes: list[Change]
    shuffles: int = 0
    """How often a list's rows may have moved since the last save."""


class PackDraft:
    def __init__(self, console: Console[Any]) -> None:
        self._console = console
        self._history = History(console)
        self._file = console.database.file.with_name(FILE)
        self._pack: Model | None = None
        self._saved: Data = {}
        self._data: Data = {}
        self._faults: list[Fault] | None = None
        self._saves: list[Save] | None = None
        self._kept = Kept(id="", changes=[])
        with suppress(OSError, ValidationError):
            kept = Kept.model_validate_json(self._file.read_bytes())
            if not console.journal.seq_of_request(GAME.id, kept.id):
                self._kept = kept

    def _follow_the_pack(self) -> None:
        """The changes are laid over the pack in play, also if that has been amended since."""
        pack = self._console.game.pack_in_play(self._console.state)
        if pack is not self._pack:
            self._pack, self._saved, self._saves = pack, edits.data_of(pack), None
            self._data, self._faults = edits.applied(self._saved, self._kept.changes), None
            if self._kept.changes:
                self._kept = self._kept.model_copy(update={"changes": self._changes_to(self._data)})

    def _changes_to(self, data: Data) -> list[Change]:
        """A field that was emptied and filled in again has moved, which is no change."""
        model = self._console.game.pack_model
        changes = edits.between(self.saved, data)
        return [c for c in changes if not (c.of_order and is_model(bare(kind_at(model, c.keys))))]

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
        model, changes = self._console.game.pack_model, self.changes
        return told(model, self.saved, edits.applied(self.saved, changes)) if changes else []

    @property
    def history(self) -> list[Save]:
        saved = self.saved
        if self._saves is None:
            self._saves = self._history.saves(saved)
        return self._saves

    @property
    def faults(self) -> list[Fault]:
        data = self.data
        if self._faults is None:
            model: Any = self._console.game.pack_model
            self._faults = (
                [*proofread(model, data), *unknown_names(model.outline, self.saved, data)]
                if self.changes
                else []
            )
        return self._faults

    @property
    def rows(self) -> str:
        """The same for as long as no row of any list can have changed its place."""
        last_save = max((each.seq for each in self._console.amendments), default=0)
        return f"{last_save}.{self._kept.shuffles}"

    def change(self, changes: Sequence[Change], rows: str | None = None) -> None:
        """All or none. Each names the value that its screen showed.

        A row is known only by its number, and the one that has taken its place may hold the same
        value. So a screen also says what `rows` was.
        """
        data, console = self.data, self._console
        have_moved = rows not in (None, self.rows)
        if have_moved and any(edits.is_in_a_list(data, change.keys) for change in changes):
            raise Stale(_OVERTAKEN)
        for change in console.game.entailed(console.state, data, changes):
            if not edits.fits(data, change):
                raise Stale(_OVERTAKEN)
            data = edits.applied(data, [change])
        self._keep(self._changes_to(data), self._kept.shuffles)
        self._data = data

    def replace(self, data: Data) -> None:
        """For a step that works out many changes from `data`, such as removing a team."""
        self._keep(self._changes_to(data), self._kept.shuffles + 1)
        self._data = data

    def discard(self) -> None:
        self._keep([], self._kept.shuffles + 1)
        self._pack = None

    def save(self, station: Station) -> int:
        if not self.changes:
            raise Refusal(NOTHING_TO_SAVE)
        if self.faults:
            raise Refusal("The event cannot be saved until its faults are mended.")
        try:
            seq = self._enter(station, self.changes, self._kept.id)
        except Refusal as refusal:
            if str(refusal) == NOTHING_TO_SAVE:  # Such as a picture that nothing names.
                self.discard()
            raise
        self._kept, self._pack = Kept(id="", changes=[]), None
        with suppress(OSError):  # Its id says that it has been saved.
            self._file.unlink()
        return seq

    def take_back(self, station: Station, seq: int) -> int:
        """It is a save of its own, and leaves the unsaved changes as they are."""
        return self._enter(station, self._history.reverse(seq, self.saved), _new_id())

    def _enter(self, station: Station, changes: list[Change], request_id: str) -> int:
        """What is shown is what is saved, so whatever else would follow is told to stay."""
        console = self._console
        following = console.game.entailed(console.state, self.saved, changes)[len(changes) :]
        staying = [change.model_copy(update={"new": change.old}) for change in following]
        request = {"type": "edit_pack", "id": request_id, "changes": [*changes, *staying]}
        return console.submit(station, request)

    def _keep(self, changes: list[Change], shuffles: int) -> None:
        kept = Kept(id=_new_id(), changes=changes, shuffles=shuffles)
        unfinished = self._file.with_suffix(".part")
        private.make_file(unfinished)
        with unfinished.open("wb") as file:
            file.write(kept.model_dump_json().encode())
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(self._file)
        self._kept, self._faults = kept, None


def _new_id() -> str:
    return f"draft-{secrets.token_hex(8)}"
