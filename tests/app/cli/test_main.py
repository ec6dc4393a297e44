import json
import subprocess
import sys

import pytest

from app.console import folder, packs
from app.web.server import listen
from tests.app import lists
from tests.app.process import ROOT, served
from tests.live import HOST


def test_links_makes_the_game_and_gives_the_same_keys_once_it_is_running(urr, tmp_path):
    data = tmp_path / "new" / "Zoë’s game #1?"
    status, printed = urr("links", "--data", data, "--json")
    before = json.loads(printed)
    assert status == 0
    assert before.keys() >= {"game", "umpire", "table-1", "table-4", "hall", "team-urr"}

    with served(data) as (_, api, _):
        links = json.loads(urr("links", "--data", data, "--json")[1])
        for station, link in links.items():
            assert link["key"] == before[station]["key"]
            assert link["url"] == f"{api.base_url}/join/{link['key']}"
            assert api.get(link["url"]).headers["location"] == f"/at/{station}"


def test_links_for_a_person_has_a_line_for_each_station(urr, tmp_path):
    links = json.loads(urr("links", "--data", tmp_path, "--json")[1])
    lines = urr("links", "--data", tmp_path)[1].splitlines()
    assert [line.split()[-2:] for line in lines] == [[s["code"], s["url"]] for s in links.values()]


def test_check_passes_the_shipped_pack_and_names_each_fault_of_another(urr, own_pack):
    assert urr("check")[0] == urr("check", own_pack)[0] == 0
    own_pack.edit("teams.toml", "gold = 200", "gold = -1")
    own_pack.edit("turns.toml", "last_turn = 13\n", "")

    message, printed = urr("check", own_pack)

    assert "“teams.urr.gold” cannot be less than 0" in message
    assert "“turns.last_turn” is missing" in message
    assert printed == ""


@pytest.mark.packs("plain")
def test_serve_and_print_list_the_same_faults_as_check(urr, own_pack, tmp_path):
    own_pack.edit("teams.toml", "gold = 200", "golf = 200")
    own_pack.edit("areas.toml", 'holder = "urr"', 'holder = "ur"')
    faults, game = urr("check", own_pack)[0], ("--event", own_pack, "--data", tmp_path / "game")
    assert "2 faults" in faults
    assert urr("serve", *game, "--host", HOST, "--port", 0)[0] == faults
    assert urr("print", *game, "--out", tmp_path / "kit")[0] == faults


def test_new_makes_a_writable_copy_and_says_what_comes_next(urr, own_pack, tmp_path, pack):
    (own_pack.path / "teams.toml").chmod(0o444)
    target = tmp_path / "events" / "Zoë"
    status, printed = urr("new", own_pack, target)
    assert status == 0
    assert packs.read(str(target))[1] == pack
    assert (target / "teams.toml").stat().st_mode & 0o200
    assert (target / "teams.toml").read_bytes() == (own_pack.path / "teams.toml").read_bytes()
    assert all(f"urr {step}" in printed for step in ("check", "serve --event", "print --event"))


def test_new_tells_a_copy_from_the_shipped_pack_of_the_same_name(urr, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "urr check ./urr\n" in urr("new", "urr", "urr")[1]


def test_new_takes_an_empty_folder_and_overwrites_nothing(urr, tmp_path):
    assert urr("new", "urr", tmp_path)[0] == 0
    (tmp_path / "event.toml").write_text("mine")
    for target in tmp_path, tmp_path / "event.toml":
        assert "is already there" in urr("new", "urr", target)[0]
    assert "cannot be made" in urr("new", "urr", tmp_path / "event.toml" / "below")[0]
    assert (tmp_path / "event.toml").read_text() == "mine"


def test_new_copies_nothing_from_a_pack_with_a_link_that_leads_out(urr, own_pack, tmp_path):
    (tmp_path / "diary").write_text("private")
    (own_pack.path / "briefings/trolls.md").symlink_to(tmp_path / "diary")
    assert "briefings/trolls.md: This is a link" in urr("new", own_pack, tmp_path / "copy")[0]
    assert not (tmp_path / "copy").exists()


def test_a_busy_port_is_named_with_the_way_out(urr, tmp_path):
    with listen(HOST, 0) as taken:
        port = taken.getsockname()[1]
        message, _ = urr("serve", "--data", tmp_path, "--host", HOST, "--port", port)
    assert f"port {port}" in message
    assert "--port" in message


def test_a_second_server_on_a_game_points_to_the_first(urr, tmp_path):
    with folder.opened(tmp_path):
        message, _ = urr("serve", "--data", tmp_path, "--host", HOST, "--port", 0)
    assert "already running" in message


def test_a_file_is_no_folder_for_a_game(urr, tmp_path):
    (tmp_path / "file").touch()
    message, printed = urr("links", "--data", tmp_path / "file", "--json")
    assert "cannot be used" in message
    assert printed == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["check", "~nobody-at-all/pack"], "neither a shipped pack"), (["links", "--jsno"], "jsno")],
)
def test_a_mistake_is_one_message_on_standard_error(arguments, words):
    done = subprocess.run([sys.executable, "-m", "app", *arguments], cwd=ROOT, capture_output=True)
    assert done.returncode != 0
    assert done.stdout == b""
    assert done.stderr.count(words.encode()) == 1
    assert b"Traceback" not in done.stderr


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "who plays whom").write_bytes(content)
        return tmp_path / "who plays whom"

    return save


def test_cast_reads_a_list_for_a_program_or_a_person(urr, saved):
    status, printed = urr("cast", saved(lists.FROM_WINDOWS), "--json")
    assert (status, json.loads(printed)) == (0, lists.CAST)
    lines = urr("cast", saved(lists.SIGN_UP_FORM))[1].splitlines()
    assert lines[1] == "Joost in 't Veld  Urr          Trade Master"
    assert "Nothing was loaded" in lines[-1]


@pytest.mark.packs("plain")
def test_cast_goes_by_the_names_of_the_pack_that_it_is_given(urr, saved, own_pack):
    own_pack.edit("teams.toml", '"Elfen"', '"Fair Folk"')
    printed = urr("cast", saved(b"Name,Team\nBo,Fair Folk"), "--event", own_pack, "--json")[1]
    assert json.loads(printed)[0]["team"] == "elves"


def test_cast_loads_a_list_once_however_often_it_is_given(urr, saved, tmp_path):
    load = ("cast", saved(lists.PLAIN), "--data", tmp_path / "game")
    assert "Joost in 't Veld plays Trade Master" in urr(*load)[1]
    assert "Nothing has changed" in urr(*load)[1]
    assert json.loads(urr(*load, "--json")[1]) == lists.CAST
    with folder.for_reading(tmp_path / "game") as game:
        assert (game.console.seq, len(game.console.state.players)) == (2, len(lists.CAST))


def test_a_faulty_list_leaves_no_game_behind(urr, saved, tmp_path):
    message, printed = urr("cast", saved(lists.THREE_FAULTS), "--data", tmp_path / "game", "--json")
    assert (message.count("\nRow "), printed) == (3, "")
    assert not (tmp_path / "game").exists()


def test_cast_points_to_the_cast_page_while_the_game_runs(urr, saved, tmp_path):
    with folder.opened(tmp_path / "game"):
        message, _ = urr("cast", saved(lists.PLAIN), "--data", tmp_path / "game")
    assert "Cast page" in message


def test_cast_says_so_when_there_is_no_such_file(urr, tmp_path):
    assert "cannot be read" in urr("cast", tmp_path / "lost.csv")[0]
    assert "is a folder" in urr("cast", tmp_path)[0]
