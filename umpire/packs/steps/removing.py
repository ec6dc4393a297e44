"""Removing a thing with all that goes with it, as the table of references says."""

from collections import defaultdict

from umpire.engine.faults import Fault, Keys
from umpire.engine.refusals import Refusal
from umpire.packs.drafts import Draft
from umpire.packs.naming import key_of, quoted
from umpire.packs.proofreading import proofread
from umpire.packs.references import Reference
from umpire.packs.shapes import field_at, kind_at, limit, matches, may_be_absent
from umpire.packs.steps import prose
from umpire.packs.steps.work import Work
from umpire.text.words import listed


def remove(work: Work, keys: Keys) -> None:
    work.existing(keys)
    name = work.of(keys)
    if not may_be_absent(work.model, keys):
        raise Refusal(f"“{name}” cannot be removed, since every event needs it.")
    fewest = limit(kind_at(work.model, keys[:-1]), "min_length") or 0
    if len(work.at(keys[:-1]).names) <= fewest:
        raise Refusal(
            f"“{name}” cannot be removed, since “{work.of(keys[:-1])}” needs at least {fewest}."
        )
    work.outcome.title, work.outcome.keys = f"Remove “{name}”", keys[:-1]
    removal = _Removal(work, name)
    removal.take(keys)
    work.outcome.with_it[:0] = removal.sentences()


class _Removal:
    def __init__(self, work: Work, name: str) -> None:
        self._work, self._name = work, name
        self._gone: defaultdict[str, list[str]] = defaultdict(list)
        """By noun, the other things that go."""
        self._losses: defaultdict[str, list[str]] = defaultdict(list)
        """By a sentence with a place for them, the things that stay but lose something."""

    def take(self, keys: Keys) -> None:
        work, table = self._work, self._work.outline.table(keys[:-1])
        thing = work.at(keys)
        key, name = key_of(thing), work.of(keys)
        heir = table.heir(work.data, key)
        work.outcome.with_it += table.leaving(work.data, key, heir)
        for reference in work.outline.references_to(keys[:-1]):
            if heir and reference.if_gone == "passes on":
                new = work.of((*keys[:-1], heir))
                for use in reference.redirect(work.data, {key: heir}):
                    self._lost(reference, use, name, new)
            while uses := [it for it in reference.uses(work.pack) if it.text == key]:
                self._take_out(reference, uses[0], name)
        work.drop(keys)

    def _take_out(self, reference: Reference, use: Draft, gone: str) -> None:
        work = self._work
        field = _field(work, use)
        is_last = field == use.keys or len(work.at(field).names) == 1
        is_needed = reference.if_gone == "takes its holder" or not may_be_absent(work.model, field)
        if not (is_last and is_needed):
            self._lost(reference, use, gone)
            work.drop(use.keys)
        elif len(field) > 1 and may_be_absent(work.model, holder := field[:-1]):
            self._gone[work.noun(holder[:-1])].append(self._described(holder))
            self.take(holder)
        else:
            raise Refusal(
                f"“{self._name}” cannot be removed while {work.where(field)} is “{gone}”. "
                "Choose another there first."
            )

    def _described(self, keys: Keys) -> str:
        """A row is nothing without the thing that it belongs to."""
        name, holder = self._work.of(keys), self._work.holder(keys)
        is_a_row = isinstance(self._work.at(keys[:-1]).value, list)
        return f"{name} ({holder})" if is_a_row else name

    def _lost(self, reference: Reference, use: Draft, gone: str, heir: str = "") -> None:
        work = self._work
        general = (
            "“{field}” changes from {gone} to {heir} for {holders}."
            if heir
            else "{gone} is taken out of “{field}” for {holders}."
        )
        sentence = work.outline.losses.get(reference.pattern, general)
        if "{heir}" in sentence and not heir:
            sentence = general
        field = work.of(_field(work, use))
        said = sentence.format(gone=f"“{gone}”", heir=f"“{heir}”", field=field, holders="\0")
        self._losses[said].append(work.holder(use.keys))

    def sentences(self) -> list[str]:
        gone = [_going(noun, names) for noun, names in self._gone.items()]
        going = {name for names in self._gone.values() for name in names}
        lost = (
            said.replace("\0", quoted(staying))
            for said, holders in self._losses.items()
            if (staying := [name for name in holders if name not in going])
        )
        return [*gone, *filter(None, lost)]


def _field(work: Work, use: Draft) -> Keys:
    return use.keys if field_at(work.model, use.keys) else use.keys[:-1]


def _going(noun: str, names: list[str]) -> str:
    if noun == "entry":
        return f"This part of the event goes too: {listed(names)}."
    if len(names) == 1:
        return f"This {noun} goes too: {names[0]}."
    head, of, rest = noun.partition(" of ")
    return f"These {len(names)} {head}s{of}{rest} go too: {listed(names)}."


def leave_no_fault(work: Work) -> None:
    """The draft may have had faults before. They are not this step's business."""
    faults = proofread(work.model, work.data)
    for fault in faults:
        is_needless = any(
            matches(pattern, fault.keys) for pattern in work.outline.dropped_if_faulty
        )
        if is_needless and work.at(fault.keys).value is not None:
            work.drop(fault.keys)
            return leave_no_fault(work)
    known = (
        {_identity(fault) for fault in proofread(work.model, work.before.data)} if faults else ()
    )
    if new := next((fault for fault in faults if _identity(fault) not in known), None):
        raise Refusal(f"That would leave the event with a fault. {work.fault(new)}")
    return None


def _identity(fault: Fault) -> tuple[Keys, str]:
    """The same for a fault whose row has moved up, or that now offers fewer choices."""
    return tuple(key for key in fault.keys if not key.isdigit()), fault.words[:12]


def note_mentions(work: Work) -> None:
    """Where prose still speaks of something that has gone. A story may well do so."""
    before, after = (
        {
            name.text
            for table in work.outline.tables
            for name in names.pack.find(f"{table}.*.name")
            if name.text
        }
        for names in (work.before, work)
    )
    if gone := {it: it for name in before - after for it in prose.spellings(name, name)}:
        search = prose.Search(gone, [name for name in after if any(it in name for it in gone)])
        for text in prose.texts(work):
            work.outcome.mentions += search.mentions(work, text)
