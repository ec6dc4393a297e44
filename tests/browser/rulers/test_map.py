"""The Map page and the shared display."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from app.console import folder, packs
from printables.rulers.map_maker import world
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import OVERFLOWING, assert_well_made
from tests.play import FakeClock, LoadedDice
from tests.umpire.rulers.scenes import small_world
from umpire.rulers.game import RULES

TELEVISION = 1280, 720


def tap_region(device, region):
    device.touch(device.page.locator(f"[data-region={region}]"))


def leads_to(device, name):
    return dict(parse_qsl(urlsplit(device.control(name).get_attribute("href")).query))


def on_the_eve_of_war(play):
    """Ashmoor marches on Brackwater, Corrin on far Greywood, and Corrin occupies a Location."""
    play.go_to("action")
    play.hand_over_location(location="ashmoor-north", to="corrin")
    for realm, location in ("ashmoor", "brackwater-south"), ("corrin", "greywood-north"):
        play.enrich(realm)
        play.issue_orders(
            realm=realm, army=play.army(realm, 5), errand="besiege", location=location
        )


def make_two_treaties(play):
    """One is proclaimed, and the other is not."""
    play.go_to("action")
    play.enrich("corrin")
    for title, public in ("The Open Peace", True), ("The Hidden Pact", False):
        play.draft_treaty(realm="corrin", to="brackwater", title=title, text="So.", public=public)
    play.go_to("action", 2)
    for letter in list(play.state.letters):
        play.reply(realm="brackwater", letter=letter, accepts=True)
    play.go_to("action", 3)


def test_the_gamemaster_redraws_the_map_in_a_few_taps(hall):
    laptop = hall.join("game", LAPTOP, "page=map")
    tap_region(laptop, "ashmoor")
    assert_well_made(laptop, hall)

    with laptop.budget(3):
        laptop.tap("Link or part")
        tap_region(laptop, "highfell")
        laptop.tap("Link Ashmoor and Highfell")
    laptop.tap("Part from Brackwater")
    assert hall.play.state.regions["ashmoor"].neighbours == ("greywood", "highfell")
    laptop.tap("Done")

    laptop.tap("Rename")
    laptop.page.get_by_label("Name", exact=True).fill("<b>Ash</b>")
    laptop.tap("Rename a Region")
    laptop.sees("<b>Ash</b>", ".atlas")

    laptop.tap("Add a Region")
    laptop.page.get_by_label("Name", exact=True).fill("Newmark")
    laptop.tap("Add a Region", ".sheet")
    laptop.sees("Newmark", ".region")

    laptop.touch(laptop.control("Hand over").first)
    laptop.touch(laptop.page.get_by_role("radio", name="Corrin"))
    laptop.tap("Hand a Location over")
    laptop.sees("Occupied by", ".region")


def test_the_gamemasters_map_shows_no_secret_move_until_asked(hall):
    hall.backstage(on_the_eve_of_war)
    laptop = hall.join("game", LAPTOP, "page=map&region=ashmoor")
    secrets = laptop.page.locator(".map-token, .map-ahead, .traveller")
    expect(secrets).to_have_count(0)

    laptop.tap("Show secret moves")
    laptop.sees("besiege South Brackwater", ".region")
    tap_region(laptop, "corrin")
    laptop.sees("From Corrin to Greywood")
    assert_well_made(laptop, hall)

    laptop.tap("Hide secret moves")
    expect(secrets).to_have_count(0)


def test_a_change_of_phase_covers_neither_the_purse_nor_the_displays_map(hall):
    phone, display = hall.join("team-ashmoor", PHONE), hall.join("hall", TELEVISION)
    hall.backstage(lambda play: play.go_to("action"))
    phone.sees("Spring of year 1: Action", ".cue")
    cue, purse = (phone.page.locator(each).bounding_box() for each in (".cue", ".purse"))
    assert cue["y"] + cue["height"] <= purse["y"]
    expect(display.page.locator("[aria-current=step]")).to_have_text("Action")
    assert display.page.inner_html(".cue") == ""


def test_a_ruler_sees_their_own_journeys_and_acts_from_a_region(hall):
    hall.backstage(on_the_eve_of_war)
    phone = hall.join("team-corrin", PHONE, "page=map")
    phone.sees("From Corrin to Greywood, by way of Brackwater and Ashmoor")
    phone.sees("3 turns to go")
    expect(phone.page.locator(".map-token, .map-ahead")).to_have_count(2)

    tap_region(phone, "ashmoor")
    phone.sees("Ashmoor Keep", ".region")
    expect(phone.page.get_by_text("Who is here")).to_have_count(0)
    orders = {"page": "realm", "form": "issue_orders"}
    assert leads_to(phone, "Guard it") == orders | {"errand": "guard", "region": "ashmoor"}
    assert leads_to(phone, "Besiege South Ashmoor")["location"] == "ashmoor-south"
    assert leads_to(phone, "Write to Ashmoor") == {"page": "letters", "to": "ashmoor"}
    expect(phone.control("Besiege")).to_have_count(3)
    assert_well_made(phone, hall)

    phone.tap("Legend")
    assert_well_made(phone, hall)


def test_the_map_outlives_the_picked_region_and_a_rulers_last(hall):
    phone = hall.join("team-ashmoor", PHONE, "page=map&region=ashmoor")

    def take_it_all(play):
        for quarter in "north", "east", "south":
            play.correct_location(
                location=f"ashmoor-{quarter}", attribute="none", settlement="none"
            )
        for quarter in "north", "east", "south", "west":
            play.hand_over_location(location=f"ashmoor-{quarter}", to="brackwater")

    hall.backstage(take_it_all)
    phone.sees("No Region left")
    expect(phone.page.locator("[data-region=ashmoor]")).to_have_count(0)
    tap_region(phone, "greywood")
    expect(phone.control("Brackwater", ".region")).to_be_visible()


def test_the_display_follows_a_siege_and_shows_the_gamemaster_no_secret(hall):
    hall.backstage(on_the_eve_of_war)
    hall.backstage(lambda play: play.announce(text="A comet is seen."))
    display = hall.join("hall", PROJECTOR)
    on_the_laptop = hall.join("game", TELEVISION, "page=hall")
    display.sees("A comet is seen.", "main")
    expect(display.page.get_by_role("img", name="Awaited")).to_have_count(3)
    assert on_the_laptop.page.inner_html("main") == display.page.inner_html("main")

    hall.backstage(lambda play: play.go_to("warfare", 2))
    siege = next(iter(hall.play.state.conflicts))
    hall.backstage(
        lambda play: play.roll_conflict(
            conflict=siege, attack=[6, 6, 5, 2, 1], defence=[5, 1, 1, 3]
        )
    )
    display.sees("3 successes")
    on_the_laptop.sees("has yet to confirm")
    hall.backstage(lambda play: play.confirm_result(conflict=siege))
    for screen in display, on_the_laptop:
        screen.sees("Settled")
        assert screen.page.evaluate(OVERFLOWING, "Height") == []
    assert on_the_laptop.page.inner_html(".hall-map") == display.page.inner_html(".hall-map")
    assert_well_made(display, hall)


def a_great_war(play):
    """Sixteen sieges, and the last takes the last Location of a Region."""
    play.go_to("action").take("ashmoor", "corrin-north", "corrin-east", "corrin-south")
    targets = [key for key in play.state.locations if play.state.holder_of(key) != "ashmoor"]
    for location in [key for key in targets if key != "corrin-west"][:15]:
        play.besiege("ashmoor", 3, location, start=location.partition("-")[0])
    play.besiege("ashmoor", 1, "corrin-west", start="corrin")
    play.go_to("warfare")
    for _ in range(15):
        play.confirm_result(winner="nobody")


def test_the_display_announces_a_conquest_and_shows_every_result_in_its_turn(hall):
    hall.backstage(a_great_war)
    display = hall.join_by_wifi("hall", PROJECTOR)
    hall.backstage(lambda play: play.confirm_result(winner="attack"))
    for place in ".cue", ".hall-news":
        display.sees("The Region of Corrin now belongs to Ashmoor.", place)
    display.sees("Page 1 of 2")
    results = display.shown(".hall-wars li")
    seen = results.all_inner_texts()
    assert_well_made(display, hall)
    display.hurry(9)
    display.sees("Page 2 of 2")
    assert len({*seen, *results.all_inner_texts()}) == 15


def test_the_display_names_only_public_treaties(hall):
    hall.backstage(make_two_treaties)
    assert len(hall.play.state.treaties) == 2
    on_the_laptop = hall.join("game", TELEVISION, "page=hall")
    on_the_laptop.sees("The Open Peace")
    assert "Hidden Pact" not in on_the_laptop.page.inner_html("main")


class TestTheLargestMap:
    @pytest.fixture
    def game_folder(self, tmp_path, monkeypatch):
        realms, made = world.made(12, 1, "intrigue")
        pack = small_world().model_copy(update={"realms": realms, "map": made})
        monkeypatch.setattr(packs, "read", lambda event: (RULES, pack))
        with folder.opened(tmp_path / "game", "rulers", FakeClock(), LoadedDice()) as opened:
            yield opened

    def test_a_ruler_starts_close_to_home_and_can_see_it_all(self, hall):
        regions = hall.play.state.regions
        home = next(iter(regions.values()))
        phone = hall.join(f"team-{home.owner}", PHONE, "page=map")
        links = phone.page.locator("[data-region]")
        assert links.count() < len(regions) / 2
        tap_region(phone, home.id)
        phone.tap("Whole map")
        expect(links).to_have_count(len(regions))
        phone.sees(home.name, ".region")
        assert phone.page.evaluate(OVERFLOWING, "Width") == []
