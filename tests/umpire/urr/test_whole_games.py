"""Whole games, played through commands as the clock runs."""

from tests.umpire.scenes import (
    PRINCE,
    URR,
    follow,
    holder,
    ids,
    lay,
    needs,
    refused,
)
from umpire.engine.entries import fold
from umpire.urr.combat import volleys
from umpire.urr.raiding import missions
from umpire.urr.state import State

GUARD = ids(PRINCE, "infantry", *range(1, 9))
TREBUCHETS = ["trebuchet-1", "trebuchet-2"]


def collect_upkeep(play):
    """Whoever would go short, Urr apart, first buys what is missing in the Vales."""
    for bill in play.view()["sheets"][0]["bills"]:
        if bill["settled"]:
            continue
        if bill["team"] != URR and bill["short"]["food"]:
            play.buy_food(
                by="umpire", team=bill["team"], amount=bill["short"]["food"], seller="vales"
            )
        play.pay_upkeep(by="umpire", team=bill["team"])


def let_the_turn_run_out(play):
    play.wait(seconds=play.view()["turn"]["remaining_s"])


def attack(play, attacks, defences=()):
    """Each side lays its tokens, by area, from its own phone."""
    for side, team, stacks in ("attack", PRINCE, attacks), ("defence", URR, dict(defences)):
        for area, units in stacks.items():
            lay(play, side, area, units, by=f"team-{team}")
        play.close_commitments(by="umpire", side=side)


def fight_out(play, area, attack_rolls, defence_rolls):
    """Nobody retreats, and each side always rolls the same face."""
    table = {"by": "table-1", "table": 1}
    play.assign_table(**table, area=area)
    play.open_stacks(**table)
    while not (fight := play.state.fights[1]).result:
        if fight.action.endswith("_retreat"):
            play.declare_retreat(**table, side=fight.action.split("_")[0], retreats=False)
            continue
        faces = {"attack": attack_rolls, "defence": defence_rolls}
        dice = {
            unit: face
            for side, face in faces.items()
            for unit in volleys.rollers(play.state, fight, side, fight.action)
        }
        getattr(play, f"resolve_{fight.action}")(**table, dice=dice)
    play.close_fight(**table)


def storm_a_turn(play, attacks, defences=()):
    play.declare_storm(by="umpire")
    collect_upkeep(play)
    attack(play, attacks, defences)
    for area in dict(defences):
        fight_out(play, area, attack_rolls=6, defence_rolls=1)
    let_the_turn_run_out(play)


def invest_the_city(play):
    for number, unit in enumerate(GUARD, start=1):
        play.move_units(by="umpire", units=[unit], to=f"field-{number}", take=True)


def bombard(play, die):
    for engine in TREBUCHETS:
        if play.state.ground["outer-wall-1"].wall_steps:
            play.fire_engine(by="umpire", engine=engine, wall="outer-wall-1", dice=[die])


def assert_ends(play, turn, winner, how):
    """On every screen, with books that add up and a journal that gives the same game again."""
    for station in play.console.stations:
        view = play.view(station)
        assert (view["turn"]["number"], view["turn"]["running"]) == (turn, False)
        assert (view["outcome"]["winner"], view["outcome"]["how"]) == (winner, how)
    for resource in "food", "gold":
        balances = {key: sums[resource] for key, sums in play.view()["balances"].items()}
        assert -balances.pop("bank") == sum(balances.values())
        assert min(balances.values()) >= 0
    assert fold(State(play.state.pack), play.console.journal.active_entries()) == play.state


def assert_by_the_rules_alone(play):
    commands = [
        command for entry in play.console.journal.active_entries() for command in entry.commands
    ]
    assert not [c for c in commands if "override" in c or c["type"].startswith("correct_")]


