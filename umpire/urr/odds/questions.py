"""What can be asked about Urr, by the name that the command line and the route know it by."""

from collections.abc import Mapping

from umpire.mechanics.odds import Question
from umpire.urr.odds.battle import BattleQuestion, FightQuestion
from umpire.urr.odds.duel import DuelQuestion
from umpire.urr.state import State

QUESTIONS: Mapping[str, type[Question[State]]] = {
    "duel": DuelQuestion,
    "battle": BattleQuestion,
    "fight": FightQuestion,
}
