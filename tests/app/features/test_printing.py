"""`urr print`, and the routes of the Print page."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from app.console import folder
from tests import small_pack
from tests.app.client import START, client_of
from tests.app.process import served
from tests.live import running
from tests.play import Play
from tests.printables.reading import Pdf


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return small_pack.write(tmp_path_factory.mktemp("packs") / "small")


def test_a_changed_pack_is_served_and_printed_and_its_qr_codes_open_their_stations(
    urr, small, tmp_path
):
    data, out = tmp_path / "game", tmp_path / "kit"
    urr("links", "--event", small, "--data", data)
    with served(data) as (_, api, _):
        api.do(START)
        status, said = urr("print", "--out", out, "--event", small, "--data", data)
        cards = Pdf((out / "join-cards.pdf").read_bytes())
        links = [link for page in range(len(cards)) for link in cards.codes(page)]
        opened = {api.get(link).headers["location"] for link in links}

    def text(name):
        return Pdf((out / f"{name}.pdf").read_bytes()).text

    teams = (f"team-{team}" for team in small_pack.TEAMS)
    assert status == 0
    assert str(out) in said
    assert f"It is for “{small_pack.NAME}”, the game in {data}." in said
    stations = "game", "umpire", "hall", "door", "table-1", "table-2", *teams
    assert opened == {f"/at/{station}" for station in stations}
    assert {file.stem for file in (out / "briefings").iterdir()} == set(small_pack.TEAMS)
    assert "You start with 120 gold" in text("briefings/river-folk")
    assert "Pikemen 3" in text("tokens")
    assert "Table 2" in text("signs")
    assert "Table 3" not in text("signs")
    assert "Field 6" in text("maps/city")
    assert "Field 7" not in text("maps/city")
    for file in out.rglob("*.pdf"):
        assert small_pack.NAME in (words := Pdf(file.read_bytes()).text)
        has_aims = file.parent.name in ("roles", "players", "envelopes")
        assert "Longbeards" not in words or has_aims, file


def test_printing_again_clears_out_a_player_who_has_left_and_nothing_else(urr, small, tmp_path):
    out, data = tmp_path / "kit", tmp_path / "game"
    for name in "Ann", "Bea 🐉":
        with folder.opened(data, str(small)) as game:
            Play(game.console).load_cast(id=name, players=[{"player": name, "team": "urr"}])
        urr("print", "--out", out, "--data", data, "--address", "http://127.0.0.1:8000")
        (out / "players" / f"my notes on {name[:3]}.pdf").touch()

    assert sorted(file.name for file in (out / "players").iterdir()) == [
        "my notes on Ann.pdf",
        "my notes on Bea.pdf",
        "urr-bea.pdf",
    ]
    assert "“Bea 🐉”" in urr.errors


def test_one_document_is_printed_alone_on_the_paper_that_is_asked_for(urr, tmp_path):
    arguments = "print", "--data", tmp_path / "game", "--out", tmp_path / "kit"
    assert "sheets/messalina" in urr(*arguments, "--list")[1]

    urr(*arguments, "--only", "sheets/messalina", "--paper", "Letter")

    (file,) = (tmp_path / "kit").rglob("[!.]*.*")
    assert file.name == "messalina.pdf"
    assert Pdf(file.read_bytes()).sizes == {(612, 792)}


def test_a_game_under_way_is_printed_by_its_own_pack_and_says_so(urr, tmp_path, own_pack):
    with folder.opened(tmp_path / "game", str(own_pack)) as game:
        Play(game.console).start_clock()
    own_pack.edit("event.toml", '"The Freedom of Urr"', '"Another Day"')

    urr("print", "--data", tmp_path / "game", "--out", tmp_path, "--only", "signs")

    assert "Another Day" not in Pdf((tmp_path / "signs.pdf").read_bytes()).text
    assert "follows the pack that it has stored" in urr.errors


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (("--address", "192.168.1.20"), "is not an address such as"),
        (("--wifi-password", "secret"), "needs the network’s name"),
        (("--wifi", "x" * 33), "longer than 32"),
        (("--only", "tokns"), "Did you mean tokens"),
        (("--only", "signs", "--out", __file__), "is a file. --out needs a folder"),
    ],
)
def test_a_mistake_is_named(urr, tmp_path, mistake, words):
    message, _ = urr("print", "--data", tmp_path / "game", "--out", tmp_path / "kit", *mistake)
    assert words in message
    assert not (tmp_path / "kit").exists()


@pytest.mark.parametrize("path", ["kit", "kit.zip", "kit/guide.pdf", "kit/briefings/urr.png"])
def test_only_the_game_umpire_is_given_the_kit(untouched, path):
    for station in "umpire", "team-urr", "hall":
        assert untouched.read(f"/api/{path}", station).status_code == 403
    assert untouched.read(f"/api/{path}", None).status_code == 401


@pytest.fixture
def api(small, tmp_path):
    with (
        folder.opened(tmp_path, str(small)) as game,
        running(game) as live,
        client_of(live, game) as client,
    ):
        yield client


def test_the_routes_print_by_the_remembered_choices(api):
    def choose(by="game", **choices):
        return api.post("/api/printing", json=choices, headers=api.bearer(by))

    api.timeout = 120  # Printing gives way to whatever else the machine is doing.
    assert choose("umpire", paper="letter").status_code == 403
    assert choose(paper="a3").status_code == 422
    choose(wifi="Hall", wifi_password="sesame")
    assert choose(paper="letter").json()["wifi_password"] == "sesame"

    cards = api.read("/api/kit/join-cards.pdf").content
    preview = api.read("/api/kit/join-cards.png?page=2&width=306")

    assert "Password: sesame" in Pdf(cards).text
    assert Image.open(BytesIO(preview.content)).size == (306, 396)
    assert preview.headers["x-pages"] == str(len(Pdf(cards)))
    assert ZipFile(BytesIO(api.read("/api/kit.zip").content)).read("join-cards.pdf") == cards
    assert "only 4 pages" in api.read("/api/kit/join-cards.png?page=5").json()["error"]
    assert api.read("/api/kit/nothing.pdf").status_code == 422


@pytest.mark.packs("plain")
def test_a_pack_that_cannot_be_printed_does_not_pass_the_check(urr, own_pack, tmp_path):
    own_pack.edit("tokens.toml", "fewest_stacks = 3", "fewest_stacks = 60")
    own_pack.edit("tokens.toml", "most_stacks = 12", "most_stacks = 60")
    refusal, _ = urr("print", "--event", own_pack, "--data", tmp_path / "game", "--only", "tokens")
    assert "tokens.pdf would need" in refusal
    assert urr("check", own_pack)[0] == refusal
