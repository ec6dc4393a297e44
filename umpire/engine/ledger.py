"""Double-entry books: whatever one account gains, another loses."""

from collections.abc import Mapping

from umpire.engine.fields import Model

BANK = "bank"
"""The rest of the world, and the only account that may go below zero."""

Balances = Mapping[str, Mapping[str, int]]
"""Account, then resource."""


class Movement(Model):
    source: str
    destination: str
    resource: str
    amount: int
    reason: str


def balance(balances: Balances, account: str, resource: str) -> int:
    return balances.get(account, {}).get(resource, 0)


def overdraws(balances: Balances, movement: Movement) -> bool:
    held = balance(balances, movement.source, movement.resource)
    return movement.source != BANK and movement.amount > held


def booked(balances: Balances, movement: Movement) -> Balances:
    changes = (movement.source, -movement.amount), (movement.destination, movement.amount)
    for account, change in changes:
        total = balance(balances, account, movement.resource) + change
        balances = {**balances, account: {**balances.get(account, {}), movement.resource: total}}
    return balances


def correction(account: str, resource: str, change: int, reason: str) -> Movement:
    """The movement to or from the bank that changes an account by this much."""
    source, destination = (BANK, account) if change > 0 else (account, BANK)
    return Movement(
        source=source, destination=destination, resource=resource, amount=abs(change), reason=reason
    )
