"""The whole kit: at the start, in a crowded later campaign, and for the largest map."""

import re

import pytest
from typer.testing import CliRunner

from app.cli.main import cli
from app.console import folder
from printables.kit import packing
from tests.play import FakeClock
from tests.printables.reading import ADDRESS, Pdf, job_of, read
from tests.printables.rulers.scenes import IMAGE, LONG, MARKUP

SIZES = {"a4": (595, 842), "letter": (612, 792)}


def run(*words):
    result = CliRunner().invoke(cli, [str(word) for word in words])
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def largest(tmp_path_factory):
    place = tmp_path_factory.mktemp("largest")
    run("new", "rulers", place / "pack", "--players", 12, "--variant", "intrigue", "--seed", 1)
    with folder.opened(place / "game", str(place / "pack"), FakeClock()) as opened:
        files = job_of(opened, paper="letter").whole()
        return opened.console.state, {file.document.name: file for file in files}


@pytest.mark.parametrize("paper", SIZES)
def test_urr_print_gives_a_one_sheet_map_a_sheet_a_realm_and_a_two_sided_reference(tmp_path, paper):
    out = tmp_path / "kit"
    run("print", "--event", "rulers", "--data", tmp_path / "game", "--out", out, "--paper", paper)

    pages = {
        path.relative_to(out).with_suffix("").as_posix(): len(Pdf(path.read_bytes()))
        for path in out.rglob("*.pdf")
    }
    with folder.for_reading(tmp_path / "game") as game:
        realms = {f"realms/{key}": 1 for key in game.console.state.realms}
    assert pages == {"packing-list": 1, "map": 1, "turn-reference": 2, "join-cards": 2} | realms


def test_a_realms_file_goes_by_its_present_name(play, game_folder):
    names = {"ashmoor": "Côte d’Or", "brackwater": "Côte-d’Or", "corrin": "Con", "dunmere": "../?"}
    for realm, name in names.items():
        play.change_realm(realm=realm, name=name)
    files = {each.title: each.name for each in job_of(game_folder).documents()}
    assert [files[name] for name in names.values()] == [
        "realms/cote-d-or",
        "realms/cote-d-or_2",
        "realms/con_2",
        "realms/realm",
    ]


@pytest.mark.parametrize("paper", SIZES)
def test_every_sheet_has_the_papers_size_and_no_ink_within_10_mm_of_its_edge(later, kit, paper):
    for file in kit if paper == "a4" else job_of(later, paper=paper).whole():
        pdf = Pdf(file.data)
        assert pdf.sizes == {SIZES[paper]}, file.document.name
        for page in range(len(pdf)):
            assert pdf.narrowest_margin_mm(page) >= 10, (file.document.name, page)


def test_the_same_campaign_gives_the_same_bytes(later, kit):
    assert packing.zipped(job_of(later).whole()) == packing.zipped(kit)


def test_what_people_typed_is_printed_as_they_typed_it(texts):
    assert all(each in texts["map"] for each in (IMAGE, LONG, "Κόρινθος", "Новгород"))
    assert all(each in texts["realms/ashmoor"] for each in (IMAGE, LONG, "Новгород"))
    assert MARKUP.upper() in texts["realms/κορινθοσ"]
    assert MARKUP in texts["turn-reference"]
    assert "Light {the} beacons" in texts["turn-reference"]


def test_a_name_that_the_fonts_lack_is_reported_once(later, kit):
    lacks, _ = packing.complaints(kit, job_of(later).inputs)
    assert "“高原 Heights”" in lacks


def test_no_sheet_speaks_of_umpires_teams_or_organisers(texts):
    for name, text in texts.items():
        words = re.sub(r"\b\w{3}-\w{3}-\w{3}\b", "", text)  # A join code could spell anything.
        assert not re.search(r"umpire|\bteam|organiser", words, re.IGNORECASE), name


def test_the_packing_list_has_a_copy_for_each_player_and_the_gamemaster(texts):
    listed = texts["packing-list"]
    assert "turn-reference.pdf Turn reference 2 4 Plain" in listed
    assert "realms/ashmoor.pdf Ashmoor 2 1 Plain The Ruler of Ashmoor Secret" in listed
    assert "realms/dunmere.pdf Dunmere 1 1 Plain The gamemaster Secret" in listed
    assert "3 phones" in listed


def test_there_is_one_join_card_for_each_station(later):
    pdf, console = read(later, "join-cards"), later.console
    codes = [code for page in range(len(pdf)) for code in pdf.codes(page)]
    assert sorted(codes) == sorted(
        f"{ADDRESS}/join/{console.keys[s].key}" for s in console.stations
    )


def test_the_gazetteer_has_each_regions_owner_locations_and_neighbours(game_folder):
    assert (
        "Eastmarch Eastmarch Industry Agriculture Commerce Eastmarch Keep, Major Open country "
        "Brackwater, Greywood Greywood Wild Industry"
    ) in read(game_folder, "map").text


def test_the_map_is_of_the_campaign_as_it_stands(texts):
    assert "Summer of year 2, Action" in texts["map"]
    assert "Dunmere Dunmere Industry Occupied by Ashmoor" in texts["map"]
    assert "Wild Industry Agriculture Commerce Gone" in texts["map"]


def test_the_largest_map_has_a_poster_and_squares_to_find_each_region_by(largest):
    state, files = largest
    drawn, *gazetteer = Pdf(files["map"].data).pages
    poster = Pdf(files["map-poster"].data).text
    assert files["map-poster"].pages > 1
    for region in state.regions.values():
        assert region.name in drawn
        assert region.name in poster
        column, row = re.search(rf"{region.name} ([A-E])([1-5])", " ".join(gazetteer)).groups()
        assert abs("ABCDE".index(column) - region.at[0] // 20) <= 1
        assert abs(int(row) - 1 - region.at[1] // 20) <= 1


def test_every_realm_of_the_largest_map_starts_on_one_sheet(largest):
    state, files = largest
    assert {files[f"realms/{key}"].pages for key in state.realms} == {1}
