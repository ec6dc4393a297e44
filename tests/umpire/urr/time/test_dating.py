"""An entry belongs to the turn in which it happened."""

import pytest

from tests.umpire.scenes import held, ids, refused, to_turn
from tests.umpire.urr.sieges import TREBUCHET, emplace
from umpire.engine.refusals import Forbidden, Malformed
from umpire.urr.economy import bills
from umpire.urr.game import RULES
from umpire.urr.magic import effect_scope
from umpire.urr.time.dating import DatedCommand

FEAST = {"spell": "feast", "in_colour": 1}
ONCE_A_WEEK = {
    "cast_ritual": FEAST,
    "use_equipment": {"equipment": "balloon"},
    "fire_cannon": {"target": "A tent", "dice": [2]},
    "fire_engine": {"engine": TREBUCHET, "wall": "outer-wall-1", "dice": [1]},
    "begin_project": {"worker": "urr-engineers-1", "what": "A ditch"},
    "pay_upkeep": {"team": "gnomes"},
    "waive_upkeep": {"team": "gnomes"},
}


@pytest.fixture
def early(play):
    """Two seconds after the first turn ran out."""
    emplace(play)
    play.start_clock()
    play.wait(minutes=45)
    play.wait(seconds=2)
    assert (play.state.turn.number, play.state.turn.week) == (2, 5)
    return play


@pytest.mark.parametrize("command", ONCE_A_WEEK)
def test_last_weeks_allowance_is_spent_once_and_this_weeks_is_left(early, command):
    send, fields = getattr(early, command), ONCE_A_WEEK[command]
    send(**fields, for_turn=1)
    with refused():
        send(**fields, for_turn=1)
    send(**fields, for_turn=2)
    with refused():
        send(**fields)


def test_the_log_lists_it_under_its_turn_and_says_when_it_was_entered(early):
    early.cast_ritual(**FEAST, for_turn=1)
    entry = early.log()[-1]
    assert entry.turn == 1
    assert "It happened in turn 1, and was entered in turn 2." in entry.details
    assert early.state.rituals[-1].turn == 1


def test_an_earlier_turn_takes_the_game_umpires_override(early):
    to_turn(early, 3)
    with refused("no further than last turn"):
        early.cast_ritual(**FEAST, for_turn=1, by="umpire")
    with refused(kind=Forbidden):
        early.cast_ritual(**FEAST, for_turn=1, by="umpire", override="Forgotten")
    early.cast_ritual(**FEAST, for_turn=1, override="Forgotten")
    early.cast_ritual(**FEAST, for_turn=2)


def test_a_later_turn_is_refused_even_with_an_override(early):
    with refused("Turn 3 has not begun"):
        early.cast_ritual(**FEAST, for_turn=3, override="So ruled")


def test_a_turn_that_was_played_on_paper_is_refused(play):
    play.correct_turn(number=4, week=7, reason="Moving in")
    with refused("Turn 3 was not played on the console"):
        play.cast_ritual(**FEAST, for_turn=3)


def test_a_batch_passes_it_to_the_commands_that_take_it(early):
    news = {"type": "announce", "text": "A feast!"}
    early.batch(commands=[news, {"type": "cast_ritual", **FEAST}], for_turn=1)
    early.batch(commands=[news], for_turn=1)
    early.cast_ritual(**FEAST)
    with refused(kind=Malformed):
        early.announce(text="A feast!", for_turn=1)


def test_its_effects_begin_now(early):
    early.use_equipment(equipment="balloon", for_turn=1)
    assert [each.effect.last_week for each in early.state.effects.values()] == [5]


def test_what_was_meant_for_next_week_holds_in_the_week_that_has_come(early):
    early.cast_ritual(spell="ward", in_colour=2, for_turn=1)
    assert [(each.wards, each.last_week) for each in effect_scope.in_force(early.state)] == [
        ("treasury/dark-empire", 5)
    ]


def test_but_it_still_waits_if_only_a_storm_has_ended(early):
    early.declare_storm()
    early.end_turn()
    early.cast_ritual(spell="ward", in_colour=2, for_turn=2, override="Before the storm")
    assert [each.effect.first_week for each in early.state.effects.values()] == [6]


@pytest.mark.parametrize(
    ("command", "who"),
    [
        ("send_army", {"units": ["longbeards-infantry-1"]}),
        ("send_envoy", {"characters": ["high-king"]}),
    ],
)
def test_a_journey_that_is_entered_late_loses_none_of_its_weeks_days(early, command, who):
    getattr(early, command)(to="ashen-throne", for_turn=1, **who)
    (journey,) = early.view()["journeys"]
    assert journey["week"] < 5
    assert journey["due"]


def test_an_engine_that_arrived_last_week_may_fire_in_this_one(play):
    play.send_army(to="urr", engines=["heavy-trebuchet-1"])
    play.end_turn()
    play.declare_storm()
    play.arrive(journey=play.view()["journeys"][0]["id"], for_turn=1, by="umpire")
    play.end_turn()
    play.set_allegiance(team="longbeards", allegiance="prince")
    play.fire_engine(engine="heavy-trebuchet-1", wall="outer-wall-1", by="umpire")
    assert "fires at Outer wall 1" in play.log()[-1].text


