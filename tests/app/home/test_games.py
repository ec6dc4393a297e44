"""Home's list of games, and what is done with one."""

import re
import subprocess
import tarfile
from contextlib import closing
from sqlite3 import connect
from urllib.parse import urlsplit

import httpx
import pytest

from app.console import folder
from app.home.application import ROUTERS
from app.web import server
from tests.app.process import ROOT, URR
from tests.home import words
from tests.live import HOST, PATIENCE_S
from tests.release.storing import STORED


def listed(home):
    return re.findall(r'<article .*, in (.*)">', home.page())


def new_game(home, **fields):
    assert home.post("/new", **{"event": "urr", "sure": "yes", **fields}).url.path == "/at/game"
    return home.host.served.folder.path.name


def test_no_route_answers_without_the_key_even_on_the_laptop_and_with_a_stations(home):
    game = new_game(home)
    key = home.host.served.folder.console.keys["game"].key
    stations = {"Authorization": f"Bearer {key}", "Cookie": f"urr-key={key}; urr-key-game={key}"}
    routes = [route for router in ROUTERS for route in router.routes]
    assert len(routes) > 8
    with httpx.Client(trust_env=False, headers=stations) as stranger:
        for route in routes:
            path = re.sub(r"{\w+}", "x", route.path_format.replace("{game}", game))
            for query in "", f"?key={key}", "?key=é":
                [method] = route.methods
                answer = stranger.request(method, home.url + path + query, data={"sure": "yes"})
                assert answer.status_code == 401, path
                assert game not in answer.text
    assert home.host.served


def test_another_page_on_the_laptop_cannot_post_with_homes_cookie(home):
    game = new_game(home)
    origin = {"Origin": home.host.served.address}
    url = f"{home.url}/games/{game}/delete"
    assert home.browser.post(url, data={"sure": "yes"}, headers=origin).status_code == 403
    assert home.library.games()


def test_a_game_is_listed_with_the_name_date_and_turn_that_it_has_now(home):
    assert "Welcome" in home.page()
    new_game(home)
    assert "The Freedom of Urr Open now Not begun" in words(home.page())
    home.command("change_setup", figures={"name": "Urr <b>Ghent</b>", "date": "2027-03-06"})
    home.command("start_clock")
    home.command("end_turn", override="Testing")
    home.post("/close", sure="yes")
    shown = words(home.page())
    assert "Urr <b>Ghent</b> Turn 2 Event on 6 March 2027 Last used on" in shown
    assert "Carry on" in shown


def test_the_latest_game_comes_first_and_opening_another_asks_before_it_stops_the_hall(home):
    first, second = new_game(home), new_game(home)
    assert listed(home) == [second, first]

    assert "Close “The Freedom of Urr”?" in words(home.post(f"/games/{first}/open").text)
    assert home.host.served.folder.path.name == second
    assert home.post(f"/games/{second}/open").url.path == "/at/game"

    assert home.post(f"/games/{first}/open", sure="yes").url.path == "/at/game"
    assert listed(home) == [first, second]
    home.post("/close", sure="yes")
    assert listed(home) == [first, second]


def test_rulers_is_made_for_its_players_and_variant(home):
    new_game(home, event="rulers", players=5, variant="powerful")
    state = home.host.served.folder.console.state
    assert [len(state.regions_of(realm)) for realm in state.players] == [2] * 5


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"event": "rulers", "players": 99}, "2 to 12 players"),
        ({"event": "rulers", "players": "many"}, "layers"),
        ({"event": "rulers", "players": 4, "variant": "odd"}, "no variant"),
        ({"event": "../urr"}, "no such game"),
    ],
)
def test_a_new_game_that_is_refused_leaves_nothing(home, fields, cause):
    assert cause in words(home.post("/new", **fields).text)
    assert list(home.library.path.glob("*")) == []


