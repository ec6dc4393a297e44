from tests.umpire.scenes import URR, assert_undone_cleanly, last_said, needs, readers, refused
from tests.umpire.urr.sieges import need
from tests.umpire.urr.talks import SPARE, arrive, load, prioritise, seats


def filled(play, cast, absent=(), **priorities):
    prioritise(play, **priorities)
    load(play, cast)
    arrive(play, *(name for name in cast if name not in absent))
    play.fill_roles()
    return seats(play)


def test_those_without_a_role_get_their_teams_most_wanted(play):
    cast = filled(play, {"Ada": URR, "Bo": URR}, trade_master=1, chief_judge=2, high_king=2)
    assert cast == {"Ada": "trade-master", "Bo": "chief-judge"}
    assert (last_said(play), readers(play)) == ("2 roles filled by priority.", set())


def test_one_without_a_team_goes_wherever_the_need_is_greatest(play):
    assert filled(play, {"Ada": None}, high_king=2) == {"Ada": "high-king"}


def test_the_role_of_somebody_who_has_not_come_is_open(play):
    cast = filled(play, {"Ada": "fabian", "Bo": URR}, absent=["Ada"], fabian=2)
    assert cast == {"Ada": URR, "Bo": "fabian"}


def test_until_the_first_player_checks_in_everybody_is_expected(play):
    cast = {"Ada": "fabian", "Bo": URR, "Uma": "umpires"}
    assert filled(play, cast, ["Ada", "Bo"], fabian=1, chief_judge=2) == cast | {
        "Bo": "chief-judge"
    }


def test_a_key_role_takes_an_idle_stranger_before_anybody_who_has_a_role(play):
    cast = filled(play, {"Ada": "chief-judge", "Bo": "elves"}, fabian=1)
    assert cast == {"Ada": "chief-judge", "Bo": "fabian"}


def test_but_not_one_whose_own_team_has_a_key_role_empty(play):
    cast = filled(play, {"Ada": "chief-judge", "Bo": "longbeards"}, fabian=1, high_king=1)
    assert cast == {"Ada": "fabian", "Bo": "high-king"}


def test_failing_that_it_takes_the_player_of_its_own_teams_least_role(play):
    cast = {"Cy": "chief-whip", "Ada": "chief-judge", "Bo": "trade-master"}
    assert filled(play, cast, fabian=1, chief_judge=2) == cast | {"Bo": "fabian"}


def test_and_failing_that_somebody_of_the_largest_team(play):
    cast = {"Eve": "first-envoy", "Ada": "chief-judge", "Bo": "trade-master"}
    assert filled(play, cast, high_king=1) == cast | {"Ada": "high-king"}


def test_no_other_role_moves_a_player_and_no_role_moves_an_umpire_or_the_dead(play):
    prioritise(play, fabian=2, high_king=1, messalina=1)
    load(play, {"Ada": "chief-judge", "Bo": "messalina", "Uma": "umpires"})
    play.record_fate(character="chief-judge", fate="dead")
    with refused("Nobody is free"):
        play.fill_roles()


def test_spares_are_kept_for_recasts(play):
    assert SPARE not in filled(play, {f"P{n}": URR for n in range(14)}, harbour_master=1).values()


def test_with_only_32_of_the_50_here_every_key_role_is_filled(play):
    roles = [key for key, role in play.state.pack.roles.items() if not role.spare]
    load(play, {f"Player {n}": role for n, role in enumerate(roles)})
    arrive(play, *(f"Player {n}" for n in range(18, 50)))
    prioritise(play, prince_of_darkness=1, messalina=1, fabian=1, high_king=1)
    play.fill_roles()
    cast = play.view()["cast"]
    assert [role["id"] for role in cast["roles"] if role["key"] and role["empty"]] == []
    assert all(each["role"] for each in cast["players"] if each["present"])
    assert cast["proposal"] == []


def test_the_game_umpire_sees_the_empty_key_roles_and_what_filling_would_do(play):
    prioritise(play, fabian=1, high_king=1)
    assert play.view()["needs"] == []
    load(play, {"Ada": "chief-judge"})
    assert need(play, "2 key roles are empty")["text"] == "Captain Regent Fabian and High King."
    assert needs(play) == []
    assert play.view()["cast"]["proposal"] == [
        "Ada takes Captain Regent Fabian (Urr), leaving Chief Judge."
    ]


def test_filling_is_undone_as_one(play):
    load(play)
    assert_undone_cleanly(play, "fill_roles")


def test_undoing_a_recast_does_not_leave_its_player_in_a_role_that_was_filled_since(play):
    prioritise(play, high_king=1)
    load(play, {"Ada": "fabian"})
    play.record_fate(character="fabian", fate="dead")
    skipped = play.skip_recast(character="fabian")
    play.fill_roles()
    play.undo(target=skipped, cascade=True)
    assert seats(play) == {"Ada": "fabian"}
