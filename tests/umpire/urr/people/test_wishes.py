from random import Random

import pytest

from tests.umpire.scenes import (
    URR,
    assert_undone_cleanly,
    last_said,
    readers,
    refused,
    without_team,
)
from tests.umpire.urr.talks import arrive, id_of, load, seats
from umpire.urr.people import filling, seating

GNOMES, ELVES, POPULAR = "gnomes", "elves", ("gnomes", "dark-empire")


def sign_up(play, **wishes):
    rows = [{"player": name, "wishes": teams} for name, teams in wishes.items()]
    return play.load_cast(players=rows, keep_roles=True)


def crowd(size, *wishes):
    return {f"Player {number}": list(wishes) for number in range(size)}


def board(play):
    return play.view()["cast"]["board"]


def place(play, name):
    return next(each for each in board(play)["places"] if each["name"] == name)


def pin(play, name, team, role=None):
    return play.pin_player(player=id_of(play, name), team=team, role=role)


def assert_nobody_is_left_out(play):
    players, empty = filling.available(play.state), filling.empty_roles(play.state)
    roles = [player.role for player in players if player.role]
    assert len(roles) == len(set(roles))
    assert len(roles) == len(players) or not empty
    if any(seating.is_key(play.state, role.id) for role in empty):
        assert all(seating.is_key(play.state, role) for role in roles)


@pytest.mark.parametrize("is_settled", [False, True])
def test_38_players_who_want_two_teams_all_get_a_role(play, is_settled):
    teams = [POPULAR[number % 2] for number in range(38)]
    asked = ({"team": team} if is_settled else {"wishes": [team]} for team in teams)
    play.load_cast(players=[{"player": f"Player {n}"} | row for n, row in enumerate(asked)])
    play.fill_roles()
    assert_nobody_is_left_out(play)
    assert board(play)["without_role"] == []
    got = sum(p.team == team for p, team in zip(play.state.players.values(), teams, strict=True))
    assert got == sum(team["roles"] for team in board(play)["teams"] if team["id"] in POPULAR)


@pytest.mark.parametrize("seed", range(25))
def test_nobody_is_left_out_while_a_role_is_open(play, seed):
    dice, teams = Random(seed), list(play.state.pack.teams)
    roles = [role for role in play.state.characters.values() if role.status == "playing"]
    dice.shuffle(roles)
    liked, rows = dice.sample(teams, dice.randint(2, len(teams))), []
    for number in range(dice.randint(1, 70)):
        row = {"player": f"Player {number}", "wishes": dice.sample(liked, dice.randint(0, 2))}
        row |= {"would_lead": dice.random() < 0.2, "friends": [f"Player {dice.randrange(70)}"]}
        if number and dice.random() < 0.2:
            role = roles.pop()
            row |= {"team": role.team, "role": role.id}
        elif dice.random() < 0.4:
            row["team"] = dice.choice(liked)
        rows.append(row)
    play.load_cast(players=rows)
    if seed % 2:
        arrive(play, rows[0]["player"], *(r["player"] for r in rows[1:] if dice.random() < 0.7))
    counted, moves = board(play)["fillable"], play.view()["cast"]["proposal"]
    play.fill_roles()
    assert_nobody_is_left_out(play)
    assert (counted, board(play)["fillable"]) == (len(moves), 0)


def test_the_board_says_who_got_which_wish(play):
    sign_up(play, **crowd(4, ELVES, GNOMES), Ada=[])
    for name in "Player 0", "Player 1", "Player 2", "Player 3":
        assert place(play, name)["wish"] is None
    play.fill_roles()
    assert (last_said(play), readers(play)) == ("5 roles cast by wishes.", set())
    # So few people all have key roles: the Elves have one, and the Gnomes two.
    assert [each["wish"] for each in board(play)["places"]] == [1, 2, 2, None, None]
    elves = next(team for team in board(play)["teams"] if team["id"] == ELVES)
    assert elves == {"id": ELVES, "cast": 1, "roles": 3, "first_wishes": 4}


def test_key_roles_go_to_those_who_would_lead_and_friends_sit_together(play):
    rows = [{"player": f"Player {n}", "would_lead": n >= 30} for n in range(40)]
    rows[0]["friends"] = ["PLAYER 39", "Nobody Known", "Player 0"]
    play.load_cast(players=rows)
    play.fill_roles()
    assert all(seating.is_key(play.state, seats(play)[row["player"]]) for row in rows[30:])
    assert place(play, "Player 0")["friends"] == [{"name": "Player 39", "together": True}]


def test_spares_are_used_only_when_asked_for_and_only_for_those_left_over(play):
    sign_up(play, **crowd(53, GNOMES))
    play.fill_roles()
    assert board(play)["without_role"] == ["Player 50", "Player 51", "Player 52"]
    assert board(play)["spares_usable"] == 3
    play.fill_roles(spares=True)
    assert board(play)["without_role"] == []
    assert sum(role["spare"] for role in play.view()["cast"]["roles"]) == 7


def test_a_late_sign_up_moves_nobody_until_the_cast_is_solved_again(play):
    sign_up(play, Ada=[ELVES, GNOMES])
    play.fill_roles()
    sign_up(play, Ada=[ELVES, GNOMES], Bo=[ELVES])
    play.fill_roles()
    assert (place(play, "Ada")["wish"], place(play, "Bo")["wish"]) == (1, None)
    assert_undone_cleanly(play, "fill_roles", again=True)
    play.fill_roles(again=True)
    assert (place(play, "Ada")["wish"], place(play, "Bo")["wish"]) == (2, 1)
    with refused("No cast is better"):
        play.fill_roles(again=True)


