import pytest
from websockets.exceptions import InvalidStatus

from tests.app.client import NEWS, frame


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wrong", "Basic {key}", "{key}"])
def test_without_a_valid_key_nothing_is_read_or_done(untouched, authorization):
    headers = {"Authorization": authorization.format(key=untouched.keys["game"])}
    for answer in (
        untouched.get("/api/state", headers=headers),
        untouched.get("/api/journal", headers=headers),
        untouched.post("/api/commands", json={"id": "a", **NEWS}, headers=headers),
    ):
        assert (answer.status_code, list(answer.json())) == (401, ["error"])


def test_a_socket_without_a_key_is_turned_away_as_any_request_is(api, server_errors):
    with pytest.raises(InvalidStatus) as refused, api.socket(by=None):
        pass
    assert refused.value.response.status_code == 401
    assert b"has not joined" in refused.value.response.body
    api.state()
    assert server_errors == []


def test_joining_sets_a_cookie_that_scripts_cannot_read_and_plain_http_can_carry(untouched):
    answer = untouched.get(f"/join/{untouched.keys['team-urr']}")

    assert (answer.status_code, answer.headers["location"]) == (303, "/at/team-urr")
    for cookie in answer.headers.get_list("set-cookie"):
        flags = set(cookie.lower().split("; "))
        assert flags >= {"httponly", "samesite=lax"}
        assert "secure" not in flags
    assert untouched.state(by=None) == untouched.state("team-urr")


def test_one_browser_can_be_both_the_game_screen_and_the_hall(untouched):
    for station in "game", "hall":
        untouched.get(f"/join/{untouched.keys[station]}")

    assert untouched.get("/api/state").json() == untouched.state("hall")
    assert untouched.get("/api/state?station=game").json() == untouched.state("game")


def test_naming_a_station_is_no_way_to_become_it(untouched):
    untouched.get(f"/join/{untouched.keys['hall']}")
    assert untouched.get("/api/state?station=game").status_code == 403

    untouched.cookies.set("urr-key-game", untouched.keys["hall"])
    assert untouched.get("/api/state?station=game").status_code == 403


def test_a_wrong_bearer_key_is_not_rescued_by_a_cookie(untouched):
    untouched.get(f"/join/{untouched.keys['game']}")
    assert untouched.get("/api/state", headers={"Authorization": "Bearer x"}).status_code == 401


@pytest.mark.parametrize(
    "origin", ["http://players.test", "http://127.0.0.1:1", "null", "http://["]
)
def test_a_cookie_is_no_good_from_another_sites_page(untouched, origin):
    untouched.get(f"/join/{untouched.keys['game']}")
    headers = {"Origin": origin, "Cookie": f"urr-key={untouched.keys['game']}"}

    answer = untouched.post("/api/commands", json={"id": "a", **NEWS}, headers=headers)
    assert answer.status_code == 403
    with pytest.raises(InvalidStatus, match="403"), untouched.socket(headers=headers):
        pass


def test_a_cookie_is_good_from_our_own_page_and_a_bearer_key_from_anywhere(api, live):
    ours = {"Origin": live.url, "Cookie": f"urr-key={api.keys['game']}"}
    bearer = {"Origin": "http://tools.test", **api.bearer("game")}
    for name, headers in {"ours": ours, "bearer": bearer}.items():
        seq = api.post("/api/commands", json={"id": name, **NEWS}, headers=headers).json()["seq"]
        with api.socket(headers=headers) as socket:
            assert frame(socket)["seq"] == seq


def test_leaving_forgets_every_station(untouched):
    for station in "game", "hall":
        untouched.get(f"/join/{untouched.keys[station]}")

    untouched.post("/leave")

    assert untouched.get("/api/state?station=game").status_code == 401
