from dataclasses import replace

from tests.app.bots.balance.games import balance_of, rehearsed
from umpire.rulers.pack.goods import RESOURCES
from umpire.rulers.war.warfare import ConflictSettled


def test_a_tally_agrees_with_the_campaign_and_its_books():
    _, pack, rehearsal, tally = rehearsed("rulers")
    state = rehearsal.state
    events = [event for entry in rehearsal.entries for event in entry.events]
    lost = [moved for event in events for moved in event.movements() if moved.reason == "Unspent"]

    assert tally.winner == state.outcome.winner
    assert tally.fights == sum(isinstance(event, ConflictSettled) for event in events)
    for realm, held in tally.regions.items():
        assert len(held) == 1 + state.turn // len(pack.calendar.seasons)
        assert held[-1] == len(state.regions_of(realm))
    for resource in RESOURCES:
        booked = sum(moved.amount for moved in lost if moved.resource == resource)
        assert sum(tally.unspent[resource]) == booked <= tally.gained[resource]


def test_the_report_names_a_realm_that_nearly_always_wins_and_its_seat():
    _, pack, _, tally = rehearsed("rulers")
    key, realm = list(pack.realms.items())[1]
    balance = balance_of(
        "rulers", [replace(tally, winner=key)] * 19 + [replace(tally, winner=None)]
    )

    page = balance.files("rulers")["index.html"].decode()

    assert f"<h1>{realm.name} nearly always wins</h1>" in page
    assert "stood level in 5% of games" in page
    assert "--event rulers" in page
    assert [balance.analysis.rows[seed]["Seat"] for seed in (1, 20)] == [2, None]
