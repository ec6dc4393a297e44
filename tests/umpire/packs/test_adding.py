"""Adding, copying, reordering and renaming leave a pack that can be played."""

from typing import get_args, get_origin

import pytest

from tests.umpire.scenes import refused
from umpire.packs import steps
from umpire.packs.edits import value_at
from umpire.packs.proofreading import proofread
from umpire.packs.shapes import bare, kind_at


def tables(editing):
    """One of each table and list that the pack has."""
    found = {}

    def visit(place):
        kind = bare(kind_at(editing.model, place.keys))
        is_a_list = get_origin(kind) is tuple and ... in get_args(kind)
        if is_a_list or get_origin(kind) is dict:
            found.setdefault((place.key, kind), place)
        for inner in place:
            if inner.key not in ("standing", "pictures", "briefings"):
                visit(inner)

    visit(editing.names.pack)
    return list(found.values())


def test_whatever_is_added_from_a_name_alone_has_no_fault(either):
    known = either.model.outline.table
    for table in (each for each in tables(either) if known(each.keys).noun != "entry"):
        outcome = either.tried(steps.Add(keys=table.keys, name="Ærø 河"))
        if isinstance(outcome, str):
            assert "cannot hold more" in outcome or "nothing left" in outcome, table.keys
            continue
        assert proofread(either.model, outcome.data) == [], table.keys
        either.start(outcome.data)


def test_a_copy_of_anything_with_a_name_has_no_fault(either):
    for table in either.model.outline.tables:
        for name in either.names.pack.find(f"{table}.*.name")[:9]:
            outcome = either.outcome(steps.Copy(keys=name.keys[:-1]))
            assert proofread(either.model, outcome.data) == [], name.keys


def test_a_step_on_any_list_is_taken_or_refused_and_never_fails(either):
    for table in tables(either):
        first = (*table.keys, *table.names[:1])
        for step in (
            steps.Add(keys=table.keys),
            steps.Copy(keys=first),
            steps.Move(keys=first, to=99),
            steps.Rename(keys=first, name="Other"),
        ):
            outcome = either.tried(step)
            assert isinstance(outcome, str) or value_at(outcome.data, outcome.keys) is not None


@pytest.mark.parametrize(
    ("table", "name", "key"),
    [
        ("teams", "The River-Folk’s Guild", "river-folks-guild"),
        ("teams", "Bank", "bank-2"),
        ("teams", "Речной народ", "team"),
        ("goods", "Gold", "gold-2"),
        ("landmarks", "Palace", "palace-2"),
        ("landmarks", "Stores", "stores-2"),
        ("areas", "Weigh House", "weigh-house-2"),
        ("roles", "Fabian", "fabian-2"),
        ("spells", "x" * 100, "x" * 34),
    ],
)
def test_a_key_is_made_from_the_name_and_is_free(urr, table, name, key):
    assert urr.add(table, name).keys == (table, key)
    assert urr.faults == []


def test_every_new_team_has_its_own_mark_and_colour_and_a_briefing(urr):
    while len(urr.data["teams"]) < 24:
        urr.add("teams", f"народ {len(urr.data['teams'])}")
    teams = urr.pack.teams.values()
    assert len({team.colour for team in teams}) == 24
    assert len({team.emblem for team in teams}) == 18
    assert urr.pack.briefings.keys() == urr.pack.teams.keys()
    with refused("cannot hold more than 24"):
        urr.add("teams", "One more")


def test_a_name_must_be_given_and_be_new(urr):
    with refused("Type a name"):
        urr.add("teams", " \u200b ")
    with refused("Another team is called “elves”"):
        urr.add("teams", "elves")


def test_a_new_realm_takes_a_wild_region(rulers):
    rulers.add("realms", "Ys")
    assert [it.owner for it in rulers.pack.map.regions.values()].count("ys") == 1


def test_a_new_gate_is_a_wall_like_the_others_of_its_ring(urr):
    urr.add("areas", "North Gate", ring="outer-wall", neighbours=["field-1", "quarter-1"])
    gate = urr.pack.areas["north-gate"]
    assert (gate.wall, gate.holder, gate.neighbours) == ("outer", "urr", ("field-1", "quarter-1"))


