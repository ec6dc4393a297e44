"""Lists in the shapes that form tools and ticket shops export. Everybody on them is made up."""

import io
import json

import pytest
from openpyxl import load_workbook

from app.features.cast import reading
from app.features.cast.choices import Choices
from tests.app.features.test_cast_lists import OPTIONS
from tests.app.lists import text, workbook, zipped
from umpire.engine.refusals import Malformed


def cast(content, **choices):
    raw = content.encode() if isinstance(content, str) else content
    listings = reading.read(raw, OPTIONS, Choices(**choices)).listings
    return {it.player: it.model_dump(exclude={"player"}, exclude_none=True) for it in listings}


def wishing(*teams):
    return {"wishes": teams}


@pytest.mark.parametrize(
    "content",
    [
        "Name\nAda Quill\nVos, Bo",
        "Ada Quill\nVos, Bo",
        "Players\n\nName\nAda Quill\nVos, Bo",
        'Nr,Deelnemers,Betaald\n1,Ada Quill,ja\n2,"Vos, Bo",nee',
        "Wie heißt du? (Vor- und Nachname);Name des Notfallkontakts\nAda Quill;X\nVos, Bo;Y",
        "Discord name;Please enter your full name\nq;Ada Quill\nv;Vos, Bo",
        "Id;Start time;Name;Your name\n1;9:00;;Ada Quill\n2;9:01;;Vos, Bo",
        "Id;Begintijd;Naam;Hoe heet je?\n1;9:00;a.quill;Ada Quill\n2;9:01;b.vos;Vos, Bo",
        "Buyer first name;Attendee first name;Attendee last name\nX;Ada;Quill\nX;Vos,;Bo",
        "Order;Billing first name;Billing last name\n1;Ada;Quill\n2;Vos,;Bo",
        "Name (First);Name (Last);Ticket type\nAda;Quill;Player\nVos,;Bo;Control",
    ],
)
def test_names_alone_are_a_list(content):
    assert cast(content) == {"Ada Quill": {}, "Vos, Bo": {}}


@pytest.mark.parametrize(
    ("headings", "cells", "read"),
    [
        (["Which team would you like to play in?"], ["Gnomes"], wishing("gnomes")),
        (["In welk team wil je spelen?"], ["Maakt me niet uit"], {}),
        (["Zweitwunsch", "Erstwunsch"], ["Urr", "Elfen"], wishing("elves", "urr")),
        (["1e keus", "2e keus", "3e keus"], ["Urr", "Any", "Elves"], wishing("urr", "elves")),
        (["Team (second choice)", "Team (first choice)"], ["Urr", "Elf"], wishing("elves", "urr")),
        (["Team 1", "Team 2"], ["Urr", "Elves"], wishing("urr", "elves")),
        (["Your top faction", "And if that is full?"], ["Urr", "Elves"], wishing("urr", "elves")),
        (["Preferred team", "And which not?"], ["Urr", "Elves"], wishing("urr")),
        (["Preferred team - leave blank if you do not mind"], ["Urr"], wishing("urr")),
        (["Preferred team"], ["Happy with anything"], {}),
        (["Team"], ["Gnomes, Elves"], wishing("gnomes", "elves")),
        (["Team"], ["City of Urr;Redbeards;"], wishing("urr", "redbeards")),
        (["Team"], ["Elves or Gnomes"], wishing("elves", "gnomes")),
        (["Preferred team"], ["Gnomes or Control"], wishing("gnomes")),
        (["Preferred team"], ["Dark Empire (evil, many)"], wishing("dark-empire")),
        (["Preferred team"], ["Free Folk (Wolf Clan)"], wishing("wolf-clan")),
        (
            ["Rank [Gnomes]", "Rank [Urr]", "Rank [Elves]"],
            ["2nd", "1st", ""],
            wishing("urr", "gnomes"),
        ),
        (["Team", "Preferred team"], ["Urr", "Elves"], {"team": "urr", **wishing("elves")}),
        (["Team", "Preferred team"], ["Urr", "Pirates"], {"team": "urr"}),
        (["Which team are you in?"], ["Urr"], {"team": "urr"}),
        (["Which team would you NOT like?", "Which team did you play last year?"], ["Urr"] * 2, {}),
        (["Would you like a team shirt?", "Dieetwensen"], ["Yes", "Vegan"], {}),
        (["Would you like to lead a team?"], ["Yes please"], {"would_lead": True}),
        (["Zou je een team willen leiden?"], ["Liever niet"], {}),
        (["How keen are you on a leading role?"], ["5"], {"would_lead": True}),
        (["Pronouns", "May we take photos?"], ["she/her", "No"], {}),
    ],
)
def test_a_question_is_read_for_what_it_asks(headings, cells, read):
    assert cast(text([["Your name", *headings], ["Ada", *cells]])) == {"Ada": read}


