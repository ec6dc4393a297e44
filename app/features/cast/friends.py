"""Which people on the list somebody means by the friends that they name."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from app.features.cast.headings import NEGATION
from umpire.text.words import plain

MOST = 10
_ALIKE = 0.88
_LONGEST_NAME = 6
"""In words."""
_BETWEEN = re.compile(r"[,;/&+()!?]|\b(?:and|or|but|en|of|maar|und|oder|aber)\b")
_FILLERS = re.compile(
    r"\b(yes|please|with|my|friends?|partner|wife|husband|brother|sister|son|daughter|ja|graag"
    r"|samen|met|mijn|vriend(in)?|broer|zus|bitte|gerne?|mit|meine?[mr]?|freund(in)?|bruder"
    r"|schwester)\b"
)
_NOBODY = re.compile(r"no(ne|pe|body)?|any(one|body)|n ?a?|a|nee|n ?v ?t|niemand(em)?|nein|egal")


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", plain(text).replace("'", "")))


class Friends:
    def __init__(self, players: Iterable[str]) -> None:
        self._by_words = {_words(player): player for player in players}
        self._with_word: dict[str, list[tuple[str, ...]]] = {}
        for words in self._by_words:
            for word in set(words):
                self._with_word.setdefault(word, []).append(words)

    def named(self, text: str, by: str) -> tuple[tuple[str, ...], bool]:
        """Those who are found, and whether the text also names somebody who is not."""
        if whole := self._by_words.get(_words(text)):
            found = [[whole]]
        else:
            parts = (part for part in _BETWEEN.split(plain(text)) if not NEGATION.search(part))
            found = [
                [*self._in_full(_words(part))] or self._in_short(words, by)
                for part in [*parts][: 3 * MOST]
                if (words := _words(_FILLERS.sub("", part)))
                and not _NOBODY.fullmatch(" ".join(words))
            ]
        others = dict.fromkeys(name for names in found for name in names if name != by)
        return tuple(others)[:MOST], not all(found)

    def _in_full(self, words: tuple[str, ...]) -> Iterator[str]:
        for start in range(len(words)):
            runs = (words[start : start + length] for length in range(_LONGEST_NAME, 1, -1))
            if run := next((it for it in runs if it[1:] and it in self._by_words), None):
                yield self._by_words[run]

    def _in_short(self, words: tuple[str, ...], by: str) -> list[str]:
        """A first name, one with an initial, or a misspelling, if only one person fits it."""
        if words in self._by_words:
            return [self._by_words[words]]
        sharing = {it for word in (words[0], words[-1]) for it in self._with_word.get(word, [])}
        others = {" ".join(it): it for it in sharing if self._by_words[it] != by}
        fitting = [
            text
            for text, name in others.items()
            if words[0] in name[: len(words)]
            and all(any(it.startswith(word) for it in name[1:]) for word in words[1:])
        ] or get_close_matches(" ".join(words), others, n=2, cutoff=_ALIKE)
        return [self._by_words[others[fitting[0]]]] if len(fitting) == 1 else []
