"""What waits for an umpire, each with the way to deal with it. Nothing that is kept on paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.text.words import counted, duration, listed
from umpire.urr import victory
from umpire.urr.diplomacy import dues, journeys, travel_times, whereabouts
from umpire.urr.economy import bills, hiring
from umpire.urr.forces import unopened_boxes
from umpire.urr.forces.marching import MoveUnits
from umpire.urr.magic import effect_scope, effects
from umpire.urr.pack.terms import VALES, Job
from umpire.urr.people import filling, seating
from umpire.urr.raiding import missions
from umpire.urr.siege import bombardment, cannon, panic, projects, unrest
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Defection
from umpire.urr.state.week import Prompt, Way
from umpire.urr.time import timetable, turns
from umpire.urr.time.gaps import SettleGap
from umpire.urr.umpiring import prompts
from umpire.urr.umpiring.paper import JOBS
from umpire.urr.umpiring.prompts import SettlePrompt


@dataclass(frozen=True, slots=True)
class JobView:
    id: Job
    name: str
    on_paper: bool
    waiting: str | None


@dataclass(frozen=True, slots=True)
class Need:
    title: str
    text: str
    ways: tuple[Way, ...]
    job: Job | None = None
    urgent: bool = False
    later: bool = False
    prompt: str | None = None
    secret: bool = False
    """Whether its text stays covered until the umpire presses and holds it."""
    routine: bool = False
    """It is only for information, and takes care of itself."""
    cue: str | None = None
    """An id. Each umpire's screen announces the title once for each new one."""


def job_views(state: State) -> Iterator[JobView]:
    waiting = _waiting(state) if not state.outcome else {}
    for job, name in JOBS.items():
        on_paper = job in state.on_paper
        yield JobView(job, name, on_paper, None if on_paper else waiting.get(job))


def _waiting(state: State) -> dict[Job, str]:
    unpaid = {week: teams for week in bills.sheets(state) if (teams := bills.unpaid(state, week))}
    debtors, late = set[str]().union(*unpaid.values()), min(unpaid, default=0)
    since = f", since week {late}" if late < state.turn.week else ""
    strategic = state.turn.kind == "strategic"
    engines = (engine for engine in state.engines.values() if not engine.lost)
    loaded = [
        e for e in engines if bombardment.targets(state, e) and not bombardment.why_silent(state, e)
    ]
    counts: dict[Job, tuple[int, str, str]] = {
        "upkeep": (len(debtors), "team", f"to pay{since}"),
        "magic": (len(state.magic_queue), "ritual", "waiting"),
        "raids": (len(missions.waiting(state)) * strategic, "mission", "to roll"),
        "siege": (len(loaded) * strategic, "engine", "can fire"),
    }
    waiting = {job: f"{counted(n, noun)} {words}" for job, (n, noun, words) in counts.items() if n}
    if (gun := state.pack.siege.cannon) and gun.phase and not cannon.why_silent(state, gun):
        name = f"the {state.pack.equipment[gun.equipment].name.lower()}"
        guns = [counted(len(loaded), "engine"), name] if loaded else [name]
        waiting["siege"] = f"{listed(guns)} can fire"
    return waiting


def needs(state: State, station: Station) -> Iterator[Need]:
    if not station.sees_all:
        return
    in_play = [_troubles, _prompts, _boxes, _blockade, _arrivals, _terms, _projects, _effects]
    if station.role == "game":
        in_play = [_gap, _stopped_at_zero, *in_play, _key_roles]
    for source in [_last_wages] if state.outcome else in_play:
        yield from (need for need in source(state) if need.job not in state.on_paper)


def _gap(state: State) -> Iterator[Need]:
    if state.clock.gap_s:
        lost = duration(state.clock.gap_s)
        ways = (
            prompts.sends(f"Give {lost} back", SettleGap(give_back=True)),
            prompts.sends("The hall played on", SettleGap(give_back=False)),
        )
        text = f"The clock ran on for {lost} without it."
        yield Need("The console was off or asleep", text, ways, urgent=True)


