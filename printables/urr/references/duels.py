"""When characters draw weapons."""

from reportlab.platypus import Flowable, Spacer

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.paper.sizes import MM
from printables.urr.references.wording import NOTHING, dice, rule, say
from umpire.text.words import capital, listed, signed
from umpire.urr.pack.fighting import Duels
from umpire.urr.pack.terms import Power
from umpire.urr.people import characters, duel_dice
from umpire.urr.people.duel_dice import SWITCHES
from umpire.urr.state import State
from umpire.urr.state.people import DuelSwitch

STEP = prose.HEADING.clone("step", leading=13)
SHARES = 4.2, 5, 1.5


def body(state: State) -> Story:
    rules = state.pack.duels
    yield prose.text(
        "When talk turns to blows, the nearest umpire stops both players and goes down this page.",
        style=prose.LEAD,
    )
    yield _step(
        "1. Magic",
        say(
            "Does either have magic that avoids duels? Then nobody rolls: they say how they get "
            "away, or how they stop the other. If both have it, you decide who is quicker."
        ),
    )
    yield _step(
        "2. Follow Through",
        say(
            f"Each rolls {dice(duel_dice.dice_in_the_test((), (), rules))} to find the nerve. ",
            Bold(f"Any {rules.follow_through}, on either side, starts the fight. "),
            "Without one, it ends in words.",
        ),
        _test(rules),
    )
    yield _step(
        "3. The fight",
        say(
            f"Each rolls {dice(duel_dice.dice_in_the_fight((), rules))}, and counts only their "
            "best. ",
            Bold("The lower loses. "),
            "On a tie they are parted, unhurt. The extra dice add up.",
        ),
        _fight(rules),
    )
    yield _step(
        "4. The verdict",
        say(
            "Give the loser ",
            Bold("minor injuries or death"),
            ", as the story deserves. One whose own raiding party is there cannot be killed. "
            "Injuries change no dice. Send a dead character’s player to the game umpire for a "
            "new role.",
        ),
    )
    yield tables.panel([_example(rules)])
    if rows := [row for power in characters.POWERS if (row := _holders(state, power))]:
        yield prose.heading("Who has what, as the day begins")
        yield tables.table(None, rows, (1, 2.8))
        yield prose.text("A spare or made-up role has what its own sheet says.", style=prose.NOTE)


def _step(title: str, *words: Flowable) -> Flowable:
    return tables.columns(
        [prose.text(title, style=STEP)], [*words, Spacer(0, 4 * MM)], shares=(1, 3.2)
    )


def _change(number: int) -> str:
    return Bold(signed(number)[0] + dice(abs(number)) if number else NOTHING)


def _test(rules: Duels) -> Flowable:
    usual = duel_dice.dice_in_the_test((), (), rules)
    proud = duel_dice.dice_in_the_test(["thinks_great"], (), rules)
    sickened = duel_dice.dice_in_the_test((), ["loathsome"], rules)
    refusing = duel_dice.dice_in_the_test(["will_not_start"], (), rules)
    rows: list[list[tables.Cell]] = [
        [SWITCHES["thinks_great"], "Take the player’s word for it", _change(proud - usual)],
        ["Faces the Loathsome Weapon", "This can leave no dice", _change(sickened - usual)],
        [SWITCHES["will_not_start"], "Needs a name, and is said aloud", Bold(dice(refusing))],
    ]
    return tables.table(None, rows, SHARES, "llr")


def _fight(rules: Duels) -> Flowable:
    notes: dict[DuelSwitch, str] = {
        "great": "See below, or use your judgement",
        "will_finish": "Only one who refused to strike first",
    }
    usual = duel_dice.dice_in_the_fight((), rules)
    rows: list[list[tables.Cell]] = [
        [SWITCHES[switch], note, _change(duel_dice.dice_in_the_fight([switch], rules) - usual)]
        for switch, note in notes.items()
    ]
    return tables.table(None, rows, SHARES, "llr")


def _example(rules: Duels) -> Flowable:
    warrior = [2] * (duel_dice.dice_in_the_fight(["great"], rules) - 1) + [5]
    envoy = [4] * duel_dice.dice_in_the_fight((), rules)
    loser = "warrior" if duel_dice.loser({"a": warrior, "b": envoy}) == "a" else "envoy"
    return rule(
        "For example.",
        f"An envoy insults a great warrior, and shows a {rules.follow_through} in the test, so "
        f"they fight. The warrior rolls {listed(warrior)}, and the envoy {listed(envoy)}. "
        f"The {loser} loses, and you give the verdict.",
    )


def _holders(state: State, power: Power) -> list[tables.Cell]:
    """A team stands for its characters where all of them have the power."""
    names: list[str] = []
    for team in state.pack.teams:
        cast = [role for role in characters.living(state, team) if role.status == "playing"]
        able = [role.name for role in cast if power in role.powers]
        names += [f"all {state.team_name(team)}"] if len(able) == len(cast) > 1 else able
    return [Bold(characters.POWERS[power]), capital(", ".join(names))] if names else []
