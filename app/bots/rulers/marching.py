"""An Army's orders: to take the best Location within its strength, to strike back, or to guard."""

from collections.abc import Iterator

from app.bots.rulers import lands
from app.bots.rulers.ruler import Ruler
from umpire.rulers.views.world import ArmyView, LocationView

MIN_MERIT = 0.45
MIN_TREATY_TURNS = 3
ASSUMED_HOME_MIGHT = 3
"""A guess at the Might in each of another Realm's Regions, since the real figure is secret."""


def give_orders(ruler: Ruler) -> bool:
    """Give orders to the strongest idle Army, or recall one whose orders are no longer useful."""
    if not ruler.affords(ruler.costs.issue_orders):
        return False
    fit = [a for a in ruler.armies if not (a.beaten or a.unpaid or a.disbanding)]
    for army in sorted(fit, key=lambda army: -army.might):
        is_free = army.orders is None and army.leg == "home"
        if any(order(ruler, army) for order in (_ERRANDS if is_free else (_recall,))):
            return True
    return False


def _appetite(ruler: Ruler, holder: str | None) -> float:
    """How willing it is, from 0 to 1, to fight the holder of a Location."""
    temper = ruler.temper
    if holder is None:
        return 1
    if ruler.resents(holder):
        return 0.5 + temper.warlike / 2
    return temper.warlike * (max(0.7 - temper.faithful, 0) if holder in ruler.allies else 0.8)


def _prizes(ruler: Ruler, army: ArmyView) -> Iterator[tuple[float, LocationView]]:
    distances = ruler.atlas.legs_from(army.at)
    besieged = {each.orders.location for each in ruler.armies if each.orders}
    for region in ruler.nearby(2):
        for at in region.locations:
            if at.holder != ruler.realm and at.id not in besieged:
                is_home = at.holder is not None and at.holder == region.owner
                against = at.garrison + ASSUMED_HOME_MIGHT * is_home
                hope = max(army.might - against * 0.7, 0) / (army.might + 1)
                gain = lands.worth(ruler, region, at) * _appetite(ruler, at.holder)
                far = max(distances[region.id], 1) ** 2
                yield hope * gain / far * ruler.rng.uniform(0.7, 1.3), at


def _besiege(ruler: Ruler, army: ArmyView) -> bool:
    merit, prize = max(_prizes(ruler, army), key=lambda it: it[0], default=(0, None))
    if prize is None or merit < MIN_MERIT:
        return False
    for treaty in (it for it in ruler.treaties if prize.holder in it.parties):
        if treaty.since + MIN_TREATY_TURNS > ruler.view.turn.number:
            return False
        # An honest Ruler gives notice, and stays at home if it cannot.
        if ruler.temper.is_honest and not ruler.do("renounce_treaty", treaty=treaty.id):
            return False
    return ruler.do("issue_orders", army=army.id, errand="besiege", location=prize.id)


def _strike_back(ruler: Ruler, army: ArmyView) -> bool:
    if army.might <= ASSUMED_HOME_MIGHT or not ruler.maybe(ruler.temper.warlike * 0.3):
        return False
    foes = [r for r in ruler.nearby(1) if ruler.resents(r.owner, 2) and r.owner not in ruler.allies]
    return bool(foes) and ruler.do("issue_orders", army=army.id, errand="attack", region=foes[0].id)


def _in_danger(ruler: Ruler) -> list[str]:
    """The Regions of its own and of its allies that a stranger has lately marched on."""
    friends = ruler.realm, *ruler.allies
    return [r.id for r in ruler.nearby(1) if r.owner in friends and ruler.saw_war_in(r.id, friends)]


def _guard(ruler: Ruler, army: ArmyView) -> bool:
    covered = {each.orders.region if each.orders else each.at for each in ruler.armies}
    danger = _in_danger(ruler)
    bare = [region for region in danger if region not in covered]
    if not bare or army.at in danger or not ruler.maybe(ruler.temper.faithful * 0.6):
        return False
    return ruler.do("issue_orders", army=army.id, errand="guard", region=bare[0])


def _recall(ruler: Ruler, army: ArmyView) -> bool:
    """From a guard that is no longer needed, or from a march on one who has become an ally."""
    if (orders := army.orders) is None:
        return False
    holders = {at.id: at.holder for at in ruler.view.locations.values()}
    enemy = holders.get(orders.location or "", orders.enemy)
    is_idle = orders.errand == "guard" and army.leg == "there" and army.at not in _in_danger(ruler)
    is_bound = enemy in ruler.allies and ruler.temper.is_honest
    return (is_idle or is_bound) and ruler.do("issue_orders", army=army.id, errand="return")


_ERRANDS = _guard, _strike_back, _besiege
