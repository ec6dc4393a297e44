"""From a sign-up form's export to the printed kit, the Door and one player's day on a phone."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.app.lists import PRIVATE, text
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR, WHOLE_KIT_MS
from tests.browser.test_lists import upload
from tests.printables.reading import Pdf
from tests.umpire.scenes import lay

FOLLOWED = "Tomás O’Neill"
OTHERS = [
    f"{first} {last}"
    for last in ("Berg", "de Wit", "Jansen", "Okafor", "Tanaka")
    for first in ("Anouk", "Bram", "Chidi", "Dana", "Emil", "Farah", "Greet", "Zoë")
][:37]
HEADINGS = [
    "Timestamp",
    "Email Address",
    "What is your name?",
    "Which team would you like most?",
    "And your second choice?",
    "Is there anybody you would like to play with?",
    "Would you like to lead a team?",
    "Your pronouns",
    "May we take photos of you?",
    "Dietary needs",
]


def export():
    """Nearly everybody wants one of two teams, and two misspell their second choice."""
    rows = [[FOLLOWED, "Urr (defenders)", "", "", "Yes", "he/him", "No"]]
    for number, name in enumerate(OTHERS):
        first = ("Dark Empire", "Elves")[number % 2] if number < 33 else "No preference"
        second = "Gnoms" if number < 2 else ("Gnomes", "Redbeards", "")[number % 3]
        friend = OTHERS[number - 2] if number % 7 == 6 else ""
        rows.append([name, first, second, friend, "No", "they/them" if number % 5 else "", "Yes"])
    return text(
        [HEADINGS, *(["1/5/2027 10:00", PRIVATE, *row, "No nuts"] for row in rows)]
    ).encode()


def organise(laptop):
    laptop.tap("Cast")
    upload(laptop, export())
    laptop.sees("“Gnoms”, 2 people")
    laptop.tap("Gnomes", "[data-preview=asks]")
    laptop.tap("Put pronouns on the badges")
    laptop.tap("Mark “no photos”")
    laptop.sees("38 players")
    laptop.tap("Load this list")
    laptop.tap("Cast by wishes")
    laptop.sees("No key role is empty")
    laptop.tap("Event")
    laptop.tap("Print", exact=True)
    with laptop.page.expect_download(timeout=WHOLE_KIT_MS) as download:
        laptop.tap("Download it as one zip")
    return ZipFile(download.value.path())


def summon(play, officer):
    play.start_clock()
    play.declare_storm()
    for side, leader in ("attack", "grand-necromancer"), ("defence", officer):
        lay(play, side, "field-1", officer=leader)
        play.close_commitments(side=side)
    play.assign_table(table=2, area="field-1")


@pytest.mark.not_on_firefox("The driver does not tell of a download that a script makes.")
def test_from_a_raw_export_to_the_kit_the_door_a_summons_a_death_and_another_team(hall, pack):
    laptop = hall.join("game", LAPTOP)
    with laptop.budget(12):
        kit = organise(laptop)
    players = {player.name: player for player in hall.console.state.players.values()}
    assert len({player.role for player in players.values()} - {None}) == 38
    tomas = players[FOLLOWED]
    role, code = pack.roles[tomas.role], hall.console.keys[f"player-{tomas.id}"].code
    slips, badges, envelope = (
        Pdf(kit.read(f"{name}.pdf")).text for name in ("slips", "badges", "envelopes/urr")
    )
    assert all(name in slips and name in badges for name in players)
    assert all(words in badges for words in ("he/him", "NO PHOTOS", role.name))
    assert FOLLOWED in envelope
    assert [code in paper for paper in (slips, badges, envelope)] == [True, False, False]

    door = hall.join("door", PHONE)
    door.page.get_by_label("Find a player").fill("oneill")
    door.tap(f"Here: {FOLLOWED}")
    door.sees("1 of 38 here")
    expect(door.shown(".welcome")).to_contain_text("Sits at the sign of Urr")
    assert role.name not in door.page.content()

    phone, projector = hall.join(f"player-{tomas.id}", PHONE), hall.join("hall", PROJECTOR)
    phone.sees(pack.filled_aims[tomas.role])
    hall.backstage(lambda play: summon(play, tomas.role))
    phone.sees("Go to table 2.", ".own-calls")
    for name in FOLLOWED, role.name:
        projector.sees(name, ".calling")

    hall.backstage(lambda play: play.record_fate(character=tomas.role, fate="dead", cause="duel"))
    phone.sees("Go to the game umpire", ".own-calls")
    key, new = next((k, r) for k, r in pack.roles.items() if r.spare and r.team == "dark-empire")
    laptop.tap("Game", exact=True)
    with laptop.budget(4):
        laptop.tap("Another role")
        laptop.pick("New role", f"{new.name} (Dark Empire)")
        laptop.tap("Recast", "[role=dialog]")
    phone.sees(f"You are now {new.name}.", ".cue")
    phone.sees(pack.filled_aims[key])
    laptop.sees(pack.filled_aims[key], ".new-role")
    expect(laptop.control("Print", ".new-role")).to_be_visible()
    phone.tap("Our team")
    phone.sees("Dark Empire", "[aria-label='Our food and gold']")
    page = phone.page.content()
    assert not [name for name in OTHERS if players[name].team == "urr" and name in page]
