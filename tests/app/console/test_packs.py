import os
import unicodedata
from pathlib import Path

import pytest

from app.console import packs
from app.console.packs import copying
from app.console.packs.files import text_of
from app.system.problems import Problem
from umpire.packs.comparing import differences

SAVED_AS = {
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
}


def read(own_pack):
    return packs.read(str(own_pack))[1]


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_reads_the_same_however_an_editor_saved_it(own_pack, how):
    own_pack.edit("event.toml", 'name = "The Freedom of Urr"', 'name = "Zoë’s Urr"')
    file = own_pack.path / "event.toml"
    file.write_bytes(SAVED_AS[how](file.read_text(encoding="utf-8")))
    assert read(own_pack).name == "Zoë’s Urr"


@pytest.mark.parametrize("prose", ["Peña", "André", "Bøe’s €5", '<meta charset="utf-8"> Zoë'])
def test_a_few_accents_in_windows_1252_are_never_taken_for_others(tmp_path, prose):
    (file := tmp_path / "urr.md").write_bytes(prose.encode("cp1252"))
    assert text_of(file, tmp_path) == f"{prose}\n"


def test_capitals_in_file_names_and_the_litter_of_editors_change_nothing(own_pack, pack):
    (own_pack.path / "teams.toml").rename(own_pack.path / "Teams.TOML")
    (own_pack.path / "briefings/urr.md").rename(own_pack.path / "briefings/Urr.md")
    for litter in "._areas.toml", "areas.toml~", "areas.toml.bak", "briefings/~$urr.md":
        (own_pack.path / litter).write_bytes(b"\x00\x81")
    assert read(own_pack) == pack


def test_the_ending_that_notepad_adds_changes_nothing(own_pack, pack):
    for name in "event.toml", "teams.toml", "guide.md", "briefings/urr.md":
        (own_pack.path / name).rename(own_pack.path / f"{name}.txt")
    assert read(own_pack) == pack


def test_prose_reads_the_same_from_notepad(own_pack, pack):
    for name, encoding in ("guide.md", "utf-16"), ("briefings/urr.md", "utf-8-sig"):
        file = own_pack.path / name
        file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert read(own_pack) == pack


def test_of_two_files_for_one_topic_neither_is_picked_in_silence(own_pack):
    (own_pack.path / "duels.toml.txt").write_text("dice = 2")
    with pytest.raises(Problem, match=r"duels\.toml\.txt: This and duels\.toml stand for the same"):
        read(own_pack)


@pytest.mark.parametrize("name", ["event.toml", "duels.toml", "briefings/urr.md", "briefings"])
def test_a_link_out_of_the_pack_is_not_followed(own_pack, tmp_path, name):
    (own_pack.path / name).rename(tmp_path / "outside")
    (own_pack.path / name).symlink_to(tmp_path / "outside")
    with pytest.raises(Problem, match=f"1 fault:\n  {name}: This is a link that leads out"):
        read(own_pack)


def test_a_link_to_the_pack_or_within_it_is_followed(own_pack, tmp_path, pack):
    (own_pack.path / "duels.toml").rename(own_pack.path / "kept")
    (own_pack.path / "duels.toml").symlink_to("kept")
    (tmp_path / "shortcut").symlink_to(own_pack.path)
    assert read(tmp_path / "shortcut") == pack


NO_FILE = {
    "a folder": (lambda path: path.mkdir(), "a folder with the name of a file"),
    "a pipe": (lambda path: os.mkfifo(path), "not an ordinary file"),
    "a link to itself": (lambda path: path.symlink_to(path.name), "not an ordinary file"),
}
NO_TOML = {
    "a zip": (b"PK\x03\x04\x00\x00", "not readable as text"),
    "rich text": (b"{\\rtf1 dice = 1}", "not readable as text"),
    "deep lists": (b"dice = " + b"[" * 5000 + b"]" * 5000, "inside each other"),
    "fairly deep lists": (b"dice = " + b"[" * 50 + b"]" * 50, "inside each other"),
    "a deep key": (b"a." * 200_000 + b"a = 1", "inside each other"),
    "a long number": (b"dice = " + b"9" * 5000, "far too long"),
    "a long hex number": (b"dice = 0x" + b"f" * 5000, "far too long"),
    "a long list": (b"dice = [" + b"1," * 30_000 + b"]", "more than 20,000 values"),
    "a code fence": (b"```toml\ndice = 1\n```", "Remove the lines of backticks"),
    "an open quote": (b'dice = """1', "never closed"),
}