@pytest.mark.parametrize(
    ("answer", "friends"),
    [
        ("bo vos and Zoe", ("Bo Vos", "Zoë Oak")),
        ("I am coming with Bo Vos I think", ("Bo Vos",)),
        ("Ja, met Bo M.", ("Bo Marsh",)),
        ("Zoë Oakk; Somebody Else", ("Zoë Oak",)),
        ("Bo", None),
        ("Zoë Stranger", None),
        ("not Bo Vos", None),
        ("Ada Quill", None),
    ],
)
def test_friends_are_only_those_who_are_surely_on_the_list(answer, friends):
    rows = [["Name", "Who would you like to play with?"], ["Ada Quill", answer]]
    read = cast(text([*rows, ["Bo Vos"], ["Bo Marsh"], ["Zoë Oak"]]))
    assert read["Ada Quill"].get("friends") == friends


@pytest.mark.parametrize(
    ("heading", "objects", "agrees"),
    [
        ("May we take photos of you?", "No", "Yes"),
        ("May we take photos of you? We will not sell them.", "Rather not", "No problem"),
        ("Do you mind being photographed?", "Yes", "No"),
        ("No photos", "x", ""),
        ("I consent to photos", "", "TRUE"),
        ("Photos", "No photos, please", ""),
        ("Heb je bezwaar tegen foto's?", "Ja", "Nee, geen bezwaar"),
        ("Dürfen wir Fotos machen?", "Nein", "Ja"),
        ("Ich möchte nicht fotografiert werden", "Ja", "Nein"),
    ],
)
def test_photos_are_understood_whichever_way_round_they_were_asked(heading, objects, agrees):
    rows = [["Name", heading], ["Ada", objects], ["Bo", agrees]]
    assert cast(text(rows), columns={"B": "photos"}) == {"Ada": {"no_photos": True}, "Bo": {}}


def test_an_unclear_answer_about_photos_is_asked_about():
    with pytest.raises(Malformed, match="Row 2: “Ask me” does not say"):
        cast("Name,Photos\nAda,Ask me", columns={"B": "photos"})


def test_a_ticket_can_mark_an_umpire():
    rows = "Name,Ticket type\nAda,Player\nBo,Control"
    assert cast(rows, columns={"ticket type": "ticket"}) == {"Ada": {}, "Bo": {"team": "umpires"}}


def test_the_same_answers_count_once_but_not_those_of_a_namesake():
    rows = "Sent,Name,Team,Mail\n1,Ada,Urr,a@example.org\n2,ada,Urr.,{}@example.org"
    assert cast(rows.format("a")) == {"Ada": {"team": "urr"}}
    with pytest.raises(Malformed, match="Row 3: ada is also in row 2"):
        cast(rows.format("b"))


def test_a_role_with_no_player_stays_open():
    rows = "Role,Player\nChief Judge,Ada\nTrade Master,\nFabian,TBD"
    assert cast(rows) == {"Ada": {"team": "urr", "role": "chief-judge"}}


def test_a_merged_cell_counts_for_all_its_rows_and_an_empty_one_for_none():
    rows = [["Team", "Player"], ["Urr", "Ada"], [None, "Bo"], [None, "Cy"]]
    book = load_workbook(io.BytesIO(workbook(Cast=rows)))
    book.active.merge_cells("A2:A3")
    book.save(xlsx := io.BytesIO())
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    firsts = [
        cell.format("", "Team"),
        cell.format(' table:number-rows-spanned="2"', "Urr"),
        "<table:covered-table-cell/>",
        "<table:table-cell/>",
    ]
    table = "".join(
        f"<table:table-row>{first}{cell.format('', name)}</table:table-row>"
        for first, (_, name) in zip(firsts, rows, strict=True)
    )
    spaces = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
        for it in ("office", "table", "text")
    )
    ods = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:spreadsheet {spaces}><table:table table:name="Cast">{table}'
        "</table:table></office:spreadsheet>",
    }
    for raw in xlsx.getvalue(), zipped(ods):
        assert cast(raw) == {"Ada": {"team": "urr"}, "Bo": {"team": "urr"}, "Cy": {}}


