import json
import random
from dataclasses import replace

import pytest

from app.console import packs
from app.features.cast import loading, reading, tables
from app.features.cast.choices import NO_CHOICES
from tests.app import lists
from tests.app.lists import CAST, HEADER, PRIVATE, ROWS, parts_of, text, workbook, zipped
from umpire.engine.cast import Part
from umpire.engine.refusals import Malformed, TooLarge

URR, PACK = packs.read("urr")
OPTIONS = loading.options_at_the_start(URR, PACK)


def read(content, options=OPTIONS):
    return reading.read(content.encode() if isinstance(content, str) else content, options)


def cast(content):
    return [listing.model_dump() for listing in read(content).listings]


def spellings_of(raw):
    return reading.Reading(tables.readings_of(raw, None), OPTIONS, NO_CHOICES).spellings()


def refusal(content):
    with pytest.raises(Malformed) as refused:
        read(content)
    return str(refused.value)


@pytest.mark.parametrize("form", ["PLAIN", "FROM_WINDOWS", "SIGN_UP_FORM"])
def test_each_form_of_the_list_gives_the_same_cast(form):
    assert cast(getattr(lists, form)) == CAST


def test_every_faulty_row_is_in_one_message():
    lead, misspelt, twice, strayed = refusal(lists.THREE_FAULTS).splitlines()
    assert "3 faulty rows" in lead
    assert misspelt == "Row 3: “Lognbeards” is not a team. The nearest is Longbeards."
    assert twice.startswith("Row 5: Trade Master is given twice: also in row 2. The nearest free")
    assert strayed == (
        "Row 6: “Chief Merchant” is a role of Redbeards, not of Gnomes. "
        "The nearest is Trading Chief (Gnomes)."
    )


def test_a_form_that_was_sent_twice_counts_once_and_a_wild_guess_is_not_made():
    rows = "Name,Role\nBo,High King\nBo,High King\nCy,Bosun"
    assert refusal(rows).splitlines()[1:] == [
        "Row 4: “Bosun” is not a role.",
    ]


def test_a_list_for_another_pack_is_told_which_one_it_was_read_by(urr, tmp_path):
    (tmp_path / "cast.csv").write_text("Name,Team\nBo,Buccaneers")
    assert "add --event" in urr("cast", tmp_path / "cast.csv")[0]
    assert "add --event" not in urr("cast", tmp_path / "cast.csv", "--event", "urr")[0]


def test_the_command_line_shows_each_spelling_and_takes_the_one_that_is_named(urr, tmp_path):
    (file := tmp_path / "cast.csv").write_bytes(lists.CZECH)
    status, output = urr("cast", file, "--json")
    assert not status
    assert len(json.loads(output)) == 2
    assert "--encoding cp1250     Jan Kovačík; Eva Černá" in urr.errors
    assert "The file was read as Windows-12" in urr.errors

    for game in (), ("--data", tmp_path / "game"):
        _, output = urr("cast", file, "--json", "--encoding", "cp1250", *game)
        assert [it["player"] for it in json.loads(output)] == ["Jan Kovačík", "Eva Černá"]
        assert "encoding" not in urr.errors
    assert "is not an encoding" in urr("cast", file, "--encoding", "czech")[0]


def test_spellings_differ_from_each_other_and_the_likeliest_is_the_one_that_is_read():
    spellings = spellings_of(raw := "Name,Team\nZoë,Urr\nChloë,Urr\nBo,Urr".encode("cp1252"))
    assert spellings[0] == tables.Spelling("cp1252", "Windows-1252", ("Zoë",))
    assert len({it.names for it in spellings}) == len(spellings) > 1
    assert cast(raw)[0]["player"] == "Zoë"


@pytest.mark.parametrize(
    "raw",
    [
        lists.PLAIN,
        lists.PLAIN.decode().encode("utf-16"),
        lists.SIGN_UP_FORM,
        "Name,Team,Diet\nBo,Urr,Crème brûlée".encode("cp1252"),
        "Vollständiger Name,Team\nJürgen,Urr".encode("cp850"),
    ],
    ids=["UTF-8", "UTF-16", "xlsx", "accents in an ignored column", "settled by a heading"],
)
def test_there_is_no_choice_of_spelling_where_there_is_no_doubt(raw):
    assert len(spellings_of(raw)) <= 1


def test_the_notes_name_columns_by_their_headings_only():
    assert read(lists.SIGN_UP_FORM).notes == (
        "Players are read from “What is your name?” (column B).",
        "Teams are read from “Team” (column D).",
        "Roles are read from “Role (if any)” (column E).",
        "Ignored, and not stored: “Sent” (column A) and “E-mail” (column C).",
    )


