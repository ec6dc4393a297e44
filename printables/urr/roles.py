"""A sheet for each character: by team to print, by player to send ahead, and singly."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from reportlab.platypus import Flowable, PageBreak, Spacer

from printables.kit.documents import Document, Group, KitInputs
from printables.kit.file_names import distinct, slug
from printables.paper import fonts, prose, tables
from printables.paper.canvas import Canvas
from printables.paper.inks import colour_of
from printables.paper.prose import NOTE, Bold
from printables.paper.sheets import FooterReader, Graphic, Story
from printables.paper.sizes import MM, Box
from printables.urr import badges, briefings, guide, headcount, spells
from printables.urr.masthead import masthead
from umpire.urr.pack import Pack
from umpire.urr.people import abilities, characters, powers, purses, recasts, seating
from umpire.urr.state import State
from umpire.urr.state.people import Character

AIMS = prose.style(fonts.SERIF, 14, 1.32)
MADE_UP = "You are new to this story. Agree your aims with the game umpire, and write them here."
SINGLY = Group("One character’s sheet and badge")
AHEAD = Group(
    "One player’s file, to send ahead",
    "To send ahead, not to print",
    "Each is for the one reader that it names.",
)


class Seat(NamedTuple):
    """A player, or a role until there is a cast."""

    name: str
    team: str
    role: str | None


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    state = inputs.state
    for key, team in state.pack.teams.items():
        played = headcount.played(state, key)
        if cast := played + [role for role in characters.living(state, key) if role not in played]:
            title, story = f"Role sheets: {team.name}", partial(_sheets, state, cast)
            reader = "Each player, sealed" if are_sealed(state.pack) else "As each sheet says"
            yield Document(f"roles/{key}", title, "Players", reader, story, secret=True)
    briefing = dict(zip(state.pack.teams, briefings.documents(inputs), strict=True))
    yield from (document for _, document in to_send(inputs, briefing))
    for role in characters.living(state):
        yield Document(
            f"sheets/{role.id}",
            role.name,
            "Players",
            _reader(state, role),
            partial(_sheet_and_badge, inputs, role),
            secret=True,
            on_request=True,
            appendices=(briefing[role.team],) if recasts.has_changed_team(state, role) else (),
            group=SINGLY,
            label=role.name,
        )


def are_sealed(pack: Pack) -> bool:
    """Then every role gets an envelope, so that having one gives nobody away."""
    return any(spell.private for spell in pack.spells.values()) or bool(purses.starting(pack))


def _seats(state: State) -> dict[str, Seat]:
    """By the name of their file. Whoever has no team yet has none."""
    roles = (role for role in characters.living(state) if role.status != "spare")
    everybody = [Seat(p.name, p.team or "", p.role) for p in headcount.players(state)]
    seats = everybody or [Seat(role.name, role.team, role.id) for role in roles]
    seats = [seat for seat in seats if seat.team]
    names = distinct(f"{seat.team}-{slug(seat.name) or 'player'}" for seat in seats)
    return {f"players/{name}": seat for name, seat in zip(names, seats, strict=True)}


def to_send(
    inputs: KitInputs[State], briefing: Mapping[str, Document]
) -> Iterator[tuple[Seat, Document]]:
    state = inputs.state
    for_everybody = guide.document(inputs)
    for name, seat in _seats(state).items():
        document = Document(
            name,
            "Your part",
            "Players",
            seat.name,
            partial(_sheet, state, state.characters[seat.role])
            if seat.role
            else partial(_without_a_role, state, seat.team, seat.name),
            copies=0,
            secret=True,
            appendices=(briefing[seat.team], for_everybody),
            group=AHEAD,
            label=seat.name,
        )
        yield seat, document


def _reader(state: State, role: Character) -> str:
    if role.status == "spare":
        return "The game umpire, until a recast"
    if player := seating.player_of(state, role.id):
        return player.name
    is_played = role in headcount.played(state, role.team)
    return role.name if is_played else "The game umpire, until it is played"


def _sheets(state: State, cast: Iterable[Character]) -> Story:
    for role in cast:
        yield FooterReader(_reader(state, role))
        yield from _sheet(state, role)


def _sheet_and_badge(inputs: KitInputs[State], role: Character) -> Story:
    yield from _sheet(inputs.state, role)
    yield from badges.sheets(inputs, [badges.of_role(inputs.state, role)])


def _without_a_role(state: State, team: str, who: str) -> Story:
    yield masthead(state.pack, who, state.pack.teams[team], state.pack.teams[team].name)
    yield prose.text("You will be given your role on the day. Here is all else that you need.")


def _sheet(state: State, role: Character) -> Story:
    yield tables.one_page(_sheet_itself(state, role))
    yield PageBreak()


def _sheet_itself(state: State, role: Character) -> Story:
    pack, player = state.pack, seating.player_of(state, role.id)
    team = pack.teams[role.team]
    kicker = f"{team.name} · spare role" if role.status == "spare" else team.name
    yield masthead(pack, role.name, team, kicker)
    yield prose.text("Played by ", Bold(player.name) if player else "_" * 36, style=prose.LEAD)
    yield prose.heading("What you want")
    aims = pack.filled_aims.get(role.id) or MADE_UP
    room = [Spacer(0, 25 * MM)] if aims is MADE_UP else []
    yield tables.panel([prose.text(aims, style=AIMS), *room], colour_of(team))
    yield prose.heading("What you can do")
    yield from prose.items(_powers(state, role))
    own_spells = spells.private_to(pack, role.id)
    yield from spells.listing(pack, "Your own spells, which your team has not read", own_spells)
    if others := [other for other in headcount.played(state, role.team) if other.id != role.id]:
        yield prose.heading("Your team")
        yield _fellows(state, others)
    yield prose.heading("Promises, debts and secrets")
    lines = 3 if own_spells else 6 if powers.of(pack, role.id) else 9
    yield tables.table(
        ("Turn", "Who", "What"), [("", "", "")] * lines, (1, 4, 11), writing_room=8 * MM
    )
    yield prose.text(
        "Keep this sheet to yourself. If your character dies, take it to the game umpire, who will "
        "give you another part.",
        style=NOTE,
    )


def _fellows(state: State, others: list[Character]) -> Flowable:
    """Drawn directly, since a table on each of a hundred sheets takes half a second."""
    depth = (len(others) + 1) // 2

    def paint(canvas: Canvas, box: Box) -> None:
        lines = (row for half in box.columns(1, 1) for row in half.even_rows(depth))
        for other, line in zip(others, lines, strict=False):
            player = seating.player_of(state, other.id)
            title, person = line.inset(1 * MM, 0).columns(5, 4)
            canvas.write(other.name, title, 9.5, fonts.SANS_BOLD, across="left")
            canvas.write(player.name if player else "", person, 9.5, across="left")
            canvas.hairline(line)

    return Graphic(paint, depth * 5.8 * MM)


def _powers(state: State, role: Character) -> Iterator[tuple[str, ...]]:
    pack = state.pack
    yield from ((Bold(f"{each.name}. "), each.means) for each in abilities.of(pack, role))
    if (gold := purses.starting(pack).get(role.id)) is not None:
        yield (
            Bold(
                f"A purse of your own, with {gold:,} gold in it. "
                if gold
                else "A purse of your own. "
            ),
            "Tell an umpire quietly what goes into it. Nobody else is told until the debrief.",
        )
    yield (
        Bold("Talk. "),
        "Like everybody, you can promise, threaten, bargain and lie. For anything bolder, tell an "
        "umpire your plan.",
    )
