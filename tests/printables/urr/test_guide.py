import re

import pytest

from tests.printables.reading import job_of, read
from tests.umpire.scenes import amend, without_team


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_guide_is_two_pages_that_read_in_order(game_folder, pack, paper):
    pdf = read(game_folder, "guide", paper=paper)
    assert len(pdf) == 2
    assert min(map(pdf.narrowest_margin_mm, range(2))) >= 10
    places = [pdf.text.index(heading) for heading in re.findall("^## (.*)", pack.guide, re.M)]
    assert places
    assert places == sorted(places)
    assert not re.search("[{}□]", pdf.text)


def test_there_is_a_copy_for_each_role_or_for_each_player_if_they_are_more(game_folder, play):
    assert job_of(game_folder).find("guide").copies == 50
    play.add_walk_in(name="Zoë", role="high-king")
    play.add_walk_in(name="Łukasz", team="umpires")
    assert job_of(game_folder).find("guide").copies == 50
    for number in range(51):
        play.add_walk_in(name=f"Guest {number}", team="urr")
    assert job_of(game_folder).find("guide").copies == 52


def test_it_charts_every_phase_and_shows_every_team_with_its_side(game_folder, pack):
    text = read(game_folder, "guide").text
    for phase in *pack.turns.strategic, *pack.turns.tactical:
        assert f"{phase.name} {phase.where} {phase.start:g}–{phase.end:g}" in text
    assert "Dark Empire on the Prince’s side Urr on the city’s side" in text
    assert all(team.name in text for team in pack.teams.values())


def test_it_follows_a_changed_pack(game_folder, play):
    without_team(play, "elves")
    amend(play, turns__last_turn=9, combat__stack_limit=7)
    text = read(game_folder, "guide").text
    assert "If turn 9 ends first" in text
    assert "holds up to 7" in text
    assert "Elves" not in text


def test_it_prints_without_any_prose(game_folder, play):
    amend(play, guide="")
    assert "Strategic turn" in read(game_folder, "guide").pages[0]


def test_it_holds_no_teams_secrets(game_folder, pack):
    text = read(game_folder, "guide").text
    secrets = [wonder.name for wonder in (*pack.spells.values(), *pack.equipment.values())]
    secrets += [role.aims[:40] for role in pack.roles.values()]
    assert [secret for secret in secrets if secret in text] == []


def test_only_public_rulings_are_house_rules(game_folder, play):
    play.record_ruling(text="Fabian is a traitor.", teams=["dark-empire"])
    assert "House rules" not in read(game_folder, "guide").text
    play.record_ruling(text="No <b>running</b> in the hall.", readers="everybody")
    text = read(game_folder, "guide").text
    assert "House rules • No <b>running</b> in the hall." in text
    assert "traitor" not in text
