from tests.umpire.scenes import PRINCE, amend, contest, ids, lay, refused, without_team
from umpire.engine.refusals import Malformed


def gold(play, account):
    return play.view()["balances"][account]["gold"]


def test_before_play_a_changed_pack_replaces_the_old(play):
    amend(play, teams__elves__troops=[{"type": "undead", "count": 1}], teams__urr__gold=50)
    assert [u.id for u in play.state.units.values() if u.team == "elves"] == ["elves-undead-1"]
    assert gold(play, "urr") == 50


def test_the_log_tells_umpires_alone_what_an_amendment_changed(play):
    play.start_clock()
    amend(play, teams__urr__gold=300, areas__outer_wall_1__holder="dark-empire")
    told = str(play.log("umpire"))
    assert "Teams › Urr › gold: 200 becomes 300" in told
    assert "Areas › Outer wall 1 › holder: Urr becomes Dark Empire" in told
    for station in "team-urr", "table-1", "hall":
        assert "becomes" not in str(play.log(station))


def test_the_log_counts_the_changes_that_it_has_no_room_for(play):
    amend(play, **{f"areas__field_{n}__name": f"Meadow {n}" for n in range(1, 9)})
    assert "Field 5 becomes Meadow 5; and 3 more." in str(play.log())


def test_a_transfer_made_before_play_outlives_a_change_of_pack_without_an_overdraft(play):
    play.transfer(from_="urr", to="elves", resource="gold", amount=150)
    amend(play, teams__urr__gold=100, teams__elves__gold=40)
    assert (gold(play, "urr"), gold(play, "elves")) == (0, 190)


def test_a_team_that_is_taken_out_leaves_nothing_behind(play):
    play.record_fate(character="fabian", fate="dead")
    play.recast_as_new(character="fabian", name="Moss", team="elves")
    without_team(play, "elves")
    assert "team-elves" not in play.console.stations
    assert sum(held["gold"] for held in play.view()["balances"].values()) == 0
    assert all(character.team != "elves" for character in play.state.characters.values())


def test_a_team_that_is_put_back_gets_its_starting_stock_once(play, pack):
    without_team(play, "elves")
    play.load_pack(pack=pack.model_dump(mode="json"))
    assert gold(play, "elves") == 30


def test_in_play_a_pack_changes_the_rules_and_adds_units_but_leaves_the_facts(storm):
    fight = storm(attack="1 infantry", defence="1 infantry")
    fight.melee(1, 1)
    troops = [{"type": "infantry", "count": 2, "area": "camp"}]
    amend(
        fight.play,
        teams__dark_empire__troops=troops,
        teams__urr__gold=1,
        unit_types__infantry__melee=9,
    )
    fight.melee(attack=[1], defence=[1])
    assert fight.totals("attack") == [10]
    assert (fight.steps("attack"), gold(fight.play, "urr")) == ([1], 200)
    assert fight.play.state.units["dark-empire-infantry-2"].area == "camp"


def test_in_play_a_pack_takes_away_nothing_that_the_game_stands_on(play):
    contest(play, "field-1")
    play.assign_table(area="field-1", table=4)
    with refused("cannot take away Elves"):
        without_team(play, "elves")
    for change in [
        {"combat_tables": 3},
        {"unit_types__undead": None, "hiring__offers__risen": None},
        {"siege__engines__heavy_trebuchet": None, "teams__longbeards__engines": []},
        {"unit_types__infantry__steps": 3},
        {"combat__switches__closing_in": None},
        {"combat__walls__inner__strength": [1, 2]},
    ]:
        with refused("cannot take away"):
            amend(play, briefings={}, guide="", **change)


def test_before_play_a_changed_pack_restocks_the_traders_and_the_fields(play):
    amend(play, food__traders_stock=3, food__crops=16)
    assert (play.state.traders, set(play.state.crops.values())) == (3, {2})


def test_in_play_a_changed_pack_leaves_the_traders_and_the_fields_as_they_are(play):
    play.seize_food(team="urr", amount=5)
    amend(play, food__traders_stock=3, food__crops=16)
    assert (play.state.traders, sum(play.state.crops.values())) == (30, 100)


def test_an_amendment_does_not_end_the_game(play):
    play.correct_panic(panic=9, reason="A comet")
    with refused("would already have won"):
        amend(play, panic__surrender=9)


def test_a_bill_that_is_shared_is_shared_by_both(play):
    for change in {"shared_with": "elves"}, {"shared_with": "wolf-clan"}, {"food": 4}:
        upkeep = {"food": 3, "shared_with": "boar-clan"} | change
        with refused("which shares the same food", Malformed):
            amend(play, teams__wolf_clan__upkeep=upkeep)


def test_no_team_is_called_nobody(play):
    teams = play.state.pack.model_dump(mode="json")["teams"]
    with refused("No team can be called “nobody”", Malformed):
        amend(play, teams__nobody=teams["elves"])


def test_a_game_that_is_over_is_not_set_up_afresh(play):
    play.call_last_turn(turn="this")
    contest(play, "field-1")
    play.end_turn(override="Time is up")
    with refused("cannot take away"):
        without_team(play, "elves")


def test_an_undo_reaches_back_past_an_amendment_that_it_does_not_disturb(play):
    play.start_clock()
    paid = play.transfer(from_="urr", to="elves", resource="gold", amount=5)
    amend(play, combat__rounds=4)
    play.undo(target=paid)
    assert (gold(play, "urr"), play.state.pack.combat.rounds) == (200, 4)


def test_an_undo_cannot_bring_back_a_stack_whose_units_have_left_the_pack(storming):
    lay(storming, "attack", "field-1", ids(PRINCE, "infantry", 1))
    lifted = storming.withdraw_stack(token="D1")
    amend(storming, teams__dark_empire__troops=[])
    with refused("amended from the pack"):
        storming.undo(target=lifted, cascade=True)


def test_an_undo_cannot_bring_back_a_fight_whose_table_has_left_the_pack(play):
    contest(play, "field-1")
    play.assign_table(area="field-1", table=4)
    closed = play.record_result(table=4, winner="attack")
    amend(play, combat_tables=3)
    with refused("amended from the pack"):
        play.undo(target=closed)


def test_an_undo_cannot_take_away_the_gold_that_a_smaller_starting_stock_was_paid_from(play):
    spent = {"resource": "gold", "amount": 200}
    play.transfer(from_="urr", to="bank", **spent)
    gift = play.transfer(from_="bank", to="urr", **spent)
    amend(play, teams__urr__gold=0)
    with refused("amended from the pack"):
        play.undo(target=gift)
