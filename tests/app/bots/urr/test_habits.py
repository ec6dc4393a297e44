"""Single habits of a team's bot, each from its own station's view."""

from random import Random

from app.bots.seats import Seat
from app.bots.urr.teams import food, magic, recruiting, routes, spells, travelling
from app.bots.urr.teams.bot import TeamBot
from app.bots.urr.teams.handbook import Handbook
from tests.umpire.scenes import PRINCE, URR


def bot_of(play, team, **temper):
    station = play.console.stations[f"team-{team}"]
    bot = TeamBot(Seat(play.console, station, Random(1), Handbook(play.state, station)))
    bot.temper = bot.temper._replace(**temper)
    return bot


def on_offer(bot):
    return {choice.key for choice in spells.choices(bot)}


def test_a_bot_has_read_only_its_own_teams_spells_and_is_not_warned_of_a_joker(play):
    known = bot_of(play, PRINCE).handbook.spells
    assert {spell.team for spell in known.values()} == {PRINCE}
    assert any(spell.private for spell in known.values())
    assert not any(spell.after_a_joker for spell in known.values())
    assert not bot_of(play, URR).handbook.spells


def test_it_fetches_an_ingredient_before_it_thinks_of_the_spell(play):
    bot = bot_of(play, PRINCE)
    assert "raise-the-dead" not in on_offer(bot)
    magic.join_the_queue(bot)
    assert "raise-the-dead" in on_offer(bot)
    assert bot.has("dead") == play.state.pack.spells["raise-the-dead"].uses_up["dead"]


def test_a_wizards_own_list_is_lost_while_he_cannot_cast(play):
    assert "voice-of-the-great-wyrm" in on_offer(bot_of(play, PRINCE))
    play.inflict_condition(condition="encysted", character="prince-of-darkness")
    assert "voice-of-the-great-wyrm" not in on_offer(bot_of(play, PRINCE))


def test_a_cure_is_cast_only_for_somebody_who_needs_it(play):
    bot = bot_of(play, "temple-hermits")
    assert "edans-thaumaturgic-poultice" not in on_offer(bot)
    play.inflict_condition(condition="blinded", character="first-speaker")
    assert "edans-thaumaturgic-poultice" in on_offer(bot)


def test_a_clan_eats_its_cattle_before_it_goes_hungry(play):
    play.transfer(from_="wolf-clan", to="bank", resource="food", amount=15, reason="Mice")
    bot = bot_of(play, "wolf-clan")
    food.stock_up(bot)
    assert bot.has("cattle") < play.state.pack.teams["wolf-clan"].goods["cattle"]
    assert not any(bill.short.food for sheet in bot.view.sheets for bill in sheet.bills)


def test_the_prince_hires_more_than_usual_from_a_list_that_is_closing(play):
    recruiting.hire(bot_of(play, PRINCE))
    hired = sum(bool(unit.contract) for unit in play.state.units.values())
    assert hired > recruiting.HIRES_A_TURN * recruiting.UNITS_PER_HIRE


def test_urrs_garrisons_march_in_from_their_own_regions(play):
    bot = bot_of(play, URR)
    travelling.set_out(bot)
    assert not bot.in_the_vales()
    assert len(play.state.travels.stays) == 5


def test_an_owner_that_joins_the_city_opens_its_route_and_comes_through_it(play):
    play.set_allegiance(team="longbeards", allegiance="urr")
    bot = bot_of(play, "longbeards")
    routes.keep_the_door(bot)
    travelling.set_out(bot)
    assert [route.open_to for route in bot.view.routes] == [(URR,)]
    assert [journey.by_route for journey in play.state.travels.journeys.values()] == ["tunnel"]
