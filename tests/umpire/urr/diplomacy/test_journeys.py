from random import Random

import pytest

from tests.play import Play, in_memory
from tests.umpire.scenes import (
    PRINCE,
    amend,
    assert_undone_cleanly,
    follow,
    hand_over,
    ids,
    last_said,
    lay,
    needs,
    readers,
    refused,
)
from tests.umpire.urr.sieges import HEAVY
from tests.umpire.urr.talks import carry_out, treaty
from tests.umpire.urr.walks.storms import answer
from umpire.engine.refusals import Forbidden, Malformed
from umpire.engine.stations import UMPIRE
from umpire.urr.diplomacy import whereabouts
from umpire.urr.views.people.vales import journey_views

REDBEARDS = ids("redbeards", "infantry", *range(1, 6))
LONGBEARDS = ids("longbeards", "infantry", 1, 2)
GUARD = ids(PRINCE, "infantry", 1, 2)
ARMY_DUE, ENVOY_DUE = "An army is due to arrive", "An envoy is due to arrive"


@pytest.fixture
def week_5(play):
    play.end_turn()
    return play


def march(play, units, to, **fields):
    return str(play.send_army(by="umpire", units=units, to=to, **fields))


def ride(play, character, to, **fields):
    return str(play.send_envoy(by="umpire", characters=[character], to=to, **fields))


def where(play, units):
    return {play.state.units[unit].area for unit in units}


def journeys(play, station="umpire"):
    return play.view(station)["journeys"]


def away(play, character, region="urr"):
    return whereabouts.why_away(play.state, character, region)


# The pack


def test_the_named_homelands_lie_in_their_directions_and_the_green_hills_a_day_away(pack):
    vales = pack.vales
    x, y = vales.regions["urr"].at

    def direction(team):
        right, down = vales.regions[vales.home(team)].at
        north_south = "N" * (down < y - 10) + "S" * (down > y + 10)
        return north_south + "E" * (right > x + 10) + "W" * (right < x - 10)

    teams = "longbeards", "elves", "gnomes", "redbeards"
    assert [direction(team) for team in teams] == ["N", "NE", "E", "SW"]
    assert vales.atlas.shortest("green-hills", "urr").length == 1


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("boar_wood__roads", {"atlantis": 1}, "has a road to “atlantis”, which is not a region"),
        ("boar_wood__roads", {}, "no road from the city reaches “boar-wood”"),
        ("boar_wood__roads", {"boar-wood": 1}, "has a road to itself"),
        ("urr__roads", {"green-hills": 2}, "“green-hills” and “urr” is both 1 and 2 days"),
        ("green_hills__field", None, "so it needs a field"),
        ("green_hills__field", "field-9", "names “field-9”, which is not in the pack"),
        ("green_hills__field", "ziggurat", "not on the edge"),
        ("crow_moor__home_of", ["crows"], "names “crows”, which is not in the pack"),
        ("crow_moor__home_of", ["elves"], "“elves” has two homes"),
        ("crow_moor__at", [50, 53], "at the same place"),
    ],
)
def test_a_fault_in_the_vales_is_named(play, key, value, fault):
    with refused(fault, Malformed):
        amend(play, **{f"vales__regions__{key}": value})


def test_an_amendment_keeps_what_a_journey_relies_on_and_does_not_retime_it(week_5):
    march(week_5, REDBEARDS, "millers-end")
    with refused("cannot take away Miller’s End"):
        amend(week_5, vales__regions__millers_end=None)
    with refused("the road from the Green Hills to Miller’s End"):
        amend(week_5, vales__regions__millers_end__roads={"wolf-fells": 3})
    with refused("the length of week"):
        amend(week_5, vales__days_a_week=10)
    amend(week_5, vales__regions__millers_end__roads={"green-hills": 30})
    assert journeys(week_5)[0]["week"] == 5


# Time


def test_a_journey_that_fits_in_the_week_arrives_in_this_turn_at_a_tap(week_5):
    march(week_5, REDBEARDS[:2], "urr")
    assert last_said(week_5) == (
        "Redbeards’ army (2 units) sets out from the Green Hills for Urr: "
        "1 day, arriving in week 5."
    )
    assert where(week_5, REDBEARDS) == {None}
    follow(week_5, "They arrive")
    assert where(week_5, REDBEARDS[:2]) == {"field-5"}
    assert journeys(week_5) == needs(week_5) == []


def test_a_longer_one_waits_on_the_road_for_a_later_week(week_5):
    journey = march(week_5, LONGBEARDS, "urr")
    assert (journeys(week_5)[0]["week"], needs(week_5)) == (6, [])
    with refused("not due until week 6"):
        week_5.arrive(journey=journey)
    week_5.end_turn()
    assert ARMY_DUE in needs(week_5)


