import re
import time

import pytest

from app.features.cast.columns import is_header
from app.system import spreadsheets
from app.system.spreadsheets.writing import as_csv, separator_for
from tests.app.lists import HEADER, PLAIN, ROWS, parts_of, text, workbook, zipped
from umpire.engine.refusals import Malformed, TooLarge

TABLE = [HEADER, *ROWS]
BOOK = parts_of(workbook(Cast=TABLE))
SHEET = "xl/worksheets/sheet1.xml"
QUICKLY_S = 5


def read(raw):
    [sheet] = spreadsheets.read(raw, is_header)
    return {row.number: [row[column] for column in range(3)] for row in sheet.rows}


def cells(raw):
    return list(read(raw).values())


def with_rows(xml):
    return zipped(BOOK | {SHEET: BOOK[SHEET].replace(b"</sheetData>", xml + b"</sheetData>")})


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


def test_commas_in_every_name_do_not_outvote_the_headers_semicolons():
    assert cells(b"Name;Team\nQuill, Ada, Dr;Urr\n")[1] == ["Quill, Ada, Dr", "Urr", ""]


def test_a_cell_is_read_as_it_looks():
    raw = "Player,Team\n\u200b Rene\u0301\xa0 Vos\0,Urr".encode()
    assert cells(raw)[1][0] == "Ren\xe9 Vos"


@pytest.mark.parametrize(
    "name", ["Renée D’Arc", "SØREN BÆK", "Müller-Peña", "Zoë “Z” Weiß", "Miloš"]
)
def test_western_names_in_windows_1252_are_believed(name):
    assert cells(f"Player,Team,Paid\n{name},Urr,€25 – ½".encode("cp1252"))[1][0] == name


@pytest.mark.parametrize(
    "name",
    [
        "Łucja Wałach".encode("cp1250"),
        "Jiří Dvořák".encode("cp1250"),
        "Мария Орлова".encode("cp1251"),
        "Ayşe Yağmur".encode("cp1254"),
        "山田花子".encode("shift_jis"),
        "Zoë ".encode() + "Müller".encode("cp1252"),
    ],
)
def test_an_encoding_that_cannot_be_told_is_not_guessed(name):
    with pytest.raises(Malformed, match=r"encoding cannot be told.*CSV UTF-8"):
        read(b"Player,Team\n" + name + b",Urr\n")


@pytest.mark.parametrize("below", ["Cy,Urr,\n", 'Cy,Urr,"fine" by me\nDi,Urr,\n'])
def test_a_stray_quote_does_not_swallow_the_rows_below(below):
    with pytest.raises(Malformed, match="Row 2 has a quotation mark"):
        read(f'Player,Team,Notes\nBo,Urr,"late\n{below}'.encode())


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel file"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"SQLite format 3\0\x10\0\2\2\0\0", "neither text nor a workbook"),
        (b"<html><table>", "a web page"),
        (zipped({"mimetype": "", "content.xml": ""}), ".ods"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"cast.csv": PLAIN}), "zip archive"),
        (zipped(BOOK)[:-40], "damaged"),
        (zipped(BOOK | {SHEET: b'<!DOCTYPE a [<!ENTITY b "c">]>' + BOOK[SHEET]}), "damaged"),
        (text(TABLE).encode("utf-16")[:-1], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_named_with_what_to_save_instead(raw, words):
    with pytest.raises(Malformed, match=f"{words}.*Save it as"):
        read(raw)


@pytest.mark.parametrize("stated", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_states_is_not_believed(stated):
    sheet, count = re.subn(rb'(?<=<dimension ref=")[^"]+', stated, BOOK[SHEET])
    assert count == 1
    assert cells(zipped(BOOK | {SHEET: sheet})) == TABLE


def test_empty_rows_at_the_end_count_for_nothing():
    assert cells(PLAIN + b",,\r\n" * 1_000_000) == TABLE
    assert cells(with_rows(b'<row r="1048576"><c r="XFD1048576"/></row>')) == TABLE


TOO_LARGE = {
    "bytes": (lambda: PLAIN.ljust(5_000_001), "5 MB"),
    "rows": (lambda: PLAIN + b"Bo,Urr\n" * 50_000, "2,000 rows"),
    "empty lines": (lambda: PLAIN + b"\n" * 4_000_000 + b"Bo,Urr", "2,000 rows"),
    "columns": (lambda: PLAIN + b"a," * 2_000_000, "500 columns"),
    "unpacked": (lambda: zipped(BOOK | {"padding": b" " * 50_000_000}), "50 MB"),
    "empty rows of a sheet": (lambda: with_rows(b"<row/>" * 1_000_000), "new workbook"),
    "empty cells": (lambda: with_rows(b"<row>%s</row>" % (b"<c/>" * 1_000_000)), "new workbook"),
    "wide rows": (lambda: with_rows(b'<row><c r="XFD9"/></row>' * 50_000), "new workbook"),
    "a far row": (lambda: with_rows(b'<row r="999999999999"/>'), "new workbook"),
}


@pytest.mark.parametrize("what", TOO_LARGE)
def test_what_is_too_large_is_refused_quickly(what):
    make, words = TOO_LARGE[what]
    raw, start = make(), time.process_time()
    with pytest.raises(TooLarge, match=words):
        read(raw)
    assert time.process_time() - start < QUICKLY_S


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
