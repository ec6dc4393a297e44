"""Settlements and buildings, and what can be had by converting."""

from math import ceil

from app.bots.rulers import phrases
from app.bots.rulers.ruler import Ruler
from umpire.rulers.pack.figures import BuildingKind
from umpire.rulers.pack.goods import Goods


def convert_to_afford(ruler: Ruler, cost: Goods) -> bool:
    """Whether it can pay this, once it has converted what it does not need for that."""
    rates = ruler.view.prices.conversions
    built = (each for _, town in ruler.towns for each in town.buildings)
    for building in (each for each in built if each.stands and each.kind in rates):
        taken, given = rates[building.kind]
        resource, amount = given.items()[0]
        times = ceil(cost.beyond(ruler.purse)[resource] / amount)
        if times and not (cost + taken * times).beyond(ruler.purse + given * times):
            ruler.do("convert", building=building.id, times=times)
    return ruler.affords(cost)


def settle(ruler: Ruler) -> bool:
    sites = [at for at in ruler.working if not at.settlement]
    if not sites or not convert_to_afford(ruler, ruler.costs.establish_settlement):
        return False
    site = max(sites, key=lambda at: at.attribute is not None)
    towns = (at.settlement for at in ruler.view.locations.values())
    name = phrases.town_name(ruler.rng, taken={town.name for town in towns if town})
    return ruler.do("establish_settlement", location=site.id, name=name)


def advance(ruler: Ruler) -> bool:
    minor = [at for at, town in ruler.towns if town.grade == "minor" and not town.becoming]
    can_feed = ruler.spare_food >= ruler.view.prices.settlements.major.upkeep.food
    if not (minor and can_feed and convert_to_afford(ruler, ruler.costs.advance_settlement)):
        return False
    return ruler.do("advance_settlement", location=minor[0].id)


def _feeds(kind: BuildingKind) -> bool:
    return kind.gives == "food" or kind.produces.food > 0


def _use_of(ruler: Ruler, kind: BuildingKind, has_one: bool) -> float:
    """Scored by its effects and not its name, so that the gamemaster's own kinds count too."""
    if ruler.spare_food <= 0 and not _feeds(kind):
        return 0
    temper, hunger = ruler.temper, 2 if ruler.spare_food < 2 else 0.5
    uses = {"food": hunger * 0.6, "might": temper.warlike, "influence": temper.sociable * 0.6}
    converts = uses.get(kind.gives, 0.5) if kind.gives and not has_one else 0
    yields = sum(n * (hunger if what == "food" else 0.5) for what, n in kind.produces.items())
    return converts + yields + kind.garrison * (0.5 if ruler.grudges else 0.1)


def build(ruler: Ruler) -> bool:
    towns, kinds = ruler.towns, ruler.view.prices.buildings
    sites = [at for at, town in towns if len(town.buildings) < town.room]
    built = {each.kind for _, town in towns for each in town.buildings}
    uses = {
        key: _use_of(ruler, kind, key in built) * ruler.rng.uniform(0.5, 1.5)
        for key, kind in kinds.items()
        if sites and ruler.affords(kind.cost)
    }
    if not any(uses.values()):
        return False
    kind = max(uses, key=lambda key: uses[key])
    return ruler.do("construct_building", kind=kind, location=sites[0].id)


def make_room(ruler: Ruler) -> bool:
    """A hungry Realm with nowhere to build pulls down something that does not feed it."""
    towns, kinds = [town for _, town in ruler.towns], ruler.view.prices.buildings
    built = [each for town in towns for each in town.buildings]
    is_full = all(len(town.buildings) >= town.room for town in towns)
    if ruler.spare_food >= 0 or not is_full or not all(each.stands for each in built):
        return False
    idle = [b for b in built if not _feeds(kinds[b.kind])]
    return bool(idle) and ruler.do("demolish_building", building=ruler.pick(idle).id)


def hold_court(ruler: Ruler) -> bool:
    """One of the pack's own actions, with what would otherwise be lost."""
    within_means = [it for it in ruler.view.prices.actions.items() if ruler.affords(it[1].cost)]
    if not within_means or not ruler.maybe(0.15):
        return False
    key, action = ruler.pick(within_means)
    text = "" if action.sphere == "economic" else ruler.pick(phrases.DECREES)
    return ruler.do("take_action", action=key, text=text)