def test_seven_days_fit_in_a_week(week_5):
    march(week_5, LONGBEARDS, "elven-forest")
    assert ARMY_DUE in needs(week_5)


def test_the_long_first_turn_holds_four_weeks_of_travel(play):
    march(play, LONGBEARDS, "ashen-throne")
    assert journeys(play)[0]["week"] == 3
    assert ARMY_DUE in needs(play)


def test_an_envoy_goes_twice_as_fast(week_5):
    ride(week_5, "high-king", "urr")
    assert "4 days, arriving in week 5" in last_said(week_5)
    assert ENVOY_DUE in needs(week_5)


def test_a_second_journey_has_only_the_rest_of_the_week(week_5):
    week_5.arrive(journey=ride(week_5, "high-king", "urr"))
    ride(week_5, "high-king", "metal-mountains")
    assert "4 days, arriving in week 6" in last_said(week_5)


def test_nothing_arrives_during_a_storm(week_5):
    journey = march(week_5, REDBEARDS, "urr")
    week_5.declare_storm()
    assert ARMY_DUE not in needs(week_5)
    with refused("Nothing arrives during a storm"):
        week_5.arrive(journey=journey)
    week_5.end_turn()
    assert ARMY_DUE in needs(week_5)


def test_an_umpire_can_let_them_in_early(week_5):
    week_5.arrive(by="umpire", journey=march(week_5, LONGBEARDS, "urr"), override="By eagle")
    assert where(week_5, LONGBEARDS) == {"field-1"}


def test_with_diplomacy_on_paper_nobody_is_told(play):
    march(play, REDBEARDS, "urr")
    play.leave_on_paper(job="diplomacy")
    assert ARMY_DUE not in needs(play)


# The city's map


def test_a_large_army_is_sighted_as_it_comes_on(play):
    play.arrive(journey=march(play, REDBEARDS, "urr"))
    assert "Scouts have something to report" in needs(play)


def test_an_army_comes_on_by_the_field_of_its_last_road(play):
    play.arrive(journey=march(play, REDBEARDS, "urr", via="sallow-fen"))
    assert where(play, REDBEARDS) == {"field-4"}


@pytest.mark.parametrize(("onto", "area"), [("field-6", "field-6"), ("vales", None)])
def test_if_a_foe_holds_that_field_it_takes_another_or_halts_outside(play, onto, area):
    hand_over(play, PRINCE, "field-5")
    journey = march(play, REDBEARDS, "urr")
    with refused("going in is an attack"):
        play.arrive(journey=journey)
    play.arrive(journey=journey, onto=onto)
    assert (where(play, REDBEARDS), journeys(play)) == ({area}, [])


def lend(play, units):
    key = treaty(play)
    play.agree_loan(agreement=key, to=PRINCE, units=units)
    carry_out(play)
    return key


@pytest.mark.parametrize("lent", [2, 5])
def test_units_that_are_lent_on_the_road_march_on(play, lent):
    journey = march(play, REDBEARDS, "urr")
    lend(play, REDBEARDS[:lent])
    seen = {station: journeys(play, station) for station in play.console.stations}
    assert {station: [each["who"] for each in its] for station, its in seen.items() if its} == {
        "game": ["5 units"],
        "umpire": ["5 units"],
        "team-redbeards": ["5 units"],
        "team-dark-empire": [f"{lent} units"],
    }
    play.arrive(journey=journey)
    assert where(play, REDBEARDS) == {"field-5"}
    assert "Redbeards’ army reaches Urr." in last_said(play, "team-dark-empire")


def test_and_so_do_units_that_are_given_back_and_an_engine_that_is_handed_over(play):
    key = lend(play, REDBEARDS)
    march(play, REDBEARDS, "urr")
    march(play, [], "urr", engines=[HEAVY])
    play.end_agreement(agreement=key, how="ended")
    carry_out(play)
    play.hand_over_engine(engine=HEAVY, to=PRINCE)
    assert [each["who"] for each in journeys(play)] == ["5 units", "Heavy trebuchet"]


def test_an_army_leaves_the_map_as_it_sets_out_and_marches_on_from_where_it_arrived(play):
    journey = march(play, GUARD, "crow-moor", engines=["trebuchet-1"])
    assert where(play, GUARD) == {play.state.engines["trebuchet-1"].area} == {None}
    with refused("Only troops that reach the city"):
        play.arrive(journey=journey, onto="field-1")
    play.arrive(journey=journey)
    with refused("Infantry 1 is in Crow Moor, and not in Urr"):
        march(play, GUARD[:1], "boar-wood", start="urr")
    march(play, GUARD, "boar-wood")
    assert "from Crow Moor for Boar Wood" in last_said(play)


