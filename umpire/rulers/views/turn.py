"""The turn, its steps and what came of them, and who is awaited."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.lines import EVERYBODY
from umpire.engine.stations import Station
from umpire.packs.pictures import shown
from umpire.rulers.diplomacy import assemblies
from umpire.rulers.gamemaster import news
from umpire.rulers.pack.world import PlayedBy
from umpire.rulers.state import State
from umpire.rulers.state.pieces import News, Phase
from umpire.rulers.time import phases, turns

SHOWN_APART = "assembly", "battles", "sieges"


@dataclass(frozen=True, slots=True)
class TurnView:
    number: int
    name: str
    is_new_year: bool
    next_new_year: str
    phase: Phase | None
    phase_name: str
    coming: str
    """The name of the next phase, or of the next turn."""
    revision: str


@dataclass(frozen=True, slots=True)
class StepView:
    id: str
    name: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PhaseView:
    id: Phase
    name: str
    steps: tuple[StepView, ...]


@dataclass(frozen=True, slots=True)
class RealmView:
    id: str
    name: str
    ruler: str
    played_by: PlayedBy
    colour: str
    emblem: str
    """The name of a built-in one, or the address of a picture."""
    is_removed: bool = False
    """It is out of play, and listed only because old letters name it."""


@dataclass(frozen=True, slots=True)
class OutcomeView:
    winner: str | None
    headline: str
    cause: str


def turn_view(state: State) -> TurnView:
    calendar, (turn, phase) = state.pack.calendar, turns.coming(state)
    return TurnView(
        number=state.turn,
        name=calendar.called(state.turn),
        is_new_year=state.is_new_year,
        next_new_year=calendar.called(assemblies.next_sitting(state)),
        phase=state.phase,
        phase_name=phases.NAMES[state.phase] if state.phase else "Not begun",
        coming=calendar.called(turn) if phase == "start" else phases.NAMES[phase],
        revision=state.revision,
    )


def phase_views(state: State, station: Station) -> Iterator[PhaseView]:
    said = {
        each.step: tuple(line.text for line in each.lines if line.is_for(station))
        for each in state.happenings
    }
    for phase, steps in phases.STEPS.items():
        due = (step for step in steps if state.is_new_year or not step.at_new_year)
        views = tuple(StepView(step.id, step.name, said.get(step.id, ())) for step in due)
        yield PhaseView(phase, phases.NAMES[phase], views)


def bulletin(state: State) -> Iterator[str]:
    """What this turn's steps have brought that everybody may know, the latest first."""
    for happening in reversed(state.happenings):
        if happening.step not in SHOWN_APART:
            yield from (line.text for line in happening.lines if EVERYBODY in line.readers)


def map_news(state: State) -> Iterator[News]:
    """It includes last turn's news, since conquests come near the end of a turn."""
    return (each for each in state.map_news if each.turn >= state.turn - 1)


def logo(state: State) -> str | None:
    return state.pack.logo and shown(state.pack.logo, "logo", state.pack.pictures)


def realm_views(state: State) -> dict[str, RealmView]:
    return {
        key: RealmView(
            key,
            each.name,
            each.ruler,
            each.played_by,
            each.colour,
            shown(each.emblem, "emblem", state.pack.pictures),
            key in state.removed_realms,
        )
        for key, each in state.realms.items()
    }


def outcome_view(state: State) -> OutcomeView | None:
    if (outcome := state.outcome) is None:
        return None
    return OutcomeView(outcome.winner, news.headline(state, outcome), outcome.text)
