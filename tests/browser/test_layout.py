"""Every screen at its size, in a crowded storm, a crowded week and crowded talks."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR, TABLET, UPRIGHT_TABLET
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, UNDER_THE_CUE, assert_well_made

SCREENS = [
    ("game", LAPTOP, ""),
    ("game", PHONE, ""),
    ("game", LAPTOP, "page=join"),
    ("game", LAPTOP, "page=log"),
    ("game", PHONE, "page=devices"),
    ("game", LAPTOP, "page=devices&key_of=game"),
    ("game", PHONE, "page=ready"),
    ("game", LAPTOP, "page=more&form=recast_as_new"),
    ("umpire", TABLET, "area=outer-wall-8"),
    ("umpire", PHONE, ""),
    ("umpire", TABLET, "page=books"),
    ("umpire", PHONE, "page=duel"),
    ("umpire", UPRIGHT_TABLET, "page=table&table=2"),
    ("table-1", TABLET, ""),
    ("table-3", TABLET, ""),
    ("table-4", UPRIGHT_TABLET, ""),
    ("team-urr", PHONE, ""),
    ("hall", PROJECTOR, ""),
]
WEEK = ["upkeep", "market", "magic", "raids", "siege", "panic"]
SCREENS_OF_THE_WEEK = [
    ("game", LAPTOP, ""),
    ("umpire", TABLET, ""),
    ("umpire", TABLET, "page=magic&spell=moonlit-rest"),
    ("umpire", PHONE, "page=more&form=remove_units"),
    ("team-dark-empire", PHONE, ""),
    *(("umpire", PHONE, f"page={job}") for job in WEEK),
]
SCREENS_OF_THE_PEOPLE = [
    ("game", LAPTOP, "page=cast"),
    ("game", LAPTOP, "page=print"),
    ("game", PHONE, ""),
    ("umpire", PHONE, "page=diplomacy"),
    ("team-redbeards", PHONE, ""),
]
TWO_CUES = """import("/static/js/widgets/cues.js").then(({ cue }) => {
  cue("Turn 2: Movement and commitment");
  cue("The Redbeards have declared for the Prince, and the harbour gate stands open to him.");
})"""
UNEVEN_NEEDS = """[...document.querySelectorAll(".needs-card .needs > li")].some((one, _, all) =>
  all.some((it) => it.offsetTop === one.offsetTop && it.offsetHeight > one.offsetHeight))"""


@pytest.mark.parametrize(
    ("scene", "screens"),
    [
        (scenes.crowded_storm, SCREENS),
        (scenes.crowded_week, SCREENS_OF_THE_WEEK),
        (scenes.crowded_talks, SCREENS_OF_THE_PEOPLE),
    ],
    ids=["storm", "week", "people"],
)
def test_every_screen_is_accessible_in_both_themes_with_big_targets_and_nothing_from_outside(
    hall, scene, screens
):
    hall.backstage(scene)
    for screen in screens:
        device = hall.join(*screen)
        assert_well_made(device, hall)
        assert not device.page.evaluate(UNEVEN_NEEDS), screen
        device.page.evaluate(TWO_CUES)
        assert device.page.evaluate(UNDER_THE_CUE) == [], screen
        device.put_away()


@pytest.mark.parametrize("size", [TABLET, UPRIGHT_TABLET])
def test_eight_against_eight_fits_a_tablet_in_every_way_of_entering_and_when_cut_off(hall, size):
    hall.backstage(scenes.crowded_storm)
    table = hall.join_by_wifi("table-1", size)

    def fits():
        for way in "Real dice", "Hits only", "Result only", "Console rolls":
            table.tap(way)
            assert table.page.evaluate(OVERFLOWING, "Height") == [], way
            assert table.page.evaluate(SMALL_TARGETS) == [], way

    fits()
    table.lose_the_link()
    table.tap("Roll the melee")
    table.sees("1 tap is waiting")
    fits()


def test_on_a_phone_the_keys_of_every_way_of_entering_leave_the_fight_in_sight(hall):
    hall.backstage(scenes.crowded_storm)
    phone = hall.join("umpire", PHONE, "page=table&table=2")
    for way in "Real dice", "Hits only", "Result only":
        phone.tap(way)
        assert phone.shown(".actions").bounding_box()["height"] < PHONE[1] / 3, way
    phone.tap("Console rolls")
    assert phone.page.evaluate(OVERFLOWING, "Height") == []
    expect(phone.shown(".unit").last).to_be_in_viewport(ratio=1)
    terms = phone.shown(".term")
    assert "− wall 4" in terms.all_inner_texts()
    assert terms.evaluate_all("(all) => all.every((term) => term.offsetHeight < 20)")

    phone.tap("Table 3", ".table-tabs")
    expect(phone.shown(".counter")).to_have_count(4)
    expect(phone.shown(".unit").last).to_be_in_viewport(ratio=1)
    phone.press(*["infantry"] * 4)
    expect(phone.shown(".counter")).to_have_count(5)
    phone.tap("Table 2", ".table-tabs")

    phone.page.set_viewport_size({"width": 390, "height": 664})
    for way in "Real dice", "Hits only", "Result only", "Console rolls":
        phone.tap(way)
        assert "MAIN" not in phone.page.evaluate(OVERFLOWING, "Height"), way
