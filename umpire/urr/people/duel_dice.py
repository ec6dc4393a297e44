"""The dice of a duel: how many each side rolls, and what they mean."""

from collections.abc import Collection, Mapping, Sequence

from umpire.engine.refusals import Obstacle
from umpire.urr.pack.fighting import Duels
from umpire.urr.state.people import Duellist, DuelSwitch

DUELLISTS: tuple[Duellist, Duellist] = ("a", "b")
OPPONENT: Mapping[Duellist, Duellist] = {"a": "b", "b": "a"}

SWITCHES: Mapping[DuelSwitch, str] = {
    "magic": "Avoids duels by magic",
    "loathsome": "Uses the Loathsome Weapon",
    "thinks_great": "Thinks they are a great warrior",
    "will_not_start": "Refuses to strike first",
    "great": "Is a great warrior",
    "will_finish": "Vows to end the matter",
    "guard": "Has their own raiding party along",
}

COUNT_IN_THE_TEST: tuple[DuelSwitch, ...] = "thinks_great", "will_not_start"
COUNT_AGAINST_IN_THE_TEST: tuple[DuelSwitch, ...] = ("loathsome",)
COUNT_IN_THE_FIGHT: tuple[DuelSwitch, ...] = "great", "will_finish"
"""The switches that the two counts of dice below depend on."""

Switches = Collection[DuelSwitch]
Dice = Mapping[Duellist, Sequence[int]]


def presets(powers: Collection[str]) -> tuple[DuelSwitch, ...]:
    return tuple(switch for switch in SWITCHES if switch in powers)


def why_barred(switch: DuelSwitch, own: Switches, named: bool) -> Obstacle | None:
    if switch == "will_not_start" and not named:
        return Obstacle("Only a character with a name may refuse.", "has_no_name")
    if switch == "will_finish" and "will_not_start" not in own:
        return Obstacle("Only after refusing to strike first.", "has_not_refused")
    return None


def dice_in_the_test(own: Switches, opponent: Switches, duels: Duels) -> int:
    if "will_not_start" in own:
        return 0
    switched = ("thinks_great" in own) - ("loathsome" in opponent)
    return max(duels.dice + switched * duels.dice_per_switch, 0)


def dice_in_the_fight(own: Switches, duels: Duels) -> int:
    return duels.dice + (("great" in own) + ("will_finish" in own)) * duels.dice_per_switch


def follows_through(dice: Dice, duels: Duels) -> bool:
    return any(duels.follow_through in faces for faces in dice.values())


def loser(dice: Dice) -> Duellist | None:
    """Each side keeps its best die. None on a tie."""
    a, b = max(dice["a"]), max(dice["b"])
    return None if a == b else "a" if a < b else "b"
