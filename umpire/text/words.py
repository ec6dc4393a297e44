"""Small pieces of English for the log and for refusals."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Self

_IRREGULAR = {"have": "has", "are": "is", "finish": "finishes"}
_BLANKS = "\N{HANGUL CHOSEONG FILLER}\N{HANGUL JUNGSEONG FILLER}\N{BRAILLE PATTERN BLANK}"
"""Unicode counts these as letters or symbols, though they leave no mark."""
_TYPED = str.maketrans(
    {
        "’": "'",
        "−": "-",
        "–": "-",
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    }
    | dict.fromkeys('“”"')
)


class Subject(str):
    """A name that a verb can agree with: Urr holds, but the Gnomes hold."""

    plural: bool

    def __new__(cls, name: str, plural: bool = False) -> Self:
        subject = super().__new__(cls, name)
        subject.plural = plural
        return subject

    def verb(self, verb: str) -> str:
        return verb if self.plural else _IRREGULAR.get(verb, f"{verb}s")

    def does(self, verb: str) -> str:
        return f"{self} {self.verb(verb)}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 hit`, `2 hits`, `no hits`."""
    return f"{number or 'no'} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names within alone."""
    return words[:1].upper() + words[1:]


def inside_a_sentence(name: str) -> str:
    """`The Long Road` becomes `the Long Road`."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def in_two_lines(name: str) -> tuple[str, ...]:
    """As even as can be. A single word stays on one."""
    words = name.split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    return min(splits, key=lambda lines: max(map(len, lines))) if splits else (name,)


def plain(text: str) -> str:
    """As it would be typed in a hurry: with no capitals, accents or curly quotes."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_TYPED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_seen(text: str) -> str:
    """`plain`, with single spaces and without the characters that leave no mark."""
    shown = "".join(each for each in plain(text) if each.isspace() or _leaves_a_mark(each))
    return " ".join(shown.split())


def is_taken(name: str, others: Iterable[str]) -> bool:
    """Whether one of the others looks the same."""
    return as_seen(name) in map(as_seen, others)


def _leaves_a_mark(character: str) -> bool:
    is_inked = unicodedata.category(character).startswith(("L", "Mc", "N", "P", "S"))
    return is_inked and character not in _BLANKS


def run_together(sentences: Sequence[str]) -> str:
    """Join sentences, adding any missing full stop except after the last."""
    *earlier, last = sentences or [""]
    return " ".join([*(each + "." * each[-1:].isalnum() for each in earlier), last])


def headed_once(sentences: Sequence[str]) -> Sequence[str]:
    """If three or more share a heading, such as `Upkeep for week 5: `, only the first keeps it.

    The journal stores a line only as text. Lines that share no heading are left as they are.
    """
    if len(sentences) < 3 or ": " not in sentences[0]:
        return sentences
    first, *others = sentences
    heading = first.partition(": ")[0] + ": "
    if not all(each.startswith(heading) for each in others):
        return sentences
    return [first, *(capital(each.removeprefix(heading)) for each in others)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def duration(seconds: float) -> str:
    """`2 minutes 30 seconds`, without a sign."""
    minutes, rest = divmod(round(abs(seconds)), 60)
    parts = [counted(n, unit) for n, unit in ((minutes, "minute"), (rest, "second")) if n]
    return " ".join(parts) or "no time"
