"""Secrets of the week, each in two versions, and the ways in which an outsider might pry."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Secret:
    team: str
    one: list[dict]
    other: list[dict]

    @property
    def station(self):
        return f"team-{self.team}"


def _raids(rolled, die, waiting, **orders):
    lodge = {"type": "lodge_raid", "team": "redbeards"}
    return [
        lodge | {"target": rolled},
        {"type": "resolve_raid", "party": "redbeards-party-1", "story": "Good", "die": die},
        lodge | {"target": waiting, **orders},
    ]


def _rituals(strategic, tactical, points):
    cast = {"type": "cast_ritual", "on": "urr", "area": "field-7", "override": "So ruled"}
    return [cast | {"spell": spell, "in_colour": points} for spell in (strategic, tactical)]


def _rulings(text, *teams):
    return [
        {"type": "record_ruling", "text": text, "teams": teams},
        {"type": "set_reminder", "text": text, "turn": 2},
        # All read of this entry, so a search must not find it by its hidden reason.
        {"type": "raise_panic", "reason": text},
    ]


def _books(gold, food):
    return [
        {"type": "transfer", "from": "bank", "to": "redbeards", "resource": "gold", "amount": gold},
        {"type": "buy_food", "team": "redbeards", "amount": food, "seller": "vales"},
        {"type": "correct_balance", "team": "redbeards", "food": food, "reason": "Mice"},
        {"type": "pay_upkeep", "team": "redbeards"},
    ]


SECRETS = {
    "raid targets": Secret(
        "redbeards",
        _raids("stores/urr", 6, "army/elves", plan="Dressed as mice"),
        _raids("person/high-king", 3, "stores/gnomes"),
    ),
    "rituals": Secret(
        "dark-empire", _rituals("ward", "choking-fog", 5), _rituals("blood-oath", "get-up-again", 1)
    ),
    "rulings": Secret("gnomes", _rulings("Urr has mice", "gnomes"), _rulings("Elves can fly")),
    "books": Secret("redbeards", _books(900, 300), _books(1, 2)),
}

SEARCHES = ("mice", "army", "stores", "ward", "fog", "works", "ruling", "900", "upkeep")


def probes(team):
    """What an outsider sends, for its own team if it has one."""
    lodge, gift = {"type": "lodge_raid", "team": team}, {"resource": "gold", "amount": 1}
    return [
        lodge | {"target": "army/elves", "guarding": True},
        lodge | {"target": "treasury/dark-empire"},
        lodge | {"target": "army/urr", "party": "redbeards-party-2"},
        {"type": "queue_for_ritual", "team": team},
        {"type": "offer_transfer", "to": "redbeards", **gift, "in_return": 200},
        {"type": "undo", "target": 2},
    ]
