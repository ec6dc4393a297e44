"""Crossing the Vales: an army once its team has picked a side, and envoys to those who have not."""

from app.bots.urr.teams import marching
from app.bots.urr.teams.council import Council, ids


def set_out(council: Council) -> None:
    view = council.view
    away = [unit for unit in view.units if unit.free and not unit.area]
    if council.side == "neutral" or not away or any(j.kind == "army" for j in view.journeys):
        return
    engines = [
        engine.id for engine in view.engines if engine.team == council.team and not engine.area
    ]
    army = {"units": ids(away)[:100], "engines": engines}
    if council.ask("send_army", to=council.handbook.vales.city_region, **army):
        return
    # They are outside the city already.
    for post in marching.posts_of(council)[:1]:
        if council.turns_left > 1 and not engines and council.maybe(council.temper.prudence / 2):
            council.ask("expect_force", to=post, turn=view.turn.number + 1, units=army["units"])
        else:
            council.ask("move_units", to=post, **army)


def send_envoy(council: Council) -> None:
    """To the home of a neutral."""
    view, vales = council.view, council.handbook.vales
    if not council.leads or view.journeys or not council.maybe(0.3):
        return
    neutrals = [key for key, team in view.teams.items() if team.allegiance == "neutral"]
    home = council.pick([home for home in map(vales.home, neutrals) if home != vales.city_region])
    if home and (envoy := council.pick(council.people()[1:])):
        council.ask("send_envoy", start=vales.city_region, to=home, characters=[envoy])


def recall_envoy(council: Council) -> None:
    """One whose hosts have taken a side meanwhile is turned back. Some never leave at all."""
    view, vales = council.view, council.handbook.vales
    for journey in (journey for journey in view.journeys if journey.kind == "envoy"):
        hosts = vales.regions[journey.ahead[-1]].home_of
        if any(view.teams[team].allegiance != "neutral" for team in hosts):
            council.ask("turn_back", journey=journey.id)
        elif council.maybe(0.2):
            council.ask("call_off_journey", journey=journey.id)
