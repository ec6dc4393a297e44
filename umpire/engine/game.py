"""All that the console needs to know about a game in order to run it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from umpire.engine.cast import Casting
from umpire.engine.fields import Model
from umpire.engine.ledger import Balances
from umpire.engine.lines import Line
from umpire.engine.stations import Role, Station
from umpire.engine.tap import Command, Event, S, Tap
from umpire.engine.views import BaseView

Tagged = TypeVar("Tagged", Command[Any], Event[Any])

Subjects = frozenset[str]
"""The ids of what entries are about, such as a fight or a duel."""


class Step(NamedTuple, Generic[S]):
    """An entry's events, and the state after them."""

    events: Sequence[Event[S]]
    state: S


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    pack_model: type[Model]
    commands: Mapping[str, type[Command[S]]]
    events: Mapping[str, type[Event[S]]]

    blank: Callable[[Any], S]
    """The state before the first entry, which loads the given pack into it."""
    pack: Callable[[S], Model]
    """As it was last loaded."""
    pack_in_play: Callable[[S], Model]
    """With whatever has been laid over it on a screen."""
    title: Callable[[S], str]
    """The event's name."""
    load_pack: Callable[[Any], Command[S]]
    edit_pack: Callable[[Any], Command[S]]
    """From a list of changes."""
    changed_on_screen: Callable[[S], Sequence[Any]]
    """The changes that make the pack in play of the pack as it was loaded."""
    begun: Callable[[S], bool]
    """Whether there is play to lose, after which a changed pack needs the game umpire's word."""
    started: Callable[[S], bool]
    """Whether the first turn has been started. A world that was only redrawn has not."""

    stations: Callable[[S], Mapping[str, Station]]
    turn: Callable[[S], int]
    over: Callable[[S], bool]
    balances: Callable[[S], Balances]
    view: type[BaseView[S]]
    undoers: frozenset[Role]
    """Who may take back their own entries."""
    player_stations: Callable[[S], Mapping[str, Station]] = lambda state: {}
    """One for each person in the cast. They only read, and no list of stations shows them."""
    load_shipped_pack: Callable[[Any], Command[S]] | None = None
    """If a release's pack is loaded otherwise than one that the organiser has edited."""
    entailed: Callable[[S, Any, Any], Any] = lambda state, data, changes: changes
    """Changes to a draft's data, with any that they bring along."""
    undoes_from: Callable[[S, Station], int] = lambda state, station: 0
    """The earliest entry that a station may still take back."""
    subject_of: Callable[[Event[S]], str | None] = lambda event: None
    scope: Callable[[S, Station], Subjects | None] = lambda state, station: None
    """The subjects that a station may still read and undo. None if it has no such limit."""
    on_screen: Callable[[S, Station, Mapping[str, str]], Subjects | None] = lambda *_: None
    """The subjects that the Undo button offers on a page with this focus. None for any."""
    due: Callable[[S, datetime], Command[S] | None] = lambda state, now: None
    """What the console should do by itself now."""
    on_waking: Callable[[S, datetime, float], Command[S] | None] = lambda state, now, gap_s: None
    """What it should do first when it has been off or asleep for so many seconds."""
    on_time_set: Callable[[S, float], Command[S] | None] = lambda state, forward_s: None
    """What it should do when the laptop's time of day is put forward by so many seconds."""
    side_effects: Callable[[S, Tap[S]], Iterable[Line]] = lambda before, tap: ()
    """Log lines for what a command has changed without an event of its own."""
    carry_over: Callable[[Tap[S], Sequence[Step[S]], bool], None] = lambda tap, steps, new: None
    """Emit what a game that begins again keeps of an old one's steps, besides its pack.

    With true it is a new event, which keeps none of the people.
    """
    people: Callable[[S], Iterable[str]] = lambda state: ()
    """The names that may be real people's."""
    casting: Casting[S] | None = None
    spoilers: tuple[str, ...] = ()
    """Lower-case words that mark what players must not learn from the API's document."""


def by_tag(base: type[Tagged], rules: ModuleType) -> dict[str, type[Tagged]]:
    """Every command or event in a package of rules, so that a new one needs no registering."""
    for module in walk_packages(rules.__path__, f"{rules.__name__}."):
        import_module(module.name)
    found: dict[str, type[Tagged]] = {}
    for kind in _descendants(base):
        if "tag" in vars(kind) and found.setdefault(kind.tag, kind) is not kind:
            raise TypeError(f"{kind} and {found[kind.tag]} share the tag {kind.tag!r}")
    return found


def _descendants(base: type[Tagged]) -> Iterator[type[Tagged]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)
