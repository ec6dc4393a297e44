"""Raids and their guards, siege engines and the cannon."""

from dataclasses import replace
from itertools import zip_longest

from reportlab.platypus import Flowable

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.references.wording import dice, in_order, rule, say, times, totals
from umpire.mechanics import sums
from umpire.mechanics.sums import Term
from umpire.text.words import counted, listed, signed
from umpire.urr.pack import Pack
from umpire.urr.pack.siege import Cannon, Raids
from umpire.urr.pack.terms import row_for
from umpire.urr.raiding.targets import HOLDINGS
from umpire.urr.siege import cannon
from umpire.urr.state import State
from umpire.urr.state.week import Gun

EXAMPLE_DIE = 4


def body(state: State) -> Story:
    pack = state.pack
    yield tables.columns(_procedure(state), _added(pack.raids), shares=(1.05, 1))
    yield _results(pack)
    works = [list(_engines(pack))] if pack.siege.engines else []
    works += [list(_cannon(state, pack.siege.cannon))] if pack.siege.cannon else []
    if works:
        yield tables.columns(*works, shares=(1.05, 1)[: len(works)])


def _procedure(state: State) -> Story:
    pack = state.pack
    yield prose.heading("A raid")
    yield from in_order(
        ("Take the orders.", "A party raids or guards one target a week, fixed beforehand."),
        (
            "Roll the guards first.",
            "A guard’s one roll meets every other team’s raid on its target that week. A ward "
            "stops a raid before any guard does.",
        ),
        (
            "Roll each raid",
            "that was not driven off or destroyed. Hear the plan, roll a die, add what applies, "
            "and read the table.",
        ),
    )
    watches = "".join(
        f" {state.team_name(key).does('keep')} a guard on the {HOLDINGS[team.standing_guard]}, "
        "unless that party has other orders."
        for key, team in pack.teams.items()
        if team.standing_guard
    )
    steps = counted(pack.raids.party_steps, "step")
    yield say(f"Nothing is rolled in a storm. A party has {steps}, and a hit costs one.{watches}")


def _added(rules: Raids) -> Story:
    def cells(added: dict[str, int]) -> list[list[tables.Cell]]:
        return [[name, Bold(signed(value) if value else "0")] for name, value in added.items()]

    yield prose.heading("Added to the die")
    blank: list[tables.Cell] = ["", ""]
    pairs = zip_longest(cells(rules.stories), cells(rules.circumstances), fillvalue=blank)
    rows = [left + right for left, right in pairs]
    head = "The story (one)", "", "Any that apply", ""
    yield tables.table(head, rows, (3.2, 0.9, 4.6, 0.9), "lclc")
    story = [(f"{name} story", value) for name, value in rules.stories.items()][:1]
    picked = story + list(rules.circumstances.items())[-1:]
    terms = [Term(label=name.lower(), value=value) for name, value in picked if value]
    outcome = row_for(sums.total(EXAMPLE_DIE, terms), rules.results).general
    yield rule("For example:", sums.shown(EXAMPLE_DIE, terms, outcome.text.lower()))


def _results(pack: Pack) -> Flowable:
    results = pack.raids.results
    columns = {"A guard": [row.anti_raid.text for row in results]}
    if pack.siege.engines:
        columns["A raid on an engine"] = [row.trebuchet.text for row in results]
    columns["Any other raid: say what follows"] = [row.general.text for row in results]
    rows = zip(map(Bold, totals(results)), *columns.values(), strict=True)
    return tables.table(["Total", *columns], rows, (1, *[2.6] * len(columns)))


def _engines(pack: Pack) -> Story:
    siege = pack.siege
    yield prose.heading("Siege engines")
    yield say(
        f"An engine fires {times(siege.shots_a_week)} a week, at another side’s wall beside its "
        "own area. It cannot fire in a storm, or in a week when it has moved. ",
        Bold(f"Each die that comes to {siege.hits_from} or more takes a step off the wall, "),
        "after raids and magic. With no steps left, it is breached.",
    )
    rows: list[list[tables.Cell]] = [
        [kind.name, dice(kind.dice), kind.most or "Any number"] for kind in siege.engines.values()
    ]
    yield tables.table(("Engine", "Rolls", "At one time"), rows, (2, 1, 1.4))
    yield say(
        "A raid’s penalty counts on every die of the next shot. An engine is destroyed when "
        "another side takes its area."
    )
    menders = [
        f"{kind.name.lower()} mend {counted(kind.repairs, 'step')}"
        for kind in pack.unit_types.values()
        if kind.repairs
    ]
    if menders:
        yield rule("Repairs.", f"In a strategic turn, {listed(menders)} for each unit.")
    builders = [kind.name for kind in pack.unit_types.values() if kind.builds]
    builders += [f"units marked “{trait.name}”" for trait in pack.traits.values() if trait.builds]
    builders += [f"any unit of {team.name}" for team in pack.teams.values() if team.builders]
    builders += [f"{t.name}’s baggage train" for t in pack.teams.values() if t.baggage_train]
    if builders:
        yield rule("Building takes a strategic turn.", f"Who can: {listed(builders)}.")


def _cannon(state: State, rules: Cannon) -> Story:
    pack = state.pack
    gun, spotter = pack.equipment[rules.equipment], cannon.spotter_name(pack, rules)
    phase = cannon.when_it_fires(pack, rules)
    spotting = f"the {str(spotter).lower()} is up" if rules.spotter else f"“{spotter}” spots for it"
    follows = {
        "misfires": f". {pack.roles[rules.gunner].name} is out to the end of the next turn",
        "destroys": ". A wall is breached",
        "blows_up": ", for good",
        None: "",
    }
    yield prose.heading(gun.name)
    yield say(
        f"{state.team_name(gun.team).does('fire')} it {times(pack.magic.uses_a_week)} a week, at "
        "anything. ",
        f"It fires only in a strategic turn, in the {phase} phase. " if phase else "",
        Bold(f"Roll a die. Every shot already fired adds {signed(rules.per_earlier_shot)}. "),
        f"If {spotting}, throw {dice(rules.spotted_dice)} and keep the total "
        f"nearest to {rules.best_total}, or the lower of two as near. "
        if spotter
        else "",
        "Tell the whole hall.",
    )
    rows: list[list[tables.Cell]] = [
        [Bold(total), row.text + follows[row.does]]
        for total, row in zip(totals(rules.results), rules.results, strict=True)
    ]
    yield tables.table(("Total", "Result"), rows, (1, 3.8))
    terms = cannon.terms(replace(state, gun=Gun(shots=2)), rules)
    result = row_for(sums.total(EXAMPLE_DIE, terms), rules.results)
    yield rule("A third shot:", sums.shown(EXAMPLE_DIE, terms, result.text.lower()))
