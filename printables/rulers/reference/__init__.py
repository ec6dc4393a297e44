"""The turn reference: the rules that a table needs, with the campaign's own figures."""

from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import prose
from printables.paper.columns import TwoColumns
from printables.paper.prose import NOTE
from printables.paper.sheets import Story
from printables.rulers import campaign
from printables.rulers.maps import printed as maps
from printables.rulers.reference import actions, contests, production, turn
from printables.rulers.reference.marks import OURS
from umpire.rulers.state import State

TITLE = "Turn reference"


def document(inputs: KitInputs[State]) -> Document:
    copies = len(inputs.state.players) + 1
    story = partial(_story, inputs.state)
    return Document("turn-reference", TITLE, maps.SHELF, campaign.EVERYBODY, story, copies)


def _story(state: State) -> Story:
    yield prose.masthead(TITLE, state.pack.name, aside="Rulers is a game by Eliot Miller")
    yield prose.text(
        f"A star ({OURS}) marks a house ruling or a figure of our own, which is not from the book. "
        "The words are ours throughout.",
        style=NOTE,
    )
    yield from turn.phases_and_steps(state.pack)
    yield from actions.with_costs(state)
    yield from production.buildings(state)
    yield from production.settlements(state.pack)
    yield TwoColumns(
        [
            *production.resources(state.pack),
            *turn.speeds(state.pack),
            *contests.warfare(state.pack),
            *contests.swaying(state.pack),
            *contests.changing_hands(),
        ]
    )
