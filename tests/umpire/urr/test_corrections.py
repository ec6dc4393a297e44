import pytest

from tests.umpire.scenes import (
    PRINCE,
    URR,
    assert_undone_cleanly,
    contest,
    is_public,
    last_said,
    lay,
    needs,
    readers,
    refused,
)
from umpire.engine.refusals import Forbidden, Malformed

WHY = {"reason": "Miscounted"}
MILITIA = "urr-militia-1"
CORRECTIONS = [
    (
        "unit",
        {"unit": MILITIA, "steps": 1, "area": "vales"},
        "Urr Militia 1 has 1 step and is in the Vales",
        "team-urr",
    ),
    (
        "area",
        {"area": "outer-wall-1", "holder": "nobody", "wall_steps": 0},
        "Outer wall 1 is held by nobody and has no steps",
        "hall",
    ),
    (
        "balance",
        {"team": "gnomes", "food": 0, "gold": 1000},
        "Gnomes have 0 food and 1,000 gold",
        "team-gnomes",
    ),
    ("panic", {"panic": 2}, "panic in Urr is 2", "hall"),
    (
        "turn",
        {"number": 1, "week": 1, "kind": "tactical"},
        "this is turn 1, a tactical one, in week 1",
        "hall",
    ),
    (
        "stocks",
        {"traders": 0, "cannon_shots": 2},
        "the traders have 0 food and the cannon has fired 2 shots",
        "umpire",
    ),
    (
        "engine",
        {"engine": "trebuchet-1", "area": "field-2"},
        "Trebuchet 1 stands in Field 2",
        "hall",
    ),
    ("party", {"party": "urr-party-1", "steps": 1}, "Urr Party 1 has 1 step", "team-urr"),
]


@pytest.mark.parametrize(
    ("what", "fields", "said", "reader"), CORRECTIONS, ids=[c[0] for c in CORRECTIONS]
)
def test_the_game_umpire_corrects_any_fact_with_a_reason_that_only_umpires_read(
    play, what, fields, said, reader
):
    correct = getattr(play, f"correct_{what}")
    with refused(kind=Forbidden):
        correct(by="umpire", **fields, **WHY)
    with refused("“Why, for the log” is missing", Malformed):
        correct(**fields)
    assert_undone_cleanly(play, f"correct_{what}", **fields, **WHY)
    correct(**fields, **WHY)
    assert last_said(play, reader).startswith(f"Corrected: {said}.")
    assert is_public(play) if reader == "hall" else readers(play) == {reader} - {"umpire"}
    assert "Why: Miscounted" in last_said(play, "umpire")
    assert "Miscounted" not in str(play.log("team-urr") + play.log("team-gnomes"))


@pytest.mark.parametrize(
    ("what", "fields", "words"),
    [
        ("unit", {"unit": MILITIA, "steps": 5}, "at most 4 steps"),
        ("area", {"area": "inner-wall-1", "wall_steps": 5}, "at most 4 steps"),
        ("area", {"area": "field-1", "wall_steps": 1}, "Field 1 is not a wall"),
        ("panic", {"panic": 11}, "no higher than 10"),
        ("party", {"party": "urr-party-1", "steps": 3}, "at most 2 steps"),
        ("stocks", {"field": "camp", "crops": 1}, "no field called"),
        ("stocks", {"field": "field-1", "traders": 1}, "Say how much food stands in Field 1"),
        ("turn", {"number": 14, "week": 5}, "The last turn is 13"),
        ("turn", {"number": 5, "week": 3}, "Weeks 1 to 4 are one turn"),
        ("turn", {"number": 5, "week": 9}, "cannot be later than week 8"),
    ],
)
def test_no_correction_makes_an_impossible_fact(play, what, fields, words):
    with refused(words):
        getattr(play, f"correct_{what}")(**fields, **WHY, override="Please")


def test_a_correction_corrects_something(play):
    with refused("Fill in what is to be corrected", Malformed):
        play.correct_unit(unit=MILITIA, **WHY)


def test_a_destroyed_unit_comes_back_and_can_serve_another_team(play):
    play.remove_units(units=[MILITIA], reason="A dragon")
    play.correct_unit(unit=MILITIA, steps=2, serves="gnomes", **WHY)
    assert readers(play) == {"team-urr", "team-gnomes"}
    assert {u["id"]: u["steps"] for u in play.view("team-gnomes")["units"]}[MILITIA] == 2


