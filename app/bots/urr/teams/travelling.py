"""Crossing the Vales: an army once its team has picked a side, and envoys to those who have not."""

from app.bots.urr.teams import marching, routes
from app.bots.urr.teams.bot import TeamBot, ids
from umpire.urr.views.city import UnitView


def set_out(bot: TeamBot) -> None:
    view = bot.view
    away = bot.in_the_vales()
    if bot.side == "neutral" or not away or any(j.kind == "army" for j in view.journeys):
        return
    engines = [engine.id for engine in view.engines if engine.team == bot.team and not engine.area]
    army = {"units": ids(away)[:100], "engines": engines}
    bot.has_left_home = True
    if routes.lying_in_wait(bot) or routes.march_through(bot, away[:100], engines):
        return
    if bot.ask("send_army", to=bot.handbook.vales.city_region, **army):
        return
    if _call_in_garrisons(bot, away):
        return
    # They are outside the city already.
    for post in marching.posts_of(bot)[:1]:
        if bot.turns_left > 1 and not engines and bot.maybe(bot.temper.prudence / 2):
            bot.ask("expect_force", to=post, turn=view.turn.number + 1, units=army["units"])
        else:
            bot.ask("move_units", to=post, **army)


def _call_in_garrisons(bot: TeamBot, units: list[UnitView]) -> bool:
    """Each marches from its own region, and goes straight into the city if the way is open."""
    sheet, city = bot.handbook.own, bot.handbook.vales.city_region
    if not (sheet and any(troops.region for troops in sheet.troops)):
        return False
    sent = [unit for unit in units if bot.ask("send_army", to=city, units=[unit.id])]
    front = bot.front
    quarters = [area for area in front.ring("quarter") if front.side(area) == bot.side]
    for journey in bot.view.journeys:
        if journey.kind == "army" and journey.due and quarters:
            bot.ask("arrive", journey=journey.id, onto=bot.pick(quarters))
    return bool(sent)


def send_envoy(bot: TeamBot) -> None:
    """Now and then a leader sends one to a neutral's home."""
    view, vales = bot.view, bot.handbook.vales
    if not bot.leads or view.journeys or not bot.maybe(0.3):
        return
    neutrals = [key for key, team in view.teams.items() if team.allegiance == "neutral"]
    home = bot.pick([home for home in map(vales.home, neutrals) if home != vales.city_region])
    if home and (envoy := bot.pick(bot.people("travel")[1:])):
        bot.ask("send_envoy", start=vales.city_region, to=home, characters=[envoy])


def recall_envoy(bot: TeamBot) -> None:
    """One whose hosts have taken a side meanwhile is turned back. Some never leave at all."""
    view, vales = bot.view, bot.handbook.vales
    for journey in (journey for journey in view.journeys if journey.kind == "envoy"):
        hosts = vales.regions[journey.ahead[-1]].home_of
        if any(view.teams[team].allegiance != "neutral" for team in hosts):
            bot.ask("turn_back", journey=journey.id)
        elif bot.maybe(0.2):
            bot.ask("call_off_journey", journey=journey.id)
