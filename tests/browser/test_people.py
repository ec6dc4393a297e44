"""From the organisers' list to a recast, by taps."""

import csv
import io

from playwright.sync_api import expect

from tests.app.lists import CZECH
from tests.browser import scenes
from tests.browser.hall import LAPTOP, PHONE
from tests.browser.scenes import PRINCE

SHEET = "[role=dialog]"


def as_a_spreadsheet_saves_it(pack, rows):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerows([["Saturday’s players"], [], ["Name", "E-mail", "Faction", "Character"]])
    for row in rows:
        role = pack.roles[row["role"]].name if row.get("role") else ""
        writer.writerow([row["player"], "hidden@example.org", row["team"].replace("-", " "), role])
    return {"name": "cast.csv", "mimeType": "text/csv", "buffer": text.getvalue().encode("utf-16")}


def upload(laptop, pack, rows):
    laptop.page.get_by_label("Upload a list").set_input_files(as_a_spreadsheet_saves_it(pack, rows))


def forty_of_fifty_check_in(laptop, hall, pack, rows):
    key_roles = [key for key, role in pack.roles.items() if role.priority == 1 and not role.spare]
    absent = set(key_roles[-4:])
    others = [row["role"] for row in rows[:50] if pack.roles[row["role"]].priority == 3]
    absent |= set(others[:6])
    laptop.page.get_by_label("Find a player").focus()
    come = [row["player"] for row in rows[:50] if row["role"] not in absent]
    typed = come[:2] + come[2::6]
    assert {"Zoë Öztürk", "Łukasz Öztürk"} < set(typed)
    for name in typed:
        first, last = name.lower().replace("ł", "l").replace("ö", "o").split()
        laptop.page.keyboard.type(f"{first[:4]} {last[:3]}\n")
        laptop.settle()
    laptop.sees(f"{len(typed)} of 50 players here")
    players = hall.console.state.players.items()
    rest = [key for key, player in players if player.name in come and player.name not in typed]
    hall.backstage(lambda play: [play.check_in(player=key) for key in rest])
    laptop.sees("40 of 50 players here")
    laptop.sees("4 key roles are empty")
    laptop.tap("Fill 4 roles by priority")
    laptop.sees("No key role is empty")
    playing = {player.role for player in hall.console.state.players.values() if player.present}
    assert playing >= set(key_roles)


def a_secret_treaty_is_paid_with_the_upkeep(umpire, hall):
    redbeards, urr = hall.join("team-redbeards", PHONE), hall.join("team-urr", PHONE)
    umpire.tap("Diplomacy")
    umpire.tick("Dark Empire", "#agreement")
    umpire.tick("Redbeards", "#agreement")
    umpire.page.get_by_label("What they promise").fill("The harbour gate is left ajar.")
    umpire.tap("Record it")
    umpire.tap("Add a payment")
    umpire.tick("Dark Empire", "fieldset:has(legend:text-is('Who pays'))")
    umpire.tick("Redbeards", "fieldset:has(legend:text-is('To'))")
    umpire.page.get_by_label("Amount").fill("5")
    umpire.tick("Every week")
    umpire.tap("Add a payment", SHEET)
    umpire.tap("I have seen proof")
    redbeards.sees("Dark Empire pays Redbeards 5 gold every week")
    assert "harbour gate" not in urr.page.content()

    umpire.tap("Upkeep")
    umpire.control("Hold to see", ".promised").hover()
    umpire.page.mouse.down()
    umpire.sees("Dark Empire pays Redbeards 20 gold for weeks 1–4")
    umpire.page.mouse.up()
    with umpire.budget(1):
        umpire.tap("Carry it out")
    redbeards.sees("170", ".purse")
    hall.backstage(lambda play: play.end_turn())
    umpire.sees("A secret payment")
    redbeards.sees("Dark Empire pays Redbeards 5 gold for week 5")


def test_from_a_list_through_check_in_a_treaty_and_a_meeting_to_a_recast(hall, pack):
    umpire, laptop = hall.join("umpire"), hall.join("game", LAPTOP)
    rows = scenes.full_cast(pack)
    laptop.page.bring_to_front()
    laptop.tap("Cast")
    upload(laptop, pack, rows)
    laptop.sees("50 players and 2 umpires")
    assert not hall.console.state.players
    laptop.tap("Load this list")
    laptop.sees("0 of 50 players here")
    expect(laptop.page.get_by_label("Find a player")).to_be_focused()
    forty_of_fifty_check_in(laptop, hall, pack, rows)

    umpire.tap("This device")
    umpire.pick("Whose device is this", "Ida Brouwer")
    umpire.tap("Close", SHEET)
    a_secret_treaty_is_paid_with_the_upkeep(umpire, hall)

    for button in "Diplomacy", "Meetings":
        umpire.tap(button)
    for label in "Before the gates", "Master of Poison", "Captain Regent Fabian":
        umpire.tick(label, "#meeting")
    umpire.tap("They meet")
    umpire.touch(umpire.shown(".meetings").get_by_text("Master of Poison: how"))
    umpire.tap("In disguise")
    umpire.sees("Master of Poison: In disguise")
    with umpire.budget(10):
        with umpire.page.expect_navigation():
            umpire.tap("They draw weapons")
        umpire.settle()
        umpire.press(6, 1, 5, 2)
        umpire.tap("Death")

    (fabian,) = (p for p in hall.console.state.players.values() if p.role == "fabian")
    laptop.tap("Game")
    laptop.sees("Captain Regent Fabian died in a duel")
    laptop.sees(f"{fabian.name} has waited")
    laptop.sees("Ida Brouwer (Umpire)", ".log")
    assert laptop.shown(".recasting").bounding_box()["height"] < 60, "Its buttons share a row"
    with laptop.budget(4):
        laptop.tap("Recast as Sergeant of the Watch")
    laptop.tap("Cast")
    laptop.tap(f"More for {fabian.name}")
    laptop.sees("Before: Captain Regent Fabian, who died in a duel in turn 2")


