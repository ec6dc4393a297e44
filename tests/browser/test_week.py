"""A strategic week, played by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import assert_well_made
from tests.browser.scenes import PRINCE, units

SHEET = "[role=dialog]"


def balance(hall, team, resource):
    return hall.console.state.balances[team][resource]


def siege_lines(play):
    """Week 5 begins with both trebuchets before a wall that has one step left."""
    play.start_clock()
    guard = units(PRINCE, "infantry", 1, 2)
    play.move_units(to="field-3", units=guard, engines=["trebuchet-1", "trebuchet-2"], take=True)
    play.change_wall(wall="outer-wall-3", steps=6, reason="Dragon")
    for team in play.state.pack.teams:
        play.waive_upkeep(team=team)
    play.transfer(from_="urr", to="bank", resource="food", amount=5)
    play.end_turn()


def test_a_week_from_upkeep_to_a_fight_in_which_its_ritual_shows(hall, pack):
    hall.backstage(siege_lines)
    umpire = hall.join("umpire")
    empire = hall.join("team-dark-empire", PHONE)
    projector = hall.join("hall", PROJECTOR)

    with umpire.budget(10):
        umpire.tap("Upkeep")
        umpire.tap("Short by 3 food", "#bill-urr")
        umpire.sees("Panic rises to 1")
        assert hall.console.state.panic == 0
        umpire.tap("Confirm the shortfall")
        for team in PRINCE, "gnomes", "longbeards", "redbeards", "wolf-clan", "boar-clan":
            umpire.tap("Paid", f"#bill-{team}")
    expect(umpire.shown(".bills .gain")).to_have_count(6)
    assert (hall.console.state.panic, balance(hall, "urr", "food")) == (1, 0)
    empire.sees("Lasts 19 weeks")

    umpire.tap("Market")
    umpire.tap("15 38 gold")
    umpire.tap("Buy from the traders")
    umpire.sees("The traders have 20 food")
    assert (balance(hall, "urr", "food"), balance(hall, "urr", "gold")) == (15, 162)
    umpire.tap("Hire troops")
    assert umpire.shown(".desk").evaluate("all => all.scrollHeight <= all.clientHeight")
    umpire.tap("Hire in halves", "#offer-sellswords")
    wanted = umpire.page.evaluate("document.activeElement.validationMessage")
    assert wanted == "First pick the team that hires."
    umpire.tick("Dark Empire", "#hiring")
    umpire.tick("2", "#hiring")
    umpire.tap("Hire in halves", "#offer-sellswords")
    umpire.sees("could be hired only until turn 1 ended")
    umpire.tap("Allow it anyway")
    empire.tap("Forces")
    empire.sees("Infantry 10")
    assert (
        balance(hall, PRINCE, "gold")
        == pack.teams[PRINCE].gold - pack.hiring.offers["sellswords"].price
    )

    cost = pack.spells["blood-oath"].cost
    empire.tap("Queue for a ritual")
    umpire.tap("Map")
    with umpire.budget(8):
        umpire.tap("Magic 1 ritual waiting")
        umpire.touch(umpire.shown("summary").filter(has_text="Bretwalda"))
        umpire.tap("Blood oath")
        umpire.tick("Good theatre")
        umpire.tap(f"{cost} red")
    umpire.sees(f"{cost} red points against a cost of {cost}: it works")
    empire.sees("To the end of week 6")

    empire.touch(empire.page.get_by_text("Lodge a mission"))
    empire.tick("An anti-raid")
    empire.tap("Dark Empire", "#lodging")
    empire.tap("Trebuchet 1")
    empire.sees("Guards Trebuchet 1")
    umpire.tap("Map")
    umpire.tap("Raids")
    umpire.tick("Urr", "#lodging")
    umpire.tap("Dark Empire", "#lodging")
    umpire.tap("Trebuchet 1")
    expect(umpire.shown(".missions").get_by_text("Trebuchet 1").filter(visible=True)).to_have_count(
        0
    )
    umpire.tick("Good", ".stories")
    umpire.tap("4", ".faces")
    umpire.sees("die 4 + good story 1 = 5 → raider driven off")
    umpire.tap("Tell the raiders")
    umpire.sees("Driven off by a guard", ".notice")

    umpire.tap("Map")
    with umpire.budget(8 + 1):
        umpire.tap("Siege works")
        umpire.tap("Real dice", "#engine-trebuchet-1")
        umpire.press(3)
    umpire.sees("Breached: strength 1")
    projector.sees("Outer wall 3 is breached!", ".news")
    expect(projector.page.locator("use[href='#city-breach']")).to_have_count(1)
    expect(projector.page.get_by_role("img", name="Panic 2 of 10")).to_be_visible()

    hall.backstage(lambda play: play.end_turn())
    attack, defence = units(PRINCE, "infantry", 1, 2), units("urr", "militia", 3)
    hall.backstage(lambda play: scenes.one_fight(play, attack, defence, "outer-wall-3"))
    table = hall.join("table-1")
    for action in "Take and open", "Nobody retreats", "Roll the ranged", "Real dice":
        table.tap(action)
    table.press(2, 2, 1)
    table.tap("Enter the melee dice")
    table.sees("die 2 + infantry 4 − wall 1 + blood oath 1 = 6 → 1 hit")


@pytest.mark.packs("plain")
def test_the_lesser_jobs_of_a_week_are_done_from_the_laptop(hall):
    hall.backstage(siege_lines)
    hall.backstage(lambda play: play.send_army(to="urr", units=units("redbeards", "infantry", 1)))
    laptop = hall.join("game", LAPTOP, "page=market")
    laptop.tap("A trade between teams")
    laptop.tick("Gnomes", "fieldset:has(legend:text-is('Who gives the food'))")
    laptop.tick("Urr", "fieldset:has(legend:text-is('Who gives the gold'))")
    for resource, amount in ("Food", "10"), ("Gold", "15"):
        laptop.shown(SHEET).get_by_label(resource, exact=True).fill(amount)
    laptop.tap("Enter a trade", SHEET)
    laptop.tap("Fields")
    standing = hall.console.state.crops["field-1"]
    laptop.tap(f"Harvest {standing} food", "#crops-field-1")
    assert (balance(hall, "urr", "food"), balance(hall, "urr", "gold")) == (15 + standing, 185)

    laptop.tap("Magic")
    laptop.tap("Cauldrons of pitch")
    laptop.pick("Which wall", "Outer wall 3")
    laptop.tap("Use it")
    laptop.sees("Used this week")

    laptop.tap("Siege works")
    laptop.tap("Repair", "#wall-outer-wall-3")
    assert hall.console.state.ground["outer-wall-3"].wall_steps == 2
    laptop.tap("Begin a project")
    laptop.pick("Who works on it", "Dark Empire Engineers 1")
    laptop.pick("They build an engine", "Trebuchet")
    laptop.tap("Begin a project", SHEET)

    for button in "Diplomacy", "Meetings", "Only Urr":
        laptop.tap(button)
    laptop.tick("Before the gates")
    laptop.tick("Chief Judge", "#meeting")
    laptop.tap("Only Elves")
    expect(laptop.shown(".people")).to_have_count(1)
    laptop.tick("First Envoy", "#meeting")
    laptop.tap("They meet")
    (meeting,) = hall.console.state.meetings.values()
    assert set(meeting.came) == {"chief-judge", "first-envoy"}

    laptop.tap("The Vales")
    laptop.tap("Turn back")
    laptop.sees("back to the Green Hills")
    for button in "Game", "End turn 2", "It is finished":
        laptop.tap(button)
    assert hall.console.state.engines["trebuchet-3"].team == PRINCE


def test_a_raid_from_its_orders_to_its_result_takes_eight_taps(hall):
    umpire = hall.join("umpire", PHONE)
    hall.play.dice.faces = [6]
    with umpire.budget(8):
        umpire.tap("Raids")
        umpire.tick("Dark Empire", "#lodging")
        umpire.tap("Urr", "#lodging")
        umpire.tap("Food stores")
        umpire.tick("Unique", ".stories")
        umpire.tick("Specialists")
        umpire.tick("Into a fortified place")
        umpire.tap("Or the console rolls")
    umpire.sees("die 6 + unique story 2 + specialists 1 − into a fortified place 2 = 7")
    umpire.tap("Steal or spoil", ".missions")
    umpire.page.get_by_label("Amount").fill("4")
    umpire.tap("Steal or spoil", SHEET)
    expect(umpire.control("Dealt with")).to_have_count(0)
    assert (balance(hall, "urr", "food"), balance(hall, PRINCE, "food")) == (6, 44)


def test_enter_in_a_raids_plan_lodges_nothing(hall):
    phone = hall.join("team-urr", PHONE)
    phone.tap("Forces")
    phone.touch(phone.page.get_by_text("Lodge a mission"))
    phone.page.get_by_label("The plan").fill("By the sewers")
    phone.page.keyboard.press("Enter")
    phone.tap("Something else")
    phone.page.keyboard.type("The Prince’s horse\n")
    phone.sees("Raids The Prince’s horse. The plan: By the sewers")
    assert len(hall.console.state.raids) == 1
    for tab, heading in ("Briefing", "Our people"), ("Statement", "Our statement"):
        assert_well_made(phone, hall)
        phone.tap(tab)
        phone.sees(heading)
    assert_well_made(phone, hall)


def the_cannon_destroys_a_trebuchet(umpire, hall, *ticks):
    with umpire.budget(8 + 2):
        umpire.tap("Siege works")
        umpire.tap("Aim the cannon")
        umpire.pick("At an engine", "Trebuchet 2")
        for label in ticks:
            umpire.tick(label)
        umpire.press(2, 6)
        umpire.tap("Enter the real dice")
    assert hall.console.state.engines["trebuchet-2"].lost
    umpire.tap("Map")


@pytest.mark.packs("plain")
def test_the_cannon_and_an_aimed_ritual_stay_within_eight_taps(hall):
    hall.backstage(siege_lines)
    umpire = hall.join("umpire")
    the_cannon_destroys_a_trebuchet(umpire, hall, "Balloon spotting")
    with umpire.budget(8):
        umpire.tap("Magic")
        umpire.tap("Clockwork masons")
        umpire.pick("Which wall", "Outer wall 3")
        umpire.tick("Good theatre")
        umpire.tick("1 joker")
        umpire.tap("2 black")
    assert hall.console.state.ground["outer-wall-3"].wall_steps == 3
    umpire.sees("drew a joker")


def test_so_do_they_with_a_spell_to_spot_and_the_published_rituals(hall, pack):
    phase = next(each for each in pack.turns.strategic if each.id == pack.siege.cannon.phase)
    hall.backstage(siege_lines)
    hall.backstage(lambda play: play.cast_ritual(spell="balloons", in_colour=1))
    hall.backstage(lambda play: play.adjust_clock(seconds=-60 * phase.start - 1))
    umpire = hall.join("umpire")
    the_cannon_destroys_a_trebuchet(umpire, hall)
    with umpire.budget(8):
        umpire.tap("Magic")
        umpire.tap("Castle of Weeds")
        umpire.pick("Which area", "Field 3")
        umpire.tick("Good theatre")
        umpire.tick("1 joker")
        umpire.tap("2 red")
    in_force = (each.effect for each in hall.console.state.effects.values())
    assert ("overgrown", "field-3") in {(effect.condition, effect.area) for effect in in_force}
    umpire.sees("drew a joker")


def test_a_force_comes_in_from_the_vales_takes_a_field_and_is_sighted(hall):
    umpire, projector = hall.join("umpire"), hall.join("hall", PROJECTOR)
    with umpire.budget(5):
        umpire.tap_area("field-5")
        umpire.tap("Move units here")
        umpire.tap("Redbeards")
        umpire.tap("All of them")
        umpire.tap("Move and take it")
    assert hall.console.state.ground["field-5"].holder == "redbeards"
    umpire.tap("Announce the sighting")
    projector.sees("Scouts have seen a large force of Redbeards", ".news")
    expect(umpire.control("Announce the sighting")).to_have_count(0)


def test_what_the_open_phases_call_for_comes_first_and_what_is_on_paper_never(hall):
    hall.backstage(lambda play: (play.start_clock(), play.queue_for_ritual(team="elves")))
    umpire, laptop = hall.join("umpire"), hall.join("game", LAPTOP)

    def top(job):
        return umpire.shown(f".job-tile[data-job={job}]").bounding_box()["y"]

    assert top("upkeep") == top("magic") < top("raids")
    hall.backstage(lambda play: play.adjust_clock(seconds=-16 * 60))
    expect(umpire.shown(".job-tile.due")).to_have_text(["Raids"])
    assert top("raids") < top("upkeep")
    laptop.sees("1 ritual waiting")
    for button in "Event", "Setup", "House rulings", "What the console does":
        laptop.tap(button)
    laptop.tap("Magic", ".switches")
    laptop.tap("Game")
    expect(laptop.page.get_by_text("1 ritual waiting")).to_have_count(0)
    expect(umpire.control("Magic")).to_have_count(0)


def test_panic_brings_the_riot_the_desertion_and_an_ending_on_every_screen(hall):
    hall.backstage(lambda play: play.correct_panic(panic=8, reason="Begun on paper"))
    laptop = hall.join("game", LAPTOP)
    others = [hall.join(station) for station in ("hall", "table-2", "team-elves")]
    laptop.tap("Play the riot")
    laptop.tap("The players roll")
    laptop.tick("Chief Judge", "#riot-lowest")
    laptop.tick("Fabian", "#riot-lowest")
    laptop.tap("The mob has them")
    laptop.tap("1", exact=True)
    laptop.tick("Militia 4")
    laptop.tap("They desert")
    state = hall.console.state
    assert [c.id for c in state.characters.values() if c.status == "dead"] == ["chief-judge"]
    assert state.units["urr-militia-4"].steps == 0
    laptop.tap("An emergency tax")
    laptop.tap("An atrocity")
    assert not hall.console.state.outcome
    laptop.tap("End the game")
    for device in laptop, *others:
        device.sees("The Prince wins", ".outcome")


def test_a_ruling_is_found_again_a_reminder_comes_up_and_a_fact_is_corrected(hall):
    laptop, gnomes = hall.join("game", LAPTOP), hall.join("team-gnomes", PHONE)
    laptop.tap("Record a ruling")
    laptop.page.keyboard.type("Hamsters can swim.")
    laptop.tick("Gnomes", SHEET)
    laptop.tap("Record a ruling", SHEET)
    gnomes.sees("Hamsters can swim.")
    laptop.tap("Set a reminder")
    laptop.page.keyboard.type("Dry the hamsters")
    laptop.pick("In", "Turn 5")
    laptop.tap("Set a reminder", SHEET)
    expect(laptop.control("Dealt with")).to_have_count(0)

    laptop.tap("More")
    laptop.tap("Correct the turn")
    for label, text in ("Turn", "5"), ("Week", "7"), ("Why, for the log", "Begun on paper"):
        laptop.shown(SHEET).get_by_label(label, exact=True).fill(text)
    laptop.tap("Correct the turn", SHEET)
    gnomes.sees("Turn 5 of 13")
    laptop.tap("Game")
    laptop.sees("Dry the hamsters", ".needs")
    laptop.tap("Dealt with")

    laptop.tap("Log")
    laptop.page.get_by_role("searchbox").fill("hamsters")
    laptop.pick("Team", "Gnomes")
    expect(laptop.shown(".log .said")).to_have_text(["Ruling for Gnomes: Hamsters can swim."])


def test_panic_for_another_reason_names_its_fields_and_asks_before_it_ends_the_game(hall):
    laptop = hall.join("game", LAPTOP, "page=panic")
    laptop.tap("Another reason")
    form = laptop.shown(SHEET)
    form.get_by_label("For this reason").fill("A comet")
    form.get_by_label("Or else raise it by").fill("100")
    laptop.tap("Raise panic", SHEET)
    laptop.sees("“Or else raise it by” cannot be more than 99.")
    laptop.page.keyboard.press("Escape")
    form.get_by_label("Or else raise it by").fill("50")
    laptop.tap("Raise panic", SHEET)
    laptop.sees("This ends the game.")
    assert not hall.console.state.outcome
    laptop.tap("End the game")
    laptop.sees("The Prince wins", ".outcome")
    expect(laptop.page.locator("#form-raise_panic")).to_have_count(0)


def test_a_refusal_calls_a_field_what_its_drawn_form_does(hall):
    laptop = hall.join("game", LAPTOP, "page=books")
    for side, name in ("from", "Urr"), ("to", "Elves"):
        laptop.tick(name, f"fieldset:has([name={side}])")
    laptop.page.get_by_label("Amount").fill("0")
    laptop.tap("Move gold")
    laptop.sees("“How much” cannot be less than 1.")
