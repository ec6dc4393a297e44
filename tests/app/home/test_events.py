"""Another group's zip is opened on Home, however it was passed on, or is refused with its cause."""

import io
import stat
import struct
import tempfile
import unicodedata
import zlib
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from PIL import Image

from app.console import folder, packs
from app.console.packs import writing
from app.features.again import begin_again
from tests.app.home.laptops import api, begin, close, console_of, download, said, tap

FLAGS, CRC, SIZE = 8, 16, 24
"""Where these are in a member's entry in the zip's directory."""


def files_with_a_logo(logo="logo.png"):
    files = writing.files_of("rulers", packs.read("rulers")[1])
    Image.new("RGB", (60, 40), "red").save(png := io.BytesIO(), "PNG")
    files["event.toml"] += f'logo = "{logo}"\n'.encode()
    return files | {logo: png.getvalue()}


def zipped(members, packing=ZIP_DEFLATED):
    with ZipFile(packed := io.BytesIO(), "w", packing) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def named_in(encoding, members):
    """As by a program that does not say how it has written the names."""
    raw = [name.encode(encoding) for name in members]
    blanks = [f"{number:02}@".ljust(len(name), "@") for number, name in enumerate(raw)]
    packed = zipped(dict(zip(blanks, members.values(), strict=True)))
    for blank, name in zip(blanks, raw, strict=True):
        packed = packed.replace(blank.encode(), name)
    return packed


def link(name):
    member = ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def with_last_member(packed, changes):
    changed = bytearray(packed)
    for offset, value in changes.items():
        form = "<H" if offset == FLAGS else "<I"
        struct.pack_into(form, changed, packed.rindex(b"PK\1\2") + offset, value)
    return bytes(changed)


def send(home, packed):
    return home.browser.post(f"{home.url}/events/zip", content=packed).json()


def inside(around, files):
    return {around + name: content for name, content in files.items()}


def by_macos():
    files = inside("Tolle Gäste/", files_with_a_logo("Wappen é.png"))
    files |= inside("__MACOSX/", files) | {"Tolle Gäste/.DS_Store": b"\0"}
    return named_in("utf-8", {unicodedata.normalize("NFD", k): v for k, v in files.items()})


PASSED_ON = {
    "as it was": lambda: zipped(files_with_a_logo()),
    "in two folders": lambda: zipped({"a/": b""} | inside("a/b (1)/", files_with_a_logo())),
    "with backslashes": lambda: zipped(inside("event\\", files_with_a_logo())),
    "with a dot": lambda: zipped(inside("./", files_with_a_logo())),
    "by macOS": by_macos,
    "in Danish": lambda: named_in("cp850", inside("Bøger/", files_with_a_logo("våben ø.png"))),
    "in Russian": lambda: named_in("cp866", inside("Игра/", files_with_a_logo("щит.png"))),
    "with a link inside": lambda: zipped(files_with_a_logo() | {link("old.png"): "logo.png"}),
}


@pytest.mark.parametrize("how", PASSED_ON)
def test_it_reads_however_it_was_passed_on(tmp_path, how):
    (tmp_path / "event.ZIP").write_bytes(PASSED_ON[how]())
    pack = packs.read(str(tmp_path / "event.ZIP"))[1]
    assert pack.pictures[pack.logo].width == 60


def test_the_game_needs_no_zip_and_is_offered_no_other_pack(home, tmp_path):
    begin(home)
    asked = home.post("/events/open", **send(home, zipped(files_with_a_logo())))
    assert "Close “The Freedom of Urr”?" in said(asked)
    tap(home, asked.text.replace('action=""', 'action="/events/open"'), "open the event")
    assert console_of(home).state.pack.logo == "logo.png"
    path = home.host.served.folder.path
    close(home)
    begin_again(path, tmp_path / "again", new_event=True)
    (file := tmp_path / "event.zip").write_bytes(zipped(files_with_a_logo()))
    with folder.opened(tmp_path / "by option", str(file)):
        file.unlink()
    for each in path, tmp_path / "again", tmp_path / "by option":
        with folder.opened(each) as game:
            assert (game.source.offer, game.source.problem, game.source.changes) == (None, None, [])
            assert game.console.state.pack.logo == "logo.png"


def with_(more, packing=ZIP_DEFLATED):
    return zipped(files_with_a_logo() | more, packing)


REFUSED = {
    "up": (lambda: with_({"../x.md": b""}), "path that leads out"),
    "up by backslash": (lambda: with_({"a\\..\\..\\x.md": b""}), "path that leads out"),
    "absolute": (lambda: with_({"/x.md": b""}), "path that leads out"),
    "a drive": (lambda: with_({"C:x.md": b""}), "path that leads out"),
    "a link up": (lambda: with_({link("guide.md"): "../x.md"}), "link that leads out"),
    "an absolute link": (lambda: with_({link("guide.md"): "/x.md"}), "link that leads out"),
    "large": (lambda: with_last_member(with_({}), {SIZE: 200_000_001}), "more than 200 MB"),
    "a lie": (lambda: with_last_member(with_({"x": bytes(10**7)}), {SIZE: 9}), "it declares"),
    "a careful lie": (
        lambda: with_last_member(with_({"x": bytes(10**7)}), {SIZE: 9, CRC: zlib.crc32(bytes(9))}),
        "it declares",
    ),
    "many": (lambda: with_({str(n): b"" for n in range(2001)}), "more than 2,000 files"),
    "password": (lambda: with_last_member(with_({}), {FLAGS: 1}), "has a password"),
    "unusual": (lambda: with_({}, ZIP_BZIP2), "unusual way"),
    "twice": (lambda: with_({"./event.toml": b""}), "twice"),
    "cut short": (lambda: with_({})[:-40], "partly downloaded"),
    "empty": (lambda: b"", "not a zip"),
    "a kit": (lambda: zipped({"tokens.pdf": b""}), "holds no event"),
    "zipped twice": (lambda: zipped({"event.zip": with_({})}), "another zip"),
    "two": (lambda: zipped({"a/event.toml": b"", "b/event.toml": b""}), "several events"),
    "faults": (lambda: with_({"speeds.toml": b"army = "}), "that zip has 1 fault:\n  speeds.toml"),
    "a picture outside": (
        lambda: with_({"event.toml": b'game = "rulers"\nname = "A"\nlogo = "../x.png"'}),
        "leads out of the pack",
    ),
}


def test_each_refusal_names_its_cause_and_leaves_nothing_behind(home, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    for case, (make, words) in REFUSED.items():
        assert words in send(home, make()).get("error", ""), case
    assert (list(temporary.iterdir()), home.library.games()) == ([], [])


def test_a_backup_and_an_event_are_each_sent_to_their_own_page(home, tmp_path):
    game = begin(home)
    assert "Open a copy" in send(home, download(home, tmp_path / "b.zip").read_bytes())["error"]
    event = home.browser.get(f"{home.url}/games/{game.name}/event.zip").content
    sent = home.browser.post(f"{home.url}/copies/zip?name=e.zip", content=event).json()
    assert "Open an event" in said(home.browser.get(f"{home.url}/copies/at", params=sent))


def test_unsaved_changes_are_pointed_out_before_an_export(home):
    page = f"/games/{begin(home).name}/export"
    assert "not saved" not in said(home.page(page))
    api(home, "draft", changes=[{"keys": ["date"], "new": "2027-03-06"}])
    assert "changes that are not saved" in said(home.page(page))
