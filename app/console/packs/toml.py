"""A pack's TOML: parsing it, with advice on syntax errors, and finding the line of a key."""

import re
import tomllib
from collections import Counter
from typing import Any

from app.console.packs.files import Unreadable
from umpire.engine.faults import Keys

MAX_DEPTH = 12
MAX_VALUES = 20_000
TOO_DEEP = "This file has lists or tables inside each other too many times. Remove some."
TOO_LONG = "This file has a number that is far too long. Shorten it."

_PART = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_KEY = rf"{_PART}(?:[ \t]*+\.[ \t]*+{_PART})*+"
_LONG_KEY = re.compile(rf"(?<![\w-])(?:{_PART}[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}")
_HEADING = re.compile(rf"\s*(\[\[?)\s*({_KEY})\s*\]\]?\s*(#|$)")
_ASSIGNMENT = re.compile(rf"\s*({_KEY})\s*=")

_ADVICE_BY_ERROR = {
    "twice|overwrite|Duplicate|redefine|immutable": (
        "This key or heading is there twice. Remove one, or put back a lost [heading] above it."
    ),
    "Unclosed array": "A list lacks a comma or its closing ], on this line or just above it.",
    "inline table": "What is between { and } goes on one line, with commas between its keys.",
    "Unescaped|hex value": "Write a backslash twice, or leave it out.",
    "Illegal character|Unterminated": "A closing quote is missing, here or above.",
    "Invalid value": 'Put text "in quotes", numbers in digits, and true or false in small letters.',
    "declaration": "A heading is a key between square brackets, with no spaces: [like-this].",
    "Expected newline": "Write one value, with no spaces or commas in a number. Text needs quotes.",
    "": "Write each line as key = value, and start a comment with #.",
}
"""Keyed by a pattern for tomllib's error message."""
_ADVICE_BY_LINE = {
    "^```": "Remove the lines of backticks that came along when the text was copied.",
    "[=,[] *[“”„«»‘]": 'Text goes between straight quotes, "like this". Turn off smart quotes.',  # noqa: RUF001
    r"^\w+ *= *\d\d?[-/. ]\w+[-/. ]\d+$": "Write a date as year, month and day: 2027-03-06.",
    r"^\w+ *= *\d\d?:\d\d$": 'A time of day goes between quotes, like "10:15".',
    r"^\w+ *= *#[0-9a-fA-F]{6}$": 'A colour goes between quotes, like "#2a6cb8".',
}
"""Keyed by a pattern for the faulty line. This advice is more exact, so it is preferred."""


def parsed(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    # The parser's time and memory grow with the square of a dotted key's length.
    if any(line.count(".") >= MAX_DEPTH and _LONG_KEY.search(line) for line in lines):
        raise Unreadable(TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(lines, str(error)) from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    except ValueError:
        raise Unreadable(TOO_LONG) from None
    _check_size(data)
    return data


def _syntax_error(lines: list[str], error: str) -> Unreadable:
    place = re.search(r"at line (\d+)", error)
    if not place:
        return Unreadable("A quote or a bracket is never closed.")
    line = lines[int(place[1]) - 1].strip()
    advice = next(advice for words, advice in _ADVICE_BY_ERROR.items() if re.search(words, error))
    advice = next(
        (better for pattern, better in _ADVICE_BY_LINE.items() if re.search(pattern, line)), advice
    )
    return Unreadable(f"This line cannot be read. {advice}\n{line[:200]}", int(place[1]))


def _check_size(data: dict[str, Any]) -> None:
    values: list[Any] = [data]
    count = 0
    for _ in range(MAX_DEPTH):
        if any(isinstance(value, int) and value.bit_length() > 64 for value in values):
            raise Unreadable(TOO_LONG)
        containers = [value for value in values if isinstance(value, dict | list)]
        values = [v for each in containers for v in (each.values() if type(each) is dict else each)]
        if (count := count + len(values)) > MAX_VALUES:
            raise Unreadable(f"This file holds more than {MAX_VALUES:,} values. Shorten it.")
    if values:
        raise Unreadable(TOO_DEEP)


def lines_of(text: str) -> dict[Keys, int]:
    """The line number of each heading, each key, and each inline table in a list."""
    found: dict[Keys, int] = {}
    items: Counter[Keys] = Counter()
    table: Keys = ()
    key: Keys = ()
    in_long_text = False
    for number, line in enumerate(text.split("\n"), 1):
        if in_long_text:
            pass
        elif heading := _HEADING.match(line):
            table = _keys(heading[2])
            if heading[1] == "[[":
                items[table] += 1
                table = (*table, str(items[table]))
            elif items[table[:1]]:
                table = (table[0], str(items[table[:1]]), *table[1:])
            for length in range(1, len(table) + 1):
                found.setdefault(table[:length], number)
        elif assignment := _ASSIGNMENT.match(line):
            key = (*table, *_keys(assignment[1]))
            found[key] = number
            items[key] = line.count("{")
        elif line.lstrip().startswith("{"):
            for _ in range(line.count("{")):
                items[key] += 1
                found[*key, str(items[key])] = number
        in_long_text ^= line.count('"""') % 2 == 1
    return found


def _keys(dotted: str) -> Keys:
    return tuple(part.strip("\"'") for part in re.findall(_PART, dotted))
