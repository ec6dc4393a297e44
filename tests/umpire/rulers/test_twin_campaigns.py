"""Two campaigns that differ only in a secret, played on by the same random taps."""

import pytest

from app.console.log import Search
from tests.play import in_memory
from tests.umpire.rulers import twins
from tests.umpire.rulers.scenes import Campaign, small_world
from tests.umpire.rulers.twins import A_TURN, OPENING, SECRETS, ashmoor, dry_run, offer, probes
from tests.umpire.rulers.walks import Walker, move_on
from tests.umpire.urr.walks.storms import answer
from umpire.rulers.game import RULES
from umpire.rulers.pack.goods import RESOURCES

OUTSIDERS = "hall", "team-brackwater", "team-corrin"
# These would end the secret early, or an outsider's station.
NEVER = "next_phase", "end_campaign", "change_realm", "load_pack", "link_regions", "reassign_region"
NEVER += "add_realm", "remove_realm", "remove_region"
NEVER += ("edit_pack",)


@pytest.fixture
def games(play):
    with in_memory(RULES, small_world()) as console:
        yield play, Campaign(console)


def enter(play, commands):
    for command in commands:
        assert isinstance(answer(play, "game", command), int), command


def at_a_glance(play, station):
    log = play.console.log(play.console.stations[station])
    return play.console.view(log.station), log.latest(3), log.to_undo()


def on_a_close_look(play, station):
    log = play.console.log(play.console.stations[station])
    searches = [Search(), *map(Search, twins.SEARCHES), Search(team="ashmoor")]
    found = [log.latest(search=search) for search in searches]
    return play.view(station), found, [log.statement(realm) for realm in play.state.realms]


def assert_alike(games, look, stations=OUTSIDERS):
    for station in stations:
        assert look(games[0], station) == look(games[1], station), f"{station} can tell"


@pytest.mark.parametrize(("seed", "name"), list(enumerate(SECRETS)))
def test_no_ruler_learns_anothers_orders_or_undelivered_letters(games, seed, name, depth):
    secret = SECRETS[name]
    for game, commands in zip(games, (secret.one, secret.other), strict=True):
        enter(game, [*OPENING, *secret.scene, *commands])
    kept = games[0].console.seq
    walker = Walker(games[0], seed, {"ashmoor", "team-ashmoor", "4", "5", str(kept)}, NEVER)

    for _ in range(secret.phases + 1):
        assert_alike(games, at_a_glance)
        walker.undoes_from = games[0].console.seq + 1
        for _ in range(depth * (18 if games[0].state.phase == "action" else 3)):
            station, request = walker.next_request()
            if station != "game":
                one, other = (answer(game, station, dry_run(request)) for game in games)
                assert one == other
            one, other = (answer(game, station, request) for game in games)
            assert one == other or station == "game"
            assert games[0].console.seq == games[1].console.seq, "The walk has touched the secret"
            assert_alike(games, at_a_glance, {station, walker.random.choice(OUTSIDERS)} - {"game"})
        assert_alike(games, on_a_close_look)
        for game in games:
            move_on(game)
    assert games[0].view(secret.shown_to) != games[1].view(secret.shown_to)


def test_an_offer_that_lapses_tells_nothing_of_others_that_do(games):
    for game, first in zip(
        games, (offer("ashmoor", "eastmarch"), *twins.agent("corrin", "Look")), strict=True
    ):
        enter(game, [*OPENING, first, offer("corrin", "brackwater"), *A_TURN, *A_TURN])
    assert games[0].letters("corrin")[0]["text"] == "No answer was given."
    assert_alike(games, on_a_close_look)


def test_nor_does_trying_to_undo_a_new_region_tell_that_an_army_is_bound_for_it(games):
    taken = ["dunmere-north", "dunmere-east", "highfell-north", "highfell-east"]
    answers = []
    for game, target in zip(games, ("dunmere-north", "greywood-north"), strict=True):
        enter(game, OPENING)
        game.take("brackwater", *taken)
        formed = game.form_region(by="team-brackwater", name="The Marches", locations=taken)
        game.order("4", "besiege", location=target)
        answers.append(answer(game, "team-brackwater", {"type": "undo", "target": formed}))
    assert answers[0] == answers[1]


SITE = "brackwater-east"
AIMED_AT_THE_SITE = {
    "a siege": twins.orders("besiege", location=SITE),
    "an offer": [offer("ashmoor", "brackwater") | {"wants_location": SITE}],
}


@pytest.mark.parametrize("secret", AIMED_AT_THE_SITE)
def test_nor_does_undoing_a_settlement_tell_of_what_is_aimed_at_it(games, secret):
    gifts = (
        {"type": "transfer", "from": "bank", "to": "brackwater", "resource": each, "amount": 20}
        for each in RESOURCES
    )
    scene, answers = [*OPENING, *gifts], []
    for game, aimed in zip(
        games, (AIMED_AT_THE_SITE[secret], twins.agent("corrin", "Look")), strict=True
    ):
        enter(game, scene)
        built = game.establish_settlement(by="team-brackwater", location=SITE)
        enter(game, aimed)
        answers.append(answer(game, "team-brackwater", {"type": "undo", "target": built}))
    assert answers[0] == answers[1]


def test_what_a_ruler_may_not_know_gets_the_same_answer_as_what_does_not_exist(play):
    pact = {"to": "eastmarch", "title": "Pact", "text": "Peace", "public": False}
    enter(play, [*OPENING, ashmoor("draft_treaty", **pact), *A_TURN])
    play.reply(realm="eastmarch", letter="5", accepts=True)
    play.go_to("action")
    on_its_way = play.draft_treaty(by="team-ashmoor", **pact | {"to": "corrin"})
    assert [*play.state.armies, *play.state.treaties] == ["4", "5"]
    for station in OUTSIDERS:
        for key in "4", "5", str(on_its_way):
            for probe, nothing in zip(probes(key), probes("999"), strict=True):
                for send in dict, dry_run:
                    assert answer(play, station, send(probe)) == answer(
                        play, station, send(nothing)
                    )
