"""Who holds each area, and every unit with its steps."""

from collections.abc import Iterator

from printables.paper import prose, tables
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play import lines
from printables.urr.references.combat import scores
from umpire.text.words import capital, counted
from umpire.urr.diplomacy import whereabouts
from umpire.urr.forces import stacks
from umpire.urr.state import State
from umpire.urr.state.forces import Stack, Unit
from umpire.urr.state.travels import Traveller
from umpire.urr.views.city import AreaView
from umpire.urr.views.view import View


def areas(state: State, view: View) -> Story:
    yield prose.text("☐ is a step to cross off, and ■ one that is lost.", style=prose.NOTE)
    walls: list[list[tables.Cell]] = [
        [
            area.name,
            _holder(state, area),
            lines.steps(area.wall_steps or 0, area.wall_full),
            str(area.wall_strength) if area.wall_steps else f"{area.wall_strength}, breach",
        ]
        for area in view.areas
        if area.wall_full
    ]
    head = "Wall", "Held by", "Steps", "Strength"
    yield from lines.two_abreast(head, walls, (2.2, 2.3, 3, 1.8))
    others = [
        (area.name, _holder(state, area), _ground(state, area))
        for area in view.areas
        if not area.wall_full
    ]
    yield from lines.two_abreast(("Area", "Held by", "Ground"), others, (3, 3.3, 3))


def _holder(state: State, area: AreaView) -> str:
    holder = lines.team_name(state, area.holder)
    before = state.ground_at_turn_start.get(area.id)
    if before and before.holder != area.holder:
        return f"{holder} ({lines.team_name(state, before.holder)} as the turn began)"
    return holder


def _ground(state: State, area: AreaView) -> str:
    crops = state.crops.get(area.id, 0)
    return ", ".join(filter(None, (area.terrain, f"{crops} food in crops" if crops else None)))


def units(state: State, view: View) -> Story:
    committed, places = stacks.stack_of(state), Places(state)

    def where(unit: Unit) -> str:
        notes = _notes(state, unit, committed.get(unit.id))
        return "; ".join([places.of(("unit", unit.id)), *notes])

    for team in state.pack.teams:
        theirs = [unit for unit in state.units.values() if unit.team == team]
        rows: list[list[tables.Cell]] = [
            [unit.name, lines.steps(unit.steps, state.kind_of(unit).steps), where(unit)]
            for unit in theirs
            if unit.steps
        ]
        if theirs:
            yield from lines.subheading(f"{state.team_name(team)}: {counted(len(rows), 'unit')}")
        yield from lines.two_abreast(("Unit", "Steps", "Where"), rows, (2.3, 2.2, 4.8))
        if gone := [unit.name for unit in theirs if not unit.steps]:
            yield lines.fact("Gone", ", ".join(gone))
    head = "Made-up kind of unit", "Ranged", "Attack", "Defend", "Steps"
    yield from lines.listing(
        head, map(scores, state.made_up_types.values()), (4, 1, 1, 1, 1), "lcccc"
    )


class Places:
    """Where units and engines are, on the map or off it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._journeys = whereabouts.on_the_road(state)

    def of(self, traveller: Traveller) -> str:
        state, vales = self._state, self._state.pack.vales
        if area := whereabouts.area_of(state, traveller):
            return state.area_name(area)
        if journey := self._journeys.get(traveller):
            return f"On the road to {vales.called(journey.to)}"
        region = whereabouts.likely_region(state, traveller)
        is_near = region == vales.city_region
        return "Just outside the city" if is_near else capital(vales.called(region))


def _notes(state: State, unit: Unit, stack: Stack | None) -> Iterator[str]:
    if stack:
        yield f"token {stack.token}"
    began = unit.came_from if stack else state.set_out_from.get(unit.id, unit.area)
    if began != unit.area:
        yield f"from {state.area_name(began)}"
    yield from (trait.name.lower() for trait in state.traits_of(unit).values())
    if unit.cut_off:
        yield "cut off"
    if unit.contract and unit.contract.wage:
        yield f"{unit.contract.wage} gold a week"
    if unit.contract and unit.contract.owed:
        yield f"{unit.contract.owed} gold owed"
    if unit.joined == state.turn.week:
        yield "no upkeep this week"
    if unit.on_loan:
        yield f"lent by {state.team_name(unit.on_loan.lender)}"
