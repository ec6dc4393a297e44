"""What holds after any taps at all."""

from collections import Counter
from itertools import pairwise

from app.console import folder
from tests.play import FakeClock, LoadedDice
from tests.umpire.rulers.scenes import Campaign
from tests.umpire.rulers.walks import Walker, move_on
from tests.umpire.urr.walks.storms import answer, watch
from umpire.engine.ledger import BANK
from umpire.engine.undo import all_commands
from umpire.rulers.game import RULES
from umpire.rulers.pack.goods import NOTHING, RESOURCES
from umpire.rulers.pack.world import ROAD
from umpire.rulers.war import conflicts

SEEDS, STEPS = (4, *range(9, 20)), 600


def check_the_regions(state):
    """A Location has one place for an Attribute and one for a Settlement, so that limits both."""
    for key, region in state.regions.items():
        inside = state.locations_in(key)
        assert 1 <= len(inside) == len({each.quarter for each in inside}) <= 4
        assert key not in region.neighbours
        assert all(key in state.regions[other].neighbours for other in region.neighbours)
        assert region.owner in (None, *state.realms)
        occupiers = {each.occupier for each in inside}
        assert len(occupiers) > 1 or None in occupiers or any(each.to_merge for each in inside)
    assert state.atlas.cut_off() == []
    for location in state.locations.values():
        owner = state.regions[location.region].owner
        assert location.occupier is None or location.occupier in state.realms.keys() - {owner}
        assert location.occupier or not location.to_merge
        for building in location.settlement.buildings if location.settlement else ():
            assert building.kind in state.building_kinds


def check_the_travellers(state):
    carrying = {letter.carrier for letter in state.letters.values()}
    for key, it in state.travellers.items():
        assert key in (state.armies if it.kind == "army" else carrying)
        assert {it.home, it.at} <= state.regions.keys()
        assert all(b in state.regions[a].neighbours for a, b in pairwise((it.at, *it.ahead)))
        assert bool(it.ahead) == (it.leg in ("out", "back"))
        assert it.leg in ("out", "there") or (it.at, *it.ahead)[-1] == it.home
        assert state.regions[it.home].owner == it.realm or not state.regions_of(it.realm)
    for key, army in state.armies.items():
        it = state.travellers[key]
        assert 1 <= army.might <= state.pack.warfare.most_might
        assert not army.retreating or (army.beaten and it.leg in ("home", "back"))
        assert army.orders is None or army.orders.region in state.regions
        assert it.leg in ("home", "back") or army.orders.region == (it.at, *it.ahead)[-1]
    for each in *state.sightings, *state.conflicts.values():
        assert each.region in state.regions
    assert not any(conflicts.why_void(state, each) for each in conflicts.queue(state))
    assert state.phase == "warfare" or not conflicts.queue(state)


def check_the_letters(state):
    for letter in state.letters.values():
        assert letter.stage != "carried" or letter.carrier in state.travellers
        assert letter.answers is None or state.letters[letter.answers].stage == "delivered"
    answers = Counter(letter.answers for letter in state.letters.values() if letter.answers)
    assert set(answers.values()) <= {1}
    assert all(each.letter in (None, *state.letters) for each in state.shipments.values())


def check_the_books(state):
    offers = (each for each in state.letters.values() if each.kind == "exchange")
    offered = (each.gives for each in offers if not state.reply_to(each.id))
    under_way = sum([*offered, *(each.goods for each in state.shipments.values())], NOTHING)
    for resource in RESOURCES:
        held = {account: sums.get(resource, 0) for account, sums in state.balances.items()}
        assert sum(held.values()) == 0
        assert all(amount >= 0 for account, amount in held.items() if account != BANK)
        assert held.get(ROAD, 0) == under_way[resource]


def walk(path, seed, steps):
    """Any failure but a refusal fails the test. Gives the tags of all that happened."""
    with folder.opened(path, "rulers", FakeClock(), LoadedDice(seed)) as opened:
        play, console = Campaign(opened.console), opened.console
        walker, happened = Walker(play, seed), watch(play)
        for _ in range(steps):
            station, request = walker.next_request()
            before = console.state, console.seq
            if not isinstance(told := answer(play, station, request), int):
                assert (console.state, console.journal.last_seq()) == before
                if (station, request["type"]) == ("game", "next_phase") and "override" in request:
                    assert told[1].startswith(("First settle", "The campaign is over"))
                continue
            for check in (
                check_the_regions,
                check_the_travellers,
                check_the_letters,
                check_the_books,
            ):
                check(console.state)
            viewer = walker.random.choice(list(console.stations.values()))
            assert console.view(viewer) == RULES.view(console.state, viewer, console.now())
        for _ in range(0 if console.state.outcome else 4):
            move_on(play)
        for station in console.stations:
            play.view(station)
        with folder.for_reading(path) as read:
            assert read.console.state == console.state
    return happened


def test_no_run_of_commands_breaks_a_region_a_journey_the_books_a_view_or_the_journal(
    game_folder, tmp_path
):
    """It walks on until every command has been accepted, and the rarest things have happened."""
    awaited = {
        *all_commands(RULES),
        "retreat_began",
        "sway_told",
        "region_ceased",
        "treaty_made",
        "goods_came_in",
        "stage_gained",
    }
    for seed in SEEDS:
        if not (awaited := awaited - walk(tmp_path / str(seed), seed, STEPS)):
            break
    assert awaited == set()


def test_the_walker_knows_every_command():
    assert [tag for tag in RULES.commands if not hasattr(Walker, tag)] == []
