import pytest

from tests.umpire.scenes import PRINCE, amend, contest, lay, refused
from tests.umpire.urr.sieges import any_umpire_passes
from tests.umpire.urr.talks import treaty

WARD = {"spell": "ward", "in_colour": 3}


def left_by(play, character):
    play.record_fate(character=character, fate="dead")
    (recast,) = (r for r in play.view()["recasts"] if r["character"]["id"] == character)
    return recast["loose_ends"]


@pytest.fixture
def magical(play):
    """The Lord of Vapours leads the Prince's rituals."""
    roles = play.state.pack.roles
    amend(play, **{f"roles__{key}__leads_rituals": key == "lord-of-vapours" for key in roles})
    return play


def test_the_command_of_a_stack_is_pointed_out(storming):
    lay(storming, "attack", "field-1", officer="chief-whip", token="X1")
    field = storming.state.area_name("field-1")
    assert left_by(storming, "chief-whip") == [f"Commanded token X1 at {field}."]


def test_so_is_the_command_of_a_side_at_a_table(play):
    contest(play, "field-1")
    play.assign_table(area="field-1", table=2)
    play.name_officer(table=2, side="defence", officer="fabian")
    assert left_by(play, "fabian") == ["Commanded the defence at table 2."]


def test_so_is_a_signature_but_not_whom_a_secret_agreement_is_with(play):
    treaty(play, signed_by=["chief-whip"])
    treaty(play, signed_by=["chief-whip"], secret=False)
    play.end_agreement(agreement=treaty(play, signed_by=["chief-whip"]), how="ended")
    assert left_by(play, "chief-whip") == [
        "Signed a secret agreement in turn 1.",
        "Signed the agreement between Dark Empire and Redbeards in turn 1.",
    ]


def test_so_are_a_raid_on_the_dead_and_an_open_duel(play):
    play.lodge_raid(team=PRINCE, target="person/fabian")
    play.begin_duel(a="fabian", b="chief-whip")
    assert left_by(play, "fabian") == [
        "Is the target of a mission that is still to be rolled.",
        "Is in a duel that is not over.",
    ]


def test_a_ritual_hangs_on_whoever_leads_the_teams_rituals(magical):
    magical.cast_ritual(**WARD)
    assert left_by(magical, "lord-of-vapours") == [
        "Cast “Ward”, which is still in force.",
        "Led the rituals of Dark Empire.",
    ]


def test_or_on_the_caster_who_is_named(magical):
    magical.cast_ritual(**WARD, caster="chief-whip")
    assert left_by(magical, "chief-whip") == ["Cast “Ward”, which is still in force."]
    assert left_by(magical, "lord-of-vapours") == ["Led the rituals of Dark Empire."]


def test_a_place_in_the_magic_queue_is_pointed_out(magical):
    magical.queue_for_ritual(team=PRINCE)
    assert left_by(magical, "lord-of-vapours") == [
        "Led the rituals of Dark Empire, and one is waiting in the queue."
    ]


def test_a_team_casts_on_without_a_leader_who_is_a_captive(magical):
    capture = magical.record_fate(character="lord-of-vapours", fate="captured", captor="urr")
    magical.cast_ritual(**WARD)
    magical.undo(target=capture)
    assert left_by(magical, "lord-of-vapours") == ["Led the rituals of Dark Empire."]


def test_a_named_caster_is_of_the_team_alive_and_at_liberty(play):
    with refused("Only a character of Dark Empire"):
        play.cast_ritual(**WARD, caster="fabian")
    play.record_fate(character="messalina", fate="dead")
    with refused("Messalina is dead"):
        play.cast_ritual(**WARD, caster="messalina")
    play.record_fate(character="chief-whip", fate="out_for_a_turn")
    any_umpire_passes("Chief Whip is out of play", play.cast_ritual, **WARD, caster="chief-whip")
