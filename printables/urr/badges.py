"""Name badges: one for each role and spare, and for each person who has no role."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, grid
from printables.paper.canvas import Canvas
from printables.paper.inks import MUTED, WHITE, colour_of, legible_on
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from umpire.engine.cast import UMPIRES_TEAM
from umpire.urr.pack.forces import Team
from umpire.urr.people import characters, seating
from umpire.urr.state import State
from umpire.urr.state.people import Character

BADGE = 86 * MM, 54 * MM
"""The size of a bank card, which the usual holders take."""


class Badge(NamedTuple):
    band: str
    team: Team | None
    title: str
    person: str
    """If empty, the badge has a line to write the name on."""


def document(inputs: KitInputs[State]) -> Document:
    story = partial(sheets, inputs, list(_badges(inputs.state)))
    return Document("badges", "Name badges", "Players", "The door, to cut up", story, stock="Card")


def of_role(state: State, role: Character) -> Badge:
    team, player = state.pack.teams[role.team], seating.player_of(state, role.id)
    return Badge(team.name, team, role.name, player.name if player else "")


def _badges(state: State) -> Iterator[Badge]:
    """By team, and the spares last, since they stay with the game umpire."""
    cast = [role for team in state.pack.teams for role in characters.living(state, team)]
    yield from (of_role(state, role) for role in cast if role.status != "spare")
    umpires = [p.name for p in state.players.values() if p.team == UMPIRES_TEAM]
    for player in state.players.values():
        if not player.role and player.team != UMPIRES_TEAM:
            team = state.pack.teams.get(player.team or "")
            yield Badge(team.name if team else "Player", team, "", player.name)
    # One for each table, one for magic, and the game umpire.
    for name in umpires or [""] * (state.pack.combat_tables + 2):
        yield Badge("Ask me", None, "Umpire", name)
    yield from (of_role(state, role) for role in cast if role.status == "spare")


def sheets(inputs: KitInputs[State], badges: Sequence[Badge]) -> Story:
    pieces = [partial(_badge, badge) for badge in badges]
    advice = "For holders of 86 × 54 mm. The spare roles come last."
    return grid.to_cut(inputs.paper, "Name badges", advice, BADGE, pieces)


def _badge(badge: Badge, canvas: Canvas, box: Box) -> None:
    colour = colour_of(badge.team)
    canvas.frame(box.inset(2.5 * MM), line=colour, weight=1.2, radius=2 * MM)
    band, title, person = box.inset(2.5 * MM).rows(11, 26, 12)
    canvas.frame(band, colour, None, radius=2 * MM)
    words = band.inset(12 * MM, 1 * MM)
    canvas.write(badge.band.upper(), words, 13, fonts.SANS_BOLD, legible_on(colour))
    if badge.team:
        disc = band._replace(width=band.height).inset(1 * MM)
        canvas.frame(disc, WHITE, None, radius=disc.height / 2)
        canvas.emblem(badge.team, disc.inset(0.4 * MM))
    if canvas.has_logo:
        _, title, person, foot = box.inset(2.5 * MM).rows(11, 20, 9, 9)
        canvas.logo(foot.inset(20 * MM, 1.2 * MM))
    canvas.write(badge.title, title.inset(3 * MM, 1.5 * MM), 27, fonts.SERIF_BOLD)
    line = person.inset(8 * MM, 0)
    canvas.hairline(line._replace(y=line.top if badge.person else line.y + 3 * MM))
    canvas.write(badge.person, person.inset(3 * MM, 1 * MM), 16, ink=MUTED)
