"""When the Prince storms: once a wall is down, while he gains ground, and when time runs short."""

from app.bots.urr.teams.council import Council

FEWEST_TO_STORM = 6


def _is_time(council: Council, turns_left: int) -> bool:
    if council.team != council.handbook.leaders["prince"]:
        return False
    front, boldness = council.front, council.temper.boldness
    targets = front.spearhead()
    near = {area for target in targets for area in front.beside(target, "prince")}
    ready = sum(unit.area in near for unit in council.at_hand())
    if not ready or front.areas[targets[0]].ring == "field" or _is_cracking(council):
        return False
    spare_turns = turns_left - front.storms_to_go()
    if 0 <= spare_turns <= 1:
        return True
    ways_in = sum(not front.is_sound(area) for area in targets)
    is_open = ways_in >= min(len(targets), 1 if spare_turns <= 3 else 2.4 - 2 * boldness)
    return is_open and ready >= FEWEST_TO_STORM and not _was_thrown_back(council)


def _is_cracking(council: Council) -> bool:
    """A city so near to surrender is left to its hunger, which only the weeks bring on."""
    view = council.view
    nerve: int = view.panic_scale["surrender"] - view.panic
    return nerve <= 2


def _was_thrown_back(council: Council) -> bool:
    """Then he takes a week to hire, to bombard and to bring up the rest."""
    view = council.view
    last = [result for result in view.results if result.turn == view.turn.number - 1]
    return len(last) > 1 and not any(result.winner == "attack" for result in last)


def declare(council: Council) -> None:
    if _is_time(council, council.turns_left):
        council.ask("declare_storm")


def book_ahead(council: Council) -> None:
    """A Prince who knows his mind tells the umpires the turn before, and may yet change it."""
    is_sure = council.maybe(0.5) and _is_time(council, council.turns_left - 1)
    if is_sure and council.ask("book_storm") and council.maybe(0.4):
        council.ask("cancel_booked_storm")
