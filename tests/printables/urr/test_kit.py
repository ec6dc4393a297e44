"""The whole kit, read back, for a full cast with awkward names."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.console import folder
from printables.kit import packing
from tests.browser.scenes import full_cast
from tests.play import FakeClock, Play
from tests.printables.reading import ADDRESS, Pdf, job_of

LONG = (
    "Maximiliaan Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh van der Meer tot Oostenrijk"
)
AWKWARD = ["Zoë", "Łukasz", "Жанна", "<b>Bold</b> & Co", '<img src="/etc/hosts"/>', "*star*", LONG]
UNPRINTABLE = ["李 Wei", "李 Na", "Sam 🐉"]
SIZES = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture(scope="module")
def game(tmp_path_factory, pack):
    cast = full_cast(pack)
    for listing, name in zip(cast, AWKWARD + UNPRINTABLE, strict=False):
        listing["player"] = name
    with folder.opened(tmp_path_factory.mktemp("kit"), now=FakeClock()) as opened:
        Play(opened.console).load_cast(players=cast)
        yield opened


@pytest.fixture(scope="module")
def kits(game):
    return {paper: list(job_of(game, paper=paper).whole()) for paper in SIZES}


@pytest.fixture(scope="module")
def texts(kits):
    return {file.document.name: Pdf(file.data).pages for file in kits["a4"]}


def squeezed(pages):
    """Without the spaces, since a long name breaks across lines."""
    return "".join(pages).replace(" ", "")


@pytest.mark.parametrize("paper", SIZES)
def test_every_sheet_has_the_papers_size_and_no_ink_within_10_mm_of_its_edge(kits, paper):
    for file in kits[paper]:
        pdf = Pdf(file.data)
        assert pdf.sizes == {SIZES[paper]}, file.document.name
        # The rest of a player's file is a briefing and the guide, which are measured themselves.
        for page in range(len(pdf) if file.document.copies else 1):
            assert pdf.narrowest_margin_mm(page) >= 10, (file.document.name, page)


def test_every_font_is_embedded(kits):
    for file in kits["a4"]:
        named = re.findall(rb"/BaseFont ?/", file.data)
        assert len(named) == file.data.count(b"/FontFile2") > 0, file.document.name


def test_each_foot_has_the_event_the_reader_and_the_page_number(texts, pack):
    for name, pages in texts.items():
        # The rest of a player's file is a briefing and the guide, each numbered by itself.
        own = pages[:1] if name.startswith(("players/", "envelopes/")) else pages
        for number, page in enumerate(own, 1):
            assert pack.name in page, name
            assert "For: " in page, name
            assert f"Page {number} of {len(own)}" in page, name


def test_every_role_has_a_sheet_of_its_own_and_a_badge(texts, pack, game):
    players = {p.role: p.name for p in game.console.state.players.values()}
    for key, role in pack.roles.items():
        (sheet,) = (page for page in texts[f"roles/{role.team}"] if role.aims[:60] in page)
        assert role.name in sheet
        assert squeezed(role.name) in squeezed(texts["badges"])
        if players.get(key, UNPRINTABLE[0]) not in UNPRINTABLE:
            assert squeezed(f"Played by {players[key]}") in squeezed(sheet)
        assert ("until a recast" in sheet) == role.spare


def test_no_file_holds_the_secrets_of_a_team_that_it_is_not_for(kits, texts, pack):
    secrets = {team: [] for team in pack.teams}
    for role in pack.roles.values():
        secrets[role.team].append(role.aims[:60])
    for spell in pack.spells.values():
        secrets[spell.team].append(spell.text[:40])
    for team, briefing in pack.briefings.items():
        secrets[team] += re.findall(r"[A-Za-z, ]{50,}", briefing)

    for document in (file.document for file in kits["a4"]):
        text = squeezed(texts[document.name])
        told = {
            team for team, theirs in secrets.items() if any(squeezed(s) in text for s in theirs)
        }
        if document.name.startswith(("briefings/", "roles/", "players/", "envelopes/")):
            (team,) = told
            assert document.name.partition("/")[2].startswith(team)
        assert document.secret or not told, document.name


def test_a_players_file_has_their_own_aims_and_not_their_friends(texts, pack):
    text = " ".join(texts["players/dark-empire-zoe"])
    assert [key for key, role in pack.roles.items() if role.aims[:60] in text] == [
        "prince-of-darkness"
    ]
    assert texts["players/dark-empire-zoe"][1:] == texts["briefings/dark-empire"] + texts["guide"]
    assert sum(name.startswith("players/") for name in texts) == 50


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_prints_as_it_was_typed(texts, name):
    for document in "badges", "check-in", "roles/dark-empire":
        assert squeezed(name) in squeezed(texts[document]), document


def test_a_character_that_the_fonts_lack_is_reported_once_with_each_name_that_has_it(
    game, kits, texts
):
    assert sorted(packing.complaints(kits["a4"], job_of(game).inputs)) == [
        "The fonts lack 李 in “李 Na”. Each prints as □.",
        "The fonts lack 李 in “李 Wei”. Each prints as □.",
        "The fonts lack 🐉 in “Sam 🐉”. Each prints as □.",
        "The join cards lead to http://127.0.0.1:8000, which no other device can reach.",
    ]
    assert "□ Wei" in " ".join(texts["badges"])


def test_the_packing_list_has_each_file_with_its_pages_copies_paper_and_reader(kits, texts):
    listed = squeezed(texts["packing-list"])
    for file in kits["a4"][:-1]:
        d = file.document
        secret = "Secret" if d.secret else "No"
        row = f"{d.name}.pdf {d.title} {file.pages} {d.copies} {d.stock} {d.reader} {secret}"
        assert squeezed(row if d.copies else "players/ holds 50 files") in listed
    assert squeezed("envelopes/ holds 9 files") in listed
    assert all(thing in listed for thing in ("dice", "cards", "boxes", "router"))


def test_the_same_game_gives_the_same_bytes_at_any_time_and_on_every_core(game, kits, tmp_path):
    """`urr print` goes by the time of day, and shares the documents out."""
    options = "--data", game.path, "--out", tmp_path, "--address", ADDRESS
    CliRunner().invoke(cli, ["print", *map(str, options)], catch_exceptions=False)
    archive = (tmp_path / "kit.zip").read_bytes()

    assert archive == packing.zipped(kits["a4"])
    with ZipFile(BytesIO(archive)) as opened:
        assert {name: opened.read(name) for name in opened.namelist()} == {
            f"{file.document.name}.pdf": file.data for file in kits["a4"]
        }
