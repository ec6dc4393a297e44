"""Short ways to cast a game and to strike a bargain, all of them through real commands."""

from tests.umpire.scenes import PRINCE, URR, amend

RED, RED_AND_PRINCE = "redbeards", {"team-redbeards", "team-dark-empire"}
SPARE = "harbour-master"
CAST = {"Ada": "fabian", "Bo": "chief-judge", "Cy": "messalina", "Di": URR, "Uma": "umpires"}


def rows(play, cast):
    """Each player with a role, or only a team, or with None for any team."""
    teams = {key: role.team for key, role in play.state.characters.items()}
    return [
        {"player": name, "team": teams.get(seat, seat), "role": seat if seat in teams else None}
        for name, seat in cast.items()
    ]


def load(play, cast=CAST, **changes):
    return play.load_cast(players=rows(play, cast | changes))


def player(play, name):
    return next(each for each in play.view()["cast"]["players"] if each["name"] == name)


def id_of(play, name):
    return next(key for key, each in play.state.players.items() if each.name == name)


def seats(play):
    """In the shape that `load` takes."""
    return {each.name: each.role or each.team for each in play.state.players.values()}


def arrive(play, *names):
    return [play.check_in(by="umpire", player=id_of(play, name)) for name in names]


def prioritise(play, **priorities):
    """All other roles come last."""
    roles = (key.replace("-", "_") for key in play.state.pack.roles)
    amend(play, key_priority=1, **{f"roles__{r}__priority": priorities.get(r, 3) for r in roles})


def character(play, key, station="game"):
    return next(each for each in play.view(station)["characters"] if each["id"] == key)


def treaty(play, *parties, **fields):
    """Secret, proven, and between the Prince and the Redbeards, unless told otherwise."""
    usual = {"parties": parties or (PRINCE, RED), "text": "Gold for spears", "proven": True}
    return str(play.record_agreement(by="umpire", **usual | fields))


def agreement(play, station="game"):
    """The newest."""
    return play.view(station)["agreements"][0]


def due(play):
    return [each["words"] for each in agreement(play)["dues"]]


def carry_out(play, by="umpire", **fields):
    """The first of the newest agreement's terms that is due."""
    return play.carry_out_term(by=by, due=agreement(play)["dues"][0]["id"], **fields)
