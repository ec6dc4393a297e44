"""A combat table: its umpire, and the two officers, who see both stacks once they are open."""

from collections.abc import Iterator

from app.bots.seats import Seat
from app.bots.urr.umpires import duelling, officers
from umpire.engine.ledger import BANK
from umpire.engine.stations import UMPIRE
from umpire.urr.state.forces import OTHER_SIDE, SIDES
from umpire.urr.views.combat.fights import FightView
from umpire.urr.views.view import View

IDLE_POLL_S, BUSY_POLL_S = 150, 25
TO_COME_S = 40, 100
TO_SET_OUT_S = 20, 50
TO_SPEAK_S = 5, 15
TO_ROLL_S = 10, 30
"""The least and the most that each step takes people."""
EACH_DIE_S = 4
MAX_STUCK_POLLS = 20
"""A fight that makes no progress in this many polls is ruled a draw."""
DUEL_CHANCE = 0.15


def play(seat: Seat[View]) -> Iterator[float]:
    table, stuck = seat.station.table or 0, 0
    while True:
        view = seat.view
        if duelling.judge(seat):
            yield seat.rng.uniform(*TO_ROLL_S)
        elif fight := view.fights.get(table):
            taken_s = _next_step(seat, fight)
            stuck = 0 if taken_s else stuck + 1
            if stuck > MAX_STUCK_POLLS:
                seat.tap("record_result", table=table, winner="neither")
            yield taken_s or BUSY_POLL_S
        elif view.queue and seat.tap("assign_table", table=table, area=view.queue[0].area):
            yield seat.rng.uniform(*TO_COME_S)
        else:
            yield BUSY_POLL_S if view.laying == "defence" else IDLE_POLL_S


def _next_step(seat: Seat[View], fight: FightView) -> float:
    """Returns the seconds that the step takes, or 0 if nothing could be done."""
    table, takes = fight.table, seat.rng.uniform
    if fight.stage == "called":
        _name_officers(seat, fight)
        return seat.tap("open_stacks", table=table) * takes(*TO_SET_OUT_S)
    if fight.stage == "boxes":
        return 0
    if fight.stage == "decided":
        for pursuit in fight.pursuits:
            if pursuit.sum is None and seat.tap("roll_pursuit", table=table, unit=pursuit.unit):
                return takes(*TO_ROLL_S)
        _challenge(seat, fight)
        trophies = _trophies(seat, fight)
        if is_closed := seat.tap("close_fight", table=table):
            for trophy in trophies:
                seat.ask(UMPIRE.id, "transfer", **trophy, reason=f"Taken in {fight.area_name}")
        return is_closed * takes(*TO_SET_OUT_S)
    if fight.action not in ("ranged", "melee"):
        return _hear_retreats(seat, fight) * takes(*TO_SPEAK_S)
    if fight.action == "melee":
        officers.take_stances(seat, fight)
    elif fight.round == 1:
        officers.claim_switches(seat, fight)
    dice = sum(unit.adds is not None for force in fight.sides.values() for unit in force.line)
    is_rolled = seat.tap(f"resolve_{fight.action}", table=table)
    return is_rolled * (takes(*TO_ROLL_S) + dice * EACH_DIE_S)


def _trophies(seat: Seat[View], fight: FightView) -> list[dict[str, object]]:
    """A team in a contest for a good gets one for each enemy unit that is hurt where it fought."""
    found: list[dict[str, object]] = []
    for good, rivals in seat.handbook.contests.items():
        for side, force in fight.sides.items():
            teams = {unit.team for unit in force.line}
            enemies = fight.sides[OTHER_SIDE[side]].line
            if amount := sum(unit.steps < unit.full_steps for unit in enemies):
                trophy = {"from": BANK, "resource": good, "amount": amount}
                found += [trophy | {"to": team} for team in rivals if team in teams]
    return found


def _hear_retreats(seat: Seat[View], fight: FightView) -> bool:
    officers.between_rounds(seat, fight)
    words = []
    for side in reversed(SIDES) if fight.action == "defence_retreat" else SIDES[:1]:
        retreats = officers.would_retreat(seat, fight, side)
        words.append({"type": "declare_retreat", "side": side, "retreats": retreats})
        if retreats:
            break
    return seat.tap("batch", table=fight.table, commands=words)


def _name_officers(seat: Seat[View], fight: FightView) -> None:
    for side, force in fight.sides.items():
        people = () if force.officer else seat.view.characters
        if theirs := [person.id for person in people if person.team == force.team]:
            officer = seat.rng.choice(theirs)
            seat.tap("name_officer", table=fight.table, side=side, officer=officer)


def _challenge(seat: Seat[View], fight: FightView) -> None:
    """Now and then, the two officers start a duel."""
    if seat.rng.random() < DUEL_CHANCE and not seat.view.outcome:
        people = {(person.team, person.name): person.id for person in seat.view.characters}
        forces = (fight.sides[side] for side in SIDES)
        a, b = (people.get((force.team, force.officer or "")) for force in forces)
        if a and b:
            seat.tap("begin_duel", a=a, b=b)
