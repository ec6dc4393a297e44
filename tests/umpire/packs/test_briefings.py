import re

import pytest

from printables.paper.markdown import PARSER
from tests.umpire.scenes import amend
from umpire.packs.briefings import BLANK, blanks, figure, filled


@pytest.fixture(scope="module")
def shipped(pack):
    return {**pack.briefings, "guide": pack.guide}


@pytest.mark.parametrize(
    ("blank", "words"),
    [
        ("{teams.urr.food}", "10"),
        ("{teams.dark-empire.gold}", "500"),
        ("{food.traders_price}", "2.5"),
        ("{turns.minutes}", "30"),
        ("{panic.start}", "0"),
        ("{combat.terrain.river.attack}", "−2"),
        ("{combat.hit_thresholds.1}", "6"),
        ("{teams.wolf-clan.name}", "Wolf Clan"),
    ],
)
def test_a_blank_is_filled_from_the_pack(pack, blank, words):
    assert filled(f"It is {blank}.", pack) == f"It is {words}."


def test_thousands_are_grouped(play):
    amend(play, teams__urr__gold=12_500)
    assert filled("{teams.urr.gold}", play.state.pack) == "12,500"


@pytest.mark.parametrize("name", ["*The* _Elves_", "<b>A</b> &amp; `B`", "[a](b) \\", "# {name}"])
def test_a_name_is_not_read_as_markdown_or_filled_again(play, name):
    amend(play, teams__elves__name=name)
    opening, words, _ = PARSER.parse(filled("{teams.elves.name}", play.state.pack))
    assert opening.type == "paragraph_open"
    assert [(part.type, part.content) for part in words.children] == [("text", name)]


@pytest.mark.parametrize(
    "typed",
    [
        "{teams.atlantis.food}",
        "{teams.urr}",
        "{teams.urr.plural}",
        "{teams.urr.food.real}",
        "{combat.hit_thresholds.0}",
        "{teams.__class__}",
        "{name.upper}",
        "{model_config.frozen}",
        "{{ 7*7 }}",
        "{teams.urr.food!r:>9}",
        "{briefings.urr}",
        "{filled_briefings.urr}",
        "{guide}",
    ],
)
def test_anything_but_one_figure_or_name_stays_as_typed(pack, typed):
    assert pack.filled_briefings["urr"]
    assert filled(typed, pack) == typed


def test_a_roles_aims_are_filled_as_plain_text_and_follow_the_setup(play):
    aims = "Rob {teams.elves.name} of {teams.elves.gold} gold."
    amend(play, teams__elves__name="Elves & Co", roles__messalina__aims=aims)
    play.change_setup(figures={"teams.elves.gold": 77})
    shown = {role["id"]: role["aims"] for role in play.view("game")["cast"]["roles"]}
    assert shown["messalina"] == "Rob Elves & Co of 77 gold."


def test_every_team_has_a_briefing_of_five_minutes(pack):
    assert pack.briefings.keys() == pack.teams.keys()
    assert all(250 < len(briefing.split()) < 420 for briefing in pack.briefings.values())


def test_the_shipped_prose_leaves_no_blank_unfilled(pack, shipped):
    assert [name for name, text in shipped.items() if re.search("[{}]", filled(text, pack))] == []


def test_the_shipped_prose_types_no_figure(shipped):
    assert [name for name, text in shipped.items() if re.search(r"\d", BLANK.sub("", text))] == []


def test_the_shipped_prose_quotes_no_figure_of_another_team(pack, shipped):
    for name, text in shipped.items():
        paths = [path for path in blanks(text) if figure(pack, path)]
        assert paths
        assert {path.split(".")[1] for path in paths if path.startswith("teams.")} <= {name}
