"""A sign-up form's export is read, mended and loaded on the Cast page."""

import json

from playwright.sync_api import expect

from tests.app.lists import PRIVATE, text, workbook
from tests.browser import looks
from tests.browser.hall import LAPTOP

FORM = [
    [
        "Sent",
        "E-mail",
        "Your name",
        "Which team would you like?",
        "Pronouns",
        "May we take photos?",
    ],
    ["1 May", PRIVATE, "Ada Quill", "Dwarfs", "she/her", "Yes"],
    ["2 May", "bo@example.org", "bo voss", "Dwarfs", "", "No"],
    ["2 May", "test@example.org", "Test", "Elves", "", "Yes"],
    ["3 May", "cy@example.org", "Cy Marsh", "Gnomes", "they/them", "Yes"],
    ["4 May", "cy@example.org", "Cy Marsh", "Elves", "they/them", "Yes"],
]


def upload(laptop, raw, label="Upload a list"):
    file = {"name": "answers", "mimeType": "application/octet-stream", "buffer": raw}
    laptop.page.get_by_label(label).set_input_files(file)
    laptop.taps += 1


def rows_in(hall):
    return [player.listed.model_dump() for player in hall.console.state.players.values()]


def test_a_form_is_put_right_on_the_page_and_its_next_export_needs_no_question(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    page = laptop.page
    upload(laptop, text(FORM).encode())
    laptop.sees("“Dwarfs”, 2 people")
    expect(page.get_by_label("Meaning of Which team")).to_have_value("first-wish")
    expect(page.get_by_label("Meaning of Pronouns")).to_have_value("unused")
    expect(laptop.control("Load this list")).to_have_count(0)
    looks.assert_accessible(page)

    laptop.tap("Redbeards", "[data-preview=asks]")
    laptop.sees("One question is left")
    page.keyboard.press("Escape")
    laptop.tap("Go on with the list")
    laptop.tap("Leave out row 5")
    laptop.sees("4 players")
    page.get_by_label("Use row 4").uncheck()
    laptop.sees("3 players")
    page.get_by_label("Your name, row 3").fill("Bo Vos")
    page.keyboard.press("Enter")
    laptop.sees("Bo Vos", "[data-preview=changes]")
    laptop.pick("Meaning of Pronouns", "Badge: pronouns")
    expect(laptop.control("Put pronouns")).to_have_count(0)
    laptop.tap("Mark “no photos”")
    laptop.sees("“No”, 1 person")
    looks.assert_well_made(laptop, hall)
    laptop.tap("Load this list")
    laptop.sees("0 of 3 players here")
    seat = {"team": None, "role": None}
    cast = [
        {"player": "Ada Quill", **seat, "wishes": ("redbeards",), "pronouns": "she/her"},
        {"player": "Bo Vos", **seat, "wishes": ("redbeards",), "no_photos": True},
        {"player": "Cy Marsh", **seat, "wishes": ("elves",), "pronouns": "they/them"},
    ]
    assert rows_in(hall) == cast

    page.reload()
    later = [FORM[0], ["5 May", "di@example.org", "Di Oak", "dwarfs", "", "Yes"], *FORM[1:]]
    with laptop.budget(2):
        upload(laptop, workbook(Answers=later))
        laptop.tap("Load this list")
    laptop.sees("0 of 4 players here")
    assert rows_in(hall) == [*cast, {"player": "Di Oak", **seat, "wishes": ("redbeards",)}]

    laptop.tap("Mail merge")
    upload(laptop, text(later).encode(), "Choose your list")
    with page.expect_download() as download:
        laptop.tap("Download it")
    merged = download.value.path().read_text(encoding="utf-8-sig")
    assert PRIVATE in merged
    assert merged.splitlines()[0].endswith('"File to send"')


def test_a_spelling_is_asked_about_again_only_for_accents_that_are_new(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    rows = "Name\nJan Kovačík\n"
    upload(laptop, rows.encode("cp1250"))
    laptop.tap("Jan Kovačík")
    laptop.tap("Load this list")
    laptop.sees("0 of 1 player here")
    upload(laptop, f"{rows}Eva Kovačík".encode("cp1250"))
    laptop.sees("Eva Kovačík", "[data-preview=changes]")
    laptop.tap("Close", "[role=dialog]")
    upload(laptop, f"{rows}Łukasz Żak".encode("cp1250"))
    laptop.sees("Which spelling is right?")


def test_a_load_that_finds_no_link_can_be_tapped_again(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    upload(laptop, b"Name\nAda")
    laptop.sees("1 player")
    laptop.page.route("**/api/cast/table*", lambda route: route.abort(), times=1)
    laptop.tap("Load this list")
    laptop.sees("The laptop did not answer")
    laptop.tap("Load this list")
    laptop.sees("0 of 1 player here")


def test_the_sheet_and_the_header_are_picked_with_a_tap(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    upload(
        laptop, workbook(May=[["Name"], ["Ada"]], June=[["Name"], ["Who", "Lot"], ["Bo", "Urr"]])
    )
    laptop.tap("Read “June”")
    laptop.pick("Headings", "Row 1: Name")
    expect(laptop.page.get_by_label("Name, row 3")).to_have_value("Bo")
    laptop.pick("Headings", "Row 2: Who, Lot")
    laptop.pick("Meaning of Lot", "Team")
    laptop.sees("Bo waits for a role")
    laptop.tap("Load this list")
    laptop.sees("0 of 1 player here")
    assert rows_in(hall) == [{"player": "Bo", "team": "urr", "role": None}]


def test_a_long_list_is_drawn_a_page_at_a_time_and_the_browser_stores_none_of_it(hall):
    laptop = hall.join("game", LAPTOP, "page=cast")
    rows = [[*[PRIVATE] * 29, f"Player {number}"] for number in range(600)]
    laptop.tap("Paste rows")
    pasted = text([[*(f"Question {n}" for n in range(29)), "Name"], *rows], "\t")
    laptop.page.get_by_label("Copy them").evaluate("(box, rows) => (box.value = rows)", pasted)
    laptop.page.get_by_label("Copy them").dispatch_event("input")
    laptop.tap("Preview")
    laptop.sees("1–50 of 600")
    expect(laptop.page.get_by_label("Name, row 2", exact=True)).to_be_in_viewport()
    laptop.page.get_by_label("Find a row").fill("player 599")
    expect(laptop.shown(".list-cells tbody tr")).to_have_count(1)
    stored = laptop.page.evaluate("[{ ...sessionStorage }, { ...localStorage }]")
    assert PRIVATE not in json.dumps(stored)
