"""The town crier's news of the turn that has just ended. It is made of public facts alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import get_args

from umpire.text.words import Subject, capital, listed
from umpire.urr.pack.terms import Allegiance, Ring
from umpire.urr.setup.starting import starting_allegiances
from umpire.urr.state import State, TurnEnd
from umpire.urr.state.diplomacy import Agreement
from umpire.urr.state.forces import Result
from umpire.urr.views.news import prose

SHOWN_S = 60
MOST_LINES = 5
MOST_NAMED = 3

QUIET = (
    "The watch has nothing to report, and does not trust it.",
    "Not a stone has fallen. Much has been whispered.",
    "All is quiet on the walls. The crier rests his voice.",
)
DECLARES: dict[Allegiance, str] = {
    "prince": "for the Prince",
    "urr": "for {city}",
    "neutral": "for neither side",
}
RINGS = get_args(Ring)
OUTSIDE: tuple[Ring, ...] = "camp", "field"


class Weight(IntEnum):
    """The weightiest first."""

    CONQUEST = auto()
    BREACH = auto()
    UPROAR = auto()
    NEW_SIDE = auto()
    BETRAYAL = auto()
    REPULSE = auto()
    PANIC = auto()
    FIELDS = auto()
    TREATY = auto()
    BATTERING = auto()
    MENDING = auto()


News = Iterator[tuple[Weight, str]]


@dataclass(frozen=True, slots=True)
class BulletinView:
    turn: int
    from_time: float
    until: float
    lines: tuple[str, ...]


def bulletin_view(state: State) -> BulletinView | None:
    if not state.turn_ends or not state.turn_ends[-1].cried or state.outcome:
        return None
    end, pack = state.turn_ends[-1], state.pack
    at_first = TurnEnd(0, 0, {}, {}, pack.panic.start, starting_allegiances(pack), {}, ())
    start = (at_first, *state.turn_ends)[-2]
    corrected_by = end.panic_corrected_by - start.panic_corrected_by
    news = [
        *_ground(state, end),
        *_walls(state, end),
        *_repulses(state, end.results[len(start.results) :]),
        *_panic(state, start.panic + corrected_by, end.panic),
        *_sides(state, start.allegiances, end.allegiances),
        *_treaties(state, start.agreements, end.agreements),
    ]
    news.sort(key=lambda item: item[0])
    lines = tuple(dict.fromkeys(capital(line) for _, line in news))[:MOST_LINES]
    quiet = QUIET[(end.number - 1) % len(QUIET)]
    return BulletinView(end.number, end.at, end.at + SHOWN_S, lines or (quiet,))


def _places(state: State, areas: Iterable[str]) -> Subject:
    """The innermost first, and as a crier would say them: “Ziggurat and Fields 2, 3 and 5”."""
    among = set(areas)
    inward = sorted(state.pack.areas.items(), key=lambda item: -RINGS.index(item[1].ring))
    numbered = defaultdict(list)
    for name in (area.name for key, area in inward if key in among):
        kind, _, number = name.rpartition(" ")
        numbered[kind if kind and number.isdigit() else name].append((name, number))
    names = [
        f"{kind}s {listed(number for _, number in alike)}" if len(alike) > 1 else alike[0][0]
        for kind, alike in numbered.items()
    ]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = ["more besides"]
    return Subject(listed(names), plural=len(among) > 1)


def _ground(state: State, end: TurnEnd) -> News:
    gains = defaultdict(list)
    for area, now in end.ground.items():
        if now.holder and now.holder != end.ground_before[area].holder:
            gains[now.holder].append(area)
    for team, areas in gains.items():
        name, places = prose.team(state, team), _places(state, areas)
        if all(state.pack.areas[area].ring in OUTSIDE for area in areas):
            yield Weight.FIELDS, f"The banners of {name} now fly over {places}."
        elif end.allegiances[team] == "urr":
            yield Weight.CONQUEST, f"Ring the bells! {capital(name.does('have'))} won {places}."
        else:
            yield Weight.CONQUEST, f"{places.does('have')} fallen to {name}!"


def _walls(state: State, end: TurnEnd) -> News:
    breached, battered, mended = list[str](), list[str](), list[str]()
    for area, now in end.ground.items():
        before, after = end.ground_before[area].wall_steps or 0, now.wall_steps or 0
        if after > before:
            mended.append(area)
        elif after < before:
            (battered if after else breached).append(area)
    if walls := _places(state, breached):
        yield Weight.BREACH, f"A breach! {walls.does('lie')} in ruins."
    if walls := _places(state, battered):
        yield Weight.BATTERING, f"{walls.does('shudder')}, but still {walls.verb('stand')}."
    if walls := _places(state, mended):
        yield Weight.MENDING, f"Fresh stone is laid on {walls}."


def _repulses(state: State, results: tuple[Result, ...]) -> News:
    failures = defaultdict(list)
    for result in results:
        if result.winner != "attack" and result.how != "dropped":
            failures[result.attacker].append(result.area)
    for team, areas in failures.items():
        name = prose.team(state, team)
        yield Weight.REPULSE, f"{name.does('are')} thrown back from {_places(state, areas)}!"


def _panic(state: State, before: int, after: int) -> News:
    rules = state.pack.panic
    level = f"Panic stands at {after} of {rules.surrender}."
    if before < rules.desertion <= after:
        yield Weight.UPROAR, f"Soldiers slip away by night! {level}"
    elif before < rules.riot <= after:
        yield Weight.UPROAR, f"Riot in the streets! {level}"
    elif before < after:
        yield Weight.PANIC, f"Fear spreads through {state.pack.city_name}. {level}"


def _sides(state: State, before: Mapping[str, Allegiance], after: Mapping[str, Allegiance]) -> News:
    for side, declaration in DECLARES.items():
        words = declaration.format(city=state.pack.city_name)
        teams = [t for t, now in after.items() if now == side != before.get(t, now)]
        if names := [prose.team(state, team) for team in teams]:
            who = Subject(listed(names), plural=len(names) > 1 or names[0].plural)
            yield Weight.NEW_SIDE, f"{who.does('declare')} {words}!"


def _treaties(
    state: State, before: Mapping[str, Agreement], after: Mapping[str, Agreement]
) -> News:
    for key, treaty in after.items():
        if treaty.secret or (key in before and before[key].ended):
            continue
        names = {party: prose.team(state, party) for party in treaty.parties}
        if treaty.ended == "broken" and treaty.ended_by:
            traitor = names.pop(treaty.ended_by)
            wronged = listed(names.values())
            breaks = capital(traitor.does("break"))
            yield Weight.BETRAYAL, f"Treachery! {breaks} faith with {wronged}."
        elif key not in before and not treaty.ended:
            yield Weight.TREATY, f"{listed(names.values())} have come to terms."
