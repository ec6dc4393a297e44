import pytest

from tests.umpire.scenes import refused
from umpire.engine.refusals import Malformed, Refusal
from umpire.urr.odds import typed

INFANTRY, ARCHERS = ("infantry", 4), ("archers", 4)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("2 infantry", [INFANTRY] * 2),
        ("  2   INFANTRY ,\t1 Archer, ", [INFANTRY, INFANTRY, ARCHERS]),
        ("archers,infantry,archers", [ARCHERS, INFANTRY, ARCHERS]),
        ("an archer and two infantries", [ARCHERS, INFANTRY, INFANTRY]),
        ("1 archers, and 1 infantry; 0 undead", [ARCHERS, INFANTRY]),
        ("2x infantry + 1archers", [INFANTRY, INFANTRY, ARCHERS]),
        ("2 units of infantry & 1 archer unit", [INFANTRY, INFANTRY, ARCHERS]),
        ("1 Free Folk militia, 1 free-folk-militias", [("free-folk-militia", 4)] * 2),
        ("the archers, 2 free folk", [ARCHERS, *[("free-folk-militia", 4)] * 2]),
        ("2 masons With 2 Steps, undead with one step left", [*[("masons", 2)] * 2, ("undead", 1)]),
    ],
)
def test_a_force_is_read_as_people_type_it(pack, text, units):
    assert typed.force(pack.unit_types, text, "attack") == units


@pytest.mark.parametrize(
    ("text", "words", "kind"),
    [
        ("4 infantery", "“infantery” is not a kind of unit. Did you mean “infantry”?", Malformed),
        ("3 dragons", "The choice is infantry, archers", Malformed),
        ("4", "“4” names no kind of unit. The choice is infantry", Malformed),
        ("2 infantry 3 archers", "Put a comma between kinds", Malformed),
        ("1.5 infantry", "is not clear", Malformed),
        ("-1 infantry", "fewer than none", Malformed),
        (" , ", "The attack has no units. Give it some, such as “4 infantry”.", Malformed),
        ("0 infantry", "The attack has no units", Malformed),
        ("1 masons with 4 steps", "at least 1 step, and at most 3 steps", Malformed),
        ("1 masons with 0 steps", "at least 1 step", Malformed),
        ("20 infantry, 5 archers", "Odds go up to 24 units a side", Refusal),
        ("9" * 1900 + " infantry", "Odds go up to 24 units a side", Refusal),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistaken_force_gets_a_sentence_that_says_what_to_type(pack, text, words, kind):
    with refused(words, kind):
        typed.force(pack.unit_types, text, "attack")


def test_a_kind_whose_name_holds_a_number_or_an_and_can_be_asked_about(pack):
    horse = pack.unit_types["cavalry"]
    kinds = {
        "mixed": horse.model_copy(update={"name": "Horse and Foot"}),
        "7th-horse": horse.model_copy(update={"name": "One Eyes"}),
    }
    found = typed.force(kinds, "2 horse and foot, 7th-horse, one eyes, 1 7th-horse", "attack")
    assert [kind for kind, _ in found] == ["mixed"] * 2 + ["7th-horse"] * 3


def test_an_area_is_known_by_its_id_or_its_name(start):
    assert {typed.area(start, each) for each in ("field-1", " FIELD 1 ", "the field 1")} == {
        "field-1"
    }
    with refused("“wall 1” could be “Outer wall 1” or “Inner wall 1”. Say which.", Malformed):
        typed.area(start, "wall 1")
    with refused("“outer-wal-1” is not an area. Did you mean “outer-wall-1”?", Malformed):
        typed.area(start, "outer-wal-1")
