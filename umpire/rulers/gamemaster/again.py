"""What a campaign that begins again keeps: its world as it began, and today's house rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from umpire.engine.game import Step
from umpire.engine.tap import Event
from umpire.rulers.base import Tap
from umpire.rulers.economy.books import Booked, Transferred
from umpire.rulers.gamemaster.house_rules import ActionAdded, BuildingAdded, CostChanged
from umpire.rulers.gamemaster.news import Announced
from umpire.rulers.gamemaster.realms import RealmChanged
from umpire.rulers.gamemaster.setup import PackLoaded, is_another_world
from umpire.rulers.state import State

NOT_OF_THE_WORLD = (
    *(PackLoaded, ActionAdded, BuildingAdded, CostChanged),
    *(Announced, Transferred, Booked),
)


def people(state: State) -> Iterator[str]:
    """A Ruler's name that was typed on a screen is often the player's own."""
    return (realm.ruler for realm in state.realms.values())


def carry_over(tap: Tap, steps: Sequence[Step[State]], new_event: bool) -> None:
    old = steps[-1].state
    for key, action in old.added_actions.items():
        tap.emit(ActionAdded(id=key, action=action))
    for key, kind in old.added_buildings.items():
        tap.emit(BuildingAdded(id=key, kind=kind))
    for key, cost in old.changed_costs.items():
        tap.emit(CostChanged(action=key, cost=cost))
    for event in _changes_before_play(steps):
        if new_event and isinstance(event, RealmChanged):
            realm = event.realm.model_copy(update={"ruler": old.pack.realms[event.id].ruler})
            tap.emit(RealmChanged(id=event.id, realm=realm))
        else:
            tap.emit(event)


def _changes_before_play(steps: Sequence[Step[State]]) -> list[Event[State]]:
    changes: list[Event[State]] = []
    for (_, before), (events, after) in pairwise(steps):
        if after.phase:
            break
        if is_another_world(before, after.pack):
            changes.clear()
        changes += (event for event in events if not isinstance(event, NOT_OF_THE_WORLD))
    return changes
