"""What a heading says about its column, in English, Dutch or German, and which row has them."""

import re
from collections.abc import Sequence

from app.features.cast.choices import NAMES, WISHES, Meaning
from app.system.spreadsheets.rows import HEAD_ROWS, Row
from umpire.text.words import plain

_HEADINGS = {
    "player": "player, player name, name of player, full name, real name, participant, "
    "participant name, attendee, attendee name, person, played by, first and last name, "
    "speler, spelersnaam, naam speler, volledige naam, deelnemer, voor en achternaam, "
    "spieler, spielerin, spielername, teilnehmer, teilnehmerin, vollständiger name, "
    "vor und nachname",
    "name": "name, naam, namen",
    "first-name": "first name, first, given name, forename, voornaam, roepnaam, vorname",
    "infix": "infix, name prefix, tussenvoegsel, voorvoegsel, tv, namenszusatz",
    "last-name": "last name, last, surname, family name, achternaam, familienaam, nachname, "
    "familienname",
    "team": "team, team name, team id, faction, nation, ploeg, factie, teamnaam, fraktion, "
    "mannschaft",
    "side": "side, group, party, groep, partij, kant, volk, gruppe, partei, seite",
    "role": "role, role name, role id, character, character name, cast as, rol, personage, "
    "karakter, rolle, rollen, charakter, figur",
    "part": "part, position, plays, functie, funktion",
}
"""What a column holds, by its usual headings. `side` and `part` stand in for `team` and `role`."""
_FILLERS = re.compile(
    r"\(.*?\)|'s\b|\b(what|which|welke?|is|your|the|assigned|final|wat|je|jouw|uw|dein|deine|ihr|ihre)\b"
)
_MAX_LABEL = 60
_MAX_QUESTION = 300

# The patterns below are searched for in a heading that has no capitals and no accents.
NEGATION = re.compile(
    r"\b(not|no|never|avoid|don'?t|niet|geen|nooit|nicht|kein\w*|nie|ohne)\b|n't\b"
)
_BESIDE_THE_POINT = re.compile(
    r"\b(why|least|dislike|last (time|year)|previous\w*|before|played|waarom|minst\w*|vorige?"
    r"|eerder|gespeeld|warum|wenigsten|letzte[sn]?|gespielt)\b"
)
_TEAM = re.compile(
    r"team|faction|\bnation\b|\bside\b|\bclan\b|ploeg|factie|\bkant\b|\bvolk\b|fraktion|mannschaft"
    r"|\bseite\b"
)
_ROLE = re.compile(r"\b(roles?|character|rol|personage|rolle|charakter)\b|rolvoorkeur|wunschrolle")
_WISH = re.compile(
    r"\b(like|want|love|rather|wil|wilt|zou|kies|graag|liefst|willst|gerne?|liebsten|pick|choose"
    r"|select|rank\w*|appeals?)\b|prefer|choice|wish|favou?ri|interes|voorkeur|keu(s|ze)|wens|mocht"
    r"|wunsch|wahl|bevorzug|lieblings|praferenz|priorit"
)
_RANKS = (
    re.compile(r"\b(first|1(st|e|ste)?|top|eerste|erst\w*)\b"),
    re.compile(
        r"\b(second|2(nd|e|de)?|backup|alternati\w+|tweede|reserve\w*|zweit\w*|ersatz\w*)\b"
    ),
    re.compile(r"\b(third|3(rd|e|de)?|derde|dritt\w*)\b"),
    re.compile(r"\b(fourth|fifth|[4-9](th|e|de)?|vierde|vijfde|viert\w*|funft\w*)\b"),
)
_FRIENDS = re.compile(
    r"friend|buddy|team ?mates?|together|same team|\b(play|be|sit|team|grouped|placed|up) with\b"
    r"|\bwith whom|coming with|vriend|\bsamen\b|\b(met|bij) wie\b|zelfde team|teamgeno"
    r"|freund|zusammen|\bmit wem\b|(selben|gleichen) team|mitspieler"
    r"|\b(any|some)(one|body)\b|\biemand|\bjemand"
)
_LEAD = re.compile(
    r"\blead|in charge|(key|senior|big|major) role|captain|responsibility|leid(en|er|ing)"
    r"|aanvoer|hoofdrol|sleutelrol|fuhr(en|er|ung)|leit(en|er|ung)|hauptrolle"
)
_FOR_A_TAP: dict[Meaning, re.Pattern[str]] = {
    "pronouns": re.compile(r"pronoun|voornaamwoord|pronomen"),
    "photos": re.compile(r"photo|picture|foto|\bfilm|beeldmateriaal|\bbilder"),
    "ticket": re.compile(r"ticket ?(type|art|typ|soort)|^(ticket|product|produkt)$|soort ticket"),
}
_WHOLE_NAME = re.compile(
    r"full name|first (name )?(and|&) (last|sur)"
    r"|voor\W*(naam)? (en|&) achter|vor\W*(name)? (und|&) nach"
)
_NAME_WORDS: dict[Meaning, re.Pattern[str]] = {
    "first-name": re.compile(r"\b(first ?name|given name|forename|voornaam|roepnaam|vorname)"),
    "last-name": re.compile(r"\b(last ?name|surname|family name|achternaam|nachname|familienn?a)"),
    "player": re.compile(
        r"\b(names?|naam|namen?)\b|who are you|call you|hoe heet|wie ben je|wie heiss(t|en)"
        r"|wer bist du|^(who|wie|wer)\W*$|who('s| is) coming|wie komt|wer kommt"
        r"|^(guests?|people|sign\W?ups|gasten|aanmeldingen|gaste|anmeldungen)$"
        r"|^(player|speler|deelnemer|spieler|teilnehmer|name|namen)s? ?(list|lijst|liste)$"
        r"|^(spieler|teilnehm)(\W?in(nen)?|er\W?in(nen)?|ende)$"
    ),
}
_ANOTHERS_NAME = re.compile(
    r"emergency|contact|next of kin|parent|guardian|card|company|event|user|discord|club|product"
    r"|ticket name|file|pronounce|nood|ouder|bedrijf|gebruiker|notfall|kontakt|firma|veranstaltung"
    r"|benutzer"
)
_BUYER = re.compile(r"buyer|purchaser|billing|koper|besteller|factuur|kaufer|rechnung")


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", _FILLERS.sub("", plain(heading))).removesuffix("s")


