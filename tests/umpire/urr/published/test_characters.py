"""Wizards, their powers, what befalls their victims, and the Bretwalda's own gold."""

import pytest

from tests.umpire.scenes import PRINCE, held, refused
from umpire.urr.people import duels, powers, purses

BRETWALDA = "bretwalda-of-recruiting"
ELVES = ["first-envoy", "second-envoy", "warden-of-the-forest"]


def conditions(play):
    return [(each["name"], each["character"]) for each in play.view()["conditions"]]


def test_whoever_leads_a_ritual_cannot_negotiate_meanwhile(published):
    talks = {"characters": ["first-envoy", "fabian"], "elsewhere": "The well"}
    published.start_clock()
    published.cast_ritual(spell="word-on-the-wind", caster="first-envoy", in_colour=1)
    with refused("is leading a ritual, and cannot negotiate meanwhile"):
        published.record_meeting(**talks)
    published.record_meeting(characters=["second-envoy", "fabian"], elsewhere="The well")
    published.wait(minutes=20)
    published.record_meeting(**talks)


@pytest.mark.parametrize("wielder", ["grand-necromancer", BRETWALDA])
def test_a_loathsome_weapon_costs_its_opponent_a_die_in_the_test(published, wielder):
    def dice_against(opponent):
        duel = published.begin_duel(a="trade-master", b=opponent)
        return duels.dice_to_roll(published.state, published.state.duels[str(duel)])["a"]

    assert dice_against(wielder) == dice_against("chief-whip") - 1


@pytest.mark.parametrize("wizard", ["prince-of-darkness", "first-speaker", *ELVES])
def test_magic_avoids_a_duel(published, wizard):
    duel = str(published.begin_duel(a=wizard, b="fabian"))
    published.avoid_duel(duel=duel)
    assert "by magic, and nobody rolls" in published.state.duels[duel].outcome


@pytest.mark.parametrize(
    ("power", "holders"),
    [
        ("eyeball-yanking", ["prince-of-darkness"]),
        (
            "walk-in-shadows",
            ["prince-of-darkness", BRETWALDA, "first-speaker", "one-blessed-by-moonlight"],
        ),
        ("loathsome-weapon", ["grand-necromancer", BRETWALDA]),
        ("necroptic-inveiglement", ["grand-necromancer"]),
        ("forlorn-encystment", ELVES),
        ("hydrodynamic-drive", ELVES),
        ("bubble-of-force", ELVES),
        ("elven-telepathy", ELVES),
        ("nasal-enhancement", ["goddess-empress", "mistress-of-steam"]),
        ("protection-of-the-goddess-empress", ["goddess-empress", "mistress-of-steam"]),
    ],
)
def test_a_personal_power_is_used_at_will_and_never_fails(published, power, holders):
    pack = published.state.pack
    assert {role for role in pack.roles if power in powers.of(pack, role)} == set(holders)
    for holder in holders * 2:
        published.use_power(by="umpire", character=holder, power=power, on="high-king")
        assert pack.powers[power].name in published.log()[-1].text


def test_a_wizard_has_one_to_four_powers_and_an_elf_four(shipped_pack):
    counts = {role: len(powers.of(shipped_pack, role)) for role in shipped_pack.roles}
    assert {counts[elf] for elf in ELVES} == {4}
    assert all(1 <= counts[c] <= 4 for spell in shipped_pack.spells.values() for c in spell.casters)


def test_the_blinded_stay_so_until_one_casting_of_the_poultice_cures_them_all(published):
    for victim in "fabian", "high-king":
        published.use_power(character="prince-of-darkness", power="eyeball-yanking", on=victim)
    published.end_turn()
    assert conditions(published) == [("Blinded", "fabian"), ("Blinded", "high-king")]
    published.cast_ritual(spell="edans-thaumaturgic-poultice", in_colour=1)
    assert conditions(published) == []


def test_the_encysted_are_gone_until_the_borer_fetches_them(published):
    published.use_power(character="first-envoy", power="forlorn-encystment", on="fabian")
    published.end_turn()
    with refused("“Encysted” keeps"):
        published.record_meeting(characters=["fabian", "chief-judge"], elsewhere="The well")
    published.cast_ritual(spell="tunnelling-machine", in_colour=1, character="fabian")
    assert conditions(published) == []


def test_the_bretwalda_diverts_the_empires_gold_to_himself_unnoticed(published):
    gold = held(published, PRINCE)
    published.transfer(
        from_=PRINCE, to=purses.account(BRETWALDA), resource="gold", amount=20, reason="Wages"
    )
    assert (held(published, PRINCE), purses.gold(published.state, BRETWALDA)) == (gold - 20, 20)
    assert published.log(f"team-{PRINCE}")[-1].text.endswith("pays the bank 20 gold: Wages")
    published.declare_winner(winner="urr", reason="The Prince goes home")
    published.show_slide(slide="purses")
    assert published.view("hall")["slide"]["figures"] == [
        {"number": 20, "label": "Bretwalda of Recruiting"}
    ]


@pytest.mark.parametrize(
    ("role", "words"),
    [
        ("messalina", "Mistress of Delight"),
        ("fabian", "veto"),
        ("first-speaker", "Illuminati"),
        ("goddess-empress", "Illuminati"),
        ("grand-necromancer", "Colossus"),
    ],
)
def test_a_roles_title_and_goal_are_read_by_the_umpires_and_not_its_team(published, role, words):
    aims = {each["id"]: each["aims"] for each in published.view("umpire")["cast"]["roles"]}
    assert words in aims[role]
    team = published.state.characters[role].team
    assert aims[role] not in str(published.view(f"team-{team}"))
