"""The changes to a game's pack that are not saved yet. All of the game umpire's tabs share them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from app.console.writer import Console
from app.system import private
from umpire.engine.faults import Fault
from umpire.engine.fields import Model
from umpire.engine.refusals import Refusal, Stale
from umpire.engine.stations import Station
from umpire.packs import edits
from umpire.packs.edits import Change, Data
from umpire.packs.proofreading import proofread

FILE = "draft.json"
_CHANGES = TypeAdapter(list[Change])


class PackDraft:
    def __init__(self, console: Console[Any]) -> None:
        self._console = console
        self._file = console.database.file.with_name(FILE)
        self._pack: Model | None = None
        self._saved: Data = {}
        self._data: Data = {}
        self._faults: list[Fault] | None = None
        self.changes: list[Change] = []
        with suppress(OSError, ValidationError):
            self.changes = _CHANGES.validate_json(self._file.read_bytes())

    @property
    def data(self) -> Data:
        """The pack in play with the changes, also if that pack has been amended since."""
        pack = self._console.game.pack_in_play(self._console.state)
        if pack is not self._pack:
            self._pack, self._saved = pack, edits.data_of(pack)
            self._data, self._faults = edits.applied(self._saved, self.changes), None
        return self._data

    @property
    def faults(self) -> list[Fault]:
        data = self.data
        if self._faults is None:
            self._faults = proofread(self._console.game.pack_model, data) if self.changes else []
        return self._faults

    def change(self, changes: Sequence[Change]) -> None:
        """All or none. Each names the value that its screen showed."""
        data = self.data
        for change in changes:
            if not edits.fits(data, change):
                raise Stale("That was changed on another screen meanwhile. Look at it again.")
            data = edits.applied(data, [change])
        self.replace(data)

    def replace(self, data: Data) -> None:
        """For a step that works out many changes from `data`, such as removing a team."""
        self._keep(list(edits.between(self._saved, data)))
        self._data = data

    def discard(self) -> None:
        self._keep([])
        self._pack = None

    def save(self, station: Station) -> int:
        game = self._console.game
        if not self.changes:
            raise Refusal("Nothing has been changed, so there is nothing to save.")
        if self.faults:
            raise Refusal("The event cannot be saved until its faults are mended.")
        seq = self._console.enter(station, [game.load_pack(game.pack_model(**self.data))])
        self.discard()
        return seq

    def _keep(self, changes: list[Change]) -> None:
        unfinished = self._file.with_suffix(".part")
        private.make_file(unfinished)
        unfinished.write_bytes(_CHANGES.dump_json(changes))
        unfinished.replace(self._file)
        self.changes, self._faults = changes, None
