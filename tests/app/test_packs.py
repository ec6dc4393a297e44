import unicodedata

import pytest

from app import packs
from app.problems import Problem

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


def test_capitals_in_file_names_and_the_litter_of_editors_change_nothing(own_pack, pack):
    (own_pack.path / "teams.toml").rename(own_pack.path / "Teams.TOML")
    (own_pack.path / "briefings/urr.md").rename(own_pack.path / "briefings/Urr.md")
    for litter in "._areas.toml", "areas.toml~", "areas.toml.bak", "briefings/~$urr.md":
        (own_pack.path / litter).write_bytes(b"\x00\x81")
    assert read(own_pack) == pack


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("teams.toml", "gold = 200", "gold = 2 00", r"teams.toml .* line \d+.*\n  gold = 2 00"),
        ("teams.toml", '"Dark Empire"', "“Dark Empire”", "straight quotes"),
        ("teams.toml", "gold = 200", 'gold = "200"', "“teams.urr.gold” must be a whole number"),
        ("teams.toml", "gold = 200", "golf = 200", "“teams.urr.golf” is not known"),
        ("teams.toml", 'area = "camp"', 'area = "cmap"', "“cmap”, which is not in the pack"),
        ("event.toml", 'game = "urr"', 'game = "chess"', "“game” must be urr"),
        pytest.param("event.toml", "#", "#" * 1_000_000, "larger than 1,000,000", id="huge"),
    ],
)
def test_a_fault_is_named_with_its_place(own_pack, file, old, new, words):
    own_pack.edit(file, old, new)
    with pytest.raises(Problem, match=words):
        read(own_pack)


def test_differences_are_told_key_by_key(own_pack, pack):
    own_pack.edit("teams.toml", "gold = 200", "gold = 250")
    own_pack.edit("money.toml", '"Trade", ', "")
    (own_pack.path / "briefings/elves.md").unlink()

    assert packs.differences(pack, read(own_pack)) == [
        "teams › urr › gold: 200 becomes 250",
        "money › quick reasons: changed",
        "briefings › elves: removed",
    ]


def test_a_new_order_of_teams_is_a_difference(pack):
    reordered = pack.model_copy(update={"teams": dict(reversed(pack.teams.items()))})
    assert packs.differences(pack, reordered) == ["teams: in another order"]


def test_a_standing_that_does_not_exist_is_named_with_those_that_do(own_pack):
    own_pack.edit("panic.toml", 'standing = "D"', 'standing = "d."')
    with pytest.raises(Problem, match=r"panic\.standing: “d\.” is not H, D, R or ours"):
        packs.read(str(own_pack))
