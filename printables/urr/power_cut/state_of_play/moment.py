"""Where the day stands: the clock, what waits, panic, and what has been ruled and said."""

from collections.abc import Iterator
from math import ceil

from printables.paper import fonts, prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play.lines import fact, sentences, to_do
from printables.urr.references.wording import dice
from umpire.text.words import counted, duration, listed, signed
from umpire.urr.people.duels import WHAT_NEXT
from umpire.urr.state import State
from umpire.urr.time import timetable
from umpire.urr.views.needs import is_set_for_a_turn
from umpire.urr.views.view import View

ANNOUNCEMENTS_SHOWN = 8
TRACK = prose.style(fonts.SANS, 16, 1.2)


def _minutes(seconds: float) -> str:
    minutes, rest = divmod(ceil(abs(seconds)), 60)
    return f"{minutes}:{rest:02}"


def clock(state: State, view: View, time: float) -> Story:
    turn, turns = view.turn, state.pack.turns
    weeks = "weeks" if timetable.weeks_from(turn.week, turns) > 1 else "week"
    yield tables.figures(
        (f"{turn.number} of {turn.last}", "turn"),
        ("Storm" if turn.kind == "tactical" else "Strategic", "kind of turn"),
        (timetable.week_numbers(turn.week, turns), weeks),
        (_minutes(turn.remaining_s), "left" if turn.remaining_s >= 0 else "into overtime"),
        (f"{state.panic} of {state.pack.panic.surrender}", "panic"),
    )
    if view.outcome:
        words = Bold(f"The game is over. {sentences(view.outcome.headline)} "), view.outcome.cause
        yield tables.panel([prose.text(*words)])
        return
    yield fact("The clock", _running(state, time), view.clock.overtime_reason)
    yield fact("Phases, by the time left", "; ".join(_phases(state, view)))
    yield fact("To come", *_to_come(state))
    if kept := [job.name for job in view.jobs if job.on_paper]:
        yield fact("Already kept on paper", listed(kept), "Trust your own notes over this sheet")


def _phases(state: State, view: View) -> Iterator[str]:
    length = view.clock.length_s
    for it in view.clock.windows:
        words = f"{it.name}, {_minutes(length - it.start_s)} to {_minutes(length - it.end_s)}"
        is_open = state.clock.started and it.id in view.turn.phases
        yield f"{words} (open now)" if is_open else words


def _running(state: State, time: float) -> str:
    if state.clock.break_until:
        return f"Stopped for a break, with {duration(max(state.clock.break_until - time, 0))} to go"
    if state.clock.running:
        return "Running when this was printed"
    return "Paused" if state.clock.started else "Not yet started"


def _to_come(state: State) -> list[str]:
    coming = list(timetable.turns_to_come(state, state.day.pace))
    if not coming:
        return ["This is the last turn"]
    turns = state.pack.turns
    ordinary = duration(turns.minutes * 60 * state.day.pace)
    weeks = timetable.weeks_in_words(1, turns)
    longer = (duration(timetable.length_s(t, turns)) for t in coming if timetable.is_long(t))
    booked = "A storm is booked for it, which only the umpires know"
    return [
        f"{counted(len(coming), 'more turn')}, of {ordinary}",
        *(f"The first strategic one stands for {weeks}, and takes {length}" for length in longer),
        f"The next is in week {coming[0].week}",
        booked if state.day.storm_booked else "",
    ]


def waiting(state: State, view: View) -> Story:
    for need in view.needs:
        if not need.routine:
            title = need.title
            if need.prompt and need.later and not is_set_for_a_turn(state.prompts[need.prompt]):
                title = f"{title} (turn {state.prompts[need.prompt].turn})"
            yield to_do(title, need.text, "Keep this secret" if need.secret else None)
    for offer in view.offers:
        yield to_do("An offer, not yet in the books", offer.sentence)
    for area, who in view.storm.cut_off.items():
        yield to_do(f"Cut off in {state.area_name(area)}", who, "Rule whether they escape")
    for recast in view.recasts:
        dead, roles = recast.character, [role.name for role in recast.spares[:3]]
        yield to_do(
            f"{dead.player or 'A player'} needs a new role",
            f"{dead.name} ({state.team_name(dead.team)}) {recast.how}",
            *recast.loose_ends,
            f"Free: {listed(roles, 'or')}" if roles else None,
        )
    for duel in view.duels.values():
        if duel.stage != "over":
            sides = duel.sides.values()
            yield to_do(
                f"A duel between {listed(side.name for side in sides)}",
                WHAT_NEXT[duel.stage],
                f"{duel.sides[duel.loser].name} lost" if duel.loser else None,
                *(f"{side.name} rolls {dice(side.dice)}" for side in sides if not duel.loser),
                *(f"{side.name}: {s.name}" for side in sides for s in side.switches if s.on),
            )


def panic(state: State, view: View) -> Story:
    rules, played = state.pack.panic, state.unrest.played
    levels = [
        f"{trouble} at {level} (played)" if trouble in played else f"{trouble} at {level}"
        for trouble, level in view.panic_scale.items()
    ]
    yield prose.text("■" * state.panic + "☐" * (rules.surrender - state.panic), style=TRACK)
    yield fact(f"Now {state.panic}", listed(levels))
    causes = view.unrest.causes if view.unrest else ()
    if spent := [cause.name for cause in causes if cause.counted]:
        yield fact("Already counted", *spent)
    if left := [f"{cause.name} ({signed(cause.panic)})" for cause in causes if not cause.counted]:
        yield fact("Can still count, once each", *left)


def rulings(state: State, view: View) -> Story:
    for ruling in reversed(view.rulings):
        yield fact(f"Turn {ruling.turn}, for {ruling.audience}", ruling.text)


def announcements(state: State, view: View) -> Story:
    for announcement in view.announcements[:ANNOUNCEMENTS_SHOWN]:
        yield fact(f"Turn {announcement.turn}", announcement.text)
