import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, TABLET
from tests.browser.test_vales import assert_usable

pytestmark = pytest.mark.packs("shipped")


def test_a_wizards_own_ritual_with_an_ingredient_takes_at_most_eight_taps(hall):
    umpire, empire = hall.join("umpire"), hall.join("team-dark-empire", PHONE)
    assert "Ylourgne" not in empire.page.content()
    with umpire.budget(8):
        umpire.tap("Magic")
        expect(umpire.shown("a.spell").filter(has_text="Colossus")).to_have_count(0)
        umpire.touch(umpire.shown("summary").filter(has_text="Necromancer"))
        assert_usable(umpire.page)
        umpire.tap("The Colossus Ylourgne")
        umpire.sees("It uses up 2 cartloads of the dead, even if it fails.")
        assert_usable(umpire.page)
        umpire.pick("Which area", "Field 1")
        umpire.tick("Good theatre")
        umpire.tap("2 black")
    assert sum(hall.console.state.lying["dead"].values()) == 8
    empire.tap("Forces")
    empire.sees("The Colossus Ylourgne")


def test_a_hidden_result_stays_covered_on_the_umpires_screen(hall):
    umpire, empire = hall.join("umpire", TABLET, "page=magic"), hall.join("team-dark-empire", PHONE)
    in_force = umpire.shown("[aria-labelledby=effects-title]")
    before = in_force.inner_text()
    umpire.tap("Dance of the Skull")
    umpire.tap("3 black")
    empire.tap("Forces")
    for screen in umpire, empire:
        screen.sees("Only the umpires know whether it took.", within=".cast-ritual")
    expect(umpire.page.locator(".cast-ritual .gain")).to_be_hidden()
    assert in_force.inner_text() == before
    assert "it works" not in empire.page.content()


def test_stored_cards_and_a_helper_feed_earthmaw_and_the_umpire_picks_its_victims(hall):
    hall.backstage(lambda play: play.declare_storm())
    umpire = hall.join("umpire", TABLET, "page=magic")
    umpire.tap("All spells of Gnomes")
    umpire.page.locator("#store-gnomes [name=black]").fill("2")
    umpire.tap("Enter the count")
    umpire.tap("Earthmaw", "#sheet-spells-gnomes")
    umpire.page.locator("label:has([name=from_store][value='2'])").click()
    umpire.touch(umpire.shown("summary").filter(has_text="Other nations join in"))
    umpire.tick("Elves", ".sheet details")
    umpire.pick("On which team", "Dark Empire")
    assert_usable(umpire.page)
    umpire.tap("7 black")
    umpire.tap("Pick the units")
    umpire.sees("destroys up to 9 units of Dark Empire")
    umpire.tick("Harriers")
    assert_usable(umpire.page)
    umpire.tap("Destroy them")
    state = hall.console.state
    assert [unit.name for unit in state.units.values() if not unit.steps] == ["Harriers"]
    assert (state.stored_cards, state.prompts, state.rituals[0].helpers) == ({}, {}, ("elves",))


def test_a_condition_in_force_says_what_ends_it(hall):
    hall.backstage(lambda play: play.cast_ritual(spell="castle-of-weeds", area="camp", in_colour=1))
    umpire = hall.join("umpire", TABLET, "page=magic")
    umpire.touch(umpire.shown("[aria-labelledby=effects-title] summary"))
    umpire.sees("What ends it: An army that spends a turn cutting through.")
    assert_usable(umpire.page)
