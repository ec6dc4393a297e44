"""What holds of every entry of a random campaign that is corrected and undone as it goes."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import pytest

from tests.play import in_memory
from tests.umpire.properties import Meanings, Untold
from tests.umpire.rulers.scenes import Campaign, small_world
from tests.umpire.rulers.walks import Walker
from tests.umpire.urr.walks.storms import answer
from umpire.engine.ledger import BANK
from umpire.rulers.economy import production
from umpire.rulers.economy.books import Booked
from umpire.rulers.game import RULES
from umpire.rulers.land import travel
from umpire.rulers.pack.world import ROAD
from umpire.rulers.state import State
from umpire.rulers.time.turns import PhaseBegan

WALKS, STEPS = 5, 600
SUBJECTS = "realm", "location", "region", "army"
RECORDS = "announcements", "map_news"
"""These only keep lines, under the turn and names of the day. The lines are compared instead."""


class Regretful(Walker):
    """It often takes back an entry that others have followed, some of them on the same subject."""

    def requests(self):
        while True:
            before = self.play.console.seq
            station, request = self.next_request()
            yield station, request
            latest = self.play.console.seq
            if latest > before and request["type"] not in ("batch", "undo") and self.chance(0.3):
                yield "game", self._sequel(request)
                yield "game", {"type": "undo", "target": latest}
            elif self.chance(0.1):
                target = max(latest - self.random.randint(1, self.random.choice([3, 8, 25])), 0)
                yield "game", {"type": "undo", "target": target, "cascade": self.chance(0.1)}

    def _sequel(self, request):
        tag = "confirm_result" if request["type"] == "roll_conflict" else request["type"]
        self.realm = self.pick(self.state.realms)
        subject = {name: request[name] for name in SUBJECTS if name in request}
        return {"type": tag, **getattr(self, tag)(), **subject}


def lines_of(entry, state):
    for event in entry.events:
        yield from (line.text for line in event.tell(state))
        state = event.apply(state)


def with_every_account(state):
    """So that an account's first item is a change like any other."""
    balances = {key: state.balances.get(key, {}) for key in (BANK, ROAD, *state.realms)}
    accounts = {key: state.accounts.get(key, ()) for key in state.realms}
    return replace(state, balances=balances, accounts=accounts)


class MeaningsAndLines(Meanings):
    """An active entry must also tell the same lines, but for a Region's name."""

    def _compare(self, entry, was, now):
        super()._compare(entry, *([*map(with_every_account, pair)] for pair in (was, now)))
        before, renamed = was[0], now[0]
        for key in before.regions.keys() & renamed.regions.keys():
            renamed = renamed.with_region(key, name=before.regions[key].name)
        said, says = ([*lines_of(entry, state)] for state in (before, renamed))
        if said != says:
            self.faults.append(f"No. {entry.seq} said {said}. After an undo it says {says}.")


def journeys(before, after):
    for key in before.travellers.keys() | after.travellers.keys():
        was, now = before.travellers.get(key), after.travellers.get(key)
        whose = travel.whose(after, now or was)
        if now is None:
            yield whose, "leaves play"
            continue
        goal = now.ahead[-1] if now.ahead else now.at
        if was is None:
            yield whose, after.regions[goal].name
            continue
        for old, new in (was.at, now.at), (was.home, now.home):
            if old != new:
                yield whose, after.regions[new].name
        if was.ahead != now.ahead:
            yield (whose,)


def debts(before, after):
    for key in before.armies.keys() & after.armies.keys():
        if (owed := after.armies[key].unpaid) != before.armies[key].unpaid:
            yield travel.whose(after, after.travellers[key]), f"owed {owed}" if owed else "is paid"
    for key in before.shipments.keys() ^ after.shipments.keys():
        it = before.shipments.get(key) or after.shipments[key]
        yield after.realm_name(it.to), "receive", str(it.goods)


class Walked(NamedTuple):
    meanings: Meanings
    untold: Untold
    active_entries: list
    state: State


def walked(seed):
    with in_memory(RULES, small_world()) as console:
        play = Campaign(console)
        meanings = MeaningsAndLines(console, lambda entry, path, *_: path[0] in RECORDS)
        untold = Untold(console, lambda *states: [*journeys(*states), *debts(*states)])
        for station, request in islice(Regretful(play, seed).requests(), STEPS):
            answer(play, station, request)
        return Walked(meanings, untold, console.journal.active_entries(), console.state)


@pytest.fixture(scope="module")
def walks(each_seed):
    return [walked(WALKS * each_seed + number) for number in range(WALKS)]


def test_an_undo_changes_the_meaning_of_no_entry_that_it_leaves_standing(walks):
    assert [fault for walk in walks for fault in walk.meanings.faults] == []
    assert sum(walk.meanings.compared for walk in walks) > 300


def test_no_traveller_journey_or_debt_appears_moves_or_ends_without_a_line(walks):
    assert [fault for walk in walks for fault in walk.untold.faults] == []
    assert sum(walk.untold.checked for walk in walks) > 200


def booked_and_due(entries):
    """What was produced and billed in each turn, and what each Realm had to produce and to keep."""
    state, booked, due = State(small_world()), Counter(), Counter()
    for entry in entries:
        for event in entry.events:
            if isinstance(event, Booked) and event.item.heading in ("production", "upkeep"):
                goods = event.item.gained + event.item.paid + event.item.unpaid
                booked[state.turn, event.realm, event.item.what, goods] += 1
            state = event.apply(state)
        for realm in (
            state.realms if (state.phase, state.phase_began) == ("start", entry.seq) else ()
        ):
            sums = [(each.what, each.gained) for each in production.production(state, realm)]
            sums += [(each.what, each.cost) for each in production.upkeep(state, realm)]
            due.update((state.turn, realm, what, goods) for what, goods in sums if goods)
    return booked, due


def test_each_turn_produces_and_bills_once_whatever_is_corrected_or_undone(walks):
    for walk in walks:
        booked, due = booked_and_due(walk.active_entries)
        assert booked == due
        starts = (
            e for entry in walk.active_entries for e in entry.events if isinstance(e, PhaseBegan)
        )
        assert [e.turn for e in starts if e.phase == "start"] == [*range(1, walk.state.turn + 1)]
    assert sum(walk.state.turn for walk in walks) > 20


def test_a_sway_is_told_the_same_when_a_later_one_is_taken_back(acting):
    meanings = MeaningsAndLines(acting.console, lambda entry, path, *_: path[0] in RECORDS)
    letters = [acting.send_messenger(realm="ashmoor", to="eastmarch", text=t) for t in "ab"]
    acting.go_to("action")
    pair = {"realm": "ashmoor", "target": "eastmarch"}
    rolls = [acting.roll_sway(**pair, letter=str(letter)) for letter in letters]
    acting.reply(realm="eastmarch", letter=str(letters[0]), text="We shall see")
    acting.go_to("action").undo(target=rolls[1])
    assert [(it.letter, it.withheld) for it in acting.state.sways] == [(str(letters[0]), False)]
    assert meanings.faults == []
