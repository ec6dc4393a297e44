import re

import pytest

from printables.kit.documents import printed
from printables.paper.markdown import PARSER
from tests.printables.reading import job_of, read
from tests.umpire.scenes import amend, without_team


def test_each_team_has_a_secret_briefing_with_a_copy_for_each_role(game_folder, pack):
    found = {d.name: d for d in job_of(game_folder).documents() if d.name.startswith("briefings/")}
    assert list(found) == [f"briefings/{team}" for team in pack.teams]
    assert all(each.secret and each.section == "Players" for each in found.values())
    assert found["briefings/gnomes"].copies == 5


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_briefing_keeps_to_two_pages_and_its_margins(game_folder, pack, paper, size):
    for team in pack.teams:
        pdf = read(game_folder, f"briefings/{team}", paper=paper)
        assert len(pdf) <= 2
        assert pdf.sizes == {size}
        assert min(map(pdf.narrowest_margin_mm, range(len(pdf)))) >= 10
        assert not re.search("[{}□]", pdf.text)


@pytest.mark.packs("plain", "shipped")
def test_a_briefing_holds_nothing_of_another_teams(game_folder, pack):
    for reader in pack.teams:
        text = read(game_folder, f"briefings/{reader}").text
        for team, source in pack.filled_briefings.items():
            assert (source.splitlines()[0].removeprefix("> ") in text) == (team == reader)
        theirs = [s for s in pack.spells.values() if s.team == reader and not s.private]
        theirs += (piece for piece in pack.equipment.values() if piece.team == reader)
        for wonder in *pack.spells.values(), *pack.equipment.values():
            assert (wonder.text in text) == (wonder in theirs)
            is_named = any(wonder.name == each.name for each in theirs)
            assert bool(re.search(rf"\b{wonder.name}\b", text)) == is_named
        assert not [role.name for role in pack.roles.values() if role.aims[:40] in text]


@pytest.mark.parametrize(
    ("team", "words"),
    [
        ("urr", "10 food 200 gold 32 food due for weeks 1–4 8 food a week"),
        ("urr", "Archers 2 1, defending only 4 4 Temple Quarter, Harbour Quarter"),
        ("dark-empire", "8 food due for weeks 1–4 2 food a week"),
        ("dark-empire", "Trebuchet × 2. Prince’s Camp."),
        ("wolf-clan", "6 food due for weeks 1–4 1 or 2 food a week"),
        ("longbeards", "The Metal Mountains: 8 days from Urr for an army, and 4 days for an envoy"),
        ("longbeards", "1 raiding party. A party has 2 steps. One guards our treasury"),
        ("elves", "None upkeep to pay"),
        ("gnomes", "Feast Strategic 1 red"),
    ],
)
@pytest.mark.packs("plain")
def test_what_a_team_starts_with_is_worked_out_from_the_pack(game_folder, team, words):
    assert words in read(game_folder, f"briefings/{team}").text


def test_a_changed_figure_changes_paper_and_phone_alike(game_folder, play):
    amend(play, teams__urr__food=77, turns__last_turn=9)
    paper, phone = read(game_folder, "briefings/urr").text, play.view("team-urr")["briefing"]
    for words in "The depot holds 77 food", "when turn 9 ends":
        assert words in paper
        assert words in phone
    assert "77 food 200 gold" in paper


def test_a_reprint_in_play_still_gives_the_starting_figures(game_folder, play):
    before = read(game_folder, "briefings/urr").data
    play.transfer(from_="urr", to="gnomes", resource="gold", amount=50, reason="Trade")
    assert play.state.balances["urr"]["gold"] == 150
    assert read(game_folder, "briefings/urr").data == before


def test_the_roles_are_listed_with_their_players_and_without_the_spares(game_folder, play):
    play.add_walk_in(name="Zoë <b>", role="high-king")
    text = read(game_folder, "briefings/longbeards").text
    assert "High King (Zoë <b>) · Master of the Great Engine" in text
    assert "Shield Bearer" not in text


@pytest.mark.packs("plain")
def test_a_team_with_no_prose_still_gets_its_figures(game_folder, play):
    without_team(play, "elves")
    amend(play, briefings__gnomes=None)
    pdf = read(game_folder, "briefings/gnomes")
    assert len(pdf) == 1
    assert "45 food 80 gold" in pdf.text


@pytest.mark.parametrize("between", [" ", "\n\n", "\n- ", "\n\n## "])
def test_long_prose_runs_on_in_order(game_folder, play, between):
    words = [f"word{n}" for n in range(1300 if between == " " else 220)]
    amend(play, briefings__elves=between.join(words))
    pdf = read(game_folder, "briefings/elves")
    assert words[-1] not in pdf.pages[0]
    assert re.findall(r"word\d+", pdf.text) == words
    assert min(map(pdf.narrowest_margin_mm, range(len(pdf)))) >= 10
    assert read(game_folder, "briefings/elves").data == pdf.data


def test_html_and_links_stay_as_typed(game_folder, play):
    typed = ["<b>bold</b>", "<img src=a.png>", "![map][a.png]", "[rules](rules.html)", "<tel:12>"]
    amend(play, briefings__elves="\n\n".join(typed))
    pdf = read(game_folder, "briefings/elves")
    assert " ".join(typed) in pdf.text
    assert b"/Annots" not in pdf.data
    assert set(re.findall(r"<(\w+)", PARSER.render(play.view("team-elves")["briefing"]))) == {"p"}


def test_a_missing_glyph_is_reported_at_every_printing(game_folder, play):
    amend(play, briefings__elves="Beware of 龍.")
    job = job_of(game_folder)
    for _ in range(2):
        assert printed(job.find("briefings/elves"), job.inputs).missing_glyphs == {
            "Beware of 龍.": "龍"
        }


def test_on_a_screen_every_heading_comes_under_the_cards_own():
    assert PARSER.render("# A\n#### B").split() == ["<h3>A</h3>", "<h3>B</h3>"]