@pytest.mark.parametrize("what", NO_FILE)
def test_what_is_only_named_like_a_file_is_one_fault(own_pack, what):
    make, words = NO_FILE[what]
    (own_pack.path / "teams.toml").unlink()
    make(own_pack.path / "teams.toml")
    with pytest.raises(Problem, match=f"1 fault:\n  teams.toml: .*{words}"):
        read(own_pack)


@pytest.mark.parametrize("what", NO_TOML)
def test_a_file_that_would_choke_the_parser_is_one_fault(own_pack, what):
    content, words = NO_TOML[what]
    (own_pack.path / "duels.toml").write_bytes(content)
    with pytest.raises(Problem, match=f"1 fault:\n  duels.toml(, line 1)?: .*{words}"):
        read(own_pack)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("teams.toml", "gold = 200", "gold = 2 00", r"teams.toml, line \d+.*\n +gold = 2 00"),
        ("teams.toml", '"Dark Empire"', "“Dark Empire”", "straight quotes"),
        ("teams.toml", "gold = 200", 'gold = "200"', "“teams.urr.gold” must be a whole number"),
        ("teams.toml", "gold = 200", "golf = 200", "“teams.urr.golf” is not known"),
        ("teams.toml", 'area = "camp"', 'area = "cmap"', "“cmap”, which is not in the pack"),
        ("event.toml", 'game = "urr"', 'game = "chess"', "“game” must be urr"),
        pytest.param("event.toml", "#", "#" * 1_000_000, "larger than 1,000,000", id="huge"),
    ],
)
@pytest.mark.packs("plain")
def test_a_fault_is_named_with_its_place(own_pack, file, old, new, words):
    own_pack.edit(file, old, new)
    with pytest.raises(Problem, match=words):
        read(own_pack)


@pytest.mark.packs("plain")
def test_differences_are_told_one_by_one_and_by_name(own_pack, pack):
    own_pack.edit("teams.toml", "gold = 200", "gold = 250")
    own_pack.edit("money.toml", '"Trade", ', "")
    (own_pack.path / "briefings/elves.md").unlink()

    assert differences(pack, read(own_pack)) == [
        "Teams › Urr › gold: 200 becomes 250",
        "Money › quick reasons: changed",
        "Briefings › Elves: removed",
    ]


def test_a_new_order_of_teams_is_a_difference(pack):
    reordered = pack.model_copy(update={"teams": dict(reversed(pack.teams.items()))})
    assert differences(pack, reordered) == ["Teams: in another order"]


@pytest.mark.packs("plain")
def test_a_standing_that_does_not_exist_is_named_with_those_that_do(own_pack):
    own_pack.edit("panic.toml", 'standing = "D"', 'standing = "d."')
    with pytest.raises(Problem, match=r"panic\.standing: “d\.” is not H, D, R or ours"):
        packs.read(str(own_pack))


def test_the_next_steps_name_the_program_as_it_was_called_if_it_is_not_on_the_path(monkeypatch):
    monkeypatch.setattr("sys.argv", [".venv/bin/urr", "new"])
    monkeypatch.setenv("PATH", "")
    assert "  .venv/bin/urr check ours\n" in copying.next_steps(Path("ours"))


def test_the_next_steps_keep_the_new_game_out_of_another_games_folder():
    assert copying.next_steps(Path("ours")).count("--event ours --data ours-game") == 2


@pytest.mark.packs("plain")
def test_a_heading_that_was_pasted_with_a_no_break_space_is_a_heading(own_pack):
    own_pack.edit("briefings/gnomes.md", "## What we want", "##\N{NO-BREAK SPACE}What we want")
    assert "\n## What we want\n" in packs.read(str(own_pack))[1].briefings["gnomes"]
