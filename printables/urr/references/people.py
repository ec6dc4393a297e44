"""Personal powers, conditions and purses."""

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.references.wording import NOTHING, how_long, rule, say
from umpire.text.words import listed
from umpire.urr.magic.conditions import what_it_means
from umpire.urr.pack import Pack
from umpire.urr.people import powers, purses
from umpire.urr.state import State


def title(pack: Pack) -> str:
    """Empty for a pack that needs no such page."""
    parts = {"powers": pack.powers, "conditions": pack.conditions, "purses": purses.starting(pack)}
    return listed(name for name, found in parts.items() if found).capitalize()


def body(state: State) -> Story:
    pack = state.pack
    rows: list[list[tables.Cell]]
    if pack.powers:
        yield rule("A personal power", "is used at will, takes no cards and never fails.")
        rows = [
            [Bold(power.name), powers.what_it_does(pack, power), _holders(pack, key)]
            for key, power in pack.powers.items()
        ]
        yield tables.table(("Power", "As its holder reads it", "Who has it"), rows, (3.4, 7, 4))
    if pack.conditions:
        yield prose.heading("Conditions")
        rows = [
            [Bold(it.name), it.on.capitalize(), what_it_means(it) or NOTHING, how_long(it)]
            for it in pack.conditions.values()
        ]
        head = "Condition", "Lies on", "What it means", "How long"
        yield tables.table(head, rows, (2.9, 1.5, 7.8, 2.2))
    if own := purses.starting(pack):
        yield prose.heading("Purses")
        who = listed(f"{pack.roles[role].name} ({gold:,} gold)" for role, gold in own.items())
        yield say(
            Bold(f"{who}. "),
            "A purse is a role’s own gold, and a secret until the debrief. What goes into it from "
            "a team shows in that team’s books as an ordinary payment to the bank.",
        )


def _holders(pack: Pack, key: str) -> str:
    return ", ".join(r.name for r in pack.roles.values() if key in r.personal_powers) or NOTHING
