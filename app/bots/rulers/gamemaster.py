"""The gamemaster: its own Realms, the dice, and moving play on."""

from collections.abc import Iterator
from functools import cache, partial

from app.bots.rulers import closing, dealings, phrases, reign
from app.bots.rulers.ruler import Ruler
from app.bots.seats import Seat
from umpire.rulers.views.dealings import LetterView
from umpire.rulers.views.view import View
from umpire.text.words import counted

ROLL_DELAY_S = 5
"""Time for people at a demo to read a roll, and then its result."""


def play(seat: Seat[View]) -> Iterator[float]:
    ruler_of = cache(partial(Ruler, seat))
    played = ""
    while True:
        view = seat.view
        ours = [ruler_of(realm) for realm in view.npcs]
        if view.outcome:
            yield reign.POLL_S
            continue
        if conflict := next((it for it in view.conflicts if it.is_next), None):
            seat.tap("confirm_result" if conflict.proposal else "roll_conflict")
            yield ROLL_DELAY_S
            continue
        elif played != view.turn.revision:
            played = view.turn.revision
            yield from _play_the_phase(seat, ours)
        elif not view.awaited:
            _report(seat)
            if closing.is_time(view, seat.handbook):
                closing.end(seat)
            else:
                seat.tap("next_phase", revision=played)
        yield reign.POLL_S


def _play_the_phase(seat: Seat[View], rulers: list[Ruler]) -> Iterator[float]:
    phase = seat.view.turn.phase
    for ruler in rulers:
        if phase == "warfare":
            reign.tidy_up(ruler)
        elif phase == "action" and ruler.regions:
            _answer(seat, ruler)
            for task in reign.tasks(ruler):
                task(ruler)
            yield reign.POLL_S
    if phase == "action":
        _report(seat)
        # At an Assembly, letters are handed over at once and until the last Ruler is done.
        while seat.view.awaited:
            yield reign.POLL_S
        for ruler in rulers:
            _answer(seat, ruler)


def _answer(seat: Seat[View], ruler: Ruler) -> None:
    for letter in dealings.unanswered(ruler):
        is_a_players = seat.view.teams[str(letter.sender)].played_by == "player"
        is_put_to_the_dice = is_a_players and letter.kind == "treaty"
        dealings.answer(ruler, letter, _is_swayed(seat, letter) if is_put_to_the_dice else None)


def _is_swayed(seat: Seat[View], letter: LetterView) -> bool:
    """A person who had this station may have rolled already."""
    if not any(sway.letter == letter.id for sway in seat.view.sways):
        seat.tap("roll_sway", realm=letter.sender, target=letter.receiver, letter=letter.id)
    return any(sway.persuaded for sway in seat.view.sways if sway.letter == letter.id)


def _report(seat: Seat[View]) -> None:
    for letter in seat.view.letters:
        if letter.receiver is None and letter.needs_an_answer:
            seat.tap("give_report", letter=letter.id, text=_what_came_of(seat, letter))


def _what_came_of(seat: Seat[View], mission: LetterView) -> str:
    if mission.kind == "action":
        return seat.rng.choice(phrases.RECEPTIONS)
    view = seat.view
    there = [region.id for region in view.regions if region.name == mission.title]
    mights = [a.might for a in view.armies if a.at in there and a.realm != mission.sender]
    if not mights:
        return f"Your Agent walks {mission.title} from end to end, and finds no Army there."
    armies = counted(len(mights), "Army", "Armies")
    return f"Your Agent counts the campfires of {mission.title}: {armies}, of {sum(mights)} Might."
