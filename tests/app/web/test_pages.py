import re

import pytest

from app.games import GAMES
from app.system import bundled, locations
from tests.app.client import NEWS, storm


@pytest.fixture
def code(untouched_game):
    return untouched_game[1].console.keys["table-2"].code


def test_a_code_joins_however_it_is_typed_and_however_often(untouched, code):
    for typed in code, code, code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')} ":
        assert untouched.get("/join", params={"code": typed}).headers["location"] == "/at/table-2"
    assert untouched.get(f"/join/{code}").headers["location"] == "/at/table-2"


def test_a_typed_code_is_not_a_bearer_key(untouched, code):
    answer = untouched.get("/api/state", headers={"Authorization": f"Bearer {code}"})
    assert answer.status_code == 401


@pytest.mark.parametrize(
    "path", ["/join/wrong", "/join?code=---", "/join/%F0%9F%8F%B0", "/at/game"]
)
def test_a_wrong_code_or_none_leads_to_the_door(untouched, path):
    answer = untouched.get(path)
    assert answer.status_code == 401
    assert 'name="code"' in answer.text
    assert not untouched.cookies


def test_the_bare_address_is_the_door_and_then_the_stations_screen(untouched):
    assert 'name="code"' in untouched.get("/").text
    untouched.get(f"/join/{untouched.keys['hall']}")
    assert untouched.get("/").headers["location"] == "/at/hall"


def test_another_sites_page_cannot_make_a_device_leave(untouched):
    untouched.get(f"/join/{untouched.keys['hall']}")
    assert untouched.post("/leave", headers={"Origin": "http://players.test"}).status_code == 403
    assert untouched.get("/api/state").status_code == 200


@pytest.mark.parametrize(
    "path", ["/at/game", "/at/team-urr?page=game", "/at/team-urr?page=../sign-in"]
)
def test_a_team_cannot_open_an_umpires_screen(untouched, path):
    assert untouched.read(path, by="team-urr").status_code == 403


def test_a_screens_first_html_holds_its_content_escaped(api):
    api.do(NEWS | {"text": "<b>Lunch</b> is served"})
    html = api.read("/at/hall", by="hall").text
    assert "&lt;b&gt;Lunch&lt;/b&gt; is served" in html
    assert "<b>Lunch" not in html


def test_no_page_shows_a_key_or_a_code_except_to_the_game_umpire(api, game_folder):
    api.do(*storm())
    console = game_folder.console
    passes = [console.keys[station] for station in console.stations]
    for station in "umpire", "table-1", "team-urr", "hall":
        for page in GAMES["urr"].PAGES[console.stations[station].role]:
            html = api.read(f"/at/{station}?page={page}", by=station).raise_for_status().text
            assert not any(secret.key in html or secret.code in html for secret in passes)
    html = api.read("/at/game?page=join").text
    assert all(secret.code in html for secret in passes)


def test_a_command_for_the_default_folder_names_none(game_folder, monkeypatch):
    monkeypatch.setattr(locations, "GAME", game_folder.path)
    assert game_folder.command("serve") == "urr serve"


def test_a_typed_code_is_posted_and_so_is_in_no_address(untouched, untouched_game):
    code = untouched_game[1].console.keys["table-2"].code
    assert 'method="post" action="/join"' in untouched.get("/join").text
    assert untouched.post("/join", data={"code": code}).headers["location"] == "/at/table-2"
    for body, status in (b"", 401), (b"code=\xff%ff", 401), (b"code=" + b"A" * 1_000, 413):
        assert untouched.post("/join", content=body).status_code == status


@pytest.mark.parametrize(
    ("scanned", "offered"),
    [
        (["game", "umpire", "hall", "table-1"], ["game umpire"]),
        (["team-elves", "team-urr"], ["team-elves"]),
        (["table-1", "hall", "umpire"], []),
        (["umpire", "game"], []),
    ],
)
def test_a_screen_offers_to_drop_the_keys_that_open_more_than_its_own(untouched, scanned, offered):
    for station in scanned:
        page = untouched.get(f"/join/{untouched.keys[station]}", follow_redirects=True).text
    assert re.findall(r'data-other-keys="(.*?)"', page) == offered


def test_a_script_or_a_stylesheet_reads_every_data_attribute():
    """Otherwise a name that changes in a script is lost without an error."""

    def text_of(folder, *patterns):
        files = (file for pattern in patterns for file in folder.rglob(pattern))
        return " ".join(file.read_text(encoding="utf-8") for file in files)

    def in_dataset(name):
        return re.sub(r"-(\w)", lambda letter: letter[1].upper(), name)

    words = set(re.findall(r"[\w-]+", text_of(bundled.STATIC, "*.js", "*.css")))
    written = set(re.findall(r"data-([a-z-]+)", text_of(bundled.TEMPLATES, "*.html")))
    unread = {it for it in written if words.isdisjoint({it, f"data-{it}", in_dataset(it)})}
    only_for_tests = {"region", "slide"}
    assert unread - only_for_tests == set()
