"""A Ruler's Action phase, and a player's whole campaign."""

from collections.abc import Callable, Iterator

from app.bots.rulers import dealings, forces, lands, marching, works
from app.bots.rulers.ruler import Ruler
from app.bots.seats import Seat
from umpire.rulers.views.view import View

Task = Callable[[Ruler], bool]
"""Returns whether it did anything."""

POLL_S = 3
ACTION_DELAY_S = 4, 11
"""The least and the most after each action: slow enough to follow in a demo."""

_AFTER_FIGHTING: tuple[Task, ...] = lands.merge, lands.form_region
_URGENT: tuple[Task, ...] = (*_AFTER_FIGHTING, forces.pay, forces.disband)
_OPTIONAL: tuple[Task, ...] = (
    marching.give_orders,
    works.make_room,
    dealings.trade,
    dealings.send_agent,
    dealings.write,
    works.hold_court,
)


def tasks(ruler: Ruler) -> list[Task]:
    """This turn's tasks. A Ruler can seldom afford them all, so their order is its strategy."""
    temper = ruler.temper
    priorities: dict[Task, float] = {
        marching.give_orders: 0.6 + temper.warlike,
        forces.recruit: 0.4 + temper.warlike,
        works.settle: 1.5 - temper.warlike / 2,
        works.advance: 1.6 - temper.warlike / 2,
        works.build: 1.2 - temper.warlike / 2,
        dealings.propose_treaty: 1 + temper.sociable,
        dealings.host_assembly: 1 + temper.sociable,
        dealings.ransom: 1,
    }
    ranked = sorted(priorities, key=lambda task: -priorities[task] * ruler.rng.uniform(0.3, 1))
    return [*_URGENT, *ranked, *_OPTIONAL]


def tidy_up(ruler: Ruler) -> None:
    """After the fighting: note who attacked, then merge conquests and form Regions."""
    ruler.record_attacks()
    while any(task(ruler) for task in _AFTER_FIGHTING):
        pass


def play(seat: Seat[View]) -> Iterator[float]:
    ruler = Ruler(seat, str(seat.station.team))
    while True:
        yield POLL_S
        view = seat.view
        # At an Assembly, letters go on coming after it has said that it is done.
        for letter in dealings.unanswered(ruler) if view.turn.phase == "action" else ():
            dealings.answer(ruler, letter)
        if ruler.realm not in view.awaited:
            continue
        if unsettled := sum(it.is_open for it in view.conflicts):
            yield POLL_S * min(unsettled - 1, 4)
            continue
        if view.turn.phase == "action":
            yield from _act(ruler)
        elif view.turn.phase == "warfare":
            tidy_up(ruler)
        ruler.do("say_done", revision=view.turn.revision)


def _act(ruler: Ruler) -> Iterator[float]:
    """A person at the gamemaster's station may move play on at any moment."""
    revision = ruler.view.turn.revision
    for task in tasks(ruler):
        if ruler.view.turn.revision != revision or not ruler.regions:
            return
        if task(ruler):
            yield ruler.rng.uniform(*ACTION_DELAY_S)
