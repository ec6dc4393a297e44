"""Two games that differ only in a secret, played on by the same random taps.

Each secret is one that the walk leaves alone, so it never has a public consequence.
"""

import pytest

from app.log import Search
from tests.play import LoadedDice, Play, in_memory
from tests.umpire.people_walks import PeopleWalker
from tests.umpire.scenes import lay
from tests.umpire.twins import SEARCHES, SECRETS, TREATY, TREATY_PARTIES, probes
from tests.umpire.walks import Walker, answer, watch
from tests.umpire.week_walks import WeekWalker
from umpire.stations import HALL
from umpire.urr.debrief import slides
from umpire.urr.diplomacy.dues import dues


@pytest.fixture
def games(play, pack):
    with in_memory(play.console.game, pack) as console:
        yield play, Play(console)


def at_a_glance(play, station):
    log = play.console.log(play.console.stations[station])
    return play.console.view(log.station), log.latest(3), log.to_undo()


def on_a_close_look(play, station):
    """Searches and statements."""
    log = play.console.log(play.console.stations[station])
    found = [log.latest(search=Search(words)) for words in SEARCHES]
    found += [log.latest(search=Search(team=team)) for team in ("urr", "redbeards", "dark-empire")]
    return found, [log.statement(team) for team in play.state.pack.teams]


def outsiders_of(play, knowing):
    return [k for k, s in play.console.stations.items() if not s.sees_all and k not in knowing]


def play_on(games, walker, steps, *knowing):
    """Nobody but the umpires and the stations that know can tell the games apart."""
    play, twin = games
    outsiders = outsiders_of(play, knowing)
    for _ in range(steps):
        station, request = walker.next_request()
        one, other = (answer(game, station, request) for game in games)
        assert one == other or station not in outsiders
        assert play.console.seq == twin.console.seq, "The walk has touched the secret"
        outsiders = outsiders_of(play, knowing)  # An amendment may have changed the tables.
        for outsider in {station, walker.pick(outsiders)}.intersection(outsiders):
            assert at_a_glance(play, outsider) == at_a_glance(twin, outsider)
    for outsider in outsiders:
        assert play.view(outsider) == twin.view(outsider)
        assert play.log(outsider) == twin.log(outsider)
    for outsider in "hall", "table-1", "team-urr":
        assert on_a_close_look(play, outsider) == on_a_close_look(twin, outsider)
    for station in knowing:
        assert play.log(station) != twin.log(station)


def test_what_lies_under_a_token_changes_nothing_for_those_who_may_not_know(games, depth):
    """The token takes a field that nobody defends, and its units are never used again."""
    secrets = ["dark-empire-cavalry-1"], ["dark-empire-cavalry-2", "dark-empire-engineers-1"]
    for game, units in zip(games, secrets, strict=True):
        game.declare_storm()
        lay(game, "attack", "field-7", units)
    walker, happened = Walker(games[0], 0, spare={*secrets[0], *secrets[1]}), watch(games[0])
    play_on(games, walker, 100 * depth, "team-dark-empire")
    assert happened >= {"take_unopposed", "volley_resolved", "box_opened", "turn_ended", "undo"}


def confide(games, secret, seed):
    for game, commands in zip(games, (secret.one, secret.other), strict=True):
        for command in commands:
            assert isinstance(answer(game, "game", command), int)
        game.console.die = LoadedDice(seed)


def pry(games, *knowing):
    play, twin = games
    for outsider in outsiders_of(play, knowing):
        assert at_a_glance(play, outsider) == at_a_glance(twin, outsider)
        for probe in probes(play.console.stations[outsider].team or "urr"):
            assert answer(play, outsider, probe) == answer(twin, outsider, probe)


@pytest.mark.parametrize(("seed", "name"), list(enumerate(SECRETS)))
def test_nor_does_a_secret_of_the_week(games, seed, name, depth):
    play, secret = games[0], SECRETS[name]
    confide(games, secret, seed)
    walker = WeekWalker(play, seed)
    walker.spare = {key for g in games for key in (*g.state.effects, *g.state.prompts)}
    walker.spare |= {key for key, party in play.state.parties.items() if party.team == secret.team}
    walker.undoes_from = play.console.seq + 1

    pry(games, secret.station)
    play_on(games, walker, 40 * depth, secret.station)


def test_nor_does_a_secret_treaty_that_is_proven_carried_out_and_broken(games, depth):
    confide(games, TREATY, 0)
    walker = PeopleWalker(games[0], 0, spare=set())
    for state in (game.state for game in games):
        walker.spare |= {*state.agreements, *state.meetings, *(due.id for due in dues(state))}
        walker.spare |= {unit.id for unit in state.units.values() if unit.on_loan}
    walker.undoes_from = games[0].console.seq + 1

    pry(games, *TREATY_PARTIES)
    play_on(games, walker, 60 * depth, *TREATY_PARTIES)


@pytest.mark.parametrize("secret", [*SECRETS.values(), TREATY], ids=[*SECRETS, "treaty"])
def test_no_secret_reaches_a_bulletin_or_a_slide_that_is_not_about_those_who_know(games, secret):
    confide(games, secret, 0)
    knowing = TREATY_PARTIES if secret is TREATY else (secret.station,)

    def both(**request):
        assert all(isinstance(answer(game, "game", request), int) for game in games)

    def on_the_hall(part):
        one, other = (game.console.view(HALL) for game in games)
        assert one == other
        return getattr(one, part)

    both(type="end_turn")
    assert on_the_hall("bulletin")
    both(type="declare_winner", winner="urr", reason="The Prince goes home")
    for slide in slides(games[0].state):
        both(type="show_slide", slide=slide)
        assert slide in knowing or on_the_hall("slide").id == slide
        for outsider in "table-1", "team-urr":
            assert at_a_glance(games[0], outsider) == at_a_glance(games[1], outsider)
