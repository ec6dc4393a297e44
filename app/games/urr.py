"""The parts of The Freedom of Urr. `GameParts` says what each is for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from app.games.parts import PREPARATION_PAGES

if TYPE_CHECKING:
    from app.bots.balance.analyser import BalanceAnalyser
    from app.bots.lessons import Lesson
    from app.bots.runner import Bots
    from printables.kit.documents import Kit
    from printables.report.builder import ReportBuilder
    from umpire.engine.game import Game
    from umpire.engine.stations import Role
    from umpire.mechanics.odds import Question
    from umpire.urr.state import State

_WEEK = "upkeep", "market", "magic", "raids", "siege", "diplomacy", "panic"
_AT_THE_MAP = "umpire", "table", *_WEEK, "books", "duel", "odds", "log", "more"

PAGES: Mapping[Role, tuple[str, ...]] = {
    "game": ("game", *_AT_THE_MAP, "cast", "setup", "debrief", *PREPARATION_PAGES, "hall"),
    "umpire": _AT_THE_MAP,
    "table": ("table", "duel", "log"),
    "team": ("team", "log"),
    "hall": ("hall",),
}


def rules() -> Game[State]:
    from umpire.urr.game import RULES

    return RULES


def odds() -> Mapping[str, type[Question[State]]]:
    from umpire.urr.odds.questions import QUESTIONS

    return QUESTIONS


def maps() -> Mapping[str, object]:
    from printables.urr.maps import signs
    from printables.urr.maps.city.layers import CityMap
    from printables.urr.maps.vales.layers import ValesMap

    return {"CityMap": CityMap, "ValesMap": ValesMap, "signs": signs}


def map_maker() -> None:
    """Urr is always played on its pack’s own map."""


def kit() -> Kit[State]:
    from printables.urr.kit import KIT

    return KIT


def report_builder() -> ReportBuilder[State]:
    from printables.report.urr.builder import REPORT_BUILDER

    return REPORT_BUILDER


def bots() -> Bots[State]:
    from app.bots.urr.bots import BOTS

    return BOTS


def lesson() -> Lesson[State]:
    from app.bots.urr.lesson import LESSON

    return LESSON


def balance_analyser() -> BalanceAnalyser[State, Any]:
    from app.bots.urr.balance.analyser import BALANCE_ANALYSER

    return BALANCE_ANALYSER
