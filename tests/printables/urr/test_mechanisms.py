"""Goods, traits, powers, conditions and routes on paper, and none of them for a pack without."""

import pytest

from printables.urr import kit
from printables.urr.tokens import all_families, goods
from tests.printables.reading import job_of, read
from tests.printables.urr.test_tokens import changed, pieces, print_
from tests.umpire.scenes import amend

PAGES = {"forces", "goods", "people", "spells-strategic", "spells-tactical"}


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        (
            "briefings/urr",
            [
                "Archers 2 1, defending only 4 4 The Barley Downs, Sallow Fen · Under Captain",
                "Fabian’s Posse (Captain Regent Fabian)",
                "We can use it only if its owner opens it to us.",
            ],
        ),
        (
            "briefings/gnomes",
            [
                "Breach Gnomes 1 4 – 4 At home · Infantry · Good weapons · Engineers",
                "Giant Hamsters 2 Own table",
                "It grows no further than 100.",
                "Who can cast them: Mistress of Steam, Goddess Empress.",
                "Dwarfs’ Culinary Bounty Strategic 1 red",
            ],
        ),
        ("briefings/longbeards", ["Makes 5 treasure a week", "We say who may use it."]),
        ("briefings/dark-empire", ["1 skull Needed for “Dance of the Skull”.", "takes 2 at one"]),
        ("briefings/wolf-clan", ["No heads yet"]),
        ("sheets/fabian", ["3 units of infantry, 2 units of archers and Fabian’s Posse."]),
        ("sheets/prince-of-darkness", ["Eyeball Yanking.", "Insect Host Strategic 1 red"]),
        ("references/forces", ["5 The enemy loses two steps", "Statue of Moloch", "Dragon"]),
        ("references/goods", ["Gains 1 for every 25 each turn.", "Longbeards 600"]),
        (
            "references/people",
            ["Walk in Shadows", "Encysted Character", "Bretwalda of Recruiting ("],
        ),
        ("references/magic", ["gives up its own ritual adds 5 cards", "Stored cards."]),
        ("references/week", ["The 10 farms start with 100", "The farmers ask", "(to turn 1)"]),
    ],
)
def test_each_mechanism_has_its_place(game_folder, name, facts):
    text = read(game_folder, name).text
    assert [fact for fact in facts if fact not in text] == []


def test_a_power_that_is_also_a_preset_for_duels_is_listed_once(game_folder):
    text = read(game_folder, "sheets/grand-necromancer").text
    assert text.count("Loathsome Weapon") == text.count("Your opponent rolls") == 1


def test_the_tokens_have_names_traits_conditions_and_units_to_raise(play, pack):
    words = pieces(print_(pack))
    for piece in *play.state.units.values(), *play.state.parties.values():
        assert words.count(f" {play.state.team_name(piece.team)} {piece.name} ") == 1
    assert "Elusive 1 defence only 4 ranged Elves Archers 2" in words
    assert "Good weapons 4 melee – ranged Gnomes Mattress Jäger" in words
    assert "Hamsters Its own table rolled after the last round Gnomes Giant Hamsters 1" in words
    assert all(f"By magic Team {kind} No." in words for kind in ("Dragon", "Undead"))
    assert all(condition.name in words for condition in pack.conditions.values())


def test_a_few_chits_make_up_every_holding_and_what_it_grows_to(pack):
    chits = {good: goods.pieces(pack, good) for good in pack.goods}
    assert sum(each.total() for each in chits.values()) < 150
    assert chits["borer"] == {1: 1}
    worths = {good: sum(worth * n for worth, n in each.items()) for good, each in chits.items()}
    for good, worth in worths.items():
        assert worth >= max(sum(team.goods.get(good, 0) for team in pack.teams.values()), 1), good
    assert worths["mountain-crop"] >= pack.goods["mountain-crop"].grows.up_to


@pytest.mark.parametrize("percent", [0, 100])
def test_a_vast_hoard_still_takes_few_chits(pack, percent):
    hoard = {
        "teams__urr__goods": {"cattle": 1_000_000},
        "goods__cattle__grows": {"percent": percent},
    }
    assert goods.pieces(changed(pack, **hoard), "cattle").total() < 120


def test_a_purse_that_starts_full_gets_its_gold(pack):
    first = print_(changed(pack, roles__messalina__purse=30)).pages[0]
    assert "Messalina 30 1 1" in first


def test_equipment_with_a_table_has_it_on_its_card_and_for_the_umpire(game_folder, play):
    rows = [{"up_to": 3, "text": "It flaps"}, {"text": "All quail", "panic": 1}]
    amend(play, **{"equipment__black-standard__results": rows})
    assert "Up to 3: It flaps 4 or more: All quail" in read(game_folder, "tokens").text
    assert "4 or more All quail (panic +1)" in read(game_folder, "references/magic").text


def test_the_state_of_play_has_all_that_the_new_books_hold(game_folder, play):
    play.transfer(
        **{"from": "dark-empire", "to": "purse/bretwalda-of-recruiting"},
        resource="gold",
        amount=40,
        reason="Boots",
    )
    play.open_route(route="tunnel", to="dark-empire")
    play.use_power(character="prince-of-darkness", power="eyeball-yanking", on="fabian")
    play.harvest(field="field-1", team="urr", amount=3)
    play.eat_goods(team="gnomes", good="mountain-crop", amount=5)
    play.change_guests(team="gnomes", guests=1500)
    play.cast_ritual(spell="battery", in_colour=3)
    text = read(game_folder, "state-of-play").text
    facts = [
        "The purse of Bretwalda of Recruiting. 40 gold.",
        "Open to Longbeards and Dark Empire",
        "Captain Regent Fabian (blinded)",
        "Mill Farm 7 (stopped)",
        "20 mountain crop, 1 Borer. No longer growing: mountain crop. Guests: 1,500.",
        "In store: 3 black cards",
        "North Graveyard 2",
        "; elusive",
    ]
    assert [fact for fact in facts if fact not in text] == []


@pytest.mark.packs("plain")
def test_a_pack_without_them_gets_no_page_piece_or_section_for_them(game_folder, play):
    assert not {each.name.partition("/")[2] for each in job_of(game_folder).documents()} & PAGES
    families = {family.name for family in all_families(play.state) if family.pieces}
    assert not [n for n in families if n.startswith(("Goods", "Conditions", "Units to raise"))]
    assert not [thing for thing, _ in kit.to_bring(play.state) if "letter" in thing]
    names = "state-of-play", "forms/upkeep", "forms/fight", "references/week", "briefings/gnomes"
    text = " ".join(read(game_folder, name).text for name in names).lower()
    assert [
        w for w in ("goods", "guest", "purse", "trait", "ways in", "farmers") if w in text
    ] == []
