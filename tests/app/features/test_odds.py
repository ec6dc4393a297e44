import json
from threading import Event

import pytest

from tests.app.client import storm

BATTLE = {"attack": "4 infantry", "defence": "1 militia, 1 archers", "area": "field-1"}
OPTIONS = [part for name, value in BATTLE.items() for part in (f"--{name}", value)]
QUESTIONS = {
    "battle": BATTLE,
    "duel": {"a": "great", "b": "plain"},
    "fight": {"area": "outer-wall-1"},
}


def ask(api, name, fields, by="umpire"):
    return api.post(f"/api/odds/{name}", json=fields, headers=api.bearer(by), timeout=60)


def test_a_duel_is_four_numbers_for_a_program_and_fractions_for_a_person(urr, game_folder):
    status, printed = urr("odds", "duel", "great", "plain", "--json")
    chances = {"fight": 11 / 36, "a_wins": 125 / 216, "b_wins": 55 / 216, "tie": 1 / 6}
    assert (status, json.loads(printed)) == (0, chances)
    assert "A wins: 57.9% (125 in 216)" in urr("odds", "duel", "great", "plain")[1]


def test_a_battle_says_how_exact_it_is_and_the_route_agrees_with_the_command(urr, untouched):
    odds = json.loads(urr("odds", "battle", *OPTIONS, "--json")[1])
    assert odds == ask(untouched, "battle", BATTLE).json()
    assert odds["exact"] is True
    assert urr("odds", "battle", *OPTIONS)[1].splitlines() == [
        f"The attack takes Field 1: {odds['attack_takes_area']:.1%}",
        f"Steps that the attack loses: {odds['attack_steps_lost']:.1f} of 16, on average",
        f"Steps that the defence loses: {odds['defence_steps_lost']:.1f} of 8, on average",
        "These odds are exact, if nobody retreats.",
    ]


def test_sway_is_asked_of_rulers_with_the_players_dice_first(urr):
    strong, weak = (json.loads(urr("odds", "sway", *dice, "--json")[1]) for dice in ("31", "13"))
    assert strong.keys() == {"persuaded"}
    assert 0 < weak["persuaded"] < strong["persuaded"] < 1


@pytest.mark.packs("plain")
def test_the_odds_are_those_of_the_pack_that_is_named(urr, own_pack):
    own_pack.edit("combat.toml", "hit_thresholds = [6, 10, 14]", "hit_thresholds = [12]")
    odds = json.loads(urr("odds", "battle", *OPTIONS, "--event", own_pack, "--json")[1])
    assert (odds["attack_takes_area"], odds["attack_steps_lost"]) == (0, 0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["duel", "plain", "grate"], "Did you mean “great”?"),
        (["battle", *OPTIONS, "--attack", "99 infantry"], "up to 24 units a side"),
        (["sway", 2, 1, "--event", "urr"], "no odds of “sway”. Ask for duel, battle or fight."),
    ],
)
def test_a_mistake_is_a_sentence_and_no_output(urr, game_folder, arguments, words):
    message, printed = urr("odds", *arguments, "--json")
    assert words in message
    assert printed == ""


def test_odds_reach_only_the_stations_that_see_every_stack(api):
    api.do(*storm(), {"type": "open_stacks", "table": 1})
    before = api.journal()
    for station in api.keys:
        status = 200 if station in ("game", "umpire") else 403
        assert api.read(f"/at/{station}?page=odds", station).status_code == status, station
        for name, fields in QUESTIONS.items():
            for route in name, f"{name}.html":
                assert ask(api, route, fields, station).status_code == status, (station, route)
    assert ask(api, "fight", QUESTIONS["fight"], by=None).status_code == 401
    assert api.journal() == before


def test_a_refused_station_learns_nothing_of_whether_there_is_a_fight(api):
    api.do(*storm())
    areas = "outer-wall-1", "field-2", "nowhere"
    assert len({ask(api, "fight", {"area": area}, "team-urr").text for area in areas}) == 1


@pytest.mark.parametrize(
    ("name", "fields", "status", "words"),
    [
        ("duel", {"a": "plain"}, 422, "“B” is missing"),
        ("duel", {"a": "plain", "b": "x" * 2001}, 422, "cannot be longer than 2,000"),
        ("battle", BATTLE | {"defence": "1 milita"}, 422, "Did you mean “militia”?"),
        ("fight", {"area": "field-1"}, 409, "There is no fight for Field 1"),
        ("weather", {}, 422, "no odds of “weather”"),
    ],
)
def test_a_bad_question_gets_its_status_and_a_sentence(untouched, name, fields, status, words):
    answer = ask(untouched, name, fields)
    assert (answer.status_code, words in answer.json()["error"]) == (status, True)


def test_odds_do_not_wait_for_printing(untouched, untouched_game):
    server, _ = untouched_game
    kit_is_printed = Event()
    server.state.pools["printing"]._threads.submit(kit_is_printed.wait)
    try:
        assert ask(untouched, "duel", QUESTIONS["duel"]).json()["tie"] == 1 / 6
    finally:
        kit_is_printed.set()
