"""A route into the city: whom its owner lets in, and the army that goes through it."""

from app.bots.urr.teams.bot import TeamBot, ids
from umpire.urr.views.city import UnitView

OPEN_CHANCE = 0.25
"""How often a neutral owner that dotes on the city opens its route to it."""
BOLD = 0.6
"""A friend of the Prince who is bolder than this lies in wait inside a route."""


def keep_the_door(bot: TeamBot) -> None:
    """It is open to the owner's side, and closed to the other."""
    city = bot.handbook.city
    for route in (route for route in bot.view.routes if route.owner == bot.team):
        if bot.foe in route.open_to:
            bot.tap("close_route", route=route.id, to=bot.foe)
        is_kind = not bot.foe and bot.maybe(OPEN_CHANCE * bot.temper.love_of_urr)
        guest = city if is_kind else bot.friend
        if guest not in (bot.team, *route.open_to):
            bot.tap("open_route", route=route.id, to=guest)


def march_through(bot: TeamBot, units: list[UnitView], engines: list[str]) -> bool:
    """The Prince needs the engines outside the walls, so his friends send those by road."""
    home, is_friend = bot.handbook.vales.home(bot.team), bot.side == "urr"
    if not (is_friend or bot.temper.boldness > BOLD):
        return False
    for route in (route for route in bot.view.routes if route.region == home):
        if bot.ask("take_route", route=route.id, units=ids(units), engines=engines * is_friend):
            if engines and not is_friend:
                bot.ask("send_army", to=bot.handbook.vales.city_region, engines=engines)
            return True
    return False


def lying_in_wait(bot: TeamBot) -> str | None:
    """The area under which the team's troops wait."""
    return next((route.area for route in bot.view.routes if bot.team in route.waiting), None)
