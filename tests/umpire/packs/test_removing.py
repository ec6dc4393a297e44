"""Removing a thing takes along all that goes with it, and says so by name."""

import re
from copy import deepcopy

import pytest

from tests.umpire.scenes import refused
from umpire.engine.refusals import Stale
from umpire.packs.steps import Remove

NEEDED = "teams.urr", "teams.dark-empire", "vales.regions.urr"


def things(editing):
    found = (editing.names.pack.find(f"{table}.*") for table in editing.model.outline.tables)
    return [thing for each in found for thing in each]


@pytest.mark.parametrize("share", range(4))
def test_each_single_thing_is_removed_cleanly_or_refused_with_the_reason(either, share):
    untouched = deepcopy(either.data)
    for thing in things(either)[share::4]:
        outcome = either.tried(Remove(keys=thing.keys))
        if isinstance(outcome, str):
            assert is_needed(either, thing), (thing.keys, outcome)
            said = [outcome]
        else:
            either.start(outcome.data)
            assert outcome.data != either.data
            said = outcome.with_it
        for sentence in said:
            assert re.fullmatch(r"[^_={}\0]+\.", sentence)
    assert either.data == untouched


def is_needed(editing, thing):
    data, table = editing.data, editing.names.at(thing.keys[:-1])
    if data["game"] == "rulers":
        return thing["owner"].is_set or len(table.names) == 1
    is_the_storms = thing.keys[:2] == ("turns", "strategic") and (
        thing["id"].text == data["turns"]["storm_phase"]
    )
    return is_the_storms or ".".join(thing.keys) in NEEDED or len(table.names) == 1


def test_a_team_goes_with_its_roles_spells_briefing_and_home(urr):
    roles = [role.name for role in urr.pack.roles.values() if role.team == "elves"]
    outcome = urr.remove("teams.elves")
    said = " ".join(outcome.with_it)
    assert all(name in said for name in (*roles, "Castle of Weeds", "The Elven Forest", "briefing"))
    assert "It leaves with 2 units." in outcome.with_it
    assert "elves" not in str(urr.data).split("'")
    assert "Roles › First Speaker › Aims" in [mention.where for mention in outcome.mentions]


def test_the_gnomes_take_the_cannon_with_them_and_its_figures_stay_in_prose_as_text(urr):
    urr.data["guide"] += "\n\nAll is well. The gun likes a {siege.cannon.best_total}. Beware."
    outcome = urr.remove("teams.gnomes")
    assert urr.pack.siege.cannon is None
    assert "Cannon" in " ".join(outcome.with_it)
    assert urr.pack.guide.endswith("The gun likes a 6. Beware.")
    assert outcome.to_check[-1].endswith("“The gun likes a 6.”")


def test_a_route_goes_with_its_owner_and_a_shared_bill_falls_to_the_other_team(urr):
    for team, other in ("longbeards", "gnomes"), ("gnomes", "longbeards"):
        urr.data["teams"][team]["upkeep"] = {"food": 4, "shared_with": other}
    said = " ".join(urr.remove("teams.longbeards").with_it)
    assert "The Longbeards’ tunnel" in said
    assert "the whole upkeep falls to “Gnomes”" in said
    assert not urr.pack.routes
    assert urr.pack.teams["gnomes"].upkeep.shared_with is None


def test_a_spell_goes_with_its_last_caster_rather_than_fall_to_everybody(urr):
    urr.add("roles", "Seer", team="elves")
    urr.add("spells", "Trial", team="elves", casters=["seer"])
    urr.remove("roles.seer")
    assert "trial" not in urr.pack.spells


def test_troops_that_go_with_their_kind_are_named(urr):
    assert "2 × Archers (Dark Empire)" in urr.remove("unit_types.archers").with_it[0]


def test_a_wall_closes_where_a_section_is_removed_and_leaves_no_way_round(urr):
    urr.remove("areas.outer-wall-3")
    borders = urr.pack.borders
    assert {"outer-wall-4", "field-3"} <= set(borders["outer-wall-2"])
    assert not any(area.startswith("quarter") for area in borders["field-3"])
    assert sum(it.area == "outer-wall-2" for it in urr.pack.teams["urr"].troops) == 2


def test_a_road_runs_on_through_a_region_that_is_removed(urr):
    urr.remove("vales.regions.crow-moor")
    throne = urr.pack.vales.regions["ashen-throne"]
    assert (throne.roads, throne.field) == ({"urr": 12}, "field-8")


def test_a_removed_region_of_rulers_parts_nothing(rulers):
    first = rulers.add("map.regions", "Neck").keys[-1]
    rulers.add("map.regions", "Head", neighbours=[first])
    assert "now borders" in rulers.remove("map.regions.neck").with_it[0]
    assert rulers.faults == []


def test_what_cannot_be_spared_is_refused_by_name(urr, rulers):
    with refused("“Urr” cannot be removed while Panic › Besieged team is “Urr”"):
        urr.remove("teams.urr")
    with refused("No team is on the Prince’s side"):
        urr.remove("teams.dark-empire")
    with refused("every event needs it"):
        urr.remove("combat")
    with refused("“Hesk” has no Region"):
        rulers.remove("map.regions.heronmarch")
    with refused("no longer in the event", Stale):
        urr.remove("teams.pixies")


def test_a_fault_that_the_draft_has_already_stops_no_removal(urr):
    urr.data["teams"]["urr"]["gold"] = "lots"
    urr.remove("teams.elves")
    assert urr.faults == ["“Gold” must be a whole number."]


def test_a_blank_follows_its_row_and_is_never_left_pointing_at_the_next(urr):
    urr.data["guide"] = "{teams.dark-empire.troops.1.count} and {teams.dark-empire.troops.2.count}"
    urr.move("teams.dark-empire.troops.2", to=1)
    assert urr.data["guide"].endswith("troops.2.count} and {teams.dark-empire.troops.1.count}")
    urr.remove("teams.dark-empire.troops.1")
    assert urr.data["guide"] == "{teams.dark-empire.troops.1.count} and 2"


def test_a_long_sentence_that_mentions_it_is_cut_between_words(urr):
    urr.data["guide"] = f"{'Thereafter ' * 40}the Elves came{' thereafter' * 40}."
    (mention,) = (it for it in urr.remove("teams.elves").mentions if it.keys == ("guide",))
    assert mention.sentence.startswith("…Thereafter ")
    assert mention.sentence.endswith(" thereafter…")
