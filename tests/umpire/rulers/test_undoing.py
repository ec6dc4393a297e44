"""An entry that would mean something else without an earlier one depends on it."""

from tests.umpire.rulers.scenes import refused

DEPENDS = "1 later entry depends on it"


def test_taking_a_location_depends_on_who_held_it(acting):
    first = acting.hand_over_location(location="dunmere-north", to="ashmoor")
    acting.hand_over_location(location="dunmere-north", to="brackwater")
    with refused(DEPENDS):
        acting.undo(target=first)


def test_reassigning_a_region_depends_on_the_occupations_that_it_ends(acting):
    taken = acting.hand_over_location(location="dunmere-north", to="ashmoor")
    acting.reassign_region(region="dunmere", owner="ashmoor")
    with refused(DEPENDS):
        acting.undo(target=taken)


def test_a_merge_depends_on_what_the_location_held(acting):
    acting.enrich("dunmere")
    built = acting.construct_building(realm="dunmere", kind="walls", location="dunmere-south")
    acting.take("corrin", "dunmere-south")
    with refused(DEPENDS):
        acting.undo(target=built)


def test_the_end_of_a_region_depends_on_its_borders_and_on_who_was_bound_for_it(acting):
    for quarter in "north", "east", "south":
        acting.correct_location(location=f"greywood-{quarter}", attribute="none")
    acting.take("ashmoor", "greywood-north", "greywood-east", "greywood-south")
    linked = acting.link_regions(region="greywood", other="highfell")
    ordered = acting.order(acting.army("eastmarch", 1), "guard", region="greywood")
    acting.take("ashmoor", "greywood-west")
    for target in linked, ordered:
        with refused(DEPENDS):
            acting.undo(target=target)


def test_a_ruling_depends_on_the_dice_that_it_set_aside(acting):
    acting.besiege("ashmoor", 2, "greywood-north")
    rolled = acting.go_to("warfare", turn=2).roll_conflict(attack=2, defence=0)
    acting.confirm_result(winner="nobody")
    with refused(DEPENDS):
        acting.undo(target=rolled)


def test_a_reinforcement_depends_on_the_might_that_its_line_adds_to(acting):
    acting.enrich("ashmoor")
    army = acting.army("ashmoor", 1)
    first, _ = (acting.reinforce_army(realm="ashmoor", army=army, might=1) for _ in range(2))
    with refused(DEPENDS):
        acting.undo(target=first)


def test_a_change_of_a_realm_does_not_bring_back_an_earlier_one(acting):
    first = acting.change_realm(realm="corrin", played_by="gamemaster")
    acting.change_realm(realm="corrin", played_by="gamemaster", ruler="The Regent")
    with refused(DEPENDS):
        acting.undo(target=first)


def test_renouncing_a_treaty_depends_on_the_turn_that_it_ends_in(acting):
    draft = acting.draft_treaty(by="team-ashmoor", to="eastmarch", title="Pact", text="Peace")
    acting.go_to("action").reply(realm="eastmarch", letter=str(draft), accepts=True)
    acting.go_to("action")
    began = acting.go_to("start").state.phase_began
    acting.enrich("ashmoor")
    renounced = acting.renounce_treaty(realm="ashmoor", treaty=str(draft), override="So ruled")
    with refused(f"No. {renounced}: "):
        acting.undo(target=began)


def test_an_army_keeps_its_made_up_name_unless_an_undo_brings_back_a_namesake(acting):
    def grant():
        return acting.grant_army(realm="ashmoor", region="ashmoor", might=1)

    first, second = grant(), grant()
    name = acting.state.travellers[str(second)].name
    removed = acting.correct_army(army=str(first), might=0)
    grant()
    with refused(DEPENDS):
        acting.undo(target=removed)
    acting.undo(target=first, cascade=True)
    assert acting.state.travellers[str(second)].name == name
