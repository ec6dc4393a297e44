"""A short guide to the game, for everybody, so it holds no team's secrets."""

from collections.abc import Sequence
from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, markdown, prose
from printables.paper.canvas import Canvas
from printables.paper.inks import MUTED
from printables.paper.sheets import Graphic, Story
from printables.paper.sizes import MM, Box
from printables.urr import headcount, phases
from printables.urr.masthead import masthead
from umpire.packs.briefings import filled
from umpire.urr.diplomacy.sides import ALLEGIANCES
from umpire.urr.pack.forces import Team
from umpire.urr.state import State

TITLE = "How to play"
TEAMS_ACROSS = 3
TEAM_HEIGHT = 12 * MM


def document(inputs: KitInputs[State]) -> Document:
    state, copies = inputs.state, headcount.with_spares(inputs.state)
    return Document("guide", TITLE, "Players", "Every player", partial(_story, state), copies)


def _story(state: State) -> Story:
    pack = state.pack
    yield masthead(pack, TITLE)
    yield from markdown.article(filled(pack.guide, pack), pack.pictures)
    yield prose.heading("A turn, minute by minute")
    yield phases.chart(pack.turns, "strategic")
    yield phases.chart(pack.turns, "tactical")
    yield prose.heading("The teams, as the day begins")
    teams = list(pack.teams.values())
    for first in range(0, len(teams), TEAMS_ACROSS):
        yield Graphic(partial(_teams, teams[first : first + TEAMS_ACROSS]), TEAM_HEIGHT)
    if rulings := [ruling.text for ruling in state.rulings if ruling.public]:
        yield prose.heading("House rules")
        yield from prose.items(rulings)


def _teams(teams: Sequence[Team], canvas: Canvas, row: Box) -> None:
    for team, cell in zip(teams, row.inset(0, 1.2 * MM).even_columns(TEAMS_ACROSS), strict=False):
        disc, _, words = cell.columns(cell.height, 1.5 * MM, cell.width - cell.height - 1.5 * MM)
        canvas.emblem(team, disc)
        name, side = words.rows(5, 4)
        canvas.write(team.name, name, 11, fonts.SERIF_BOLD, across="left")
        canvas.write(ALLEGIANCES[team.allegiance], side, 8.5, ink=MUTED, across="left")
