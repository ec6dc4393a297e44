"""The slides that the game umpire steps the hall's screen through."""

from dataclasses import replace

from umpire.engine.fields import Flag, Id
from umpire.engine.refusals import Refusal, Remedy
from umpire.engine.stations import GAME_UMPIRE
from umpire.urr.base import Command, Event, Tap
from umpire.urr.people import purses
from umpire.urr.state import Showing, State

OPENING, PURSES, CLOSING = "opening", "purses", "closing"


def slides(state: State) -> dict[str, str | None]:
    """In their order, each with its team if it has one."""
    teams = {f"team-{key}": key for key in state.pack.teams}
    own_gold = {PURSES: None} if purses.starting(state.pack) else {}
    return {OPENING: None, **teams, **own_gold, CLOSING: None}


def is_secret(slide: str) -> bool:
    return slide not in (OPENING, CLOSING)


def slide_up(state: State) -> str | None:
    """The slide on show. One that followed the game's end is dropped if play is reopened."""
    showing = state.showing
    if showing is None or (showing.after and showing.after is not state.outcome):
        return None
    return showing.slide if showing.slide in slides(state) else None


class SlideShown(Event):
    """It has no line in the log: nothing has happened in the game."""

    tag = "slide_shown"
    slide: str | None
    during_play: bool

    def apply(self, state: State) -> State:
        end_is_undone = not self.during_play and not state.outcome
        if self.slide is None or end_is_undone:
            return replace(state, showing=None)
        after = None if self.during_play else state.outcome
        return replace(state, showing=Showing(self.slide, after))


class ShowSlide(Command):
    """Put a slide of the debrief on the hall's screen, or with none, put the map back."""

    tag = "show_slide"
    label = "Show a slide"
    stations = GAME_UMPIRE
    undoable = False
    replayed_on_undo = False
    can_wait = False

    slide: Id | None = None
    """`opening`, `team-TEAM`, `purses` or `closing`."""
    reveal: Flag = False
    """The game umpire's word that a slide's secrets may be shown though the game is not over."""

    def decide(self, tap: Tap) -> None:
        state, deck = tap.state, slides(tap.state)
        if self.slide and self.slide not in deck:
            raise Refusal(f"There is no slide called “{self.slide}”.")
        if self.slide and is_secret(self.slide) and not (state.outcome or self.reveal):
            anyway = ShowSlide(slide=self.slide, reveal=True).as_request()
            sentence = (
                f"The game is not over. This slide tells the whole hall the aims, secrets, deals "
                f"and stores of {state.team_name(team)}, and that cannot be taken back."
                if (team := deck[self.slide])
                else "The game is not over. This slide tells the whole hall who has gold of their "
                "own, and that cannot be taken back."
            )
            raise Refusal(sentence, remedies=[Remedy("Show their secrets to the hall", anyway)])
        tap.emit(SlideShown(slide=self.slide, during_play=not state.outcome))
