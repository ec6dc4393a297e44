"""The games that the console can run. Nothing else in `app` knows one from another.

A game is a folder of its name in each room. Each part is imported when it is first asked for, so
that a running console carries only the game that it plays.
"""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar, cast

from umpire.game import Game
from umpire.stations import Role

if TYPE_CHECKING:
    from printables.documents import Kit
    from rehearsal.balance.assessors import Assessor
    from rehearsal.troupe import Troupe
    from story.tellers import Teller
    from umpire.odds import Question

T = TypeVar("T")

_WEEK = "upkeep", "market", "magic", "raids", "siege", "diplomacy", "panic"
_AT_THE_MAP = "umpire", "table", *_WEEK, "books", "duel", "odds", "log", "more"
_PREPARING = "print", "join", "devices", "ready"

PAGES: dict[str, Mapping[Role, tuple[str, ...]]] = {
    "urr": {
        "game": ("game", *_AT_THE_MAP, "cast", "setup", "debrief", *_PREPARING, "hall"),
        "umpire": _AT_THE_MAP,
        "table": ("table", "duel", "log"),
        "team": ("team", "log"),
        "hall": ("hall",),
    },
    "rulers": {
        "game": ("game", "map", "realm", "letters", "log", "more", *_PREPARING, "hall"),
        "team": ("realm", "map", "letters", "log"),
        "hall": ("hall",),
    },
}
"""The pages that each role may open, its home first."""

DEFAULT_EVENT = "urr"


class Parts(Mapping[str, T]):
    """The same part of each game, by the game's name."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def __getitem__(self, game: str) -> T:
        if game not in PAGES:
            raise KeyError(game)
        return cast(T, getattr(import_module(self._module.format(game)), self._name))

    def is_in(self, game: str) -> bool:
        """For a part that a game may do without."""
        try:
            return find_spec(self._module.format(game)) is not None
        except ModuleNotFoundError:
            return False

    def __iter__(self) -> Iterator[str]:
        return iter(PAGES)

    def __len__(self) -> int:
        return len(PAGES)


GAMES: Parts[Game[Any]] = Parts("umpire.{}.game", "RULES")
KITS: "Parts[Kit[Any]]" = Parts("printables.{}.kit", "KIT")
PLANS: Parts[Callable[..., object]] = Parts("printables.{}.plan", "plan")
WORLDS: Parts[Callable[[int, int, str | None], Mapping[str, str]]] = Parts(
    "printables.{}.making.world", "files"
)
"""A pack's files for so many players, from a seed, in a variant. A game with one map has none."""
TROUPES: "Parts[Troupe[Any]]" = Parts("rehearsal.{}.troupe", "TROUPE")
ASSESSORS: "Parts[Assessor[Any, Any]]" = Parts("rehearsal.{}.balance.assessor", "ASSESSOR")
TELLERS: "Parts[Teller[Any]]" = Parts("story.{}.teller", "TELLER")
QUESTIONS: "Parts[Mapping[str, type[Question[Any]]]]" = Parts(
    "umpire.{}.odds.questions", "QUESTIONS"
)