def test_a_game_keeps_the_port_of_its_cards_and_offers_ways_round_when_it_is_taken(home):
    game = new_game(home)

    def port():
        return urlsplit(home.host.served.address).port

    def reopened(**fields):
        home.post("/close", sure="yes")
        return home.post(f"/games/{game}/open", **fields)

    printed = port()
    home.post("/close", sure="yes")
    with server.listen(HOST, printed):
        asked = words(reopened().text)
        assert f"Another program is using port {printed}" in asked
        spare = int(re.search(r"Use port (\d+) this once", asked)[1])
        reopened(port=spare)
        assert port() == spare
    reopened()
    assert port() == printed
    reopened(port=spare, keep_port=True)
    reopened()
    assert port() == spare


def test_a_game_that_another_console_serves_is_neither_opened_nor_deleted(home):
    with folder.opened(home.library.path / "theirs"):
        for action in "open", "delete":
            assert "already running" in home.post(f"/games/theirs/{action}", sure="yes").text
    assert home.post("/games/theirs/open").url.path == "/at/game"


@pytest.mark.parametrize(("action", "keeps_keys"), [("afresh", True), ("again", False)])
def test_beginning_again_keeps_the_trial_and_serves_the_new_game_on_its_port(
    home, action, keeps_keys
):
    trial = new_game(home)
    home.command("start_clock")
    address, link = home.host.served.address, home.host.served.link

    assert "Close “The Freedom of Urr”?" in home.post(f"/games/{trial}/{action}").text
    assert listed(home) == [trial]
    assert home.post(f"/games/{trial}/{action}", sure="yes").url.path == "/at/game"

    new, kept = map(home.library.game, listed(home))
    assert (new.about.has_begun, kept.id, kept.about.has_begun) == (False, trial, True)
    assert (home.host.served.address, home.host.served.link == link) == (address, keeps_keys)


@pytest.mark.parametrize(
    ("action", "old_tag", "new_tag", "made"),
    [
        ("afresh", "Trial", "After the trial", "Started afresh on"),
        ("again", "Earlier event", "New event", "Run again on"),
    ],
)
def test_a_game_is_told_from_the_one_that_began_again(home, action, old_tag, new_tag, made):
    old = new_game(home)
    home.command("start_clock")
    home.post(f"/games/{old}/{action}", sure="yes")
    home.post("/close", sure="yes")
    new, _ = listed(home)
    of_old, of_new = f"of Urr {old_tag} Turn 1", f"of Urr {new_tag} Not begun"

    for page in words(home.page()), words(home.page("/practice")):
        assert (of_old in page, of_new in page, made in page) == (True, True, True)
    for game, own, other in (old, of_old, of_new), (new, of_new, of_old):
        asked = words(home.post(f"/games/{game}/delete").text)
        assert (own in asked, other in asked) == (True, False)
        assert "One other game of this name is kept" in asked


def test_a_campaign_that_was_only_redrawn_has_not_begun(home):
    new_game(home, event="rulers", players=3)
    realm = next(iter(home.host.served.folder.console.state.realms))
    home.command("change_realm", realm=realm, name="Ghent")
    assert "Open now Not begun" in words(home.page())
    home.command("next_phase")
    assert "Open now Turn 1" in words(home.page())


@pytest.mark.parametrize("action", ["practice", "balance", "afresh"])
def test_no_new_game_is_made_in_a_file_that_has_been_emptied(home, action):
    (file := home.library.path / "emptied" / folder.DATABASE).parent.mkdir(parents=True)
    file.touch()
    assert "That game is damaged" in home.post(f"/games/emptied/{action}", games=1).text
    assert file.read_bytes() == b""


def test_deleting_asks_and_then_leaves_only_what_the_organiser_put_there(home):
    plain, annotated = new_game(home), new_game(home, event="rulers", players=3)
    home.browser.post(f"{home.host.served.address}/api/backup").raise_for_status()
    (notes := home.library.path / annotated / "notes.txt").write_text("Mine")

    assert "This game is open now" in home.post(f"/games/{annotated}/delete").text
    assert len(home.library.games()) == 2
    for game in plain, annotated:
        home.post(f"/games/{game}/delete", sure="yes")

    assert sorted(home.library.path.rglob("*")) == [notes.parent, notes]
    assert (home.library.games(), home.host.served) == ([], None)
    assert "no longer on this laptop" in home.post(f"/games/{plain}/open").text


