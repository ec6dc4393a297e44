import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    amend,
    assert_undone_cleanly,
    follow,
    held,
    ids,
    last_said,
    lay,
    needs,
    readers,
    refused,
    to_turn,
)
from tests.umpire.urr.sieges import need, only_the_game_umpire_passes
from tests.umpire.urr.talks import RED, RED_AND_PRINCE, agreement, carry_out, due, treaty
from umpire.engine.refusals import Forbidden

DUE = "A term of an agreement is due"
PAYS = "Dark Empire pays Redbeards"
HOME = "Dark Empire gives back the units that Redbeards lent"
SPEARS = ids(RED, "infantry", 1, 2)
WHY = {"reason": "So ruled"}


def promise(play, key=None, **fields):
    usual = {"payer": PRINCE, "to": RED, "amount": 20}
    return play.agree_payment(agreement=key or treaty(play), **usual | fields)


def lend(play, units=SPEARS, **fields):
    """Gives the agreement, once the units have changed hands."""
    key = treaty(play)
    play.agree_loan(agreement=key, to=PRINCE, units=units, **fields)
    carry_out(play)
    return key


def roster(play, team):
    return {unit["id"]: unit["name"] for unit in play.view(f"team-{team}")["units"]}


def test_nothing_is_due_without_proof_and_nothing_is_paid_without_a_tap(play):
    key = treaty(play, proven=False)
    promise(play, key)
    assert needs(play) == []
    play.prove_agreement(agreement=key)
    assert (need(play, DUE)["text"], need(play, DUE)["secret"]) == (f"{PAYS} 20 gold.", True)
    assert held(play, RED) == 150
    follow(play, "Carry it out")
    assert (held(play, PRINCE), held(play, RED), needs(play)) == (480, 170, [])
    assert last_said(play).endswith(f"and Redbeards is carried out: {PAYS} 20 gold.")
    assert readers(play) == RED_AND_PRINCE


def test_a_later_payment_comes_up_in_its_turn_and_stays_until_it_is_dealt_with(play):
    promise(play, turn=2, resource="food")
    assert due(play) == []
    for _ in range(2):
        play.end_turn()
        assert due(play) == [f"{PAYS} 20 food"]


def test_a_weekly_payment_is_on_each_upkeep_sheet_for_all_the_weeks_of_it(play):
    promise(play, often="every_week")
    play.end_turn()
    assert due(play) == [f"{PAYS} 80 gold for weeks 1–4", f"{PAYS} 20 gold for week 5"]
    sheets = [sheet["week"] for sheet in reversed(play.view()["sheets"])]
    assert [each["week"] for each in agreement(play)["dues"]] == sheets
    carry_out(play)
    assert (held(play, RED), due(play)) == (230, [f"{PAYS} 20 gold for week 5"])


def test_a_storm_is_no_new_week(play):
    to_turn(play, 2)
    promise(play, often="every_week")
    carry_out(play)
    play.declare_storm()
    play.end_turn()
    assert due(play) == []


def test_no_week_is_owed_from_before_the_term_or_the_proof(play):
    early, unproven = treaty(play), treaty(play, proven=False)
    promise(play, unproven, often="every_week")
    to_turn(play, 3)
    play.prove_agreement(agreement=unproven)
    promise(play, early, often="every_week")
    assert [[d["week"] for d in each["dues"]] for each in play.view()["agreements"]] == [[6], [6]]


def test_a_payment_that_the_books_cannot_bear_stays_due(play):
    promise(play, amount=1_000_000, often="every_week")
    with refused("cannot pay 4,000,000"):
        carry_out(play, override="Please")
    assert len(due(play)) == 1


def test_a_term_that_is_not_kept_leaves_the_agreement_standing(play):
    promise(play, often="every_week")
    follow(play, "Not kept")
    assert last_said(play).endswith(f"is not kept: {PAYS} 80 gold for weeks 1–4.")
    play.end_turn()
    assert (held(play, RED), due(play)) == (150, [f"{PAYS} 20 gold for week 5"])


def test_two_umpires_do_not_carry_out_one_term_twice_and_no_team_does_it_once(play):
    term = str(promise(play))
    with refused("Ask an umpire", Forbidden):
        play.carry_out_term(by="team-redbeards", due=term)
    play.carry_out_term(due=term)
    for again in play.carry_out_term, play.pass_over_term:
        with refused("has been dealt with"):
            again(by="umpire", due=term)


