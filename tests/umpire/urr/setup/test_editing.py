"""Saves from the Setup page, and how they meet play, undo and edited files."""

import pytest

from tests.play import Play, in_memory
from tests.saving import edit, load_edited, times_stored, with_logo
from tests.umpire.scenes import PRINCE, URR, contest, held, last_said, readers, refused, to_turn
from umpire.engine.refusals import Stale
from umpire.packs import edits, steps
from umpire.packs.edits import data_of
from umpire.urr.game import RULES
from umpire.urr.pack import Pack
from umpire.urr.setup.loading import in_play
from umpire.urr.state.settings import Settings


def take(play, step):
    data = data_of(play.state.pack)
    changes = edits.between(data, steps.taken(step, Pack, data).data)
    return play.edit_pack(changes=[change.model_dump(mode="json") for change in changes])


def everything_said(play, station="game"):
    return " ".join(item.text for item in play.log(station))


def a_role(play, team):
    return next(key for key, role in play.state.pack.roles.items() if role.team == team)


def test_a_change_that_no_longer_fits_or_leaves_a_fault_is_refused_whole(play):
    rename = {"keys": ["name"], "old": play.state.pack.name, "new": "Ours"}
    for keys in ["teams", URR, "gold"], ["teams", "nobody", "gold"], []:
        with refused("changed meanwhile", Stale):
            play.edit_pack(changes=[rename, {"keys": keys, "old": 1, "new": 2}])
    for values in {"combat_tables": 0}, {"turns": None}, {"whim": 1}, {"turns.minutes": "long"}:
        with refused("with faults"):
            edit(play, values)
    with refused("nothing to save"):
        edit(play, {"name": f"{play.state.pack.name} "})
    assert play.console.seq == 1


def test_before_play_a_save_reshapes_the_game_and_keeps_the_cast(play):
    play.load_cast(
        players=[
            {"player": "Ada", "team": URR, "role": a_role(play, URR)},
            {"player": "Ben", "team": "elves", "role": a_role(play, "elves")},
        ]
    )
    key = play.console.keys["team-urr"].key
    take(play, steps.Add(keys=("teams",), name="River Folk"))
    take(play, steps.Remove(keys=("teams", "elves")))
    assert [p.role for p in play.state.players.values()] == [a_role(play, URR), None]
    assert {"team-river-folk", "team-elves"} & play.console.stations.keys() == {"team-river-folk"}
    assert (play.console.keys["team-urr"].key, play.state.balances["elves"]["gold"]) == (key, 0)
    assert "Teams › Elves: removed" in last_said(play)
    assert not in_play(play.state)


def test_in_play_nothing_is_taken_away_but_names_prose_and_pictures_change(play):
    play.start_clock()
    with refused("the pack cannot take away Elves"):
        take(play, steps.Remove(keys=("teams", "elves")))
    role = a_role(play, URR)
    names = {f"roles.{role}.name": "The Mayor", "unit_types.archers.name": "Bowmen"}
    edit(play, names | {"briefings.urr": "Hold on."} | with_logo(1))
    assert play.state.characters[role].name == "The Mayor"
    assert any(unit.name == "Bowmen 1" for unit in play.state.units.values())
    assert play.view("team-urr")["briefing"] == "Hold on."
    assert readers(play) == set()


FIGURES = {
    "name": "Ours",
    "date": "2027-03-06",
    "turns.minutes": 20,
    "turns.last_turn": 9,
    "combat_tables": 2,
    "teams.urr.gold": 321,
    "food.traders_stock": 55,
    "food.crops": 150,
    "raids.party_steps": 4,
}


@pytest.mark.parametrize("begun", [False, True])
def test_a_figure_has_the_effect_and_the_lines_that_change_setup_gives_it(pack, begun):
    def played(change):
        with in_memory(RULES, pack) as console:
            play = Play(console)
            if begun:
                play.start_clock()
                to_turn(play, 2)
                play.buy_food(team=URR, amount=5)
                play.call_last_turn()
            change(play)
            said = [sorted(last_said(play, each).split(". ")) for each in ("hall", "team-urr")]
            return play.state, [{line.rstrip(".") for line in lines} for lines in said]

    assert played(lambda p: edit(p, FIGURES)) == played(lambda p: p.change_setup(figures=FIGURES))


def test_a_figure_has_its_limits_too(play):
    with refused("“Date” must be a day from the year 2000"):
        edit(play, {"date": "0027-03-06"})
    play.start_clock()
    play.transfer(from_=URR, to=PRINCE, resource="gold", amount=held(play, URR))
    with refused("is left to take away"):
        edit(play, {"teams.urr.gold": 0})
    with refused("Those weeks have begun"):
        edit(play, {"turns.first_turn_weeks": 2})
    contest(play, "field-1")
    play.assign_table(area="field-1", table=3)
    with refused("There is fighting at table 3"):
        edit(play, {"combat_tables": 2})


