"""A player's page and key, over the wire."""

import json
import re

import pypdfium2
import pytest
from websockets.exceptions import ConnectionClosed

from app.console import folder
from app.features import rendering
from app.features.again import begin_again
from app.games import GAMES
from app.live.screens import Screens
from app.live.served_game import ServedGame
from tests.app.client import GIFT, client_of, frame, sent_so_far, storm
from tests.pictures import illustrated
from tests.umpire.urr.twins import CAST, stations_of

DEATH = {"type": "record_fate", "character": "fabian", "fate": "dead"}
TO_THE_ELVES = {"type": "recast_as_new", "character": "fabian", "name": "Spy", "team": "elves"}


@pytest.fixture
def who(play):
    play.load_cast(players=CAST)
    return stations_of(play)


@pytest.fixture
def api(who, live, game_folder):
    with client_of(live, game_folder) as client:
        yield client


def test_links_lists_the_door_and_each_player_as_json_and_no_player_in_the_terminal(
    urr, who, game_folder
):
    found = json.loads(urr("links", "--json", "--data", game_folder.path)[1])
    assert list(found) == [*game_folder.console.stations, *who.values()]
    assert "door" in found
    assert found[who["Fay"]]["url"].endswith(game_folder.console.keys[who["Fay"]].key)
    assert "Fay" not in urr("links", "--data", game_folder.path)[1]


def test_a_code_is_shown_on_that_players_sheet_and_nowhere_else(api, who, game_folder):
    console = game_folder.console

    def shown(station, query):
        html = api.read(f"/at/{station}?{query}", station).raise_for_status().text
        return [name for name, each in who.items() if console.keys[each].code in html]

    fay = f"player={who['Fay'].removeprefix('player-')}"
    assert shown("game", f"page=cast&{fay}") == ["Fay"]
    for station in "game", "umpire", "team-urr", who["Fay"]:
        for page in set(GAMES["urr"].PAGES[console.station(station).role]) - {"cast"}:
            assert shown(station, f"page={page}&{fay}") == []


def test_a_players_phone_is_neither_listed_nor_missed(api, who, live):
    def ready():
        live.call(live.game.status.refresh)
        return live.game.status.checks

    before = [check for check in ready() if check.topic == "Stations"]
    with api.socket(who["Fay"], "?page=role&device=abc") as socket:
        frame(socket)
        assert api.read("/api/devices").json() == {"devices": []}
        assert [check for check in ready() if check.topic == "Stations"] == before


def test_a_typed_code_opens_the_page_and_no_other_station(api, who, game_folder):
    code = game_folder.console.keys[who["Fay"]].code
    page = api.post("/join", data={"code": code.lower()}, follow_redirects=True)
    assert page.url.path == f"/at/{who['Fay']}"
    assert "Captain Regent Fabian" in page.text
    for other in who["Uma"], "team-urr", "game":
        assert api.get(f"/at/{other}").status_code == 403


def test_a_replaced_key_or_a_removal_cuts_off_the_phone(api, who):
    def replace(station):
        api.post("/api/keys", json={"station": station}, headers=api.bearer("game"))

    def remove(station):
        api.do({"type": "remove_player", "player": station.removeprefix("player-")})

    for station, cut_off in (who["Fay"], replace), (who["Uma"], remove):
        with api.socket(station) as socket:
            frame(socket)
            cut_off(station)
            with pytest.raises(ConnectionClosed):
                frame(socket)
        assert api.read("/api/state", station).status_code == 401
    assert api.read("/api/state", who["Bea"]).status_code == 200


def test_replacing_every_key_takes_the_players_too_even_of_one_who_has_left(api, who):
    left = api.do({"type": "remove_player", "player": who["Uma"].removeprefix("player-")})
    answer = api.post("/api/old-keys", json={"replace": True}, headers=api.bearer("game"))
    api.keys["game"] = answer.json()["key"]
    api.do({"type": "undo", "target": left})
    assert {api.read("/api/state", station).status_code for station in who.values()} == {401}


def test_keys_outlast_a_restart_and_a_fresh_start_but_not_a_new_event(who, game_folder, tmp_path):
    key = game_folder.console.keys[who["Fay"]]
    with folder.for_reading(game_folder.path) as game:
        assert game.console.keys[who["Fay"]] == key
    for name, kept in ("again", True), ("new", False):
        begin_again(game_folder.path, tmp_path.with_name(tmp_path.name + name), new_event=not kept)
        with folder.opened(tmp_path.with_name(tmp_path.name + name)) as game:
            assert (game.console.keys.station_with(key.key) == who["Fay"]) == kept
            assert bool(game.console.player_stations) == kept


def test_a_slip_that_another_copy_has_replaced_is_named_on_ready(who, game_folder):
    game_folder.merge_keys(game_folder.console.keys.ring.without([who["Fay"]]))
    checks = ServedGame(game_folder, lambda: [""]).status.checks
    (check,) = (each for each in checks if each.topic in ("Slips", "Cards"))
    assert check.page == "cast"
    assert "The slips of Fay no longer work" in check.text


