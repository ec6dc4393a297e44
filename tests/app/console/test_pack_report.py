"""Every fault at once, and one fault for each mistake."""

import re
import tomllib

import pytest
import tomlkit
from pydantic import ValidationError

from app.console import packs
from app.system.problems import Problem

pytestmark = pytest.mark.packs("plain")

EDITS = {
    "syntax": ("duels.toml", "dice = ", "dice ", "key = value"),
    "syntax in the main file": ("event.toml", '"10:15"', '"10:15', "closing quote"),
    "key": ("teams.toml", "gold = 200", "golf = 200", "Did you mean “gold”"),
    "optional key": ("areas.toml", "neighbours = []", "neighbors = []", "mean “neighbours”"),
    "nested key": ("teams.toml", "{ food = 8 }", "{ fod = 8 }", "mean “food”"),
    "stray key": ("panic.toml", "hunger = 1", "hunger = 1\nzzz = 1", "Remove it"),
    "value": ("teams.toml", "gold = 600", 'gold = "600"', "with no quotes"),
    "choice": ("teams.toml", '"prince"\n', '"prinse"\n', "mean “prince”"),
    "emblem": ("teams.toml", '"anvil"', '"anvill"', "mean “anvil”"),
    "emblem unlike any": ("teams.toml", '"cog"', '"hamster"', "choice is crown, tower"),
    "pale colour": ("teams.toml", "#2c7d3c", "#ffff66", "white emblem to show on it. Try #a3a340."),
    "item": ("combat.toml", "[1, 2, 2, 2, 3]", '[1, "two"]', "whole number"),
    "team": ("roles.toml", 'team = "gnomes"', 'team = "gnoms"', "mean “gnomes”"),
    "team unlike any": ("spells.toml", '"elves"', '"trolls"', "choice is dark-empire, urr"),
    "area": ("areas.toml", '"camp", "field-2"', '"camp", "feild-2"', "mean “field-2”"),
    "unit type": ("hiring.toml", '"cavalry"', '"cavalery"', "mean “cavalry”"),
    "role": ("siege.toml", '"goddess-empress"', '"godess-empress"', "mean “goddess-empress”"),
    "heading": ("unit_types.toml", "[masons]", "[Masons]", "small letters"),
    "island": ("areas.toml", "[palace]", '[isle]\nname="I"\nring="field"\n[palace]', "be reached"),
    "late phase": ("turns.toml", "end = 29", "end = 31", "Diplomacy does not fit"),
    "backward phase": ("turns.toml", "end = 14", "end = 9", "must end after"),
    "twin phases": ("turns.toml", 'id = "combat-2"', 'id = "combat-1"', "an earlier tactical"),
    "twin marks": ("teams.toml", 'mark = "E"', 'mark = "U"', "also the mark of “urr”"),
    "twin names": ("teams.toml", 'name = "Redbeards"', 'name = "gnomes"', "name of “gnomes”"),
    "digit in a mark": ("teams.toml", 'mark = "W"', 'mark = "W1"', "ends in a digit"),
    "no wall": ("areas.toml", 'wall = "inner"\n', "", "has no wall"),
    "parties": ("teams.toml", "parties = 4", "parties = 4000", "more than 20"),
    "rows": ("siege.toml", "up_to = 3", "up_to = 2", "higher than the one before"),
    "span": ("equipment.toml", ', span = "week"', "", "need a span"),
    "aim": ("spells.toml", 'where = "wall"', 'where = "area"', 'needs where = "wall"'),
    "hand": ("magic.toml", "cards = 5", "cards = 13", "more than 12"),
    "panic": ("panic.toml", "start = 0", "start = 10", "below the level of surrender"),
    "blank": ("briefings/urr.md", "\n", " {teams.urr.fod}\n", "mean “food”"),
    "blank in aims": ("roles.toml", "Why break", "By {turns.last_trun}", "mean “last_turn”"),
    "blank on a card": ("equipment.toml", 'text = "', 'text = "{food.price}', "not filled here"),
    "blank of a table": ("guide.md", "\n", " {turns}\n", "as in {turns.minutes}"),
    "open blank": ("briefings/gnomes.md", "gnomes.food}", "gnomes.food", "its other brace"),
    "unopened blank": ("briefings/boar-clan.md", "{teams", "teams", "its other brace"),
    "tight heading": ("briefings/elves.md", "## ", "##", "Put a space after"),
}


