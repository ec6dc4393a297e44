"""A game's record without what people typed, for the report that is to be published.

Nothing here tries to recognise a name. The journal says exactly what was typed: every free-text
field of every command, and every signature. Each such text is replaced whole before the report is
built, and so is any stored sentence that contains one. An event does not record which texts went
into its sentences, so they are searched: a match only ever removes text, and yields no fact.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import BaseModel

from printables.report.builder import Record
from umpire.engine.again import ANY_RULER, RULER, TYPED
from umpire.engine.entries import Entry
from umpire.engine.fields import FREE_TEXT
from umpire.engine.immutable import rewritten
from umpire.engine.tap import Command, S
from umpire.text.labels import models_in, type_parts
from umpire.text.words import plain

LEFT_OUT = "[left out]"
EDIT_PACK = "edit_pack"
OF_THE_PACK = "load_pack", EDIT_PACK
SIGNATURE = "Signatures"
CARRIED_OVER = "From the earlier game"
TEXT_FIELDS = frozenset({"name", "title", "text", "reason", "label", "words", "where", "plan"})
"""In any event, a field with one of these names holds text. A `ReportBuilder` lists any others."""

Placeholder = Callable[[str, str], str]
"""From a text to remove and its field's pattern, gives what is printed instead."""


class TypedTexts:
    """All that people typed in one game, also in entries that were undone."""

    def __init__(self, record: Record[S], commands: Mapping[str, type[Command[S]]]) -> None:
        entries = [*record.entries, *record.undone]
        requests = [request for entry in entries for request in entry.commands]
        packs = [request for request in requests if request["type"] in OF_THE_PACK]
        changes = [change for request in packs for change in request.get("changes", ())]
        titles = [change.get("new") for change in changes if change["keys"] == ["name"]]
        loaded = [request.get("pack") for request in packs]
        edited = [change for change in changes if change["keys"] != ["name"]]
        self.rulers = set(map(_ruler_in, edited)) - {"", ANY_RULER, *_strings(loaded)}
        """Their names are often the players' own, also where they were typed on Setup."""
        self._in_the_pack = set(_strings([*loaded, *edited], with_keys=True)) - self.rulers
        self.origins: dict[str, str] = {}
        """By text, the label of the command that it was first typed into."""
        for request in requests:
            kind = commands.get(request["type"])
            for text in free_text(kind, request) if kind else _strings(request):
                self._note(text, kind.label if kind else request["type"])
        for title in *titles, *sorted(self.rulers):  # An event is often named after a person.
            self._note(title, commands[EDIT_PACK].label)
        for entry in entries:
            self._note(entry.signed or "", SIGNATURE)
            for text in entry.choices.get(TYPED, ()):
                self._note(text, CARRIED_OVER)
        self._words = {text: _words(text) for text in self.origins}

    def _note(self, text: str, origin: str) -> None:
        if text and text not in self._in_the_pack:
            self.origins.setdefault(text, origin)

    def found_in(self, text: str) -> list[str]:
        """The typed texts that a stored text equals or contains, even with a plural s."""
        if text in self.origins:
            return [text]
        if text in self._in_the_pack:
            return []
        whole = f"{_words(text)} "
        return [
            typed
            for typed, words in self._words.items()
            if f"{words} " in whole or f"{words}s " in whole
        ]


def _ruler_in(change: Mapping[str, Any]) -> str:
    new = change.get("new")
    name = new.get(RULER) if isinstance(new, dict) else change["keys"][-1:] == [RULER] and new
    return name if isinstance(name, str) else ""


def free_text(model: type[BaseModel], request: Mapping[str, Any]) -> Iterator[str]:
    for name, info in model.model_fields.items():
        value = request.get(info.alias or name)
        if FREE_TEXT in (*info.metadata, *type_parts(info.annotation)):
            yield from _strings(value)
        for inner in models_in(info.annotation):
            for part in value if isinstance(value, list) else [value]:
                yield from free_text(inner, part) if isinstance(part, dict) else ()


def _strings(value: object, with_keys: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([*(value if with_keys else ()), *value.values()], with_keys)
    elif isinstance(value, list):
        for part in value:
            yield from _strings(part, with_keys)


def _words(text: str) -> str:
    """Each word after one space, without the capitals and stops that the console may change."""
    return " " + " ".join(re.findall(r"\w+|[^\w\s.!?]", plain(text)))


def numbered() -> Placeholder:
    """“Realm {}” gives Realm 1, Realm 2 and so on. A name keeps its number wherever it appears."""
    counts: Counter[str] = Counter()
    given: dict[str, str] = {}

    def placeholder(text: str, pattern: str) -> str:
        if "{}" in pattern:
            counts[pattern] += 1
            given[text] = pattern.format(counts[pattern])
        return given.get(text, pattern)

    return placeholder


def without_typed(
    record: Record[S],
    typed: TypedTexts,
    ticked: Iterable[str],
    patterns: Mapping[str, str],
    placeholder: Placeholder,
) -> Record[S]:
    """`patterns` are by a field's path, such as `army_raised.name`, or `met.came.*` for a dict."""
    allowed = set(ticked)

    @cache
    def printable(text: str, pattern: str = LEFT_OUT) -> str:
        return text if allowed.issuperset(typed.found_in(text)) else placeholder(text, pattern)

    def of_field(text: str, path: str) -> str:
        if text in typed.rulers and path.startswith("pack_edited.changes.new"):
            return printable(text, "Ruler {}")
        parent, _, field = path.rpartition(".")
        holds_words = field in TEXT_FIELDS or path in patterns or f"{parent}.*" in patterns
        return printable(text, patterns.get(path, LEFT_OUT)) if holds_words else text

    def of_entry(entry: Entry[S]) -> Entry[S]:
        """Besides the events, keep only the commands' types and the rules that were overridden."""
        commands = [
            {"type": request["type"], "override": printable(request.get("override", ""))}
            for request in entry.commands
        ]
        passed = {
            key: [printable(rule) for rule in rules]
            for key, rules in entry.choices.items()
            if key.endswith(":passed")
        }
        events = [rewritten(event, event.tag, of_field) for event in entry.events]
        return replace(
            entry, commands=commands, choices=passed, events=events, lines=(), signed=None
        )

    return Record(record.blank, [of_entry(entry) for entry in record.entries])
