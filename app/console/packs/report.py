"""A pack's faults as one list, file by file and line by line."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from app.console.packs.sources import MAIN_FILE, PICTURE, LocatedFault, Source
from umpire.engine.faults import MOST_FAULTS, Fault, Keys
from umpire.text.words import counted


def locate_fault(fault: Fault, sources: Mapping[Keys, Source]) -> LocatedFault:
    main = sources.get((), Source(MAIN_FILE))
    if fault.keys[1:] == (PICTURE,) and (line := main.lines.get(fault.keys[:1])):
        return LocatedFault(main.file, line, str(Fault(fault.keys[:1], fault.words)))
    top = next((keys for keys in _prefixes(fault.keys) if keys in sources), ())
    source, keys = sources.get(top, Source(MAIN_FILE)), fault.keys[len(top) :]
    if not keys:
        lines = enumerate(source.text.replace(" ", "").split("\n"), 1)
        line = next((n for n, text in lines if fault.quote and fault.quote in text), None)
        subject = "This file " if fault.words[0].islower() else ""
        return LocatedFault(source.file, line, subject + fault.words)
    line = next((source.lines[each] for each in _prefixes(keys) if each in source.lines), None)
    return LocatedFault(source.file, line, str(fault), fault.key, fault.words)


def _prefixes(keys: Keys) -> Iterator[Keys]:
    return (keys[:length] for length in range(len(keys), 0, -1))


def in_order(faults: Iterable[LocatedFault]) -> list[LocatedFault]:
    return sorted(faults, key=lambda fault: (fault.file.lower(), fault.line or 0))


def report(folder: Path, faults: Iterable[LocatedFault]) -> str:
    ordered = in_order(faults)
    alike: dict[tuple[str, str], list[LocatedFault]] = {}
    for fault in ordered[:MOST_FAULTS]:
        alike.setdefault((fault.file, fault.words or fault.sentence), []).append(fault)
    count = counted(len(ordered), "fault")
    if len(ordered) >= MOST_FAULTS:
        count = f"many faults. Here are {MOST_FAULTS} of them"
    entries = [format_faults(*each) for each in alike.values()]
    where = folder if folder.name else folder.resolve()  # “The pack in .” would say nothing.
    return "\n".join([f"The pack in {_printable(str(where))} has {count}:", *entries])


def format_faults(first: LocatedFault, *others: LocatedFault) -> str:
    lines = f"{first.file}{_line(first)}: {first.sentence}".split("\n")
    lines += [f"The same for “{other.key}”{_line(other)}." for other in others]
    return "  " + "\n      ".join(map(_printable, lines))


def _line(fault: LocatedFault) -> str:
    return f", line {fault.line}" if fault.line else ""


def _printable(text: str) -> str:
    """Faults quote the pack's text, which must not send control codes to the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text.expandtabs(1))