def test_nothing_is_due_under_an_agreement_that_has_ended(play):
    key = treaty(play)
    promise(play, key, often="every_week")
    play.end_agreement(agreement=key, how="ended")
    assert due(play) == []


def test_whether_an_open_agreement_is_kept_is_still_the_parties_business(play):
    promise(play, treaty(play, secret=False))
    before = play.view("team-urr")
    assert before["agreements"][0]["dues"] == []
    assert agreement(play, "team-redbeards")["dues"][0]["team"] == PRINCE
    carry_out(play)
    assert (readers(play), play.view("team-urr")) == (RED_AND_PRINCE, before)


def test_the_umpires_are_not_asked_while_diplomacy_is_on_paper(play):
    promise(play)
    play.leave_on_paper(job="diplomacy")
    assert needs(play) == []


def test_the_hall_learns_of_a_change_of_sides_but_not_of_the_agreement_behind_it(play):
    play.agree_side(agreement=treaty(play), who=RED, allegiance="prince")
    assert play.log("hall") == []
    carry_out(play)
    assert [entry.text for entry in play.log("hall")] == [
        "Announced: Redbeards are now on the Prince’s side."
    ]


def test_a_team_that_has_changed_sides_already_has_kept_its_word(play):
    play.agree_side(agreement=treaty(play), who=RED, allegiance="prince")
    play.set_allegiance(team=RED, allegiance="prince")
    carry_out(play)
    assert (due(play), readers(play)) == ([], RED_AND_PRINCE)


def test_the_leader_of_a_side_leaves_it_only_by_the_game_umpires_word(play):
    term = play.agree_side(agreement=treaty(play), who=PRINCE, allegiance="neutral")
    only_the_game_umpire_passes("leads a side", play.carry_out_term, due=str(term))
    assert play.state.allegiances[PRINCE] == "neutral"


def test_lent_units_serve_the_borrower_under_their_own_teams_name(play):
    lend(play)
    assert readers(play) == RED_AND_PRINCE
    assert roster(play, PRINCE)[SPEARS[0]] == "Infantry 1 (Redbeards)"
    assert SPEARS[0] not in roster(play, RED)
    play.declare_storm()
    lay(play, "attack", "field-1", SPEARS, override="They are here")
    assert [stack["team"] for stack in play.view("hall")["stacks"]] == [PRINCE]
    assert "Redbeards" not in str(play.log("hall") + play.log("team-urr"))


def test_a_team_that_lends_its_whole_army_still_eats(play):
    lend(play, ids(RED, "infantry", *range(1, 11)))
    assert play.view("team-redbeards")["sheets"][0]["bills"][0]["due"]["food"] == 20


@pytest.mark.parametrize("name", ["Redbeards", "Dwarves (red)"])
def test_they_go_home_in_the_turn_agreed_just_as_they_came(play, name):
    amend(play, teams__redbeards__name=name)
    before = play.state.units
    lend(play, back_in=2)
    assert due(play) == []
    play.end_turn()
    assert due(play) == [HOME.replace("Redbeards", name)]
    carry_out(play)
    assert (play.state.units, due(play)) == (before, [])


def test_or_when_the_agreement_ends_and_undoing_a_loss_does_not_call_them_back(play):
    key = lend(play)
    loss = play.remove_units(units=SPEARS[:1], **WHY)
    play.end_agreement(agreement=key, how="ended")
    assert due(play) == [HOME]
    carry_out(play)
    play.undo(target=loss)
    assert [play.state.units[unit].team for unit in SPEARS] == [RED, RED]


def test_nothing_is_due_back_if_all_have_fallen(play):
    key = lend(play)
    play.remove_units(units=SPEARS, **WHY)
    play.end_agreement(agreement=key, how="ended")
    assert due(play) == []


def test_a_unit_that_two_agreements_name_goes_home_under_the_one_that_lent_it(play):
    first, second = treaty(play), treaty(play)
    lent = ((first, SPEARS[:1]), (second, SPEARS))
    for term in [play.agree_loan(agreement=key, to=PRINCE, units=units) for key, units in lent]:
        play.carry_out_term(due=str(term))
    play.end_agreement(agreement=second, how="ended")
    carry_out(play)
    assert [play.state.units[unit].team for unit in SPEARS] == [PRINCE, RED]