def faults(own_pack):
    with pytest.raises(Problem) as raised:
        packs.read(str(own_pack))
    heading, *entries = re.split(r"\n  (?! )", str(raised.value))
    assert str(own_pack) in heading
    return entries


def remove(own_pack, name, *keys):
    file = own_pack.path / name
    document = tomlkit.parse(file.read_text(encoding="utf-8"))
    for key in keys:
        del document[key]
    file.write_text(tomlkit.dumps(document), encoding="utf-8")


def remove_prose(own_pack):
    for file in own_pack.path.rglob("*.md"):
        file.unlink()


@pytest.mark.parametrize("mistake", EDITS)
def test_one_mistake_is_one_fault_with_its_file_line_and_fix(own_pack, mistake):
    file, old, new, words = EDITS[mistake]
    own_pack.edit(file, old, new)
    [fault] = faults(own_pack)
    assert fault.startswith(f"{file}, line ")
    assert words in fault


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("date = 6-3-2027", "year, month and day"),
        ("date = 6 March 2027", "year, month and day"),
        ("ends_at = 10:15", 'like "10:15"'),
        ("colour = #7d3fa8", "A colour goes between quotes"),
    ],
)
def test_a_line_that_cannot_be_read_is_told_what_it_was_meant_to_be(own_pack, line, advice):
    own_pack.edit("event.toml", "# date = 2027-03-06", line)
    [fault] = faults(own_pack)
    assert advice in fault


def test_no_mistake_hides_another(own_pack):
    for file, old, new, _ in EDITS.values():
        own_pack.edit(file, old, new)
    found = faults(own_pack)
    assert len(found) == len(EDITS)
    for file, *_, words in EDITS.values():
        assert any(fault.startswith(file) and words in fault for fault in found), words


@pytest.mark.parametrize(
    ("file", "line", "new"),
    [
        ("teams.toml", '"masons", count = 1, area = "quarter-4"', '"masons", count = -77'),
        ("turns.toml", "start = 23", "start = -77"),
        ("roles.toml", 'name = "Messalina"', "name = -77"),
    ],
)
def test_the_line_is_the_one_at_fault(own_pack, file, line, new):
    own_pack.edit(file, line, new)
    own_pack.edit(file, "#", "\n\n#")
    number = int(re.search(r"line (\d+)", faults(own_pack)[0])[1])
    assert "-77" in (own_pack.path / file).read_text(encoding="utf-8").split("\n")[number - 1]


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("teams.toml", "team.toml", "Did you mean teams.toml?"),
        ("event.toml", "evnet.toml", "Did you mean event.toml?"),
        ("spells.toml", "spells.txt", "Did you mean spells.toml?"),
        ("unit_types.toml", "unit types.toml", "Did you mean unit_types.toml?"),
        ("guide.md", "giude.md", "Did you mean guide.md?"),
        ("briefings", "briefing", "Did you mean briefings?"),
        ("briefings/elves.md", "briefings/elfes.md", "Did you mean “elves”?"),
        ("briefings/elves.md", "briefings/elves.docx", "ends in .md"),
    ],
)
@pytest.mark.packs("plain", "shipped")
def test_a_misspelt_file_is_one_fault(own_pack, name, typed, words):
    (own_pack.path / name).rename(own_pack.path / typed)
    [fault] = faults(own_pack)
    assert fault.startswith(f"{typed}: ")
    assert words in fault


