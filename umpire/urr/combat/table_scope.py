"""What a table may read and take back: the fight that is at it, and the duels on its screen.

The next officers hold the same tablet, so a table forgets the rest. Each event names its subject,
and the state says where that is now, so a fight that moves takes its entries along.
"""

from collections.abc import Mapping

from umpire.engine.game import Subjects
from umpire.engine.stations import Station
from umpire.engine.tap import Event
from umpire.urr.combat.fights import FightEvent
from umpire.urr.combat.results import CLOSING, AttackDecided, FightClosed
from umpire.urr.people.characters import FateJudged
from umpire.urr.people.duels import DuelEvent, is_shown_at
from umpire.urr.state import State

NOTHING: Subjects = frozenset()


def subject_of(event: Event[State]) -> str | None:
    match event:
        case FightClosed():
            return event.closing
        case FightEvent():
            return event.fight
        case AttackDecided(result=result):
            return _attack(result.area, result.turn)
        case DuelEvent():
            return event.duel
        case FateJudged(ends_a_duel=False):
            return event.id
    return None


def scope(state: State, station: Station) -> Subjects | None:
    if station.table is None:
        return None
    duels = (duel.id for duel in state.duels.values() if is_shown_at(state, duel, station))
    return _fight_at(state, station.table).union(duels, state.just_judged.get(station.id, ()))


def on_screen(state: State, station: Station, focus: Mapping[str, str]) -> Subjects | None:
    if focus["page"] == "table":
        return _fight_at(state, int(focus["table"]))
    if focus["page"] == "duel" and station.table:
        fates = state.just_judged.get(station.id, NOTHING).difference(state.duels)
        fates = frozenset(each for each in fates if not each.startswith(CLOSING))
        return frozenset({focus["duel"]}) if "duel" in focus else fates
    return None


def _fight_at(state: State, table: int) -> Subjects:
    fight = state.fights.get(table)
    return frozenset({fight.id, _attack(fight.area, state.turn.number)}) if fight else NOTHING


def _attack(area: str, turn: int) -> str:
    """A second subject for a fight, since results and retreats name only its area."""
    return f"{area} in turn {turn}"
