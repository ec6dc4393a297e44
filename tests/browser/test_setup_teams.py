"""Setup's pages for teams and roles."""

import pytest
from playwright.sync_api import expect

from app.features.editing.nodes import UNSEEN
from tests.browser.editing import add, box, save
from tests.browser.hall import LAPTOP, PHONE, TABLET
from tests.browser.looks import assert_well_made
from umpire.urr.pack.characters import Role
from umpire.urr.pack.forces import Team, Troops


def test_a_new_team_gets_its_arms_troops_role_and_spell_from_its_own_page(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=teams")
    assert_well_made(laptop, hall)
    add(laptop, "Add a team", "Otters")
    box(laptop, "Colour").fill("#204080")
    laptop.tick("Fish")
    expect(laptop.page.locator(".team-banner circle")).to_have_attribute("fill", "#204080")
    laptop.tap("Add a group of troops")
    box(laptop, "Troops 1: How many").fill("lots")
    laptop.sees("must be a whole number", ".troops")
    box(laptop, "Troops 1: How many").fill("3")
    laptop.pick("Troops 1: Kind", "Archers")
    add(laptop, "Add a role", "Otter Queen")
    laptop.pick("Priority", "Filled first · key role")
    laptop.tick("A great warrior")
    box(laptop, "Aims").fill("Keep the ")
    laptop.tap("Figure")
    laptop.page.keyboard.type("gold")
    laptop.tap("Gold Teams › Otters")
    laptop.tap("Otters", ".role-facts")
    laptop.sees("Otter Queen", ".glance")
    add(laptop, "Add a spell", "Flood")
    save(laptop)

    pack = hall.console.state.pack
    otters, queen = pack.teams["otters"], pack.roles["otter-queen"]
    assert (otters.colour, otters.emblem) == ("#204080", "fish")
    assert [(lot.count, lot.type) for lot in otters.troops] == [(3, "archers")]
    assert (queen.team, queen.priority, pack.spells["flood"].team) == ("otters", 1, "otters")
    assert queen.powers == ("great",)
    assert pack.filled_aims["otter-queen"] == f"Keep the {otters.gold}"


def test_a_team_with_no_briefing_is_given_one(hall):
    laptop = hall.join("game", LAPTOP, "page=setup&at=teams.elves")
    gone = {"step": {"do": "remove", "keys": ["briefings", "elves"]}}
    laptop.page.evaluate(
        "(body) => import('/static/js/editor/draft.js').then(({ act }) => act('draft/step', body))",
        gone,
    )
    laptop.tap("Write its briefing")
    box(laptop, "The briefing").fill("Begin again.")
    save(laptop)
    assert hall.console.state.pack.briefings["elves"] == "Begin again."


def test_roles_are_listed_by_team_with_their_players_and_move_within_it(hall):
    ann = {"player": "Ann <b>", "team": "elves", "role": "first-envoy"}
    hall.backstage(lambda play: play.load_cast(players=[ann]))

    def elves():
        return [key for key, role in hall.console.state.pack.roles.items() if role.team == "elves"]

    first, second, *rest = elves()
    tablet = hall.join("game", TABLET, "page=setup&at=roles")
    tablet.sees("Ann <b>", "[role=group][aria-label=Elves]")
    assert_well_made(tablet, hall)
    tablet.tap(f"Move {hall.console.state.pack.roles[first].name} down")
    save(tablet)
    assert elves() == [second, first, *rest]
    box(tablet, "Find in Roles").fill("first env")
    expect(tablet.shown(".by-team a")).to_have_count(1)
    tablet.tap("First Envoy")
    tablet.sees("Played by Ann <b>.")


@pytest.mark.parametrize(
    ("at", "model"),
    [("teams.urr", Team), ("teams.urr.troops.1", Troops), ("roles.messalina", Role)],
)
def test_every_key_has_one_field(hall, at, model):
    phone = hall.join("game", PHONE, f"page=setup&at={at}")
    for key in model.model_fields.keys() - set(UNSEEN):
        assert phone.page.locator(f"[id='at-{at}.{key}']").count() == 1, key
    assert_well_made(phone, hall)
