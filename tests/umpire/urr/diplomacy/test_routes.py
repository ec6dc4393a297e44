"""Random games and twin games of the shipped pack's tunnel."""

import pytest

from tests.play import Play, in_memory
from tests.umpire.scenes import PRINCE, amend
from tests.umpire.urr import test_random_games, test_twin_games
from tests.umpire.urr.test_twin_games import assert_same_answer, confide, outsiders_of, play_on, pry
from tests.umpire.urr.twins import Secret, dry_run
from tests.umpire.urr.walks.routes import RouteWalker
from tests.umpire.urr.walks.week import WeekWalker

pytestmark = pytest.mark.packs("shipped")
TUNNEL = {"route": "tunnel"}


@pytest.fixture
def games(play, pack):
    with in_memory(play.console.game, pack) as console:
        yield play, Play(console)


def shown_to(team, envoy):
    """Urr may use it in both games, and must not learn who else may."""
    return [
        {"type": "open_route", **TUNNEL, "to": "urr"},
        {"type": "open_route", **TUNNEL, "to": team},
        {"type": "take_route", **TUNNEL, "characters": [envoy]},
        {"type": "close_route", **TUNNEL, "to": team},
        {"type": "open_route", **TUNNEL, "to": team},
    ]


SECRET = Secret(
    "longbeards", shown_to("elves", "first-envoy"), shown_to("gnomes", "goddess-empress")
)
KNOWING = "team-longbeards", "team-elves", "team-gnomes"


def try_the_tunnel(games, *knowing):
    for outsider in outsiders_of(games[0], knowing):
        team = games[0].console.stations[outsider].team or PRINCE
        attack = {"team": team, "side": "attack", "area": "quarter-2", "size": "small"}
        for probe in (
            {"type": "open_route", **TUNNEL, "to": "elves"},
            {"type": "close_route", **TUNNEL, "to": "elves"},
            {"type": "take_route", **TUNNEL, "characters": ["first-envoy"]},
            {"type": "commit_stack", **attack},
        ):
            assert_same_answer(games, outsider, dry_run(outsider, probe))


def test_whom_a_tunnel_is_open_to_changes_nothing_for_the_rest(games, depth):
    confide(games, SECRET, 0)
    walker = WeekWalker(games[0], 0)
    walker.undoes_from = games[0].console.seq + 1
    for game in games:
        game.declare_storm()
    try_the_tunnel(games, *KNOWING)
    pry(games, *KNOWING)
    play_on(games, walker, 40 * depth, *KNOWING)


def test_no_bulletin_or_slide_tells_whether_an_army_took_the_tunnel_or_the_road(games):
    army = {"units": ["longbeards-infantry-1"]}
    below, above = {"type": "take_route", **TUNNEL}, {"type": "send_army", "to": "urr"}
    secret = Secret("longbeards", [below | army], [above | army])
    test_twin_games.keep_through_the_debrief(games, secret)


def test_those_who_do_not_know_of_it_cannot_tell_that_there_is_one(games):
    amend(games[0])
    amend(games[1], routes__tunnel=None)
    for game in games:
        game.declare_storm()
    knowing = "team-longbeards", "team-urr"
    try_the_tunnel(games, *knowing)
    for outsider in outsiders_of(games[0], knowing):
        one, other = (test_twin_games.at_a_glance(game, outsider) for game in games)
        assert one == other


def test_no_coming_or_going_by_it_breaks_the_map_a_view_or_the_journal(
    game_folder, each_seed, depth
):
    walker = RouteWalker(Play(game_folder.console), each_seed)
    tags = {"open_route", "close_route", "take_route", "journey_ended", "moved", "undo"}
    test_random_games.walk(walker, 150 * depth, game_folder.path, tags)
