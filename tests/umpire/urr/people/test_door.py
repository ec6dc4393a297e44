import pytest

from tests.umpire.scenes import URR, assert_undone_cleanly, last_said, readers, refused
from tests.umpire.urr.talks import CAST, SPARE, arrive, id_of, load, player, seats
from umpire.engine.refusals import Forbidden


@pytest.fixture
def who(play):
    """The usual cast is loaded, and these are its ids."""
    load(play)
    return {name: id_of(play, name) for name in CAST}


def test_any_umpire_checks_people_in_and_out(play, who):
    play.check_in(by="umpire", player=who["Ada"])
    assert (last_said(play), readers(play)) == ("Ada has checked in.", {"door"})
    assert player(play, "Ada")["present"]
    play.check_in(by="umpire", player=who["Ada"], present=False)
    assert last_said(play) == "Ada has checked out."
    assert (player(play, "Ada")["present"], seats(play)) == (False, CAST)


def test_nobody_checks_in_twice_or_leaves_before_coming(play, who):
    arrive(play, "Ada")
    with refused("Ada is already checked in"):
        play.check_in(player=who["Ada"])
    with refused("Bo is not checked in"):
        play.check_in(player=who["Bo"], present=False)


def test_undoing_one_check_in_drags_nothing_else_along(play, who):
    first, *_ = arrive(play, "Ada", "Bo", "Di")
    play.add_walk_in(name="Wyn")
    play.swap_players(player=who["Ada"], other=who["Bo"])
    play.fill_roles()
    cast = seats(play)
    play.undo(by="umpire", target=first)
    assert [each.name for each in play.state.players.values() if each.present] == [
        "Bo",
        "Di",
        "Wyn",
    ]
    assert seats(play) == cast


def test_a_walk_in_is_checked_in_at_once_with_a_role_a_team_or_neither(play):
    play.add_walk_in(name=" Wyn  Jones ", role="fabian")
    assert (
        last_said(play) == "Wyn Jones has checked in. Wyn Jones plays Captain Regent Fabian (Urr)."
    )
    play.add_walk_in(name="Xi", team="umpires")
    play.add_walk_in(name="Yan")
    assert seats(play) == {"Wyn Jones": "fabian", "Xi": "umpires", "Yan": None}
    assert play.view("table-1")["umpires"] == ["Xi"]


def test_a_walk_in_takes_a_latecomers_role_only_when_told_to_and_never_a_present_players(play, who):
    arrive(play, "Ada")
    with refused("Ada is here, and has that role"):
        play.add_walk_in(name="Wyn", role="fabian")
    with refused("Bo is cast as Chief Judge, and may still come"):
        play.add_walk_in(name="Wyn", role="chief-judge")
    play.add_walk_in(name="Wyn", role="chief-judge", override="They are not coming")
    assert seats(play) == CAST | {"Bo": URR, "Wyn": "chief-judge"}


@pytest.mark.parametrize("walk_in", [{"name": "TBA"}, {"name": "Wyn", "role": "chief-judge"}])
def test_a_walk_in_whom_the_first_release_let_in_is_not_undone_with_an_earlier_entry(
    play, who, monkeypatch, walk_in
):
    earlier = play.announce(text="The doors are open")
    with monkeypatch.context() as patch:
        patch.setattr("umpire.urr.people.door.fault_of", lambda _: None)
        patch.setattr("umpire.engine.tap.Tap.warn", lambda *_, **__: None)
        play.add_walk_in(**walk_in)
    play.undo(target=earlier)
    assert player(play, walk_in["name"])["present"]


def test_somebody_on_the_list_is_no_walk_in(play, who):
    with refused("Ada is on the list"):
        play.add_walk_in(name="ádá")


def test_whoever_had_a_role_that_is_given_away_waits_in_their_team(play, who):
    play.give_role(player=who["Cy"], role="fabian")
    assert last_said(play) == (
        "Ada waits for a role (Urr), and is no longer Captain Regent Fabian. "
        "Cy plays Captain Regent Fabian (Urr), and is no longer Messalina."
    )
    assert seats(play) == CAST | {"Ada": URR, "Cy": "fabian"}