def test_a_part_that_was_left_out_can_be_added(urr):
    urr.remove("siege.cannon")
    urr.add("siege.cannon")
    urr.add("landmarks.weigh-house.results")
    urr.add("landmarks.weigh-house.results")
    assert urr.pack.siege.cannon
    assert len(urr.pack.landmarks["weigh-house"].results) == 2


def test_a_copy_follows_its_original_and_is_not_official(urr):
    urr.copy("teams.elves")
    keys = list(urr.pack.teams)
    twin = urr.pack.teams[keys[keys.index("elves") + 1]]
    assert (twin.name, twin.standing) == ("Elves 2", "ours")
    assert "{teams.elves-2.gold}" in urr.pack.briefings["elves-2"]


def test_a_thing_is_moved_to_its_place(urr):
    urr.move("teams.elves", to=1)
    assert next(iter(urr.pack.teams)) == "elves"


def test_rows_of_results_change_places_under_the_same_totals(urr):
    before = urr.pack.siege.cannon.results
    urr.move("siege.cannon.results.7", to=1)
    after = urr.pack.siege.cannon.results
    assert [row.up_to for row in after] == [row.up_to for row in before]
    assert after[0].text == before[-1].text


def test_a_new_name_is_carried_into_prose_but_not_into_blanks_or_longer_names(urr):
    urr.add("teams", "Dark Elves")
    urr.data["guide"] = "Elves, Dark Elves and Elvesby. The Elves’ {teams.elves.gold} gold."
    outcome = urr.rename("teams.elves", "Fae_folk")
    assert urr.pack.guide == (
        r"Fae\_folk, Dark Elves and Elvesby. The Fae\_folk’ {teams.elves.gold} gold."
    )
    assert urr.pack.teams["elves"].name == "Fae_folk"
    assert "Fae_folk" in urr.pack.roles["first-speaker"].aims
    assert [it.keys for it in outcome.mentions].count(("guide",)) == 2


def test_prose_is_left_alone_where_the_organiser_says(urr):
    before = urr.pack
    urr.rename("teams.elves", "Fae", but=[("roles", "first-speaker", "aims")])
    assert urr.pack.roles["first-speaker"] == before.roles["first-speaker"]
    before = urr.pack
    assert urr.rename("teams.gnomes", "Imps", in_prose=False).mentions
    assert (urr.pack.roles, urr.pack.briefings) == (before.roles, before.briefings)


def test_the_city_is_renamed_wherever_its_name_was_filled_in(urr):
    urr.rename("city_name", "Ys")
    pack = urr.pack
    assert (pack.city_name, pack.teams["urr"].name, pack.name) == ("Ys", "Ys", "The Freedom of Ys")
    assert "Urr" not in str(urr.data)


def test_a_name_that_is_also_a_key_is_changed_only_where_it_is_a_word(urr):
    urr.rename("goods.cattle", "sheep")
    assert "cattle" in urr.pack.teams["redbeards"].goods
    assert "Sheep make more sheep" in urr.pack.briefings["boar-clan"]


def test_a_kind_of_wall_has_no_name_but_its_key_and_can_still_be_renamed(urr):
    urr.data["guide"] = "{combat.walls.outer.strength.2}"
    urr.rename("combat.walls.outer", "Curtain wall", in_prose=False)
    assert urr.pack.areas["outer-wall-1"].wall == "curtain-wall"
    assert urr.pack.guide == "{combat.walls.curtain-wall.strength.2}"


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("Otters", "hold"),
        ("Men of the Marsh", "hold"),
        ("River Folk", "hold"),
        ("Guild of Otters", "holds"),
        ("Abyss", "holds"),
        ("Atlantis", "holds"),
        ("Yemen", "holds"),
    ],
)
def test_a_new_teams_name_is_taken_for_plural_if_it_looks_so(urr, name, says):
    for outcome in urr.outcome(steps.Add(keys=["teams"], name=name)), urr.copy("teams.elves", name):
        assert outcome.data["teams"][outcome.keys[-1]]["plural"] == (says == "hold")
