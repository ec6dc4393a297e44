"""One file for each team's envelope, with every copy in it, so that it is printed only once."""

from collections.abc import Iterator, Sequence
from functools import partial

from printables.kit.documents import Document, Group, KitInputs
from printables.kit.packing import TO_TICK
from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr import briefings, guide, headcount, roles
from printables.urr.masthead import masthead
from umpire.text.words import counted
from umpire.urr.state import State

COLLATED = Group(
    "One team’s envelope, collated",
    "Or print each team’s envelope in one go",
    "Each has a team’s role sheets, briefings and guides, with all their copies. Print it once, "
    "instead of that team’s files above. Spare guides and the sheets of unplayed roles are not in "
    "it.",
)


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    state, for_everybody = inputs.state, guide.document(inputs)
    briefing = dict(zip(state.pack.teams, briefings.documents(inputs), strict=True))
    counts, sheets = headcount.by_team(state), list(roles.to_send(inputs, briefing))
    for key, team in state.pack.teams.items():
        if not (count := counts[key]):
            continue
        theirs = [sheet for seat, sheet in sheets if seat.team == key and seat.role]
        yield Document(
            f"envelopes/{key}",
            f"Envelope: {team.name}",
            "Players",
            "The organiser, to pack",
            partial(_cover, state, key, [sheet.reader for sheet in theirs], count),
            copies=0,
            secret=True,
            appendices=(*theirs, *[briefing[key]] * count, *[for_everybody] * count),
            group=COLLATED,
            label=team.name,
        )


def _cover(state: State, key: str, readers: Sequence[str], count: int) -> Story:
    team = state.pack.teams[key]
    yield masthead(state.pack, team.name, team, f"The envelope for {counted(count, 'player')}")
    yield prose.text("The sheets follow in the order of this list. Pack them where no player sees.")
    if readers:
        yield prose.heading("First, the role sheets")
        yield prose.text(
            "Seal each in a letter envelope, with any cards and gold of its own, and write its "
            "reader’s name on it. Some hold secrets from their own team, so none goes in loose."
            if roles.are_sealed(state.pack)
            else "Fold each, and write its reader’s name on the back. It is for them alone."
        )
        yield tables.table(None, [(TO_TICK, Bold(reader)) for reader in readers], (0.5, 17.5))
    if late := count - len(readers):
        yield prose.text(
            f"There is no sheet here for {counted(late, 'player')} with no role yet. "
            "Once they have one, print it from the Cast page."
        )
    yield prose.heading("For the whole team")
    contents = (
        (counted(count, "briefing"), "They follow in this file."),
        (counted(count, "guide"), "They follow the briefings."),
        ("Food, gold, counters and cards", "The first sheet of the tokens says which."),
    )
    yield tables.table(None, [(TO_TICK, Bold(it), where) for it, where in contents], (0.5, 7.5, 10))
    yield prose.text("Badges and players’ slips stay out of it. They are handed out at the door.")
