"""Places, people and numbers, as they are named in the middle of a sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from printables.report.tables import grouped
from umpire.text.words import capital, listed
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.time import timetable
from umpire.urr.views.news.prose import spelt, the, whose

ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"


def sides(state: State) -> dict[Allegiance, str]:
    city = f"{state.pack.city_name}’s side"
    return {"prince": "The Prince’s side", "urr": city, "neutral": "Neutral"}


def some(number: int, noun: str) -> str:
    """`a trebuchet`, `three trebuchets`."""
    return f"{'an' if noun[0] in 'aeio' else 'a'} {noun}" if number == 1 else spelt(number, noun)


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or spelt(number, "time")


def ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def sentence(words: str) -> str:
    stopped = words.removesuffix("”").endswith((".", "!", "?"))
    return capital(words) + "." * (not stopped)


def noun_phrase(name: str) -> str:
    """A pack's “An atrocity that the city sees” as `an atrocity`, which fits any tense."""
    return name[:1].lower() + re.sub(r",? (?:that|which|who|when) .*", "", name[1:])


def areas(state: State, keys: Iterable[str]) -> str:
    """`Fields 1, 2 and 5 and the Temple Quarter`, in the order of the map."""
    wanted = set(keys)
    names = [area.name for key, area in state.pack.areas.items() if key in wanted]
    phrases: list[str] = []
    for stem, alike in grouped(names, lambda name: name.rstrip("0123456789")).items():
        numbers = [name.removeprefix(stem) for name in alike]
        if not all(numbers):
            phrases += map(the, alike)
        else:
            phrases.append(f"{stem.rstrip()}{'s' * (len(alike) > 1)} {listed(_runs(numbers))}")
    return listed(phrases)


def _runs(numbers: Sequence[str]) -> Iterator[str]:
    for _, following in groupby(enumerate(numbers), lambda each: int(each[1]) - each[0]):
        run = [number for _, number in following]
        yield from [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run


def area(state: State, key: str) -> str:
    return areas(state, [key])


def people(state: State, keys: Iterable[str]) -> str:
    """`Urr’s Chief Judge and Trade Master, and the Wolf Clan Chief`."""
    phrases = []
    for key, theirs in grouped(keys, lambda each: state.characters[each].team).items():
        names = [state.characters[each].name for each in theirs]
        says_whose = names[0].startswith(f"{state.team_name(key)} ")
        phrases.append(the(listed(names)) if says_whose else f"{whose(state, key)} {listed(names)}")
    return listed(phrases)


def when(state: State) -> str:
    """`Turn 1 · weeks 1–4`."""
    turn = state.turn
    if turn.kind == "tactical":
        return f"Turn {turn.number} · a storm in week {turn.week}"
    return f"Turn {turn.number} · {timetable.weeks_in_words(turn.week, state.pack.turns)}"
