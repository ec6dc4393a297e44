"""The report tells of goods, powers, purses and ways in, and the public one of none of them."""

import pytest

from tests.printables.report.reports import content_of, rows_of
from tests.printables.report.urr.test_chronicle import chronicle

TOLD = (
    "turned “Eyeball Yanking” on Urr’s Chief Judge",
    "“Blinded” was the lot of Urr’s Chief Judge",
    "armed one unit with excellent weapons",
    "Longbeards’ tunnel stood open to the Dark Empire",
    "sold 10 treasure for 5 gold",
    "took in 2,000 more mouths",
    "Bretwalda of Recruiting ended the day with 30 gold in a private purse",
    "Boar Clan won the contest for heads, with 3",
)


@pytest.fixture
def day(play):
    play.start_clock()
    play.use_power(character="prince-of-darkness", power="eyeball-yanking", on="chief-judge")
    play.arm_units(grade="excellent-weapons", units=["longbeards-infantry-1"])
    play.open_route(route="tunnel", to="dark-empire")
    play.sell_goods(team="gnomes", good="treasure", amount=10, price=0.5)
    play.change_guests(team="gnomes", guests=2000, they="arrive")
    play.transfer(
        from_="dark-empire", to="purse/bretwalda-of-recruiting", resource="gold", amount=30
    )
    play.transfer(from_="bank", to="boar-clan", resource="heads", amount=3)
    play.declare_winner(winner="urr", reason="Time is up")
    return play


def test_the_chronicle_tells_of_each(day):
    told = chronicle(day)
    assert [words for words in TOLD if words not in told] == []


def test_the_public_report_tells_of_none(day):
    content = content_of(day, secrets=False)
    told = " ".join(t for each in content.page["chapters"] for t in each.paragraphs + each.secrets)
    assert [words for words in TOLD if words in told] == []
    assert "goods" not in content.tables


def test_each_good_that_a_team_has_had_is_added_up(day):
    rows = rows_of(content_of(day).tables["goods"])
    assert {"Team": "Gnomes", "What": "Treasure", "In": "80", "Out": "10", "Left": "70"} in rows


def test_the_public_report_names_no_private_spell_purse_or_route(play, pack):
    play.start_clock()
    private = {key: spell for key, spell in pack.spells.items() if spell.private}
    for key, spell in private.items():
        aim = {"area": "field-2"} if spell.where else {}
        aim |= {} if spell.on == "self" else {"on": "urr"}
        play.cast_ritual(spell=key, in_colour=4, override="So ruled", **aim)
    play.take_route(route="tunnel", units=["longbeards-infantry-1"])
    play.transfer(from_="urr", to="purse/bretwalda-of-recruiting", resource="gold", amount=3)
    play.end_turn()
    play.declare_winner(winner="urr", reason="Time is up")
    secrets = [*(spell.name for spell in private.values()), "tunnel", "private purse", "purse of"]
    public, whole = (repr(content_of(play, secrets=shown)) for shown in (False, True))
    assert [words for words in secrets if words in public] == []
    assert "Insect Host" in whole
