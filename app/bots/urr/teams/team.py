"""A team's day: its chores phase by phase, and what cannot wait for one."""

from collections.abc import Iterator

from app.bots.seats import Seat
from app.bots.urr import timetable
from app.bots.urr.agenda import Agenda, Plan
from app.bots.urr.teams import (
    bargaining,
    food,
    magic,
    marching,
    raiding,
    recruiting,
    siege,
    stacking,
    storming,
    travelling,
)
from app.bots.urr.teams.council import Council
from umpire.urr.views.view import View

IDLE_S = 120
"""The longest between two looks at the phone. The map umpire waits longer for a defence."""
ALERT_S = 35


def play(seat: Seat[View]) -> Iterator[float]:
    council = Council(seat)
    agenda = Agenda(council, _plan)
    council.errands += [stacking.open_boxes, magic.cast_if_called]
    has_defended = False
    while True:
        view = seat.view
        if view.outcome or not view.clock.started:
            yield IDLE_S
            continue
        if view.laying == "defence" and not has_defended:
            stacking.defend(council)
        has_defended = view.laying == "defence"
        council.errands = [errand for errand in council.errands if errand(council)]
        yield agenda.keep(seat.view, ALERT_S if council.errands else IDLE_S)


def _watch_the_map(council: Council) -> None:
    """A defender stays close by, to answer as soon as the attacker has closed."""
    if council.side == "urr":
        council.errands.append(lambda council: council.view.laying == "attack")


def _plan(council: Council) -> Plan[Council]:
    view = council.view

    def during(stretch: timetable.Stretch, earliest: float, latest: float) -> float:
        return stretch.at(council.rng.uniform(earliest, latest))

    market, rituals = timetable.phase_for(view, "market"), timetable.phase_for(view, "magic")
    movement = timetable.movement(view)
    either: Plan[Council] = {
        bargaining.keep_terms: during(market, 0.2, 0.3),
        food.stock_up: during(market, 0.3, 0.5),
    }
    if view.turn.kind == "tactical":
        return either | {
            magic.join_the_queue: during(rituals, 0, 0.4),
            _watch_the_map: movement.at(0.3),
            stacking.attack: during(movement, 0.05, 0.35),
            marching.close_up: during(movement, 1.05, 1.2),
            magic.use_equipment: during(movement, 0.95, 1.05),
        }
    talks = timetable.phase_for(view, "diplomacy")
    return either | {
        storming.declare: 0,
        recruiting.hire: during(market, 0.5, 0.7),
        magic.join_the_queue: during(rituals, 0.3, 0.7),
        raiding.lodge: during(market, 0.6, 0.9),
        siege.build_and_mend: during(market, 0.7, 1),
        raiding.think_again: during(market, 0.9, 0.98),
        travelling.set_out: during(movement, 0, 0.05),
        marching.deploy: during(movement, 0.05, 0.25),
        stacking.skirmish: during(movement, 0.3, 0.4),
        siege.bombard: during(timetable.phase_for(view, "siege"), 0.5, 0.9),
        bargaining.propose: during(talks, 0.1, 0.4),
        food.offer_food: during(talks, 0.3, 0.4),
        travelling.send_envoy: during(talks, 0.2, 0.5),
        food.answer_offers: during(talks, 0.42, 0.5),
        bargaining.answer: during(talks, 0.5, 0.7),
        travelling.recall_envoy: during(talks, 0.75, 0.8),
        storming.book_ahead: during(talks, 0.75, 0.9),
    }
