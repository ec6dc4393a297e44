"""What is rolled for, and what follows when land is won."""

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.rulers.reference.marks import OURS, TEXT, figure, listing, mark, say
from umpire.mechanics.odds import percent
from umpire.rulers.odds.questions import chance_to_sway
from umpire.rulers.pack import Pack
from umpire.rulers.pack.figures import BEATEN
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.war.armies import HEAD_HOME

POOLS = 1, 2, 3, 4, 6, 8


def warfare(pack: Pack) -> Story:
    war = pack.warfare
    yield prose.heading("Warfare")
    yield say(
        "Each side rolls a die for each point of its Might, and each "
        f"{war.success_from} or more is a success.{mark(war, 'success_from')} The side with more "
        f"successes wins, and the gamemaster confirms or changes the result.{OURS}"
    )
    rows = (
        (
            result.title(),
            f"{war[result].margin} or more{mark(war[result], 'margin')}",
            f"{war[result].might_lost}%{mark(war[result], 'might_lost')}",
            "End of Turn" if result in HEAD_HOME else "New Year",
        )
        for result in BEATEN
    )
    yield listing(("The loser is", "Beaten by", "Might lost", "Heads home"), rows, (1, 1, 1, 1.15))
    yield say(
        "A siege that is won takes the Location. One that is not costs the Garrison a point for "
        f"each of your successes.{OURS} An Army always keeps 1 Might.{OURS} A Location with no "
        f"finished Settlement defends with {figure(war, 'open_garrison', ' Might')}."
    )
    yield say(
        f"An Army has at most {figure(war, 'most_might', ' Might')}. Its upkeep is "
        f"{figure(war, 'army_upkeep')} for every {figure(war, 'might_per_upkeep', ' Might')}, "
        "or part of that. A Settlement whose upkeep is unpaid loses "
        f"{figure(war, 'unpaid_garrison_loses', ' Might')} from its Garrison."
    )


def swaying(pack: Pack) -> Story:
    face = pack.swaying.success_from
    yield prose.heading("Swaying the gamemaster’s Rulers")
    yield say(
        "The gamemaster may call for a roll. Each side rolls its Influence production in dice, and "
        f"each {face} or more is a success.{mark(pack.swaying, 'success_from')} You need more "
        "successes than they have. Your chances:"
    )
    rows: list[list[tables.Cell]] = [
        [Bold(f"You {ours}"), *(_chance(ours, theirs, face) for theirs in POOLS)] for ours in POOLS
    ]
    head = "Dice", *(f"They {theirs}" for theirs in POOLS)
    yield tables.table(head, rows, [1] * len(head), "l" + "c" * len(POOLS))


def _chance(ours: int, theirs: int, success_from: int) -> str:
    return percent(chance_to_sway(ours, theirs, success_from), 0, brief=True)


def changing_hands() -> Story:
    yield prose.heading("When a Location changes hands")
    steps = (
        "It merges into one of its new owner’s Locations in a Region next door, if that leaves "
        f"at most one Attribute and one Settlement there. The new owner picks which.{OURS}",
        "With nowhere to merge it stays put, as Occupied land. What it holds is then of use to no "
        f"side.{OURS}",
        f"A Region is yours once all its Locations are Occupied, and all by you.{OURS} A Region "
        "with no Location left is no more.",
        f"If you occupy {len(QUARTERS)} Locations in adjacent Regions, you may form a new Region "
        "of them.",
    )
    yield from prose.items(steps, TEXT, numbered=True)