def test_whatever_is_inferred_or_skipped_is_noted():
    notes = " ".join(read("Draft\nNo,Name,Team\n1,Zoë,Urr\n2,,\n".encode("cp1252")).notes)
    for words in "Windows-1252", "header: row 1", "or role: row 4", "No column of roles":
        assert words in notes


@pytest.mark.parametrize(
    "content",
    [
        "First name,Surname,Team\nEva,de Wit,Urr",
        "Achternaam;Tussenvoegsel;Voornaam;Ploeg\nWit;de;Eva;Urr",
        "Name;Vorname;Fraktion\nde Wit;Eva;Urr",
        "Name,Surname,Side\nEva,de Wit,Urr",
        "PLAYER_NAME:,Team / faction,Group,Preferred role\nEva de Wit,Urr,B,High King",
        "Player,,Team\nFirst name,Last name,Team\nEva,de Wit,Urr",
        "Event,Urr\nSpeler,Team\nEva de Wit,Urr\nSpeler,Team",
        "\tPlayer’s name\tTeam\n\tEva de Wit\tUrr",
    ],
)
def test_columns_go_by_their_usual_names(content):
    assert cast(content) == [{"player": "Eva de Wit", "team": "urr", "role": None}]


@pytest.mark.parametrize(
    ("team", "role", "seat"),
    [
        ("the Gnomes", "", ("gnomes", None)),
        ("Gnome", "TBD", ("gnomes", None)),
        ("dark-empire", "prince-of-darkness", ("dark-empire", "prince-of-darkness")),
        ("Red Beards", "the under secretary", ("redbeards", "under-secretary")),
        ("Team Élf.", "-", ("elves", None)),
        ("", "High King", ("longbeards", "high-king")),
        ("Dwarves", "High King", ("longbeards", "high-king")),
        ("Boars", "Clan chief", ("boar-clan", "boar-clan-chief")),
        ("Urr", "Captain Regent", ("urr", "captain-regent")),
        ("Urr", "Fabian", ("urr", "fabian")),
        ("any team", "", (None, None)),
        ("", "", (None, None)),
        ("Don’t mind", "?", (None, None)),
        ("no preference", "", (None, None)),
        ("Umpire", "", ("umpires", None)),
        ("Control", "Magic table", ("umpires", None)),
        ("Umpire, at the map table", "", ("umpires", None)),
        ("Gnomes (umpire)", "", ("umpires", None)),
        ("Referee", "", ("umpires", None)),
        ("", "Map umpire", ("umpires", None)),
        ("Gnomes", "Team umpire", ("umpires", None)),
    ],
)
def test_teams_and_roles_are_known_as_people_write_them(team, role, seat):
    [listing] = read(text([HEADER, ["Bo", team, role]])).listings
    assert (listing.team, listing.role) == seat


def test_every_role_of_the_pack_is_known_by_each_of_its_names():
    for key, role in PACK.roles.items():
        for name in key, role.name, role.name.upper(), *role.other_names:
            rows = [HEADER, ["Bo", PACK.teams[role.team].name, name]]
            assert cast(text(rows)) == [{"player": "Bo", "team": role.team, "role": key}]


