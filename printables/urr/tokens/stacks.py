"""Stack tokens and troop box labels, with the marks that the console gives out."""

from collections.abc import Iterator
from functools import partial

from printables.paper import fonts, grid
from printables.paper.canvas import Canvas, Painter
from printables.paper.inks import INK, MUTED, WHITE, colour_of, legible_on
from printables.paper.sizes import MM, Box
from printables.urr.tokens import pictures
from printables.urr.tokens.families import BORDER, LARGE, SLIP, SMALL, Family, check_count, spares
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team

GOES = "Teams"

FLAG, _WORDS = Box(0, 0, *SLIP).inset(BORDER).columns(1, 2)
HEADING, MARK, TEAM = _WORDS.inset(1.5 * MM, 1 * MM).rows(3.5, 13, 5)


def numbers(pack: Pack, key: str) -> range:
    """A team's token numbers: one for each unit, since each might be a stack by itself."""
    units = sum(troops.count for troops in pack.teams[key].troops)
    units += sum(offer.available for offer in pack.hiring.offers.values() if offer.only_for == key)
    return range(1, min(max(units, pack.tokens.fewest_stacks), pack.tokens.most_stacks) + 1)


def families(pack: Pack) -> Iterator[Family]:
    marks = [(t, [f"{t.mark}{n}" for n in numbers(pack, key)]) for key, t in pack.teams.items()]
    count = sum(len(own) for _, own in marks)
    check_count(count, "stack numbers", "teams, or a lower most_stacks in tokens.toml", most=400)
    kinds = (
        ("Small stack tokens", SMALL, partial(_token, "small"), _token_mark),
        ("Large stack tokens", LARGE, partial(_token, "large"), _token_mark),
        ("Troop box labels", SLIP, _label, _label_mark),
    )
    for name, size, face, write in kinds:
        pieces: list[Painter] = []
        for team, own in marks:
            ground = partial(face, team)
            pieces += (grid.layered(ground, partial(write, mark, team)) for mark in own)
        yield Family(name, size, pieces + [partial(face, None)] * spares(pack, count), GOES)


def _token_parts(box: Box) -> list[Box]:
    return box.inset(box.width * 0.16, box.height * 0.14).rows(4, 5, 1.3)


def _token(size: str, team: Team | None, canvas: Canvas, box: Box) -> None:
    colour = colour_of(team, WHITE)
    canvas.plaque(pictures.OCTAGON, box.inset(BORDER), colour)
    for ring in range(2 if size == "large" else 1):
        within = box.inset(BORDER + (0.9 + 0.7 * ring) * MM)
        canvas.plaque(pictures.OCTAGON, within, None, legible_on(colour))
    emblem, mark, word = _token_parts(box)
    if team:
        canvas.bare_emblem(team, emblem)
    else:
        canvas.hairline(mark.inset(2 * MM, 1 * MM), MUTED)
    canvas.write(size.upper(), word, 8, fonts.SANS_BOLD, legible_on(colour))


def _token_mark(mark: str, team: Team, canvas: Canvas, box: Box) -> None:
    room = _token_parts(box)[1]
    canvas.write(mark, room, room.height * 0.87, fonts.SANS_BOLD, legible_on(colour_of(team)))


def _label(team: Team | None, canvas: Canvas, box: Box) -> None:
    canvas.frame(FLAG, colour_of(team, WHITE))
    canvas.frame(box.inset(BORDER))
    canvas.write("TROOP BOX", HEADING, 7, fonts.SANS_BOLD, MUTED)
    if team:
        canvas.bare_emblem(team, FLAG.inset(2 * MM))
        canvas.write(team.name, TEAM, 10, fonts.SERIF_BOLD)


def _label_mark(mark: str, team: Team, canvas: Canvas, box: Box) -> None:
    canvas.write(mark, MARK, 32, fonts.SANS_BOLD, INK)
