"""What holds after any taps at all."""

from collections import Counter

import pytest

from app.console import folder
from tests.play import Play
from tests.umpire.urr.sieges import HEAVY, TREBUCHET, emplace
from tests.umpire.urr.walks.boxes import BoxWalker
from tests.umpire.urr.walks.everything import MarvelWalker, WholeWalker
from tests.umpire.urr.walks.people import PeopleWalker
from tests.umpire.urr.walks.personal import PersonalWalker
from tests.umpire.urr.walks.rituals import RitualWalker
from tests.umpire.urr.walks.setup import SetupWalker
from tests.umpire.urr.walks.storms import Walker, answer, watch
from tests.umpire.urr.walks.week import WeekWalker
from umpire.engine.ledger import BANK
from umpire.urr.economy.books import RESOURCES
from umpire.urr.forces import stacks
from umpire.urr.state.settings import is_sound

pytestmark = pytest.mark.packs("plain", "shipped")

OF_A_STORM = {
    *("box_opened", "volley_resolved", "hit_moved", "fight_closed", "area_taken", "fell_back"),
    *("duel_rolled", "fate_met", "turn_ended", "booked", "undo"),
}
OF_A_WEEK = {
    *("upkeep_settled", "units_joined", "moved", "engine_fired", "wall_changed", "raid_rolled"),
    *("ritual_cast", "effect_began", "panic_rose", "corrected", "turn_ended", "undo"),
}
OF_PEOPLE = {
    *("cast_loaded", "checked_in", "player_left", "roles_filled", "player_recast", "role_made_up"),
    *("met", "agreement_ended", "term_settled", "units_lent", "units_given_back", "undo"),
}


@pytest.fixture
def play(game_folder):
    """In a folder, so that its journal can be read again."""
    return Play(game_folder.console)


def folded(path):
    """The state that a fresh console makes of the journal on disk."""
    with folder.for_reading(path) as opened:
        return opened.console.state


def check_the_books(state):
    for resource in *RESOURCES, *state.pack.goods:
        held = {account: sums.get(resource, 0) for account, sums in state.balances.items()}
        assert sum(held.values()) == 0
        assert all(amount >= 0 for account, amount in held.items() if account != BANK)
    assert min(state.traders, *state.crops.values()) >= 0
    assert all(amount >= 0 for sites in state.lying.values() for amount in sites.values())


def check_the_map(state):
    for unit in state.units.values():
        assert 0 <= unit.steps <= state.kind_of(unit).steps
    live = (stack for stack in state.stacks.values() if not stack.spent)
    assert set(Counter(unit for stack in live for unit in stack.units or ()).values()) <= {1}
    areas = [fight.area for fight in state.fights.values()]
    assert len(set(areas)) == len(areas)
    assert set(areas) <= set(stacks.contested_areas(state))
    assert set(state.fights) <= set(state.pack.tables)


def check_the_siege(state):
    pack = state.pack
    for area, ground in state.ground.items():
        wall = pack.wall_at(area)
        assert 0 <= ground.wall_steps <= wall.steps if wall else ground.wall_steps is None
    assert all(0 <= party.steps <= pack.raids.party_steps for party in state.parties.values())
    assert 0 <= state.panic <= pack.panic.surrender
    assert state.unrest.deserters >= 0
    assert len(set(state.magic_queue)) == len(state.magic_queue)


def check_the_people(state):
    cast = [player for player in state.players.values() if player.role]
    assert len({player.role for player in cast}) == len(cast)
    for player in cast:
        role = state.characters[player.role]
        assert player.team == role.team
        assert role.status in ("playing", "dead")
    for character in state.characters.values():
        assert bool(character.death) == (character.status in ("dead", "replaced"))
    loans = {key: term for each in state.agreements.values() for key, term in each.terms.items()}
    for unit in (unit for unit in state.units.values() if unit.on_loan):
        loan = loans[unit.on_loan.term]
        assert (unit.owner, unit.team) == (loan.team, loan.to)


def walk(walker, steps, path, must_happen):
    """Any failure but a refusal fails the test. It goes on for longer if a tag is still missing."""
    play, console = walker.play, walker.play.console
    happened = watch(play)
    for step in range(1, 10 * steps):
        if step > steps and happened >= must_happen:
            break
        play.wait(seconds=walker.pick([0, 5, 40]))
        station, request = walker.next_request()
        before = console.state, console.seq
        if not isinstance(answer(play, station, request), int):
            assert (console.state, console.journal.last_seq()) == before
            continue
        for check in check_the_books, check_the_map, check_the_siege, check_the_people:
            check(console.state)
        # The game umpire's view holds every part that another's could.
        for viewer in "game", walker.pick(list(console.stations)):
            station = console.stations[viewer]
            afresh = console.game.view(console.state, station, console.now())
            assert console.view(station).parts() == afresh.parts()
        if step % 200 == 0:
            assert folded(path) == console.state
    assert folded(path) == console.state
    for station in console.stations:
        play.view(station)
    assert happened >= must_happen


def test_no_storm_breaks_the_books_the_map_a_view_or_the_journal(
    play, game_folder, each_seed, depth
):
    walk(Walker(play, each_seed), 200 * depth, game_folder.path, OF_A_STORM)


def test_nor_does_any_box(play, game_folder, each_seed, depth):
    tags = {"units_joined", "prompt_settled", "box_accounted_for", "undo"}
    walk(BoxWalker(play, each_seed), 130 * depth, game_folder.path, tags)


def test_nor_does_any_week(play, game_folder, each_seed, depth):
    for engine in TREBUCHET, HEAVY:
        emplace(play, engine)
    walk(WeekWalker(play, each_seed), 160 * depth, game_folder.path, OF_A_WEEK)


@pytest.mark.packs("shipped")
def test_nor_does_any_ritual(play, game_folder, each_seed, depth):
    tags = {"ritual_cast", "card_store_changed", "units_joined", "prompt_settled", "undo"}
    walk(RitualWalker(play, each_seed), 100 * depth, game_folder.path, tags)


def test_nor_does_any_coming_going_or_bargaining(play, game_folder, each_seed, depth):
    walk(PeopleWalker(play, each_seed), 160 * depth, game_folder.path, OF_PEOPLE)


def test_nor_does_any_mixture_of_them_with_journeys_and_late_entries(
    play, game_folder, each_seed, depth
):
    tags = {"journey_began", "allowance_spent", "turn_ended", "undo"}
    walk(WholeWalker(play, each_seed), 130 * depth, game_folder.path, tags)


def test_nor_does_any_change_of_the_setup(play, game_folder, each_seed, depth):
    tags = {"setup_changed", "pack_edited", "load_pack", "turn_ended", "clock_started", "undo"}
    walk(SetupWalker(play, each_seed), 130 * depth, game_folder.path, tags)
    assert is_sound(play.state.pack)


@pytest.mark.packs("shipped")
def test_nor_does_any_power_condition_or_purse(play, game_folder, each_seed, depth):
    tags = {"power_used", "condition_began", "effect_ended", "purse_booked", "undo"}
    walk(PersonalWalker(play, each_seed), 200 * depth, game_folder.path, tags)


@pytest.mark.packs("shipped")
def test_nor_do_they_with_rituals_goods_and_routes_among_deaths_and_jobs_on_paper(
    play, game_folder, each_seed, depth
):
    tags = {"ritual_cast", "fate_met", "left_on_paper", "turn_ended", "undo"}
    walk(MarvelWalker(play, each_seed), 150 * depth, game_folder.path, tags)
