"""Gold that a role holds apart from its team. Only the umpires know of it until the debrief.

A purse deals only with the bank, so the team at the other end sees an ordinary payment.
"""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine import ledger
from umpire.engine.ledger import BANK, Movement
from umpire.engine.lines import Line, private
from umpire.engine.refusals import Refusal
from umpire.urr.base import Event, Tap
from umpire.urr.pack import Pack
from umpire.urr.state import State

PREFIX = "purse/"


def account(role: str) -> str:
    return PREFIX + role


def starting(pack: Pack) -> dict[str, int]:
    """By role, for those that have a purse."""
    return {key: role.purse for key, role in pack.roles.items() if role.purse is not None}


def gold(state: State, role: str) -> int | None:
    """What one role has of its own, alive or dead. None if it has no purse."""
    rules = state.pack.roles.get(role)
    if rules is None or rules.purse is None:
        return None
    return ledger.balance(state.balances, account(role), "gold")


def held(state: State) -> dict[str, int]:
    return {role: gold(state, role) or 0 for role in starting(state.pack)}


def names(pack: Pack) -> dict[str, str]:
    """By account."""
    return {account(role): f"the purse of {pack.roles[role].name}" for role in starting(pack)}


class PurseBooked(Event):
    tag = "purse_booked"
    movement: Movement

    def apply(self, state: State) -> State:
        return replace(state, balances=ledger.booked(state.balances, self.movement))

    def movements(self) -> Iterator[Movement]:
        yield self.movement


def _change(tap: Tap, purse: str, change: int, reason: str) -> None:
    if change:
        tap.emit(PurseBooked(movement=ledger.correction(purse, "gold", change, reason)))


def pay(
    tap: Tap, source: str, to: str, resource: str, amount: int, reason: str
) -> tuple[str, str] | None:
    """Book a purse's end of a payment, and give the two accounts between which the rest runs."""
    state, purses = tap.state, names(tap.state.pack)
    if not (source.startswith(PREFIX) or to.startswith(PREFIX)):
        return source, to

    def name(end: str) -> str:
        if end.startswith(PREFIX) and end not in purses:
            raise Refusal(f"No role called “{end.removeprefix(PREFIX)}” has a purse.")
        return "the bank" if end == BANK else purses.get(end) or state.team_name(end)

    truth = f"{amount:,} gold goes from {name(source)} to {name(to)}"
    truth += f": {reason}" if reason else "."
    if resource != "gold":
        raise Refusal("A purse holds only gold.")
    if source == to:
        raise Refusal("That purse would be both payer and paid. Pick two different accounts.")
    if source in purses and (has := ledger.balance(state.balances, source, "gold")) < amount:
        raise Refusal(f"There is only {has:,} gold in {name(source)}, so it cannot pay {amount:,}.")
    for end, change in (source, -amount), (to, amount):
        if end in purses:
            _change(tap, end, change, truth)
    if not {source, to} & state.pack.teams.keys():
        tap.lines.append(private(truth, gist="A private payment."))
        return None
    tap.lines.append(private(f"In truth, {truth}", weight="covered"))
    return (BANK, to) if source in purses else (source, BANK)


def left_by(state: State, role: str) -> Iterator[Line]:
    """At a death. The player's next role starts without it."""
    if left := gold(state, role):
        purse = names(state.pack)[account(role)]
        text = f"{left:,} gold stays in {purse}, until an umpire pays it to whoever finds it."
        yield private(text, weight="covered")


def dropped(state: State, new: Pack) -> Iterator[str]:
    """The purses with gold in them that the new pack lacks."""
    for role in held(state):
        if gold(state, role) and role not in starting(new):
            yield names(state.pack)[account(role)]


def restock(tap: Tap, before: State, begun: bool) -> None:
    """After a pack is loaded. A new purse brings its gold, and before play so does a new sum."""
    was, now = starting(before.pack) if before.allegiances else {}, starting(tap.state.pack)
    for role in was | now:
        has = ledger.balance(tap.state.balances, account(role), "gold")
        if role not in now:
            _change(tap, account(role), -has, "Starting stock")
        elif role not in was or not begun:
            _change(tap, account(role), max(now[role] - was.get(role, 0), -has), "Starting stock")
