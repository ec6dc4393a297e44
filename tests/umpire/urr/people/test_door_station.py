"""The Door checks people in, and learns nothing of the game by it."""

import pytest

from app.console.log import Search
from tests.play import Play, in_memory
from tests.umpire.scenes import refused
from tests.umpire.urr.talks import CAST, id_of, load
from tests.umpire.urr.walks.storms import answer
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import DOOR, HALL


def sent_to(play):
    return {it["name"]: (it["team"], it["waits_for"]) for it in play.view("door")["arrivals"]}


def test_it_knows_where_to_send_everybody_and_otherwise_only_what_is_public(play):
    load(play, Émile=None)
    assert list(sent_to(play).items()) == [
        ("Ada", ("urr", None)),
        ("Bo", ("urr", None)),
        ("Cy", ("dark-empire", None)),
        ("Di", ("urr", "role")),
        ("Émile", (None, "role")),
        ("Uma", (None, "orders")),
    ]
    door, hall = (play.console.view(station).parts() for station in (DOOR, HALL))
    assert {name for name in door if door[name] and door[name] != hall[name]} == {"arrivals"}
    assert not hall["arrivals"]


def test_it_checks_in_and_out_adds_a_walk_in_and_takes_back_its_own(play):
    load(play)
    came = play.check_in(by="door", player=id_of(play, "Ada"))
    walked_in = play.add_walk_in(by="door", name="Wyn", team="elves")
    assert play.console.log(DOOR).to_undo().text == "Wyn has checked in."
    play.undo(by="door", target=walked_in)
    play.undo(by="door", target=came)
    assert [(p.name, p.present) for p in play.state.players.values()] == [(n, False) for n in CAST]
    others = play.check_in(player=id_of(play, "Bo"))
    with pytest.raises(Forbidden):
        play.undo(by="door", target=others)
    play.check_in(by="door", player=id_of(play, "Bo"), present=False)


def test_it_may_send_nothing_else(play):
    own = {tag for tag, kind in play.console.commands.items() if "door" in kind.stations}
    assert own == {"check_in", "add_walk_in", "undo"}
    with pytest.raises(Forbidden, match="Only the game umpire gives out roles"):
        play.add_walk_in(by="door", name="Wyn", role="fabian")


def test_a_walk_in_who_has_been_given_a_role_is_not_taken_back_or_named_with_it(play):
    walked_in = play.add_walk_in(by="door", name="Wyn")
    play.give_role(player=id_of(play, "Wyn"), role="fabian")
    with refused("Play has moved on since then. Ask the game umpire to take it back."):
        play.undo(by="door", target=walked_in)


@pytest.mark.parametrize(
    "then",
    [
        {"type": "set_reminder", "text": "Cy still waits", "turn": 2},
        {"type": "recast", "character": "messalina", "role": "harbour-master"},
        {"type": "recast", "character": "messalina", "role": "first-envoy"},
        {"type": "recast_as_new", "character": "messalina", "name": "Ghost", "team": "elves"},
        {"type": "skip_recast", "character": "messalina"},
    ],
    ids=lambda request: request.get("role", request["type"]),
)
def test_twin_games_that_differ_in_a_death_and_its_recast_are_alike_at_the_door(play, pack, then):
    with in_memory(play.console.game, pack) as console:
        games = play, Play(console)
        for game in games:
            load(game)
            came = game.check_in(by="door", player=id_of(game, "Cy"))
        play.record_fate(character="messalina", fate="dead")
        assert isinstance(answer(play, "game", then), int)

        def seen(game):
            log = game.console.log(DOOR)
            return game.view("door"), log.seq, log.latest(), log.to_undo()

        assert seen(games[0]) == seen(games[1])
        for _ in range(2):  # The Door's own entries are numbered among all the others.
            games[1].set_reminder(text="To keep the entries in step", turn=2)
        cy = {"type": "check_in", "player": id_of(play, "Cy")}
        walk_in = {"type": "add_walk_in", "name": "Wyn"}
        for request in (
            cy,
            {"type": "undo", "target": came},
            {"type": "undo", "target": came + 1},
            cy,
            cy | {"present": False},
            walk_in | {"name": "cy"},
            walk_in | {"role": "messalina"},
            walk_in | {"role": "harbour-master"},
            walk_in | {"team": "dark-empire"},
        ):
            assert answer(games[0], "door", request) == answer(games[1], "door", request)
            assert seen(games[0]) == seen(games[1])


def test_a_death_does_not_show_on_a_latecomer_who_had_that_role_before(play):
    load(play)
    play.start_clock()
    play.give_role(player=id_of(play, "Di"), role="messalina")
    before = sent_to(play)
    play.record_fate(character="messalina", fate="dead")
    play.recast(character="messalina", role="harbour-master")
    assert sent_to(play) == before


@pytest.mark.parametrize("words", ["oneill", "o'neill", "O’Neill", "zoe"])
def test_the_log_finds_a_name_however_it_is_typed(play, words):
    play.add_walk_in(by="door", name="Zoë O’Neill")
    assert play.console.log(DOOR).latest(search=Search(words))
