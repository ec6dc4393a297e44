import time

import pytest

from tests.umpire.scenes import (
    URR,
    amend,
    assert_undone_cleanly,
    last_said,
    readers,
    refused,
    without_team,
)
from tests.umpire.urr.talks import CAST, SPARE, arrive, id_of, load, player, rows, seats
from umpire.engine.cast import MAX_PLAYERS
from umpire.engine.refusals import Forbidden, Malformed
from umpire.urr.people.casting import CASTING
from umpire.urr.setup.loading import in_play


def changes(play):
    return list(play.log()[-1].details)


def test_a_list_gives_each_player_a_role_or_a_team_or_neither(play):
    load(play, Eve=None)
    assert seats(play) == CAST | {"Eve": None}
    assert last_said(play) == "The cast list has 5 players and 1 umpire."
    assert changes(play) == [
        "Ada plays Captain Regent Fabian (Urr).",
        "Bo plays Chief Judge (Urr).",
        "Cy plays Messalina (Dark Empire).",
        "Di waits for a role (Urr).",
        "Uma is an umpire.",
        "Eve waits for a role (Any team).",
    ]
    assert readers(play) == set()


def test_a_team_sees_its_own_players_and_a_table_only_the_umpires(play):
    load(play)
    for station, names in ("team-urr", {"Ada", "Bo"}), ("table-1", {"Uma"}), ("hall", set()):
        view = str(play.view(station))
        assert {name for name in CAST if repr(name) in view} == names


def test_casting_and_checking_in_do_not_begin_the_game(play):
    load(play)
    arrive(play, "Ada")
    assert not in_play(play.state)


def test_the_same_list_again_changes_nothing(play):
    load(play)
    arrive(play, "Ada")
    before = play.state
    load(play, dict(reversed(CAST.items())))
    assert (play.state, changes(play)) == (before, [])


def test_a_corrected_list_keeps_check_ins_and_walk_ins(play):
    load(play)
    arrive(play, "Ada", "Bo", "Cy")
    play.add_walk_in(name="Wyn", team="elves")
    load(play, {"Ada": "chief-judge", "Bo": "fabian", "Di": URR, "Uma": "umpires"})
    assert changes(play) == [
        "Cy leaves the cast, though checked in.",
        "Ada plays Chief Judge (Urr), and is no longer Captain Regent Fabian.",
        "Bo plays Captain Regent Fabian (Urr), and is no longer Chief Judge.",
    ]
    assert [each.name for each in play.state.players.values() if each.present] == [
        "Ada",
        "Bo",
        "Wyn",
    ]


def test_a_row_that_is_as_it_was_does_not_undo_what_has_happened_since(play):
    load(play)
    play.give_role(player=id_of(play, "Di"), role="trade-master")
    play.record_fate(character="fabian", fate="dead")
    play.recast(character="fabian", role=SPARE)
    load(play, Eve="high-king")
    assert seats(play) == CAST | {"Ada": SPARE, "Di": "trade-master", "Eve": "high-king"}


def test_a_changed_row_takes_its_role_from_whoever_has_it(play):
    load(play)
    play.add_walk_in(name="Wyn", role="high-king")
    load(play, Di="high-king")
    assert seats(play) == CAST | {"Di": "high-king", "Wyn": "longbeards"}


def test_a_walk_in_who_is_added_to_the_list_is_the_same_person(play):
    play.add_walk_in(name="zoe  de wit")
    load(play, {"Zoë de Wit": "fabian"})
    assert [(each.name, each.present) for each in play.state.players.values()] == [
        ("Zoë de Wit", True)
    ]


def test_a_name_that_is_spelt_better_in_the_same_seat_keeps_its_check_in(play):
    load(play, {"Jan Jansen": URR, "Piet Pieters": URR, "Els Smit": "fabian"})
    arrive(play, "Jan Jansen", "Piet Pieters", "Els Smit")
    load(play, {"Jan Janssen": URR, "Piet Pieterse": URR, "Eva Smid": "fabian"})
    assert "Jan Jansen is now spelt Jan Janssen." in changes(play)
    assert {each.name: each.present for each in play.state.players.values()} == {
        "Jan Janssen": True,
        "Piet Pieterse": True,
        "Eva Smid": False,
    }


