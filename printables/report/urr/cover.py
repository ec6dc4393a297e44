"""The opening of the report: how it ended, who stood where, and the war in a few figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables.report.urr import people, wording
from printables.report.urr.chronicle import Chapter
from printables.report.urr.chronicle.siege import breaches
from printables.report.urr.chronicle.storms import deepest
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.fights import Battle
from printables.report.urr.history import History
from printables.report.urr.treaties import Treaty
from printables.report.wording import figures
from umpire.urr import victory
from umpire.urr.combat.results import AttackDecided
from umpire.urr.state import State

TURNING_POINTS = 5


class Camp(NamedTuple):
    name: str
    teams: Sequence[str]
    won: bool


class Cover:
    def __init__(
        self, history: History, chapters: list[Chapter], battles: list[Battle], made: list[Treaty]
    ) -> None:
        self.headline, self.words = _outcome(history)
        self.camps = list(_camps(history.now))
        self.figures = _figures(history, battles, made) if history.turns else []
        great = [chapter for chapter in chapters if chapter.weight >= Weight.GREAT]
        # Break ties in favour of later turns, which did more to decide the war.
        chief = sorted(great, key=lambda chapter: (chapter.weight, chapter.turn))[-TURNING_POINTS:]
        self.turning_points = [chapter for chapter in great if chapter in chief]


def _camps(state: State) -> Iterator[Camp]:
    for side, name in wording.sides(state).items():
        if teams := [key for key in state.pack.teams if state.allegiances[key] == side]:
            yield Camp(name, teams, bool(state.outcome and state.outcome.winner == side))


def _outcome(history: History) -> tuple[str, str]:
    state = history.now
    if not history.turns:
        return "The siege is yet to come", "The pieces are in their places. Nobody has moved."
    week, progress = f"week {state.turn.week} of the siege", _princes_progress(history)
    if state.outcome is None:
        return "The siege goes on", f"This is the story so far, up to {week}. {progress}"
    ends = {
        "centre": f"In {week} the last of the city’s centre fell to him.",
        "surrender": f"In {week} the city lost its nerve, and opened its gates.",
        "held_out": f"The city held out into {week}, when the Prince’s time ran out.",
        "ruled": wording.sentence(state.outcome.reason),
    }
    return victory.headline(state, state.outcome), f"{progress} {ends[state.outcome.how]}"


def _princes_progress(history: History) -> str:
    """How often the Prince stormed, and the innermost ground that his side won."""
    state, storms = history.now, len(history.storms)
    won = {
        event.result.area
        for event, moment in history.game.each(AttackDecided)
        if event.result.winner == "attack"
        and moment.after.allegiances[event.result.attacker] == "prince"
    }
    # Add ground that was won off the console, or whose holder changed sides.
    held = state.ground.items()
    won |= {key for key, it in held if it.holder and state.allegiances.get(it.holder) == "prince"}
    stormed = f"stormed the walls {wording.times(storms)}" if storms else "did not storm the walls"
    if state.outcome and state.outcome.how == "centre":
        return f"The Prince {stormed}." if storms else ""
    if innermost := deepest(state, won):
        return f"The Prince {stormed}, and got as far as {wording.area(state, innermost)}."
    return f"The Prince {stormed}, and won no ground within them." if storms else ""


def _figures(history: History, battles: list[Battle], made: list[Treaty]) -> list[tuple[int, str]]:
    counts = [
        (len(history.turns), "turn", "turns"),
        (len(history.storms), "storm", "storms"),
        (len(battles), "fight", "fights"),
        (len(set(breaches(history.game))), "breach", "breaches"),
        (sum(bool(each.broken_by) for each in made), "treaty broken", "treaties broken"),
        (len(people.deaths(history)) * history.options.secrets, "death", "deaths"),
    ]
    panic = history.now.panic, f"panic, of {history.now.pack.panic.surrender}"
    return [*figures(counts), panic]
