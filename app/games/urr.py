"""The parts of The Freedom of Urr."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from app.games.parts import PREPARATION_PAGES, GameParts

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

_SECTIONS = {
    "The day": {"event": "The day", "turns": "Turns and phases"},
    "Teams": {"teams": "Teams", "stocks": "Starting stocks"},
    "Roles": {"roles": "Roles", "powers": "Personal powers", "conditions": "Conditions"},
    "Briefings": {"briefings": "Briefings", "guide": "The guide"},
    "Troops": {"unit_types": "Kinds of unit", "traits": "Traits", "hiring": "For hire"},
    "Maps": {
        "areas": "The city",
        "landmarks": "Landmarks",
        "routes": "Secret ways",
        "vales": "The Vales",
        "meetings": "Meeting places",
    },
    "Fights and siege": {
        "combat": "Fights",
        "duels": "Duels",
        "siege": "Engines",
        "raids": "Raids",
        "panic": "Panic",
    },
    "Magic": {"spells": "Spells", "equipment": "Equipment", "magic": "Rituals"},
    "Food and gold": {"food": "Food", "money": "Gold", "goods": "Goods", "tokens": "Tokens"},
    "House rulings": {
        "rulings": "House rulings",
        "words": "Rules in words",
        "console": "What the console does",
    },
    "Export": {"export": "Export"},
}
_CHOICES = {
    "prince": "The Prince’s side",
    "urr": "The city’s side",
    "two_turns": "This turn and the next",
    "two_weeks": "This week and the next",
    "game": "The whole game",
    "self": "Its own team",
    "either": "Either kind of turn",
    "strategic": "A strategic turn",
    "tactical": "A tactical turn",
}


class Urr(GameParts):
    PAGES: Mapping[Role, tuple[str, ...]] = {
        "game": ("game", *_AT_THE_MAP, "cast", "board", "debrief", *PREPARATION_PAGES, "hall"),
        "umpire": _AT_THE_MAP,
        "table": ("table", "duel", "log"),
        "team": ("team", "log"),
        "player": ("role", "team", "log"),
        "hall": ("hall",),
        "door": ("door", "log"),
    }
    SECTIONS = _SECTIONS
    EDITED_AT: Mapping[str, str] = {"map": "areas"}

    def rules(self) -> Game[State]:
        from umpire.urr.game import RULES

        return RULES

    def choices(self) -> Mapping[str, str]:
        from umpire.urr.people.characters import POWERS

        return _CHOICES | {f"powers.{key}": name for key, name in POWERS.items()}

    def odds(self) -> Mapping[str, type[Question[State]]]:
        from umpire.urr.odds.questions import QUESTIONS

        return QUESTIONS

    def maps(self) -> Mapping[str, object]:
        from printables.maps.sketch import sketch
        from printables.urr.maps import signs
        from printables.urr.maps.city.layers import CityMap
        from printables.urr.maps.city.pinned import PinnedCity
        from printables.urr.maps.city.sketch import city_sketch
        from printables.urr.maps.vales.layers import ValesMap
        from printables.urr.maps.vales.pinned import PinnedVales
        from umpire.urr.pack import starts

        maps = CityMap, PinnedCity, ValesMap, PinnedVales, sketch, city_sketch
        named = {each.__name__: each for each in maps}
        return {"signs": signs, "NEW_ROAD_DAYS": starts.DAYS_TO_A_NEW_REGION, **named}

    def kit(self) -> Kit[State]:
        from printables.urr.kit import KIT

        return KIT

    def report_builder(self) -> ReportBuilder[State]:
        from printables.report.urr.builder import REPORT_BUILDER

        return REPORT_BUILDER

    def bots(self) -> Bots[State]:
        from app.bots.urr.bots import BOTS

        return BOTS

    def lesson(self) -> Lesson[State]:
        from app.bots.urr.lesson import LESSON

        return LESSON

    def balance_analyser(self) -> BalanceAnalyser[State, Any]:
        from app.bots.urr.balance.analyser import BALANCE_ANALYSER

        return BALANCE_ANALYSER
