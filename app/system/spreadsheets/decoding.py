"""Bytes as text, in whichever encoding a spreadsheet saved them.

Statistical detectors need more text than a list of names gives them, and take Peña for Peńa.
So an old encoding is believed only if it spells every accented word as some language would.
"""

import codecs
import re
from itertools import filterfalse, islice

from umpire.engine.refusals import Malformed

SAVE_AS = "Save it as “CSV UTF-8” or as an Excel workbook (.xlsx)."

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, which it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WINDOWS = "cp1252"
_OLD_ENCODINGS = {_WINDOWS: "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS"}
_WORDS_CHECKED = 20_000
_ALPHABETS = {
    "French": "àâæçéèêëîïôœùûüÿ",
    "Dutch": "áäéèëíïóöúü",
    "German": "äçéöüß",
    "Spanish and Catalan": "àáçéèíïñóòúü",
    "Portuguese": "àáâãçéêíóôõú",
    "Italian": "àéèìòù",
    "Danish and Norwegian": "åæéø",
    "Swedish, Finnish and Estonian": "åäéõöüšž",
    "Slavic, as far as Windows-1252 goes": "áéíšž",
}
_PUNCTUATION = re.compile(r"[\xa0–—€£°]|\B[‘“„]|[’´]|[”…]\B")  # noqa: RUF001


def decode(raw: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be inferred from the spelling."""
    marked = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(raw)
    try:
        return raw.decode(encoding or "utf-8"), None
    except UnicodeDecodeError:
        if encoding:
            raise Malformed(f"The file’s text is damaged, or mixes encodings. {SAVE_AS}") from None
    encoding = _old_encoding(raw)
    return raw.decode(encoding), _OLD_ENCODINGS[encoding]


def _unmarked_utf16(raw: bytes) -> str | None:
    """Its Latin letters and separators have a zero in every other byte."""
    even, odd = raw[:200:2], raw[1:200:2]
    if odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 else None


def _old_encoding(raw: bytes) -> str:
    every_word = (match[0] for match in re.finditer(rb"[A-Za-z\x80-\xff]+", raw))
    words = set(islice(filterfalse(bytes.isascii, every_word), _WORDS_CHECKED))
    fitting = (
        encoding
        for encoding in _OLD_ENCODINGS
        if all(_is_spelt_well(word.decode(encoding, "replace")) for word in words)
    )
    first = next(fitting, None)
    if first == _WINDOWS or (first and next(fitting, None) is None):
        return first
    raise Malformed(
        f"The file’s encoding cannot be told, so accented names might come out wrong. {SAVE_AS}"
    )


def _is_spelt_well(text: str) -> bool:
    return all(word.isascii() or _is_a_word(word) for word in _PUNCTUATION.split(text))


def _is_a_word(word: str) -> bool:
    if not word.isalpha():
        return len(word) == 1 and word != "\N{REPLACEMENT CHARACTER}"  # A sign, such as ½.
    accented = {letter.lower() for letter in word if not letter.isascii()}
    unprefixed = re.sub("^(Mc|Mac|De|Di|Le|La)(?=[A-Z])", "", word)
    return (
        (unprefixed.islower() or unprefixed.istitle() or word.replace("ß", "").isupper())
        and not re.search(r"[^A-Za-z]{3}", word)
        and any(accented <= set(alphabet) for alphabet in _ALPHABETS.values())
    )
