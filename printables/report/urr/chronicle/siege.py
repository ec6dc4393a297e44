"""The chronicle of the engines, the cannon and the walls, which all the hall saw."""

from collections import Counter
from collections.abc import Iterable, Iterator

from printables.report.tables import grouped
from printables.report.urr.chronicle.weights import Weight
from printables.report.urr.history import History, Moment, Span
from printables.report.urr.wording import area, areas, some
from printables.report.wording import Deed, varied
from umpire.text.words import listed
from umpire.urr.economy.crops import CropsBurnt
from umpire.urr.siege import walls
from umpire.urr.siege.bombardment import EngineFired
from umpire.urr.siege.cannon import CannonFired
from umpire.urr.siege.engines import EngineBuilt, EngineLost
from umpire.urr.siege.walls import WallChanged
from umpire.urr.state import State
from umpire.urr.views.news.prose import in_words, spelt, team, whose


def siege(history: History, span: Span) -> Iterator[Deed]:
    """Mentions only a team's first engine of each kind, and each kind of failed shot once."""
    state, earlier = span.last, history.before(span)
    known = {(event.team, event.type) for event in earlier.events(EngineBuilt)}
    new = (event for event in span.events(EngineBuilt) if (event.team, event.type) not in known)
    for key, built in grouped(new, lambda event: event.team).items():
        raised = _engines(state, (event.type for event in built))
        verb = varied(span.last.turn.number, "raised", "set up", "brought up")
        yield Deed(f"{team(state, key)} {verb} {raised}", Weight.ASIDE, "New engines of war")
    yield from _bombardment(span)
    yield from _walls(span, set(breaches(earlier)))
    yield from _cannon(earlier, span)
    mended = {wall.area for wall in span.events(WallChanged) if wall.steps > 0}
    gaps = mended & {*breaches(earlier), *breaches(span)}
    if closed := {key for key in gaps if state.ground[key].wall_steps}:
        words = "the gaps in {} were walled up"
        words = words if len(closed) > 1 else "the gap in {} was walled up"
        yield Deed(words.format(areas(state, closed)), Weight.SMALL, "Mortar and stone")
    lost = [state.engines[event.engine] for event in span.events(EngineLost)]
    for key, engines in grouped(lost, lambda engine: engine.team).items():
        wrecks = _engines(state, (engine.type for engine in engines))
        yield Deed(f"{team(state, key)} lost {wrecks}", Weight.SMALL, "Engines in splinters")
    for key, fires in grouped(span.events(CropsBurnt), lambda event: event.team).items():
        words = f"{team(state, key)} burnt the crops of {areas(state, (f.field for f in fires))}"
        yield Deed(words, Weight.SMALL, "The fields burn")


def _engines(state: State, types: Iterable[str]) -> str:
    kinds = Counter(state.pack.siege.engines[each].name.lower() for each in types)
    return listed(some(number, kind) for kind, number in kinds.items())


def _bombardment(span: Span) -> Iterator[Deed]:
    if shots := [event.shot for event in span.events(EngineFired)]:
        at, loosed = areas(span.last, (shot.target for shot in shots)), spelt(len(shots), "shot")
        hits = sum(any(shot.hits) for shot in shots)
        many = "all" if hits == len(shots) else in_words(hits)
        words = varied(
            span.last.turn.number,
            f"the engines loosed {loosed} at {at}, and {many} struck home",
            f"stones fell on {at}: {spelt(hits, 'hit')} from {loosed}",
            f"of {loosed} at {at}, {many} found the mark",
        )
        if len(shots) == 1:
            words = f"a single shot {'struck' if hits else 'missed'} {at}"
        yield Deed(words, Weight.SMALL, "Stones against the walls" if hits else "Wide of the mark")


def _cannon(earlier: Span, span: Span) -> Iterator[Deed]:
    """A wall that it brings down is told with the shot."""
    duds = [e.shot.result for e in earlier.events(CannonFired) if e.shot.result.does != "destroys"]
    for event, moment in span.each(CannonFired):
        result, target = event.shot.result, event.shot.target
        gun, title = f"{whose(span.last, event.team)} cannon", "The cannon speaks"
        if result in duds:
            continue
        if result.does == "blows_up":
            yield Deed(f"{gun} fired at {target}, and blew up", Weight.NOTABLE, "The cannon bursts")
        elif result.does == "misfires":
            yield Deed(f"{gun} was aimed at {target}, but misfired", Weight.SMALL, title)
        elif result.does != "destroys":
            words = f"{gun} fired at {target}, and the cry went up: “{result.text}!”"
            yield Deed(words, Weight.SMALL, title)
        elif felled := [key for key, fall in falls(span) if fall.entry is moment.entry]:
            wall = areas(span.last, felled)
            words = f"{gun} fired at {wall}, and brought it down in rubble"
            yield Deed(words, Weight.GREAT, f"The cannon breaches {wall}")
        else:
            yield Deed(f"{gun} fired at {target}, and destroyed it", Weight.NOTABLE, title)


def breaches(span: Span) -> list[str]:
    return [key for key, _ in falls(span)]


def falls(span: Span) -> list[tuple[str, Moment]]:
    """Each time that a wall lost its last step."""
    changes = span.each(WallChanged)
    return [(wall.area, m) for wall, m in changes if not m.after.ground[wall.area].wall_steps]


def _felled_by(span: Span, shot: type[EngineFired | CannonFired]) -> set[str]:
    fired = {moment.entry.seq for moment in span.moments if isinstance(moment.event, shot)}
    return {key for key, moment in falls(span) if moment.entry.seq in fired}


def _rubble(state: State, fallen: set[str], earlier: set[str], aside: str = "") -> Iterator[Deed]:
    if new := fallen - earlier:
        title = f"{'Breaches' if len(new) > 1 else 'A breach'} in {areas(state, new)}"
        yield Deed(f"{areas(state, new)} came down in rubble{aside}", Weight.GREAT, title)
    if again := fallen & earlier:
        words = f"{areas(state, again)}, patched up, came down once more{aside}"
        yield Deed(words, Weight.NOTABLE, "The breach reopened")


def _walls(span: Span, earlier: set[str]) -> Iterator[Deed]:
    """What the engines did, and then what fell to a spell or a ruling."""
    state, changes = span.last, span.events(WallChanged)
    breached, stoned = set(breaches(span)), _felled_by(span, EngineFired)
    mended = {wall.area for wall in changes if wall.steps > 0}
    yield from _rubble(state, stoned, earlier)
    aside = ", and not by any engine’s doing" * bool(span.events(EngineFired))
    yield from _rubble(state, breached - stoned - _felled_by(span, CannonFired), earlier, aside)
    struck = [(*walls.steps_of(state, wall.area), wall.area) for wall in changes if wall.steps < 0]
    if not breached and (worn := [each for each in struck if 0 < each[0] < each[1]]):
        left, whole, key = min(worn)
        despite = "for all the patching, " * (key in mended)
        yield Deed(f"{despite}{area(state, key)} was down to {left} of its {whole} steps")
