"""The makers' forces, with the shipped pack."""

import pytest

from tests.umpire.scenes import PRINCE, URR, held, ids, refused
from tests.umpire.urr.clashes import BOWS, ELVES, GNOMES, GUARD, HAMSTERS, RULED, Clash
from umpire.urr.combat import volleys
from umpire.urr.diplomacy import whereabouts

AT_A_WALL = {"wall": "outer-wall-1"}


def own(play, team, part="units"):
    return {unit["name"]: unit for unit in play.view(f"team-{team}")[part]}


def test_units_and_raiding_parties_have_names_and_answer_to_a_role(published):
    roles = published.state.pack.roles
    redcaps = own(published, PRINCE)["Raving Redcaps"]
    assert redcaps["id"] == "dark-empire-cavalry-1"
    assert redcaps["commander"] == roles["chieftain-of-the-living-forces"].name
    assert list(own(published, "gnomes")) == [
        *("Breach Gnomes", "Mattress Jäger", "Steam Archers"),
        *("Giant Hamsters 1", "Giant Hamsters 2"),
    ]
    posse, *_ = published.view("team-urr")["raids"]["parties"]
    assert (posse["name"], posse["commander"]) == ("Fabian’s Posse", roles["fabian"].name)


def test_units_have_their_scores_and_hit_on_6_10_and_14(shipped_pack):
    scores = {key: (k.melee, k.ranged, k.steps) for key, k in shipped_pack.unit_types.items()}
    assert scores.items() >= {
        *(("infantry", (4, 0, 4)), ("archers", (1, 4, 4)), ("militia", (2, 2, 4))),
        *(("undead", (3, 0, 5)), ("cavalry", (6, 0, 4)), ("engineers", (3, 3, 4))),
    }
    hits = [volleys.hits(total, shipped_pack.combat) for total in (5, 6, 9, 10, 13, 14)]
    assert hits == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(("area", "fighting"), [("field-1", 8), ("outer-wall-1", 4)])
def test_eight_units_fight_in_the_open_and_four_at_a_wall(published, area, fighting):
    fight = Clash(published, ids(PRINCE, "infantry", *range(1, 9)), ["urr-militia-1"], area)
    assert len(fight.now.attack.line) == fighting


def test_a_trebuchet_takes_a_step_on_a_3_from_a_wall_of_strength_4(published):
    def wall():
        return next(a for a in published.view()["areas"] if a["id"] == "outer-wall-1")

    assert (wall()["wall_steps"], wall()["wall_strength"]) == (7, 4)
    for engine, die in ("trebuchet-1", 2), ("trebuchet-2", 3):
        published.fire_engine(engine=engine, dice=[die], **AT_A_WALL, **RULED)
    assert (wall()["wall_steps"], wall()["wall_strength"]) == (6, 3)


def test_dwarves_and_gnomes_on_foot_always_have_good_weapons(published):
    for team in "longbeards", "redbeards", "gnomes":
        on_foot = [u for u in own(published, team).values() if u["id"] not in HAMSTERS]
        assert all("Good weapons" in unit["traits"] for unit in on_foot)


def test_weapons_that_the_longbeards_sell_alter_a_units_rolls(published):
    sale = {"from_": "longbeards", "to": PRINCE, "resource": "weapons", "amount": 2}
    own = held(published, PRINCE, "weapons")
    published.transfer(**sale)
    published.arm_units(grade="good-weapons", units=GUARD[:1])
    assert [held(published, team, "weapons") for team in ("longbeards", PRINCE)] == [6, own + 1]
    fight = Clash(published, GUARD, ["urr-infantry-1"])
    fight.melee([1, 1], [1])
    assert fight.totals("attack")[0] == fight.totals("attack")[1] + 1
    assert "+ infantry 4 + good weapons 1" in fight.seen["sides"]["attack"]["line"][0]["sum"]


@pytest.mark.parametrize(("die", "left"), [(1, 8), (3, 8), (4, 7), (5, 6), (6, 4)])
def test_hamsters_stay_out_and_roll_on_their_own_table_after_the_last_round(published, die, left):
    fight = Clash(published, GUARD, [GNOMES[0], HAMSTERS[0]])
    fight.melee(3, 0)
    assert fight.steps("defence") == [1, 4]
    while not fight.now.result:
        fight.melee(0, 0)
    fight.roll_pursuit(unit=HAMSTERS[0], die=die)
    assert sum(fight.steps("attack")) == left


def test_hamsters_that_are_attacked_retreat(published):
    published.set_allegiance(team="gnomes", allegiance="urr")
    fight = Clash(published, GUARD, HAMSTERS)
    assert (fight.winner, fight.now.result.how) == ("attack", "retreat")
    fight.roll_pursuit(unit=HAMSTERS[0], die=3)
    assert fight.steps("attack") == [4, 4]


def test_cornered_hamsters_roll_at_plus_3_and_break_out(published):
    fight = Clash(published, GUARD, HAMSTERS)
    fight.roll_pursuit(unit=HAMSTERS[0], die=3)
    assert "die 3 + cornered 3 = 6 → the enemy loses a whole unit" in fight.said()
    assert fight.steps("attack") == [0, 4]
    fight.close_fight()
    assert fight.whereabouts("defence") == {None}
    assert not published.view()["storm"]["cut_off"]


