"""The outer wall gets more or fewer sections in one step."""

from math import cos, dist, pi, sin

import pytest

from tests.umpire.scenes import refused


@pytest.mark.parametrize("count", [1, 2, 3, 5, 6, 7, 9, 12, 24])
def test_each_section_has_its_field_its_militia_and_a_quarter_behind_it(urr, count):
    before = urr.pack
    urr.sections(count)
    urr.start()
    pack = urr.pack
    walls, fields = pack.ring("outer-wall"), pack.ring("field")
    assert len(walls) == len(fields) == count
    for number, (wall, field) in enumerate(zip(walls, fields, strict=True)):
        assert {field, walls[number - 1]} - {wall} <= set(pack.borders[wall])
        assert {"camp", fields[number - 1]} - {field} <= set(pack.borders[field])
        assert set(pack.borders[wall]) & set(pack.ring("quarter"))
    assert all(set(pack.borders[quarter]) & set(walls) for quarter in pack.ring("quarter"))
    assert [it.area for it in pack.teams["urr"].troops if it.type == "militia"] == walls
    assert (pack.landmarks.keys(), pack.food) == (before.landmarks.keys(), before.food)


def test_six_sections_say_what_goes_and_what_moves(urr):
    urr.data["guide"] = "The wall has eight sections. Eight men keep {areas.field-8.name}."
    outcome = urr.sections(6)
    said = " ".join(outcome.with_it)
    assert "These areas go: Field 7, Field 8, Outer wall 7 and Outer wall 8." in said
    assert "Crow Moor (Field 6)" in said
    assert "Crow Farm (Field 6)" in said
    assert "which makes 6 instead of 8" in said
    assert [note.rpartition(": ")[2] for note in outcome.to_check] == [
        "“The wall has eight sections.”",
        "“Eight men keep Field 8.”",
    ]


def test_a_gate_is_no_section_and_keeps_its_side_of_the_city(urr):
    urr.add("areas", "West Gate", ring="outer-wall", neighbours=["outer-wall-8", "field-8"])
    urr.sections(6)
    assert set(urr.pack.borders["west-gate"]) == {"outer-wall-6", "field-6"}


def test_pins_are_spread_evenly_round_the_picture(urr):
    for ring, far in ("field", 40), ("outer-wall", 25):
        for number in range(8):
            angle = 2 * pi * number / 8
            pin = [50 + far * sin(angle), 50 - far * cos(angle)]
            urr.data["areas"][f"{ring}-{number + 1}"]["pin"] = pin
    urr.sections(6)
    pins = [urr.pack.areas[wall].pin for wall in urr.pack.ring("outer-wall")]
    assert [round(dist(pin, pins[number - 1])) for number, pin in enumerate(pins)] == [25] * 6


def test_a_number_that_makes_no_sense_is_refused(urr, rulers):
    for count, reason in (0, "from 1 to 24"), (10**9, "from 1 to 24"), (8, "already"):
        with refused(reason):
            urr.sections(count)
    with refused("no wall sections"):
        rulers.sections(6)


def test_an_area_whose_borders_stay_is_not_changed(urr):
    before = urr.data["areas"]["field-2"]
    urr.sections(6)
    assert urr.data["areas"]["field-2"] == before
