"""Keeping a pack's prose true when a thing is renamed, moved or removed."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pydantic import AfterValidator

from umpire.engine.faults import Keys
from umpire.engine.fields import FREE_TEXT
from umpire.packs.briefings import BLANK, CITY_NAME, PROSE, blanks, escaped, in_words
from umpire.packs.drafts import Draft
from umpire.packs.shapes import bare, kind_at, marks
from umpire.packs.steps.work import Mention, Work
from umpire.text.words import capital, inside_a_sentence

LONGEST_SENTENCE = 240
NOT_PROSE = "pictures", "standing", "mark", CITY_NAME
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_NOT_READ = rf"{BLANK.pattern}|\]\([^)\n]*\)"
"""A blank, or the path of a picture."""
_SENTENCE_END = re.compile(r"(?<=[.!?])[*”]*\s+|\n|(?<=。)")


def texts(work: Work, within: Draft | None = None) -> Iterator[Draft]:
    """Whatever was typed as words. A key or a colour is text too, but has a shape to keep."""
    for each in within or work.pack:
        if each.key in NOT_PROSE:
            continue
        if each.text:
            kind = kind_at(work.model, each.keys)
            is_shaped = any(isinstance(mark, AfterValidator) for mark in marks(kind))
            if bare(kind) is str and (FREE_TEXT in marks(kind) or not is_shaped):
                yield each
        else:
            yield from texts(work, each)


def sentence_at(text: str, position: int) -> str:
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    start = max(position - LONGEST_SENTENCE // 2, *(end for end in ends if end <= position))
    stop = min(start + LONGEST_SENTENCE, *(end for end in ends if end > position))
    cut = text[start:stop].strip()
    if start not in ends:
        cut = "…" + re.sub(r"^\S{,30}\s+", "", cut)
    if stop not in ends:
        cut = re.sub(r"\s+\S{,30}$", "", cut) + "…"
    return re.sub(r"^[#>\- ]+|\*|\]\([^)]*\)|!\[", "", cut)


def spellings(old: str, new: str) -> dict[str, str]:
    """A name as it stands at the start of a sentence and inside one."""
    if old.startswith("The ") and len(old) > len("The "):
        inside = {inside_a_sentence(old): inside_a_sentence(new)}
        return {old: new, **inside, old.removeprefix("The "): new.removeprefix("The ")}
    return {capital(old): capital(new), old: new}


class Search:
    """For whole names. Those that are `kept` may contain one, as “Dark Elves” does “Elves”."""

    def __init__(self, sought: Mapping[str, str], kept: list[str]) -> None:
        self._sought = sought
        names = sorted(filter(None, {*sought, *kept}), key=len, reverse=True)
        self._pattern = re.compile("|".join([_NOT_READ, *map(_whole, names)]))

    def mentions(self, work: Work, text: Draft) -> list[Mention]:
        found = (it for it in self._pattern.finditer(text.text) if it[0] in self._sought)
        sentences = dict.fromkeys(as_read(work, text.text, it.start()) for it in found)
        return [Mention(text.keys, work.where(text.keys), each) for each in sentences]

    def replaced(self, text: Draft) -> str:
        def new(found: re.Match[str]) -> str:
            name = self._sought.get(found[0])
            return found[0] if name is None else _as_typed(name, text.keys)

        return self._pattern.sub(new, text.text)


def _whole(name: str) -> str:
    """A script with no capitals may have no spaces either, so its names stand anywhere."""
    before, after = (end.isdigit() or end.lower() != end.upper() for end in (name[0], name[-1]))
    return r"(?<![^\W_])" * before + re.escape(name) + r"(?![^\W_])" * after


def _as_typed(name: str, keys: Keys) -> str:
    return escaped(name) if keys[0] in PROSE else name


def as_read(work: Work, text: str, position: int) -> str:
    """The sentence at this position, with its blanks filled as they were before the step."""

    def fill(blank: re.Match[str]) -> str:
        return in_words(work.before.pack.at(blank[1]).value) or "…"

    return BLANK.sub(fill, sentence_at(text, position))


def note_counts(work: Work, number: int, nouns: str) -> None:
    """Where prose counts such things in its own words, which no step can safely change."""
    spelt = _NUMBERS[number : number + 1]
    counting = rf"(?i)\b({'|'.join([str(number), *spelt])}) (\w+ ){{0,2}}({nouns})"
    for text in texts(work):
        for found in re.finditer(counting, text.text):
            work.outcome.to_check.append(
                f"{work.where(text.keys)} may give the old number: "
                f"“{as_read(work, text.text, found.start())}”"
            )


@contextmanager
def blanks_kept_true(work: Work) -> Iterator[None]:
    """A blank follows a row that moves. One whose figure goes is replaced by that figure."""
    trails = {
        blank: _trail(work.pack, blank)
        for text in _with_blanks(work)
        for blank in blanks(text.text)
    }
    yield
    for text in _with_blanks(work):
        work.put(text.keys, _mended(work, text, trails))


def _with_blanks(work: Work) -> list[Draft]:
    found = (text for pattern in work.outline.with_blanks for text in work.pack.find(pattern))
    return [text for text in found if "{" in text.text]


def _trail(found: Draft, blank: str) -> list[Draft]:
    return [found := found[key] for key in blank.split(".")]


def _mended(work: Work, text: Draft, trails: Mapping[str, list[Draft]]) -> str:
    def mend(blank: re.Match[str]) -> str:
        trail = trails.get(blank[1])
        figure = in_words(trail[-1].value) if trail else None
        if not trail or figure is None:
            return blank[0]
        if (now := _followed(work.pack, trail)).value is not None:
            return blank[0] if now.keys == trail[-1].keys else f"{{{'.'.join(now.keys)}}}"
        note = (
            f"{work.where(text.keys)} quotes a figure that goes, and keeps it as plain text: "
            f"“{as_read(work, text.text, blank.start())}”"
        )
        if note not in work.outcome.to_check:
            work.outcome.to_check.append(note)
        return _as_typed(figure, text.keys)

    return BLANK.sub(mend, text.text)


def _followed(found: Draft, trail: list[Draft]) -> Draft:
    """A row is known again by being the same object, wherever it now stands in its list."""
    for step in trail:
        if isinstance(step.value, dict) and found[step.key].value is not step.value:
            found = next((each for each in found if each.value is step.value), Draft(None))
        else:
            found = found[step.key]
    return found
