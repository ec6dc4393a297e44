"""Raising Armies, and keeping no more of them than the Realm can feed."""

from app.bots.rulers import phrases
from app.bots.rulers.ruler import Ruler
from app.bots.rulers.works import convert_to_afford

MAX_MIGHT_AT_ONCE = 5


def pay(ruler: Ruler) -> bool:
    owed = (army for army in ruler.armies if army.unpaid)
    return any(convert_to_afford(ruler, a.unpaid) and ruler.do("pay_army", army=a.id) for a in owed)


def disband(ruler: Ruler) -> bool:
    """Disband the weakest Army when Food is short, so that the others are fed."""
    kept = [a for a in ruler.armies if not (a.unpaid or a.disbanding or a.beaten)]
    if len(kept) < 2 or ruler.spare_food >= 0 or any(a.unpaid for a in ruler.armies):
        return False
    return ruler.do("disband_army", army=min(kept, key=lambda army: army.might).id)


def _can_feed(ruler: Ruler, might: int, more: int) -> bool:
    """A warlike Ruler counts on buying a little Food, if it has somewhere to buy it."""
    prices = ruler.view.prices
    rules, kinds = prices.warfare, prices.buildings
    buys = any(kinds[b.kind].gives == "food" for _, town in ruler.towns for b in town.buildings)
    food = ruler.spare_food + (buys and ruler.temper.warlike > 0.5)
    # A beaten Army eats nothing today, but will again.
    food -= sum(rules.upkeep_of(a.might).food for a in ruler.armies if a.beaten)
    needs = rules.upkeep_of(might + more).food - rules.upkeep_of(might).food
    return might + more <= rules.most_might and needs <= max(food, 0)


def _most_to_add(ruler: Ruler, might: int) -> int:
    for more in range(MAX_MIGHT_AT_ONCE, 0, -1):
        cost = ruler.costs.raise_army * more
        if _can_feed(ruler, might, more) and convert_to_afford(ruler, cost):
            return more
    return 0


def recruit(ruler: Ruler) -> bool:
    """One strong Army first, and then a second to stay at home."""
    regions, armies = ruler.regions, [army for army in ruler.armies if not army.unpaid]
    enough = 3 + 7 * ruler.temper.warlike + 2 * len(regions) + 3 * bool(ruler.grudges)
    if sum(army.might for army in armies) >= enough:
        return False
    ours = {region.id for region in regions}
    at_home = [a for a in armies if a.at in ours and not (a.beaten or a.disbanding)]
    for army in sorted(at_home, key=lambda army: army.might):
        if army.might < 8 and (more := _most_to_add(ruler, army.might)):
            return ruler.do("reinforce_army", army=army.id, might=more)
    if len(armies) > len(regions) or not (might := _most_to_add(ruler, 0)):
        return False
    name = phrases.army_name(ruler.rng, taken={army.name for army in ruler.armies})
    return ruler.do("raise_army", might=might, region=ruler.pick(regions).id, name=name)