def test_units_that_are_kept_can_still_be_sent_home_by_a_correction(play):
    before = play.state.units[SPEARS[0]]
    play.end_agreement(agreement=lend(play), how="ended")
    follow(play, "Not kept")
    assert SPEARS[0] in roster(play, PRINCE)
    play.correct_unit(unit=SPEARS[0], serves=RED, **WHY)
    assert play.state.units[SPEARS[0]] == before


def test_a_return_that_is_not_kept_comes_up_again_when_the_agreement_is_broken(play):
    key = lend(play, back_in=2)
    play.end_turn()
    follow(play, "Not kept")
    assert due(play) == []
    play.end_agreement(agreement=key, how="broken", by_=RED)
    assert due(play) == [HOME]
    carry_out(play)
    assert ([play.state.units[unit].team for unit in SPEARS], due(play)) == ([RED, RED], [])


def test_and_in_every_later_turn_until_they_are_home(play):
    play.end_agreement(agreement=lend(play), how="ended")
    for _ in range(2):
        follow(play, "Not kept")
        assert due(play) == []
        play.end_turn()
        assert due(play) == [HOME]
    carry_out(play)
    play.end_turn()
    assert (SPEARS[0] in roster(play, RED), due(play)) == (True, [])


def test_both_parties_read_which_units_change_hands(play):
    key = treaty(play)
    play.agree_loan(agreement=key, to=PRINCE, units=SPEARS)
    play.remove_units(units=SPEARS[1:], **WHY)
    carry_out(play)
    play.end_agreement(agreement=key, how="ended")
    carry_out(play)
    for team in RED_AND_PRINCE:
        lent, _, back = play.log(team)[-3:]
        assert "Lent to Dark Empire: Infantry 1." in str(lent)
        assert "Back with Redbeards: Infantry 1." in str(back)


def test_a_lender_sees_whom_its_units_serve_but_not_what_the_borrower_does_with_them(play):
    lend(play, back_in=3)
    loan = {"to": PRINCE, "back_in": 3, "units": ["Infantry 1", "Infantry 2"]}
    assert [agreement(play, f"team-{team}")["loans"] for team in (RED, PRINCE)] == [[loan], []]
    before = play.view("team-redbeards")
    play.move_units(units=SPEARS, to="camp")
    play.remove_units(units=SPEARS, **WHY)
    assert play.view("team-redbeards") == before
    to_turn(play, 3)
    assert agreement(play, "team-redbeards")["loans"] == []


def test_units_that_are_gone_cannot_be_lent(play):
    play.agree_loan(agreement=treaty(play), to=PRINCE, units=SPEARS)
    play.remove_units(units=SPEARS, **WHY)
    with refused("Redbeards have none of those units left"):
        carry_out(play)


def test_no_unit_changes_hands_under_a_token(storming):
    guard, key = ids(PRINCE, "infantry", 1), lend(storming)
    storming.agree_loan(agreement=key, to=RED, units=guard)
    lay(storming, "attack", "field-1", guard + SPEARS, override="They are here")
    with refused("Dark Empire Infantry 1 is under token"):
        carry_out(storming)
    storming.end_agreement(agreement=key, how="ended")
    with refused("Infantry 1 (Redbeards) is under token"):
        carry_out(storming)


def test_an_umpire_is_asked_about_units_that_a_loan_leaves_on_hostile_ground(play):
    play.agree_loan(agreement=treaty(play, PRINCE, URR), to=PRINCE, units=["urr-militia-1"])
    carry_out(play)
    assert needs(play) == ["Dark Empire stands on another side’s ground"]


def test_carrying_out_and_passing_over_are_undone(play):
    key = treaty(play)
    for term in (
        promise(play, key),
        play.agree_loan(agreement=key, to=PRINCE, units=SPEARS),
        play.agree_side(agreement=key, who=RED, allegiance="prince"),
    ):
        assert_undone_cleanly(play, "carry_out_term", due=str(term))
        assert_undone_cleanly(play, "pass_over_term", due=str(term))


def test_one_weeks_payment_does_not_depend_on_anothers_but_does_on_the_proof(play):
    key = treaty(play, proven=False)
    proof = play.prove_agreement(agreement=key)
    promise(play, key, often="every_week")
    first = carry_out(play)
    play.end_turn()
    carry_out(play)
    play.undo(target=first)
    assert held(play, RED) == 170
    with refused("1 later entry depends"):
        play.undo(target=proof)
