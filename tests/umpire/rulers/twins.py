"""Secrets of Ashmoor's, each in two versions that nobody else may tell apart until it is out."""

from typing import NamedTuple

LONG_WAY = ["greywood", "eastmarch"]


class Secret(NamedTuple):
    scene: list
    """What both campaigns do first. They are in the first Action phase, with an Army, no. 4."""
    one: list
    other: list
    phases: int
    """How many more begin before the one that shows it."""
    shown_to: str


def ashmoor(tag, **fields):
    return {"type": tag, "realm": "ashmoor", **fields}


def orders(errand, **fields):
    return [ashmoor("issue_orders", army="4", errand=errand, **fields)]


def agent(region, mission):
    return [ashmoor("send_agent", region=region, mission=mission)]


def answer(**fields):
    return [ashmoor("reply", letter="5", **fields)]


def offer(realm, to):
    return {"type": "offer_exchange", "realm": realm, "to": to, "gives": {"food": 1}}


ON = {"type": "next_phase", "override": "They said so aloud"}
OPENING = [ON, ON, {"type": "grant_army", "realm": "ashmoor", "region": "ashmoor", "might": 3}]
A_TURN = [ON] * 4

SECRETS = {
    "orders": Secret(
        [],
        orders("besiege", location="brackwater-south"),
        orders("guard", region="eastmarch", via=["greywood"]),
        phases=4,
        shown_to="hall",
    ),
    "what a Messenger carries": Secret(
        [],
        [ashmoor("send_messenger", to="corrin", text="Swordfish", via=LONG_WAY)],
        [ashmoor("offer_exchange", to="corrin", gives={"might": 2}, via=LONG_WAY)],
        phases=7,
        shown_to="team-corrin",
    ),
    "to whom": Secret(
        [],
        [ashmoor("draft_treaty", to="corrin", title="Swordfish", text="Peace")],
        [ashmoor("draft_treaty", to="brackwater", title="Swordfish", text="Peace")],
        phases=3,
        shown_to="team-brackwater",
    ),
    "a yes or a no": Secret(
        [
            {
                "type": "draft_treaty",
                "realm": "corrin",
                "to": "ashmoor",
                "title": "Pact",
                "text": "Peace",
            },
            *A_TURN,
        ],
        answer(accepts=True, text="Swordfish"),
        answer(accepts=False),
        phases=3,
        shown_to="team-corrin",
    ),
    "whether there is an answer at all": Secret(
        [offer("corrin", "ashmoor"), *A_TURN],
        answer(accepts=True, text="Swordfish"),
        agent("corrin", "Swordfish"),
        phases=2,
        shown_to="team-corrin",
    ),
    "an Agent": Secret(
        [], agent("corrin", "Swordfish"), agent("brackwater", "Count spears"), 7, shown_to="game"
    ),
}
SEARCHES = "swordfish", "ashmoor", "orders", "sends", "agent", "brackwater"


def probes(key):
    """Each way in which a Ruler can name a letter, an Army, a Treaty or an entry."""
    return [
        {"type": "reply", "letter": key, "accepts": True, "text": "Yes"},
        {"type": "renounce_treaty", "treaty": key},
        {"type": "issue_orders", "army": key, "errand": "return"},
        {"type": "reinforce_army", "army": key, "might": 1},
        {"type": "disband_army", "army": key},
        {"type": "pay_army", "army": key},
        {"type": "undo", "target": int(key)},
    ]


def dry_run(request):
    """A batch that would show how far this gets, and is then refused whatever it did."""
    return {"type": "batch", "commands": [request, {"type": "pay_army", "army": "none"}]}
