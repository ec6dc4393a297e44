import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import (
    HEAVY,
    TREBUCHET,
    WALL,
    any_umpire_passes,
    cast,
    effects,
    emplace,
    lodge,
    only_the_game_umpire_passes,
    party,
    raid_on,
    roll_raid,
    wall_steps,
)
from umpire.engine.refusals import Forbidden

VAULT = "treasury/urr"


def steps(play, team):
    return play.state.parties[party(team)].steps


def result(play, team):
    missions = play.view()["raids"]["missions"]
    return next(each["result"] for each in missions if each["party"]["id"] == party(team))


def guard(play, total, target=VAULT, number=1):
    lodge(play, URR, target, guarding=True)
    return roll_raid(play, URR, total, number)


def test_the_story_and_the_circumstances_are_added_to_one_die(play):
    lodge(play, PRINCE, VAULT)
    play.dice.faces = [5]
    seq = play.resolve_raid(
        by="umpire",
        party=party(PRINCE),
        story="Unique",
        circumstances=["Specialists", "Into a fortified place", "Specialists"],
    )
    working = "die 5 + unique story 2 + specialists 1 − into a fortified place 2 = 6 → success"
    assert last_said(play) == "Dark Empire Party 1 makes its raid. Result: success."
    assert play.log()[-1].details == (f"{working} (the console’s dice)",)
    assert readers(play, seq) == {"team-dark-empire"}


def test_the_modifiers_are_the_designers(play):
    raids = play.view()["raids"]
    assert list(raids["stories"].values()) == [2, 1, 0, -1, -2]
    assert list(raids["circumstances"].values()) == [1, -1, -1, -2, -1]


def test_the_general_table_and_when_the_umpire_is_asked_what_it_means(play):
    lodge(play, PRINCE, VAULT)
    table = {-1: "total failure", 0: "total failure", 1: "failure", 2: "nothing", 3: "nothing"}
    table |= {4: "minor success", 5: "minor success", 6: "success", 7: "heroic success"}
    for total, words in table.items():
        seq = roll_raid(play, PRINCE, total)
        assert result(play, PRINCE).endswith(f"→ {words} (real dice)")
        assert (f"Dark Empire Party 1: {words}" in needs(play)) == (words != "nothing")
        assert steps(play, PRINCE) == 2
        play.undo(target=seq)


@pytest.mark.parametrize(
    ("total", "guard_steps", "raider_steps", "outcome"),
    [
        (0, 0, 2, "→ success (real dice)"),
        (1, 1, 2, "→ success (real dice)"),
        (3, 2, 2, "→ success (real dice)"),
        (4, 2, 2, "Driven off by a guard"),
        (5, 2, 2, "Driven off by a guard"),
        (6, 2, 1, "→ success (real dice)"),
        (7, 2, 0, "Cut down by a guard"),
    ],
)
def test_the_anti_raid_table(play, total, guard_steps, raider_steps, outcome):
    guard(play, total)
    raid_on(play, VAULT, 6)
    assert (steps(play, URR), steps(play, PRINCE)) == (guard_steps, raider_steps)
    assert result(play, PRINCE).endswith(outcome)


def test_hits_from_two_guards_destroy_a_raider_who_then_needs_no_story_and_no_die(play):
    guard(play, 6)
    guard(play, 6, number=2)
    lodge(play, PRINCE, VAULT)
    assert play.view()["raids"]["missions"][-1]["will_be_hit"] == 2
    assert play.view("team-dark-empire")["raids"]["missions"][0]["will_stop"] is None
    play.resolve_raid(party=party(PRINCE))
    assert last_said(play) == (
        "Dark Empire Party 1: cut down by a guard. Dark Empire Party 1 is destroyed."
    )


def test_anti_raids_are_rolled_before_all_others(play):
    lodge(play, PRINCE, "army/elves")
    lodge(play, URR, VAULT, guarding=True)
    fields = {"party": party(PRINCE), "story": "Good"}
    only_the_game_umpire_passes("Anti-raids are rolled before", play.resolve_raid, **fields)


def test_a_guard_watches_one_target_for_one_week(play):
    guard(play, 7)
    raid_on(play, "stores/urr", 2)
    play.end_turn()
    raid_on(play, VAULT, 2)
    assert steps(play, PRINCE) == 2


def test_a_guard_stops_an_allys_raiders_too(play):
    play.set_allegiance(team="redbeards", allegiance="urr")
    guard(play, 4)
    raid_on(play, VAULT, 6, "redbeards")
    assert result(play, "redbeards") == "Driven off by a guard"


def test_a_guard_can_watch_something_that_is_only_named(play):
    play.lodge_raid(team=URR, elsewhere="The old  well", guarding=True)
    play.lodge_raid(team=PRINCE, elsewhere="the old well")
    roll_raid(play, URR, 4)
    play.resolve_raid(party=party(PRINCE))
    assert result(play, PRINCE) == "Driven off by a guard"


@pytest.mark.parametrize(
    ("total", "own_steps", "left"), [(0, 0, 4), (1, 1, 4), (2, 2, 4), (4, 2, 5), (6, 2, 6)]
)
def test_the_trebuchet_table_whose_penalty_counts_on_each_die(play, total, own_steps, left):
    emplace(play, HEAVY)
    raid_on(play, f"engine/{HEAVY}", total, URR)
    play.fire_engine(engine=HEAVY, wall=WALL, dice=[3, 4, 5])
    assert (steps(play, URR), wall_steps(play)) == (own_steps, left)


