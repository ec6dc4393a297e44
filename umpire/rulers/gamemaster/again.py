"""What a campaign that begins again keeps: its world as it began, and today's house rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from umpire.engine.again import ANY_RULER
from umpire.engine.game import Step
from umpire.engine.tap import Event
from umpire.rulers.base import Tap
from umpire.rulers.economy.books import Booked, Transferred
from umpire.rulers.gamemaster.house_rules import ActionAdded, BuildingAdded, CostChanged
from umpire.rulers.gamemaster.news import Announced
from umpire.rulers.gamemaster.realms import RealmChanged
from umpire.rulers.gamemaster.redrawing import RegionMoved, RegionRenamed
from umpire.rulers.gamemaster.roster import RealmAdded
from umpire.rulers.gamemaster.setup import PackEdited, PackLoaded
from umpire.rulers.pack import Pack
from umpire.rulers.state import State

NOT_OF_THE_WORLD = (
    *(PackLoaded, PackEdited, ActionAdded, BuildingAdded, CostChanged),
    *(Announced, Transferred, Booked),
)


def people(state: State) -> Iterator[str]:
    """A Ruler's name that was typed on a screen is often the player's own."""
    return (realm.ruler for realm in state.realms.values() if realm.ruler != ANY_RULER)


def carry_over(tap: Tap, steps: Sequence[Step[State]], new_event: bool) -> None:
    old = steps[-1].state
    for key, action in old.added_actions.items():
        tap.emit(ActionAdded(id=key, action=action))
    for key, kind in old.added_buildings.items():
        tap.emit(BuildingAdded(id=key, kind=kind))
    for key, cost in old.changed_costs.items():
        tap.emit(CostChanged(action=key, cost=cost))
    for before, event in _changes_before_play(steps):
        if isinstance(event, RealmChanged):
            _change_realm(tap, before, event, new_event)
        elif isinstance(event, RealmAdded) and new_event:
            realm = event.realm.model_copy(update={"ruler": ANY_RULER})
            tap.emit(RealmAdded(id=event.id, realm=realm))
        elif not _is_overtaken(before, event, old.pack):
            with suppress(LookupError):  # What it changed has left the pack since.
                tap.emit(event)


def _change_realm(tap: Tap, before: State, event: RealmChanged, new_event: bool) -> None:
    """Only what the event changed, unless the pack has changed that since."""
    if (realm := tap.state.realms.get(event.id)) is None:
        return
    then, now = (dict(each.pack.realms.get(event.id, ())) for each in (before, tap.state))
    changes = {
        key: value
        for key, value in event.realm
        if value != getattr(before.realms.get(event.id), key, value)
        and then.get(key) == now.get(key)
        and not (new_event and key == "ruler")
    }
    tap.emit(RealmChanged(id=event.id, realm=realm.model_copy(update=changes)))


def _is_overtaken(before: State, event: Event[State], pack: Pack) -> bool:
    if not isinstance(event, RegionRenamed | RegionMoved):
        return False
    then, now = (each.map.regions.get(event.region) for each in (before.pack, pack))
    parts = ("name",) if isinstance(event, RegionRenamed) else ("at", "pin")
    return bool(then and now and any(getattr(then, it) != getattr(now, it) for it in parts))


def _changes_before_play(steps: Sequence[Step[State]]) -> list[tuple[State, Event[State]]]:
    """Each with the state before its entry."""
    changes: list[tuple[State, Event[State]]] = []
    for (_, before), (events, after) in pairwise(steps):
        if after.phase:
            break
        if any(isinstance(e, PackLoaded) and e.starts_afresh(before, after.pack) for e in events):
            changes.clear()
        changes += ((before, e) for e in events if not isinstance(e, NOT_OF_THE_WORLD))
    return changes
