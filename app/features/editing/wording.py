"""A field's docstring, as help for somebody who never sees the pack's files."""

import re
from collections.abc import Callable

_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`\[“])")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]*\)")
_POINTER = re.compile(r"\[[^\]]+\]\([^)]*\)(?:\.| says )")
"""A sentence that only sends its reader to the manual."""
_SOURCE = re.compile(r" (?:from|in|of(?<=rows of)) `?\w+\.toml`?")
_OF_FILES = re.compile(r"\.toml|\b(?:[Kk]eys?(?! roles)|files?|quotes|written)\b|`id`|[\[{=]")


def help_from(note: str, called: Callable[[str], str]) -> str:
    """A sentence that is only about how to write the file is left out."""
    sentences = _SENTENCE_END.split(_SOURCE.sub("", note))
    plain = (_LINK.sub(r"\1", sentence) for sentence in sentences if not _POINTER.match(sentence))
    kept = " ".join(sentence for sentence in plain if not _OF_FILES.search(sentence))
    return re.sub(r"`([\w-]+)`", lambda key: f"“{called(key[1])}”", kept)
