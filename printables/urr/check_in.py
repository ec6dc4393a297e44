"""The list at the door: who is expected, and which roles are still open."""

from functools import partial

from printables.kit.documents import Document, KitInputs
from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.paper.sizes import MM
from printables.urr.masthead import masthead
from umpire.engine.cast import name_key
from umpire.urr.people import characters, seating
from umpire.urr.state import State

SHARES = 0.8, 6, 6, 3.5, 1.4


def document(inputs: KitInputs[State]) -> Document:
    story = partial(_story, inputs.state)
    return Document("check-in", "Check-in list", "Umpires", "The door", story)


def _story(state: State) -> Story:
    def row(here: bool, name: str, team: str | None, role: str | None) -> list[tables.Cell]:
        part = state.characters[role].name if role else ""
        key = "Key role" if role and seating.is_key(state, role) else ""
        return ["✓" if here else "☐", Bold(name), part, seating.team_in_words(state, team), key]

    head = "", "Player", "Role", "Team", ""
    yield masthead(state.pack, "Check-in list")
    yield prose.text(
        "Tick each arrival, give them their badge and slip, and send them to their team’s table."
    )
    if players := sorted(state.players.values(), key=lambda player: name_key(player.name)):
        yield tables.table(head, (row(p.present, p.name, p.team, p.role) for p in players), SHARES)
    taken = {player.role for player in players}
    free = (c for c in characters.living(state) if c.status == "playing" and c.id not in taken)
    if roles := sorted(free, key=lambda role: seating.priority(state, role.id)):
        yield prose.heading("Open roles, the most needed first")
        rows = (row(False, "", role.team, role.id) for role in roles)
        yield tables.table(head, rows, SHARES, writing_room=7.5 * MM)
