"""The tunnel, the landmarks and the raids, with the shipped pack."""

import pytest

from tests.umpire.scenes import PRINCE, URR, amend, follow, hand_over, ids, needs, readers, refused
from umpire.engine.refusals import Forbidden
from umpire.urr.pack.terms import row_for

DWARVES, GUARD = ids("longbeards", "infantry", 1, 2), ids(PRINCE, "infantry", 1, 2)
MARKET, TUNNEL = "quarter-2", {"route": "tunnel"}
SO = {"override": "To set the scene"}


@pytest.fixture
def play(published):
    return published


def arrive(play, **fields):
    return play.arrive(journey=next(iter(play.state.travels.journeys)), **fields)


def areas_of(play, units):
    return {play.state.units[unit].area for unit in units}


def bring_in(play, units=DWARVES):
    play.set_allegiance(team="longbeards", allegiance="urr")
    play.take_route(**TUNNEL, units=units)
    arrive(play)


def lie_in_wait(play):
    """The Prince's guard marches to the mountains, and through the tunnel to its far end."""
    play.open_route(**TUNNEL, to=PRINCE)
    play.send_army(to="metal-mountains", units=GUARD)
    arrive(play)
    play.take_route(**TUNNEL, units=GUARD)
    follow(play, "They wait inside")


def attack(play, area=MARKET, by="game", **contents):
    return play.commit_stack(by=by, team=PRINCE, side="attack", area=area, **contents)


def test_a_tunnel_joins_the_longbeards_mountains_to_the_cellar_of_the_weigh_house(play):
    (tunnel,) = play.view("team-longbeards")["routes"]
    assert tunnel["course"] == (
        "From the Metal Mountains to Weigh House (Market Quarter). An army takes 4 days."
    )


def test_the_longbeards_send_troops_through_it_past_the_walls_and_unseen_by_scouts(play):
    army = [key for key, unit in play.state.units.items() if unit.team == "longbeards"]
    assert len(army) >= play.state.pack.combat.large_force
    bring_in(play, army)
    assert areas_of(play, army) == {MARKET}
    assert readers(play) == {"team-longbeards"}
    assert "Scouts have something to report" not in needs(play)


def test_they_go_back_the_same_way_in_the_same_days(play):
    bring_in(play)
    play.set_allegiance(team="longbeards", allegiance="neutral")
    play.take_route(**TUNNEL, units=DWARVES, outward=True)
    (journey,) = play.state.travels.journeys.values()
    assert (journey.set_out, journey.arrives, areas_of(play, DWARVES)) == (4, 8, {None})
    arrive(play)
    assert play.state.travels.stays["unit", DWARVES[0]].region == "metal-mountains"


@pytest.mark.parametrize("way_back", ["call_off_journey", "turn_back"])
def test_those_who_think_better_of_leaving_come_up_in_the_city_again(play, way_back):
    bring_in(play)
    journey = play.take_route(**TUNNEL, units=DWARVES, outward=True)
    getattr(play, way_back)(journey=str(journey))
    if way_back == "turn_back":
        arrive(play)
    assert areas_of(play, DWARVES) == {MARKET}


def test_only_those_who_can_get_to_the_weigh_house_leave_by_it(play):
    play.open_route(**TUNNEL, to=PRINCE)
    with refused("There is no way to Market Quarter"):
        play.take_route(**TUNNEL, units=GUARD, outward=True)


def test_only_those_who_are_in_the_mountains_come_in_by_it(play):
    play.open_route(**TUNNEL, to=PRINCE)
    play.open_route(**TUNNEL, to="elves")
    with refused("is in Urr, and not in the Metal Mountains"):
        play.take_route(**TUNNEL, units=GUARD)
    with refused("is in the Elven Forest, and not in the Metal Mountains"):
        play.take_route(**TUNNEL, units=ids("elves", "archers", 1))


def test_they_send_food_through_it_past_a_blockade(play):
    hand_over(play, PRINCE, *play.state.pack.ring("field"))
    buy = {"team": URR, "amount": 8, "seller": "vales"}
    with refused("is blockaded"):
        play.buy_food(**buy)
    play.open_route(**TUNNEL, to=URR)
    play.buy_food(**buy)
    hand_over(play, PRINCE, MARKET)
    with refused("is blockaded"):
        play.buy_food(**buy)


def test_they_can_open_it_to_the_prince_who_then_storms_the_market_quarter(play):
    lie_in_wait(play)
    assert play.view("team-dark-empire")["routes"][0]["waiting"] == {PRINCE: "2 units"}
    assert play.view("team-longbeards")["routes"][0]["waiting"] == {}
    play.end_turn()
    play.declare_storm()
    reach = {unit["id"]: unit["reach"] for unit in play.view()["units"]}
    assert reach[GUARD[0]] == [MARKET]
    with refused("There is no way to Inner wall 2"):
        attack(play, "inner-wall-2", units=GUARD)
    attack(play, by="team-dark-empire", units=GUARD)