def test_two_raids_on_one_engine_add_up_and_leave_its_neighbour_alone(play):
    raid_on(play, f"engine/{TREBUCHET}", 4, URR)
    raid_on(play, f"engine/{TREBUCHET}", 6, "redbeards")
    adds = [battery["adds"] for battery in play.view()["siege"]["batteries"]]
    assert adds == ["− raid 1 − raid 2", "", ""]


def test_a_seven_puts_an_engine_out_for_the_week_and_its_crew_knows_but_not_who_did_it(play):
    emplace(play)
    raid_on(play, f"engine/{TREBUCHET}", 7, URR)
    assert last_said(play, "team-dark-empire") == (
        "“Raid”: no shot for Trebuchet 1, to the end of weeks 1–4."
    )
    with refused("Trebuchet 1 is out of action."):
        play.fire_engine(engine=TREBUCHET, wall=WALL)
    play.end_turn()
    assert effects(play) == []


def test_a_raid_on_an_engine_that_has_fired_tells_on_its_next_shot(play):
    emplace(play)
    play.fire_engine(engine=TREBUCHET, wall=WALL)
    raid_on(play, f"engine/{TREBUCHET}", 7, URR)
    play.end_turn()
    with refused("out of action"):
        play.fire_engine(engine=TREBUCHET, wall=WALL)


def test_a_raid_on_an_engine_that_is_gone_comes_to_nothing(play):
    lodge(play, URR, f"engine/{TREBUCHET}")
    play.destroy_engine(engine=TREBUCHET, reason="Fire")
    play.resolve_raid(party=party(URR))
    assert result(play, URR) == "Its target is gone"


def test_the_ward_turns_away_raids_on_the_treasury_next_week_and_in_no_other(play):
    cast(play, "ward")
    results = []
    for _ in range(3):
        raid_on(play, "treasury/dark-empire", 2, URR)
        results.append(result(play, URR))
        play.end_turn()
    assert results == [
        "die 2 → nothing (real dice)",
        "Turned away by a ward",
        "die 2 → nothing (real dice)",
    ]


def test_a_ward_turns_an_ally_away_too_and_before_any_guard_can_strike(play):
    play.set_allegiance(team="redbeards", allegiance="urr")
    cast(play, "long-vigil", on=URR)
    guard(play, 6, "stores/urr")
    lodge(play, "redbeards", "stores/urr")
    assert play.view()["raids"]["missions"][-1]["will_be_hit"] == 0
    play.resolve_raid(party=party("redbeards"))
    assert (result(play, "redbeards"), steps(play, "redbeards")) == ("Turned away by a ward", 2)


def test_a_raid_is_lodged_at_any_time_but_rolled_in_a_strategic_turn(storming):
    lodge(storming, PRINCE, VAULT)
    fields = {"party": party(PRINCE), "story": "Good"}
    any_umpire_passes("Raids belong to a strategic turn", storming.resolve_raid, **fields)


def test_a_roll_needs_a_lodged_mission_a_story_and_an_umpire(play):
    with refused("has no mission waiting"):
        roll_raid(play, PRINCE, 3)
    lodge(play, PRINCE, VAULT)
    for words, fields in {
        "say how good a story it is": {"story": None},
        "no kind of story called “Tall”": {"story": "Tall"},
        "no circumstance called “Wet”": {"circumstances": ["Wet"]},
    }.items():
        with refused(words):
            roll_raid(play, PRINCE, 3, **fields)
    with refused(kind=Forbidden):
        roll_raid(play, PRINCE, 6, by="team-dark-empire")


def test_a_roll_is_taken_back_with_all_that_came_of_it(play):
    lodge(play, URR, f"engine/{TREBUCHET}")
    for die in 1, 6:
        assert_undone_cleanly(play, "resolve_raid", party=party(URR), story="Ordinary", die=die)


def test_taking_back_a_guards_roll_takes_only_the_raids_on_what_it_guards(play):
    watch = guard(play, 4)
    raid_on(play, VAULT, 6)
    raid_on(play, "army/elves", 6, "redbeards")
    with refused("1 later entry depends"):
        play.undo(target=watch)
    play.undo(target=watch, cascade=True)
    assert (result(play, PRINCE), result(play, "redbeards")) == (
        None,
        "die 6 → success (real dice)",
    )


def test_a_standing_guard_that_notices_nothing_tells_its_team_nothing(play):
    before = play.view("team-longbeards"), play.log("team-longbeards")
    play.lodge_raid(team="urr", target="treasury/longbeards")
    play.resolve_raid(party="longbeards-party-1", story="Ordinary", die=2)
    play.resolve_raid(party="urr-party-1", story="Ordinary", die=6)
    assert (play.view("team-longbeards"), play.log("team-longbeards")) == before
    play.lodge_raid(by="team-longbeards", team="longbeards", target="army/urr")


def test_a_standing_guard_that_meets_the_raiders_tells_its_team(play):
    play.lodge_raid(team="urr", target="treasury/longbeards")
    play.resolve_raid(party="longbeards-party-1", story="Ordinary", die=4)
    assert "raider driven off" in play.log("team-longbeards")[-1].text


@pytest.mark.parametrize(
    ("total", "first", "may_steal"),
    [
        (0, "The party loses a step", False),
        (1, "The party loses a step", False),
        (4, "Steal or spoil", True),
    ],
)
def test_only_a_raid_that_succeeds_is_offered_loot(play, total, first, may_steal):
    raid_on(play, VAULT, total)
    (prompt,) = play.state.prompts.values()
    ways = [way.label for way in prompt.ways]
    assert (ways[0], "Steal or spoil" in ways) == (first, may_steal)
