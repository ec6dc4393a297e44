"""The hits that each side scored in its fights, against those that its dice should have given."""

from collections.abc import Iterator, Sequence

from printables.report import luck
from printables.report.luck import Die, Luck, Roll
from printables.report.tables import Table, table
from printables.report.urr import wording
from printables.report.urr.history import History
from umpire.mechanics.odds import FACES
from umpire.mechanics.sums import Term
from umpire.urr.combat import spells, volleys
from umpire.urr.combat.rounds import VolleyResolved
from umpire.urr.forces import stacks
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.state.forces import SIDES


class Lucks:
    def __init__(self, history: History) -> None:
        by_side: dict[Allegiance, list[Roll]] = {}
        by_team: dict[str, list[Roll]] = {}
        for event, moment in history.game.each(VolleyResolved):
            for team, roll in _rolls(moment.before, event):
                by_side.setdefault(moment.before.allegiances[team], []).append(roll)
                by_team.setdefault(team, []).append(roll)
        sides, teams = wording.sides(history.now).items(), history.now.pack.teams.items()
        self.sides = [Luck(name, by_side[side]) for side, name in sides if side in by_side]
        self.teams = [Luck(it.name, by_team[key], it.colour) for key, it in teams if key in by_team]
        self.chart = luck.chart(self.teams, "{scored}, against {expected:.1f} expected")

    def table(self) -> Table:
        headings = "Who", "Dice", "Hits", "Hits expected", "Chance of straying so far", "Verdict"
        rows = (
            (it.name, it.dice, it.scored, it.expected, f"{it.p_value:.4f}", it.verdict)
            for it in (*self.sides, *self.teams)
        )
        return table(headings, rows)


def _rolls(state: State, event: VolleyResolved) -> Iterator[tuple[str, Roll]]:
    """Each with its team. Hits that were counted at the table go to the team that led the side."""

    def die(terms: Sequence[Term]) -> Die:
        return [volleys.roll(face, terms, state.pack.combat).hits for face in FACES]

    volley, fight = event.volley, state.fights[event.table]
    if spells.fixed_face(state, fight):  # No die was thrown, so there was no luck.
        return
    for unit, roll in volley.rolls.items():
        yield state.units[unit].team, Roll([die(roll.terms)], roll.hits)
    for side in SIDES if volley.source == "hits" else ():
        dice = [die(terms) for terms in volleys.rollers(state, fight, side, volley.kind).values()]
        team = str(stacks.team_at(state, fight.area, side))
        # Skip a total that these dice cannot give: the table used a modifier that we never saw.
        if dice and sum(map(min, dice)) <= volley.hits[side] <= sum(map(max, dice)):
            yield team, Roll(dice, volley.hits[side])
