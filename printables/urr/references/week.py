"""Upkeep, the market, troops for hire, panic, and how the game is won."""

from typing import get_args

from printables.paper import prose, tables
from printables.paper.prose import Bold
from printables.paper.sheets import Story
from printables.urr.references.wording import NOTHING, rule, say
from umpire.text.words import capital, counted, listed, signed
from umpire.urr.economy import bills, crops, growth, guests, hiring, market, sites, upkeep
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import CROPS
from umpire.urr.state import State
from umpire.urr.time import timetable

EXAMPLE_FOOD = 5


def body(state: State) -> Story:
    left = [*_upkeep(state), *_food(state)]
    yield tables.columns(left, [*_panic(state), *_victory(state)])
    yield from _moving(state)
    if state.pack.hiring.offers:
        yield from _hiring(state)


def appetite(state: State, team: str) -> str:
    """A team's weekly food, in words that stay true whatever becomes of its army."""
    rules = state.pack.teams[team].upkeep
    if rules.shared_with:
        # Two weeks after the long turn show how the odd unit of a shared bill alternates.
        odd, even = (bills.due(state, team, week).food for week in (3, 2))
        if odd != even and not rules.units_per_food:
            return f"{odd} in odd weeks, else {even}"
    fixed = f"{rules.food / 2 if rules.shared_with else rules.food:g}" if rules.food else ""
    rations = f"1 per {counted(rules.units_per_food, 'unit')}" if rules.units_per_food else ""
    return " + ".join(filter(None, (fixed, rations)))


def if_unfed(state: State, team: str) -> str:
    if team == state.pack.panic.besieged_team:
        return f"Panic {signed(state.pack.panic.hunger)}"
    return upkeep.consequence(state, team, "food")


def _upkeep(state: State) -> Story:
    pack = state.pack
    yield prose.heading("Upkeep")
    yield say(
        "Collect food and wages once a week, in its first turn. The first bill is for "
        f"{timetable.weeks_in_words(1, pack.turns)}. A team that is short hands in all it has, "
        "and owes nothing more."
    )
    rows = [
        (team.name, eats, if_unfed(state, key))
        for key, team in pack.teams.items()
        if (eats := appetite(state, key))
    ]
    if rows:
        yield tables.table(("Team", "Food a week", "If short"), rows, (1.05, 1.7, 1.5))
    yield prose.text(
        f"Round rations up. If wages are short: {pack.hiring.unpaid}.", style=prose.NOTE
    )


def _food(state: State) -> Story:
    food = state.pack.food
    yield prose.heading("Getting food")
    yield rule(
        "Buying.",
        f"A food costs {food.price:g} gold in the Vales, or more if you find it scarce. The city’s "
        f"traders start with {food.traders_stock}, at {food.traders_price:g} gold. Round up: "
        f"{EXAMPLE_FOOD} of theirs cost {market.cost(EXAMPLE_FOOD, food.traders_price)}. Whoever "
        "holds a quarter can seize them.",
    )
    yield rule(
        "Crops.",
        f"{_crops(state.pack)} A field’s holder or an ally can "
        f"harvest or burn it, and {state.team_name(state.pack.panic.besieged_team).does('farm')} "
        "those that nobody holds. "
        f"All teams together harvest at most {food.harvest_a_week} a week. "
        + crops.price_in_words(food),
    )
    if food.guests_per_food:
        yield rule("More mouths.", guests.in_words(food))


def _crops(pack: Pack) -> str:
    food, grows = pack.food, sites.goods(pack)[CROPS].grows
    if grows and (food.farms or food.growth_amount or food.grows_until_taken):
        places = counted(len(food.farms), "farm") if food.farms else "fields"
        return f"The {places} start with {food.crops}, and each grows. {growth.in_words(grows)}"
    return (
        f"The fields start with {food.crops}, which grows by {food.growth_percent}% a week, "
        f"rounded down, until week {food.grows_until_week}."
    )


def _moving(state: State) -> Story:
    fights = counted(state.pack.combat.fights_in_a_strategic_turn, "fight")
    yield prose.heading("Moving")
    yield say(
        "In a storm a unit moves one area. In a strategic turn it goes any distance, with room "
        f"for {fights} away from the walls. It never passes through ground that another side "
        "held when the turn began."
    )


def _panic(state: State) -> Story:
    pack, rules = state.pack, state.pack.panic
    yield prose.heading("Panic")
    yield say(f"It starts at {rules.start}, and never falls. Some spells raise it too.")
    hunger = f"Each bill that {state.team_name(rules.besieged_team)} cannot feed"
    rows = [(hunger, signed(rules.hunger), "Always")]
    rows += [(cause.name, signed(cause.panic), "Once") for cause in rules.causes.values()]
    yield tables.table(("Cause", "Panic", "Counts"), rows, (4.2, 1, 1.2), "lcl")
    spared = [pack.teams[key].name for key in rules.teams_spared]
    spared += [pack.roles[key].name for key in rules.roles_spared]
    yield rule(
        f"At {rules.riot}, a riot.",
        "Have everybody inside the walls throw a die. The lowest roll is fatal. The mob cannot "
        f"kill {listed([*spared, 'anybody with a raiding party of their own'], 'or')}, and does "
        "not move on to the next lowest.",
    )
    faces = f"{rules.deserts_up_to} or less" if rules.deserts_up_to > 1 else rules.deserts_up_to
    yield rule(
        f"At {rules.desertion}, desertion.",
        "Roll a die for each unit of the city’s side on the map. For each that shows "
        f"{faces}, remove a unit of your choice.",
    )
    yield rule(f"At {rules.surrender}, surrender.", "The game is over.")


def _victory(state: State) -> Story:
    pack = state.pack
    centre = listed(state.area_name(area) for area in pack.ring("centre"))
    taken = f"his side holds {centre} together, or " if centre else ""
    yield prose.heading("Who wins")
    yield rule("The Prince,", f"as soon as {taken}the city surrenders.")
    yield rule(
        f"{pack.city_name},", f"if turn {pack.turns.last_turn} ends first. Play out its fights."
    )


def _hiring(state: State) -> Story:
    pack = state.pack
    rows: list[list[tables.Cell]] = []
    for key, offer in pack.hiring.offers.items():
        weekly, halves = (hiring.quote(state, key, terms) for terms in get_args(hiring.Terms))
        only = f" ({hiring.hirers(state, offer)} only)" if offer.only_for else ""
        only += f" (to turn {offer.until_turn})" if offer.until_turn else ""
        wage = f"{weekly[1].wage} gold a week" if weekly[1].wage else NOTHING
        kind, price = pack.unit_types[offer.type].name, capital(hiring.in_words(*halves))
        rows.append([(Bold(offer.name), only), kind, offer.available, wage, price])
    yield prose.heading("Troops for hire")
    head = "Offer", "Unit", "How many", "A wage, from hiring", "Or a price, for each unit"
    yield tables.table(head, rows, (3.6, 1.9, 1.2, 2, 3.9), "llcll")
