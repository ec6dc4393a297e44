"""The debrief, the bulletin and the ways to the report."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, assert_accessible
from tests.umpire.scenes import amend
from tests.umpire.urr.talks import treaty

SPILLING = """[...document.querySelectorAll(".slide, .slide > :not(h2, p), .bulletin, [data-fit]")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


def end(play):
    play.declare_winner(winner="urr", reason="The rains came")


def is_on(projector, slide):
    expect(projector.page.locator(".projected .slide")).to_have_attribute("data-slide", slide)


def is_well_made(device):
    page = device.page
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(OVERFLOWING, "Width") == []
    assert_accessible(page)


def test_the_game_umpire_steps_the_hall_by_tap_and_by_key_and_can_still_undo_the_end(hall):
    hall.backstage(end)
    laptop, projector = hall.join("game", LAPTOP), hall.join("hall", PROJECTOR)
    with laptop.budget(2):
        laptop.tap("Lead the debrief")
        laptop.tap("Begin")
    is_on(projector, "opening")
    steps = {"ArrowRight": "dark-empire", "PageDown": "urr", "PageUp": "dark-empire"}
    for key, team in steps.items():
        laptop.page.keyboard.press(key)
        is_on(projector, f"team-{team}")
        laptop.settle()
    laptop.tap("Gnomes")
    projector.sees("A triumph of engineering")
    is_well_made(laptop)
    laptop.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert laptop.page.evaluate(OVERFLOWING, "Width") == []
    laptop.tap("Undo")
    expect(projector.shown(".slide")).to_have_count(0)


def test_during_play_secrets_need_asking_for_on_a_slide_and_in_the_report(hall):
    laptop, projector = hall.join("game", LAPTOP), hall.join("hall", PROJECTOR)
    laptop.tap("Report and debrief")
    address = "/api/report.{}?station=game&secrets={}&names={}".format
    expect(laptop.control("Read the")).to_have_attribute("href", address("html", "false", "true"))
    laptop.tap("Put in", "[aria-label=Secrets]")
    laptop.tap("Leave out", "[aria-label^=Players]")
    expect(laptop.control("Download")).to_have_attribute("href", address("zip", "true", "false"))

    laptop.tap("Gnomes")
    laptop.sees("cannot be taken back")
    assert "steam cannon" not in projector.page.content()
    laptop.tap("Show their secrets")
    projector.sees("steam cannon")
    laptop.tap("Game")
    laptop.tap("Put the map back")
    expect(projector.shown(".slide")).to_have_count(0)


def at_every_limit(play):
    words = "Wide words, <b>with</b> more to come. " * 60
    team = {"name": words[:100], "aims": [words[:120]] * 3, "secrets": [words[:120]] * 3}
    team |= {"gold": 1_000_000, "food": 1_000_000}
    amend(play, name=words[:100], **{f"teams__urr__{key}": value for key, value in team.items()})
    for _ in range(12):
        made = treaty(play, *play.state.pack.teams, text=words[:2000])
    play.end_agreement(agreement=made, how="broken", by_="urr")
    for character in "fabian", "chief-judge", "trade-master", "captain-of-the-north-gate":
        play.record_fate(character=character, fate="dead")
    play.declare_winner(winner="prince", reason=words[:200])


def test_no_slide_overflows_and_what_is_left_off_is_counted(hall):
    hall.backstage(at_every_limit)
    projector = hall.join("hall", PROJECTOR)
    for slide in "opening", "closing", "team-urr":
        hall.backstage(lambda play, slide=slide: play.show_slide(slide=slide))
        is_on(projector, slide)
        assert projector.page.evaluate(SPILLING) == [], slide
    projector.sees(f"and {12 - projector.shown('.slide-deals li').count()} more", ".slide-deals")
    projector.sees("<b>with</b>", ".slide-deals")
    is_well_made(projector)


def test_the_bulletin_shows_for_a_minute_and_gives_way_to_a_call_to_a_table(hall):
    projector = hall.join("hall", PROJECTOR)
    hall.backstage(lambda play: (play.raise_panic(reason="Mice"), play.end_turn()))
    projector.sees("Fear spreads through Urr", ".bulletin")
    is_well_made(projector)
    hall.backstage(lambda play: play.wait(seconds=61))
    projector.page.reload()
    projector.settle()
    expect(projector.shown(".bulletin")).to_have_count(0)

    hall.backstage(lambda play: play.end_turn())
    projector.sees("The news of turn 2")
    hall.backstage(scenes.one_fight)
    expect(projector.shown(".calls")).to_be_visible()
    expect(projector.shown(".bulletin")).to_have_count(0)


def test_leaving_names_out_is_kept_across_pages_and_only_ticked_words_are_published(hall):
    for text in "Anna Bakker owes the bar", "The gates are shut":
        hall.backstage(lambda play, text=text: (play.announce(text=text), play.end_turn()))
    laptop = hall.join("game", LAPTOP, "page=debrief")
    laptop.tap("Leave out", "[aria-label^=Players]")
    laptop.tap("Choose what may stay")
    laptop.page.get_by_label("The gates are shut").check()
    laptop.sees("1 of 2 ticked")
    laptop.tap("Close")
    laptop.tap("Game")
    laptop.tap("Report and debrief")
    with laptop.page.expect_download() as download:
        laptop.tap("Download")

    assert download.value.suggested_filename == "report-for-publishing.zip"
    with ZipFile(download.value.path()) as files:
        chronicle = files.read("chronicle.csv").decode()
    assert ("The gates are shut" in chronicle, "Bakker" in chronicle) == (True, False)
