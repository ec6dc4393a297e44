import colorsys
import re
from collections import Counter

import pytest
from pydantic import ValidationError

from printables.kit.documents import KitInputs, printed
from printables.paper import grid, sheets
from printables.paper.sizes import PAPERS
from printables.urr import tokens
from printables.urr.tokens import money, purses
from printables.urr.tokens.families import laid_out
from tests.printables.reading import Pdf, read
from umpire.engine.refusals import Refusal
from umpire.urr.pack import Pack
from umpire.urr.pack.tokens import Tokens
from umpire.urr.state import State


def print_(pack, paper="a4"):
    inputs = KitInputs(State(pack), pack.name, PAPERS[paper], 0, 0, "", [])
    (document,) = tokens.documents(inputs)
    return Pdf(printed(document, inputs).data)


def changed(pack, **tables):
    """Each keyword is a path with `__` between its keys."""
    data = pack.model_dump()
    for path, value in tables.items():
        *above, last = path.split("__")
        table = data
        for key in above:
            table = table[key]
        table[last] = value
    return Pack.model_validate(data)


def pieces(pdf):
    """The words on the sheets to be cut, without their heads and feet."""
    between = (re.search(r"actual size (.*) The Freedom of Urr ·", page) for page in pdf.pages[1:])
    return " " + " ".join(found[1] for found in between) + " "


def money_in(pdf, word):
    found = re.findall(rf"(?<= )([\d,]+) {word}\b", pieces(pdf))
    return Counter(int(worth.replace(",", "")) for worth in found)


def worth(counts):
    return sum(each * count for each, count in counts.items())


@pytest.fixture(scope="module")
def pdf(pack):
    return print_(pack)


@pytest.fixture(scope="module")
def words(pdf):
    return pieces(pdf)


def test_the_kit_has_it_as_a_secret_for_the_organiser(game_folder, pdf):
    assert read(game_folder, "tokens").data == pdf.data
    assert "Secret. For: The organiser and umpires" in pdf.pages[0]


@pytest.mark.packs("plain")
def test_without_spares_the_money_is_exactly_what_the_pack_hands_out(pack):
    exact = print_(changed(pack, tokens__spare_percent=0))
    teams, crops = pack.teams.values(), pack.food.crops
    for _ in range(pack.food.grows_until_week - 1):
        crops = int(crops * (1 + pack.food.growth_percent / 100))
    gold, food = money_in(exact, "GOLD"), money_in(exact, "FOOD")
    assert worth(gold) == sum(team.gold for team in teams) + pack.tokens.bank_gold
    stocks = sum(team.food for team in teams) + pack.food.traders_stock
    assert worth(food) == stocks + crops + pack.tokens.bank_food
    assert (set(gold), set(food)) == ({1, pack.money.large_gold, 25, 100}, {1, 5, 25})