def _stopped_at_zero(state: State) -> Iterator[Need]:
    """As the clock is found after a restart, if the turn's time ran out before or during it."""
    clock = state.clock
    paused = not clock.running and clock.break_until is None
    if paused and clock.banked_s >= timetable.length_s(state.turn, state.pack.turns):
        text = turns.why_overtime(state) or "Resume, and the turn ends."
        yield Need("The turn’s time is up, and the clock is paused", text, (), urgent=True)


def _troubles(state: State) -> Iterator[Need]:
    def need(title: str, text: str, label: str) -> Need:
        return Need(title, text, (Way(label=label, opens={"page": "panic"}),), "panic", urgent=True)

    for trouble in panic.troubles(state):
        title = f"{trouble.capitalize()} in {state.pack.city_name}"
        level = f"Panic has reached {panic.level_of(state, trouble)}."
        yield need(title, level, f"Play the {trouble}")
    if number := unrest.deserters_to_pick(state):
        text = f"The dice cost the defence {counted(number, 'unit')}."
        yield need("Deserters", text, "Pick them")


def _prompts(state: State) -> Iterator[Need]:
    for key, prompt in sorted(state.prompts.items(), key=lambda item: item[1].turn):
        later = prompt.turn > state.turn.number
        undated = prompt.turn < state.turn.number and not is_set_for_a_turn(prompt)
        title = prompt.title + f" (turn {prompt.turn})" * undated
        yield Need(
            title,
            prompt.text,
            _ways(key, prompt, later),
            prompt.job,
            urgent=bool(prompt.caller),
            later=later,
            secret=prompt.secret,
            prompt=key,
            cue=prompt.caller and f"call-{key}",
        )


def is_set_for_a_turn(prompt: Prompt) -> bool:
    """A reminder, or notice of a force that is to arrive. The title of either names its turn."""
    is_a_reminder = not (prompt.ways or prompt.job or prompt.secret or prompt.caller)
    sent = (way.command["type"] for way in prompt.ways if way.command)
    return is_a_reminder or MoveUnits.tag in sent


def _ways(key: str, prompt: Prompt, later: bool) -> tuple[Way, ...]:
    """The prompt's buttons. Using one settles the prompt, at once or when its form is sent."""
    done = prompts.sends("Cancel it" if later else "Dealt with", SettlePrompt(prompt=key))

    def settling(way: Way) -> Way:
        if not (way.opens or way.command):
            return Way(label=way.label, command=done.command)
        if way.opens:
            return Way(label=way.label, opens=way.opens | {"settles": key})
        both = {"type": "batch", "commands": [way.command, done.command]}
        return Way(label=way.label, command=both)

    ways = tuple(map(settling, prompt.ways))
    return ways if any(way.command == done.command for way in ways) else (*ways, done)


def _boxes(state: State) -> Iterator[Need]:
    account = unopened_boxes.AccountForBox
    for key, box in state.unopened_boxes.items():
        team, area = state.team_name(box.stack.team), state.area_name(box.stack.area)
        ways = [
            prompts.sends(f"All who stand in {state.area_name(at)}", account(box=key, units=units))
            for at, units in unopened_boxes.likely_contents(state, box).items()
        ]
        ways.append(prompts.form("Pick the units", account, box=key, team=box.stack.team))
        ways.append(prompts.sends("Leave the books", account(box=key)))
        won = "took" if box.stack.side == "attack" else "held"
        text = f"{team} {won} {area} in turn {box.turn} with a box that was never opened."
        yield Need(f"What was in box {box.stack.token}?", text, tuple(ways))


def _blockade(state: State) -> Iterator[Need]:
    for key, cause in state.pack.panic.causes.items():
        uncounted = cause.holding_the_fields and key not in state.unrest.causes
        if uncounted and victory.is_blockaded(state):
            way = prompts.sends(f"It is: panic +{cause.panic}", panic.RaisePanic(cause=key))
            yield Need(f"{cause.name}?", "The Prince’s side holds every field.", (way,), "panic")


