"""The organiser's choices, kept for the next export of the same form.

Headings, answers and rows are known again by a digest, so none of their text is stored. The only
text is what the organiser typed into a picked cell of somebody who is in the cast.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256

from app.features.cast import headings, tables
from app.features.cast.choices import (
    NAMES,
    NO_CHOICES,
    WISHES,
    Answer,
    Choices,
    Meaning,
    Mend,
    Topic,
)
from app.features.cast.columns import letter_of
from app.features.cast.names import Names
from app.features.cast.reading import Reading
from app.storage.database import DiskError, Settings
from app.system.spreadsheets.encodings import CODE_PAGES
from app.system.spreadsheets.rows import HEAD_ROWS, Row, Sheet
from umpire.engine.cast import CastOptions
from umpire.engine.fields import Model
from umpire.text.words import plain

SETTING = "list_forms"
MOST_FORMS = 10
_ALIKE = 0.7
"""The share of headings that two exports have in common, if a form has gained a question."""


class Form(Model):
    headings: tuple[str, ...]
    sheet: str
    encoding: str | None
    columns: dict[str, Meaning]
    answers: dict[Topic, dict[str, str]]
    skipped: tuple[str, ...]
    mends: dict[str, dict[str, str]]
    """By row, and then by heading."""


class Memory(Model):
    forms: tuple[Form, ...] = ()
    """The latest first."""


def remembered(settings: Settings) -> Memory:
    return Memory.model_validate_json(settings.get(SETTING) or "{}")


def for_a_new_event(stored: str) -> str:
    """Without anything about a person."""
    forms = Memory.model_validate_json(stored).forms
    bare = (form.model_copy(update={"skipped": (), "mends": {}}) for form in forms)
    return Memory(forms=tuple(bare)).model_dump_json()


def read(raw: bytes, options: CastOptions, memory: Memory, given: Choices = NO_CHOICES) -> Reading:
    """As the same form was read last time, but for what is `given` now."""
    readings = tables.readings_of(raw, given.encoding)
    best = max(_matches(readings, memory, given), key=lambda match: match[0], default=None)
    if best is None:
        return Reading(readings, options, given)
    reading = Reading(readings, options, given.over(_recalled(*best[1:], readings, options)))
    reading.is_recalled = True
    return reading


def _matches(
    readings: tables.Readings, memory: Memory, given: Choices
) -> Iterator[tuple[tuple[float, bool], Form, Sheet, Row]]:
    """Each row that is a known form's header, with how well it fits."""
    for form in memory.forms:
        for sheet in tables.spelt_in(readings, form.encoding):
            if not given.sheet or plain(given.sheet) == plain(sheet.name or given.sheet):
                for row in sheet.rows[:HEAD_ROWS]:
                    likeness = _likeness(_digests(row), form)
                    if likeness >= _ALIKE and given.header in (None, row.number):
                        yield (likeness, _digest(sheet.name or "") == form.sheet), form, sheet, row


def _recalled(
    form: Form, sheet: Sheet, row: Row, readings: tables.Readings, options: CastOptions
) -> Choices:
    letters = {key: letter_of(column) for column, key in enumerate(_digests(row))}
    is_usual = headings.header_among(sheet.rows) is row
    choices = Choices(
        encoding=form.encoding if form.encoding == sheet.guessed_encoding else None,
        sheet=sheet.name if len(readings[0]) > 1 else None,
        header=None if is_usual else row.number,
        columns={letters[key]: it for key, it in form.columns.items() if key in letters},
    )
    rows = _row_keys(tables.table_of(readings, choices, Names(options)))
    mends = (
        Mend(row=number, column=letters[heading], text=text)
        for number, key in rows.items()
        for heading, text in form.mends.get(key, {}).items()
        if heading in letters
    )
    skipped = (number for number, key in rows.items() if key in form.skipped)
    choices = choices.model_copy(update={"mends": tuple(mends), "skipped": tuple(skipped)})
    if not form.answers:
        return choices
    answers = (
        Answer(topic=topic, text=question.text, means=means)
        for (topic, text), question in Reading(readings, options, choices).answers.questions.items()
        if (means := form.answers.get(topic, {}).get(_digest(text))) is not None
    )
    return choices.model_copy(update={"answers": tuple(answers)})


def remember(settings: Settings, reading: Reading) -> None:
    """Once a list is loaded. A list with no header cannot be known again."""
    choices, table = reading.choices, reading.table
    if not (keys := _digests(table.columns.header)):
        return
    rows, earlier = _row_keys(table), remembered(settings).forms
    answered = {plain(answer.text) for answer in choices.answers}
    answers: dict[Topic, dict[str, str]] = {}
    for (topic, text), question in reading.answers.questions.items():
        if text in answered and question.means is not None:
            answers.setdefault(topic, {})[_digest(text)] = question.means
    mends: dict[str, dict[str, str]] = {}
    for number, column, text in _worth_keeping(reading):
        if column < len(keys):
            mends.setdefault(rows[number], {})[keys[column]] = text
    chosen = ((table.columns.called(name), it) for name, it in choices.columns.items())
    form = Form(
        headings=tuple(keys),
        sheet=_digest(table.sheet.name or ""),
        encoding=choices.encoding if choices.encoding in CODE_PAGES else None,
        columns={keys[column]: it for column, it in chosen if column < len(keys)},
        answers=answers,
        skipped=tuple(rows[number] for number in choices.skipped),
        mends=mends,
    )
    others = [it for it in earlier if _likeness(keys, it) < _ALIKE]
    forms = others if choices == NO_CHOICES else [form, *others]
    if forms or earlier:
        with suppress(DiskError):  # The list is loaded, and the next is only asked about again.
            settings.set(SETTING, Memory(forms=tuple(forms[:MOST_FORMS])).model_dump_json())


def _worth_keeping(reading: Reading) -> Iterator[tuple[int, int, str]]:
    """A mended cell of friends is kept as those who were found, and so names no stranger."""
    columns = reading.table.columns
    for mend in reading.choices.mends:
        column, listing = columns.called(mend.column), reading.listings.get(mend.row)
        if listing and (meaning := columns.meanings.get(column)):
            yield (
                mend.row,
                column,
                "; ".join(listing.friends) if meaning == "friends" else mend.text,
            )


def _digest(text: str) -> str:
    return sha256(plain(text).encode(errors="replace")).hexdigest()[:12]


def _digests(texts: Iterable[str]) -> list[str]:
    """A text that comes again has another."""
    seen: Counter[str] = Counter()
    digests = []
    for text in texts:
        seen[text] += 1
        digests.append(_digest(f"{seen[text]} {text}"))
    return digests


def _row_keys(table: tables.Table) -> dict[int, str]:
    """From the names and places in a row as it came, wherever a later export puts it."""
    columns = table.columns.of(*NAMES, "team", "role", *WISHES)
    rows = [row for row in table.sheet.rows if row.number > table.columns.header.number]
    keys = _digests("\t".join(row[column] for column in columns) for row in rows)
    return {row.number: key for row, key in zip(rows, keys, strict=True)}


def _likeness(keys: list[str], form: Form) -> float:
    return len({*keys} & {*form.headings}) / len({*keys, *form.headings})