def test_a_player_can_be_given_only_a_team_or_be_made_an_umpire(play, who):
    play.give_role(player=who["Ada"])
    play.give_role(player=who["Bo"], team="elves")
    play.give_role(player=who["Cy"], team="umpires")
    assert seats(play) == CAST | {"Ada": URR, "Bo": "elves", "Cy": "umpires"}


def test_a_role_is_given_only_if_it_is_alive_new_to_the_player_and_of_the_team_named(play, who):
    play.record_fate(character="high-king", fate="dead")
    for seat, words in (
        ({"role": "high-king"}, "High King is dead"),
        ({"role": "fabian"}, "cast already"),
        ({"role": "messalina", "team": "elves"}, "Messalina belongs to Dark Empire"),
        ({"role": "mayor"}, "no role called “mayor”"),
        ({"team": "atlantis"}, "no team called “atlantis”"),
    ):
        with refused(words):
            play.give_role(player=who["Ada"], **seat)


def test_two_players_swap_roles_and_teams(play, who):
    play.swap_players(player=who["Ada"], other=who["Cy"])
    play.swap_players(player=who["Bo"], other=who["Uma"])
    swapped = {"Ada": "messalina", "Cy": "fabian", "Bo": "umpires", "Uma": "chief-judge"}
    assert seats(play) == CAST | swapped
    assert player(play, "Ada")["team"] == "dark-empire"
    with refused("would change nothing"):
        play.swap_players(player=who["Ada"], other=who["Ada"])


def test_the_player_of_a_dead_character_moves_only_by_a_recast(play, who):
    play.record_fate(character="fabian", fate="dead")
    with refused("Ada is waiting to be recast"):
        play.give_role(player=who["Ada"], role=SPARE)
    with refused("Ada is waiting to be recast"):
        play.swap_players(player=who["Bo"], other=who["Ada"])


def test_a_player_who_is_removed_leaves_an_open_role(play, who):
    play.remove_player(player=who["Ada"])
    assert last_said(play) == "Ada leaves the cast."
    (fabian,) = (role for role in play.view()["cast"]["roles"] if role["id"] == "fabian")
    assert (fabian["player"], fabian["empty"]) == (None, True)


def test_what_is_shuffled_about_before_the_game_leaves_no_trace(play, who):
    before = play.state
    play.give_role(player=who["Ada"], role=SPARE)
    play.swap_players(player=who["Ada"], other=who["Bo"])
    assert play.state.playing(SPARE)
    for name in "Ada", "Bo":
        play.give_role(player=who[name], role=CAST[name])
    assert play.state == before


@pytest.mark.parametrize("begin", ["start_clock", "end_turn"])
def test_in_play_a_role_goes_into_the_history_and_a_spare_stays_in_the_game(play, who, begin):
    getattr(play, begin)()
    play.give_role(player=who["Ada"], role=SPARE)
    play.give_role(player=who["Ada"], role="high-king")
    assert player(play, "Ada")["history"] == ["Captain Regent Fabian", "Harbour Master"]
    assert play.state.playing(SPARE)


def test_each_is_undone_and_refuses_a_player_who_is_not_there(play, who):
    assert_undone_cleanly(play, "add_walk_in", name="Wyn", role=SPARE)
    for tag, fields in {
        "check_in": {},
        "give_role": {"role": "messalina"},
        "swap_players": {"other": who["Cy"]},
        "remove_player": {},
    }.items():
        assert_undone_cleanly(play, tag, player=who["Ada"], **fields)
        with refused("no player called “nobody”"):
            getattr(play, tag)(player="nobody", **fields)


def test_undoing_a_removal_never_gives_a_role_two_players(play, who):
    removal = play.remove_player(player=who["Ada"])
    play.give_role(player=who["Di"], role="fabian")
    with refused("1 later entry depends"):
        play.undo(target=removal)


def test_only_the_game_umpire_moves_players(play, who):
    for tag in "add_walk_in", "give_role", "swap_players", "remove_player", "fill_roles":
        with refused("Ask the game umpire", Forbidden):
            getattr(play, tag)(by="umpire")
    with refused("Ask an umpire", Forbidden):
        play.check_in(by="table-1", player=who["Ada"])
