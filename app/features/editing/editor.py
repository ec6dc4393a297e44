"""The Setup page's picture of one state of the draft. It is made only when such a page is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from app.console import packs
from app.console.writer import Console
from app.features.editing.blanks import Blanks
from app.features.editing.draft import PackDraft
from app.features.editing.draft_steps import fingerprint
from app.features.editing.nodes import UNSEEN, Node, Sources
from app.features.editing.shapes import HOLDERS, shape_of
from app.games import GAMES
from app.system import bundled
from umpire.engine.faults import Fault, Keys
from umpire.packs import edits
from umpire.packs.comparing import LONGEST_QUOTED
from umpire.packs.edits import Change, Data

EVENT = "event"
"""The place for the pack's own plain keys, such as its name."""
_HISTORY = {"Recent saves": {"saves": "Recent saves"}}


@dataclass(frozen=True, slots=True)
class Note:
    """Something to say of a field, with the way to it."""

    node: Node
    at: str
    words: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    tabs: Mapping[str, str]
    """By place, its title."""
    faults: int
    is_changed: bool


@dataclass(frozen=True, slots=True)
class Place:
    """What the page has open."""

    at: str
    section: Section
    tab: str
    node: Node
    """The whole pack, for a place that is not one of its keys."""
    template: str


class Editor:
    def __init__(
        self,
        game: str,
        sources: Sources,
        changes: Sequence[Change] = (),
        faults: Sequence[Fault] = (),
        typed: Mapping[Keys, str] | None = None,
        rows: str = "",
    ) -> None:
        self.rows = rows
        self._game, self._changes, self._sources = game, changes, sources
        self.pack = Node(sources, shape_of(sources.model))
        self.blanks = Blanks(self.pack, typed or {})
        self.faults = [self._note_of(fault) for fault in faults]
        for note in self.faults:
            sources.faults.setdefault(note.node.keys, []).append(note.words)

    def _note_of(self, fault: Fault) -> Note:
        node = self.pack.nearest(fault.keys)
        is_empty = node.given in (None, "") and node.kind not in HOLDERS
        if is_empty and node.shape.is_required:
            return Note(node, self.page_of(node), f"“{node.label}” cannot be left empty.")
        words = self._sources.fault(fault)
        if self._sources.outline.has_blanks(node.keys):
            words = self.blanks.as_in_the_box(words, node)
        return Note(node, self.page_of(node), words)

    @cached_property
    def fingerprint(self) -> str:
        """By which a step on a row is refused if the rows have moved since."""
        return fingerprint(self._sources.data)

    @property
    def wall_sections(self) -> int:
        sections = self._sources.outline.sections
        return sections.number(self._sources.data) if sections else 0

    @cached_property
    def _outline(self) -> Mapping[str, Mapping[str, str]]:
        """A table that the game's outline does not know gets a section of its own."""
        listed = GAMES[self._game].SECTIONS
        placed = {at for tabs in listed.values() for at in tabs}
        others = (it for it in self.pack.children if it.key not in placed)
        tables = (it for it in others if it.kind in ("group", "things"))
        return {**listed, **{it.label: {it.key: it.label} for it in tables}, **_HISTORY}

    @cached_property
    def _tabs(self) -> Mapping[str, str]:
        """By place, the title of its section."""
        return {at: title for title, tabs in self._outline.items() for at in tabs}

    @cached_property
    def sections(self) -> Mapping[str, Section]:
        faulty, changed = (
            [self._tabs[self._tab_of(note.node)] for note in notes]
            for notes in (self.faults, self.changes)
        )
        return {
            title: Section(title, tabs, faulty.count(title), title in changed)
            for title, tabs in self._outline.items()
        }

    @property
    def placed(self) -> list[str]:
        """The pack's keys that have a place of their own."""
        return [key for key in self.pack.shape.fields if key in self._tabs]

    def _tab_of(self, node: Node) -> str:
        otherwise = GAMES[self._game].EDITED_AT.get(node.at, EVENT)
        return next((it.at for it in reversed(node.lineage) if it.at in self._tabs), otherwise)

    def page_of(self, node: Node) -> str:
        for it in reversed(node.lineage):
            is_a_thing = it.parent and it.parent.kind == "things"
            if is_a_thing or it.at in self._tabs or self._handmade(it.pattern):
                return it.at
        return EVENT

    def open(self, at: str) -> Place:
        """Something that has gone opens the list that it was in."""
        node = self.pack.nearest(tuple(at.split(".")))
        if at not in self._tabs:
            at = self.page_of(node)
            node = self.pack.nearest(tuple(at.split(".")))
        tab = at if at in self._tabs else self._tab_of(node)
        template = self._handmade(node.pattern or at) or "console/editor/any.html"
        return Place(at, self.sections[self._tabs[tab]], tab, node, template)

    def _handmade(self, pattern: str) -> str | None:
        return _template(self._game, f"{pattern.replace('*', 'each')}.html")

    @cached_property
    def changes(self) -> list[Note]:
        return list(self._notes_of_changes())

    def _notes_of_changes(self) -> Iterator[Note]:
        for change in self._changes:
            node = self.pack.nearest(change.keys)
            if change.of_order and not edits.is_reordered(change.old, change.new):
                continue
            if change.keys[len(node.keys) :][:1] not in [(key,) for key in UNSEEN]:
                is_gone = node.keys != change.keys and node.shape.item
                changed = node.child(change.keys[len(node.keys)]) if is_gone else node
                yield Note(changed, self.page_of(node), self.blanks.named(_what(changed, change)))