def test_attackers_who_are_beaten_fall_back_into_it(play):
    lie_in_wait(play)
    play.declare_storm()
    attack(play, units=GUARD)
    play.close_commitments(side="attack")
    play.commit_stack(team=URR, side="defence", area=MARKET, size="small")
    play.close_commitments(side="defence")
    play.assign_table(area=MARKET, table=1)
    play.record_result(table=1, winner="defence")
    assert play.view()["routes"][0]["waiting"] == {PRINCE: "2 units"}


def test_a_box_is_believed_to_have_come_through_it_but_units_in_the_camp_are_too_far(play):
    play.declare_storm()
    with refused("There is no way to Market Quarter"):
        attack(play, size="small")
    play.open_route(**TUNNEL, to=PRINCE)
    attack(play, size="small")
    with refused("cannot reach Market Quarter"):
        attack(play, units=GUARD)


def test_closing_it_stops_those_on_their_way_and_those_who_wait_inside(play):
    lie_in_wait(play)
    play.take_route(**TUNNEL, characters=["messalina"], **SO)
    play.close_route(by="team-longbeards", **TUNNEL, to=PRINCE)
    with refused("is not open to Dark Empire"):
        arrive(play)
    play.declare_storm()
    with refused("There is no way to Market Quarter"):
        attack(play, units=GUARD)


def test_undoing_its_opening_takes_back_the_march_but_no_turn(play):
    opened = play.open_route(**TUNNEL, to=PRINCE)
    play.end_turn()
    play.take_route(**TUNNEL, characters=["messalina"])
    play.undo(target=opened, cascade=True)
    assert (play.state.turn.number, play.state.travels.journeys) == (2, {})
    assert play.view("team-dark-empire")["routes"] == []


def test_a_march_entered_late_sets_out_in_its_own_turn(play):
    play.end_turn()
    play.take_route(**TUNNEL, units=DWARVES, for_turn=1)
    assert [journey.arrives for journey in play.state.travels.journeys.values()] == [4]


def test_each_team_learns_only_whether_it_is_open_to_itself(play):
    play.open_route(by="team-longbeards", **TUNNEL, to=PRINCE)
    assert readers(play) == {"team-longbeards", "team-dark-empire"}
    play.open_route(**TUNNEL, to="gnomes")
    play.close_route(**TUNNEL, to="gnomes")
    play.open_route(**TUNNEL, to="elves")
    known = {key: play.view(key)["routes"] for key in play.console.stations}
    assert {key: routes[0]["open_to"] for key, routes in known.items() if routes} == {
        **{key: [PRINCE, "elves"] for key in ("game", "umpire", "team-longbeards")},
        "team-dark-empire": [PRINCE],
        "team-elves": ["elves"],
        "team-gnomes": [],
        "team-urr": [],
    }
    assert "tunnel" not in str(play.view("hall")) + str(play.view("table-1"))


@pytest.mark.parametrize("route", ["tunnel", "sewer"])
def test_another_team_cannot_open_it_or_find_it_by_guessing(play, route):
    with refused("only its own routes", Forbidden):
        play.open_route(by="team-dark-empire", route=route, to=PRINCE)


def test_it_is_not_opened_twice_or_closed_to_its_owner(play):
    with refused("already closed to Urr"):
        play.close_route(**TUNNEL, to=URR)
    with refused("always open to its owner"):
        play.close_route(**TUNNEL, to="longbeards")
    with refused("called “sewer”"):
        play.take_route(route="sewer", units=DWARVES)


def test_the_pack_can_be_amended_under_a_march_and_a_route_can_take_no_time(play):
    play.take_route(**TUNNEL, units=DWARVES[:1])
    changes = {"days": 0, "region": "crow-moor", "leads_to": "field-1"}
    amend(play, **{f"routes__tunnel__{key}": value for key, value in changes.items()})
    journey = play.take_route(**TUNNEL, units=DWARVES[1:], **SO)
    assert [each["due"] for each in play.view()["journeys"]] == [True, True]
    play.arrive(journey=str(journey))
    assert areas_of(play, DWARVES[1:]) == {"field-1"}


def test_five_graveyards_lie_beyond_the_gates_and_the_weigh_house_within_them(play):
    areas = play.view("hall")["areas"]
    found = [(area["ring"], each) for area in areas for each in area["landmarks"]]
    assert [ring for ring, each in found if each["sign"] == "graveyard"] == ["field"] * 5
    assert [ring for ring, each in found if each["name"] == "Weigh House"] == ["quarter"]


def test_only_the_umpires_read_what_lies_at_a_landmark(play):
    assert play.view("umpire")["at_sites"]["farm-2"] == ["10 food"]
    assert play.view("team-urr")["at_sites"] is None