def test_a_lost_file_and_a_stray_one_are_named(own_pack):
    (own_pack.path / "magic.toml").unlink()
    (own_pack.path / "teams - Copy.toml").touch()
    lost, stray = faults(own_pack)
    assert re.match(r"magic\.toml: This file is missing.* delete spells\.toml", lost)
    assert stray.startswith("teams - Copy.toml: A pack has no file of this name")


def test_removing_a_team_lists_all_else_that_must_go(own_pack, pack):
    remove_prose(own_pack)
    (own_pack.path / "briefings/elves.md").write_text("You have {teams.elves.gold} gold.")
    remove(own_pack, "teams.toml", "elves")
    briefing, panic, roles, spells, vales = faults(own_pack)
    assert "delete the file" in briefing
    assert "take it out of this list" in panic
    assert "elven-forest.home_of" in vales
    for fault, table in (roles, pack.roles), (spells, pack.spells):
        named = re.findall(r"\.([\w-]+)\.team”", fault)
        assert named == [key for key, entry in table.items() if entry.team == "elves"]


def test_deleted_spells_and_equipment_are_none_once_the_cannon_has_gone(own_pack):
    remove_prose(own_pack)
    for name in "spells.toml", "equipment.toml", "meetings.toml":
        (own_pack.path / name).unlink()
    assert ["remove [cannon]" in fault for fault in faults(own_pack)] == [True, True]
    remove(own_pack, "siege.toml", "cannon")
    pack = packs.read(str(own_pack))[1]
    assert (pack.spells, pack.equipment, pack.siege.cannon) == ({}, {}, None)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("areas.toml", 'ring = "centre"', 'ring = "quarter"', "has no centre"),
        ("areas.toml", "edge = true", "", "no way in from the Vales"),
        ("teams.toml", 'allegiance = "urr"', 'allegiance = "neutral"', 'allegiance = "urr"'),
        ("teams.toml", "count = 1,", "count = 99,", "troops in all"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(own_pack, file, old, new, words):
    path = own_pack.path / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert [words in fault for fault in faults(own_pack)].count(True) == 1


def test_an_absurd_number_of_areas_is_one_fault(own_pack):
    with (own_pack.path / "areas.toml").open("a", encoding="utf-8") as file:
        file.writelines(f'[a{n}]\nname = "A"\nring = "field"\n' for n in range(3000))
    assert faults(own_pack) == [
        "areas.toml: This file cannot hold more than 100, and has 3028 entries."
    ]


@pytest.mark.packs("plain", "shipped")
def test_an_emptied_file_is_one_fault(own_pack):
    (own_pack.path / "teams.toml").write_text("")
    assert faults(own_pack) == ["teams.toml: This file needs at least 2, and has no entries."]


def test_a_pack_cannot_send_commands_to_the_terminal(own_pack):
    own_pack.edit("duels.toml", "dice = ", '"\\u001b[2J" = 1\ndice = ')
    [fault] = faults(own_pack)
    assert "duels.?[2J" in fault


@pytest.mark.packs("plain", "shipped")
def test_the_model_itself_refuses_with_every_fault_between_its_values(pack):
    edited = pack.model_dump(mode="json")
    edited["turns"]["strategic"][-1]["end"] = 31
    edited["teams"]["elves"]["mark"] = "U"
    edited["guide"] = "{turns.minuts}"
    with pytest.raises(ValidationError, match=r"mean “minutes”.*also the mark.*does not fit"):
        type(pack).model_validate(edited)


@pytest.mark.parametrize("junk", ['"x"', "-1", "[[]]", "{ a = 1 }", "nan"])
@pytest.mark.packs("plain", "shipped")
def test_junk_in_place_of_every_value_is_listed_and_never_crashes(own_pack, junk):
    for name in "teams", "vales", "turns", "siege", "spells", "areas":
        file = own_pack.path / f"{name}.toml"
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        value = tomllib.loads(f"it = {junk}")["it"]
        spoilt = {
            k: dict.fromkeys(t, value) if type(t) is dict else value for k, t in tables.items()
        }
        file.write_text(tomlkit.dumps(spoilt), encoding="utf-8")
    assert len(faults(own_pack)) > 10
