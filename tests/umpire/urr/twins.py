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


def _goods(good, amount, guests):
    ours = {"team": "redbeards", "good": good}
    return [
        {"type": "recount_goods", **ours, "amount": amount},
        {"type": "sell_goods", **ours, "amount": 2, "price": 3},
        {"type": "eat_goods", **ours, "amount": 1},
        {"type": "change_guests", "team": "redbeards", "guests": guests},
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
    "journeys": Secret(
        "elves",
        [{"type": "send_envoy", "to": "urr", "characters": ["first-envoy"]}],
        [{"type": "send_envoy", "to": "ashen-throne", "characters": ["second-envoy"]}],
    ),
}

SHIPPED_SECRETS: dict[str, Secret] = {
    "goods": Secret("redbeards", _goods("cattle", 900, 2000), _goods("mushrooms", 7, 30)),
}
"""Those that the plain pack cannot have."""


def _paid(team, account, amount):
    return {"type": "transfer", "from": team, "to": account, "resource": "gold", "amount": amount}


def _dealings(account):
    """Embezzlement, a bribe, a payment back, and a slip that is undone."""
    wages = _paid("dark-empire", account, 20) | {"reason": "Wages"}
    rest = _paid("urr", account, 5), _paid(account, "redbeards", 2), _paid("urr", account, 1)
    return [wages, *rest, {"type": "undo", "target": 5}]


PURSE = Secret("dark-empire", _dealings("purse/bretwalda-of-recruiting"), _dealings("bank"))
"""Kept even from the team whose gold it is."""
POWER = Secret(
    "elves",
    [{"type": "inflict_condition", "condition": "encysted", "character": "first-envoy"}],
    [
        {
            "type": "use_power",
            "character": "prince-of-darkness",
            "power": "eyeball-yanking",
            "on": "second-envoy",
        }
    ],
)

DEATH = Secret(
    "elves",
    [{"type": "record_fate", "character": "first-envoy", "fate": "dead"}],
    [{"type": "record_fate", "character": "second-envoy", "fate": "injured"}],
)


def _treaty(party, signer, text, amount, units, borrower):
    """With the Boar Clan. Entered first in a game, so that each id is known: its entry's number."""
    ours, parties, people = {"agreement": "2"}, ["boar-clan", party], ["boar-clan-chief", signer]
    weekly = {"payer": party, "to": "boar-clan", "amount": amount, "often": "every_week"}
    return [
        {"type": "record_agreement", "parties": parties, "text": text, "signed_by": people},
        {"type": "agree_payment", **ours, **weekly},
        {"type": "agree_loan", **ours, "to": borrower, "units": units},
        # All read of this one once it is carried out, so it is the same in both.
        {"type": "agree_side", **ours, "who": "boar-clan", "allegiance": "prince"},
        {"type": "prove_agreement", **ours},
        *({"type": "carry_out_term", "due": due} for due in ("3-week-1", "4", "5")),
        {"type": "end_turn"},
        {"type": "pass_over_term", "due": "3-week-5"},
        {"type": "undo", "target": 11},
        {"type": "record_meeting", "characters": people, "elsewhere": text, "how": {signer: text}},
        {"type": "record_fate", "character": signer, "fate": "captured", "captor": "boar-clan"},
        {"type": "end_agreement", **ours, "how": "broken", "by": borrower},
    ]


TREATY = Secret(
    "boar-clan",
    _treaty(
        party="temple-hermits",
        signer="first-speaker",
        text="Prayers against mice",
        amount=2,
        units=["boar-clan-archers-1", "boar-clan-infantry-1"],
        borrower="temple-hermits",
    ),
    _treaty(
        party="redbeards",
        signer="chief-merchant",
        text="Gold for spears",
        amount=30,
        units=["redbeards-infantry-10"],
        borrower="boar-clan",
    ),
)
TREATY_PARTIES = "team-boar-clan", "team-temple-hermits", "team-redbeards"

SEARCHES = (
    *("mice", "army", "stores", "ward", "fog", "works", "ruling", "900", "upkeep"),
    *("agreement", "hermits", "broken", "meet", "captured"),
)


EMBEZZLER, WIZARD = "bretwalda-of-recruiting", "grand-necromancer"
CAST = [
    {"player": "Fay", "team": "urr", "role": "fabian"},
    {"player": "Uma", "team": "urr", "role": "trade-master"},
    {"player": "Bea", "team": "dark-empire", "role": EMBEZZLER},
    {"player": "Ned", "team": "dark-empire", "role": WIZARD},
    {"player": "Eli", "team": "elves", "role": "first-envoy"},
    {"player": "Wim", "team": "urr"},
    {"player": "Ida", "team": "umpires"},
]


def stations_of(play):
    """Each player's station, by their name."""
    return {station.name: key for key, station in play.console.player_stations.items()}


def probes(team):
    """What an outsider sends, for its own team if it has one."""
    lodge, gift = {"type": "lodge_raid", "team": team}, {"resource": "gold", "amount": 1}
    borrowed = {"units": ["redbeards-infantry-10"], "officer": "first-speaker"}
    return [
        lodge | {"target": "army/elves", "guarding": True},
        lodge | {"target": "treasury/dark-empire"},
        lodge | {"target": "army/urr", "party": "redbeards-party-2"},
        {"type": "queue_for_ritual", "team": team},
        {"type": "offer_transfer", "to": "redbeards", **gift, "in_return": 200},
        {"type": "undo", "target": 2},
        {"type": "carry_out_term", "due": "4-home"},
        {"type": "commit_stack", "team": team, "side": "attack", "area": "field-1", **borrowed},
        {"type": "begin_duel", "a": "first-envoy", "b": "fabian"},
        {"type": "record_fate", "character": "first-envoy", "fate": "injured"},
    ]


def dry_run(station, *requests):
    """A batch that would show how far these get, and is then refused whatever they did."""
    nothing = {"type": "withdraw_stack", "token": "none"}
    if station.startswith("table"):
        nothing = {"type": "call_off_duel", "duel": "none"}
    return {"type": "batch", "commands": [*requests, nothing]}


def _laid(side, team, area, **contents):
    stack = {"type": "commit_stack", "side": side, "team": team, "area": area, "override": "Yes"}
    return stack | (contents or {"size": "small"})


def _roster(gained, made_up, elsewhere, attackers):
    """Urr's box U1 waits at the first field, against a face-down stack. U2 lies elsewhere."""
    return [
        {"type": "add_units", "team": "urr", "kind": gained, "count": 3, "reason": "Levies"},
        {"type": "make_up_unit", "team": "urr", "name": made_up, "melee": 1, "steps": 2},
        {"type": "declare_storm"},
        _laid("attack", "dark-empire", "field-1", units=attackers),
        {"type": "close_commitments", "side": "attack"},
        _laid("defence", "urr", "field-1"),
        _laid("defence", "urr", "field-2", units=elsewhere),
        {"type": "close_commitments", "side": "defence"},
    ]


ATTACKERS = ["dark-empire-archers-1", "dark-empire-infantry-1"]
ROSTER = Secret(
    "urr",
    _roster("archers", "Geese", ["urr-militia-1"], ATTACKERS),
    _roster("masons", "Bees", ["urr-archers-1", "urr-militia-8"], ATTACKERS),
)
FACE_DOWN = Secret(
    "dark-empire",
    ROSTER.one,
    _roster("archers", "Geese", ["urr-militia-1"], ["dark-empire-cavalry-1"]),
)
BOX = [
    *[{"type": "archers"}] * 2,
    {"type": "militia", "steps": 3},
    {"type": "made-up", "name": "Geese", "melee": 1, "steps": 2},
]
