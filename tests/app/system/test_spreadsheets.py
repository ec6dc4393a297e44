import os
import re

import pytest

from app.features.cast.headings import is_header
from app.system import spreadsheets
from app.system.spreadsheets import workbooks
from app.system.spreadsheets.writing import as_csv, separator_for
from tests.app.lists import (
    HEADER,
    PLAIN,
    ROWS,
    old_workbook,
    open_document,
    parts_of,
    text,
    workbook,
    zipped,
)
from umpire.engine.refusals import Malformed, TooLarge

TABLE = [HEADER, *ROWS]
BOOK = parts_of(workbook(Cast=TABLE))
SHEET = "xl/worksheets/sheet1.xml"
QUICKLY_S = 5


def read(raw, encoding=None):
    [sheet] = next(spreadsheets.readings(raw, is_header, encoding))
    return {row.number: [row[column] for column in range(3)] for row in sheet.rows}


def cells(raw):
    return list(read(raw).values())


def with_rows(xml):
    return zipped(BOOK | {SHEET: BOOK[SHEET].replace(b"</sheetData>", xml + b"</sheetData>")})


def with_a_number_in(cell):
    return with_rows(b'<row><c r="%s"><v>1</v></c></row>' % cell)


def cpu_seconds():
    """Of the parser's process too."""
    return sum(os.times()[:4])


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
        "cp850",
    ],
)
def test_any_usual_encoding_and_separator_reads_the_same(encoding, separator):
    assert cells(text(TABLE, separator).encode(encoding)) == TABLE


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_rows_are_numbered_as_a_spreadsheet_shows_them(newline):
    rows = [[], HEADER, ["Ada\nQuill", "Urr", ""], [" ", "", ""], ["Bo", "Urr", ""]]
    raw = ("sep=:\n" + text(rows, ":", "\r\n").replace("\r\n", newline)).encode()
    expected = {2: HEADER, 3: ["Ada Quill", "Urr", ""], 5: ["Bo", "Urr", ""]}
    assert read(raw) == read(workbook(Cast=rows)) == expected
    assert read(old_workbook(rows)) == read(open_document(rows)) == expected


@pytest.mark.parametrize("save", [old_workbook, open_document])
def test_xls_and_ods_read_the_same(save):
    assert cells(save(TABLE)) == TABLE


def test_a_workbooks_numbers_and_errors_are_read_as_they_show():
    assert read(workbook(Cast=[[], ["", 7, 2.5], ["#REF!"]])) == {
        2: ["", "7", "2.5"],
        3: ["#REF!", "", ""],
    }


def test_commas_in_every_name_do_not_outvote_the_headers_semicolons():
    assert cells(b"Name;Team\nQuill, Ada, Dr;Urr\n")[1] == ["Quill, Ada, Dr", "Urr", ""]


def test_commas_in_a_heading_do_not_outvote_its_semicolons():
    assert cells(b"Name;Team;Diet (nuts, milk, soy)\nBo;Urr;\n")[1] == ["Bo", "Urr", ""]


def test_names_alone_are_not_split_at_their_spaces():
    assert cells(b"Full name\nAda Quill\nBo Vos\n")[1] == ["Ada Quill", "", ""]


def test_a_cell_is_read_as_it_looks():
    raw = "Player,Team\n\u200b Rene\u0301\xa0 Vos\0,Urr".encode()
    assert cells(raw)[1][0] == "Ren\xe9 Vos"


@pytest.mark.parametrize(
    "name",
    ["Renée D’Arc", "SØREN BÆK", "Müller-Peña", "Zoë “Z” Weiß", "Miloš", "Peña", "Éric Moulin"],
)
def test_western_names_in_windows_1252_are_believed(name):
    assert cells(f"Player,Team,Paid\n{name},Urr,€25 – ½".encode("cp1252"))[1][0] == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łucja Wałach", "cp1250"),
        ("Jiří Dvořák", "cp1250"),
        ("Jan Kovačík", "cp1250"),
        ("Мария Орлова", "cp1251"),
        ("Ayşe Yağmur", "cp1254"),
        ("山田花子", "shift_jis"),
        ("ポール山田", "shift_jis"),
    ],
)
def test_a_name_in_another_code_page_is_among_the_readings_and_can_be_asked_for(name, encoding):
    raw = f"Player,Team\n{name},Urr\n".encode(encoding)
    assert name in [sheet.rows[1][0] for [sheet] in spreadsheets.readings(raw, is_header)]
    assert read(raw, encoding)[2][0] == name


@pytest.mark.parametrize(
    "raw",
    [PLAIN + "Zoë ".encode() + "Müller,Urr".encode("cp1252"), text(TABLE).encode("utf-16")[:-1]],
    ids=["mixed", "cut short"],
)
def test_damaged_text_is_not_guessed_at(raw):
    with pytest.raises(Malformed, match=r"damaged, or mixes encodings.*CSV UTF-8"):
        read(raw)


@pytest.mark.parametrize("end", ["", "\n", "\r\n\x1a"])
def test_an_only_accent_at_the_very_end_is_no_broken_utf_8(end):
    assert cells(f"Team,Player\nUrr,André{end}".encode("cp1252"))[1][1] == "André"


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("klingon", "“klingon” is not an encoding"),
        ("hex", "“hex” is not an encoding"),
        ("a\0", "is not an encoding"),
        ("utf-8", "The file is not in utf-8"),
        ("unicode_escape", "The file is not in unicode_escape"),
    ],
)
def test_an_encoding_that_is_unknown_or_does_not_fit_is_refused(encoding, words):
    with pytest.raises(Malformed, match=words):
        read(b"Player,Team,\\ud800\nZo\xeb,Urr", encoding)


