"""The games that are measured: a crowded storm with a full cast, after a short day or ten long."""

from pathlib import Path

from app.console import folder
from tests.browser import scenes
from tests.play import LoadedDice, Play

TEAMS = "urr", "dark-empire", "longbeards", "gnomes"


def in_a_storm(path: Path, entries: int = 300) -> Path:
    """Eight against eight at table 1, a wall at table 2, after about `entries` earlier entries."""
    with folder.opened(path, die=LoadedDice()) as game:
        game.console.database.sql.execute("PRAGMA synchronous = OFF")  # Only while it is made.
        play = Play(game.console)
        play.wait = lambda **_: None  # It is played on the real clock.
        play.load_cast(players=scenes.full_cast(play.state.pack))
        while game.console.seq < entries - 70:
            _a_turn(play)
        scenes.crowded_storm(play)
        play.adjust_clock(seconds=6 * 3600)
    return path


def _a_turn(play: Play) -> None:
    """Payments, news and a three-round fight that hurts nobody. Then the calendar is put back."""
    for number in range(24):
        payer, payee = TEAMS[number % 4], TEAMS[(number + 1) % 4]
        play.transfer(by="umpire", from_=payer, to=payee, resource="gold", amount=3, reason="Trade")
    for number in range(3):
        play.announce(text=f"News number {number} is read out in the hall.")
    scenes.one_fight(play)
    scenes.open_at(play, 1, "field-1")
    for _ in range(play.state.pack.combat.rounds):
        scenes.nobody_retreats(play, 1)
        for resolve in play.resolve_ranged, play.resolve_melee:
            play.dice.faces = [1] * 8
            resolve(by="table-1", table=1)
    play.dice.faces = []
    play.close_fight(by="table-1", table=1)
    play.end_turn()
    play.correct_turn(number=1, week=1, reason="Another day")
