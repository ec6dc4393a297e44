"""A team's day: its tasks phase by phase, and those that it checks at every poll."""

from collections.abc import Iterator

from app.bots.seats import Seat
from app.bots.urr import timetable
from app.bots.urr.teams import (
    bargaining,
    food,
    goods,
    magic,
    marching,
    personal,
    raiding,
    recruiting,
    routes,
    siege,
    stacking,
    storming,
    travelling,
)
from app.bots.urr.teams.bot import TeamBot
from app.bots.urr.timetable import Plan, TurnSchedule
from umpire.urr.views.view import View

IDLE_POLL_S = 120
"""Must stay below the map umpire's `TIMEOUT_S`, or a team could miss its turn to defend."""
BUSY_POLL_S = 35


def play(seat: Seat[View]) -> Iterator[float]:
    bot = TeamBot(seat)
    schedule = TurnSchedule(bot, _plan)
    bot.pending += [stacking.open_boxes, magic.cast_if_called]
    has_defended = False
    while True:
        view = seat.view
        if view.outcome or not view.clock.started:
            yield IDLE_POLL_S
            continue
        if view.laying == "defence" and not has_defended:
            stacking.defend(bot)
        has_defended = view.laying == "defence"
        bot.pending = [task for task in bot.pending if task(bot)]
        yield schedule.run_due(seat.view, BUSY_POLL_S if bot.pending else IDLE_POLL_S)


def _watch_the_map(bot: TeamBot) -> None:
    """A defender stays close by, to answer as soon as the attacker has closed."""
    if bot.side == "urr":
        bot.pending.append(lambda bot: bot.view.laying == "attack")


def _plan(bot: TeamBot) -> Plan[TeamBot]:
    view = bot.view

    def during(interval: timetable.Interval, earliest: float, latest: float) -> float:
        return interval.at(bot.rng.uniform(earliest, latest))

    market, rituals = timetable.phase_for(view, "market"), timetable.phase_for(view, "magic")
    movement = timetable.movement(view)
    either: Plan[TeamBot] = {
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
    handbook = bot.handbook
    occasional = (
        (view.goods, goods.sell, market.at(0.15)),
        (handbook.grades, goods.arm, market.at(0.8)),
        (handbook.purses, personal.embezzle, market.at(0.9)),
        (handbook.grades, goods.offer_weapons, talks.at(0.3)),
        (handbook.powers, personal.use_a_power, talks.at(0.6)),
        (handbook.food.guests_per_food, food.house_refugees, talks.at(0.7)),
        (view.routes, routes.keep_the_door, talks.at(0.8)),
    )
    either |= {task: at for has_a_use, task, at in occasional if has_a_use}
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
