"""What a game's module in this folder must name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from app.bots.balance.analyser import BalanceAnalyser
    from app.bots.lessons import Lesson
    from app.bots.runner import Bots
    from printables.kit.documents import Kit
    from printables.report.builder import ReportBuilder
    from umpire.engine.game import Game
    from umpire.engine.stations import Role
    from umpire.mechanics.odds import Question

PREPARATION_PAGES = "setup", "print", "join", "devices", "ready"


class MapMaker(NamedTuple):
    make: Callable[[int, int, str | None], Mapping[str, str]]
    """Gives a pack's files for a number of players, a seed and a variant."""
    players: range
    variants: Mapping[str, str]
    """By name, what each is like. The first is the usual one."""


class GameParts(Protocol):
    """Each method imports its own part, so that a console loads only what it uses."""

    PAGES: Mapping[Role, tuple[str, ...]]
    """The pages that each role may open, its home first."""
    SECTIONS: Mapping[str, Mapping[str, str]] = {"The event": {"event": "The event"}}
    """By title, the tabs of each section of Setup: a path in the pack or a template's name, and its
    title. Whatever is left out finds a place by itself."""
    EDITED_AT: Mapping[str, str] = {}
    """For a plain key of the pack, the tab that edits it, if that is not the first."""

    def rules(self) -> Game[Any]: ...
    def odds(self) -> Mapping[str, type[Question[Any]]]: ...
    def kit(self) -> Kit[Any]: ...
    def report_builder(self) -> ReportBuilder[Any]: ...
    def bots(self) -> Bots[Any]: ...
    def balance_analyser(self) -> BalanceAnalyser[Any, Any]: ...
    def maps(self) -> Mapping[str, object]:
        """What its templates call to describe its maps, as `maps_of(game).NAME`."""

    def slow_layout(self, state: Any) -> partial[Any] | None:
        """Lays out a map that is so large that taps would wait for it. Templates find it cached."""
        return None

    def choices(self) -> Mapping[str, str]:
        """What a choice is called on Setup, where its own spelling would not do.

        `powers.magic` holds only for a field called `powers`.
        """
        return {}

    def map_maker(self) -> MapMaker | None:
        return None

    def lesson(self) -> Lesson[Any] | None:
        return None