_KINDS = {_key(heading): kind for kind, text in _HEADINGS.items() for heading in text.split(",")}


def label_of(heading: str) -> str | None:
    """Its kind, if it is a usual heading. “Team / faction” is one, since both of its words are."""
    if not heading or len(heading) > _MAX_LABEL:
        return None
    kinds = {_KINDS.get(_key(part)) for part in re.split(r"/| or ", heading.lower())}
    kind = kinds.pop() if len(kinds) == 1 else None
    if kind == "name":  # As in “Name (First)”.
        part = _KINDS.get(_key("".join(re.findall(r"\((.*?)\)", heading))))
        return part if part in NAMES else kind
    return None if kind in ("team", "side") and _WISH.search(plain(heading)) else kind


def hint_of(heading: str) -> Meaning | None:
    """What any other heading seems to ask. The answers below it have to bear that out."""
    words = plain(heading[:_MAX_QUESTION]).replace("_", " ")
    question = _question(words)
    name = _name_hint(question)
    if name and re.search(r"\b(your|je|jouw|dein\w*) (\w+ )?\w*(name|naam)", question):
        return name
    for meaning, pattern in _FOR_A_TAP.items():
        if pattern.search(question):
            return meaning
    if is_beside_the_point(heading):
        return None
    if _LEAD.search(question):
        return "lead"
    if _FRIENDS.search(question) and not re.search(r"^\W*(in )?(which|welke?|welche)", question):
        return "friends"
    if _WISH.search(words) and not name and not _ROLE.search(question):
        return WISHES[min(rank_of(re.sub(r"^\W*\d+[.)] (?=.*\?)|\(.{14,}\)", "", words)) or 0, 2)]
    if _TEAM.search(question):
        return "team" if (rank := rank_of(question)) is None else WISHES[min(rank, 2)]
    return "role" if _ROLE.search(question) and not _WISH.search(words) else name


def _question(words: str) -> str:
    """Without what follows it, which often explains it in words that would mislead."""
    return re.split(r"\?|\W+(leave|laat|lass\w*) ", re.sub(r"\(.*?\)", "", words))[0].strip()


def is_beside_the_point(heading: str) -> bool:
    """It asks what somebody would not like, or about an earlier game."""
    question = _question(words := plain(heading[:_MAX_QUESTION]))
    is_negative = NEGATION.search(question) and not rank_of(words)
    return bool(is_negative or _BESIDE_THE_POINT.search(question))


def is_a_buyers(heading: str) -> bool:
    return bool(_BUYER.search(plain(heading)))


def rank_of(words: str) -> int | None:
    """0 for a first choice. “If your first is full, what is your second?” asks for the later."""
    return max((rank for rank, it in enumerate(_RANKS) if it.search(words)), default=None)


def is_about_teams(heading: str) -> bool:
    return bool(_TEAM.search(plain(heading)))


def _name_hint(question: str) -> Meaning | None:
    if any(it.search(question) for it in (_ANOTHERS_NAME, _FRIENDS, _TEAM, _ROLE)):
        return None
    if _WHOLE_NAME.search(question):
        return "player"
    return next((meaning for meaning, it in _NAME_WORDS.items() if it.search(question)), None)


def _has_labels(row: Row) -> bool:
    kinds = set(map(label_of, row))
    return bool(kinds & {"name", *NAMES} - {"infix"} and kinds & {"team", "side", "role", "part"})


def is_header(row: Row) -> bool:
    return any(label_of(it) in ("name", *NAMES) or hint_of(it) in NAMES for it in row if it)


def strength(row: Row) -> tuple[bool, int, int]:
    """For telling the likelier of two headers, or of two readings of one."""
    return _has_labels(row), sum(map(bool, row)), sum(bool(label_of(it)) for it in row)


def header_among(rows: Sequence[Row]) -> Row | None:
    """Of two headers on top of each other, the upper only groups columns, or is a title."""
    head = rows[:HEAD_ROWS]
    for place, row in enumerate(head):
        if _has_labels(row) and not any(map(_has_labels, rows[place + 1 : place + 2])):
            return row
    widths = {row.number: sum(map(bool, row)) for row in head}
    widest = max(widths.values(), default=0)
    if widest == 1:
        return next((row for row in reversed(head[:3]) if is_header(row)), None)
    found = (row for row in head if is_header(row))
    first = next(found, None)
    if first is None or widths[first.number] > 1:
        return first
    return next((row for row in found if widths[row.number] == widest), first)
