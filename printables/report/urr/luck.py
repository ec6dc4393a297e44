"""The hits that each side scored in its fights, against those that its dice should have given."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.report import chance, charts
from printables.report.tables import Table, grouped, table
from printables.report.urr import wording
from printables.report.urr.history import History
from umpire.mechanics.odds import FACES
from umpire.mechanics.sums import Term
from umpire.urr.combat import volleys
from umpire.urr.combat.rounds import VolleyResolved
from umpire.urr.forces import stacks
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES


class Handful(NamedTuple):
    team: str
    side: Allegiance
    dice: Sequence[chance.Die]
    hits: int


@dataclass(frozen=True, slots=True)
class Fortune:
    name: str
    colour: str
    dice: int
    hits: int
    expected: float
    chance: float

    @property
    def verdict(self) -> str:
        return chance.verdict(self.hits > self.expected, self.chance)


@dataclass(frozen=True, slots=True)
class Luck:
    sides: Sequence[Fortune]
    teams: Sequence[Fortune]

    @property
    def chart(self) -> list[charts.Block]:
        words = "{0.hits}, against {0.expected:.1f} expected".format
        return charts.bars(
            [charts.Bar(f.name, f.hits, f.colour, f.expected, words(f)) for f in self.teams]
        )

    def table(self) -> Table:
        headings = "Who", "Dice", "Hits", "Hits expected", "Chance of straying so far", "Verdict"
        fortunes = *self.sides, *self.teams
        rows = (
            (f.name, f.dice, f.hits, f.expected, f"{f.chance:.4f}", f.verdict) for f in fortunes
        )
        return table(headings, rows)


def luck(history: History) -> Luck:
    state = history.game.last
    sides = wording.sides(state)
    thrown = [
        h for event, m in history.game.each(VolleyResolved) for h in _handfuls(m.before, event)
    ]
    by_side = grouped(thrown, lambda handful: handful.side)
    by_team = grouped(thrown, lambda handful: handful.team)
    teams = [(team, by_team[key]) for key, team in state.pack.teams.items() if key in by_team]
    return Luck(
        [_fortune(name, by_side[side]) for side, name in sides.items() if side in by_side],
        [_fortune(team.name, theirs, team.colour) for team, theirs in teams],
    )


def _handfuls(state: State, event: VolleyResolved) -> Iterator[Handful]:
    """Hits that were counted at the table go to the team that led the side."""

    def die(terms: Sequence[Term]) -> chance.Die:
        return [volleys.roll(face, terms, state.pack.combat).hits for face in FACES]

    volley, fight = event.volley, state.fights[event.table]
    for unit, roll in volley.rolls.items():
        team = state.units[unit].team
        yield Handful(team, state.allegiances[team], [die(roll.terms)], roll.hits)
    for side in SIDES if volley.source == "hits" else ():
        dice = [die(terms) for terms in volleys.rollers(state, fight, side, volley.kind).values()]
        team = str(stacks.team_at(state, fight.area, side))
        # Hits that these dice could not have scored came of something that the console never saw.
        if dice and sum(map(min, dice)) <= volley.hits[side] <= sum(map(max, dice)):
            yield Handful(team, state.allegiances[team], dice, volley.hits[side])


def _fortune(name: str, thrown: Iterable[Handful], colour: str = charts.INK) -> Fortune:
    dice, hits = list[chance.Die](), 0
    for handful in thrown:
        dice += handful.dice
        hits += handful.hits
    return Fortune(
        name, colour, len(dice), hits, chance.expected(dice), chance.as_far_out(dice, hits)
    )
