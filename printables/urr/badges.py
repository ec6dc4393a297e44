"""Name badges: one for each person and spare role. With no list yet, each role has one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printables.kit.documents import Document, KitInputs
from printables.paper import fonts, grid
from printables.paper.canvas import Canvas
from printables.paper.inks import INK, MUTED, WHITE, colour_of, legible_on
from printables.paper.sheets import Story
from printables.paper.sizes import MM, Box
from printables.urr import headcount
from umpire.engine.cast import UMPIRES_TEAM
from umpire.urr.pack.forces import Team
from umpire.urr.people import characters, seating
from umpire.urr.state import State
from umpire.urr.state.people import Character, Player

BADGE = 86 * MM, 54 * MM
"""The size of a bank card, which the usual holders take."""
CAMERA = "M3 7h4l1.5-2.5h7L17 7h4v12H3zM12 8.5l-3 1.2-1.2 3 1.2 3 3 1.2 3-1.2 1.2-3-1.2-3z"


class Badge(NamedTuple):
    band: str
    team: Team | None
    title: str
    person: Player | None
    """With nobody, the badge has a line to write the name on."""


def document(inputs: KitInputs[State]) -> Document:
    story = partial(sheets, inputs, list(every(inputs.state)))
    return Document("badges", "Name badges", "Players", "The door, to cut up", story, stock="Card")


def of_role(state: State, role: Character) -> Badge:
    team = state.pack.teams[role.team]
    return Badge(team.name, team, role.name, seating.player_of(state, role.id))


def every(state: State) -> Iterator[Badge]:
    """By team, and the spares last, since they stay with the game umpire."""
    cast = [role for team in state.pack.teams for role in characters.living(state, team)]
    in_play = (of_role(state, role) for role in cast if role.status != "spare")
    has_list = headcount.has_list(state)
    yield from (badge for badge in in_play if badge.person or not has_list)
    for player in headcount.players(state):
        if not player.role:
            team = state.pack.teams.get(player.team or "")
            yield Badge(team.name if team else "Player", team, "", player)
    umpires: list[Player | None] = [p for p in state.players.values() if p.team == UMPIRES_TEAM]
    # One for each table, one for magic, and the game umpire.
    for umpire in umpires or [None] * (state.pack.combat_tables + 2):
        yield Badge("Ask me", None, "Umpire", umpire)
    yield from [Badge("Player", None, "", None)] * (headcount.WALK_INS if has_list else 0)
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
    listed = badge.person.listed if badge.person else None
    if listed and listed.no_photos:
        title, mark = title.columns(63, 18)
        _no_photos(canvas, mark.centred(16 * MM, 17 * MM))
    canvas.write(badge.title, title.inset(3 * MM, 1.5 * MM), 27, fonts.SERIF_BOLD)
    line = person.inset(8 * MM, 0)
    canvas.hairline(line._replace(y=line.top if badge.person else line.y + 3 * MM))
    name = person.inset(3 * MM, 1 * MM)
    if listed and listed.pronouns:
        name, pronouns = person.inset(3 * MM, 0.3 * MM).rows(3, 2)
        canvas.write(listed.pronouns, pronouns, 11, fonts.SANS_BOLD)
    canvas.write(badge.person.name if badge.person else "", name, 16, ink=MUTED)


def _no_photos(canvas: Canvas, box: Box) -> None:
    """A camera in a barred ring, black on white, so that a photographer sees it from afar."""
    sign, words = box.rows(13, 4)
    canvas.silhouette(CAMERA, sign.inset(1.8 * MM))
    (x, y), radius = sign.middle, sign.height / 2 - 0.5 * MM
    reach = radius * 0.7
    with canvas.saved_state():
        for ink, weight in (WHITE, 4), (INK, 1.8):
            canvas.pen(ink, weight)
            canvas.line(x - reach, y + reach, x + reach, y - reach)
        canvas.circle(x, y, radius)
    canvas.write("NO PHOTOS", words, 8, fonts.SANS_BOLD)