def test_every_kind_of_money_has_its_spares_and_the_first_sheet_counts_them(pack, pdf):
    exact = money_in(print_(changed(pack, tokens__spare_percent=0)), "GOLD")
    gold = money_in(pdf, "GOLD")
    assert gold == {each: count + (count + 9) // 10 for each, count in exact.items()}
    assert f"Small gold {gold[1]} " in pdf.pages[0]
    assert f"Notes of 100 gold {gold[100]} " in pdf.pages[0]
    assert gold.total() < 200


@pytest.mark.packs("plain")
def test_the_first_sheet_makes_up_each_envelope(pack):
    pdf = print_(pack)
    # 5 + 4 × 5 + 7 × 25 + 3 × 100 gold, and 5 + 7 × 5 food.
    assert "Dark Empire 500 5 4 7 3 40 5 7 D1–D12" in pdf.pages[0]
    assert "Elves 30 5 5 E1–E3" in pdf.pages[0]
    assert "The traders 35 5 6" in pdf.pages[0]
    assert "Each of Field 1, Field 2, Field 3, Field 4 13 3 2" in pdf.pages[0]


@pytest.mark.parametrize("worths", [(1,), (1, 5, 25, 100), (1, 7, 25, 26)])
def test_any_amount_is_made_up_exactly_and_with_change(worths):
    for amount in range(260):
        purse = purses.in_pieces(amount, worths, 4)
        assert worth(purse) == amount
        assert purse[1] >= min(amount, 4)


def test_the_marks_are_those_that_the_console_gives(play, pack, words):
    play.declare_storm()
    for number in range(1, 9):
        for team, side in ("dark-empire", "attack"), ("urr", "defence"):
            fields = {"team": team, "side": side, "area": f"outer-wall-{number}"}
            play.commit_stack(**fields, size="small", override="For the test")
    assert len(play.state.stacks) == 16
    for mark in play.state.stacks:
        assert words.count(f" SMALL {mark} ") == words.count(f" LARGE {mark} ") == 1
        assert words.count(f" {mark} ") == 3


def test_a_team_has_a_stack_number_for_each_unit_within_limits(pack, words):
    last = {"D": 12, "U": 12, "T": 3, "G": 5, "L": 6, "R": 10, "W": 3, "B": 3, "E": 3}
    marks = [f"{mark}{n}" for mark, most in last.items() for n in range(1, most + 1)]
    for size in "SMALL", "LARGE":
        assert re.findall(rf"{size} ([A-Z]\d+)", words) == marks
    assert words.count("TROOP BOX") == len(marks) + 6


@pytest.mark.packs("plain")
def test_every_unit_and_party_of_the_console_has_one_counter(play, pack):
    state, words = play.state, pieces(print_(pack))
    for piece in *state.units.values(), *state.parties.values():
        assert words.count(f" {state.team_name(piece.team)} {piece.name} ") == 1
    assert "1 defence only 4 ranged Elves Archers 2" in words
    assert "6 attack only – ranged Gnomes Cavalry 1" in words


def test_every_unit_for_hire_has_a_counter_to_fill_in(pack, words):
    for offer in pack.hiring.offers.values():
        kind = pack.unit_types[offer.type].name
        assert words.count(f"{offer.name} Team {kind} No.") == offer.available
    assert words.count("Unit and number") == pack.tokens.blank_counters


def test_the_map_has_its_markers(play, pack, words):
    play.add_engine(team="dark-empire", kind="trebuchet", area="camp")
    play.add_engine(team="dark-empire", kind="colossus", area="camp")
    for engine in play.state.engines.values():
        assert words.count(f"against a wall {engine.name} ") == 1
    assert words.count("BREACH") == sum(bool(area.wall) for area in pack.areas.values())
    assert words.count("−1 STEP") == pack.tokens.damage_markers
    assert words.count("HELD") == 2 * 10 + 7 * 3
    assert "4 3 3 2 2 2 2 Outer wall 8" in words
    for level in "Panic 4 Riot", "Panic 8 Desertion", "Panic 10 Surrender":
        assert level in words


@pytest.mark.packs("plain")
def test_a_card_is_only_on_a_sheet_that_names_its_team(pack):
    pages = print_(pack).pages
    for wonder in *pack.spells.values(), *pack.equipment.values():
        (page,) = (page for page in pages if wonder.text in page)
        assert f"Secret. For: {pack.teams[wonder.team].name} Page" in page


def test_a_card_says_what_it_costs_and_does(words):
    assert "Tactical ritual 2 black Choking fog" in words
    assert "It gives −2 ranged this turn. Name a foe and one area." in words
    assert "With 3 points: It also carries a unit, or 8 food." in words
    assert "7 or more: The gun blows up" in words


def test_a_text_too_long_for_a_card_is_cut_and_says_so(pack):
    text = print_(changed(pack, spells__omens__text="Entrails. " * 200)).text
    assert text.count("Entrails.") == 40
    assert "… (see the console)" in text


def yellow_and_coloured(pack, resource):
    """For one piece of each kind, how many of its pixels are yellow, and how many another hue."""
    paper, families = PAPERS["a4"], money.families(purses.gold(pack), purses.food(pack))
    for family in (each for each in families if resource in each.name):
        story = grid.to_cut(paper, "", "", family.size, family.pieces[:1])
        picture = Pdf(sheets.pdf(story, paper, sheets.Footer("", "", "")).data).picture(dpi=50)
        hues = Counter()
        for count, pixel in picture.convert("RGB").getcolors(1 << 16):
            hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in pixel))
            if saturation > 0.35 and value > 0.4:
                hues["yellow" if 35 < hue * 360 < 75 else "other"] += count
        yield hues


