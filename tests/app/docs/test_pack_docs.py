"""The manual’s packs and cast lists are read as it says."""

import re
import shutil
from functools import cache

import pytest

from app.console import packs
from app.features.cast import loading, reading
from app.system import bundled
from app.system.problems import Problem
from tests.app.process import ROOT
from umpire.engine.refusals import Malformed

PACK_PAGES = {"urr": "packs.md", "rulers": "rulers-packs.md"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def section(name, start):
    """From those words to the next heading."""
    _, found, rest = page(name).partition(start)
    assert found, f"docs/{name} needs “{start}”"
    return rest.partition("\n##")[0]


def rows(text):
    """The cells of the first table, with its header."""
    head, _, *body = re.search(r"(?:^\|.*\n)+", text, re.MULTILINE)[0].splitlines()
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in (head, *body)]


@pytest.mark.parametrize(
    ("game", "example"),
    [(game, example) for game, name in PACK_PAGES.items() for example in blocks(name, "toml")],
)
def test_an_example_can_be_added_to_the_file_that_it_names(tmp_path, game, example):
    file, key = re.match(r"# (\w+)\.toml\n\[([\w-]+)\]", example).groups()
    folder = shutil.copytree(bundled.PACKS / game, tmp_path / "pack")
    with (folder / f"{file}.toml").open("a", encoding="utf-8") as opened:
        opened.write(f"\n{example}")
    assert f'name = "{getattr(packs.read(str(folder))[1], file)[key].name}"' in example


def test_the_example_of_a_briefing_has_its_blanks_filled(own_pack):
    [example] = blocks("packs.md", "markdown")
    (own_pack.path / "briefings" / "urr.md").write_text(example, encoding="utf-8")
    briefing = packs.read(str(own_pack))[1].filled_briefings["urr"]
    assert "Your granaries hold 10 food. Hold out for 13 turns." in briefing


def test_the_example_of_faults_is_what_the_check_says(own_pack):
    own_pack.edit("areas.toml", "[palace]", '[island]\nname = "Isle"\nring = "field"\n[palace]')
    own_pack.edit("teams.toml", "gold = 200", "golf = 200")
    (own_pack.path / "hiring.toml").rename(own_pack.path / "hirring.toml")
    with pytest.raises(Problem) as raised:
        packs.read(str(own_pack))
    [example] = blocks("packs.md", "text")
    said = f"{raised.value}\n".replace(str(own_pack), "my-urr")
    assert re.sub(r"line \d+", "", said) == re.sub(r"line \d+", "", example)


def tables(keys):
    return rf"(?ms)^\[({keys})\]\n.*?(?=^\[|\Z)", ""


NO_CANNON = [("siege.toml", *tables("cannon")), ("briefings/gnomes.md", r".*steam cannon.*", "")]
RECIPES = {
    "six wall sections": [
        ("areas.toml", *tables("field-[78]|outer-wall-[78]")),
        ("areas.toml", r'-7"', '-1"'),
        ("teams.toml", r".*outer-wall-[78].*", ""),
        ("vales.toml", "field-[78]", "field-6"),
        ("landmarks.toml", "field-[78]", "field-6"),
    ],
    "no magic": [("spells.toml", None, None)],
    "no cannon": [*NO_CANNON, ("equipment.toml", *tables("steam-cannon"))],
    "no equipment": [*NO_CANNON, ("equipment.toml", None, None)],
    "no tunnel": [("routes.toml", None, None)],
    "nobody for hire": [
        ("hiring.toml", *tables(r"offers\.\w+")),
        ("briefings/dark-empire.md", r"Mercenaries are on offer.*?survivors\.", ""),
    ],
}
"""Each step is a file, what to find in it and what replaces that. With None, the file goes."""


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_leaves_the_shipped_pack_without_a_fault(own_pack, recipe):
    for name, old, new in RECIPES[recipe]:
        file = own_pack.path / name
        if old is None:
            file.unlink()
        else:
            text, found = re.subn(old, new, file.read_text(encoding="utf-8"))
            assert found, old
            file.write_text(text, encoding="utf-8")
    packs.read(str(own_pack))


@cache
def options():
    return loading.options_at_the_start(*packs.read("urr"))


def cast_of(table):
    listings = reading.read("\n".join(map("\t".join, table)).encode(), options()).listings
    return [(listing.player, listing.team, listing.role) for listing in listings]


def test_the_example_of_a_cast_list_is_read_as_the_manual_says():
    assert cast_of(rows(section("casting.md", "## The list"))) == [
        ("Anaïs Lefèvre", "dark-empire", "grand-necromancer"),
        ("Joost in 't Veld", "urr", "trade-master"),
        ("Tomás O'Neill", "gnomes", None),
        ("Mei Tanaka", None, None),
        ("Priya Raman", "umpires", None),
    ]


def test_every_heading_that_the_manual_offers_is_understood():
    _, whole, parts, teams, roles = (
        re.split(r"[,;] |\. Failing those, | or ", offered.rstrip("."))
        for _, offered in rows(section("casting.md", "### Columns"))
    )
    headers = [
        *([heading, "Team", "Role"] for heading in whole),
        *(["Player", heading, "Role"] for heading in teams),
        *(["Player", "Team", heading] for heading in roles),
    ]
    for header in headers:
        assert cast_of([header, ["Bo", "Urr", "Chief Judge"]]) == [("Bo", "urr", "chief-judge")]
        assert cast_of([header, ["Bo", "Urr", ""]]) == [("Bo", "urr", None)]
    for heading in parts:
        other = "Last name" if re.match("First|Voor|Vor", heading) else "First name"
        [(name, *_)] = cast_of([[heading, other, "Team"], ["Bo", "Cy", "Urr"]])
        assert sorted(name.split()) == ["Bo", "Cy"], heading


def test_the_example_of_a_refusal_is_what_the_reader_says():
    table = [["Player", "Team", "Role"], *([name, "Urr", ""] for name in ("A", "B", "C", "D", "E"))]
    table[2][1], table[5][1:] = "Lognbeards", ["Gnomes", "Chief Merchant"]
    with pytest.raises(Malformed) as raised:
        cast_of(table)
    assert [f"{raised.value}\n"] == blocks("casting.md", "text")
