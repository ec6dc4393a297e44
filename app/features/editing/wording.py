"""Words that were written for somebody with the files open, put for somebody who has none."""

import re
from collections.abc import Callable

Namer = Callable[[str], str | None]
"""What a key is called on the screen, if it is one."""

_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`\[“])")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]*\)")
_SOURCE = re.compile(r" (?:from|in|of(?<=rows of)) `?\w+\.toml`?")
_OF_FILES = re.compile(r"\.toml|\b(?:[Kk]eys?(?! roles)|files?|quotes|written)\b|`id`|[\[{=]")


def help_from(note: str, called: Namer) -> str:
    """A sentence that is only about how to write the file is left out."""
    sentences = _SENTENCE_END.split(_SOURCE.sub("", note))
    plain = (_LINK.sub(r"\1", sentence) for sentence in sentences if not _points_away(sentence))
    kept = " ".join(sentence for sentence in plain if not _OF_FILES.search(sentence))
    return re.sub(r"`([\w-]+)`", lambda key: f"“{called(key[1]) or key[1]}”", kept)


def _points_away(sentence: str) -> bool:
    return sentence.startswith(("[Here", "[Casting"))


def fault_from(words: str, label: str, called: Namer) -> str:
    """What is wrong is always said. Advice that only a text editor could follow is not."""
    wrong, *advice = _SENTENCE_END.split(_SOURCE.sub("", words))
    kept = " ".join([wrong, *(sentence for sentence in advice if not _OF_FILES.search(sentence))])
    named = re.sub(r"“([\w.-]+)”", lambda key: f"“{called(key[1]) or key[1]}”", kept)
    return f"“{label}” {named}" if named[0].islower() else named
