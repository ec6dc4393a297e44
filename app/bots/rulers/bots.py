"""Which bot sits at which station of Rulers."""

from app.bots.rulers import gamemaster, reign
from app.bots.runner import Bots
from app.bots.seats import Bot
from umpire.engine.stations import Role
from umpire.rulers.gamemaster import news
from umpire.rulers.state import State

BY_ROLE: dict[Role, Bot] = {"game": gamemaster.play, "team": reign.play}


def summary(state: State) -> dict[str, object]:
    outcome = state.outcome
    return {
        "turns": state.turn,
        "fights": state.fought,
        "winner": outcome and outcome.winner,
        "ending": outcome and f"{news.headline(state, outcome)}. {outcome.text}",
    }


def is_worth_joining(state: State) -> bool:
    """As an Action phase opens after the first year, with fighting to come and a letter to read."""
    is_late_enough = state.turn > len(state.pack.calendar.seasons)
    if not is_late_enough or state.phase != "action" or state.done:
        return False
    fresh = (it for it in state.letters.values() if it.turn == state.turn - 1 and not it.answers)
    has_post = any(it.receiver in state.players and it.stage == "delivered" for it in fresh)
    return has_post and any(army.orders for army in state.armies.values())


BOTS: Bots[State] = Bots(
    bot_for=lambda station: BY_ROLE.get(station.role),
    is_finished=lambda state: state.outcome is not None,
    summary=summary,
    is_worth_joining=is_worth_joining,
    handbook=lambda state, station: state.pack.calendar,
)
