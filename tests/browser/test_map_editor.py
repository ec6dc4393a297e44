"""Making the city and the Vales one's own, on Setup."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing import drafted, save
from tests.browser.hall import LAPTOP, TABLET, UPRIGHT_TABLET
from tests.browser.looks import assert_well_made
from tests.browser.mapping import (
    drag,
    hears,
    pin,
    place,
    show_whole,
    shown_at,
    tap_pins,
    upload_map,
)
from tests.pictures import on_a_picture, painted_map, pencil_drawing, table_photo
from umpire.packs.places import bordering

CITY, VALES = "page=setup&at=areas", "page=setup&at=vales"


def near(*spot):
    return pytest.approx(spot, abs=0.6)


def pictured(hall):
    hall.backstage(lambda play: play.load_pack(pack=on_a_picture(play.state.pack, table_photo())))


def borders_of(hall, area):
    return bordering(hall.console.state.pack.model_dump()["areas"], area)


def test_a_photographed_city_of_six_sections_gets_its_pins_and_a_gate(hall):
    laptop = hall.join("game", LAPTOP, CITY)
    laptop.page.get_by_label("Sections of the outer wall").fill("6")
    laptop.tap("See what changes")
    laptop.sees("These areas go: Field 7")
    laptop.tap("Change", "[role=dialog]")
    expect(pin(laptop, "Outer wall 7")).to_have_count(0)

    upload_map(laptop, table_photo())
    show_whole(laptop)
    place(laptop, "Prince’s Camp", (8, 10))
    laptop.tap("Skip")
    place(laptop, "Field 2", (90, 50))
    laptop.tap("Take back")
    place(laptop, "Field 2", (92, 50))
    laptop.tap("Guess the rest")
    drag(laptop, "Field 1", (80, 8))

    laptop.tap("Add a gate")
    laptop.shown("#add-gate").get_by_label("Name").fill("Lion Gate")
    laptop.pick("The field before it", "Field 3")
    laptop.pick("The quarter behind it", "Market Quarter")
    assert_well_made(laptop, hall)
    laptop.tap("Add", "#add-gate")
    show_whole(laptop)
    place(laptop, "Lion Gate", (70, 70))
    save(laptop)

    areas = hall.console.state.pack.areas
    assert areas["camp"].pin == near(8, 10)
    assert (areas["field-1"].pin, areas["field-2"].pin) == (near(80, 8), near(92, 50))
    gate = areas["lion-gate"]
    assert (gate.pin, gate.wall) == (near(70, 70), areas["outer-wall-1"].wall)
    assert borders_of(hall, "lion-gate") == ["field-3", "quarter-2"]
    assert list(areas).index("lion-gate") == list(areas).index("outer-wall-3") + 1

    laptop.tap("Remove", ".map-picture")
    expect(laptop.page.get_by_role("img", name="The drawn map")).to_be_visible()


def test_two_taps_join_or_part_areas_of_the_drawn_map_from_whichever_side_lists_them(hall):
    tablet = hall.join("game", UPRIGHT_TABLET, CITY)
    tap_pins(tablet, "Field 2")
    tablet.sees("Joined to: Prince’s Camp, Field 1, Field 3, Outer wall 2.")
    assert_well_made(tablet, hall)
    tap_pins(tablet, "Field 1")
    hears(tablet, "Field 2 and Field 1 are parted.")
    tap_pins(tablet, "Field 2", "Outer wall 3", "Field 2", "Outer wall 4")
    tablet.tap("Take back")
    save(tablet)
    assert borders_of(hall, "field-2") == ["camp", "field-3", "outer-wall-2", "outer-wall-3"]


def test_an_area_is_renamed_and_removed_from_its_panel_and_its_fault_shows_there(hall):
    laptop = hall.join("game", LAPTOP, CITY)
    tap_pins(laptop, "Outer wall 2")
    laptop.tap("Remove", ".map-panel")
    laptop.sees("With it", "[role=dialog]")
    laptop.tap("Remove", "[role=dialog]")
    expect(pin(laptop, "Outer wall 2")).to_have_count(0)
    expect(laptop.page.get_by_label("Find on the map")).to_be_focused()
    tap_pins(laptop, "Field 2")
    laptop.tap("Rename", ".map-panel")
    laptop.page.get_by_label("New name").fill("<b>Mud</b>")
    laptop.tap("Rename", "[role=dialog]")
    expect(pin(laptop, "<b>Mud</b>")).to_be_focused()
    laptop.tap("Done")
    for other in "Field 1", "Field 3", "Prince’s Camp", "Outer wall 1":
        tap_pins(laptop, "<b>Mud</b>", other)
    tap_pins(laptop, "<b>Mud</b>")
    laptop.sees("cannot be reached", ".map-panel")


def test_a_map_is_placed_moved_and_joined_by_keyboard_alone(hall):
    laptop = hall.join("game", LAPTOP, CITY)
    upload_map(laptop, pencil_drawing())
    keys, (x, y) = laptop.page.keyboard, shown_at(laptop, "Prince’s Camp")
    pin(laptop, "Prince’s Camp").focus()
    for key in "Shift+ArrowRight", "ArrowDown", "Enter":
        keys.press(key)
    hears(laptop, f"Prince’s Camp is {x + 5:.0f}% from the left")
    hears(laptop, "Tap where Field 1 is.")
    for _ in range(len(hall.console.state.pack.areas) - 1):
        keys.press("Enter")
    pin(laptop, "Field 1").focus()
    for key in "Enter", "Tab", "Tab", "Enter":
        keys.press(key)
    hears(laptop, "Field 1 and Field 3 are joined.")
    left, top = shown_at(laptop, "Field 3")
    for key in "ArrowLeft", "ArrowLeft":
        keys.press(key)
    hears(laptop, "Field 3 is ")
    save(laptop)
    areas = hall.console.state.pack.areas
    assert (areas["camp"].pin, areas["field-3"].pin) == (near(x + 5, y + 1), near(left - 2, top))
    assert "field-3" in borders_of(hall, "field-1")


def test_fingers_spread_a_crowded_centre_and_drag_a_marker_that_keeps_its_size(hall):
    pictured(hall)
    tablet = hall.join("game", TABLET, CITY)
    show_whole(tablet)
    screen = tablet.page.context.new_cdp_session(tablet.page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def swipe(*frames):
        kinds = "touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"
        for kind, points in zip(kinds, (*frames, ()), strict=True):
            fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    stage, palace = tablet.page.locator("#map-stage"), tablet.page.locator("[data-pin]").last
    whole, box = stage.bounding_box()["width"], palace.bounding_box()
    x, y, before = box["x"] + 24, box["y"] + 24, shown_at(tablet, palace.get_attribute("data-name"))
    swipe(*([(x - gap, y), (x + gap, y)] for gap in (40, 70, 100, 120)))
    assert stage.bounding_box()["width"] == pytest.approx(3 * whole, rel=0.05)
    assert palace.bounding_box() == pytest.approx(box, abs=4)
    swipe(*([(x, y + down)] for down in (0, 20, 60)))
    save(tablet)
    moved = list(hall.console.state.pack.areas.values())[-1].pin
    assert moved == near(before[0], before[1] + 6000 / stage.bounding_box()["height"])


def test_a_move_and_a_border_show_at_once_and_outlast_a_lost_link(hall):
    pictured(hall)
    tablet = hall.join_by_wifi("game", TABLET, CITY)
    show_whole(tablet)
    tablet.lose_the_link()
    drag(tablet, "Field 1", (90, 10))
    tap_pins(tablet, "Field 1", "Field 4")
    assert shown_at(tablet, "Field 1") == near(90, 10)
    tablet.get_the_link_back()
    tablet.sees("2 changes are not saved yet")
    tablet.page.reload()
    tablet.settle()
    assert shown_at(tablet, "Field 1") == near(90, 10)
    expect(pin(tablet, "Field 4")).to_have_accessible_description(
        "Joined to: Prince’s Camp, Field 1, Field 3, Field 5, Outer wall 4."
    )


def test_a_move_never_overwrites_another_screens_unless_asked_to(hall):
    pictured(hall)
    tablet, laptop = hall.join_by_wifi("game", TABLET, CITY), hall.join("game", LAPTOP, CITY)
    tablet.lose_the_link()
    for device, spot in (tablet, (90, 10)), (laptop, (10, 90)):
        show_whole(device)
        drag(device, "Field 1", spot)
    drafted(laptop)
    tablet.get_the_link_back()
    expect(tablet.page.get_by_text("“Field 1” was changed on another screen")).to_be_in_viewport()
    assert shown_at(tablet, "Field 1") == near(10, 90)
    tablet.tap("Use mine")
    assert shown_at(tablet, "Field 1") == near(90, 10)


def test_the_vales_regions_move_and_their_roads_have_days(hall):
    laptop = hall.join("game", LAPTOP, VALES)
    show_whole(laptop)
    drag(laptop, "Thornmarch", (70, 40))
    tap_pins(laptop, "Thornmarch", "The Barley Downs")
    laptop.shown(".map-panel").get_by_label("Days to The Barley Downs").fill("4")
    laptop.shown(".map-panel").get_by_label("Days to Urr").fill("6")
    drafted(laptop)
    assert_well_made(laptop, hall)
    laptop.tap("Done")
    laptop.tap("Add a region")
    laptop.shown("#add-region").get_by_label("Name").fill("Far Tor")
    laptop.pick("A region that it has a road to", "Thornmarch")
    laptop.tap("Add", "#add-region")
    show_whole(laptop)
    place(laptop, "Far Tor", (95, 45))
    upload_map(laptop, painted_map())
    laptop.tap("Guess the rest")
    save(laptop)
    vales = hall.console.state.pack.vales
    assert (vales.regions["thornmarch"].at, vales.regions["far-tor"].pin) == ((70, 40), (95, 45))
    assert vales.regions["thornmarch"].roads == {"urr": 6, "barley-downs": 4}
    assert vales.map
