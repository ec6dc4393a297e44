"""A pack's logo, emblems and illustrations on the screens."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import assert_well_made
from tests.browser.scenes import crowded_storm
from tests.pictures import illustrated

ALL_LOAD = """async () => {
  const pictures = [...document.querySelectorAll("img, image")];
  const addresses = new Set(pictures.map((it) => it.src ?? it.getAttribute("href")));
  return Promise.all([...addresses].map(async (address) => (await fetch(address)).status));
}"""


def illustrate(play):
    play.load_pack(pack=illustrated(play.state.pack))


def test_the_hall_gains_its_logo_and_emblems_without_a_reload(hall):
    screen = hall.join("hall", PROJECTOR)
    hall.backstage(illustrate)
    hall.backstage(crowded_storm)
    expect(screen.page.locator(".bar .logo")).to_be_visible()
    expect(screen.page.locator(".city image").first).to_be_attached()
    assert set(screen.page.evaluate(ALL_LOAD)) == {200}
    assert_well_made(screen, hall)


def test_a_phone_shows_its_briefings_picture_and_the_join_page_the_logo(hall):
    hall.backstage(illustrate)
    phone, laptop = hall.join("team-elves", PHONE), hall.join("game", LAPTOP, "page=join")
    phone.tap("Briefing")
    expect(phone.page.get_by_alt_text("The way in")).to_be_visible()
    expect(laptop.page.locator(".logo")).to_be_visible()
    for device in phone, laptop:
        assert set(device.page.evaluate(ALL_LOAD)) == {200}
        assert_well_made(device, hall)