@pytest.mark.parametrize("begin", [lambda play: arrive(play, "Ada"), lambda p: p.start_clock()])
def test_on_the_day_nobody_with_a_role_in_hand_is_reshuffled(play, begin):
    sign_up(play, Ada=[ELVES, GNOMES])
    play.fill_roles()
    role = seats(play)["Ada"]
    sign_up(play, Ada=[GNOMES], Bo=[ELVES])
    begin(play)
    play.add_walk_in(name="Wyn")
    assert not board(play)["can_be_solved_again"]
    play.fill_roles(again=True)
    assert seats(play)["Ada"] == role


def test_solving_again_gives_back_a_listed_role_that_a_key_role_took(play):
    load(play, {"Ada": "chief-judge"})
    play.fill_roles()
    assert seats(play)["Ada"] != "chief-judge"
    load(play, {"Ada": "chief-judge"} | dict.fromkeys(crowd(20)))
    play.fill_roles(again=True)
    assert seats(play)["Ada"] == "chief-judge"


def test_somebody_moved_to_a_full_team_gets_a_role_there_when_it_is_solved_again(play):
    sign_up(play, **crowd(30, ELVES), Ada=[GNOMES])
    play.fill_roles()
    pin(play, "Ada", ELVES)
    assert last_said(play).endswith("Ada is pinned to Elves.")
    assert (seats(play)["Ada"], readers(play)) == (ELVES, set())
    play.fill_roles(again=True)
    assert_nobody_is_left_out(play)
    assert (place(play, "Ada")["team"], place(play, "Ada")["pinned"]) == (ELVES, "team")
    play.unpin_player(player=id_of(play, "Ada"))
    play.fill_roles(again=True)
    assert place(play, "Ada")["wish"] == 1


def test_not_even_a_key_role_takes_somebody_who_is_pinned(play):
    sign_up(play, Ada=[GNOMES], Bo=[GNOMES])
    pin(play, "Ada", URR, "chief-judge")
    play.fill_roles(again=True)
    assert seats(play)["Ada"] == "chief-judge"
    with refused("Ada is pinned to that role"):
        pin(play, "Bo", URR, "chief-judge")


def test_a_new_list_neither_moves_a_pinned_player_nor_gives_their_role_away(play):
    load(play, {"Ada": None, "Bo": None})
    pin(play, "Ada", URR, "chief-judge")
    load(play, {"Ada": GNOMES, "Bo": "chief-judge"})
    assert "Ada is pinned, and so is not moved." in last_said(play)
    assert seats(play) == {"Ada": "chief-judge", "Bo": URR}
    assert place(play, "Ada")["pinned"] == "role"


def test_a_pin_is_undone_and_a_senseless_one_is_refused(play):
    sign_up(play, Ada=[])
    ada = id_of(play, "Ada")
    assert_undone_cleanly(play, "pin_player", player=ada, team=ELVES)
    with refused("Ada is not pinned"):
        play.unpin_player(player=ada)
    with refused("belongs to Urr"):
        pin(play, "Ada", ELVES, "fabian")
    pin(play, "Ada", ELVES)
    with refused("pinned there already"):
        pin(play, "Ada", ELVES)


def test_a_team_that_is_removed_on_setup_takes_its_wishes_and_pins_along(play):
    sign_up(play, Ada=[ELVES, GNOMES])
    pin(play, "Ada", ELVES)
    without_team(play, ELVES)
    play.fill_roles(again=True)
    ada = place(play, "Ada")
    assert (ada["team"], ada["wishes"], ada["pinned"]) == (GNOMES, [GNOMES], None)


def test_a_similar_name_with_other_wishes_is_somebody_else_and_gets_no_key_or_role(play):
    sign_up(play, **{"Anna Berg": [ELVES], "Jan Jansen": [GNOMES]})
    play.fill_roles()
    anna, jan = id_of(play, "Anna Berg"), id_of(play, "Jan Jansen")
    sign_up(play, **{"Hanna Berg": [GNOMES], "Jan Janssen": [GNOMES]})
    assert anna not in play.state.players
    assert place(play, "Hanna Berg")["role"] is None
    assert id_of(play, "Jan Janssen") == jan


def test_a_new_spelling_on_a_list_of_names_keeps_the_wishes_and_the_badge(play):
    answers = {"wishes": (ELVES,), "pronouns": "he/him", "no_photos": True}
    play.load_cast(players=[{"player": "Jan Jansen", **answers}])
    play.load_cast(players=[{"player": "Jan Janssen"}])
    (jan,) = play.state.players.values()
    assert jan.listed.model_dump(exclude_none=True) == {"player": "Jan Janssen", **answers}


def test_a_view_solves_nothing_until_its_proposal_is_read(play, monkeypatch):
    solves = []
    monkeypatch.setattr(filling, "best_cast", lambda *problem: solves.append(problem) or {})
    sign_up(play, Ada=[ELVES], Bo=[])
    arrive(play, "Ada")
    cast = play.console.view(play.console.stations["game"]).cast
    assert (cast.board.fillable, cast == cast, solves) == (1, True, [])
    assert (cast.proposal, cast.proposal, len(solves)) == ((), (), 1)
