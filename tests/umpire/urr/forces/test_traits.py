import pytest

from tests.umpire.scenes import PRINCE, amend, assert_undone_cleanly, held, readers, refused
from tests.umpire.urr.clashes import GUARD, RULED, add_a_dragon
from umpire.urr.diplomacy import whereabouts
from umpire.urr.forces.traits import ArmUnits, StrikeBargain

DWARF = "longbeards-infantry-1"


def traits(play, unit):
    return list(play.state.traits_of(play.state.units[unit]))


def test_a_new_grade_replaces_the_old_and_only_its_team_reads_of_it(published):
    published.arm_units(grade="excellent-weapons", units=[DWARF])
    assert traits(published, DWARF) == ["excellent-weapons"]
    assert held(published, "longbeards", "excellent-weapons") == 1
    assert readers(published) == {"team-longbeards"}


def test_it_also_replaces_the_grade_of_the_units_kind(published):
    amend(published, unit_types__infantry__traits=["good-weapons"])
    assert traits(published, DWARF) == ["good-weapons"]
    published.arm_units(grade="excellent-weapons", units=[DWARF])
    assert traits(published, DWARF) == ["excellent-weapons"]


def test_arming_takes_the_weapons_a_grade_and_a_unit_that_lacks_it(published):
    with refused("has only 0"):
        published.arm_units(grade="excellent-weapons", units=GUARD)
    with refused("already has good weapons"):
        published.arm_units(grade="good-weapons", units=[DWARF])
    with refused("grade of weapons"):
        published.arm_units(grade="hamsters", units=[DWARF])
    assert_undone_cleanly(published, "arm_units", grade="excellent-weapons", units=[DWARF])


@pytest.mark.parametrize("command", [ArmUnits, StrikeBargain])
def test_a_pack_without_traits_has_no_form_for_them(play, published, command):
    assert [command.is_used(game.state) for game in (play, published)] == [False, True]


def test_every_order_to_an_uncontrolled_unit_is_a_warning(published):
    units = [add_a_dragon(published)]
    orders = {
        "move_units": {"to": "vales"},
        "send_army": {"to": "crow-moor"},
        "commit_stack": {"team": PRINCE, "side": "attack", "area": "field-1"},
    }
    for tag, fields in orders.items():
        with refused("Nobody controls Dragon 1."):
            getattr(published, tag)(units=units, **fields)
        published.undo(target=getattr(published, tag)(by="umpire", units=units, **fields, **RULED))


def test_it_goes_with_whoever_bargains_best_and_its_old_team_is_not_told_who(published):
    dragon = add_a_dragon(published)
    bargain = {"unit": dragon, "team": "gnomes", "amount": 50, "resource": "treasure"}
    assert_undone_cleanly(published, "strike_bargain", **bargain)
    published.strike_bargain(**bargain)
    assert published.state.units[dragon].team == "gnomes"
    assert held(published, "gnomes", "treasure") == 30
    assert readers(published) == {"team-gnomes", f"team-{PRINCE}"}
    assert "Gnomes" not in str(published.log(f"team-{PRINCE}")[-1])
    with refused("makes no bargains"):
        published.strike_bargain(unit=GUARD[0], team="gnomes")


def test_it_eats_nothing(published):
    amend(published, teams__dark_empire__upkeep={"units_per_food": 1})
    before = published.view(f"team-{PRINCE}")["sheets"]
    add_a_dragon(published)
    assert published.view(f"team-{PRINCE}")["sheets"] == before


def test_a_secret_kind_is_known_only_to_the_umpires_and_to_whoever_has_one(published):
    def knowing():
        stations = published.console.stations
        return {key for key in stations if "dragon" in published.view(key)["unit_types"]}

    assert knowing() == {"game", "umpire"}
    add_a_dragon(published, "elves")
    assert knowing() == {"game", "umpire", "team-elves"}


def test_a_garrison_that_has_left_its_post_is_no_longer_taken_to_be_there(published):
    unit = next(u.id for u in published.state.units.values() if u.garrisons)
    for to in "field-1", "vales":
        published.move_units(units=[unit], to=to, **RULED)
    assert whereabouts.known_region(published.state, ("unit", unit)) is None
