"""Who tapped first decides nothing: the same orders, given in another order, fight the same war."""

import random
from dataclasses import replace

from tests.play import in_memory
from tests.umpire.rulers.scenes import REALMS, Campaign, small_world
from umpire.rulers.game import RULES
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.war import conflicts

WARS = 30
FIELDS = "brackwater", "greywood"


def random_war(chance):
    """Armies with their orders, crowded into one Region so that their quarrels overlap."""
    region = chance.choice(FIELDS)
    for realm in chance.choices(list(REALMS)[:4], k=chance.randint(3, 6)):
        enemy = chance.choice([each for each in list(REALMS)[:4] if each != realm])
        orders = [
            {"errand": "guard", "region": region},
            *[{"errand": "attack", "region": region, "enemy": enemy}] * 2,
            *[{"errand": "besiege", "location": f"{region}-north"}] * 3 * (realm != region),
        ]
        yield realm, region, chance.randint(1, 2), chance.choice(orders)


def fought(war, order, seed):
    """What the hall hears, and the Armies and the map afterwards. Each plays with the same dice."""
    with in_memory(RULES, small_world()) as console:
        play = Campaign(console).go_to("action")
        armies = [play.army(realm, might, region) for realm, region, might, _ in war]
        for number in order:
            play.order(armies[number], **war[number][-1])
        play.dice.faces = random.Random(seed).choices(range(1, 7), k=200)
        play.go_to("warfare")
        while conflicts.queue(play.state):
            play.roll_conflict()
            play.confirm_result()
        state = play.go_to("end").state
        armies = [replace(each, orders=None) for each in state.armies.values()]
        return play.heard("hall"), armies, state.travellers, state.locations


def test_the_order_in_which_orders_are_given_changes_no_battle_siege_or_result(each_seed):
    chance = random.Random(each_seed)
    for number in range(WARS):
        war = list(random_war(chance))
        order = chance.sample(range(len(war)), len(war))
        assert fought(war, order, number) == fought(war, order[::-1], number), war


def scramble(chance):
    """Sieges all over a map that is in pieces already, so that one conquest bears on the next."""
    realms = list(REALMS)[:3]
    places = [f"{region}-{quarter}" for region in (*realms, "greywood") for quarter in QUARTERS]
    lost = [(place, chance.choice(list(REALMS))) for place in chance.sample(places, 9)]
    return lost, [(realm, chance.random()) for realm in realms for _ in range(2)]


def conquered(lost, sieges, realms):
    """The map after every siege is won. Each Ruler gives their own orders in the same order."""
    with in_memory(RULES, small_world()) as console:
        play = Campaign(console).go_to("action")
        for place, realm in lost:
            if not play.state.holds(realm, place):
                play.take(realm, place)
        state, orders = play.state, []
        for realm, pick in sieges:
            near = (each for each in state.locations.values() if each.region in realms)
            targets = [each for each in near if state.holder(each) != realm]
            target = targets[int(pick * len(targets))]
            orders.append((realm, play.army(realm, 1, target.region), target.id))
        for _, army, location in sorted(orders, key=lambda each: realms.index(each[0])):
            play.order(army, "besiege", location=location)
        play.go_to("warfare")
        while conflicts.queue(play.state):
            play.confirm_result(winner="attack")
        return play.state.locations, play.state.regions


def test_which_ruler_tapped_first_changes_no_conquest(each_seed):
    chance, realms = random.Random(each_seed), list(REALMS)[:3]
    for _ in range(WARS):
        war = scramble(chance)
        assert conquered(*war, realms) == conquered(*war, realms[::-1]), war


def test_nor_whether_a_location_merges_into_one_that_is_being_besieged():
    def merged(first, second):
        with in_memory(RULES, small_world()) as console:
            play = Campaign(console).go_to("action")
            for realm, location in first, second:
                play.besiege(realm, 1, location, start=location.split("-")[0])
            play.go_to("warfare")
            while conflicts.queue(play.state):
                play.confirm_result(winner="attack")
            return play.state.locations

    sieges = ("ashmoor", "greywood-north"), ("brackwater", "ashmoor-west")
    assert merged(*sieges) == merged(*sieges[::-1])