FORM = [
    ["Who", "Secret heading", "Lot", "Friends", "Called"],
    ["Ada Quil", "secret diet", "Zwerge", "Unmatched Stranger", "she/her"],
    ["Unticked Person", "", "Urr", "", ""],
    ["Bo Vos", "", "Zwerge", "Ada Quill", ""],
]
CHOICES = (
    *("--column", "Lot=first-wish", "--column", "E=pronouns", "--answer", "zwerge=Redbeards"),
    *("--skip", "3", "--cell", "A2=Ada Quill", "--cell", "D2=Bo, Unmatched Stranger"),
    *("--cell", "B2=secret mend", "--cell", "A3=Unticked Mend"),
)


def test_choices_outlast_a_trial_and_hold_nothing_that_was_not_picked(urr, tmp_path):
    file, old = tmp_path / "form.csv", tmp_path / "old"
    file.write_text(text(FORM), encoding="utf-8")
    _, first = urr("cast", file, "--json", "--data", old, *CHOICES)
    seat = {"team": None, "role": None, "wishes": ["redbeards"]}
    assert json.loads(first) == [
        {"player": "Ada Quill", **seat, "friends": ["Bo Vos"], "pronouns": "she/her"},
        {"player": "Bo Vos", **seat, "friends": ["Ada Quill"]},
    ]
    urr("again", "--data", old, "--out", tmp_path / "day")
    urr("again", "--data", old, "--out", tmp_path / "next", "--new-event")

    def stored(game):
        return b"".join(it.read_bytes() for it in (tmp_path / game).glob("game.sqlite*")).lower()

    for words in b"secret heading", b"secret diet", b"secret mend", b"stranger", b"unticked":
        assert words not in stored("old")
    assert b"quil" not in stored("next")
    grown = [["A title"], ["New question", *FORM[0]], *(["", *row] for row in FORM[:0:-1])]
    file.write_text(text(grown), encoding="utf-8")
    _, again = urr("cast", file, "--json", "--data", tmp_path / "day")
    assert json.loads(again) == json.loads(first)[::-1]
    _, fresh = urr("cast", file, "--json", "--data", tmp_path / "next")
    assert [it["wishes"] for it in json.loads(fresh)] == [["redbeards"], ["urr"], ["redbeards"]]
    assert "last time" in urr.errors
    urr("cast", file, "--data", tmp_path / "next", "--afresh")
    assert "Wishes are read" not in urr.errors


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--team", "Lot"), "Row 2: “Zwerge” is not a team"),
        (("--player", "Z"), "no column “Z”"),
        (("--column", "B=diet"), "cannot mean “diet”"),
        (("--answer", "Zwerge"), "such as Dwarfs=Redbeards"),
        (("--skip", "9"), "nobody in row 9"),
        (("--header", "9"), "Row 9 is empty"),
        (("--mail-merge", "out.csv"), "needs --data"),
    ],
)
def test_an_option_that_does_not_fit_says_why(urr, tmp_path, options, words):
    (file := tmp_path / "form.csv").write_text(text(FORM), encoding="utf-8")
    assert words in urr("cast", file, *options)[0]


def test_the_mail_merge_is_the_organisers_own_sheet_with_nothing_that_would_run(urr, tmp_path):
    rows = [["Title"], ["Name", "Role", "Note"], ["Ada", "Chief Judge", " =1+1"], ["Bo", "", "@x"]]
    (file := tmp_path / "form.xlsx").write_bytes(workbook(Cast=[*rows, rows[2]]))
    urr("cast", file, "--data", tmp_path / "game")
    urr("cast", file, "--data", tmp_path / "game", "--mail-merge", out := tmp_path / "out.csv")
    assert out.read_text(encoding="utf-8-sig").replace(";", ",").splitlines() == [
        '"Name","Role","Note","Team in the game","Role in the game","File to send"',
        '"Ada","Chief Judge","\'=1+1","Urr","Chief Judge","players/urr-ada.pdf"',
        '"Bo","","\'@x","Any team","",""',
        '"Ada","Chief Judge","\'=1+1","","",""',
    ]
