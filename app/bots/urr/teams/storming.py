"""When the Prince storms: once a wall is down, while he gains ground, and when time runs short."""

from app.bots.urr.teams.bot import TeamBot

FEWEST_TO_STORM = 6


def _is_time(bot: TeamBot, turns_left: int) -> bool:
    if bot.team != bot.handbook.leaders["prince"]:
        return False
    front, boldness = bot.front, bot.temper.boldness
    targets = front.spearhead()
    near = {area for target in targets for area in front.beside(target, "prince")}
    ready = sum(unit.area in near for unit in bot.at_hand())
    if not ready or front.areas[targets[0]].ring == "field" or _is_near_surrender(bot):
        return False
    spare_turns = turns_left - front.storms_to_go()
    if 0 <= spare_turns <= 1:
        return True
    ways_in = sum(not front.is_sound(area) for area in targets)
    is_open = ways_in >= min(len(targets), 1 if spare_turns <= 3 else 2.4 - 2 * boldness)
    return is_open and ready >= FEWEST_TO_STORM and not _was_thrown_back(bot)


def _is_near_surrender(bot: TeamBot) -> bool:
    """The Prince then waits for hunger to finish the job, since no week passes in a storm."""
    view = bot.view
    nerve: int = view.panic_scale["surrender"] - view.panic
    return nerve <= 2


def _was_thrown_back(bot: TeamBot) -> bool:
    """Whether the last turn's storm failed. The Prince then spends a week preparing the next."""
    view = bot.view
    last = [result for result in view.results if result.turn == view.turn.number - 1]
    return len(last) > 1 and not any(result.winner == "attack" for result in last)


def declare(bot: TeamBot) -> None:
    if _is_time(bot, bot.turns_left):
        bot.ask("declare_storm")


def book_ahead(bot: TeamBot) -> None:
    """A Prince who knows his mind tells the umpires the turn before, and may yet change it."""
    is_sure = bot.maybe(0.5) and _is_time(bot, bot.turns_left - 1)
    if is_sure and bot.ask("book_storm") and bot.maybe(0.4):
        bot.ask("cancel_booked_storm")