@pytest.mark.packs("shipped")
def test_a_changed_figure_is_ours_until_it_is_put_back(play, pack):
    def standing(key):
        marks = play.state.pack.turns.standing
        return marks if isinstance(marks, str) else marks[key]

    official = standing("last_turn"), standing("minutes")
    edit(play, {"turns.last_turn": 9})
    assert (standing("last_turn"), standing("minutes")) == ("ours", official[1]) != official
    edit(play, {"turns.last_turn": pack.turns.last_turn})
    assert play.state.pack == pack


def test_each_picture_is_stored_once_and_dropped_when_nothing_names_it(play):
    load_edited(play, with_logo(1))
    load_edited(play, {"name": "Edited"})
    edit(play, with_logo(2))
    load_edited(play, {"name": "Edited again"})
    assert list(play.state.pack.pictures) == ["2.png"]
    assert data_of(play.state.pack)["pictures"]["2.png"] == with_logo(2)["pictures", "2.png"]
    edit(play, {"logo": None})
    assert (play.state.pack.pictures, times_stored(play, 1), times_stored(play, 2)) == ({}, 1, 1)
    assert ".png" not in everything_said(play)


def test_an_undo_passes_a_save_also_when_it_undoes_all_of_play(play):
    bought = play.buy_food(team=URR, amount=4)
    saves = [edit(play, with_logo(1)), edit(play, {"teams.urr.gold": 300} | with_logo(2))]
    with refused("Change them again instead"):
        play.undo(target=saves[0])
    play.undo(target=bought)
    assert (held(play, URR), list(play.state.pack.pictures)) == (300, ["2.png"])
    assert not in_play(play.state)


def test_an_undo_that_brings_play_back_passes_a_save_that_does_not_touch_it(play):
    play.correct_party(party="urr-party-1", steps=1, reason="A test")
    back = play.correct_party(
        party="urr-party-1", steps=play.state.pack.raids.party_steps, reason="Back"
    )
    edit(play, {"name": "Ours"})
    play.undo(target=back)
    assert (play.state.parties["urr-party-1"].steps, play.state.pack.name) == (1, "Ours")


def test_edited_files_keep_all_that_the_browser_changed_elsewhere(play):
    take(play, steps.Add(keys=("teams",), name="River Folk"))
    take(play, steps.Remove(keys=("teams", "elves")))
    edit(play, {"turns.minutes": 20, "magic.jokers": 5})
    before = play.state.pack
    load_edited(play, {"teams.urr.gold": 7})
    assert [
        c.keys
        for c in edits.between(data_of(before), data_of(play.state.pack))
        if "standing" not in c.keys
    ] == [("teams", URR, "gold")]
    assert "Setup page" not in last_said(play)


@pytest.mark.parametrize(("is_shipped", "rounds"), [(False, 4), (True, 5)])
def test_where_both_changed_a_value_edited_files_win_and_a_release_yields(play, is_shipped, rounds):
    edit(play, {"combat.rounds": 5, "name": "Ours"})
    load_edited(play, {"combat.rounds": 4}, keeps_setup=is_shipped)
    assert (play.state.pack.combat.rounds, play.state.pack.name) == (rounds, "Ours")
    assert (
        "replaces what the Setup page said for “Fights › Rounds”" in last_said(play)
    ) != is_shipped


def test_only_what_no_longer_fits_is_dropped_and_the_log_names_it(play):
    loaded = data_of(play.state.pack)
    take(play, steps.Add(keys=("teams",), name="River Folk"))
    take(play, steps.Add(keys=("roles",), name="Otter", values={"team": "river-folk"}))
    take(play, steps.Add(keys=("roles",), name="Archdruid", values={"team": "elves"}))
    edit(play, {"teams.elves.gold": 1})
    play.load_pack(pack=steps.taken(steps.Remove(keys=("teams", "elves")), Pack, loaded).data)
    assert {"otter", "archdruid"} & play.state.pack.roles.keys() == {"otter"}
    for name in "Roles › Archdruid", "Elves: gold":
        assert f"no room for what the Setup page said for “{name}”" in last_said(play)


def test_a_ruling_on_the_storm_stretches_with_the_files_new_length(play, pack):
    edit(play, {"turns.storm_keeps_minutes": 6})
    turns = Settings(pack, pack).at_length(15).turns
    load_edited(play, {"turns": data_of(turns)}, keeps_setup=True)
    assert (play.state.pack.turns.minutes, play.state.pack.turns.storm_keeps_minutes) == (15, 3)


def test_the_figures_that_1_0_stored_are_laid_over_a_pack_that_it_loaded(play, pack):
    play.change_setup(figures={"turns.minutes": 15, "turns.storm_keeps_minutes": 5, "name": "Ours"})
    edited = pack.model_copy(update={"name": "Theirs", "combat_tables": 2})
    event = RULES.events["pack_loaded"](pack=edited, overtaken=("name",))
    now = event.apply(play.state).pack
    assert (now.name, now.combat_tables, now.turns) == ("Theirs", 2, play.state.pack.turns)
    now = event.model_copy(update={"overtaken": ("turns.minutes",)}).apply(play.state).pack
    assert (now.name, now.turns.minutes, now.turns.storm_keeps_minutes) == ("Ours", 30, 10)