def test_units_under_a_token_cannot_march_off(storming):
    lay(storming, "attack", "field-1", GUARD)
    with refused("is under token D1"):
        march(storming, GUARD, "crow-moor")


def test_units_on_the_road_are_moved_only_after_a_warning_and_then_leave_the_march(play):
    march(play, REDBEARDS, "boar-wood")
    with refused("Infantry 1 is on the road to Boar Wood"):
        play.move_units(units=REDBEARDS[:1], to="field-1")
    play.move_units(by="umpire", units=REDBEARDS[:1], to="field-1", override="They ran ahead")
    play.move_units(units=REDBEARDS[:1], to="vales")
    assert journeys(play)[0]["who"] == "4 units"


def test_they_are_committed_only_after_one_too_and_march_on_if_the_token_is_lifted(play):
    march(play, REDBEARDS[:2], "boar-wood")
    with refused("Infantry 1 and Infantry 2 are on the road to Boar Wood"):
        lay(play, "attack", "field-1", REDBEARDS[:2], team="redbeards")
    lay(play, "attack", "field-1", REDBEARDS[:2], team="redbeards", override="They are here")
    assert journeys(play) == []
    play.withdraw_stack(token="R1")
    assert journeys(play)[0]["who"] == "2 units"


def test_those_lost_on_the_road_do_not_arrive(play):
    journey = march(play, REDBEARDS[:2], "urr")
    play.remove_units(units=REDBEARDS[:1], reason="A landslide")
    play.arrive(journey=journey)
    assert [play.state.units[unit].area for unit in REDBEARDS[:2]] == [None, "field-5"]


# Changes of mind


def test_calling_a_journey_off_puts_each_unit_back_where_it_stood(play):
    play.move_units(units=GUARD[:1], to="field-2")
    journey = march(play, GUARD, "boar-wood")
    play.call_off_journey(journey=journey)
    assert [play.state.units[unit].area for unit in GUARD] == ["field-2", "camp"]
    with refused("That journey is over"):
        play.arrive(journey=journey)


def test_turning_back_takes_as_long_as_they_have_been_gone(week_5):
    journey = march(week_5, GUARD, "ashen-throne")
    with refused("only just set out"):
        week_5.turn_back(journey=journey)
    week_5.end_turn()
    week_5.declare_storm()
    with refused("well on its way"):
        week_5.call_off_journey(journey=journey)
    week_5.turn_back(journey=journey)
    assert last_said(week_5) == "Dark Empire’s army turns back for Urr: 7 days, arriving in week 6."
    with refused("turned back already"):
        week_5.turn_back(journey=journey)


def test_one_that_is_due_turns_back_from_the_end_of_its_road(week_5):
    journey = march(week_5, GUARD, "wolf-fells")
    week_5.turn_back(journey=journey)
    week_5.end_turn()
    week_5.arrive(journey=journey)
    assert where(week_5, GUARD) == {"field-6"}


def test_what_cannot_be_a_journey_is_refused(play):
    march(play, REDBEARDS[:1], "urr")
    for words, fields in {
        "is on the road to Urr": {"units": REDBEARDS},
        "one team’s": {"units": LONGBEARDS, "characters": ["fabian"]},
        "Pick somewhere else": {"units": GUARD},
        "no region called “atlantis”": {"units": LONGBEARDS, "via": "atlantis"},
        "no unit called “atlantis”": {"units": ["atlantis"]},
    }.items():
        with refused(words):
            play.send_army(to="urr", override="Please", **fields)
    with refused("Tick who goes", Malformed):
        play.send_envoy(to="urr")


# Characters


def test_a_character_is_away_on_the_road_and_then_where_it_ended_until_they_are_back(play):
    journey = ride(play, "fabian", "green-hills")
    assert away(play, "fabian") == away(play, "fabian", None) == "is on the road to the Green Hills"
    play.arrive(journey=journey)
    assert away(play, "fabian", "green-hills") is None
    with refused("is away in the Green Hills"):
        play.record_meeting(characters=["fabian", "messalina"], place="gates")
    play.record_return(character="fabian")
    play.record_meeting(characters=["fabian", "messalina"], place="gates")
    with refused("is not away"):
        play.record_return(character="fabian")


def test_one_who_reaches_the_city_is_no_longer_followed(play):
    play.arrive(journey=ride(play, "high-king", "urr"))
    assert away(play, "high-king", "boar-wood") is None


