"""What holds after any taps at all."""

from collections import Counter

import pytest

from app import folder
from tests.play import FakeClock, LoadedDice, Play
from tests.umpire.scenes import lay
from tests.umpire.walks import Walker, answer
from umpire.ledger import BANK
from umpire.urr import stacks
from umpire.urr.books import RESOURCES

LANDMARKS = {
    *("box_opened", "volley_resolved", "hit_moved", "fight_closed", "area_taken", "fell_back"),
    *("duel_rolled", "fate_met", "turn_ended", "booked", "undo"),
}


@pytest.fixture
def twin(tmp_path):
    with folder.opened(tmp_path / "twin", now=FakeClock(), die=LoadedDice()) as opened:
        yield Play(opened.console)


def folded(path):
    """The state that a fresh console makes of the journal on disk."""
    with folder.for_reading(path) as opened:
        return opened.console.state


def watch(play):
    """The tags of all that happens from now on."""
    tags = set()
    play.console.listeners.append(
        lambda entry: tags.update([entry.commands[0]["type"]], (e.tag for e in entry.events))
    )
    return tags


def check_the_books(state):
    for resource in RESOURCES:
        held = {account: sums.get(resource, 0) for account, sums in state.balances.items()}
        assert sum(held.values()) == 0
        assert all(amount >= 0 for account, amount in held.items() if account != BANK)


def check_the_map(state):
    for unit in state.units.values():
        assert 0 <= unit.steps <= state.pack.unit_types[unit.type].steps
    live = (stack for stack in state.stacks.values() if not stack.spent)
    assert set(Counter(unit for stack in live for unit in stack.units or ()).values()) <= {1}
    areas = [fight.area for fight in state.fights.values()]
    assert len(set(areas)) == len(areas)
    assert set(areas) <= set(stacks.contested_areas(state))
    assert set(state.fights) <= set(state.pack.tables)


@pytest.mark.parametrize("seed", range(2))
def test_no_taps_break_the_books_the_map_a_view_or_the_journal(play, tmp_path, seed):
    walker, happened, console = Walker(play, seed), watch(play), play.console
    for step in range(1, 601):
        play.wait(seconds=walker.pick([0, 5, 40]))
        station, request = walker.next_request()
        before = console.state, console.seq
        if not isinstance(answer(play, station, request), int):
            assert (console.state, console.journal.last_seq()) == before
            continue
        check_the_books(console.state)
        check_the_map(console.state)
        # The game umpire's view holds every part that another's could.
        for viewer in "game", walker.pick(list(console.stations)):
            console.view(console.stations[viewer])
        if step % 200 == 0:
            assert folded(tmp_path / "game") == console.state
    assert folded(tmp_path / "game") == console.state
    for station in console.stations:
        play.view(station)
    assert happened >= LANDMARKS


def all_that_is_sent(play, station):
    console = play.console
    log = console.log(console.stations[station])
    return console.view(log.station), log.latest(3), log.to_undo()


@pytest.mark.parametrize("seed", [0])
def test_what_lies_under_a_token_changes_nothing_for_those_who_may_not_know(play, twin, seed):
    """The token takes a field that nobody defends, and its units are never used again."""
    secrets = ["dark-empire-cavalry-1"], ["dark-empire-cavalry-2", "dark-empire-engineers-1"]
    games = play, twin
    for game, units in zip(games, secrets, strict=True):
        game.declare_storm()
        lay(game, "attack", "field-7", units)
    walker, happened = Walker(play, seed, spare={*secrets[0], *secrets[1]}), watch(play)
    knowing = {"game", "umpire", "team-dark-empire"}
    for _ in range(300):
        station, request = walker.next_request()
        answers = [answer(game, station, request) for game in games]
        if station not in knowing:
            assert answers[0] == answers[1]
        outsiders = [station for station in play.console.stations if station not in knowing]
        for outsider in {station, walker.pick(outsiders)} - knowing:
            assert all_that_is_sent(play, outsider) == all_that_is_sent(twin, outsider)
    for outsider in outsiders:
        assert play.view(outsider) == twin.view(outsider)
        assert play.log(outsider) == twin.log(outsider)
    assert play.state.units != twin.state.units
    assert happened >= {"take_unopposed", "volley_resolved", "box_opened", "turn_ended", "undo"}