def _what(node: Node, change: Change) -> str:
    if change.of_order:
        return "in another order"
    comes_and_goes = node.kind in (*HOLDERS, "picture") or node.is_an_entry
    if comes_and_goes and None in (change.old, change.new):
        return "added" if change.old is None else "removed"
    old, new = node.words_for(change.old), node.words_for(change.new)
    is_told = node.kind not in (*HOLDERS, "picture", "emblem", "colour")
    return f"{old} becomes {new}" if is_told and len(old + new) <= LONGEST_QUOTED else "changed"


@cache
def _template(game: str, name: str) -> str | None:
    paths = (f"{owner}/editor/places/{name}" for owner in (game, "console"))
    return next((path for path in paths if (bundled.TEMPLATES / path).exists()), None)


@cache
def _shipped(game: str) -> Data:
    return edits.data_of(packs.read(game)[1])


class Editors:
    """It gives the same editor until the draft changes, so that a tap redraws none of its forms."""

    def __init__(self, console: Console[Any], draft: PackDraft) -> None:
        self._console, self._draft = console, draft
        self._latest: tuple[Sources, Editor] | None = None
        self._typed: dict[Keys, str] = {}

    def change(self, changes: Sequence[Change], rows: str | None = None) -> None:
        """As a form sends them, with blanks by name."""
        model: Any = self._console.game.pack_model
        prose = [it for it in changes if model.outline.has_blanks(it.keys)]
        stored = [self.current().blanks.stored(c) if c in prose else c for c in changes]
        self._draft.change(stored, rows)
        self._typed |= {it.keys: it.new for it in prose if isinstance(it.new, str)}

    def current(self) -> Editor:
        game, draft = self._console.game, self._draft
        data, saved, latest = draft.data, draft.saved, self._latest
        is_same = latest and latest[0].data is data and latest[0].saved is saved
        if latest is None or not is_same or latest[1].rows != draft.rows:
            model: Any = game.pack_model
            sources = Sources(model, data, saved, _shipped(game.id), GAMES[game.id].choices())
            editor = Editor(game.id, sources, draft.changes, draft.faults, self._typed, draft.rows)
            latest = self._latest = sources, editor
        return latest[1]