@pytest.mark.parametrize(
    ("row", "words", "kind"),
    [
        ({"player": " ADA ", "team": None}, "ADA is listed twice", Malformed),
        ({"player": "Eve", "team": URR, "role": "fabian"}, "“fabian” is listed twice", Malformed),
        ({"player": " ", "team": URR}, "cannot be empty", Malformed),
        ({"player": "Eve", "team": "atlantis"}, "no team called “atlantis”", None),
        ({"player": "Eve", "team": URR, "role": "mayor"}, "no role called “mayor”", None),
        ({"player": "Eve", "team": URR, "role": "high-king"}, "listed in Longbeards", None),
        ({"player": "Eve", "team": URR, "role": "trade-master"}, "who is dead", None),
    ],
)
def test_one_wrong_row_refuses_the_whole_list(play, row, words, kind):
    play.record_fate(character="trade-master", fate="dead")
    with refused(words, kind) if kind else refused(words):
        play.load_cast(players=[*rows(play, CAST), row])
    assert seats(play) == {}


def test_only_the_game_umpire_loads_a_list(play):
    with refused("Ask the game umpire", Forbidden):
        play.load_cast(by="umpire", players=rows(play, CAST))


def test_a_list_is_undone_and_so_is_a_corrected_one(play):
    assert_undone_cleanly(play, "load_cast", players=rows(play, CAST))
    load(play)
    assert_undone_cleanly(play, "load_cast", players=rows(play, {"Ada": SPARE, "Eve": "fabian"}))


def test_undoing_a_check_in_leaves_a_later_list_standing(play):
    load(play)
    (arrival,) = arrive(play, "Cy")
    load(play, {"Ada": "fabian"})
    play.undo(target=arrival)
    assert seats(play) == {"Ada": "fabian"}


def test_the_export_has_the_cast_as_it_stands(play):
    load(play, {"Ada": "fabian", "Eve": None, "Uma": "umpires"})
    arrive(play, "Ada")
    play.record_fate(character="fabian", fate="dead", cause="raid")
    play.recast(character="fabian", role=SPARE)
    assert list(CASTING.table(play.state)) == [
        ("Player", "Team", "Role", "Checked in", "Played before"),
        (
            "Ada",
            "Urr",
            "Harbour Master",
            "yes",
            "Captain Regent Fabian, who died in a raid in turn 1",
        ),
        ("Eve", "Any team", "", "no", ""),
        ("Uma", "Umpires", "", "no", ""),
    ]


def test_the_longest_list_is_loaded_replaced_and_looked_at_without_a_long_wait(play):
    began = time.process_time()
    for surname in "Jansen", "Janssen":
        load(play, {f"Player {number} {surname}": None for number in range(MAX_PLAYERS)})
        assert len(play.view()["cast"]["players"]) == MAX_PLAYERS
    assert time.process_time() - began < 8
    with refused("at most 2,000 people"):
        play.add_walk_in(name="Wyn")


def test_before_play_a_player_follows_a_role_that_the_pack_moves(play):
    load(play)
    amend(play, roles__chief_judge__team="gnomes")
    assert player(play, "Bo")["seat"] == "Chief Judge (Gnomes)"


def test_before_play_a_player_whose_role_leaves_the_pack_waits_and_the_log_says_so(play):
    load(play)
    amend(play, roles__chief_judge=None)
    assert seats(play)["Bo"] == URR
    assert last_said(play).endswith("Bo waits for a role, since Chief Judge has left the pack.")


def test_before_play_the_players_of_a_team_that_leaves_the_pack_can_go_anywhere(play):
    load(play, Eve="first-envoy", Flo="elves")
    without_team(play, "elves")
    assert seats(play) == CAST | {"Eve": None, "Flo": None}


def test_a_spare_that_is_cast_stays_in_play_when_the_pack_renames_it(play):
    load(play, Eve=SPARE)
    amend(play, roles__harbour_master__name="Dock Master")
    assert play.state.playing(SPARE).name == "Dock Master"


def test_in_play_the_pack_takes_nobodys_role_away(play):
    load(play)
    play.start_clock()
    amend(play, roles__chief_judge=None, roles__fabian__team="gnomes")
    assert [player(play, name)["seat"] for name in ("Ada", "Bo")] == [
        "Captain Regent Fabian (Urr)",
        "Chief Judge (Urr)",
    ]


def test_no_team_of_a_pack_takes_the_umpires_name(play):
    elves = play.state.pack.teams["elves"].model_dump(mode="json")
    with refused("No team can be called “umpires”", Malformed):
        amend(play, teams__umpires=elves | {"mark": "Z"})


def test_undoing_the_whole_cast_during_play_asks_first(play):
    loaded = load(play)
    play.start_clock()
    with refused("whole cast out of a game that is under way") as asked:
        play.undo(target=loaded)
    assert play.state.players
    (remedy,) = asked.value.remedies
    play.undo(target=remedy.command["target"], cascade=remedy.command["cascade"])
    assert not play.state.players
