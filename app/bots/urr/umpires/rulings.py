"""Simple rulings, wherever the rules leave a decision to an umpire."""

from app.bots.seats import Seat
from app.bots.urr.teams.front import Front
from app.bots.urr.teams.handbook import OTHER
from umpire.urr.views.needs import Need
from umpire.urr.views.view import View


def clear_needs(seat: Seat[View]) -> None:
    _play_troubles(seat)
    view = seat.view
    for area in view.storm.cut_off:
        _rule_on_cut_off(seat, area)
    for journey in view.journeys:
        if journey.due and not seat.tap("arrive", journey=journey.id):
            seat.tap("arrive", journey=journey.id, onto="vales")
    _pick_units(seat)
    for need in seat.view.needs:
        is_teams = need.job == "diplomacy" and not need.prompt
        if not (need.later or need.routine or is_teams):
            _deal_with(seat, need)


def see_to_people(seat: Seat[View]) -> None:
    _ask_how_they_came(seat)
    _free_the_held(seat)
    _clear_the_ground(seat)


def _pick_units(seat: Seat[View]) -> None:
    """A spell moves those who are furthest from the fighting, and destroys any."""
    for waiting in seat.view.magic.picks:
        units = [unit for unit in seat.view.units if unit.id in waiting.units and unit.free]
        seat.rng.shuffle(units)
        if waiting.pick.moves:
            units.sort(key=lambda unit: (unit.team != waiting.pick.team, bool(unit.area)))
        if picked := [unit.id for unit in units[: waiting.pick.count]]:
            seat.tap("pick_units", prompt=waiting.prompt, units=picked)


def _clear_the_ground(seat: Seat[View]) -> None:
    """A condition of an area that would last all game is dealt with by the week's end."""
    for condition in seat.view.conditions:
        if condition.area and seat.handbook.conditions[condition.condition].span == "game":
            seat.tap("end_effect", effect=condition.id)


def _deal_with(seat: Seat[View], need: Need) -> None:
    """Try each of its buttons until one works."""
    for way in need.ways:
        if way.opens and way.opens.get("form") == "remove_units" and "team" in way.opens:
            _lose_a_unit(seat, way.opens["team"])
        elif way.command:
            fields = dict(way.command)
            if seat.tap(fields.pop("type"), **fields):
                return


def _lose_a_unit(seat: Seat[View], team: str) -> None:
    if units := [unit.id for unit in seat.view.units if unit.team == team and unit.free]:
        seat.tap("remove_units", units=units[-1:], reason="They went without, and have gone home")


def _play_troubles(seat: Seat[View]) -> None:
    view = seat.view
    if not view.unrest or view.outcome or "panic" in view.on_paper:
        return
    for trouble in view.unrest.troubles:
        crowd = list(view.unrest.crowd)
        played = seat.tap("play_riot", in_the_city=crowd) if trouble == "riot" and crowd else False
        if not played and not (trouble == "desertion" and seat.tap("roll_desertion")):
            seat.tap("skip_trouble", trouble=trouble)
    if (unrest := seat.view.unrest) and unrest.deserters:
        free = [unit.id for unit in seat.view.units if unit.free and unit.id in unrest.defenders]
        if units := seat.rng.sample(free, min(unrest.deserters, len(free))):
            seat.tap("pick_deserters", units=units)


def _rule_on_cut_off(seat: Seat[View], area: str) -> None:
    """As often as not they slip through to their own side's ground."""
    front = Front(seat.view)
    side = front.side(area)
    havens = front.best_targets_first(front.held_by(OTHER[side])) if side in OTHER else []
    is_lucky = havens and seat.rng.random() < 0.5
    if not (is_lucky and seat.tap("rule_on_cut_off", area=area, fate="escape", to=havens[0])):
        seat.tap("rule_on_cut_off", area=area, fate="lost")


def _ask_how_they_came(seat: Seat[View]) -> None:
    """Record how the guest came to the latest meeting. The host's way is already recorded."""
    talks = seat.view.talks
    for meeting in talks.meetings[:1] if talks and talks.ways_there else ():
        for guest in (guest for guest in meeting.came if guest.alive and not guest.how):
            how = seat.rng.choice(seat.handbook.meetings.ways_there)
            seat.tap("note_way_to_meeting", meeting=meeting.id, character=guest.id, how=how)


def _free_the_held(seat: Seat[View]) -> None:
    """Envoys find their own way home, and prisoners and the wounded recover, in a turn or two."""
    view = seat.view
    for person in view.characters:
        if (person.injured or person.held_up) and seat.rng.random() < 0.4:
            seat.tap("record_fate", character=person.id, fate="back_to_normal")
    for key in view.talks.away if view.talks and not view.journeys else ():
        seat.tap("record_return", character=key)


def open_box(seat: Seat[View], table: int, token: str) -> None:
    """For an owner who has not come to do it: the team's free units, the nearest first."""
    view = seat.view
    if (fight := view.fights.get(table)) is None:
        return
    for box in (box for box in fight.boxes if box.token == token):
        free = [unit for unit in view.units if unit.team == box.team and unit.free]
        free.sort(key=lambda unit: unit.area != fight.area)
        if units := [unit.id for unit in free[: box.fewest]]:
            seat.tap("open_box", table=table, token=token, units=units)


def hear_ritual(seat: Seat[View], team: str) -> None:
    """For a team that heads the queue and names no spell: its first that needs no aim."""
    casters = (caster for caster in seat.view.magic.casters if caster.team == team)
    spells = (spell.id for caster in casters for spell in caster.spells)
    if not any(seat.tap("cast_ritual", spell=spell) for spell in spells):
        seat.tap("queue_for_ritual", team=team, waiting=False)
