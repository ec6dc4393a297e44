"""Engines, raids and magic, with what each has used up this week."""

from printables.paper import tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play import lines
from printables.urr.power_cut.state_of_play.forces import Places
from printables.urr.power_cut.state_of_play.lines import fact, sentences, to_do
from printables.urr.references.wording import dice
from umpire.text.words import counted, listed
from umpire.urr.magic import deck, requirements, rituals
from umpire.urr.state import State
from umpire.urr.views.view import View
from umpire.urr.views.week.raids import MissionView
from umpire.urr.views.week.siege import BatteryView


def siege(state: State, view: View) -> Story:
    if not (works := view.siege):
        return
    places = Places(state)
    rows: list[list[tables.Cell]] = [
        [
            Bold(engine.name),
            state.team_name(engine.team),
            places.of(("engine", engine.id)),
            f"{dice(engine.dice)} {engine.adds}",
            _readiness(state, engine),
        ]
        for engine in works.batteries
        if not engine.lost
    ]
    head = "Engine", "Team", "Where", "Rolls", "This week"
    yield from lines.listing(head, rows, (2.8, 2.4, 3.4, 3, 5))
    if gun := works.cannon:
        yield fact(
            f"{gun.name} ({state.team_name(gun.team)})",
            f"{counted(state.gun.shots, 'shot')} so far",
            f"It {gun.why_silent or 'can fire this week'}",
            f"Next shot: die {gun.adds}" if gun.adds and not state.gun.blown_up else None,
            f"It has a spotter, for {dice(gun.spotted_dice)}" if gun.spotted else None,
        )
    if menders := [f"{m.name}, {counted(m.steps_left, 'step')}" for m in works.masons]:
        yield fact("Repairs left this week", "; ".join(menders))
    for project in works.projects:
        begun = f"Begun in week {state.projects[project.id].week}, by {project.worker}"
        yield fact(f"Project: {project.what}", begun, "It is ready" if project.ready else None)


def _readiness(state: State, engine: BatteryView) -> str:
    if engine.why_silent:
        return f"It {engine.why_silent}"
    walls = listed(map(state.area_name, engine.targets), "or")
    return f"Can fire at {walls}" if walls else "No wall in reach"


def raids(state: State, view: View) -> Story:
    rows: list[list[tables.Cell]] = [
        [
            f"{state.team_name(party.team)} {party.name}",
            lines.steps(party.steps, party.full_steps),
            "Free" if party.free else "Has orders" if party.steps else "Destroyed",
        ]
        for party in view.raids.parties
    ]
    yield from lines.two_abreast(("Party", "Steps", "This week"), rows, (4.8, 2, 2.5))
    for mission in view.raids.missions:
        who = f"{state.team_name(mission.party.team)} {mission.party.name}"
        yield (to_do if mission.waiting else fact)(who, mission.orders, _fate(mission))


def _fate(mission: MissionView) -> str:
    if not mission.waiting:
        return f"Over: {mission.result}" if mission.result else "Over"
    if mission.will_stop:
        return f"{mission.will_stop}, so it does not roll"
    hits = f"It takes {counted(mission.will_be_hit, 'hit')} from a guard"
    return sentences("Still to roll", hits if mission.will_be_hit else None)


def magic(state: State, view: View) -> Story:
    if queue := view.magic.queue:
        yield to_do("Waiting for a ritual, in order", listed(map(state.team_name, queue)))
    is_a_storm = view.turn.kind == "tactical"
    for caster in view.magic.casters:
        week = rituals.is_spent(state, caster.team, "strategic")
        storm = rituals.is_spent(state, caster.team, "tactical")
        yield fact(
            state.team_name(caster.team),
            f"This week’s strategic ritual is {'spent' if week else 'still to cast'}",
            f"This storm’s is {'spent' if storm else 'still to cast'}" if is_a_storm else None,
            f"In store: {deck.in_words(kept)}" if (kept := deck.stored(state, caster.team)) else "",
            *(sentences(f"{r.name} drew {r.verdict}", r.words) for r in caster.cast),
        )
    if used_up := [why for k in state.pack.spells if (why := requirements.why_used_up(state, k))]:
        yield fact("Used up", *used_up)
    for spent, lead in (True, "Used this week"), (False, "Not yet used this week"):
        pieces = [piece.rules for piece in view.magic.equipment if piece.spent == spent]
        if pieces:
            yield fact(lead, listed(f"{p.name} ({state.team_name(p.team)})" for p in pieces))


def effects(state: State, view: View) -> Story:
    for effect in view.magic.effects:
        lasts = ", ".join(filter(None, (effect.does, effect.how_long)))
        yield fact(effect.name, lasts, "It ends with this turn" if effect.ending else None)
