import re

import pytest

from tests.umpire.scenes import PRINCE, contest, counters, follow, ids, lay, needs, refused
from umpire.engine.refusals import Forbidden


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


def line(play, side, station="table-1"):
    return play.view(station)["fights"]["1"]["sides"][side]["line"]


def archers(play):
    return [u.name for u in play.state.units.values() if u.id.startswith("urr-arch") and u.steps]


@pytest.mark.parametrize("station", ["table-1", "game"])
def test_a_box_with_more_than_the_books_fights_as_it_is_and_the_umpires_are_asked(boxes, station):
    open_box(boxes, "D1", "2 infantry")
    open_box(boxes, "U1", "3 archers", by=station)
    assert [unit["name"] for unit in line(boxes, "defence")] == [f"Archers {n}" for n in "CDE"]
    assert needs(boxes) == ["Box U1 held more than the books"]
    assert "gains 1 unit of Archers" in boxes.log("team-urr")[-1].text
    follow(boxes, "Keep what was added")
    assert (needs(boxes), len(archers(boxes))) == ([], 3)


def test_what_the_books_lacked_can_be_struck_off_even_if_some_of_it_has_fallen(boxes):
    open_box(boxes, "U1", "4 archers")
    boxes.record_result(by="table-1", table=1, winner="defence", steps={"counter-4": 0})
    follow(boxes, "Strike it off")
    assert (needs(boxes), archers(boxes)) == ([], ["Archers 1", "Archers 2"])
    assert "1 unit of Urr is gone" in boxes.log("team-urr")[-1].text


def test_an_undo_of_the_box_takes_back_what_was_added_and_the_question(boxes):
    before = boxes.state
    open_box(boxes, "U1", "3 archers, 1 undead")
    boxes.undo(by="table-1", target=boxes.console.seq)
    assert boxes.state == before


def test_attackers_whom_the_books_lacked_fall_back_to_their_own_side(boxes):
    (added,) = open_box(boxes, "D1", "1 militia")
    boxes.record_result(table=1, winner="defence")
    assert boxes.state.units[added].area == "camp"


def test_only_a_counter_that_cannot_exist_is_refused(boxes):
    with refused("no kind of unit"):
        open_box(boxes, "U1", "1 dragon")
    with refused("A counter of Archers has at most 4 steps."):
        open_box(boxes, "U1", "1 archers with 5 steps")
    with refused("give its name, its scores and its steps"):
        open_box(boxes, "U1", "1 made-up")


@pytest.mark.parametrize("held", [5, 9])
def test_a_box_that_belies_its_token_fights_too(boxes, held):
    assert len(open_box(boxes, "D1", f"{held} infantry")) == held
    assert "Box D1 did not match its token" in needs(boxes)


def test_a_table_knows_a_boxs_units_only_by_their_aliases(boxes):
    open_box(boxes, "D1", "1 archers")
    real = open_box(boxes, "U1", "2 militia")
    with refused("No unit called"):
        boxes.attach_raiders(by="table-1", table=1, unit=real[0])
    boxes.attach_raiders(by="table-1", table=1, unit="counter-2")
    for side in "defence", "attack":
        boxes.declare_retreat(by="table-1", table=1, side=side, retreats=False)
    dice = {"counter-1": 6, "counter-2": 1, "counter-3": 1}
    boxes.resolve_ranged(by="table-1", table=1, dice=dice)
    boxes.move_hit(by="table-1", table=1, from_="counter-2", to="counter-3")
    assert [boxes.state.units[unit].steps for unit in real] == [4, 3]
    assert [unit["id"] for unit in line(boxes, "defence", "umpire")] == real
    told = str([boxes.view("table-1"), boxes.log("table-1")])
    assert not re.search(r"(Militia |Archers |militia-|archers-)\d", told)


def test_only_an_umpire_enters_a_box_by_naming_its_units(boxes):
    named = {"table": 1, "token": "U1", "units": ["urr-masons-2"]}
    with refused("kinds of unit", Forbidden):
        boxes.open_box(by="table-1", **named)
    boxes.open_box(by="umpire", **named)


GEESE = {"type": "made-up", "name": "geese", "melee": 1, "steps": 2}


def test_a_table_enters_a_made_up_unit_by_what_is_written_on_its_counter(boxes):
    boxes.make_up_unit(team="urr", name="Geese", melee=1, steps=2, count=2)
    assert "Geese" not in str(boxes.view("table-1"))
    boxes.open_box(by="table-1", table=1, token="U1", counters=[GEESE, {"type": "made-up"}])
    assert [unit["name"] for unit in boxes.view("table-1")["units"]] == ["Geese A", "Geese B"]
    assert (needs(boxes), len(boxes.state.made_up_types)) == ([], 1)


def test_a_kind_that_the_books_lack_is_made_up_from_its_counter(boxes):
    boxes.open_box(by="table-1", table=1, token="U1", counters=[GEESE, GEESE | {"name": "Bees"}])
    assert [kind.name for kind in boxes.state.made_up_types.values()] == ["geese", "Bees"]
    assert needs(boxes) == ["Box U1 held more than the books"]


def test_a_box_depends_on_the_entry_that_made_up_its_kind(boxes):
    made_up = boxes.make_up_unit(team="urr", name="Geese", melee=1, steps=2)
    boxes.open_box(by="table-1", table=1, token="U1", counters=[GEESE])
    with refused("box U1 holds Geese A"):
        boxes.undo(target=made_up)