def test_a_made_up_role_may_share_a_name_or_sound_like_an_umpire():
    made_up = {"a": Part("High King", "elves"), "b": Part("Master of Control", "urr")}
    options = replace(OPTIONS, roles={**OPTIONS.roles, **made_up})
    listings = read("Name,Team,Role\nBo,Elves,High King\nCy,,Master of Control", options).listings
    assert [listing.role for listing in listings] == ["a", "b"]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Bo,Free Folk,", "could be Wolf Clan or Boar Clan"),
        ("Bo,Dwarves,", "could be Longbeards or Redbeards"),
        ("Bo,Free Folk,Clan Chief", "could be Wolf Clan Chief (Wolf Clan) or Boar Clan Chief"),
        ("Bo,,Hihg King", "not a role. The nearest is High King (Longbeards)"),
        ("Bo,Umpires,High King", "is a role of Longbeards, not of Umpires"),
        ("12,Urr,Chief Judge", "no name"),
        ("#REF!,Urr,", "no name"),
        ("ADA  QUÍLL,Elves,", "is also in row 2"),
        ("Bo,Buccaneers,", "not a team. Write Dark Empire, Urr, Temple Hermits"),
        ("B" * 101 + ",Urr,", "longer than 100"),
        ("Ren\ufffde,Urr,", "garbled"),
        ("RenÃ©e,Urr,", "garbled"),
        ("Vos, Bo,Urr,Chief Judge", "more cells than headings"),
        (f"Bo,{PRIVATE},", "What looks like an address"),
    ],
)
def test_a_wrong_or_ambiguous_row_is_refused_with_its_cause(row, words):
    message = refusal(f"Player,Team,Role\nAda Quill,Urr,\n{row}\nCy,Urr,")
    [fault] = message.splitlines()[1:]
    assert fault.startswith("Row 3: ")
    assert words in fault
    assert PRIVATE not in message


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        ("Player,Team\n", "nobody below the header"),
        ("Team\nUrr\nElves", "No header"),
        ("Bo\tUrr\tChief Judge", "No header"),
        ("Name,Player,Team\nBo,Cy,Urr", "“Name” (column A) and “Player” (column B) could each"),
        ("Name,First name,Team\nBo Vos,Bo,Urr", "could each be the player"),
        ("Player,Role,Character\nBo,Fabian,High King", "could each be the role"),
        ("Bo,Urr,Chief Judge\nPlayer,Team,Role\nCy,Urr,", "Row 1: This player is above"),
    ],
)
def test_a_list_whose_shape_is_unclear_is_refused(content, words):
    assert words in refusal(content)


def test_of_several_sheets_the_one_with_a_list_is_read():
    table = [HEADER, *ROWS]
    raw = workbook(hidden=["Old"], Costs=[["Hall", 300]], Old=table[:3], Cast=table, Blank=[HEADER])
    assert cast(raw) == CAST
    assert "Only the sheet “Cast” was read." in read(raw).notes
    assert "“May” and “June” could each be the cast" in refusal(workbook(May=table, June=table))


@pytest.mark.parametrize("save", [text, lambda rows: workbook(Cast=rows)], ids=["text", "xlsx"])
def test_two_thousand_rows_are_read_and_one_more_is_not(save):
    rows = [["A title"], HEADER, *([f"Player {n}", "Urr"] for n in range(2_001))]
    assert len(cast(save(rows[:-1]))) == 2_000
    with pytest.raises(TooLarge, match="2,000 rows"):
        read(save(rows))


SCRAPS = [
    *(bytes([byte]) for byte in b'",;\t\r\n\0\xff\xe9<>&=9-'),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"sep=", b"Name", b"Team", b"Dwarves", b"Umpire", b"x" * 300),
    *(b"<row>", b"<c/>", b' t="s"', b' r="0"', b"&#xD800;", b"&#x9B;", b"1e999"),
]


def mangled(raw, chance):
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randint(0, len(raw)), chance.randint(0, len(raw))
        scrap = chance.choice([b"", chance.choice(SCRAPS), chance.randbytes(2), raw[other:][:30]])
        raw = raw[:at] + scrap + raw[at + chance.choice([0, 0, 1, 8]) :]
    return raw


def mangled_text(chance):
    wide = lists.PLAIN.decode().encode("utf-16")
    return mangled(chance.choice([lists.PLAIN, lists.FROM_WINDOWS, wide]), chance)


def mangled_workbook(chance):
    parts = parts_of(lists.SIGN_UP_FORM)
    if chance.random() < 0.2:
        return mangled(lists.SIGN_UP_FORM, chance)
    name = chance.choice([*parts, *["xl/worksheets/sheet1.xml"] * 9])
    return zipped(parts | {name: mangled(parts[name], chance)})


@pytest.mark.parametrize(("make", "seeds"), [(mangled_text, 500), (mangled_workbook, 125)])
def test_a_mangled_list_ends_in_a_cast_or_a_clear_refusal(make, seeds, play, depth):
    casts, refusals = [], []
    for seed in range(seeds * depth):
        try:
            casts.append(read(make(random.Random(seed))))
        except (Malformed, TooLarge) as refused:
            refusals.append(str(refused))

    assert casts
    assert refusals
    for cast in casts:
        assert loading.preview(play.console, play.console.stations["game"], cast).changes
    for message in refusals:
        assert message.endswith(".")
        assert PRIVATE.encode() not in message.encode()


def test_a_row_of_totals_is_skipped_and_noted():
    cast = read("Name,Team,Paid\nBo,Elves,10\nTotal:,,10")
    assert [listing.player for listing in cast.listings] == ["Bo"]
    assert "Skipped for having no player, team or role: row 3." in cast.notes
