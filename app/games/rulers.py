"""The parts of Rulers."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from app.games.parts import PREPARATION_PAGES, GameParts, MapMaker

if TYPE_CHECKING:
    from app.bots.balance.analyser import BalanceAnalyser
    from app.bots.runner import Bots
    from printables.kit.documents import Kit
    from printables.report.builder import ReportBuilder
    from umpire.engine.game import Game
    from umpire.engine.stations import Role
    from umpire.mechanics.odds import Question
    from umpire.rulers.state import State

_SECTIONS = {
    "The campaign": {"event": "The campaign", "calendar": "The calendar"},
    "Realms": {"realms": "Realms"},
    "The map": {"map": "The map"},
    "The land": {"economy": "Yields", "settlements": "Settlements", "buildings": "Buildings"},
    "Actions": {"costs": "Costs", "actions": "Actions of your own"},
    "War and politics": {"warfare": "Warfare", "speeds": "Speeds", "swaying": "Swaying"},
    "Export": {"export": "Export"},
}


class Rulers(GameParts):
    PAGES: Mapping[Role, tuple[str, ...]] = {
        "game": ("game", "map", "realm", "letters", "log", "more", *PREPARATION_PAGES, "hall"),
        "team": ("realm", "map", "letters", "log"),
        "hall": ("hall",),
    }
    SECTIONS = _SECTIONS

    def rules(self) -> Game[State]:
        from umpire.rulers.game import RULES

        return RULES

    def odds(self) -> Mapping[str, type[Question[State]]]:
        from umpire.rulers.odds.questions import QUESTIONS

        return QUESTIONS

    def maps(self) -> Mapping[str, object]:
        from printables.maps.sketch import sketch
        from printables.rulers.maps import signs
        from printables.rulers.maps.layers import RealmsMap
        from printables.rulers.maps.pinned import plan
        from printables.rulers.maps.plan import is_large

        makers = plan, is_large, RealmsMap, sketch
        return {"signs": signs, **{each.__name__: each for each in makers}}

    def slow_layout(self, state: State) -> partial[Any] | None:
        from printables.rulers.maps.pinned import plan_of
        from printables.rulers.maps.plan import is_large

        return partial(plan_of, state.pack, state.regions) if is_large(len(state.regions)) else None

    def map_maker(self) -> MapMaker:
        from printables.rulers.map_maker import counts, world

        players = range(counts.FEWEST_PLAYERS, counts.MOST_PLAYERS + 1)
        return MapMaker(world.files, players, counts.VARIANTS)

    def kit(self) -> Kit[State]:
        from printables.rulers.kit import KIT

        return KIT

    def report_builder(self) -> ReportBuilder[State]:
        from printables.report.rulers.builder import REPORT_BUILDER

        return REPORT_BUILDER

    def bots(self) -> Bots[State]:
        from app.bots.rulers.bots import BOTS

        return BOTS

    def balance_analyser(self) -> BalanceAnalyser[State, Any]:
        from app.bots.rulers.balance.analyser import BALANCE_ANALYSER

        return BALANCE_ANALYSER