def raid(play, target, die, team=PRINCE, guarding=False, **terms):
    play.lodge_raid(team=team, target=target, guarding=guarding)
    (party,) = play.state.raids
    play.resolve_raid(party=party, die=die, **{"story": "Ordinary"} | terms)
    return play.state.raids_made[party, 1]


def test_a_raid_adds_its_story_and_its_circumstances_to_one_die(play):
    rules = play.state.pack.raids
    assert list(rules.stories.values()) == [2, 1, 0, -1, -2]
    assert list(rules.circumstances.values()) == [1, -1, -1, -2, -1]
    made = raid(play, "stores/urr", 5, story="Unique", circumstances=["Into a fortified place"])
    assert made.roll.outcome.text == "Minor success"


def test_raids_guards_and_raids_on_engines_each_have_their_own_row(play):
    rows = [row_for(total, play.state.pack.raids.results) for total in (0, 1, 3, 5, 6, 7)]
    assert [row.general.text for row in rows] == [
        *("Total failure", "Failure", "Nothing", "Minor success", "Success", "Heroic success")
    ]
    guards = [row.anti_raid for row in rows[3:]]
    assert (guards[0].drives_off, guards[1].raider_hits, guards[2].raider_destroyed) == (1, 1, 1)
    assert [row.trebuchet.engine_roll for row in rows] == [0, 0, 0, -1, -2, 0]
    assert rows[-1].trebuchet.engine_out


@pytest.mark.parametrize(
    ("die", "result", "steps", "panic", "asks"),
    [
        (1, "The priests beat the raiders off", 1, 0, 0),
        (2, "Nothing", 2, 0, 0),
        (5, "The statue is defaced", 2, 0, 1),
        (6, "The statue is toppled", 2, 1, 1),
    ],
)
def test_the_statue_of_moloch_has_its_own_row_of_results(play, die, result, steps, panic, asks):
    made = raid(play, "landmark/statue-of-moloch", die, bonus=int(die == 6))
    assert made.roll.outcome.text == result
    state = play.state
    assert (state.parties[made.party].steps, state.panic, len(state.prompts)) == (
        steps,
        panic,
        asks,
    )


@pytest.mark.parametrize(
    ("does", "steps", "asks"), [("blows_up", 0, 0), ("destroys", 2, 1), ("misfires", 2, 0)]
)
def test_a_landmarks_row_can_destroy_the_raiders_or_the_landmark(play, does, steps, asks):
    amend(play, landmarks__statue_of_moloch__results=[{"text": "Boom", "does": does}])
    made = raid(play, "landmark/statue-of-moloch", None)
    assert (play.state.parties[made.party].steps, len(play.state.prompts)) == (steps, asks)


def test_a_guard_at_the_statue_reads_the_usual_row_and_stops_a_raid_on_it(play):
    raid(play, "landmark/statue-of-moloch", 4, team=URR, guarding=True)
    assert raid(play, "landmark/statue-of-moloch", 6).stopped == "Driven off by a guard"


def test_the_baggage_train_can_be_raided_and_a_farm_cannot(play):
    assert raid(play, "landmark/baggage-train", 6, team="redbeards").roll.outcome.text == "Success"
    with refused("There is no target"):
        play.lodge_raid(team=URR, target="landmark/farm-1")


def overgrow(play, *areas):
    for area in areas:
        play.inflict_condition(condition="overgrown", area=area)


def test_an_overgrown_area_bars_the_way_in_and_out(play):
    play.move_units(to="field-1", units=GUARD[:1])
    overgrow(play, "field-1")
    barred = "“Overgrown” bars the way into, through and out of Field 1."
    with refused(barred):
        play.move_units(to="field-1", units=GUARD[1:])
    with refused(barred):
        play.move_units(to="camp", units=GUARD[:1])
    play.move_units(to="field-2", units=GUARD[1:])
    play.declare_storm()
    for contents in {"size": "small"}, {"units": GUARD[1:]}:
        with refused(barred):
            attack(play, "field-1", **contents)
    with refused(barred):
        attack(play, "outer-wall-1", units=GUARD[:1])


def test_it_bars_the_way_through_only_if_there_is_no_way_round(play):
    overgrow(play, "field-2", "field-5")
    play.move_units(to="field-3", units=GUARD)
    with refused("out of Field 2.") as caught:
        play.move_units(to="outer-wall-2", units=GUARD)
    assert "Field 5" not in str(caught.value)


def test_defenders_who_already_stand_in_it_are_not_warned(play):
    overgrow(play, MARKET)
    play.declare_storm()
    play.close_commitments(side="attack")
    there = [unit.id for unit in play.state.units.values() if unit.area == MARKET]
    play.commit_stack(team=URR, side="defence", area=MARKET, size="small")
    play.commit_stack(team=URR, side="defence", area=MARKET, units=there)
