"""How rituals are cast, as their makers published it: by whom, from what, and who is told."""

import json
from collections import Counter

import pytest

from tests.umpire.scenes import PRINCE, URR, held, last_said, readers, refused
from tests.umpire.urr.sieges import any_umpire_passes, cast, effects
from umpire.urr.magic import casters

WIZARDS = "prince-of-darkness", "grand-necromancer", "bretwalda-of-recruiting"


@pytest.fixture
def play(published):
    return published


def test_a_nation_casts_one_ritual_a_turn_from_five_or_six_cards_in_order_of_arrival(play):
    for team in PRINCE, "gnomes":
        play.queue_for_ritual(team=team)
    with refused("Dark Empire came first"):
        play.cast_ritual(spell="feast")
    play.cast_ritual(spell="insect-host")
    play.cast_ritual(spell="feast", theatre=True)
    assert [len(ritual.cards) for ritual in play.state.rituals] == [5, 6]
    with refused("has had this week’s strategic ritual"):
        play.cast_ritual(spell="raise-the-dead")


def test_each_wizard_of_the_empire_has_a_list_and_cannot_cast_a_colleagues_spell(play):
    lists = [set(casters.spells_of_role(play.state.pack, wizard)) for wizard in WIZARDS]
    assert set.intersection(*lists) == {"omens", "ward"}
    assert {"insect-host", "voice-of-the-great-wyrm"} <= lists[0] - lists[1] - lists[2]
    with refused("can cast “Insect Host”."):
        cast(play, "insect-host", caster="grand-necromancer")
    cast(play, "insect-host")
    assert play.state.rituals[-1].caster == "prince-of-darkness"


def test_the_team_learns_of_a_private_spell_only_when_it_is_cast(play):
    private = {key: s for key, s in play.state.pack.spells.items() if s.private}
    for station in "team-dark-empire", "team-urr", "hall", "table-1":
        seen = json.dumps(play.view(station), ensure_ascii=False)
        assert not [key for key, s in private.items() if f'"{key}"' in seen or s.name in seen]
    cast(play, "raise-the-dead")
    assert "“Raise the dead”" in last_said(play, "team-dark-empire")


def test_no_player_is_warned_that_a_joker_turns_the_portents(play):
    omens = play.view("team-dark-empire")["magic"]["casters"][0]["spells"][0]
    assert (omens["id"], omens["rules"]["after_a_joker"], omens["jokers"]) == ("omens", None, [])
    assert casters.spells_of_role(play.state.pack, WIZARDS[0])["omens"].after_a_joker is None
    assert "−1 in melee" in play.view()["magic"]["casters"][0]["spells"][0]["jokers"][0]


def test_ingredients_are_given_up_whether_or_not_it_works_and_a_lack_is_a_warning(play):
    play.declare_storm()
    for left in 3, 2, 1, 0:
        cast(play, "omens", in_colour=0, override="Once more")
        assert held(play, PRINCE, "sacrifices") == left
    play.end_turn()
    play.declare_storm()
    words = "“Crimson Portents” needs 1 sacrifice, and Dark Empire has none at hand."
    any_umpire_passes(words, play.cast_ritual, spell="omens", in_colour=1)
    assert (held(play, PRINCE, "sacrifices"), effects(play)) == (0, ["Crimson Portents"])


def test_teams_cast_together_each_adding_five_cards_and_only_one_need_know_the_spell(play):
    for team in "elves", "gnomes":
        play.queue_for_ritual(team=team)
    seq = play.cast_ritual(spell="feast", helpers=["elves", "temple-hermits"])
    assert (len(play.state.rituals[-1].cards), play.state.magic_queue) == (15, ())
    assert readers(play, seq) == {"team-gnomes", "team-elves", "team-temple-hermits"}
    with refused("Elves have had this week’s strategic ritual"):
        cast(play, "word-on-the-wind")


def dealt(play, spell, **fields):
    play.cast_ritual(spell=spell, override="Once more", **fields)
    return list(play.state.rituals[-1].cards)


def test_all_draw_from_one_deck_and_with_it_empty_a_ritual_does_nothing(play):
    cards = [card for _ in range(11) for card in dealt(play, "feast")]
    assert Counter(Counter(cards).values()) == {1: 52, 2: 1}
    assert (dealt(play, "feast"), play.state.rituals[-1].works) == ([], False)


def test_discards_rejoin_it_unshuffled_as_a_turn_starts_and_stored_cards_stay_out(play):
    cards = dealt(play, "battery") + [card for _ in range(10) for card in dealt(play, "feast")]
    stored = play.state.stored_cards["gnomes"]
    play.end_turn()
    again = [card for _ in range(11) for card in dealt(play, "feast")]
    assert stored
    assert Counter(again) == Counter(cards) - Counter(stored)
    suited = [card for card in cards if card not in (*stored, "Joker")]
    assert [card for card in again if card != "Joker"] == suited


def test_a_spell_for_both_kinds_of_turn_counts_against_the_turn_that_it_is_cast_in(play):
    cast(play, "edans-thaumaturgic-poultice")
    play.declare_storm()
    cast(play, "edans-thaumaturgic-poultice")
    with refused("had this storm’s tactical ritual"):
        cast(play, "steady-hearts", on=URR, area="field-2")


def test_only_earthmaw_is_announced_and_only_if_it_works(play):
    spells = play.state.pack.spells
    assert [key for key in spells if spells[key].result_told_to == "hall"] == ["earthmaw"]
    play.declare_storm()
    assert readers(play, cast(play, "earthmaw", on=PRINCE, in_colour=0)) == {"team-gnomes"}


def test_only_the_umpires_know_whether_the_dance_of_the_skull_took(play):
    play.cast_ritual(spell="ward", in_colour=5)
    told = play.log("team-dark-empire")[-1]
    assert (told.text, told.details, told.covered) == (
        "Dark Empire casts “Dance of the Skull”, and only the umpires know whether it took.",
        (),
        (),
    )
    assert play.view("team-dark-empire")["magic"]["casters"][0]["cast"][0]["works"] is None
    assert (effects(play, "team-dark-empire"), len(effects(play))) == ([], 2)
    assert play.log()[-1].covered[0].endswith("it works.")