def test_deleting_erases_what_a_crash_left_of_a_game_that_was_being_made(home):
    game = new_game(home)
    (half_made := home.library.path / "half-made").mkdir()
    for name in "game.sqlite.part", "game.sqlite.part-wal":
        (half_made / name).write_text("Adaeze Okonkwo")
    assert listed(home) == [game]
    home.post(f"/games/{game}/delete", sure="yes")
    assert list(home.library.path.iterdir()) == []


def test_only_a_listed_folder_can_be_named(home, tmp_path):
    with folder.opened(tmp_path):
        pass
    home.library.path.mkdir()
    assert home.post("/games/%2E%2E/delete", sure="yes").status_code == 409
    assert (tmp_path / folder.DATABASE).exists()


def test_practice_with_a_games_own_pack_has_its_setup_and_leaves_the_game_alone(home):
    game = new_game(home)
    home.command("change_setup", figures={"name": "Ghent", "combat_tables": 2})
    page = words(home.post(f"/games/{game}/practice", sure="yes").text)
    assert "Practice: Ghent" in page
    assert ("Table 2" in page, "Table 3" in page) == (True, False)
    assert "A practice game is open" in home.page()
    assert home.post(f"/games/{game}/open").url.path == "/at/game"
    assert home.host.served.folder.console.seq == 2


def test_only_the_game_umpires_screen_on_the_laptop_links_to_home(home):
    game = new_game(home)
    served, link = home.host.served, f'href="{home.url}/"'
    assert link in home.post(f"/games/{game}/open").text
    assert link not in home.browser.get(f"{served.address}/at/game", headers={"Host": "lan"}).text
    team = served.folder.console.keys["team-urr"].key
    assert link not in home.browser.get(f"{served.address}/join/{team}").text


@pytest.mark.parametrize("name", ["urr-1", "rulers-1"])
def test_a_game_of_the_first_release_is_listed_untouched_and_opens(home, tmp_path, name):
    with tarfile.open(STORED / f"{name}.tar.xz") as archive:
        [member] = (each for each in archive if each.name.endswith(folder.DATABASE))
        stored = archive.extractfile(member).read()
    (file := home.library.path / "old" / folder.DATABASE).parent.mkdir(parents=True)
    file.write_bytes(stored)
    [before] = home.library.games()
    assert file.read_bytes() == stored
    assert home.post("/games/old/open").url.path == "/at/game"
    assert (before.about.has_begun, before.about.turn) == (
        True,
        home.library.game("old").about.turn,
    )


def test_a_game_that_cannot_be_read_is_listed_and_one_of_a_newer_release_is_left_alone(home):
    game = new_game(home)
    home.post("/close", sure="yes")
    with closing(connect(home.library.path / game / folder.DATABASE)) as sql:
        sql.execute("PRAGMA user_version = 999")
    (home.library.path / "broken").mkdir()
    (home.library.path / "broken" / folder.DATABASE).write_text("Not a game at all")
    assert "broken Cannot be read" in words(home.page())
    assert "newer Urr Console" in home.post(f"/games/{game}/open").text


def test_quit_asks_if_a_game_is_open_and_then_stops_everything(home):
    game = new_game(home)
    assert "Close it, and quit" in home.post("/quit").text
    assert "has stopped" in home.post("/quit", sure="yes").text
    home.thread.join(PATIENCE_S)
    assert not home.thread.is_alive()
    with folder.locked(home.library.path / game):
        assert home.host.served is None


def test_the_command_prints_the_link_and_a_second_start_gives_the_same(tmp_path):
    command = *URR, "home", "--games", tmp_path / "mes jeux é", "--host", HOST
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().split()[-1]
            assert "Welcome" in httpx.get(link, trust_env=False).text
            second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
            assert second.stdout == f"Home is open already, at {link}\n"
            httpx.post(link.replace("/?", "/quit?"), trust_env=False)
            assert process.wait(PATIENCE_S) == 0
        finally:
            process.kill()


def test_home_listens_from_the_same_port_at_each_start_so_that_open_pages_lead_to_it(tmp_path):
    command = *URR, "home", "--games", tmp_path, "--host", HOST
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        link = process.stdout.readline().split()[-1]
        process.kill()
    assert urlsplit(link).port in range(28401, 28400 + server.SPARE_PORTS)
