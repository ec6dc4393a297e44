"""The checks that tie one value of a pack to another."""

import pytest

from tests.umpire.rulers.scenes import small_world
from umpire.packs.proofreading import proofread
from umpire.rulers.pack import Pack


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("map.regions.greywood.owner", "ashmor", "Did you mean “ashmoor”?"),
        ("map.regions.greywood.neighbours", ["atlantis"], "“atlantis”, which is not in the pack"),
        ("map.regions.greywood.neighbours", ["greywood"], "is the Region itself"),
        ("map.regions.greywood.name", "CORRIN", "is another Region’s name too"),
        ("map.regions.greywood.at", [14, 42], "is where another Region lies"),
        ("map.regions.greywood.locations", {}, "needs at least 1"),
        ("map.regions.greywood.locations", {"centre": {}}, "cannot be “centre”"),
        ("map.regions.dunmere.neighbours", [], "highfell” cannot be reached"),
        ("map.regions.corrin.owner", None, "corrin” has no Region"),
        ("realms.corrin.name", "Ashmoor", "is another Realm’s name too"),
        ("realms.corrin.ruler", "\u200b", "nothing in it that can be seen"),
        ("realms.corrin.armies", [13], "is more Might than “most_might”"),
        ("economy.food", {}, "needs at least 1"),
        ("warfare.broken.margin", 3, "must be more than the margin of “defeated”"),
    ],
)
def test_one_mistake_is_one_fault(path, value, words):
    table = pack = small_world().model_dump(mode="json")
    *outer, last = path.split(".")
    for key in outer:
        table = table[key]
    table[last] = value
    (fault,) = proofread(Pack, pack)
    assert words in str(fault)


def test_no_realm_takes_the_key_of_one_of_the_consoles_accounts():
    pack = small_world().model_dump(mode="json")
    pack["realms"]["road"] = pack["realms"]["corrin"] | {"name": "The Road"}
    (fault,) = proofread(Pack, pack)
    assert "one of the console’s own accounts" in str(fault)
