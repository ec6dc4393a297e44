"""The editor speaks of things by name, and `urr check` of what to type."""

import ast
import re
from pathlib import Path

import pytest

import umpire
from umpire.packs.edits import Change, applied
from umpire.packs.proofreading import proofread

OF_FILES = re.compile(r"=|\.toml|\bkeys?\b|\bfile\b|\w_\w")


def test_no_check_shows_the_editor_a_word_about_files():
    sources = (ast.parse(it.read_bytes()) for it in Path(umpire.__file__).parent.rglob("*.py"))
    calls = [it for source in sources for it in ast.walk(source) if isinstance(it, ast.Call)]
    faults = [call for call in calls if getattr(call.func, "attr", "") == "fault"]
    assert len(faults) > 50
    for call in faults:
        shown = [*call.args[:1], *(it.value for it in call.keywords if it.arg == "shown")]
        assert shown, ast.unparse(call)
        for words in shown:
            pieces = words.values if isinstance(words, ast.JoinedStr) else [words]
            text = "".join(it.value for it in pieces if isinstance(it, ast.Constant))
            assert not OF_FILES.search(text), text


@pytest.mark.parametrize(
    ("path", "value", "shown", "typed"),
    [
        ("teams.dark-empire.allegiance", "urr", "No team is on the Prince’s side.", '= "prince"'),
        ("teams.elves.mark", "D", "the mark of “Dark Empire”", "the mark of “dark-empire”"),
        ("teams.elves.gold", "lots", "“Gold” must be a whole number.", "with no quotes"),
        ("teams.elves.gold", None, "“Gold” cannot be left empty.", "as in the shipped pack"),
        ("teams.elves.allegiance", "both", "must be one of those on offer", "“both”"),
        ("roles.fabian.team", "pixies", "This is no longer in the event.", "“pixies”"),
        ("areas.outer-wall-1.wall", None, "“Outer wall 1” is in a ring of walls", "combat.toml"),
        ("vales.regions.crow-moor.field", "camp", "names “Prince’s Camp”", "edge = true"),
        ("vales.regions.blue-lake.roads", {}, "reaches “The Blue Lake”", "reaches “blue-lake”"),
        ("tokens.fewest_stacks", 50, "” cannot be more than “Most stack", "fewest_stacks"),
    ],
)
def test_a_fault_has_words_for_each_reader(urr, path, value, shown, typed):
    urr.data = applied(urr.data, [Change(keys=path.split("."), new=value)])
    (fault,) = proofread(urr.model, urr.data)
    assert shown in urr.faults[0]
    assert not OF_FILES.search(urr.faults[0])
    assert typed in str(fault)


def test_a_reference_offers_by_name_only_what_the_checks_would_accept(urr, rulers):
    def offered(path):
        return urr.names.choices(tuple(path.split(".")))

    assert offered("roles.fabian.team")["dark-empire"] == "Dark Empire"
    assert set(offered("teams.elves.troops.1.commander")) == {
        key for key, role in urr.pack.roles.items() if role.team == "elves"
    }
    assert list(offered("vales.regions.crow-moor.field")) == urr.pack.ring("field")
    assert "camp" not in offered("areas.camp.neighbours")
    assert list(offered("turns.storm_phase")) == [it.id for it in urr.pack.turns.strategic]
    assert offered("teams.elves.goods").keys() == urr.pack.goods.keys()
    assert {"treasury", "weigh-house"} <= offered("spells.trial.does.wards").keys()
    assert offered("teams.elves.gold") is None
    assert rulers.names.choices(("map", "regions", "heronmarch", "owner"))["hesk"] == "Hesk"
    assert "heronmarch" not in rulers.names.choices(("map", "regions", "heronmarch", "neighbours"))