def test_a_late_ritual_neither_waits_in_this_turns_queue_nor_leaves_it(early):
    for team in "elves", "gnomes":
        early.queue_for_ritual(team=team)
    early.cast_ritual(**FEAST, for_turn=1, by="umpire")
    assert early.state.magic_queue == ("elves", "gnomes")


def test_what_belongs_to_a_strategic_turn_needs_no_ruling_when_a_storm_has_begun(early):
    early.declare_storm()
    early.cast_ritual(**FEAST, for_turn=1)
    early.fire_engine(**ONCE_A_WEEK["fire_engine"], for_turn=1)
    early.lodge_raid(team="urr", target="army/elves", for_turn=1)
    early.resolve_raid(party="urr-party-1", story="Ordinary", die=3, for_turn=1)


def test_a_late_shot_has_the_modifiers_of_its_own_week(play):
    emplace(play)
    play.record_effect(name="Rain", span="week", siege=-2)
    play.end_turn()
    play.record_effect(name="Zeal", span="week", siege=1)
    play.fire_engine(engine=TREBUCHET, wall="outer-wall-1", dice=[4], for_turn=1)
    shot = play.state.engines[TREBUCHET].last_shot
    assert ([term.label for term in shot.terms], shot.hits) == (["rain"], (False,))


def test_a_raid_that_is_rolled_late_leaves_its_party_free_this_week(play):
    play.lodge_raid(team="urr", target="army/elves", party="urr-party-1")
    play.end_turn()
    play.resolve_raid(party="urr-party-1", story="Ordinary", die=3, for_turn=1)
    with refused("has its orders"):
        play.lodge_raid(team="urr", target="army/elves", party="urr-party-1", for_turn=1)
    play.lodge_raid(team="urr", target="army/gnomes", party="urr-party-1")
    assert list(play.state.raids_made) == [("urr-party-1", 1)]


def test_a_raid_that_is_lodged_late_stays_in_its_week_and_frees_nobody(early):
    mission = {"team": "urr", "target": "army/elves", "party": "urr-party-1"}
    early.lodge_raid(**mission)
    early.call_off_raid(party="urr-party-1")
    early.lodge_raid(**mission, for_turn=1)
    early.resolve_raid(party="urr-party-1", story="Ordinary", die=3)
    assert early.log()[-1].turn == 1
    for turn in 1, 2:
        with refused("has its orders"):
            early.lodge_raid(**mission, for_turn=turn)


def test_a_late_harvest_and_a_late_repair_have_last_turns_limits(early):
    early.correct_stocks(crops=800, reason="A good year")
    early.change_wall(wall="outer-wall-1", steps=6, reason="A dragon")
    for turn, mended_to in (1, 5), (2, 6):
        early.harvest(field=f"field-{turn + 1}", amount=50, for_turn=turn)
        early.repair_wall(wall="outer-wall-1", unit="urr-masons-1", for_turn=turn)
        assert early.state.ground["outer-wall-1"].wall_steps == mended_to
    with refused("At most 50"):
        early.harvest(field="field-4", amount=1, for_turn=1)


def test_a_late_hire_pays_for_its_own_weeks_and_is_on_this_weeks_sheet(early):
    offer, terms = next((k, o) for k, o in early.state.pack.hiring.offers.items() if o.wage)
    gold = held(early, "dark-empire")
    early.hire(team="dark-empire", offer=offer, for_turn=1)
    assert held(early, "dark-empire") == gold - 4 * terms.wage
    assert bills.due(early.state, "dark-empire", 5).gold == terms.wage


def test_a_late_march_has_last_turns_reach_and_spends_none_of_this_turns(early):
    guard = ids("dark-empire", "infantry", 1)
    early.declare_storm()
    early.move_units(units=guard, engines=[TREBUCHET], to="field-2", for_turn=1)
    early.commit_stack(team="dark-empire", side="attack", area="outer-wall-2", units=guard)
    with refused("has moved this week"):
        early.fire_engine(engine=TREBUCHET, wall="outer-wall-2", for_turn=1)
    early.end_turn(override="Time is short")
    early.fire_engine(engine=TREBUCHET, wall="outer-wall-2")


def test_naming_this_turn_ties_nothing_to_the_end_of_the_last(play):
    ending = play.end_turn()
    play.buy_food(team="urr", amount=2, for_turn=2)
    play.undo(target=ending)
    assert (play.state.turn.number, play.state.traders) == (1, 33)


def test_an_undo_gives_the_allowance_back_to_its_own_turn(early):
    early.cast_ritual(**FEAST)
    early.undo(target=early.cast_ritual(**FEAST, for_turn=1))
    early.cast_ritual(**FEAST, for_turn=1)
    with refused("had this week’s"):
        early.cast_ritual(**FEAST)


def test_every_command_with_an_allowance_or_a_bill_takes_it():
    dated = {tag for tag, kind in RULES.commands.items() if issubclass(kind, DatedCommand)}
    assert dated >= {*ONCE_A_WEEK, "harvest", "repair_wall", "hire", "make_up_unit", "move_units"}
