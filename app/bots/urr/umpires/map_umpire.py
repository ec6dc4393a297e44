"""The umpires on the move: they collect upkeep, close commitments and clear their list."""

from collections.abc import Iterator
from functools import partial

from app.bots.seats import Seat
from app.bots.urr import timetable
from app.bots.urr.stacks import sealed_boxes
from app.bots.urr.timetable import Plan, TurnSchedule
from app.bots.urr.umpires import duelling, raid_rulings, rulings
from umpire.urr.views.view import View

IDLE_POLL_S, BUSY_POLL_S = 90, 20
TIMEOUT_S = 140
"""How long the defender is given for his tokens, and anybody to answer an offer or open a box."""


class WaitTimers:
    """How long each item has waited, by this bot's own delays. One not asked about is reset."""

    def __init__(self) -> None:
        self._waited: dict[str, float] = {}
        self._seen: set[str] = set()

    def has_expired(self, what: str, timeout_s: float = TIMEOUT_S) -> bool:
        self._seen.add(what)
        return self._waited.get(what, 0) >= timeout_s

    def advance(self, seconds: float) -> float:
        self._waited = {what: self._waited.get(what, 0) + seconds for what in self._seen}
        self._seen = set()
        return seconds


def play(seat: Seat[View]) -> Iterator[float]:
    schedule, waits = TurnSchedule(seat, _plan), WaitTimers()
    while True:
        view = seat.view
        if view.outcome or not view.clock.started:
            rulings.clear_needs(seat)
            yield IDLE_POLL_S
            continue
        is_busy = _see_to_the_map(seat, waits) | duelling.judge(seat)
        _serve_those_waiting(seat, waits)
        yield waits.advance(schedule.run_due(seat.view, BUSY_POLL_S if is_busy else IDLE_POLL_S))


def _plan(seat: Seat[View]) -> Plan[Seat[View]]:
    view = seat.view
    turn_s, upkeep = view.clock.length_s, timetable.phase_for(view, "upkeep")
    plan: Plan[Seat[View]] = {_collect_upkeep: upkeep.at(0.75)}
    if view.turn.kind == "strategic":
        plan[raid_rulings.roll_raids] = timetable.phase_for(view, "raids").at(0.2)
        plan[rulings.see_to_people] = 0.97 * turn_s
    # `partial` makes each a distinct key, since the schedule runs a task once a turn.
    for share in 0.03, 0.35, 0.55, 0.95:
        plan[partial(rulings.clear_needs)] = share * turn_s
    return plan


def _collect_upkeep(seat: Seat[View]) -> None:
    view = seat.view
    for sheet in reversed(view.sheets) if "upkeep" not in view.on_paper else ():
        for bill in sheet.bills:
            if not bill.settled:
                seat.tap("pay_upkeep", team=bill.team, week=sheet.week)


def _see_to_the_map(seat: Seat[View], waits: WaitTimers) -> bool:
    """Close commitments and clear up after them. Returns whether tokens are being laid."""
    view = seat.view
    if not view.stacks:
        return False
    if view.laying == "attack":
        is_storm = view.turn.kind == "tactical"
        in_time = timetable.elapsed_s(view) >= timetable.movement(view).at(0.45)
        if waits.has_expired("attack", BUSY_POLL_S) and (in_time or not is_storm):
            seat.tap("close_commitments", side="attack")
    elif view.laying == "defence":
        if waits.has_expired("defence"):
            seat.tap("close_commitments", side="defence")
    else:
        _tidy_the_map(seat, waits)
    return view.laying is not None


def _tidy_the_map(seat: Seat[View], waits: WaitTimers) -> None:
    view = seat.view
    for area in view.storm.unopposed:
        seat.tap("take_unopposed", area=area)
    tables = {area.id: area.table for area in view.areas}
    for box in sealed_boxes(view):
        if (table := tables[box.area]) and waits.has_expired(f"box {box.token}"):
            rulings.open_box(seat, table, box.token)


def _serve_those_waiting(seat: Seat[View], waits: WaitTimers) -> None:
    view = seat.view
    for offer in view.offers:
        if waits.has_expired(f"offer {offer.id}") and not seat.tap("confirm_offer", offer=offer.id):
            seat.tap("drop_offer", offer=offer.id)
    for team in view.magic.queue[:1]:
        if waits.has_expired(f"ritual {team}"):
            rulings.hear_ritual(seat, team)
