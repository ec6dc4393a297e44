"""The phases and their steps, in the order that the console takes them, and travel."""

from printables.paper import prose
from printables.paper.columns import TwoColumns
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.rulers.reference.marks import OURS, TEXT, figure, mark, say
from umpire.rulers.pack import Pack
from umpire.rulers.state.pieces import Phase
from umpire.rulers.time import phases

WHAT_HAPPENS = {
    "travel": f"Armies, Messengers and Agents go out.{OURS}",
    "building": "Buildings are finished, or come down.",
    "trade": "What was agreed earlier comes in.",
    "production": "You produce first, and then pay.",
    "total": "That is your total for the turn.",
    "assembly": "Only at the New Year.",
    "delivery": "Messengers who have arrived hand over what they carry.",
    "actions": "In any order, and as often as you can pay.",
    "battles": "Army against Army.",
    "sieges": f"Army against Garrison. Of either kind, the greatest total Might goes first.{OURS}",
    "homecoming": f"Travellers turn back.{OURS} Messengers who are home leave play, as do unpaid "
    "and disbanded Armies.",
    "retreat": f"They head home, and take no orders until they are there.{OURS}",
    "new_year": "Assemblies end, Garrisons are restored, the Defeated and Broken return, and "
    "unfinished Settlements go up a stage.",
    "loss": "They are lost.",
}


def phases_and_steps(pack: Pack) -> Story:
    yield TwoColumns([each for phase in phases.NAMES for each in _phase(phase)])
    calendar = pack.calendar
    last = f", {calendar.seasons[-1]}," if calendar.turn_is == "season" else ""
    yield say(
        "All Rulers act at once. Say when you are done with a phase: the gamemaster then moves "
        f"play on, and it never goes back. A turn is a {figure(calendar, 'turn_is')}. The last of "
        f"every {len(calendar.seasons)}{last} is the New Year.{mark(calendar, 'seasons')}"
    )


def _phase(phase: Phase) -> Story:
    yield prose.heading(phases.NAMES[phase])
    steps = ((Bold(f"{step.name}. "), WHAT_HAPPENS[step.id]) for step in phases.STEPS[phase])
    yield from prose.items(steps, TEXT, numbered=True)


def speeds(pack: Pack) -> Story:
    yield prose.heading("Speeds")
    each = (
        f"{kind.title()} {figure(pack.speeds, kind)}" for kind in ("army", "messenger", "agent")
    )
    yield say(
        Bold(f"{', '.join(each)}. "),
        "That is the Regions that it covers in a turn, each way. A farther goal takes more turns. "
        f"It goes by the quickest route, or by one that you name.{OURS}",
    )
