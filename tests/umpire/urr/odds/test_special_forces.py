"""The odds of fights with traits and spells, against the same fights played by the commands."""

import random
from datetime import UTC, datetime

import pytest

from tests.umpire.scenes import amend
from tests.umpire.urr.clashes import BOWS, ELVES, GNOMES, GUARD, HAMSTERS, Clash, cast
from umpire.engine.stations import GAME
from umpire.engine.tap import Tap
from umpire.urr.combat import rounds

PLAYED = 400


def played(state, dice):
    """Whether the attack won, and the steps that the defence lost."""
    tap = Tap(state, GAME, 0, datetime.fromtimestamp(0, UTC), lambda: dice.randint(1, 6))
    while not (fight := tap.state.fights[1]).result:
        if fight.action.endswith("retreat"):
            side = fight.action.removesuffix("_retreat")
            tap.run(rounds.DeclareRetreat(table=1, side=side, retreats=False))
        else:
            tap.run(
                (rounds.ResolveRanged if fight.action == "ranged" else rounds.ResolveMelee)(table=1)
            )
    defenders = (key for key, unit in state.units.items() if unit.team != "dark-empire")
    lost = sum(state.units[key].steps - tap.state.units[key].steps for key in defenders)
    return fight.result.winner == "attack", lost


@pytest.mark.parametrize("spell", [None, "blue-shirt-of-life", "spell-of-some-mediocrity"])
def test_they_follow_flight_weapons_standing_aside_and_spells(published, ask, spell):
    amend(published, combat__fighting_in_the_open=3)
    if spell:
        cast(published, spell, 2, **{"on": "gnomes"} if "shirt" in spell else {"area": "field-1"})
    Clash(published, [*GUARD, BOWS[0]], [GNOMES[0], *ELVES, HAMSTERS[0], "urr-militia-1"])
    odds, dice = ask("fight", of=published.state, area="field-1"), random.Random(0)
    won, lost = zip(*(played(published.state, dice) for _ in range(PLAYED)), strict=True)
    assert odds.attack_takes_area == pytest.approx(sum(won) / PLAYED, abs=0.07)
    assert odds.defence_steps_lost == pytest.approx(sum(lost) / PLAYED, abs=0.3)


@pytest.mark.parametrize(("defence", "opened"), [(HAMSTERS, False), (ELVES, True)])
def test_a_defence_that_will_not_stay_is_sure_to_lose(published, ask, defence, opened):
    Clash(published, GUARD, defence, opened=opened)
    assert ask("fight", of=published.state, area="field-1").attack_takes_area == 1
