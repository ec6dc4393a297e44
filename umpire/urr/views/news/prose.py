"""Teams and numbers in the middle of a sentence that is read out, or read at leisure."""

from collections.abc import Iterable

from umpire.text.words import Subject, listed
from umpire.urr.state import State

NUMBERS = "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"


def in_words(number: int) -> str:
    return NUMBERS[number] if 0 <= number < len(NUMBERS) else f"{number:,}"


def spelt(number: int, noun: str) -> str:
    """`three shots`, `14 shots`, `no shots`."""
    return f"{in_words(number) if number else 'no'} {noun}{'s' * (number != 1)}"


def the(name: str) -> str:
    return f"the {name.removeprefix('The ')}"


def team(state: State, key: str) -> Subject:
    """`Urr`, `the Gnomes`, `the Dark Empire`."""
    name = state.team_name(key)
    return Subject(the(name), name.plural) if name.plural or " " in name else name


def teams(state: State, keys: Iterable[str]) -> str:
    return listed(team(state, key) for key in dict.fromkeys(keys))


def whose(state: State, key: str) -> str:
    name = team(state, key)
    return f"{name}’" if name.endswith("s") else f"{name}’s"
