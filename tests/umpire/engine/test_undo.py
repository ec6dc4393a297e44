from tests.umpire.scenes import PRINCE, amend, contest, holder, ids, last_said, lay, refused
from umpire.engine.refusals import Forbidden


def pay(play, source, to, amount, by="game"):
    return play.transfer(by=by, from_=source, to=to, resource="gold", amount=amount)


def gold(play, team):
    return play.state.balances[team]["gold"]


def test_an_undo_is_added_to_the_log_which_shows_both(play):
    play.undo(target=pay(play, "urr", "elves", 5))
    paid, undone = play.log()[-2:]
    assert gold(play, "urr") == 200
    assert paid.undone
    assert undone.text == f"Taken back: {paid.text}"


def test_only_those_who_read_of_a_thing_read_that_it_is_taken_back(play):
    play.undo(target=pay(play, "urr", "elves", 5))
    assert "Taken back" in last_said(play, "team-elves")
    assert play.log("team-gnomes") == []


def test_later_entries_that_do_not_depend_on_it_stand(play):
    first = pay(play, "urr", "elves", 5)
    pay(play, "urr", "elves", 7)
    play.undo(target=first)
    assert gold(play, "elves") == 37


def test_entries_that_depend_on_it_are_named_and_go_only_in_a_cascade(play):
    loan = pay(play, "urr", "elves", 100)
    pay(play, "elves", "gnomes", 120)
    with refused("Elves pay Gnomes 120 gold") as caught:
        play.undo(target=loan)
    assert caught.value.remedies[0].command == {"type": "undo", "target": loan, "cascade": True}
    play.undo(target=loan, cascade=True)
    assert [gold(play, team) for team in ("urr", "elves", "gnomes")] == [200, 30, 80]


def test_a_long_list_of_dependents_is_cut_short(play):
    loan = pay(play, "bank", "elves", 100)
    pay(play, "elves", "bank", 30)
    for _ in range(52):
        pay(play, "elves", "bank", 1)
    with refused("and 2 more"):
        play.undo(target=loan)


def test_other_tables_play_on_with_the_dice_that_they_rolled(play):
    contest(play, "field-1", "field-2")
    opened = {}
    for table in 1, 2:
        play.assign_table(table=table, area=f"field-{table}")
        play.open_stacks(table=table)
        for mark in "DU":
            opened[table] = play.open_box(
                table=table, token=f"{mark}{table}", counters=[{"type": "archers"}]
            )
    play.dice.faces = [6, 2]
    play.resolve_ranged(table=2, override="Both stood")
    at_table_2 = play.state.fights[2]
    play.undo(target=opened[1])
    assert play.state.fights[1].stage == "boxes"
    assert play.state.fights[2] == at_table_2
    assert play.state.stacks["U2"].units == ("urr-archers-2",)


def test_a_later_stack_keeps_the_token_that_it_was_given(storming):
    first = lay(storming, "attack", "field-1")
    lay(storming, "attack", "field-2")
    storming.undo(target=first)
    assert {token: s.area for token, s in storming.state.stacks.items()} == {"D2": "field-2"}


def test_a_volley_depends_on_the_switch_that_changed_its_sums(storm):
    fight = storm(attack="1 archers", defence="1 infantry")
    switch = fight.set_switch(side="attack", switch="closing-in", on=True)
    fight.ranged(attack=[1])
    with refused("1 later entry depends"):
        fight.play.undo(target=switch)


def test_undoing_a_result_gives_back_the_area_and_the_steps(storm):
    fight = storm(attack="2 infantry", defence="1 militia", area="outer-wall-1")
    fight.play.undo(by="table-1", target=fight.melee(4, 0))
    assert (fight.holder, fight.steps("defence"), fight.now.stage) == ("urr", [4], "fighting")


def test_what_was_entered_for_one_fight_never_passes_to_the_next_at_that_table(play):
    contest(play, "field-1", "field-2")
    play.assign_table(table=1, area="field-1")
    result = play.record_result(table=1, winner="attack")
    play.assign_table(table=1, area="field-2")
    play.open_stacks(table=1)
    play.undo(target=result, cascade=True)
    assert (play.state.fights[1].area, play.state.fights[1].stage) == ("field-1", "called")


def test_an_unopposed_fall_is_undone_alone(storming):
    for area in "field-1", "field-2":
        lay(storming, "attack", area)
    storming.close_commitments(side="attack")
    closed = storming.close_commitments(side="defence")
    storming.undo(target=closed + 1)
    assert (holder(storming, "field-1"), holder(storming, "field-2")) == (None, PRINCE)


def test_an_override_of_one_rule_does_not_pass_another_that_an_undo_puts_in_the_way(play):
    declared = play.declare_storm()
    lay(play, "attack", "outer-wall-1", ids(PRINCE, "infantry", 1), override="They ran")
    with refused("Dark Empire attacks Outer wall 1"):
        play.undo(target=declared)


def test_an_overridden_entry_stands_when_something_else_is_undone(storming):
    news = storming.announce(text="Hear ye")
    lay(storming, "attack", "outer-wall-1", ids(PRINCE, "infantry", 1), override="They ran")
    storming.undo(target=news)
    assert "D1" in storming.state.stacks


def test_only_the_game_umpire_takes_back_another_stations_entry(play):
    wound = play.record_fate(by="table-1", character="fabian", fate="injured")
    for station in "table-2", "umpire":
        with refused("Only the game umpire", Forbidden):
            play.undo(by=station, target=wound)
    play.undo(target=wound)


def test_a_cascade_does_not_reach_another_stations_entry_nor_say_what_it_is(play):
    death = play.record_fate(by="table-1", character="fabian", fate="dead")
    play.recast(character="fabian", role="harbour-master")
    with refused("Play has moved on since then. Ask the game umpire") as caught:
        play.undo(by="table-1", target=death)
    assert not caught.value.remedies
    with refused(kind=Forbidden):
        play.undo(by="table-1", target=death, cascade=True)


def test_an_undo_is_not_undone_and_nothing_is_undone_twice(play):
    paid = pay(play, "urr", "elves", 5)
    undone = play.undo(target=paid)
    with refused("An undo cannot be undone"):
        play.undo(target=undone)
    with refused("already been taken back"):
        play.undo(target=paid)
    with refused("no such entry"):
        play.undo(target=99)


def test_neither_the_clock_nor_the_pack_is_taken_back(play):
    clock = play.start_clock(), play.adjust_clock(seconds=5), play.pause_clock()
    for seq in (1, *clock, play.take_break(minutes=5), amend(play, name="Urr again")):
        with refused("not taken back"):
            play.undo(target=seq, override="Please")