def test_elven_archers_flee_as_soon_as_they_are_engaged(published):
    fight = Clash(published, GUARD, ELVES)
    fight.ranged([], [6, 6])
    assert sum(fight.steps("attack")) == 4
    assert (fight.winner, fight.now.result.how) == ("attack", "retreat")
    assert "Elves Archers 1 and Elves Archers 2 flee before the melee." in fight.said()
    assert fight.steps("defence") == [4, 4]


def test_they_can_be_shot_before_they_go(published):
    fight = Clash(published, BOWS, ELVES)
    fight.ranged(2, 0)
    assert fight.steps("defence") == [3, 3]


@pytest.mark.parametrize(("die", "does"), [(1, None), (4, None), (5, "misfires"), (6, "destroys")])
def test_the_cannon_misfires_on_a_5_and_destroys_on_a_6(published, die, does):
    published.fire_cannon(dice=[die], **AT_A_WALL)
    assert published.state.gun.last_shot.result.does == does
    assert published.state.ground["outer-wall-1"].wall_steps == (0 if die == 6 else 7)


def test_each_shot_adds_1_and_on_7_the_gun_blows_up_and_the_volcano_erupts(published):
    published.fire_cannon(dice=[1], **AT_A_WALL)
    published.end_turn()
    published.fire_cannon(dice=[6], **AT_A_WALL)
    assert published.state.gun.blown_up
    assert any("volcano erupts" in need["text"] for need in published.view()["needs"])


def test_the_balloon_goes_up_only_by_its_ritual_and_then_spots_with_two_dice(published):
    with refused("Only a spell spots"):
        published.fire_cannon(spotting=True, dice=[2, 6], **AT_A_WALL)
    published.cast_ritual(spell="balloons", in_colour=1)
    published.fire_cannon(dice=[2, 6], **AT_A_WALL)
    assert published.state.gun.last_shot.kept == 6


def test_the_cannon_fires_once_in_the_trebuchet_phase_of_a_strategic_turn(published):
    def waiting():
        return next(job["waiting"] for job in published.view()["jobs"] if job["id"] == "siege")

    assert published.view()["siege"]["cannon"]["phase_name"] == "Trebuchets"
    assert waiting() == "the steam cannon can fire"
    published.fire_cannon(dice=[3], **AT_A_WALL)
    assert waiting() is None
    with refused("has been used this week"):
        published.fire_cannon(dice=[3], **AT_A_WALL)
    published.end_turn()
    published.declare_storm()
    assert waiting() is None
    with refused("shots belong to a strategic turn"):
        published.fire_cannon(dice=[3], **AT_A_WALL)
    published.fire_cannon(by="umpire", dice=[3], **AT_A_WALL, **RULED)


def test_both_gnome_infantry_can_act_as_engineers(published):
    for unit in GNOMES:
        published.begin_project(worker=unit, what="Ladders")
    with refused("cannot work as engineers"):
        published.begin_project(worker="gnomes-archers-1", what="Ladders")


def test_the_baggage_train_takes_more_than_one_project_and_a_unit_only_one(published):
    for worker in PRINCE, PRINCE, "redbeards-infantry-1":
        published.begin_project(worker=worker, what="Ladders")
    with refused("already has 2 projects"):
        published.begin_project(worker=PRINCE, what="A ram")
    with refused("already has a project"):
        published.begin_project(worker="redbeards-infantry-1", what="A ram")


def test_five_of_urrs_units_start_in_garrisons_on_the_three_caravan_roads(published):
    state = published.state
    outside = [u for u in state.units.values() if u.team == URR and not u.area]
    assert [unit.type for unit in outside] == ["infantry"] * 3 + ["archers"] * 2
    regions = [whereabouts.known_region(state, ("unit", unit.id)) for unit in outside]
    assert len(set(regions) - {None, state.pack.vales.city_region}) == 3
    journey = published.send_army(units=[outside[0].id], to="urr")
    assert published.state.travels.journeys[str(journey)].progress.route.regions[0] == regions[0]


def test_whoever_urr_hires_joins_it_in_the_city_though_its_garrisons_are_many(published):
    published.hire(team=URR, offer="sellswords")
    (hired,) = (unit for unit in published.state.units.values() if unit.contract)
    assert published.state.pack.areas[hired.area].ring == "quarter"


def test_the_citys_free_folk_have_a_unit_and_all_three_groups_raise_militia_to_one_limit(published):
    assert own(published, URR)["City Free Folk"]["type"] == "infantry"
    for team, count in ("wolf-clan", 1), ("boar-clan", 1), (URR, 6):
        published.hire(team=team, offer="stragglers", count=count, contract="weekly")
    militia = published.state.pack.unit_types["free-folk-militia"]
    assert (militia.melee, militia.steps) == (2, 4)
    with refused():
        published.hire(team="wolf-clan", offer="stragglers", count=1, contract="weekly")
