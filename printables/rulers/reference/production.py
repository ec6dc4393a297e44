"""Where Resources come from: Attributes, Settlements and buildings."""

from collections.abc import Iterator
from typing import get_args

from reportlab.platypus import KeepTogether

from printables.paper import prose
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.rulers.reference.marks import figure, listing, mark, price, say
from umpire.rulers.economy.production import multiplied
from umpire.rulers.pack import Pack
from umpire.rulers.pack.figures import BuildingKind, Economy
from umpire.rulers.pack.goods import BASICS
from umpire.rulers.pack.world import Grade
from umpire.rulers.state import State


def resources(pack: Pack) -> Story:
    economy = pack.economy
    yield prose.heading("Resources")
    for basic in BASICS:
        recipe = economy.recipe(basic).items()
        terms = (multiplied(times, each.title()) for each, times in recipe)
        yield say(Bold(basic.title()), f" = {' + '.join(terms)}{mark(economy, basic)}")
    yield say(
        "Those are Basic. Settlements produce the Special ones, ",
        Bold("Influence"),
        " and ",
        Bold("Might"),
        f", each worth {figure(economy, 'special_worth', ' Basic')}.",
    )


def settlements(pack: Pack) -> Story:
    kinds = ((grade, pack.settlements[grade]) for grade in get_args(Grade))
    rows = (
        (
            grade.title(),
            figure(it, "stages"),
            *(f"{price(getattr(it, key))}{mark(it, key)}" for key in ("produces", "upkeep")),
            figure(it, "garrison"),
            figure(it, "buildings"),
        )
        for grade, it in kinds
    )
    head = "Settlements", "New Years to finish", "Produces", "Upkeep", "Garrison", "Buildings"
    yield listing(head, rows, (3.3, 3.2, 4.6, 3.4, 2, 2))


def buildings(state: State) -> Story:
    rows = [
        (
            f"{it.name}{mark(it, 'name')}",
            f"{price(it.cost)}{mark(it, 'cost')}",
            figure(it, "turns"),
            " ".join(_uses(it, state.pack.economy)),
        )
        for it in state.building_kinds.values()
    ]
    if rows:
        head = "Buildings", "Cost", "Turns", "What it does"
        yield KeepTogether([listing(head, rows, (3.3, 4.6, 1.3, 9.5))])


def _uses(it: BuildingKind, economy: Economy) -> Iterator[str]:
    if rate := it.conversion(economy):
        yield f"Converts {rate[0]} into {rate[1]}.{mark(it, 'takes', 'gives')}"
    if it.produces:
        yield f"Produces {it.produces} each turn.{mark(it, 'produces')}"
    if it.garrison:
        yield f"Adds {it.garrison} to the Garrison.{mark(it, 'garrison')}"
    if it.upkeep:
        yield f"Its upkeep is {it.upkeep}.{mark(it, 'upkeep')}"