def test_a_captive_travels_only_after_a_warning(play):
    play.record_fate(character="fabian", fate="captured", captor=PRINCE)
    with refused("is a captive"):
        ride(play, "fabian", "green-hills")


def test_an_envoy_who_dies_never_arrives_and_the_recast_points_that_out(play):
    ride(play, "fabian", "green-hills")
    play.record_fate(character="fabian", fate="dead")
    assert journeys(play) == []
    assert "Was the envoy to the Green Hills." in play.view()["recasts"][0]["loose_ends"]


# Undo and secrets


def test_each_step_is_undone_without_a_trace(play):
    assert_undone_cleanly(play, "send_army", units=GUARD, to="crow-moor")
    assert_undone_cleanly(play, "send_envoy", characters=["fabian"], to="crow-moor")
    journey = march(play, REDBEARDS, "urr", characters=["chief-merchant"])
    for command in "arrive", "turn_back", "call_off_journey":
        assert_undone_cleanly(play, command, journey=journey)
    assert_undone_cleanly(play, "record_return", character="chief-merchant")


def test_a_journey_depends_on_no_other_nor_on_moves_about_the_map_but_its_arrival_does(play):
    moved = play.move_units(units=GUARD, to="field-2")
    other = march(play, REDBEARDS, "urr")
    journey = march(play, GUARD, "crow-moor")
    play.arrive(journey=journey)
    play.end_turn()
    play.undo(target=moved)
    play.undo(target=int(other))
    with refused("1 later entry depends"):
        play.undo(target=int(journey))


def test_only_the_umpires_send_and_only_the_travellers_team_reads_of_it(play):
    with refused(kind=Forbidden):
        play.send_army(by="team-redbeards", units=REDBEARDS, to="urr")
    journey = march(play, REDBEARDS, "boar-wood")
    assert readers(play) == {"team-redbeards"}
    assert journeys(play, "team-redbeards") == journeys(play)
    for command in play.turn_back, play.arrive:
        command(journey=journey)
        assert readers(play) == {"team-redbeards"}


def test_outsiders_cannot_tell_two_games_with_different_journeys_apart(play, pack):
    commit = {"type": "commit_stack", "side": "attack", "area": "field-1"}
    with in_memory(play.console.game, pack) as console:
        twin = Play(console)
        march(play, REDBEARDS, "boar-wood", characters=["chief-merchant"])
        ride(twin, "city-diplomat", "ashen-throne")
        for key, station in play.console.stations.items():
            if not station.sees_all and station.team != "redbeards":
                ours = commit | {"team": station.team or PRINCE}
                for probe in (
                    ours | {"units": REDBEARDS},
                    ours | {"size": "small", "officer": "chief-merchant"},
                    {"type": "arrive", "journey": str(play.console.seq)},
                    {"type": "undo", "target": play.console.seq},
                ):
                    assert answer(play, key, probe) == answer(twin, key, probe)
                assert (play.view(key), play.log(key)) == (twin.view(key), twin.log(key))
        assert play.view("team-redbeards") != twin.view("team-redbeards")


def test_after_any_taps_and_undos_nobody_is_on_two_journeys_and_each_can_be_drawn(play):
    chance, done = Random(4), set()
    pick, regions = chance.choice, [*play.state.pack.vales.regions, *["urr"] * 4]
    for _ in range(400):
        units = {"units": chance.sample(pick([REDBEARDS, GUARD, LONGBEARDS]), 2)}
        journey = {"journey": pick([*play.state.travels.journeys] or ["none"])}
        person = pick(["fabian", "high-king"])
        requests = {
            "send_army": units | {"to": pick(regions), "via": pick([None, *regions])},
            "send_envoy": {"characters": [person], "to": pick(regions)},
            "move_units": units | {"to": pick(["field-1", "vales"])},
            "record_return": {"character": person},
            "undo": {"target": max(play.console.seq - chance.randrange(6), 0), "cascade": True},
            pick(["end_turn", "declare_storm", "arrive", "turn_back"]): {},
        } | dict.fromkeys(["arrive", "turn_back", "call_off_journey"], journey)
        tag = pick(list(requests))
        passed = {} if tag == "undo" else {"override": "So ruled"}
        if isinstance(answer(play, "game", {"type": tag, **requests[tag], **passed}), int):
            done.add(tag)
        travelling = [each for j in play.state.travels.journeys.values() for each in j.travellers]
        assert len(travelling) == len(set(travelling))
        for view in journey_views(play.state, UMPIRE):
            assert play.state.pack.vales.atlas.along(view.ahead).legs
            assert 0 <= view.share <= 1
    assert len(done) == 10
