import pytest

from tests.umpire.scenes import PRINCE, contest, counters, ids, lay, refused
from umpire.refusals import Forbidden


@pytest.fixture
def boxes(play):
    """Two small boxes for the third outer wall, on table 1."""
    contest(play, "outer-wall-3")
    play.assign_table(table=1, area="outer-wall-3")
    play.open_stacks(table=1)
    return play


def open_box(play, token, force, by="table-1", **fields):
    play.open_box(by=by, table=1, token=token, counters=counters(force), **fields)
    return list(play.state.stacks[token].units)


def test_the_stacks_are_opened_at_the_table_and_only_there(storming):
    for side, units in ("attack", ids(PRINCE, "infantry", 1)), ("defence", ["urr-militia-1"]):
        lay(storming, side, "field-1", units)
        storming.close_commitments(side=side)
    storming.assign_table(table=1, area="field-1")
    assert "militia-1" not in str(storming.view("table-1"))
    storming.open_stacks(by="table-1", table=1)
    assert len(storming.view("table-1")["units"]) == 2
    for station in "table-2", "hall", "team-dark-empire":
        assert "militia-1" not in str(storming.view(station))


def test_the_fight_begins_once_every_box_is_entered(boxes):
    open_box(boxes, "D1", "2 infantry")
    with refused("still to be entered"):
        boxes.resolve_ranged(table=1, override="Please")
    with refused("No box marked D1"):
        open_box(boxes, "D1", "1 archers")
    open_box(boxes, "U1", "1 militia")
    assert boxes.state.fights[1].stage == "fighting"


def test_a_box_is_matched_with_the_nearest_free_units_of_its_kinds(boxes):
    units = open_box(boxes, "U1", "2 militia, 1 infantry")
    assert units == [*ids("urr", "militia", 3, 2), "urr-infantry-3"]
    assert boxes.state.units["urr-militia-2"].area == "outer-wall-3"


@pytest.fixture
def second_storm(boxes):
    """The same boxes, a turn after the militia of that wall was left with 2 steps."""
    open_box(boxes, "U1", "1 militia")
    boxes.record_result(table=1, winner="defence", steps={"urr-militia-3": 2})
    boxes.end_turn()
    contest(boxes, "outer-wall-3")
    boxes.assign_table(table=1, area="outer-wall-3")
    boxes.open_stacks(table=1)
    return boxes


def test_a_counter_without_steps_is_the_unit_on_the_spot_however_worn(second_storm):
    assert open_box(second_storm, "U1", "1 militia") == ["urr-militia-3"]


def test_a_counter_with_steps_is_the_unit_that_has_them(second_storm):
    units = open_box(second_storm, "U1", "1 militia, 1 militia with 2 steps")
    assert units == ids("urr", "militia", 2, 3)


def test_a_box_cannot_hold_more_than_the_team_has(boxes):
    with refused("that many archers free for Urr. Count again, or ask an umpire."):
        open_box(boxes, "U1", "3 archers")
    with refused("no kind of unit"):
        open_box(boxes, "U1", "1 dragon")


def test_a_box_that_belies_its_token_needs_an_umpire(boxes):
    with refused("takes a large token"):
        open_box(boxes, "D1", "5 infantry")
    open_box(boxes, "D1", "5 infantry", by="umpire", override="The wrong token")


def test_only_an_umpire_enters_a_box_by_naming_its_units(boxes):
    named = {"table": 1, "token": "U1", "units": ["urr-masons-2"]}
    with refused("kinds of unit", Forbidden):
        boxes.open_box(by="table-1", **named)
    boxes.open_box(by="umpire", **named)


def test_a_table_knows_of_made_up_units_only_while_it_enters_their_teams_box(boxes):
    boxes.make_up_unit(team="urr", name="Geese", melee=1, steps=1)
    open_box(boxes, "D1", "1 infantry")
    assert "Geese" in str(boxes.view("table-1"))
    open_box(boxes, "U1", "1 militia")
    assert "Geese" not in str(boxes.view("table-1"))
