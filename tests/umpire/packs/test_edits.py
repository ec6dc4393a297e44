import json

from hypothesis import given, settings
from hypothesis import strategies as st

from umpire.packs.edits import Change, applied, between, fits, taken_back

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.integers(0, 3) | st.lists(st.integers(0, 3), max_size=2),
    lambda inner: st.dictionaries(KEYS, inner),
    max_leaves=8,
)
TABLES = st.dictionaries(KEYS, VALUES)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(TABLES, TABLES)
def test_changes_lead_from_one_pack_to_the_other_and_back_in_the_same_order(old, new):
    """The top of a pack has no order to keep, since its keys are its model's fields."""
    assert applied(old, between(old, new)) == new
    old, new = {"topic": old}, {"topic": new}
    changes = list(between(old, new))
    assert json.dumps(applied(old, changes)) == json.dumps(new)
    assert json.dumps(applied(new, taken_back(changes))) == json.dumps(old)


def test_an_item_of_a_list_is_changed_or_removed_by_its_number():
    data = {"troops": [{"count": 1}, {"count": 2}]}
    more = Change(keys=("troops", "2", "count"), old=2, new=5)
    gone = Change(keys=("troops", "1"), old={"count": 1})
    assert applied(data, [more, gone]) == {"troops": [{"count": 5}]}
    assert data == {"troops": [{"count": 1}, {"count": 2}]}


def test_a_change_does_not_fit_a_value_that_has_changed_or_a_table_that_has_gone():
    change = Change(keys=("urr", "gold"), old=1, new=2)
    assert fits({"urr": {"gold": 1}}, change)
    assert fits({"urr": {"gold": 2}}, change)
    assert not fits({"urr": {"gold": 3}}, change)
    assert not fits({}, change)
    assert applied({}, [change]) == {}
