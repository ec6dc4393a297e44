import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    last_said,
    lay,
    readers,
    refused,
)
from tests.umpire.urr.sieges import (
    HEAVY,
    TREBUCHET,
    any_umpire_passes,
    emplace,
    only_the_game_umpire_passes,
)


def engines(play, station="hall"):
    return {
        engine["id"]: (engine["team"], engine["area"]) for engine in play.view(station)["engines"]
    }


def test_all_see_the_princes_two_trebuchets_and_only_its_owners_the_one_in_the_vales(play):
    assert engines(play) == {TREBUCHET: (PRINCE, "camp"), "trebuchet-2": (PRINCE, "camp")}
    assert engines(play, "team-longbeards")[HEAVY] == ("longbeards", None)


def test_an_engine_that_is_put_on_the_map_is_public(play):
    play.add_engine(by="umpire", team=URR, kind="trebuchet", area="quarter-1")
    assert engines(play)["trebuchet-3"] == (URR, "quarter-1")
    assert last_said(play, "hall").startswith("Trebuchet 3 now stands in ")


def test_one_in_the_vales_is_known_to_its_team_alone(play):
    seq = play.add_engine(team="gnomes", kind="trebuchet", area="vales")
    assert readers(play, seq) == {"team-gnomes"}


def test_an_umpire_is_warned_of_an_engine_on_another_sides_ground(play):
    fields = {"team": PRINCE, "kind": "trebuchet", "area": "quarter-1"}
    any_umpire_passes("another side holds it", play.add_engine, **fields)


def test_only_one_heavy_trebuchet_stands_at_a_time(play):
    fields = {"team": PRINCE, "kind": "heavy-trebuchet", "area": "camp"}
    second = only_the_game_umpire_passes("no more than 1", play.add_engine, **fields)
    play.undo(target=second)
    play.destroy_engine(engine=HEAVY, reason="Rockfall")
    play.add_engine(**fields)
    assert "heavy-trebuchet-2" in engines(play)


def test_the_longbeards_hire_out_the_heavy_trebuchet(play):
    seq = play.hand_over_engine(engine=HEAVY, to=PRINCE)
    assert last_said(play) == "Longbeards hand Heavy trebuchet over to Dark Empire."
    assert readers(play, seq) == {"team-longbeards", "team-dark-empire"}
    with refused("Dark Empire has Heavy trebuchet already."):
        play.hand_over_engine(engine=HEAVY, to=PRINCE)


def test_all_see_an_engine_destroyed_and_only_the_umpires_read_why(play):
    play.destroy_engine(engine=TREBUCHET, reason="Treachery")
    assert TREBUCHET not in engines(play)
    assert last_said(play, "hall") == "Dark Empire loses Trebuchet 1."
    assert (play.log("hall")[-1].details, play.log()[-1].details) == ((), ("Why: Treachery",))
    with refused("Trebuchet 1 has been destroyed."):
        play.hand_over_engine(engine=TREBUCHET, to=URR)


@pytest.mark.parametrize(("taker", "survives"), [(URR, False), (PRINCE, True)])
def test_an_engine_is_lost_when_another_side_takes_its_area(storming, taker, survives):
    emplace(storming)
    lay(storming, "attack", "field-1", team=taker)
    for side in "attack", "defence":
        storming.close_commitments(side=side)
    assert (TREBUCHET in engines(storming)) == survives
    assert "trebuchet-2" in engines(storming)


def test_what_is_not_in_the_game_is_refused(play):
    known = {"team": URR, "kind": "trebuchet", "area": "quarter-1"}
    for field in known:
        with refused("called “moon”"):
            play.add_engine(**known | {field: "moon"})
    with refused("no team called “moon”"):
        play.hand_over_engine(engine=HEAVY, to="moon")
    with refused("no engine called “moon”"):
        play.destroy_engine(engine="moon", reason="Fire")


def test_each_can_be_taken_back(play):
    assert_undone_cleanly(play, "add_engine", team=PRINCE, kind="colossus", area="camp")
    assert_undone_cleanly(play, "hand_over_engine", engine=HEAVY, to=URR)
    assert_undone_cleanly(play, "destroy_engine", engine=HEAVY, reason="Fire")


def test_taking_back_one_engine_leaves_the_next_its_number(play):
    first = play.add_engine(team=PRINCE, kind="trebuchet", area="camp")
    play.add_engine(team=PRINCE, kind="trebuchet", area="field-2")
    play.undo(target=first)
    assert engines(play)["trebuchet-4"] == (PRINCE, "field-2")


def test_an_engine_is_hired_for_a_fee_in_one_entry(play):
    play.hand_over_engine(engine="heavy-trebuchet-1", to="dark-empire", fee=60)
    gold = {team: sums["gold"] for team, sums in play.state.balances.items()}
    assert (gold["dark-empire"], gold["longbeards"]) == (440, 660)