def test_under_a_token_only_a_units_steps_are_corrected(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    with refused("is under token U1"):
        fight.play.correct_unit(unit="urr-infantry-1", area="camp", **WHY)
    fight.play.correct_unit(unit="urr-infantry-1", steps=1, **WHY)
    assert fight.steps("defence") == [1]


def test_a_units_reach_counts_from_its_corrected_place(storming):
    storming.move_units(units=[MILITIA], to="outer-wall-2")
    storming.correct_unit(unit=MILITIA, area="outer-wall-5", **WHY)
    storming.move_units(units=[MILITIA], to="outer-wall-6")
    assert storming.state.units[MILITIA].area == "outer-wall-6"


def test_a_corrected_breach_raises_no_panic_and_opens_the_way_at_once(storming):
    storming.correct_area(area="outer-wall-1", holder=PRINCE, wall_steps=0, **WHY)
    lay(storming, "attack", "quarter-1")
    assert (storming.state.panic, len(storming.state.stacks)) == (0, 1)


def test_a_corrected_balance_is_on_the_statement_and_the_books_still_add_up(play):
    play.correct_balance(team=URR, gold=150, **WHY)
    line = play.console.log(play.console.stations["team-urr"]).statement(URR)[0]
    assert (line.change, line.balance, line.reason) == (-50, 150, "Correction")
    assert sum(account["gold"] for account in play.view()["balances"].values()) == 0


def test_corrected_panic_may_fall_and_may_include_causes_that_then_do_not_count_again(play):
    play.correct_panic(panic=5, causes=["tax"], **WHY)
    assert needs(play) == ["Riot in Urr"]
    play.correct_panic(panic=1, **WHY)
    assert needs(play) == []
    with refused("only the first time"):
        play.raise_panic(cause="tax")


def test_crops_are_corrected_for_one_field_or_spread_over_all(play):
    play.correct_stocks(crops=16, **WHY)
    play.correct_stocks(crops=0, field="field-1", **WHY)
    assert list(play.state.crops.values()) == [0] + [2] * 7


def test_a_corrected_turn_starts_afresh_with_no_earlier_upkeep_due(play):
    play.start_clock()
    play.wait(minutes=40)
    play.correct_turn(number=5, week=7, **WHY)
    turn = play.view()["turn"]
    assert (turn["number"], turn["week"], turn["remaining_s"]) == (5, 7, 1800)
    assert [sheet["week"] for sheet in play.view()["sheets"]] == [7]


def test_undoing_a_corrected_turn_puts_the_clock_back_paused(play):
    play.start_clock()
    play.wait(minutes=40)
    play.undo(target=play.correct_turn(number=5, week=7, **WHY))
    turn = play.view()["turn"]
    assert (turn["number"], turn["running"], turn["remaining_s"]) == (1, False, 300)


def test_the_news_of_a_storm_follows_a_corrected_kind_of_turn(play):
    play.correct_turn(number=1, week=1, kind="tactical", **WHY)
    assert "storms the walls" in play.view("hall")["announcements"][0]["text"]
    play.correct_turn(number=1, week=1, kind="strategic", **WHY)
    assert play.view("hall")["announcements"] == []


def test_the_turn_is_not_changed_under_a_fight(play):
    contest(play, "field-1")
    with refused("The fight for Field 1 is not finished"):
        play.correct_turn(number=2, week=1, **WHY)


def test_a_game_reopens_once_what_ended_it_is_corrected_and_its_fights_go_on(play):
    contest(play, "field-1")
    play.correct_panic(panic=10, **WHY)
    assert play.state.outcome.how == "surrender"
    same_turn = {"number": 1, "week": 1, "kind": "tactical", **WHY}
    with refused("The Prince would win again at once. Correct the panic first."):
        play.correct_turn(**same_turn)
    play.correct_panic(panic=9, **WHY)
    play.correct_turn(**same_turn)
    assert (play.state.outcome, len(play.view()["queue"])) == (None, 1)
    assert "not over after all" in play.view("hall")["announcements"][0]["text"]


def test_the_clock_stops_again_when_a_reopening_is_undone(play):
    play.declare_winner(winner="urr", reason="Peace")
    reopened = play.correct_turn(number=1, week=1, **WHY)
    play.start_clock()
    play.undo(target=reopened)
    assert (play.state.outcome.winner, play.state.clock.running) == ("urr", False)


def test_a_made_up_units_scores_are_corrected_and_its_losses_kept(play):
    made = play.make_up_unit(team=PRINCE, name="Ogres", melee=17, steps=6, count=3)
    kind = f"made-up-{made}"
    ogres = [unit.id for unit in play.state.units.values() if unit.type == kind]
    for ogre, steps in zip(ogres, (5, 1, 0), strict=True):
        play.correct_unit(unit=ogre, steps=steps, **WHY)
    scores = {"kind": kind, "melee": 7, "steps": 4, "melee_when": "attacking", **WHY}
    with pytest.raises(Malformed, match="12"):
        play.correct_scores(**scores | {"steps": 13})
    assert_undone_cleanly(play, "correct_scores", **scores)
    play.correct_scores(**scores)
    assert last_said(play, "team-dark-empire") == (
        "Corrected: a unit of Ogres has melee 7, 4 steps and melee only when attacking."
    )
    assert readers(play) == {"team-dark-empire"}
    now = play.state.unit_types[kind]
    assert (now.melee, now.ranged, now.steps, now.melee_only) == (7, 0, 4, "attack")
    assert [play.state.units[ogre].steps for ogre in ogres] == [3, 1, 0]
    play.correct_scores(kind=kind, steps=6, melee_when="either", **WHY)
    assert [play.state.units[ogre].steps for ogre in ogres] == [5, 3, 0]
    assert play.state.unit_types[kind].melee_only is None


def test_only_made_up_units_have_their_scores_corrected(play):
    made = play.make_up_unit(team=PRINCE, name="Ogres", melee=7, steps=6)
    view = play.console.view(play.console.stations["game"])
    assert view.choices("made_up_types") == {f"made-up-{made}": "Ogres"}
    with refused("no made-up unit called"):
        play.correct_scores(kind="infantry", melee=9, **WHY)