def test_the_prince_breaches_the_wall_and_fights_his_way_to_the_centre(play):
    play.start_clock()
    for field in "field-1", "field-2", "field-3", "field-4":
        play.harvest(by="umpire", field=field)
    play.seize_food(by="umpire", team=URR, amount=35)
    collect_upkeep(play)
    play.move_units(by="umpire", units=GUARD, engines=TREBUCHETS, to="field-1", take=True)
    let_the_turn_run_out(play)

    while play.state.ground["outer-wall-1"].wall_steps:
        collect_upkeep(play)
        bombard(play, die=3)
        let_the_turn_run_out(play)
    assert (play.state.turn.number, play.state.panic) == (6, 1)

    storm_a_turn(play, {"outer-wall-1": GUARD}, {"outer-wall-1": ["urr-militia-1"]})
    storm_a_turn(play, {"quarter-1": GUARD}, {"quarter-1": ids(URR, "infantry", 1, 2)})
    storm_a_turn(play, {"inner-wall-1": GUARD})
    last_stand = {"ziggurat": ["urr-archers-1"]}
    play.move_units(by="umpire", units=["urr-archers-1"], to="ziggurat")
    let_the_turn_run_out(play)
    centre = {"palace": GUARD[:2], "council-hall": GUARD[2:4], "ziggurat": GUARD[4:]}
    storm_a_turn(play, centre, last_stand)

    assert_ends(play, turn=10, winner="prince", how="centre")
    assert_by_the_rules_alone(play)


def test_a_blockaded_city_starves_riots_loses_its_garrison_and_surrenders(play):
    play.start_clock()
    invest_the_city(play)
    follow(play, "It is: panic +1")
    for field in play.state.pack.ring("field"):
        play.burn_crops(by="umpire", field=field)
    panic_by_turn = []

    while not play.state.outcome:
        collect_upkeep(play)
        panic_by_turn.append(play.state.panic)
        if "Riot in Urr" in needs(play):
            judge = next(key for key, c in play.state.characters.items() if c.name == "Chief Judge")
            play.play_riot(by="umpire", lowest=[judge, "fabian"])
            assert [recast["character"]["id"] for recast in play.view()["recasts"]] == [judge]
        if "Desertion in Urr" in needs(play):
            play.roll_desertion(by="umpire", deserters=2)
            play.pick_deserters(by="umpire", units=ids(URR, "militia", 1, 2))
        let_the_turn_run_out(play)

    assert panic_by_turn == [2, 3, 4, 5, 6, 7, 8, 9, 10]
    assert [play.state.units[unit].steps for unit in ids(URR, "militia", 1, 2, 3)] == [0, 0, 4]
    assert_ends(play, turn=9, winner="prince", how="surrender")
    assert_by_the_rules_alone(play)


def the_armies_gather(play):
    play.buy_food(by="umpire", team=URR, amount=10)
    play.hire(by="umpire", team=PRINCE, offer="sellswords", count=2)
    play.hire(by="umpire", team=URR, offer="bowmen", contract="in_halves")
    play.move_units(by="umpire", units=GUARD, engines=TREBUCHETS, to="field-1", take=True)
    play.expect_force(
        by="umpire", units=ids("redbeards", "infantry", *range(1, 11)), to="field-5", turn=3
    )


def the_wall_is_battered_and_mended(play):
    bombard(play, die=6)
    play.repair_wall(by="umpire", wall="outer-wall-1", unit="urr-masons-1")


def relief_arrives(play):
    play.set_allegiance(team="redbeards", allegiance="urr")
    follow(play, "They arrive")
    follow(play, "Announce the sighting")


def the_gnomes_conjure_a_feast_and_sell_it(play):
    play.cast_ritual(by="umpire", spell="feast", in_colour=3)
    offer = play.offer_transfer(by="team-gnomes", to=URR, resource="food", amount=12, in_return=20)
    play.confirm_offer(by="umpire", offer=str(offer))


