import pytest
from anyio import to_thread
from playwright.sync_api import expect

from app.features.odds import answer_to, question
from app.system.worker_pool import WorkerPool
from tests.browser import scenes
from tests.browser.hall import PHONE, TABLET
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS, violations
from umpire.urr.odds.duel import TRAITS
from umpire.urr.people.duel_dice import SWITCHES

ANSWER = "[data-answer]"


@pytest.fixture(autouse=True)
def in_a_thread(monkeypatch):
    """Starting a process for each hall would take longer than its test does."""
    monkeypatch.setattr(WorkerPool, "run", staticmethod(to_thread.run_sync))


def chance(hall, name, **fields):
    return answer_to(question("urr", name, fields), hall.console.state).chance


def hold_the_cover(device):
    device.control("Hold to see the odds").hover()
    device.page.mouse.down()


def test_a_waiting_fight_stays_covered_until_held_and_then_follows_its_table(hall):
    hall.backstage(scenes.one_fight)
    umpire, at_first = hall.join("umpire", query="page=odds"), chance(hall, "fight", area="field-1")
    with umpire.budget(1):
        umpire.tick("Field 1")
    umpire.sees("still face down", ANSWER)
    figure = umpire.page.get_by_text(at_first)
    expect(figure).to_be_hidden()
    hold_the_cover(umpire)
    expect(figure).to_be_visible()
    umpire.page.mouse.up()
    expect(figure).to_be_hidden()

    hall.backstage(lambda play: scenes.open_at(play, 1, "field-1"))
    umpire.sees(at_first, ANSWER)
    hall.backstage(lambda play: play.record_effect(name="Dread", team="urr", melee=-2, span="turn"))
    now = chance(hall, "fight", area="field-1")
    assert now != at_first
    umpire.sees(now, ANSWER)

    hall.backstage(lambda play: play.record_result(table=1, winner="attack"))
    umpire.sees("Fights appear here")
    umpire.sees("Tap a fight", ANSWER)


def test_a_counted_battle_follows_the_wall_and_outlives_a_reload(hall):
    umpire = hall.join("umpire", query="page=odds")
    umpire.sees("Count some units", ANSWER)
    for _ in range(4):
        umpire.tap("More Cavalry in the attack")
    umpire.tap("Fewer Cavalry in the attack")
    umpire.tap("More Militia in the defence")
    question = {"attack": "3 cavalry", "defence": "1 militia", "area": "outer-wall-1"}
    umpire.sees(whole := chance(hall, "battle", **question), ANSWER)

    hall.backstage(lambda play: play.correct_area(area="outer-wall-1", wall_steps=2, reason="Hit"))
    battered = chance(hall, "battle", **question)
    assert battered != whole
    umpire.sees(battered, ANSWER)
    umpire.page.reload()
    umpire.sees(battered, ANSWER)
    expect(umpire.shown("[data-side=attack][data-kind=cavalry] b")).to_have_text("3")

    umpire.pick("Area", "Field 2: open ground")
    umpire.sees("The attack takes Field 2", ANSWER)
    umpire.tap("Clear")
    umpire.sees("Count some units", ANSWER)


def test_a_duel_is_asked_by_traits_or_by_characters(hall):
    umpire = hall.join("umpire", query="page=odds")
    umpire.tap("A duel")
    umpire.sees("30.6%", ANSWER)
    for box in umpire.page.locator("[name=a][type=checkbox]").all():
        expect(box).to_have_accessible_name(SWITCHES[TRAITS[box.get_attribute("value")]])

    umpire.tick("Vows to end the matter")
    umpire.sees("A refuses to strike first and vows to end the matter.", ANSWER)
    umpire.sees("57.9%", ANSWER)
    umpire.pick("Who is duellist A", "Grand Necromancer")
    umpire.sees("only a character with a name may refuse", ANSWER)
    umpire.tick("Refuses to strike first")
    umpire.pick("Who is duellist B", "Messalina")
    umpire.sees("Messalina wins", ANSWER)
    umpire.sees("Grand Necromancer uses the Loathsome Weapon", ANSWER)


def test_a_question_asked_while_cut_off_is_answered_once_the_link_is_back(hall):
    umpire = hall.join_by_wifi("umpire", query="page=odds")
    umpire.lose_the_link()
    umpire.tap("A duel")
    umpire.hurry(21)
    umpire.sees("The laptop has not answered", ANSWER)
    umpire.get_the_link_back()
    umpire.sees("30.6%", ANSWER)


@pytest.mark.parametrize(("size", "theme"), [(TABLET, "dark"), (PHONE, "light")])
def test_each_question_is_accessible_with_big_targets(hall, size, theme):
    hall.backstage(scenes.one_fight)
    umpire = hall.join("umpire", size, "page=odds")
    umpire.page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)

    def check(words):
        umpire.sees(words, f"{ANSWER}[aria-busy=false]")
        assert umpire.page.evaluate(SMALL_TARGETS) == [], words
        assert umpire.page.evaluate(OVERFLOWING, "Width") == [], words
        assert violations(umpire.page) == [], words

    umpire.tick("Field 1")
    hold_the_cover(umpire)
    check("The attack takes Field 1")
    umpire.page.mouse.up()
    umpire.tap("Any battle")
    for side in "attack", "defence":
        umpire.tap(f"More Infantry in the {side}")
    check("The attack takes Outer wall 1")
    umpire.tap("A duel")
    check("It comes to blows")
