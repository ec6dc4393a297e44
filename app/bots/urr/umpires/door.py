"""A made-up cast, and its arrival: most come, one does not, and somebody else turns up."""

from itertools import product

from app.bots.seats import Seat
from umpire.engine.cast import UMPIRES_TEAM
from umpire.engine.entries import MAX_BATCH
from umpire.urr.views.people.cast import PlayerView
from umpire.urr.views.view import View

UMPIRES = 6
FIRST_NAMES = """Ada Bram Cora Dev Elke Femi Greta Hugo Imke Jonas Kiran Lotte Milo Noor Otto Priya
Quinn Rosa Sander Tess Umar Vera Wout Yara Zoë"""
SURNAMES = """Abbott Bakker Castro Dunmore Eze Fairley Groen Haddad Ishida Jansen Kowal Lindqvist
Moreau Novak Okafor Pryce Rahman Smit Thorne Ueda Visser"""


def _players(seat: Seat[View]) -> tuple[PlayerView, ...]:
    cast = seat.view.cast
    return cast.players if cast else ()


def admit(seat: Seat[View]) -> None:
    if _players(seat):
        return
    roles = [(team, role) for team, keys in seat.handbook.roles.items() for role in keys]
    made_up = [" ".join(name) for name in product(FIRST_NAMES.split(), SURNAMES.split())]
    seat.rng.shuffle(made_up)
    walk_in, *names = made_up
    parts = zip(names, [*roles, *[(UMPIRES_TEAM, None)] * UMPIRES], strict=False)
    seat.tap("load_cast", players=[{"player": n, "team": t, "role": r} for n, (t, r) in parts])
    here = [player.id for player in _players(seat)]
    del here[seat.rng.randrange(len(here))]
    arrivals = [{"type": "check_in", "player": player} for player in here]
    for start in range(0, len(arrivals), MAX_BATCH):
        seat.tap("batch", commands=arrivals[start : start + MAX_BATCH])
    seat.tap("add_walk_in", name=walk_in)
    seat.tap("fill_roles")
    player, other = seat.rng.sample(here, 2)
    seat.tap("swap_players", player=player, other=other)