def test_food_is_coloured_and_never_yellow_and_gold_is_yellow(pack):
    food, gold = (list(yellow_and_coloured(pack, each)) for each in ("food", "gold"))
    assert (len(food), len(gold)) == (3, 4)
    assert all(hues["other"] > 400 and hues["yellow"] == 0 for hues in food)
    assert all(hues["yellow"] > 400 and hues["other"] == 0 for hues in gold)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_nothing_is_within_10_mm_of_the_edge(pack, words, paper, size):
    pdf = print_(pack, paper)
    assert pdf.sizes == {size}
    assert min(pdf.narrowest_margin_mm(page, dpi=50) for page in range(len(pdf))) >= 10
    assert Counter(pieces(pdf).split()) == Counter(words.split())


def test_a_changed_pack_changes_the_pieces(pack):
    troops = [{"type": "archers", "count": 99}]
    changes = {"teams__elves__troops": troops, "teams__elves__mark": "Ф"}
    knobs = {"gold_notes": [50], "most_stacks": 15}
    pdf = print_(changed(pack, money__large_gold=10, tokens=knobs, **changes))
    assert set(money_in(pdf, "GOLD")) == {1, 10, 50}
    assert "Elves Archers 99 " in pieces(pdf)
    assert re.findall(r"LARGE Ф(\d+)", pieces(pdf))[-1] == "15"


def three_plain_teams(pack):
    long = "The Most Serene and Extremely Ancient Commonwealth of the <b>Upper</b> Marshes"
    teams = {
        key: team.model_copy(update={"name": f"{long} {n}", "colour": "#fffde8", "engines": ()})
        for n, (key, team) in enumerate(list(pack.teams.items())[:3])
    }
    kinds = {
        k: t.model_copy(update={"name": long, "steps": 40}) for k, t in pack.unit_types.items()
    }
    siege = pack.siege.model_copy(update={"engines": {}, "cannon": None})
    bare = {"teams": teams, "unit_types": kinds, "siege": siege, "spells": {}, "equipment": {}}
    return pack.model_copy(update=bare)


@pytest.mark.packs("plain")
def test_three_pale_teams_with_long_names_and_no_spells_or_engines(pack):
    pdf = print_(three_plain_teams(pack), "letter")
    assert set(re.findall(r"LARGE ([A-Z])\d", pdf.text)) == {"D", "U", "T"}
    assert "<b>Upper</b> Marshes 2" in pdf.pages[0]
    assert "40 steps. Lost:" in pdf.text
    assert "Cards:" not in pdf.text
    assert "against a wall" not in pdf.text
    assert min(pdf.narrowest_margin_mm(page, dpi=50) for page in range(len(pdf))) >= 10


def test_stocks_of_a_million_get_larger_notes(pack, pdf):
    stocks = {
        f"teams__{team}__{each}": 1_000_000 for team in pack.teams for each in ("gold", "food")
    }
    rich = print_(changed(pack, food__crops=1_000_000, **stocks))
    assert worth(money_in(rich, "GOLD")) > 9_000_000
    assert worth(money_in(rich, "FOOD")) > 10_000_000
    assert len(rich) < 3 * len(pdf)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tokens__fewest_stacks": 99, "tokens__most_stacks": 99}, "most_stacks in tokens.toml"),
    ],
)
def test_too_many_pieces_are_refused_with_the_cause(pack, change, cause):
    with pytest.raises(Refusal, match=cause):
        print_(changed(pack, **change))


def test_the_shipped_file_holds_the_defaults_but_for_more_small_change(pack):
    """The balance report finds that the default leaves too few small food tokens."""
    assert pack.tokens == Tokens(bank_change=20)


def test_the_fewest_stacks_cannot_pass_the_most():
    with pytest.raises(ValidationError, match="fewest_stacks cannot be more than most_stacks"):
        Tokens(fewest_stacks=13)


def test_a_sheet_of_cards_is_filled_up_with_blank_ones_of_its_team(pack, pdf):
    (page,) = (page for page in pdf.pages[1:] if "Cards: Urr" in page)
    assert len([each for each in pack.equipment.values() if each.team == "urr"]) == 1
    assert page.count("URR") == 9


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_no_sheet_of_the_shipped_pack_is_nearly_empty(play, paper):
    for sheet in laid_out(tokens.all_families(play.state), paper):
        columns, rows = grid.capacity(paper, sheet.size)
        assert len(sheet.pieces) > columns * rows / 5, [each.name for each in sheet.families]
