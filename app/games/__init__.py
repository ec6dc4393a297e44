"""The games that the console can run. The rest of `app` reaches a game only through here."""

from collections.abc import Mapping

from app.games import rulers, urr
from app.games.parts import GameParts

GAMES: Mapping[str, GameParts] = {"urr": urr.Urr(), "rulers": rulers.Rulers()}
DEFAULT_EVENT = "urr"
