"""Traits, landmarks and routes, with every table of results but the cannon's."""

from collections.abc import Iterator

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.references.combat import scores
from printables.urr.references.wording import NOTHING, rule, say, totals
from umpire.text.words import counted, listed, signed
from umpire.urr.diplomacy import routes
from umpire.urr.economy import books
from umpire.urr.forces import traits
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Trait
from umpire.urr.pack.results import ResultRow, Results
from umpire.urr.state import State


def title(pack: Pack) -> str:
    """Empty for a pack that needs no such page."""
    has_places = pack.routes or any(landmark.owner for landmark in pack.landmarks.values())
    if pack.traits or pack.known_unit_types != pack.unit_types:
        return "Special forces and places" if has_places else "Special forces"
    return "Special places" if has_places else ""


def body(state: State) -> Story:
    pack = state.pack
    if pack.traits:
        rows: list[list[tables.Cell]] = [
            [Bold(trait.name), " ".join(_rules(pack, trait)), _bearers(state, key)]
            for key, trait in pack.traits.items()
        ]
        yield tables.table(("Trait", "What it does", "Who starts with it"), rows, (2.4, 7.4, 4.6))
    if unknown := [scores(kind) for kind in pack.unit_types.values() if kind.secret]:
        head = "A unit that players do not know of", "Ranged", "Attack", "Defend", "Steps"
        yield tables.table(head, unknown, (4, 1, 1, 1, 1), "lcccc")
    own = [
        list(own_table(trait.name, "After the last round", trait.results))
        for trait in pack.traits.values()
        if trait.results
    ]
    own += [
        list(own_table(it.name, "A raid on it", it.results))
        for it in pack.landmarks.values()
        if it.results
    ]
    for first in range(0, len(own), 2):
        yield tables.columns(*own[first : first + 2])
    yield from _places(pack)


def _rules(pack: Pack, trait: Trait) -> Iterator[str]:
    yield traits.meaning(trait)
    if trait.grade_of:
        yield f"Arming a unit takes {books.counted(pack, 1, trait.grade_of)}."
        yield "A unit has one grade."
    if trait.flees:
        yield "It takes part in the first shooting only."
    if trait.uncontrolled:
        yield "It eats nothing."
    if trait.results:
        yield "Roll a die for each unit on the table below."
    if trait.results and trait.when_cornered:
        yield f"With nowhere to fall back to, add {signed(trait.when_cornered)}."


def _bearers(state: State, key: str) -> str:
    """A team stands for its units where all of them have the trait."""
    names = [kind.name for kind in state.pack.unit_types.values() if key in kind.traits]
    for team in state.pack.teams:
        army = [unit for unit in state.units.values() if unit.team == team]
        able = [unit.name for unit in army if key in unit.traits]
        if able:
            who = "all" if len(able) == len(army) > 1 else ", ".join(able)
            names.append(f"{state.team_name(team)}: {who}")
    return " · ".join(names) or NOTHING


def own_table(name: str, when: str, rows: Results) -> Story:
    yield prose.heading(name)
    lines = zip(map(Bold, totals(rows)), map(_result, rows), strict=True)
    yield tables.table(("Total", when), lines, (1, 3.6))


def _result(row: ResultRow) -> tuple[str, ...]:
    """The figures follow the pack's words, which need not give them."""
    follows = {
        f"−{counted(row.steps, 'step')}": row.steps,
        f"own side takes {counted(row.own_hits, 'hit')}": row.own_hits,
        f"panic {signed(row.panic)}": row.panic,
        "say what follows": row.umpire_says,
    }
    said = ", ".join(words for words, applies in follows.items() if applies)
    return row.text, f" ({said})" if said else ""


def _places(pack: Pack) -> Story:
    owned = [
        f"{it.name} ({pack.teams[it.owner].name}, in {pack.areas[it.area].name})"
        for it in pack.landmarks.values()
        if it.owner
    ]
    if owned:
        yield prose.heading("Landmarks to raid, guard or ward")
        yield say(f"{listed(owned)}.")
    if pack.routes:
        yield prose.heading("Ways in")
        yield say("Only its owner, and the teams to which the owner opens it, can use a route.")
    for key, route in pack.routes.items():
        knowing = listed(pack.teams[team].name for team in (route.owner, *route.known_to))
        owner = pack.teams[route.owner].name
        where = routes.in_words(pack, key)
        yield rule(f"{route.name}.", f"{where} Owner: {owner}. Known only to: {knowing}.")
