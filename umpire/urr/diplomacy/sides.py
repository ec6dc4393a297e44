"""A team changes sides, and takes its ground with it."""

from dataclasses import replace

from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import listed
from umpire.urr import victory
from umpire.urr.base import Command, Event, Tap, TeamId
from umpire.urr.forces import ground
from umpire.urr.forces.marching import MoveUnits
from umpire.urr.pack.terms import Allegiance
from umpire.urr.state import State
from umpire.urr.umpiring import announcements, prompts

ALLEGIANCES: dict[Allegiance, str] = {
    "prince": "on the Prince’s side",
    "urr": "on the city’s side",
    "neutral": "neutral",
}


class AllegianceSet(Event):
    tag = "allegiance_set"
    team: str
    allegiance: Allegiance

    def apply(self, state: State) -> State:
        return replace(state, allegiances={**state.allegiances, self.team: self.allegiance})


def _trespassers(state: State) -> set[tuple[str, str]]:
    """Each team that stands in an area which another side holds, with that area."""
    standing = {(u.team, u.area) for u in state.units.values() if u.steps and u.area}
    return {(team, area) for team, area in standing if ground.is_barred(state, team, area)}


def point_out_trespassers(tap: Tap, before: State) -> None:
    caught = sorted(_trespassers(tap.state) - _trespassers(before))
    for team in dict.fromkeys(team for team, _ in caught):
        areas = listed(before.area_name(area) for other, area in caught if other == team)
        prompts.ask(
            tap,
            f"{before.team_name(team).does('stand')} on another side’s ground",
            f"Rule on the units in {areas}.",
            prompts.form("Move them", MoveUnits, team=team),
        )


class SetAllegiance(Command):
    """Say openly whose side a team is on. Allies share stacks and hold ground for each other."""

    tag = "set_allegiance"
    label = "Change a team’s side"
    stations = GAME_UMPIRE
    topic = "The map"

    team: TeamId
    allegiance: Allegiance

    def decide(self, tap: Tap) -> None:
        before, name = tap.state, tap.state.team_name(self.team)
        if before.allegiances[self.team] == self.allegiance:
            raise Refusal(f"{name.does('are')} already {ALLEGIANCES[self.allegiance]}.")
        side = before.allegiances[self.team]
        if side != "neutral" and self.team == ground.leader(before, side):
            sentence = f"{name.does('lead')} a side, which the others join or leave."
            tap.object(sentence, rule="leads_a_side")
        tap.emit(AllegianceSet(team=self.team, allegiance=self.allegiance))
        announcements.report(tap, f"{name.does('are')} now {ALLEGIANCES[self.allegiance]}.")
        point_out_trespassers(tap, before)
        victory.check(tap)
