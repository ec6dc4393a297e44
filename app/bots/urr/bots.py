"""Which bot sits at which station of Urr."""

from app.bots.runner import Bots
from app.bots.seats import Bot
from app.bots.urr.lesson import fighting, is_worth_joining
from app.bots.urr.teams import team
from app.bots.urr.teams.handbook import Handbook
from app.bots.urr.umpires import game_umpire, map_umpire, table
from umpire.engine.stations import Role
from umpire.urr import victory
from umpire.urr.state import State

BY_ROLE: dict[Role, Bot] = {
    "game": game_umpire.play,
    "umpire": map_umpire.play,
    "table": table.play,
    "team": team.play,
}


def summary(state: State) -> dict[str, object]:
    outcome = state.outcome
    return {
        "turns": state.turn.number,
        "fights": sum(result.how not in ("unopposed", "dropped") for result in state.results),
        "winner": outcome and outcome.winner,
        "ending": outcome and f"{victory.headline(state, outcome)}. {victory.cause(outcome)}",
    }


BOTS: Bots[State] = Bots(
    bot_for=lambda station: BY_ROLE.get(station.role),
    is_finished=lambda state: state.outcome is not None,
    summary=summary,
    is_worth_joining=is_worth_joining,
    handbook=Handbook,
    highlight="storm",
    fighting=fighting,
)
