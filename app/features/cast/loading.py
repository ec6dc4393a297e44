"""What a cast list would change in a game, for the command line and the routes alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.console.folder import GameFolder
from app.console.writer import Console, starting_state
from app.features.cast import remembering
from app.features.cast.reading import Reading
from umpire.engine.cast import Casting, CastList, CastOptions
from umpire.engine.fields import Model
from umpire.engine.game import Game
from umpire.engine.refusals import Refusal
from umpire.engine.stations import Station


@dataclass(frozen=True, slots=True)
class Outcome:
    summary: str
    changes: Sequence[str]
    seq: int | None = None
    """Of its entry, if one was made."""


def casting_of(game: Game[Any]) -> Casting[Any]:
    if game.casting is None:
        raise Refusal("This game has no cast list.")
    return game.casting


def options_in_play(console: Console[Any]) -> CastOptions:
    """With the roles that have been made up since the start."""
    return casting_of(console.game).options(console.state)


def options_at_the_start(game: Game[Any], pack: Model) -> CastOptions:
    return casting_of(game).options(starting_state(game, pack))


def preview(console: Console[Any], station: Station, cast: CastList) -> Outcome:
    lines = console.preview(station, casting_of(console.game).load(cast))
    return Outcome(
        summary=" ".join(line.text for line in lines if line.weight == "headline"),
        changes=[line.text for line in lines if line.weight == "detail"],
    )


def load(
    folder: GameFolder, station: Station, reading: Reading, signed: str | None = None
) -> Outcome:
    """A list that changes nothing leaves no entry, so sending one twice is harmless."""
    console, cast = folder.console, reading.cast()
    outcome = preview(console, station, cast)
    if outcome.changes:
        seq = console.enter(station, [casting_of(console.game).load(cast)], signed=signed)
        outcome = Outcome(outcome.summary, outcome.changes, seq)
    remembering.remember(folder.settings, reading)
    return outcome