@pytest.mark.parametrize("name", ["Fay", "Ned", "Wim"])
def test_no_page_of_theirs_has_a_button_that_acts(api, who, game_folder, name):
    offer = {"type": "offer_transfer", "to": "elves", "resource": "gold", "amount": 1}
    for team in "team-urr", "team-dark-empire":
        api.do(offer, by=team)
    acts = re.compile(r"data-command|[?;]form=|[?;]side=|sheet=open|sheet=units")
    for command in [GIFT, *storm()]:
        api.do(command)
        for query in "page=role", "page=log", "page=team&area=outer-wall-1":
            html = api.read(f"/at/{who[name]}?{query}", who[name]).raise_for_status().text
            assert not acts.findall(html), query


def test_an_open_page_turns_into_the_new_teams_whole(api, who):
    for page in GAMES["urr"].PAGES["player"]:
        with api.socket(who["Fay"], f"?page={page}") as socket:
            before = frame(socket)
            api.do(DEATH)
            sent_so_far(socket)
            recast = api.do(TO_THE_ELVES)
            after = frame(socket)
        assert after["fragments"].keys() == before["fragments"].keys()
        assert "You are now Spy." in after["fragments"]["own-calls"]
        with api.socket(who["Fay"], f"?page={page}") as socket:
            assert frame(socket) == after
        api.do({"type": "undo", "target": recast - 1, "cascade": True})


def test_a_page_that_cannot_be_drawn_for_the_new_team_is_cut_off(api, who, monkeypatch, caplog):
    api.do(DEATH)
    with api.socket(who["Fay"], "?page=team") as socket:
        frame(socket)
        monkeypatch.setattr(Screens, "open", lambda *_: 1 / 0)
        api.do(TO_THE_ELVES)
        with pytest.raises(ConnectionClosed):
            frame(socket)
    assert "could not be drawn" in caplog.text


def test_a_briefings_picture_goes_with_the_team(play, pack, who, request):
    play.load_pack(pack=illustrated(pack))
    api = request.getfixturevalue("api")
    (address,) = re.findall(r"/pictures/\w+/\w+", api.state(who["Eli"])["briefing"])

    def may_fetch():
        return [name for name, each in who.items() if api.read(address, each).status_code == 200]

    assert may_fetch() == ["Eli"]
    eli, fay = (who[name].removeprefix("player-") for name in ("Eli", "Fay"))
    api.do({"type": "swap_players", "player": eli, "other": fay})
    assert may_fetch() == ["Fay"]


def test_a_teams_fragments_are_drawn_once_for_all_its_players(play, who, game_folder, monkeypatch):
    screens = ServedGame(game_folder, lambda: [""]).screens
    phones = [
        screens.open(play.console.station(who[name]), {"page": "team"})
        for name in ("Fay", "Bea", "Uma", "Ned")
    ]
    for phone in phones:
        phone.whole_page()
    drawn, render = [], rendering.render
    monkeypatch.setattr(rendering, "render", lambda *args: drawn.append(args[0]) or render(*args))
    play.transfer(from_="urr", to="dark-empire", resource="gold", amount=1)
    now = play.console.now()
    assert all({"purse", "statement"} <= phone.changes(now).keys() for phone in phones)
    assert {drawn.count(name) for name in drawn} == {2}


def test_one_who_is_recast_into_another_team_is_printed_its_briefing_too(api):
    def text(name):
        pdf = pypdfium2.PdfDocument(api.read(f"/api/kit/{name}.pdf").raise_for_status().content)
        return [page.get_textpage().get_text_range() for page in pdf]

    api.do(DEATH, TO_THE_ELVES)
    (link,) = re.findall(r"/api/kit/(sheets/[\w-]+)\.pdf", api.read("/at/game").text)
    sheets, briefing = text(link), text("briefings/elves")
    assert "Fay" in sheets[0]
    assert sheets[-len(briefing) :] == briefing


@pytest.mark.parametrize(("dead", "is_offered"), [("fabian", False), ("messalina", True)])
def test_a_recast_can_be_skipped_in_a_tap_only_if_nobody_has_the_role(api, dead, is_offered):
    api.do(DEATH | {"character": dead})
    assert ("Nobody played them" in api.read("/at/game").text) == is_offered


def test_a_players_sheet_leads_to_their_slip(api, who, game_folder):
    sheet = api.read(f"/at/game?page=cast&player={who['Fay'].removeprefix('player-')}").text
    (link,) = re.findall(r'href="(/api/kit/slips/[^"]+)"', sheet)
    page = pypdfium2.PdfDocument(api.read(link).raise_for_status().content)[0]
    assert game_folder.console.keys[who["Fay"]].code in page.get_textpage().get_text_range()
