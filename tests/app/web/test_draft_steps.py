"""The editor's steps, previewed and taken on the draft of a served game."""

import pytest

NO_ELVES = {"do": "remove", "keys": ["teams", "elves"]}
PREVIEW, TAKE = "/api/draft/step/preview", "/api/draft/step"


@pytest.fixture
def post(api):
    return lambda route, by="game", **body: api.post(route, json=body, headers=api.bearer(by))


def save(post):
    post("/api/draft/save").raise_for_status()


def test_a_preview_changes_nothing_and_names_the_players_who_lose_their_role(post, live, play):
    cast = [{"player": "Ann", "team": "elves", "role": "first-envoy"}, {"player": "Bo"}]
    live.call(lambda: play.load_cast(players=cast))
    shown = post(PREVIEW, step=NO_ELVES).json()
    assert shown["title"] == "Remove “Elves”"
    assert shown["with_it"][-2:] == [
        "Ann loses the role of First Envoy, and waits for another.",
        "That leaves 1 player with no team.",
    ]
    assert post("/api/draft/save").status_code == 409
    assert post(TAKE, step=NO_ELVES, seen=shown["seen"]).json()["with_it"] == shown["with_it"]
    save(post)
    assert "elves" not in play.state.pack.teams
    assert not any(player.role for player in play.state.players.values())


def test_a_step_is_refused_if_the_draft_has_moved_on_since_its_preview(post):
    seen = post(PREVIEW, step=NO_ELVES).json()["seen"]
    post(TAKE, step={"do": "add", "keys": ["roles"], "name": "Bard", "values": {"team": "elves"}})
    refused = post(TAKE, step=NO_ELVES, seen=seen)
    assert (refused.status_code, "another screen" in refused.text) == (409, True)
    assert "Bard" in post(PREVIEW, step=NO_ELVES).json()["with_it"][0]


def test_a_new_team_does_not_take_the_key_of_one_that_is_still_saved(post):
    post(TAKE, step=NO_ELVES)
    added = post(TAKE, step={"do": "add", "keys": ["teams"], "name": "Elves"})
    assert added.json()["keys"] == ["teams", "elves-2"]


def test_in_play_a_key_is_never_used_again(post, live, play):
    live.call(play.start_clock)
    bard = {"do": "add", "keys": ["roles"], "name": "Bard"}
    for step in bard, {"do": "remove", "keys": ["roles", "bard"]}:
        post(TAKE, step=step).raise_for_status()
        save(post)
    assert post(TAKE, step=bard).json()["keys"] == ["roles", "bard-2"]


@pytest.mark.parametrize("step", [NO_ELVES, {"do": "sections", "count": 6}])
def test_what_play_leaves_no_room_for_is_refused_at_once(post, live, play, step):
    live.call(play.start_clock)
    refused = post(PREVIEW, step=step)
    assert (refused.status_code, "under way" in refused.text) == (409, True)


def test_only_the_game_umpire_takes_steps(post):
    for route in PREVIEW, TAKE:
        assert post(route, by="umpire", step=NO_ELVES).status_code == 403


@pytest.mark.parametrize(
    "step",
    [
        {"do": "burn", "keys": ["teams"]},
        {"do": "add", "keys": []},
        {"do": "add", "keys": ["dragons"], "name": "Smok"},
        {"do": "add", "keys": ["name", "x"], "name": "Smok"},
        {"do": "add", "keys": ["pictures"], "name": "Smok"},
        {"do": "add", "keys": ["teams"], "name": "Smok", "values": {"wings": 2}},
        {"do": "copy", "keys": ["combat"]},
        {"do": "move", "keys": ["teams", "elves", "gold"], "to": 1},
        {"do": "rename", "keys": ["combat"], "name": "Smok"},
        {"do": "remove", "keys": ["teams", "elves", "troops", "x"]},
        {"do": "remove", "keys": ["teams"]},
    ],
)
def test_a_step_that_makes_no_sense_is_refused_in_words(untouched, step):
    refused = untouched.post(TAKE, json={"step": step}, headers=untouched.bearer("game"))
    assert refused.status_code in (409, 422)
    assert refused.json()["error"].endswith(".")
