import pytest

from tests.printables.reading import read
from umpire.rulers.base import Action
from umpire.rulers.game import RULES
from umpire.rulers.gamemaster.house_rules import TakeAction
from umpire.rulers.time import phases


@pytest.fixture
def reference(texts):
    return texts["turn-reference"]


def test_it_credits_the_author(reference):
    assert "Rulers is a game by Eliot Miller" in reference


def test_the_phases_and_their_steps_are_in_the_consoles_order(reference):
    steps = (f"{n}. {s.name}." for each in phases.STEPS.values() for n, s in enumerate(each, 1))
    places = [reference.index(step) for step in steps]
    assert places == sorted(places)


def test_every_action_is_listed_with_its_cost(reference):
    actions = [kind for kind in RULES.commands.values() if issubclass(kind, Action)]
    assert [kind for kind in actions if kind.label not in reference] == [TakeAction]
    assert "Establish Settlement 1 Food, 1 Wealth, 2 Materials*" in reference
    assert "Draft Treaty 1 Influence*, and a Messenger" in reference
    assert "Hold a Festival* 2 Food, 1 Wealth* It gives 1 Influence." in reference


def test_the_gamemasters_own_actions_and_buildings_fit_on_the_two_sides(later):
    pdf = read(later, "turn-reference", paper="letter")
    assert len(pdf) == 2
    assert "& Co* 2 Might* Light {the} beacons" in pdf.text
    assert "Harbour 4 Wealth 1 Produces 2 Wealth each turn. Adds 1 to the Garrison." in pdf.text


def test_the_odds_of_swaying_are_those_counted_by_hand(reference):
    """One die wins with a success, 1/3, against none: 2/3 of one die, and 4/9 of two."""
    assert "You 1 22% 15%" in reference


def test_figures_and_their_marks_follow_the_pack(play, game_folder):
    before = read(game_folder, "turn-reference").text
    pack = play.state.pack.model_dump(mode="json")
    pack["costs"] |= {"issue_orders": {"might": 7}, "standing": {"issue_orders": "R"}}
    pack["speeds"] = {"army": 3, "messenger": 2, "agent": 2, "standing": {"agent": "R"}}
    pack["settlements"]["major"] |= {"garrison": 9, "standing": "R"}
    pack["warfare"]["routed"] |= {"might_lost": 10, "standing": "R"}
    pack["swaying"] = {"success_from": 4}
    play.load_pack(pack=pack)
    after = read(game_folder, "turn-reference").text

    for was, now in (
        ("Issue Orders 1 Materials* It", "Issue Orders 7 Might It"),
        ("Disband Army 1 Wealth*", "Disband Army 1 Wealth*"),
        ("Army 1, Messenger 2, Agent 2*.", "Army 3*, Messenger 2*, Agent 2."),
        ("Garrison* Buildings* Minor 1 ", "Garrison Buildings Minor 1* "),
        ("1 Food 4 3", "1 Food 9 3"),
        ("Routed 1 or more 0%", "Routed 1 or more 10% End of Turn Crippled 2 or more* 50%*"),
        ("5 or more is a success. You", "4 or more is a success.* You"),
        ("You 1 22%", "You 1 25%"),
    ):
        assert was in before
        assert now in after


def test_a_great_many_rules_of_the_gamemasters_own_run_on_to_more_sheets(play, game_folder):
    for number in range(60):
        play.add_building(name=f"Folly {number}", cost={"wealth": 1})
    play.add_action(name="Orate", sphere="political", cost={"food": 1}, text="Hear me! " * 222)
    text = read(game_folder, "turn-reference").text
    assert all(f"Folly {number} " in text for number in range(60))
    assert "you may form a new Region" in text