def a_raid_silences_a_trebuchet(play):
    play.lodge_raid(by="team-urr", team=URR, target="engine/trebuchet-1", party="urr-party-1")
    for mission in sorted(missions.waiting(play.state), key=lambda raid: not raid.guarding):
        play.resolve_raid(by="umpire", party=mission.party, story="Good", die=6)
    with refused("out of action"):
        bombard(play, die=6)


def a_storm_is_thrown_back(play):
    play.declare_storm(by="umpire")
    attack(play, {"outer-wall-1": GUARD[:4]}, {"outer-wall-1": ["urr-militia-1", "urr-archers-1"]})
    fight_out(play, "outer-wall-1", attack_rolls=1, defence_rolls=6)


def the_hirelings_go_home(play):
    play.pay_off(by="umpire", team=PRINCE)
    play.record_ruling(by="umpire", text="They take the silver spoons", teams=[PRINCE])


def feed_the_city(play):
    while play.view()["purses"][URR]["weeks_of_food"] < 4:
        ripest = max(play.state.pack.ring("field")[1:], key=play.state.crops.get)
        play.harvest(by="umpire", field=ripest, amount=min(play.state.crops[ripest], 12))


def test_urr_feeds_itself_for_thirteen_turns_and_stays_free(play):
    story = {
        1: the_armies_gather,
        2: the_wall_is_battered_and_mended,
        3: relief_arrives,
        4: the_gnomes_conjure_a_feast_and_sell_it,
        5: a_raid_silences_a_trebuchet,
        6: a_storm_is_thrown_back,
        9: the_hirelings_go_home,
    }
    play.start_clock()
    for turn in range(1, 14):
        assert (play.state.turn.number, play.state.outcome) == (turn, None)
        feed_the_city(play)
        collect_upkeep(play)
        if turn in story:
            story[turn](play)
        let_the_turn_run_out(play)
    follow(play, "Pay them off")

    assert [week for week, team in play.state.upkeep if team == URR] == [1, *range(5, 16)]
    assert not any(
        settled.short.food or settled.short.gold for settled in play.state.upkeep.values()
    )
    assert (play.state.panic, holder(play, "outer-wall-1"), needs(play)) == (0, URR, [])
    assert_ends(play, turn=13, winner="urr", how="held_out")
    assert_by_the_rules_alone(play)


def test_a_game_begun_on_paper_moves_into_the_console_at_turn_5(play):
    why = {"reason": "From the paper game"}
    play.hire(team=PRINCE, offer="sellswords", count=8)
    play.set_allegiance(team="longbeards", allegiance="prince")
    play.correct_turn(number=5, week=7, **why)
    play.correct_area(area="field-1", holder=PRINCE, **why)
    play.correct_area(area="outer-wall-1", wall_steps=1, **why)
    play.correct_unit(unit="urr-militia-1", steps=1, **why)
    play.correct_unit(unit=GUARD[0], area="field-1", **why)
    play.correct_engine(engine="trebuchet-1", area="field-1", **why)
    play.correct_stocks(traders=0, crops=0, **why)
    play.correct_panic(panic=5, causes=["tax"], **why)
    play.skip_trouble(trouble="riot")
    play.correct_balance(team=URR, food=8, **why)
    play.correct_balance(team=PRINCE, food=20, gold=300, **why)
    assert (needs(play), [sheet["week"] for sheet in play.view()["sheets"]]) == ([], [7])

    play.start_clock()
    collect_upkeep(play)
    assert play.view()["balances"][PRINCE] == {"food": 17, "gold": 284}
    play.fire_engine(engine="trebuchet-1", wall="outer-wall-1", dice=[3])
    let_the_turn_run_out(play)
    storm_a_turn(play, {"outer-wall-1": GUARD[:1]}, {"outer-wall-1": ["urr-militia-1"]})
    assert (holder(play, "outer-wall-1"), play.state.panic) == (PRINCE, 7)

    while not play.state.outcome:
        collect_upkeep(play)
        let_the_turn_run_out(play)
    assert_ends(play, turn=10, winner="prince", how="surrender")
