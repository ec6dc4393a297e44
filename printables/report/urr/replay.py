"""The map at each key moment, drawn from the hall's own view of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from printables.report.publishing import LEFT_OUT
from printables.report.replay_frames import Caption
from printables.report.tables import Table, table
from printables.report.urr import endings, wording
from printables.report.urr.chronicle import Chapter
from printables.report.urr.history import History, Span
from umpire.engine.stations import HALL
from umpire.urr.combat.results import AttackDecided
from umpire.urr.forces import stacks
from umpire.urr.forces.commitments import StackCommitted
from umpire.urr.forces.ground import AreaTaken
from umpire.urr.state import State
from umpire.urr.views.city import AreaView
from umpire.urr.views.news.prose import teams
from umpire.urr.views.view import View


@dataclass(frozen=True)
class Frame(Caption):
    view: View
    contested: Sequence[str] = ()
    spotlight: str | None = None

    @property
    def areas(self) -> list[AreaView]:
        """Without the tables and the queue, which mean nothing after the game."""
        return [replace(area, table=None, waiting=False) for area in self.view.areas]


def hall_view(state: State) -> View:
    return View(state, HALL, datetime.fromtimestamp(0, UTC))


def _map_view(history: History, state: State) -> View:
    """A token's label is also its id, so `publishing` cannot replace one that was typed."""
    marks = "|".join(re.escape(team.mark) for team in state.pack.teams.values())
    laid = {
        label: stack
        if history.options.names or re.fullmatch(rf"({marks})?\d{{1,3}}", label)
        else replace(stack, token=LEFT_OUT)
        for label, stack in state.stacks.items()
    }
    return hall_view(replace(state, stacks=laid))


def frames(history: History, chapters: Sequence[Chapter]) -> list[Frame]:
    words = "The city and its besiegers, as they stood before the first turn."
    first = _map_view(history, history.game.first)
    found = [Frame("Before the siege", "The lines are drawn", words, first)]
    for span, chapter in zip(history.turns, chapters, strict=True):
        found += _attacks(history, span)
        last = _map_view(history, span.last)
        found.append(Frame(chapter.when, chapter.title, chapter.lead, last))
    pictures = {it.digest: it for state in history.states for it in state.pack.pictures.values()}
    shown = (frame.view.map_picture for frame in found)
    return [
        replace(frame, picture=pictures.get(seen.digest) if seen else None)
        for frame, seen in zip(found, shown, strict=True)
    ]


def _attacks(history: History, span: Span) -> Iterator[Frame]:
    """The tokens as they lay before the first result, and then each fight as it was decided."""
    newly_laid = False
    for entry, event, before, after in span.moments:
        newly_laid = newly_laid or isinstance(event, StackCommitted)
        if not isinstance(event, AttackDecided):
            continue
        when, result = wording.when(before), event.result
        if newly_laid and (attacked := stacks.attacked_areas(before)):
            attackers = (s.team for area in attacked for s in stacks.at(before, area, "attack"))
            words = f"{teams(before, attackers)} marched on {wording.areas(before, attacked)}"
            text, contested = wording.sentence(words), stacks.contested_areas(before)
            yield Frame(when, "The tokens are laid", text, _map_view(history, before), contested)
        newly_laid = False
        if result.defender and result.how != "dropped":
            taken = (e for e in entry.events if isinstance(e, AreaTaken) and e.area == result.area)
            state = next((each.apply(after) for each in taken), after)
            heading = f"The fight for {wording.area(state, result.area)}"
            text = endings.sentence(state, [endings.attack(before, result)])
            yield Frame(when, heading, text, _map_view(history, state), [result.area], result.area)


def as_table(history: History) -> Table:
    """Turn 0 is the start of play."""
    ends = [(0, history.game.first), *((state.turn.number, state) for state in history.states[1:])]
    rows = (
        (turn, area.name, area.holder and state.team_name(area.holder), area.wall_steps)
        for turn, state in ends
        for area in hall_view(state).areas
    )
    return table(["Turn", "Area", "Holder", "Wall’s steps"], rows)
