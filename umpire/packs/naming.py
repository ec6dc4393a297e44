"""A pack's things, fields and faults by name, for people who never see a file or a key."""

import re
from typing import get_args, get_origin

from umpire.engine.faults import Fault, Keys
from umpire.engine.fields import FREE_TEXT
from umpire.packs.drafts import Draft
from umpire.packs.edits import Data, value_at
from umpire.packs.proofreading import Checked
from umpire.packs.references import Reference
from umpire.packs.shapes import bare, field_at, kind_at, marks
from umpire.text.labels import label
from umpire.text.words import capital, listed

LONGEST_NAME = 100


def key_of(thing: Draft) -> str:
    """By which others name it. An item of a list, such as a phase, holds its own."""
    return thing["id"].text or thing.key


class Names:
    def __init__(self, model: type[Checked], data: Data) -> None:
        self.model, self.data, self.outline = model, data, model.outline
        self.pack = Draft(data)

    def at(self, keys: Keys) -> Draft:
        return Draft(value_at(self.data, keys), keys)

    def noun(self, table: Keys) -> str:
        return self.outline.table(table).noun

    def of(self, keys: Keys) -> str:
        """A field's label, or the name of a thing or a row."""
        if not keys:
            return "The event"
        if field := field_at(self.model, keys):
            return label(keys[-1], field)
        thing = self.at(keys)
        if own := thing["name"].text.strip() or thing["text"].text.strip():
            return own[:LONGEST_NAME]
        if reference := self.outline.reference(keys):
            key = thing.key if reference.pattern.endswith("<key>") else thing.text
            return self._among(reference).get(key) or key_in_words(key)
        if self.is_keyed_by_name(keys[:-1]):
            return thing.key
        if isinstance(self.at(keys[:-1]).value, list):
            return self._row(thing)
        return key_in_words(thing.key)

    def where(self, keys: Keys) -> str:
        return " › ".join(self.of(keys[:end]) for end in range(1, len(keys) + 1))

    def holder(self, keys: Keys) -> str:
        """The outermost thing that a value belongs to, or else its topic."""
        paths = (keys[:end] for end in range(1, len(keys)))
        return self.of(next((it for it in paths if not field_at(self.model, it)), keys[:1]))

    def is_keyed_by_name(self, table: Keys) -> bool:
        kind = bare(kind_at(self.model, table))
        return get_origin(kind) is dict and FREE_TEXT in marks(get_args(kind)[0])

    def choices(self, keys: Keys) -> dict[str, str] | None:
        """By key, the names that a field can hold. None if it names nothing else in the pack."""
        reference = self.outline.reference(keys)
        return reference and self._among(reference, keys)

    def fault(self, fault: Fault) -> str:
        words = fault.shown or fault.words
        if "“" in words:
            known = self._near(fault.keys)
            words = re.sub(r"“([a-z0-9-]+)”", lambda it: f"“{known.get(it[1], it[1])}”", words)
        for key in re.findall(r"[a-z]+_[a-z_]+", words):
            if field_at(self.model, (*fault.keys, key)):
                words = words.replace(key, f"“{self.of((*fault.keys, key))}”")
        return f"“{self.of(fault.keys)}” {words}" if words[0].islower() else words

    def _among(self, reference: Reference, keys: Keys = ()) -> dict[str, str]:
        return {word: key_in_words(word) for word in reference.besides} | {
            key_of(thing): self.of(thing.keys)
            for table in reference.tables(self.pack)
            for thing in table
            if not keys or self._allows(keys, thing)
        }

    def _allows(self, keys: Keys, thing: Draft) -> bool:
        is_itself = keys[: len(thing.keys)] == thing.keys
        return not is_itself and self.outline.allows(self.pack, keys, thing)

    def _near(self, keys: Keys) -> dict[str, str]:
        """Two tables may share a key, so those nearest to the fault come last, and win."""
        references = {each.among: each for each in reversed(self.outline.references)}
        known: dict[str, str] = {}
        for reference in references.values():
            known |= self._among(reference)
        for end in range(1, len(keys)):
            if isinstance(self.at(keys[:end]).value, dict) and not field_at(
                self.model, keys[: end + 1]
            ):
                known |= {thing.key: self.of(thing.keys) for thing in self.at(keys[:end])}
        own = self.outline.reference(keys)
        return known | (self._among(own) if own else {})

    def _row(self, row: Draft) -> str:
        """Such as “2 × Archers”."""
        named = ((it, self.outline.reference(it.keys)) for it in row if it.text)
        name = next((self._among(ref).get(it.text) for it, ref in named if ref), None)
        if name is None:
            is_a_name = row.text and FREE_TEXT in marks(kind_at(self.model, row.keys))
            numbered = f"{capital(self.noun(row.keys[:-1]))} {row.key}"
            return row.text[:LONGEST_NAME] if is_a_name else numbered
        count = row["count"].value or row["amount"].value
        return f"{count} × {name}" if count else name


def key_in_words(key: str) -> str:
    return capital(re.sub(r"[-_]", " ", key))


def quoted(names: list[str]) -> str:
    return listed(f"“{name}”" for name in dict.fromkeys(names))
