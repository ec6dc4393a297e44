"""Short ways to set a scene of engines, raids and magic, all of them through real commands."""

from tests.umpire.scenes import PRINCE, refused

TREBUCHET, HEAVY, WALL = "trebuchet-1", "heavy-trebuchet-1", "outer-wall-1"


def emplace(play, engine=TREBUCHET, area="field-1"):
    """It has stood there since last week."""
    return play.correct_engine(engine=engine, area=area, reason="Set the scene")


def wall_steps(play, area=WALL):
    return next(each["wall_steps"] for each in play.view("hall")["areas"] if each["id"] == area)


def batter(play, steps, wall=WALL):
    return play.change_wall(wall=wall, steps=steps, reason="Dragon")


def party(team, number=1):
    return f"{team}-party-{number}"


def lodge(play, team, target, **fields):
    return play.lodge_raid(team=team, target=target, **fields)


def roll_raid(play, team, total, number=1, **fields):
    """An ordinary story, with a die and a ruling that come to this total."""
    die = min(max(total, 1), 6)
    fields = {"story": "Ordinary", "die": die, "bonus": total - die} | fields
    return play.resolve_raid(party=party(team, number), **fields)


def raid_on(play, target, total, team=PRINCE):
    lodge(play, team, target)
    return roll_raid(play, team, total)


def cast(play, spell, **fields):
    """With just the points that it costs, on real cards."""
    cost = play.state.pack.spells[spell].cost
    return play.cast_ritual(**{"spell": spell, "in_colour": cost} | fields)


def frighten(play, by):
    """In a batch, since `by` alone would be read as the station."""
    return play.batch(commands=[{"type": "raise_panic", "reason": "Rumours", "by": by}])


def effects(play, station="game"):
    return [effect["name"] for effect in play.view(station)["magic"]["effects"]]


def need(play, title):
    return next(each for each in play.view()["needs"] if each["title"] == title)


def any_umpire_passes(words, command, **fields):
    """A warning: refused at first, and then passed by any umpire."""
    with refused(words):
        command(by="umpire", **fields)
    return command(by="umpire", override="So ruled", **fields)


def only_the_game_umpire_passes(words, command, **fields):
    with refused(words) as caught:
        command(by="umpire", **fields)
    assert str(caught.value).endswith("Only the game umpire can override this.")
    return command(override="So ruled", **fields)
