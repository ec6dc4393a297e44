"""Judging a duel, at whichever station it began."""

from app.bots.seats import Seat
from umpire.urr.views.combat.duels import DuelView
from umpire.urr.views.view import View

DEATH_CHANCE = 0.6
CALL_OFF_CHANCE = 0.1


def judge(seat: Seat[View]) -> bool:
    """Take this station's open duel one step on. Returns whether it has one."""
    for duel in seat.view.duels.values():
        if duel.stage != "over" and duel.judged_at == seat.station.id:
            if not _step(seat, duel):
                seat.tap("call_off_duel", duel=duel.id)
            return True
    return False


def _step(seat: Seat[View], duel: DuelView) -> bool:
    rng = seat.rng
    if duel.stage == "verdict":
        fate = "dead" if rng.random() < DEATH_CHANCE else "injured"
        is_guarded = duel.sides[duel.loser or "a"].guarded
        if fate == "dead" and not is_guarded and seat.station.role == "table":
            seat.tap("call_game_umpire")  # For the recast.
        return seat.tap("judge_duel", duel=duel.id, verdict="survives" if is_guarded else fate)
    if duel.stage == "fight":
        return seat.tap("roll_duel", duel=duel.id)
    if magicians := [side for side, duellist in duel.sides.items() if duellist.magic]:
        how = rng.choice(("escapes", "disables"))
        return seat.tap("avoid_duel", duel=duel.id, side=rng.choice(magicians), how=how)
    for side in duel.sides:
        if rng.random() < 0.6:
            seat.tap("set_duel_switch", duel=duel.id, side=side, switch="thinks_great", on=True)
    return rng.random() > CALL_OFF_CHANCE and seat.tap("roll_follow_through", duel=duel.id)
