"""The opening of the report: how it ended, who stood where, and the war in a few figures."""

from collections.abc import Sequence
from dataclasses import dataclass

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
from umpire.urr.pack.terms import Allegiance

TURNING_POINTS = 5


@dataclass(frozen=True, slots=True)
class Camp:
    name: str
    teams: Sequence[str]
    won: bool


@dataclass(frozen=True, slots=True)
class Cover:
    headline: str
    words: str
    turning_points: Sequence[Chapter]
    camps: Sequence[Camp]
    figures: Sequence[tuple[int, str]]


def cover(
    history: History,
    chapters: Sequence[Chapter],
    battles: Sequence[Battle],
    treaties: Sequence[Treaty],
) -> Cover:
    state = history.now
    sides = wording.sides(state)

    def camp(side: Allegiance) -> Camp:
        teams = [key for key in state.pack.teams if state.allegiances[key] == side]
        return Camp(sides[side], teams, bool(state.outcome and state.outcome.winner == side))

    camps = [each for each in map(camp, sides) if each.teams]
    counts = _figures(history, battles, treaties) if history.turns else []
    great = [chapter for chapter in chapters if chapter.weight >= Weight.GREAT]
    # Break ties in favour of later turns, which did more to decide the war.
    chief = sorted(great, key=lambda chapter: (chapter.weight, chapter.turn))[-TURNING_POINTS:]
    points = [chapter for chapter in great if chapter in chief]
    return Cover(*_outcome(history), points, camps, counts)


def _outcome(history: History) -> tuple[str, str]:
    state = history.now
    if not history.turns:
        return "The siege is yet to come", "The pieces are in their places. Nobody has moved."
    week = f"week {state.turn.week} of the siege"
    if state.outcome is None:
        return (
            "The siege goes on",
            f"This is the story so far, up to {week}. {_princes_progress(history)}",
        )
    ends = {
        "centre": f"In {week} the last of the city’s centre fell to him.",
        "surrender": f"In {week} the city lost its nerve, and opened its gates.",
        "held_out": f"The city held out into {week}, when the Prince’s time ran out.",
        "ruled": wording.sentence(state.outcome.reason),
    }
    return victory.headline(
        state, state.outcome
    ), f"{_princes_progress(history)} {ends[state.outcome.how]}"


def _princes_progress(history: History) -> str:
    """How often the Prince stormed, and the innermost ground that his side won."""
    state = history.now
    storms = sum(span.last.turn.kind == "tactical" for span in history.turns)
    won = {
        event.result.area
        for event, moment in history.game.each(AttackDecided)
        if event.result.winner == "attack"
        and moment.after.allegiances[event.result.attacker] == "prince"
    }
    # Add ground that was won off the console, or whose holder changed sides.
    won |= {
        key
        for key, it in state.ground.items()
        if state.allegiances.get(it.holder or "") == "prince"
    }
    stormed = f"stormed the walls {wording.times(storms)}" if storms else "did not storm the walls"
    if state.outcome and state.outcome.how == "centre":
        return f"The Prince {stormed}." if storms else ""
    if innermost := deepest(state, won):
        return f"The Prince {stormed}, and got as far as {wording.area(state, innermost)}."
    return f"The Prince {stormed}, and won no ground within them." if storms else ""


def _figures(
    history: History, battles: Sequence[Battle], treaties: Sequence[Treaty]
) -> list[tuple[int, str]]:
    counts = [
        (len(history.turns), "turn", "turns"),
        (sum(span.last.turn.kind == "tactical" for span in history.turns), "storm", "storms"),
        (len(battles), "fight", "fights"),
        (len(set(breaches(history.game))), "breach", "breaches"),
        (sum(bool(each.broken_by) for each in treaties), "treaty broken", "treaties broken"),
        (len(people.deaths(history)) * history.options.secrets, "death", "deaths"),
    ]
    panic = history.now.panic, f"panic, of {history.now.pack.panic.surrender}"
    return [*figures(counts), panic]
