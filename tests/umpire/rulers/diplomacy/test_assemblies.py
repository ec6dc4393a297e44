import pytest

from tests.umpire.rulers.scenes import refused


@pytest.fixture
def sitting(acting):
    acting.host_assembly(by="team-ashmoor", guests=["corrin", "dunmere"])
    return acting.go_to("action", turn=4)


def test_an_assembly_opens_in_the_new_years_action_phase_and_closes_at_its_end(acting):
    acting.host_assembly(by="team-ashmoor")
    assert "Ashmoor calls every Realm to an Assembly in Winter of year 1." in acting.heard("hall")
    sits = []
    for phase in "start", "action", "warfare", "end":
        sits += [[each.is_open for each in acting.go_to(phase, turn=4).state.assemblies.values()]]
    assert sits == [[False], [True], [True], []]


def test_one_that_is_called_at_the_new_year_sits_at_the_next(play):
    play.go_to("action", turn=4).host_assembly(by="team-ashmoor")
    assert [each.turn for each in play.state.assemblies.values()] == [8]


def test_one_that_is_called_as_the_new_year_starts_sits_that_turn(play):
    play.go_to("start", turn=4).host_assembly(realm="ashmoor", override="Said last evening")
    assert play.view()["turn"]["next_new_year"] == "Winter of year 1"
    assert [each.is_open for each in play.go_to("action").state.assemblies.values()] == [True]


def test_a_realm_pays_for_one_assembly_a_year(acting):
    acting.host_assembly(by="team-ashmoor", guests=["corrin"])
    with refused("Ashmoor has already called an Assembly for Winter of year 1."):
        acting.go_to("action").host_assembly(by="team-ashmoor")
    acting.host_assembly(by="team-corrin")
    acting.go_to("action", turn=4).host_assembly(by="team-ashmoor")
    assert [each.turn for each in acting.state.assemblies.values()] == [4, 4, 8]


def test_its_rulers_deal_face_to_face_with_no_messenger(sitting):
    letter = sitting.draft_treaty(by="team-corrin", to="dunmere", title="The Pact", text="Peace")
    sitting.reply(realm="dunmere", letter=str(letter), accepts=True)
    assert (len(sitting.state.treaties), sitting.state.travellers) == (1, {})
    assert sitting.purse("corrin")["wealth"] == 3


def test_goods_agreed_there_still_come_in_at_the_next_start_of_turn(sitting):
    letter = sitting.offer_exchange(by="team-ashmoor", to="corrin", gives={"might": 2})
    sitting.reply(by="team-corrin", letter=str(letter), accepts=True)
    assert sitting.purse("corrin")["might"] == 2
    assert sitting.go_to("start").purse("corrin")["might"] == 4


def test_an_offer_left_lying_there_lapses(sitting):
    sitting.offer_exchange(by="team-ashmoor", to="corrin", gives={"might": 2})
    assert sitting.go_to("start").purse("ashmoor")["might"] == 4


def test_whoever_is_not_invited_still_needs_a_messenger(sitting):
    sitting.send_messenger(by="team-ashmoor", to="brackwater", text="Sorry")
    assert sitting.letters("brackwater") == []


def test_an_assembly_needs_a_guest(acting):
    with refused("An Assembly needs a guest."):
        acting.host_assembly(by="team-ashmoor", guests=["ashmoor"])
    with refused("There is no Realm called “atlantis”."):
        acting.host_assembly(by="team-ashmoor", guests=["atlantis"])
