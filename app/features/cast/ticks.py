"""Answers that tick a box: whether somebody would lead, objects to photos, or is an umpire."""

import re
from collections.abc import Collection

from app.features.cast.choices import Topic
from app.features.cast.headings import NEGATION
from app.features.cast.names import is_umpire
from umpire.text.words import plain

OPTIONS: dict[Topic, dict[str, str]] = {
    "lead": {"lead": "Would like to lead", "follow": "Need not lead"},
    "photos": {"photos": "Photos are fine", "no-photos": "No photos"},
    "ticket": {"player": "Player", "umpire": "Umpire", "absent": "Leave them out"},
}

_YES = re.compile(
    r"(yes|yep|yeah|sure|ok|okay|fine|true|checked|absolutely|definitely|of course|please|love to"
    r"|happy to|i('d| would) (love|like)|i (agree|consent)|agreed?|ja|jazeker|graag|heel graag"
    r"|zeker|prima|akkoord|waar|gerne?|sehr gerne?|klar|unbedingt|einverstanden|wahr)\b"
    r"|[xyj1✓✔☑]$"
)
_NO = re.compile(r"(no|nope|false|unchecked|nee|neen|onwaar|nein|falsch)\b|[n0☐-]$")
_NO_OBJECTION = re.compile(
    r"\b(no (problem|objection|worries)|(don'?t|do not) mind|geen (probleem|bezwaar)|niet erg"
    r"|kein problem|nichts dagegen|keine einwande)"
)
_OBJECTION = re.compile(
    r"\bobject|\bmind\b|opt\W?out|refuse|exclude|\bout of\b|bezwaar|\berg\b"
    r"|widerspr|dagegen|einwand"
)
_PHOTO = re.compile(r"photo|picture|foto|film|bilder|beeld")
_NOT_COMING = re.compile(r"cancel|refund|geannuleerd|storniert|waiting ?list|wachtlijst|warteliste")


def yes_or_no(text: str) -> bool | None:
    words = plain(text)
    if _NO_OBJECTION.search(words):
        return None
    if _NO.match(words) or (NEGATION.search(words) and not re.match(r"(yes|ja)\b", words)):
        return False
    return True if _YES.match(words) else None


def guess(topic: Topic, text: str, heading: str, column: Collection[str]) -> str | None:
    """One of the topic's options. Only an objection to photos is too grave to leave to a guess."""
    if topic == "ticket":
        is_yes = is_umpire(heading) and yes_or_no(text)
        if _NOT_COMING.search(plain(text)):
            return "absent"
        return "umpire" if is_yes or is_umpire(text) else "player"
    if topic == "lead":
        top = max((int(it) for it in column if it.isdecimal() and len(it) < 3), default=0)
        is_high = text.isdecimal() and len(text) < 3 and int(text) >= 0.75 * max(top, 5)
        return "lead" if (is_high if top > 1 else yes_or_no(text)) else "follow"
    objects = _objects(text, heading, column)
    return None if objects is None else "no-photos" if objects else "photos"


def _objects(text: str, heading: str, column: Collection[str]) -> bool | None:
    """“May we take photos?” and “Do you object to photos?” take opposite answers."""
    words, question = plain(text), re.sub(r"\(.*?\)", "", plain(heading)).partition("?")[0]
    asks_objection = _refuses(question)
    if _NO_OBJECTION.search(words):
        return False
    if _PHOTO.search(words) or _OBJECTION.search(words):  # The answer says it all by itself.
        return _refuses(re.sub(r"^(no|nee|nein)[,.!:]", "", words) if asks_objection else words)
    if not text:  # An empty box is a no, unless the only box to tick was an objection.
        ticked = [it for it in column if it]
        only_objections = all(_PHOTO.search(plain(it)) and _refuses(plain(it)) for it in ticked)
        return not (asks_objection or only_objections)
    said = yes_or_no(text)
    if said is False and NEGATION.search(words) and not _NO.match(words):  # “Rather not”.
        return True
    return None if said is None else said == asks_objection


def _refuses(words: str) -> bool:
    """Two negatives, as in “I do not object”, agree."""
    return bool(NEGATION.search(words)) != bool(_OBJECTION.search(words))
