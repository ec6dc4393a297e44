"""What each team has and owes, and what can still be bought."""

from math import ceil, floor

from printables.paper import tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play.lines import fact, listing
from printables.urr.references.wording import NOTHING
from umpire.text.words import capital, listed
from umpire.urr.diplomacy.sides import ALLEGIANCES
from umpire.urr.economy import bills, hiring
from umpire.urr.economy.upkeep import in_words
from umpire.urr.state import State
from umpire.urr.views.view import View


def teams(state: State, view: View) -> Story:
    def row(key: str) -> list[tables.Cell]:
        held, hired = bills.held(state, key), hiring.mercenaries(state, key)
        wages = hiring.weekly_wages(state, key)
        food = bills.food_a_week(state, key)
        eaten = f"{floor(food)} or {ceil(food)}" if food % 1 else f"{int(food):,}"
        return [
            Bold(state.team_name(key)),
            capital(ALLEGIANCES[state.allegiances[key]]),
            *((Bold(f"{amount:,}"),) for amount in (held.food, held.gold)),
            eaten if food else NOTHING,
            *(f"{n:,}" if n else NOTHING for n in (wages, hiring.owed(hired))),
            "",
        ]

    head = (
        "Team",
        "Side",
        "Food",
        "Gold",
        "Food a week",
        "Wages a week",
        "Owed at the end",
        "Changes",
    )
    shares = 2.7, 3.2, 1.2, 1.3, 1.4, 1.4, 1.5, 4.5
    return listing(head, map(row, state.pack.teams), shares, "llrrrrrc")


def upkeep(state: State, view: View) -> Story:
    rows = (
        (
            "☐",
            capital(sheet.name),
            state.team_name(bill.team),
            in_words(bill.due),
            in_words(bill.short) or NOTHING,
            "; ".join(words for kind, words in bill.if_short.items() if getattr(bill.short, kind)),
        )
        for sheet in reversed(view.sheets)
        for bill in sheet.bills
        if not bill.settled
    )
    head = "", "For", "Team", "Due", "Short, by the books", "What follows"
    return listing(head, rows, (0.55, 1.8, 2.7, 3.3, 2.6, 5.5))


def market(state: State, view: View) -> Story:
    if not (stalls := view.market):
        return
    food = stalls.food
    yield fact("The traders", f"{stalls.traders} food left, at {food.traders_price:g} gold each")
    if crops := sum(field.crops for field in stalls.fields):
        growing = state.turn.week < food.grows_until_week
        yield fact(
            "Crops",
            f"{crops:,} food in the fields, as the map below shows",
            f"{stalls.left_to_harvest} more can be harvested this week",
            f"They grow by {food.growth_percent}% a week until week {food.grows_until_week}"
            if growing
            else "They have stopped growing",
        )
    if left := [f"{offer.name} ({offer.left})" for offer in stalls.hirelings if offer.left]:
        yield fact("Still for hire", listed(left))
