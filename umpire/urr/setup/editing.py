"""Saving the Setup page. Like the clock and the pack, it is never undone: it is changed again."""

from collections.abc import Iterator
from typing import Any

from umpire.engine.lines import Line, private
from umpire.engine.stations import GAME_UMPIRE
from umpire.packs.amending import Changes, amended, edited, to_store, without_bytes
from umpire.packs.edits import Change, data_of
from umpire.packs.telling import saved_in_words
from umpire.urr.base import Command, Event, Tap
from umpire.urr.pack.stretching import with_phases
from umpire.urr.setup import changing, loading
from umpire.urr.state import State


class PackEdited(Event):
    tag = "pack_edited"
    changes: tuple[Change, ...]
    in_play: bool = False

    def apply(self, state: State) -> State:
        pack = amended(state.pack, self.changes)
        state = changing.with_day_reset(state, [".".join(each.keys) for each in self.changes])
        if self.in_play:
            state = loading.renamed(changing.adjusted(state, pack), pack)
        return loading.reshaped(state, state.settings.playing(pack), self.in_play)

    def tell(self, state: State) -> Iterator[Line]:
        after = self.apply(state)
        yield private("The event is changed on the Setup page.")
        yield from saved_in_words(state.pack, after.pack)
        yield from changing.told(state, state.settings.figures_changed_in(after.pack))
        yield from loading.consequences(state, after, self.in_play)


class EditPack(Command):
    """Change any part of the pack. During play it is an amendment."""

    tag = "edit_pack"
    label = "Edit the event"
    stations = GAME_UMPIRE
    undoable = False

    changes: Changes
    """Each has the `keys` that lead to a value, the `old` value and the `new` one. It is a 409 if
    a value is no longer the old one. A turn’s new length takes along whatever of its timing the
    changes leave alone."""

    def as_request(self) -> dict[str, Any]:
        return without_bytes(super().as_request())

    def decide(self, tap: Tap) -> None:
        before, was, begun = tap.state, tap.state.settings, loading.has_begun(tap)
        turns = was.pack.turns
        changes = with_phases(self.changes, {"turns": data_of(turns)}, turns, was.earlier_turns)
        pack = edited(was.pack, was.loaded, changes, again=tap.replaying)
        figures = was.figures_changed_in(pack)
        for key in () if tap.replaying else figures:
            was.figures[key].read(figures[key])
        changing.check_limits(tap, was.playing(pack), figures)
        loading.take_up(
            tap, PackEdited(changes=to_store(was.pack, pack), in_play=begun), pack, begun
        )
        if begun:
            changing.restock(tap, before.pack)
