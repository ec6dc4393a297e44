from tests.browser.hall import PHONE
from tests.browser.looks import assert_accessible
from tests.browser.unlinked import hits, reconnect, slots
from tests.umpire.urr.clashes import BOWS, ELVES, GNOMES, GUARD, HAMSTERS, Clash, add_a_dragon, cast

DEFENCE = "section[aria-label='The defence']"


def test_archers_flee_and_hamsters_cover_the_retreat_in_one_tap_each(hall):
    hall.backstage(lambda play: Clash(play, GUARD, [GNOMES[0], ELVES[0], *HAMSTERS]))
    table = hall.join("table-1")
    table.sees("Stays out of the rounds", DEFENCE)
    table.tap("Nobody retreats")
    table.tap("Roll the ranged volley")
    table.sees("Has fled", DEFENCE)
    table.tap("Roll the melee")
    table.tap("Gnomes retreat")
    assert_accessible(table.page)
    with table.budget(1):
        table.tap("Roll for Giant Hamsters 1")
    table.tap("Real dice")
    with table.budget(1):
        table.tap("3", exact=True)
    table.sees("die 3 + cornered 3 = 6")
    table.tap("Close the fight")
    table.sees("Table 1 is free")


def test_a_table_is_not_asked_for_dice_that_a_spell_has_fixed(hall):
    def scene(play):
        cast(play, "spell-of-some-mediocrity", 1, area="field-1")
        cast(play, "blue-shirt-of-life", 2, on="gnomes")
        Clash(play, [*GUARD, *BOWS], GNOMES)

    hall.backstage(scene)
    table = hall.join("table-1")
    table.tap("Real dice")
    with table.budget(3):
        for label in "Nobody retreats", "Shoot", "Fight the melee":
            table.tap(label)
    table.sees("fixed by magic")
    table.sees("restored", DEFENCE)


def test_a_table_says_which_counter_in_a_box_has_good_weapons(hall):
    hall.backstage(lambda play: Clash(play, GUARD, "urr", "quarter-2"))
    table = hall.join("table-1")
    table.press("infantry", "infantry")
    table.pick("Mark on counter 2", "Good weapons")
    assert_accessible(table.page)
    table.tap("That is box")
    table.sees("good weapons", "#unit-counter-2")


def test_a_team_reads_its_units_names_traits_and_commanders(hall):
    team = hall.join("team-urr", PHONE)
    team.tap("Forces")
    for words in "City Redbeards", "Adds +1 attacking.", "Fabian’s Posse":
        team.sees(words)


def test_an_umpire_arms_a_unit_and_strikes_a_bargain(hall):
    dragon = hall.backstage(add_a_dragon)
    umpire = hall.join("umpire", query="form=arm_units&grade=excellent-weapons")
    umpire.tick("Longbeards Infantry 1")
    umpire.tap("Arm units", "[role=dialog]")
    assert hall.play.state.units["longbeards-infantry-1"].traits == ("excellent-weapons",)
    umpire = hall.join("umpire", query="form=strike_bargain&team=gnomes")
    umpire.tick("Dark Empire Dragon 1")
    umpire.tap("Strike a bargain", "[role=dialog]")
    assert hall.play.state.units[dragon].team == "gnomes"


def test_a_table_without_its_link_plays_on_past_those_who_flee_or_stay_out(hall):
    hall.backstage(lambda play: Clash(play, GUARD, [GNOMES[0], ELVES[0], *HAMSTERS]))
    table = hall.join_by_wifi("table-1")
    table.lose_the_link()
    table.tap("Nobody retreats")
    hits(table, 0, 1)
    table.press(2, 0)
    table.tap("Gnomes retreat")
    table.sees("Roll by hand for those who stayed out of the rounds")
    table.tap("Close the fight")
    reconnect(table)
    table.sees("Table 1 is free")
    left = {key: unit.steps for key, unit in hall.play.state.units.items()}
    whole = {key: hall.play.state.kind_of(hall.play.state.units[key]).steps for key in left}
    assert [whole[key] - left[key] for key in (GNOMES[0], ELVES[0], *HAMSTERS)] == [2, 0, 0, 0]


def test_with_real_dice_it_is_asked_for_none_of_theirs(hall):
    hall.backstage(lambda play: Clash(play, GUARD, [GNOMES[0], ELVES[0], *HAMSTERS]))
    table = hall.join_by_wifi("table-1")
    table.lose_the_link()
    table.tap("Nobody retreats")
    table.tap("Real dice")
    for _ in "ranged", "melee":
        table.press(*[1] * len(slots(table)))
        table.tap("Enter the")
    reconnect(table)
    assert [volley.kind for volley in hall.play.state.fights[1].volleys] == ["ranged", "melee"]
