"""What a Ruler does with the Locations that it has taken, and what another would be worth."""

from itertools import combinations

from app.bots.rulers import phrases
from app.bots.rulers.ruler import Ruler
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.views.world import LocationView, RegionView


def merge(ruler: Ruler) -> bool:
    """Into the fullest Location that fits, which leaves the empty ones for later conquests."""
    for taken in (at for at in ruler.occupied if at.merges):
        fits = [at for at in ruler.working if at.id in taken.merges]
        into = max(fits, key=lambda at: bool(at.attribute or at.settlement))
        return ruler.do("merge_location", location=taken.id, into=into.id)
    return False


def form_region(ruler: Ruler) -> bool:
    for four in combinations([at for at in ruler.occupied if not at.to_merge], len(QUARTERS)):
        if not ruler.atlas.among({at.region for at in four}).cut_off():
            name = phrases.region_name(ruler.rng, {each.name for each in ruler.view.regions})
            return ruler.do("form_region", name=name, locations=[at.id for at in four])
    return False


def worth(ruler: Ruler, region: RegionView, location: LocationView) -> float:
    """An Occupied Location yields nothing, and is only a step towards a Region."""
    contents = bool(location.attribute) + bool(location.settlement)
    if region.owner == ruler.realm:
        return 3 + contents
    has_room = any(
        not (at.attribute and location.attribute) and not (at.settlement and location.settlement)
        for at in ruler.working
        if at.region in region.neighbours
    )
    others = sum(at.holder != ruler.realm for at in region.locations)
    footholds = sum(at.region in (region.id, *region.neighbours) for at in ruler.occupied)
    # Four footholds make a whole Region, where finishing off this one would leave only a stump.
    is_a_foothold = contents > 0 and not has_room and others > 1
    return (2 if has_room else 0.7) * contents + 3 / others + 2 * footholds * is_a_foothold
