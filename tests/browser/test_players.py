"""One player's phone through a day, and what the game umpire and the hall see of it."""

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.browser.looks import assert_well_made
from tests.umpire.scenes import lay
from tests.umpire.urr.twins import CAST, EMBEZZLER, stations_of


def cast(hall):
    hall.backstage(lambda play: play.load_cast(players=CAST))
    return stations_of(hall.play)


def summon_fabian(play):
    play.start_clock()
    play.declare_storm()
    for side, officer in ("attack", EMBEZZLER), ("defence", "fabian"):
        lay(play, side, "field-1", officer=officer)
        play.close_commitments(side=side)
    play.assign_table(table=2, area="field-1")


def test_a_phone_follows_a_summons_a_death_and_a_recast_into_another_team(hall, pack):
    phone = hall.join(cast(hall)["Fay"], PHONE)
    laptop, projector = hall.join("game", LAPTOP), hall.join("hall", PROJECTOR)
    phone.sees(pack.filled_aims["fabian"])
    hall.backstage(summon_fabian)
    phone.sees("Go to table 2.", ".own-calls")
    phone.sees("Go to table 2.", ".cue")
    for name in "Fay", "Captain Regent Fabian":
        projector.sees(name, ".calling")
    assert_well_made(phone, hall)

    phone.tap("Our team")
    phone.sees("Go to table 2.", ".own-calls")
    phone.sees("Urr", "[aria-label='Our food and gold']")
    hall.backstage(lambda play: play.record_fate(character="fabian", fate="dead", cause="duel"))
    phone.sees("Go to the game umpire", ".own-calls")
    assert_well_made(phone, hall)

    key, role = next((k, r) for k, r in pack.roles.items() if r.spare and r.team == "dark-empire")
    hall.backstage(lambda play: play.recast(character="fabian", role=key))
    phone.sees(f"You are now {role.name}.", ".cue")
    phone.sees("Dark Empire", "[aria-label='Our food and gold']")
    assert "Uma" not in phone.page.content()
    phone.tap("My role")
    phone.sees(pack.filled_aims[key])

    laptop.sees(f"Fay is now {role.name}", ".new-role")
    laptop.sees(pack.filled_aims[key], ".new-role")
    expect(laptop.control("Print", ".new-role")).to_contain_text("new briefing")
    card, row = (laptop.shown(it).bounding_box() for it in (".new-role", ".needs"))
    assert card["width"] == row["width"], "Its aims would stretch a button beside it"
    assert_well_made(laptop, hall)
    laptop.tap("Done", ".new-role")
    hall.backstage(lambda play: play.announce(text="Lunch"))
    laptop.page.reload()
    laptop.settle()
    expect(laptop.shown(".new-role")).to_have_count(0)


def test_a_wizard_has_his_spells_and_purse_and_one_without_a_role_is_told_to_wait(hall):
    who = cast(hall)
    wizard, waiting = hall.join(who["Bea"], PHONE), hall.join(who["Wim"], PHONE)
    for heading in "Your own spells", "Your own purse", "What you can do":
        wizard.sees(heading)
    waiting.sees("You have no role just now")
    for phone in wizard, waiting:
        assert_well_made(phone, hall)
    waiting.tap("Our team")
    waiting.sees("Your team’s pages appear here once you have a role.")
    wim = who["Wim"].removeprefix("player-")
    hall.backstage(lambda play: play.give_role(player=wim, role="second-envoy"))
    waiting.sees("Elves", "[aria-label='Our food and gold']")


def test_the_game_umpire_shows_a_players_code_and_replaces_it(hall):
    fay = cast(hall)["Fay"]
    phone, old = hall.join(fay, PHONE), hall.console.keys[fay].code
    laptop = hall.join("game", LAPTOP, f"page=cast&player={fay.removeprefix('player-')}")
    expect(laptop.page.get_by_text(old)).to_be_hidden()
    laptop.touch(laptop.page.get_by_text("Their own page"))
    laptop.sees(old)
    assert_well_made(laptop, hall)
    laptop.touch(laptop.page.get_by_text("Replace the code…"))
    laptop.tap("Replace the code", exact=True)
    phone.sees("This device’s code no longer works")
    laptop.sees(hall.console.keys[fay].code)