@pytest.mark.parametrize("below", ["Cy,Urr,\n", 'Cy,Urr,"fine" by me\nDi,Urr,\n'])
def test_a_stray_quote_does_not_swallow_the_rows_below(below):
    with pytest.raises(Malformed, match="Row 2 has a quotation mark"):
        read(f'Player,Team,Notes\nBo,Urr,"late\n{below}'.encode())


UNREADABLE = {
    "a workbook with a password": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "a PDF": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
    "a picture": b"\x89PNG\r\n\x1a\n",
    "a database": b"SQLite format 3\0\x10\0\2\2\0\0",
    "an empty OpenDocument file": zipped({"mimetype": "", "content.xml": ""}),
    "a Numbers file": zipped({"Index/Document.iwa": ""}),
    "a Word document": zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
    "a zip archive": zipped({"cast.csv": PLAIN}),
    "a damaged workbook": zipped(BOOK)[:-40],
}


@pytest.mark.parametrize("what", UNREADABLE)
def test_another_kind_of_file_is_refused_with_what_to_save_instead(what):
    with pytest.raises(Malformed, match=r"neither text nor a workbook.*damaged.*Save it as"):
        read(UNREADABLE[what])


def test_an_xml_entity_is_never_expanded():
    sheet = BOOK[SHEET].replace(
        b"</sheetData>", b"<row><c t='str'><v>&b;</v></c></row></sheetData>"
    )
    with pytest.raises(Malformed, match=r"damaged.*Save it as"):
        read(zipped(BOOK | {SHEET: b'<!DOCTYPE a [<!ENTITY b "c">]>' + sheet}))


@pytest.mark.parametrize("stated", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_states_is_not_believed(stated):
    sheet, count = re.subn(rb'(?<=<dimension ref=")[^"]+', stated, BOOK[SHEET])
    assert count == 1
    assert cells(zipped(BOOK | {SHEET: sheet})) == TABLE


def test_empty_rows_at_the_end_count_for_nothing():
    assert cells(PLAIN + b",,\r\n" * 1_000_000) == TABLE
    assert cells(with_rows(b'<row r="1048576"><c r="XFD1048576"/></row>')) == TABLE
    assert cells(with_rows(b'<row><c r="XFD9"/></row>' * 50_000)) == TABLE


TOO_LARGE = {
    "bytes": (lambda: PLAIN.ljust(5_000_001), "5 MB"),
    "rows": (lambda: PLAIN + b"Bo,Urr\n" * 50_000, "2,000 rows"),
    "empty lines": (lambda: PLAIN + b"\n" * 4_000_000 + b"Bo,Urr", "2,000 rows"),
    "columns": (lambda: PLAIN + b"a," * 2_000_000, "500 columns"),
    "unpacked": (lambda: zipped(BOOK | {"padding": b" " * 50_000_000}), "50 MB"),
    "empty rows of a sheet": (lambda: with_rows(b"<row/>" * 1_000_000), "new workbook"),
    "empty cells": (lambda: with_rows(b"<row>%s</row>" % (b"<c/>" * 1_000_000)), "new workbook"),
    "wide rows": (
        lambda: with_rows(b'<row><c r="XFD9"><v>1</v></c></row>' * 50_000),
        "500 columns",
    ),
    "a far row": (lambda: with_rows(b'<row r="999999999999"/>'), "new workbook"),
    "a far cell": (lambda: with_a_number_in(b"Z1000000"), "new workbook"),
    "a farther cell": (lambda: with_a_number_in(b"ZZ100000"), "new workbook"),
    "the last cell": (lambda: with_a_number_in(b"XFD1048576"), "new workbook"),
    "a far cell of an xls": (
        lambda: old_workbook([HEADER, *[[]] * 65_000, [1] * 256]),
        "new workbook",
    ),
    "a repeated row": (lambda: open_document([["Bo"]], repeats=5_000), "2,000 rows"),
    "repeated text": (lambda: open_document([["Bo" * 50_000]], repeats=1_000), "new workbook"),
    "sheets": (lambda: workbook(**{f"S{n}": [] for n in range(51)}), "new workbook"),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_what_is_too_large_is_refused_quickly(what):
    make, words = TOO_LARGE[what]
    raw, start = make(), cpu_seconds()
    with pytest.raises(TooLarge, match=words):
        read(raw)
    assert cpu_seconds() - start < QUICKLY_S


def test_a_workbook_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_SECONDS", 0)
    with pytest.raises(TooLarge, match="new workbook"):
        read(zipped(BOOK))


@pytest.mark.parametrize("cell", ["=1+1", "+31 Bo", "-Bo", "@Bo", "'=Bo"])
def test_a_cell_like_a_formula_is_written_as_text_and_read_back(cell):
    table = [HEADER, [cell, "'t Hart", ""]]
    raw = as_csv(table)
    assert f'"\'{cell}","\'t Hart"'.encode() in raw
    assert cells(raw) == table


@pytest.mark.parametrize(
    ("language", "row"),
    [
        ("nl-NL,nl;q=0.9", '"-3";"-0,25";"Turn 1.5"'),
        ("hu_HU", '"-3";"-0,25";"Turn 1.5"'),
        ("en-GB,de;q=0.5", '"-3","-0.25","Turn 1.5"'),
        ("fil-PH", '"-3","-0.25","Turn 1.5"'),
    ],
)
def test_numbers_and_columns_are_written_as_the_readers_excel_expects(language, row):
    raw = as_csv([["-3", "-0.25", "Turn 1.5"]], separator_for(language))
    assert raw.decode("utf-8-sig").strip() == row
