from dataclasses import replace

import pytest

from printables.kit import packing
from printables.kit.documents import Wifi
from printables.kit.join_cards import wifi_text
from tests.printables.reading import ADDRESS, job_of, read
from umpire.engine.immutable import changed
from umpire.engine.refusals import Malformed


def test_a_character_made_up_in_a_recast_has_a_sheet_and_a_badge(play, game_folder):
    play.load_cast(players=[{"player": "Zoë", "team": "dark-empire", "role": "messalina"}])
    play.record_fate(character="messalina", fate="dead")
    play.recast_as_new(character="messalina", name="Жанна II", team="elves", powers=["great"])

    sheet, badge, *briefing = read(game_folder, "жанна ii").pages

    assert briefing == read(game_folder, "briefings/elves").pages
    assert all(words in sheet for words in ("Жанна II", "Played by Zoë", "A great warrior"))
    assert all(words in badge for words in ("ELVES", "Жанна II", "Zoë"))
    assert "Messalina" not in read(game_folder, "badges").text


def test_players_whose_names_make_the_same_file_name_each_get_a_file(play, game_folder):
    names = "../Jo Bloggs", "Jo: Bloggs?", "Nameless"
    play.load_cast(players=[{"player": name, "team": "elves"} for name in names])
    # A name without letters is refused, but a game of format 1 may hold one.
    players = changed(play.state.players, list(play.state.players)[-1], name="???")
    play.console.state = replace(play.state, players=players)

    files = [d.name for d in job_of(game_folder).documents() if d.name.startswith("players/")]

    assert files == ["players/elves-jo-bloggs", "players/elves-jo-bloggs_2", "players/elves-player"]


def test_the_check_in_list_is_by_name_and_then_has_the_open_roles(play, game_folder):
    play.load_cast(
        players=[
            {"player": "Zed", "team": "urr", "role": "fabian"},
            {"player": "Émile", "team": "umpires"},
        ]
    )
    expected, open_roles = read(game_folder, "check-in").text.split("Open roles")

    assert "Émile Umpires ☐ Zed Captain Regent Fabian Urr Key role" in expected
    assert "Prince of Darkness" in open_roles
    assert "Fabian" not in open_roles


def test_every_team_and_table_has_a_sign_that_reads_from_both_sides(game_folder, pack):
    pages = read(game_folder, "signs").pages
    for name in *(team.name for team in pack.teams.values()), "Table 1", "Table 4":
        assert any(page.partition(pack.name)[0].count(name) == 2 for page in pages), name


def test_the_join_cards_have_each_stations_codes_and_the_wifis(game_folder):
    console = game_folder.console
    pdf = read(game_folder, "join-cards", wifi="Urr Hall", wifi_password="no pasarán")

    assert {code for page in range(len(pdf)) for code in pdf.codes(page)} == {
        "WIFI:T:WPA;S:Urr Hall;P:no pasarán;;",
        *(f"{ADDRESS}/join/{console.keys[station].key}" for station in console.stations),
    }
    assert all(console.keys[station].code in pdf.text for station in console.stations)
    assert "Password: no pasarán" in pdf.text


@pytest.mark.parametrize("wifi", ["", "Urr Hall"])
def test_a_join_card_says_how_to_get_through(game_folder, wifi):
    text = " ".join(read(game_folder, "join-cards", wifi=wifi).text.split())
    assert all(words in text for words in ("Camera app", "Stay on it", "turn off mobile data"))


def test_a_wifi_code_escapes_its_own_punctuation():
    assert wifi_text(Wifi('a;b"', "c:d\\,")) == r"WIFI:T:WPA;S:a\;b\";P:c\:d\\\,;;"
    assert wifi_text(Wifi("Open")) == "WIFI:T:nopass;S:Open;;"


def test_a_document_that_the_kit_lacks_is_refused_with_the_nearest_names(game_folder):
    job = job_of(game_folder)
    assert job.find("Briefings\\Urr.PDF").name == "briefings/urr"
    with pytest.raises(Malformed, match="Did you mean badges"):
        job.find("bagdes")
    with pytest.raises(Malformed, match="briefings/gnomes, roles/gnomes"):
        job.find("gnomes")


def test_what_the_fonts_lack_in_the_events_name_is_reported_once(play, game_folder):
    play.change_setup(figures={"name": "The 围 Siege"})
    job = job_of(game_folder)
    files = list(job.some([job.find(name) for name in ("signs", "check-in", "timetable")]))
    assert packing.complaints(files, job.inputs) == [
        "The fonts lack 围 in “The 围 Siege”. Each prints as □."
    ]


def test_the_phases_of_a_stretched_turn_are_in_minutes_and_seconds(play, game_folder):
    play.change_setup(figures={"turns.minutes": 20})
    assert "0–6:40" in read(game_folder, "timetable").text


def test_the_state_of_play_in_a_first_storm_tells_of_the_long_turn_to_come(play, game_folder):
    play.declare_storm()
    assert "stands for weeks 1–4, and takes 45 minutes" in read(game_folder, "state-of-play").text


def test_a_role_sheet_has_the_blanks_of_its_aims_filled(play, game_folder):
    pack = play.state.pack
    fabian = pack.roles["fabian"].model_copy(update={"aims": "Last {turns.last_turn} turns."})
    play.load_pack(pack=pack.model_dump() | {"roles": {**pack.roles, "fabian": fabian}})
    assert "Last 13 turns." in read(game_folder, "sheets/fabian").text
