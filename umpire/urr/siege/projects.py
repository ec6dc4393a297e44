"""What engineers build, in a strategic turn each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from umpire.engine.fields import Flag, Id, Name, Pick
from umpire.engine.immutable import without
from umpire.engine.lines import Line, told
from umpire.engine.refusals import Refusal
from umpire.urr.base import Command, Event, Tap
from umpire.urr.forces import ground, stacks
from umpire.urr.forces.troops import home
from umpire.urr.siege import engines
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.week import Project
from umpire.urr.time import dating


def can_build(state: State, unit: Unit) -> bool:
    by_trait = any(trait.builds for trait in state.traits_of(unit).values())
    return by_trait or state.kind_of(unit).builds or state.pack.teams[unit.team].builders


def at_one_time(state: State, team: str, unit: str | None) -> int:
    return 1 if unit else state.pack.teams[team].train_projects


def takes_magic(state: State, kind: str) -> bool:
    spells = state.pack.spells.values()
    return any(does.summons == kind for spell in spells for does in spell.possible_effects)


def is_busy(state: State, team: str, unit: str | None) -> bool:
    this_weeks = (p for p in state.projects.values() if p.week == state.turn.week)
    begun = sum((project.team, project.unit) == (team, unit) for project in this_weeks)
    return begun >= at_one_time(state, team, unit)


def is_ready(state: State, project: Project) -> bool:
    return project.week < state.turn.week


def worker_name(state: State, team: str, unit: str | None) -> str:
    return state.unit_name(unit) if unit else f"{state.team_name(team)} baggage train"


def idle_workers(state: State) -> dict[str, str]:
    """The ids of those free to build: a unit's own id, or for a baggage train its team's."""
    trains = [(key, None) for key, team in state.pack.teams.items() if team.baggage_train]
    units = [(u.team, u.id) for u in state.units.values() if u.steps and can_build(state, u)]
    idle = ((team, unit) for team, unit in (*trains, *units) if not is_busy(state, team, unit))
    return {unit or team: worker_name(state, team, unit) for team, unit in idle}


class ProjectBegun(Event):
    tag = "project_begun"
    id: str
    project: Project

    def apply(self, state: State) -> State:
        return replace(state, projects={**state.projects, self.id: self.project})

    def tell(self, state: State) -> Iterator[Line]:
        team, worker = self.project.team, worker_name(state, self.project.team, self.project.unit)
        yield told(f"{worker} begins a project: {self.project.what}.", team)


class BeginProject(dating.DatedCommand):
    """Say who works, and on what. It comes up on the umpires’ list next week, to be finished."""

    tag = "begin_project"
    label = "Begin a project"
    topic = "Siege works"

    worker: Annotated[Id, Pick("builders"), Field(title="Who works on it")]
    """A unit, or a team for its baggage train."""
    builds: Annotated[
        Annotated[Id, Pick("buildable")] | None, Field(title="They build an engine")
    ] = None
    """A kind of engine."""
    what: Annotated[Name | None, Field(title="Or they make something else, such as ladders")] = None

    def check_fields(self) -> None:
        if (self.builds is None) == (self.what is None):
            raise ValueError("Pick an engine, or else say what they make")

    def decide(self, tap: Tap) -> None:
        state = dating.then(tap)
        state.check_not_over()
        if self.worker in state.pack.teams:
            team, unit, able = self.worker, None, state.pack.teams[self.worker].baggage_train
        else:
            (worker,) = stacks.living(state, [self.worker])
            team, unit, able = worker.team, worker.id, can_build(state, worker)
        name = worker_name(state, team, unit)
        if unit and not able:
            tap.object(f"{name} cannot work as engineers.", rule="not_engineers")
        elif not able:
            sentence = f"{state.team_name(team).does('have')} no baggage train."
            tap.object(sentence, rule="no_baggage_train")
        if is_busy(state, team, unit):
            most = at_one_time(state, team, unit)
            projects = f"{most} projects" if most > 1 else "a project"
            tap.object(f"{name} already has {projects} this week.", rule="worker_busy")
        if self.builds:
            engines.check_room_for(tap, self.builds)
            if takes_magic(state, self.builds):
                sentence = "That engine is raised by a spell, and cannot be built."
                tap.object(sentence, rule="raised_by_spell")
        what = self.what or state.pack.siege.engines[str(self.builds)].name
        project = Project(team=team, unit=unit, what=what, builds=self.builds, week=state.turn.week)
        tap.emit(ProjectBegun(id=tap.new_id, project=project))


class ProjectEnded(Event):
    tag = "project_ended"
    id: str
    finished: bool

    def apply(self, state: State) -> State:
        return replace(state, projects=without(state.projects, self.id))

    def tell(self, state: State) -> Iterator[Line]:
        project = state.projects[self.id]
        verb = state.team_name(project.team).does("finish" if self.finished else "abandon")
        yield told(f"{verb} a project: {project.what}.", project.team)


class EndProject(Command):
    """It is finished, and any engine stands where its builders do. Or it is abandoned."""

    tag = "end_project"
    label = "End a project"

    project: Id
    finished: Flag = True
    """With `false`, it is abandoned."""

    def decide(self, tap: Tap) -> None:
        state, project = tap.state, tap.state.projects.get(self.project)
        if project is None:
            raise Refusal("That project has already ended.")
        builders = state.units[project.unit] if project.unit else None
        if self.finished and builders and not builders.steps:
            sentence = f"{state.unit_name(builders.id)} has been destroyed."
            tap.warn(sentence, "It had finished first", rule="builders_destroyed")
        if self.finished and not is_ready(state, project):
            sentence = "A project takes the whole strategic turn."
            tap.warn(sentence, "Entered at the turn’s end", rule="project_not_ready")
        tap.emit(ProjectEnded(id=self.project, finished=self.finished))
        if self.finished and project.builds:
            engines.check_room_for(tap, project.builds)
            site = builders.area if builders else home(state, project.team)
            area = tap.choose("area", lambda: site)
            ground.check_open(tap, project.team, area)
            engines.build(tap, project.team, project.builds, area)
