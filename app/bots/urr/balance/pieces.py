"""How many of each printed piece a game had in use at once."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Literal

from printables.report.urr.history import Span
from printables.urr.tokens import counters, purses, stacks
from umpire.engine.ledger import balance
from umpire.urr.state import State

Piece = tuple[Literal["food", "gold", "stacks", "counters"], int | str]
"""Its family, and then its worth, its team or its kind."""

IN_ALL = "in all"
BLANK = "blank"


def most_in_use(game: Span) -> dict[Piece, int]:
    pack = game.last.pack
    currencies = purses.food(pack), purses.gold(pack)
    most: dict[Piece, int] = {}

    def note(counts: Iterator[tuple[Piece, int]]) -> None:
        for piece, count in counts:
            if count > most.get(piece, 0):
                most[piece] = count

    note(_counters(game.last))
    before = None
    # Count only after each entry, since money may pass through several purses within one.
    for state in {moment.entry.seq: moment.after for moment in game.moments}.values():
        if not before or state.balances is not before.balances or state.crops is not before.crops:
            for currency in currencies:
                note(_money(state, currency))
        if not before or state.stacks is not before.stacks:
            note(_stack_tokens(state))
        if not before or state.ground is not before.ground:
            note(_damage(state))
        before = state
    return most


def worths_of(currency: purses.Currency) -> tuple[int, ...]:
    """Always includes 1: play needs small tokens, even if the kit prints none."""
    return tuple(sorted({1, *currency.worths}))


def _money(state: State, currency: purses.Currency) -> Iterator[tuple[Piece, int]]:
    """The pieces outside the bank, if every purse is made up as the starting envelopes are."""
    resource, change = currency.resource, state.pack.tokens.small_change
    held = [(balance(state.balances, team, resource), change) for team in state.pack.teams]
    if resource == "food":
        held += [(state.traders, change), *((crop, 0) for crop in state.crops.values())]
    yield (resource, IN_ALL), sum(amount for amount, _ in held)
    worths = worths_of(currency)
    made_up = (_made_up(amount, worths, small) for amount, small in held)
    for worth, counts in zip(worths, zip(*made_up, strict=True), strict=True):
        yield (resource, worth), sum(counts)


@cache
def _made_up(amount: int, worths: tuple[int, ...], change: int) -> tuple[int, ...]:
    return tuple(purses.in_pieces(amount, worths, change).values())


def _stack_tokens(state: State) -> Iterator[tuple[Piece, int]]:
    laid = Counter(stack.team for stack in state.stacks.values())
    beyond = (count - len(stacks.numbers(state.pack, team)) for team, count in laid.items())
    yield ("stacks", BLANK), sum(max(count, 0) for count in beyond)
    for team, count in laid.items():
        yield ("stacks", f"of {team}"), count


def _damage(state: State) -> Iterator[tuple[Piece, int]]:
    """A breach has a marker of its own, in place of these."""
    walls = ((state.pack.wall_at(area), now.wall_steps) for area, now in state.ground.items())
    yield ("counters", "damage"), sum(wall.steps - left for wall, left in walls if wall and left)


def _counters(last: State) -> Iterator[tuple[Piece, int]]:
    """A counter is written on, so none is used twice."""
    offers = last.pack.hiring.offers
    joined = [unit.contract for unit in last.units.values() if unit.joined]
    hired = Counter(each.offer for each in joined if each and each.offer in offers)
    printed = sum(min(count, offers[offer].available) for offer, count in hired.items())
    new = Counter(unit.type for unit in last.units.values() if unit.joined and not unit.contract)
    raised = (new & Counter(counters.to_raise(last.pack))).total()
    yield ("counters", "hired"), printed
    yield ("counters", "raised"), raised
    yield ("counters", BLANK), len(joined) - printed - raised
