"""A screen is asked before a tap ends the game by the way."""

import pytest

from tests.umpire.scenes import PRINCE, contest, hand_over, lay, refused, to_turn
from umpire.engine.refusals import Malformed, Refusal

WAY_IN = "outer-wall-1", "quarter-1", "inner-wall-1", "palace", "council-hall"


def on_the_brink(play):
    play.correct_panic(panic=play.state.pack.panic.surrender - 1, reason="Set the scene")


def panic(play):
    on_the_brink(play)
    return {"type": "raise_panic", "reason": "A comet"}


def a_correction(play):
    hand_over(play, PRINCE, *WAY_IN)
    return {"type": "correct_area", "area": "ziggurat", "holder": PRINCE, "reason": "Overlooked"}


def a_result(play):
    hand_over(play, PRINCE, *WAY_IN)
    contest(play, "ziggurat")
    play.assign_table(area="ziggurat", table=1)
    return {
        "type": "batch",
        "table": 1,
        "commands": [{"type": "record_result", "winner": "attack"}],
    }


def an_unopposed_attack(play):
    hand_over(play, PRINCE, *WAY_IN)
    play.declare_storm()
    lay(play, "attack", "ziggurat")
    play.close_commitments(side="attack")
    return {"type": "close_commitments", "side": "defence"}


def the_last_turn(play):
    to_turn(play, play.state.pack.turns.last_turn)
    return {"type": "end_turn"}


def question(play, request):
    with pytest.raises(Refusal, match="This ends the game") as asked:
        getattr(play, request["type"])(**request, ask_first=True)
    (yes,) = asked.value.remedies
    return lambda: getattr(play, request["type"])(**yes.command)


@pytest.mark.parametrize(
    "scene", [panic, a_correction, a_result, an_unopposed_attack, the_last_turn]
)
def test_whatever_would_end_the_game_waits_for_a_yes(play, scene):
    request = scene(play)
    before = play.state
    say_yes = question(play, request)
    assert play.state is before
    say_yes()
    assert play.state.outcome


def test_the_cards_of_a_tap_that_was_asked_about_are_not_drawn_again(play):
    on_the_brink(play)
    ritual = {"type": "cast_ritual", "spell": "night-terrors"}
    play.dice.faces = [3, 5, 1, 1] * 5  # Black cards.
    question(play, ritual)
    play.dice.faces = [1] * 20  # Red ones, with which it would fail.
    question(play, ritual)()
    assert play.state.outcome


def test_nothing_else_is_asked_about_and_nor_is_a_declared_winner(play):
    play.raise_panic(reason="A comet", ask_first=True)
    with refused("must be true or false", Malformed):
        play.raise_panic(reason="A comet", ask_first="yes")
    play.declare_winner(winner="urr", reason="Time", ask_first=True)
    assert play.state.outcome