def upload_bytes(laptop, raw):
    file = {"name": "cast.csv", "mimeType": "text/csv", "buffer": raw}
    laptop.page.get_by_label("Upload a list").set_input_files(file)


def test_a_list_in_an_old_encoding_is_loaded_in_the_spelling_that_is_tapped(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    upload_bytes(laptop, CZECH)
    laptop.sees("Which spelling is right?")
    expect(laptop.control("Load this list")).to_have_count(0)
    laptop.tap("Jan Kovaèík")
    laptop.sees("Jan Kovaèík", "[data-preview=changes]")
    laptop.tap("Choose another spelling")
    laptop.tap("Jan Kovačík")
    laptop.sees("Jan Kovačík", "[data-preview=changes]")
    assert not hall.console.state.players
    laptop.tap("Load this list")
    laptop.sees("0 of 2 players here")
    assert {it.name for it in hall.console.state.players.values()} == {"Jan Kovačík", "Eva Černá"}

    upload_bytes(laptop, "Name,Team,Diet\nBo,Urr,Crème".encode("cp1252"))
    laptop.sees("Bo waits for a role")
    expect(laptop.control("Choose another spelling")).to_have_count(0)


def test_a_faulty_list_names_its_faults_and_a_corrected_one_shows_what_it_changes(hall, pack):
    rows = scenes.full_cast(pack)[:3]
    hall.backstage(lambda play: play.load_cast(players=rows))
    laptop = hall.join("game", LAPTOP, "page=cast")
    laptop.page.keyboard.type("zoe\n")
    laptop.sees("1 of 3 players here")
    laptop.tap("Paste rows")
    laptop.page.get_by_label("Copy them").fill("Player\tTeam\n<b>Mo</b>\tGnmoes")
    laptop.tap("Preview")
    laptop.sees("Gnomes", "[data-preview=asks]")
    expect(laptop.control("Load this list")).to_have_count(0)
    laptop.tap("Close", SHEET)
    upload(laptop, pack, [rows[0], {"player": "<b>Mo</b>", "team": PRINCE}])
    laptop.sees("Łukasz Öztürk leaves the cast")
    laptop.sees("<b>Mo</b> waits for a role")
    laptop.tap("Load this list")
    laptop.sees("1 of 2 players here")
    with laptop.page.expect_download() as download:
        laptop.control("Export the cast").click()
    assert "Zoë Öztürk" in download.value.path().read_text(encoding="utf-8-sig")


def test_an_umpires_undo_is_their_own_once_the_device_says_whose_it_is(hall, pack):
    hall.backstage(lambda play: play.load_cast(players=scenes.full_cast(pack)))
    ida = hall.join("umpire", query="page=upkeep")
    ida.tap("This device")
    ida.pick("Whose device is this", "Ida Brouwer")
    ida.tap("Close", SHEET)
    ida.tap("Paid", "#bill-gnomes")
    hall.backstage(lambda play: play.pay_upkeep(by="umpire", signed="Joost Kok", team="redbeards"))
    ida.sees("Paid", "#bill-redbeards")
    ida.tap("Undo")
    assert [team for _, team in hall.console.state.upkeep] == ["redbeards"]


def test_enter_never_checks_in_a_namesake_and_an_unknown_name_becomes_a_walk_in(hall):
    rows = [{"player": name, "team": "urr"} for name in ("Anna Smit", "Hanna Smit")]
    hall.backstage(lambda play: play.load_cast(players=rows))
    laptop = hall.join("game", LAPTOP, "page=cast")
    for _ in range(2):
        laptop.page.keyboard.type("anna smit\n")
        laptop.settle()
    laptop.page.get_by_label("Find a player").fill("Otto Berg")
    laptop.tap("Add a walk-in")
    laptop.tap("Add a walk-in", SHEET)
    here = [player.name for player in hall.console.state.players.values() if player.present]
    assert here == ["Anna Smit", "Otto Berg"]
