"""A Ruler's Action phase, and a player's whole campaign."""

from collections.abc import Callable, Iterator

from app.bots.rulers import dealings, forces, lands, marching, works
from app.bots.rulers.ruler import Ruler
from app.bots.seats import Seat
from umpire.rulers.views.view import View

Chore = Callable[[Ruler], bool]
"""Whether it did anything."""

LOOKS_S = 3
THINKS_S = 4, 11
"""Over each action: slow enough to follow in a demo."""

_TIDYING: tuple[Chore, ...] = lands.merge, lands.form_region
_PRESSING: tuple[Chore, ...] = (*_TIDYING, forces.pay, forces.disband)
_WITH_WHAT_IS_LEFT: tuple[Chore, ...] = (
    marching.give_orders,
    works.make_room,
    dealings.trade,
    dealings.send_agent,
    dealings.write,
    works.hold_court,
)


def chores(ruler: Ruler) -> list[Chore]:
    """The purse seldom stretches to all, so their order is the Ruler's policy for the turn."""
    temper = ruler.temper
    urges: dict[Chore, float] = {
        marching.give_orders: 0.6 + temper.warlike,
        forces.recruit: 0.4 + temper.warlike,
        works.settle: 1.5 - temper.warlike / 2,
        works.advance: 1.6 - temper.warlike / 2,
        works.build: 1.2 - temper.warlike / 2,
        dealings.propose_treaty: 1 + temper.sociable,
        dealings.host_assembly: 1 + temper.sociable,
        dealings.ransom: 1,
    }
    policy = sorted(urges, key=lambda chore: -urges[chore] * ruler.rng.uniform(0.3, 1))
    return [*_PRESSING, *policy, *_WITH_WHAT_IS_LEFT]


def tidy_up(ruler: Ruler) -> None:
    """After the fighting."""
    ruler.remember_wrongs()
    while any(chore(ruler) for chore in _TIDYING):
        pass


def play(seat: Seat[View]) -> Iterator[float]:
    ruler = Ruler(seat, str(seat.station.team))
    while True:
        yield LOOKS_S
        view = seat.view
        # At an Assembly, letters go on coming after it has said that it is done.
        for letter in dealings.unanswered(ruler) if view.turn.phase == "action" else ():
            dealings.answer(ruler, letter)
        if ruler.realm not in view.awaited:
            continue
        if unsettled := sum(it.is_open for it in view.conflicts):
            yield LOOKS_S * min(unsettled - 1, 4)
            continue
        if view.turn.phase == "action":
            yield from _act(ruler)
        elif view.turn.phase == "warfare":
            tidy_up(ruler)
        ruler.do("say_done", revision=view.turn.revision)


def _act(ruler: Ruler) -> Iterator[float]:
    """A person at the gamemaster's station may move play on at any moment."""
    revision = ruler.view.turn.revision
    for chore in chores(ruler):
        if ruler.view.turn.revision != revision or not ruler.regions:
            return
        if chore(ruler):
            yield ruler.rng.uniform(*THINKS_S)