def _arrivals(state: State) -> Iterator[Need]:
    for journey in whereabouts.under_way(state):
        if travel_times.is_due(state, journey):
            who = whereabouts.in_words(state, whereabouts.company(state, journey))
            where = state.pack.vales.called(journey.to)
            ways = [prompts.sends("They arrive", journeys.Arrive(journey=journey.id))]
            if (field := journeys.field_ahead(state, journey)) and journey.by_route:
                where = state.area_name(field) + journeys.by_way_of(state, journey)
                wait = journeys.Arrive(journey=journey.id, onto=VALES)
                ways.append(prompts.sends("They wait inside", wait))
            elif field:
                where += f", by {state.area_name(field)}"
                ways.append(prompts.form("By another way", journeys.Arrive, journey=journey.id))
            yield Need(
                f"An {journey.kind} is due to arrive",
                f"{journeys.title(state, journey)} ({who}) reaches {where}.",
                tuple(ways),
                "diplomacy",
                secret=True,
                cue=f"journey-{journey.id}-{journey.arrives}",
            )


def _terms(state: State) -> Iterator[Need]:
    for due in dues.dues(state):
        label = "Carry it out, in public" if isinstance(due.term, Defection) else "Carry it out"
        ways = (
            prompts.sends(label, dues.CarryOutTerm(due=due.id)),
            prompts.sends("Not kept", dues.PassOverTerm(due=due.id)),
        )
        title, secret = "A term of an agreement is due", state.agreements[due.agreement].secret
        yield Need(title, f"{due.words}.", ways, "diplomacy", secret=secret)


def _key_roles(state: State) -> Iterator[Need]:
    roles = [role for role in filling.empty_roles(state) if seating.is_key(state, role.id)]
    if roles:
        names = [role.name for role in roles[:3]] + ["more"] * (len(roles) > 3)
        way = Way(label="Open the cast", opens={"page": "cast"})
        title = f"{counted(len(roles), 'key role is', 'key roles are')} empty"
        yield Need(title, f"{listed(names)}.", (way,))


def _projects(state: State) -> Iterator[Need]:
    for key, project in state.projects.items():
        if projects.is_ready(state, project):
            ways = (
                prompts.sends("It is finished", projects.EndProject(project=key)),
                prompts.sends("Abandon it", projects.EndProject(project=key, finished=False)),
            )
            worker = projects.worker_name(state, project.team, project.unit)
            yield Need("A project is ready", f"{project.what}, by {worker}.", ways, "siege")


def _effects(state: State) -> Iterator[Need]:
    next_turn = state.turn.number + 1
    for key, each in state.effects.items():
        if effect_scope.ends_with_this_turn(state, each):
            ways = [prompts.sends("End it now", effects.EndEffect(effect=key))]
            if next_turn <= timetable.last_turn(state):
                longer = effects.EndEffect(effect=key, after_turn=next_turn)
                ways.append(prompts.sends("One turn more", longer))
            title = f"“{each.effect.name}” ends with this turn"
            text = effects.what_it_does(state, each.effect)
            yield Need(title, text, tuple(ways), "magic", routine=True)


def _last_wages(state: State) -> Iterator[Need]:
    for team in state.pack.teams:
        units = [unit for unit in hiring.mercenaries(state, team) if hiring.owed([unit])]
        if gold := hiring.owed(units):
            title = f"{state.team_name(team).does('owe')} mercenaries {gold:,} gold"
            text = "The rest of their price is due at the end."
            if (held := bills.held(state, team).gold) < gold:
                text += f" The books have only {held:,} gold, so that is all they get."
            pay_off = hiring.PayOff(team=team, units=tuple(unit.id for unit in units))
            yield Need(title, text, (prompts.sends("Pay them off", pay_off),), "upkeep")
