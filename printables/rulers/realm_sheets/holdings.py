"""What a Realm holds: its Regions, what it occupies of others, and its Armies."""

from printables.paper import prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from printables.paper.tables import Cell
from printables.rulers import locations
from umpire.rulers.views.view import View
from umpire.rulers.views.world import ArmyView, TravellerView
from umpire.text.words import counted, listed


def regions(view: View, realm: str) -> Story:
    if own := [region for region in view.regions if region.owner == realm]:
        rows: list[list[Cell]] = [
            [Bold(it.name), *locations.cells(view, it, locations.in_full)] for it in own
        ]
        yield tables.table(("Region", *locations.HEAD), rows, (2, *locations.shares(own, 12)))
    else:
        yield prose.text("This Realm has no Region left.", style=SMALL)
    taken = (each for region in view.regions for each in region.locations)
    if names := [each.name for each in taken if each.occupier == realm]:
        yield prose.text(Bold("You occupy "), f"{listed(names)}, for no benefit.", style=SMALL)


def armies(view: View) -> Story:
    if not view.armies:
        yield prose.text(Bold("Armies. "), "You have none.", style=SMALL)
        return
    travellers = {each.id: each for each in view.travellers}
    rows = (
        (Bold(it.name), it.might, whereabouts(view, travellers[it.id]), _orders(it))
        for it in view.armies
    )
    yield tables.table(("Army", "Might", "Where", "Orders"), rows, (4, 1.2, 6, 6), "lc")


def whereabouts(view: View, it: TravellerView) -> str:
    names = {region.id: region.name for region in view.regions}
    if not it.ahead:
        return f"In {names[it.at]}"
    return f"In {names[it.at]}, {counted(it.turns_left, 'turn')} from {names[it.ahead[-1]]}"


def _orders(it: ArmyView) -> str:
    notes = []
    if it.beaten:
        notes.append(it.beaten.title())
    elif it.orders:
        notes.append(f"To {it.orders_in_words}")
    if it.unpaid:
        notes.append(f"Owed {it.unpaid}")
    if it.disbanding:
        notes.append("Disbanding")
    return ". ".join(notes) or "None"
