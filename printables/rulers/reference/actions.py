"""Every action that the console takes, and the campaign's own, each with its cost."""

from collections.abc import Iterator
from inspect import getdoc
from typing import get_args

from printables.paper.sheets import Story
from printables.rulers.reference.marks import OURS, listing, mark, price
from umpire.rulers.base import Action
from umpire.rulers.game import RULES
from umpire.rulers.gamemaster.house_rules import TakeAction
from umpire.rulers.pack.figures import Costs, Sphere
from umpire.rulers.state import State
from umpire.text.words import run_together

COSTS = {
    "construct_building": "By the building",
    "convert": "By the building",
    "pay_army": "What it is owed",
    "reply": "Nothing, or a Messenger",
    "draft_treaty": "{draft_treaty}, and a Messenger",
    "offer_exchange": "{offer_exchange}, and a Messenger",
    "raise_army": "{raise_army} a point",
    "reinforce_army": "{raise_army} a point",
}
"""The wording for actions that do not simply cost what the pack lists under their tag."""
NOT_IN_THE_BOOK = "pay_army", "reinforce_army", "renounce_treaty", "send_agent"


def with_costs(state: State) -> Story:
    for sphere in get_args(Sphere):
        rows = [*sorted(_built_in(state.costs, sphere)), *_own(state, sphere)]
        yield listing((f"{sphere.title()} actions", "Cost", "What it does"), rows, (3.3, 4.6, 10.8))


def _built_in(costs: Costs, sphere: Sphere) -> Iterator[tuple[str, str, str]]:
    """The built-in actions. Each is described by its docstring, as on its form."""
    prices = {tag: f"{price(cost)}{mark(costs, tag)}" for tag, cost in costs if tag != "standing"}
    for tag, kind in RULES.commands.items():
        if issubclass(kind, Action) and kind.sphere == sphere and kind is not TakeAction:
            cost = COSTS[tag].format_map(prices) if tag in COSTS else prices[tag]
            label = kind.label + OURS if tag in NOT_IN_THE_BOOK else kind.label
            yield label, cost, getdoc(kind) or ""


def _own(state: State, sphere: Sphere) -> Iterator[tuple[str, str, str]]:
    for it in state.own_actions.values():
        if it.sphere == sphere:
            said = f"It gives {it.gives}." if it.gives else None, it.text
            words = run_together([each for each in said if each])
            yield f"{it.name}{mark(it, 'name')}", f"{price(it.cost)}{mark(it, 'cost')}", words
