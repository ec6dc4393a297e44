"""Cast lists as organisers send them. Everybody on them is made up."""

import csv
import io
from datetime import date
from html import escape
from zipfile import ZIP_DEFLATED, ZipFile

import xlwt
from openpyxl import Workbook

HEADER = ["Player", "Team", "Role"]
ROWS = [
    ["Anaïs Lefèvre", "Dark Empire", "Grand Necromancer"],
    ["Joost in 't Veld", "Urr", "Trade Master"],
    ["Bäcker, Sören", "Elves", "First Envoy"],
    ["Tomás O'Neill", "Wolf Clan", ""],
    ["Begoña Ibáñez", "Redbeards", "Chief Merchant"],
    ["Priya Raman", "Umpires", ""],
]
CAST = [
    {"player": "Anaïs Lefèvre", "team": "dark-empire", "role": "grand-necromancer"},
    {"player": "Joost in 't Veld", "team": "urr", "role": "trade-master"},
    {"player": "Bäcker, Sören", "team": "elves", "role": "first-envoy"},
    {"player": "Tomás O'Neill", "team": "wolf-clan", "role": None},
    {"player": "Begoña Ibáñez", "team": "redbeards", "role": "chief-merchant"},
    {"player": "Priya Raman", "team": "umpires", "role": None},
]
PRIVATE = "coeliac@example.org"


def text(rows, separator=",", newline="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=newline).writerows(rows)
    return out.getvalue()


def workbook(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def old_workbook(rows):
    sheet = (book := xlwt.Workbook()).add_sheet("Cast")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(number, column, value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def open_document(rows, repeats=1):
    """With the empty cells and rows that LibreOffice writes up to the sheet's edges."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    table = "".join(
        row.format(repeats, "".join(cell.format(escape(it)) for it in cells) + rest)
        for cells in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": '<office:spreadsheet><table:table table:name="Cast">'
            f"{table}{row.format(1_000_000, rest)}</table:table></office:spreadsheet>",
        }
    )


def parts_of(raw):
    with ZipFile(io.BytesIO(raw)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


PLAIN = text([HEADER, *ROWS]).encode()
FROM_WINDOWS = text(
    [
        ["Who plays whom, third draft", "", ""],
        ["", "", ""],
        ["CHARACTER", " Name", "faction "],
        *([role.upper(), f"{player}  ", team.lower()] for player, team, role in ROWS),
        ["", "", ""],
    ],
    ";",
    "\r\n",
).encode("cp1252")
CZECH = "Player;Team\r\nJan Kovačík;Urr\r\nEva Černá;Elves\r\n".encode("cp1250")
SIGN_UP_FORM = workbook(
    Answers=[
        ["Sent", "What is your name?", "E-mail", "Team", "Role (if any)"],
        *([date(2031, 5, 4), player, PRIVATE, team, role or None] for player, team, role in ROWS),
    ]
)
THREE_FAULTS = text(
    [
        [*HEADER, "E-mail"],
        ["Anaïs Lefèvre", "Urr", "Trade Master", PRIVATE],
        ["Tomás O'Neill", "Lognbeards", "", PRIVATE],
        [],
        ["Joost in 't Veld", "Urr", "Trade Master", PRIVATE],
        ["Begoña Ibáñez", "Gnomes", "Chief Merchant", PRIVATE],
    ]
).encode()
