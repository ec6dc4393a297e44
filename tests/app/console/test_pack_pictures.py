"""The pictures in a pack's folder."""

import pytest
from pydantic import ValidationError

from app.console import packs
from app.console.packs import copying
from app.console.packs.watching import PackFiles
from app.system import pictures
from app.system.problems import Problem
from tests.pictures import as_picture, line_drawing, wordmark
from umpire.engine.fields import AS_STORED
from umpire.packs import pictures as rules
from umpire.packs.comparing import differences
from umpire.packs.digest import digest
from umpire.packs.edits import data_of


def copied(event, folder):
    copying.copy(event, folder, {})
    (folder / "Art").mkdir()
    (folder / "Art/Our Logo.png").write_bytes(wordmark())
    (folder / "Art/stag.png").write_bytes(line_drawing())
    return folder


@pytest.fixture
def folder(tmp_path):
    return copied("urr", tmp_path / "pack")


def prefix(file, line):
    file.write_text(f"{line}\n{file.read_text('utf-8')}", "utf-8")


def replace(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")


def read(folder):
    return packs.read(str(folder))[1]


def the_fault(folder):
    with pytest.raises(Problem, match="has 1 fault:") as raised:
        read(folder)
    return " ".join(str(raised.value).split())


def test_only_what_is_named_is_taken_in_however_windows_would_spell_it(folder):
    prefix(folder / "event.toml", r"logo = 'art\our logo.PNG'")
    replace(folder / "teams.toml", '"anvil"', '"Art/stag.png"')
    prefix(folder / "guide.md", '![Us](./Art/Our%20Logo.png "A title") ![Us](Art/Our Logo.png)')
    (folder / "Art/unused.png").write_text("Not a picture")
    logo = as_picture(wordmark())
    assert read(folder).pictures == {
        r"art\our logo.PNG": logo,
        "Art/stag.png": as_picture(line_drawing()),
        "./Art/Our Logo.png": logo,
        "Art/Our Logo.png": logo,
    }


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("Art/elk.png", "which is not in the pack"),
        ("../beside.png", "leads out of the pack"),
        ("C:/beside.png", "leads out of the pack"),
        ("https://example.invalid/a.png", "is on the internet"),
        ("Art/stag.gif", "Save it as one of those"),
    ],
)
@pytest.mark.parametrize(
    ("file", "line"),
    [("event.toml", 'logo = "{}"'), ("briefings/urr.md", "![Us]({})"), ("guide.md", "![]({})")],
)
def test_a_picture_that_cannot_be_had_is_one_fault_on_its_line(folder, file, line, path, words):
    (folder.parent / "beside.png").write_bytes(wordmark())
    prefix(folder / file, line.format(path))
    assert f"{file}, line 1: " in (fault := the_fault(folder))
    assert words in fault


def test_a_file_that_is_no_picture_is_named(folder):
    (folder / "logo.png").write_bytes(b"GIF89a")
    prefix(folder / "event.toml", 'logo = "logo.png"')
    assert "logo.png: That is a GIF. Save it as a PNG." in the_fault(folder)


def test_a_link_out_of_the_pack_is_not_followed(folder):
    (folder.parent / "logo.png").write_bytes(wordmark())
    (folder / "up").symlink_to(folder.parent)
    prefix(folder / "event.toml", 'logo = "up/logo.png"')
    assert "link that leads out of the pack" in the_fault(folder)


def test_a_mistyped_picture_of_an_emblem_is_one_fault(folder):
    replace(folder / "teams.toml", '"anvil"', '"stag.gif"')
    assert "Save it as one of those" in the_fault(folder)


def test_rulers_names_its_map_in_the_main_file(tmp_path):
    folder = copied("rulers", tmp_path / "pack")
    world = folder / "map.toml"
    world.write_text(world.read_text("utf-8").replace("\nat =", "\npin = [5, 5]\nat ="), "utf-8")
    prefix(folder / "event.toml", 'map = "Art/elk.png"')
    assert "event.toml, line 1: “map” names the picture" in the_fault(folder)
    replace(folder / "event.toml", "elk", "stag")
    pack = read(folder)
    assert [pack.map.picture] == list(pack.pictures) == ["Art/stag.png"]


def test_a_realms_unknown_emblem_is_refused_unless_it_was_stored():
    pack = read("rulers")
    data, realm = data_of(pack), next(iter(pack.realms))
    data["realms"][realm]["emblem"] = "dragon"
    with pytest.raises(ValidationError):
        type(pack).model_validate(data)
    assert type(pack).model_validate(data, context=AS_STORED).realms[realm].emblem == "star"


def test_a_pack_that_comes_as_data_must_hold_what_it_names():
    pack = read("urr")
    with pytest.raises(ValidationError, match="not in the pack"):
        type(pack).model_validate(data_of(pack) | {"logo": "logo.png"})


def test_too_many_pictures_are_refused_unread(folder, monkeypatch):
    monkeypatch.delattr(pictures, "prepared")
    prefix(folder / "guide.md", "![](Art/stag.png)" + "".join(f"![]({n}.png)" for n in range(100)))
    assert "more than 100 pictures" in the_fault(folder)


def test_the_pictures_have_a_limit_in_all(folder, monkeypatch):
    monkeypatch.setattr(rules, "MOST_BYTES", len(line_drawing()) + 100)
    prefix(folder / "guide.md", "![](Art/stag.png) ![](Art/Our Logo.png)")
    assert "cannot come to more than" in the_fault(folder)


def test_a_picture_is_noticed_when_it_comes_or_changes_and_decoded_only_then(folder, monkeypatch):
    def polled():
        [reading] = filter(None, [files.read_if_edited() for _ in range(4)])
        return reading[1]

    prefix(folder / "event.toml", 'logo = "Art/new.png"')
    files = PackFiles(str(folder))
    assert isinstance(files.read(), Problem)
    for content in wordmark(), line_drawing():
        (folder / "Art/new.png").write_bytes(content)
        assert polled().pictures == {"Art/new.png": as_picture(content)}
    monkeypatch.delattr(pictures, "prepared")
    prefix(folder / "guide.md", "Welcome.")
    assert polled().pictures


def test_a_difference_says_another_picture(folder):
    plain = read(folder)
    prefix(folder / "event.toml", 'logo = "Art/stag.png"')
    replace(folder / "teams.toml", '"anvil"', '"Art/stag.png"')
    prefix(folder / "guide.md", "![](Art/stag.png)")
    old = read(folder)
    (folder / "Art/stag.png").write_bytes(wordmark())
    new = read(folder)
    assert differences(plain, old) == [
        "Logo: added",
        "Teams › Longbeards › emblem: anvil becomes a picture",
        "Guide: changed",
    ]
    assert [line.split(": ")[1] for line in differences(old, new)] == ["another picture"] * 3
    assert str(digest(old, new)).count("another picture") == 3
    assert "/" not in str(digest(plain, old))
