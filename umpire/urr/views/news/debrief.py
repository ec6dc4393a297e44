"""The slide that is up, for the hall, and the whole deck, for the game umpire."""

from dataclasses import dataclass

from umpire.urr import victory
from umpire.urr.pack.terms import Allegiance
from umpire.urr.people import purses
from umpire.urr.state import State
from umpire.urr.umpiring import debrief
from umpire.urr.views.news.team_slides import Figure, TeamSlide, figure, team_slide

PURSES_SHOWN = 4
SIDES: dict[Allegiance, str] = {
    "prince": "For the Prince",
    "urr": "For {city}",
    "neutral": "For themselves",
}


@dataclass(frozen=True, slots=True)
class SideView:
    name: str
    won: bool
    teams: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SlideView:
    """Only a team's `story` and the `figures` of the purses hold anything that is not public."""

    id: str
    title: str
    words: str = ""
    sides: tuple[SideView, ...] = ()
    figures: tuple[Figure, ...] = ()
    story: TeamSlide | None = None


@dataclass(frozen=True, slots=True)
class Tab:
    id: str
    title: str
    team: str | None


@dataclass(frozen=True, slots=True)
class DebriefView:
    deck: tuple[Tab, ...]
    up: Tab | None
    previous: Tab | None
    next: Tab | None
    preview: SlideView | None
    """The next slide. During play a secret one is not previewed: players look over shoulders."""


def _opening(state: State) -> SlideView:
    outcome = state.outcome
    winner = outcome.winner if outcome else None
    sides = [
        SideView(name.format(city=state.pack.city_name), side == winner, teams)
        for side, name in SIDES.items()
        if (teams := tuple(t for t in state.pack.teams if state.allegiances[t] == side))
    ]
    sides.sort(key=lambda side: not side.won)
    title = victory.headline(state, outcome) if outcome else "The story so far"
    words = victory.cause(outcome) if outcome else "The fate of the city is not yet settled."
    return SlideView(debrief.OPENING, title, words, sides=tuple(sides))


def _closing(state: State) -> SlideView:
    fights = sum(result.how not in ("unopposed", "dropped") for result in state.results)
    taken = sum(result.winner == "attack" for result in state.results)
    figures = (
        figure(state.turn.number, "turn"),
        figure(fights, "fight"),
        figure(taken, "area taken", "areas taken"),
        Figure(state.panic, f"panic in {state.pack.city_name}"),
    )
    words = "The rest of the story is yours to tell."
    return SlideView(debrief.CLOSING, "Thank you for playing", words, figures=figures)


def _purses(state: State) -> SlideView:
    richest = sorted(purses.held(state).items(), key=lambda purse: -purse[1])
    shown, rest = richest[:PURSES_SHOWN], [gold for _, gold in richest[PURSES_SHOWN:]]
    figures = [Figure(gold, state.characters[role].name) for role, gold in shown]
    figures += [Figure(sum(rest), "all the others")] if rest else []
    words = "The gold that they kept for themselves."
    return SlideView(debrief.PURSES, "Private purses", words, figures=tuple(figures))


def _slide(state: State, slide: str) -> SlideView:
    if team := debrief.slides(state)[slide]:
        return SlideView(slide, state.team_name(team), story=team_slide(state, team))
    builders = {debrief.OPENING: _opening, debrief.PURSES: _purses, debrief.CLOSING: _closing}
    return builders[slide](state)


def slide_view(state: State) -> SlideView | None:
    up = debrief.slide_up(state)
    return _slide(state, up) if up else None


def debrief_view(state: State) -> DebriefView:
    titles = {
        debrief.OPENING: "The outcome",
        debrief.PURSES: "Purses",
        debrief.CLOSING: "The close",
    }
    slides, up = debrief.slides(state), debrief.slide_up(state)
    deck = [Tab(key, state.team_name(t) if t else titles[key], t) for key, t in slides.items()]
    tabs, place = dict(enumerate(deck)), list(slides).index(up) if up else -1
    coming = tabs.get(place + 1)
    may_preview = coming and (state.outcome or not debrief.is_secret(coming.id))
    return DebriefView(
        deck=tuple(deck),
        up=tabs.get(place),
        previous=tabs.get(place - 1),
        next=coming,
        preview=_slide(state, coming.id) if coming and may_preview else None,
    )
