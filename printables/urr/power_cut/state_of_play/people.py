"""Characters and their players, and what they have agreed and where they have gone."""

from printables.paper.sheets import Story
from printables.urr.power_cut.state_of_play.lines import fact
from umpire.engine.stations import GAME
from umpire.text.words import listed
from umpire.urr.diplomacy.meetings import why_absent
from umpire.urr.magic import conditions
from umpire.urr.people import characters
from umpire.urr.state import State
from umpire.urr.state.diplomacy import Loan
from umpire.urr.state.people import Character
from umpire.urr.views.places import route_views
from umpire.urr.views.view import View


def ways_in(state: State, view: View) -> Story:
    for route in route_views(state, GAME):
        users = listed(map(state.team_name, (route.owner, *route.open_to)))
        inside = (f"Inside, of {state.team_name(t)}: {who}" for t, who in route.waiting.items())
        yield fact(route.name, route.course, f"Open to {users}", *inside)


def journeys(state: State, view: View) -> Story:
    regions = state.pack.vales.regions
    for journey in view.journeys:
        yield fact(
            journey.title,
            journey.who,
            "Turned back" if journey.turned_back else None,
            f"Through {journey.by_route}"
            if journey.by_route
            else f"Road ahead: {', '.join(regions[key].name for key in journey.ahead)}",
            "Due now" if journey.due else f"Due in week {journey.week}",
            journey.field and f"Comes on by {journey.field}",
        )


def agreements(state: State, view: View) -> Story:
    for each in reversed(view.agreements):
        parties = listed(map(state.team_name, each.parties))
        loans = (t for t in state.agreements[each.id].terms.values() if isinstance(t, Loan))
        lent = listed(state.unit_name(unit) for loan in loans for unit in loan.units)
        yield fact(
            f"{parties}, turn {each.turn} ({'secret' if each.secret else 'open'})",
            each.text,
            f"Signed by {listed(each.signed_by)}" if each.signed_by else None,
            each.ended or ("Proof has been seen" if each.proven else "No proof seen yet"),
            f"Terms: {'; '.join(each.terms)}" if each.terms else None,
            lent and f"The units: {lent}",
            *(f"Due now: {due.words}" for due in each.dues),
        )


def meetings(state: State, view: View) -> Story:
    for meeting in reversed(view.talks.meetings) if view.talks else ():
        came = (f"{who.name} ({who.how})" if who.how else who.name for who in meeting.came)
        secret = "Kept from their own teams" if meeting.secret else None
        yield fact(f"Turn {meeting.turn}, {meeting.where}", listed(came), secret)


def cast(state: State, view: View) -> Story:
    players = {player.role: player for player in state.players.values()}

    def described(role: Character) -> str:
        player = players.get(role.id)
        notes = [player.name if player else "", "injured" if role.injured else ""]
        notes += (name.lower() for name in conditions.names_on(state, role.id))
        if absence := why_absent(state, role, state.pack.vales.city_region):
            notes.append(absence.note)
        if role.id not in state.pack.roles:
            notes += [characters.POWERS[power] for power in role.powers]
        return (
            f"{role.name} ({', '.join(dict.fromkeys(filter(None, notes)))})"
            if any(notes)
            else role.name
        )

    for team in state.pack.teams:
        theirs = [role for role in state.characters.values() if role.team == team]
        spares = ", ".join(role.name for role in theirs if role.status == "spare")
        if theirs:
            yield fact(
                state.team_name(team),
                ", ".join(described(role) for role in theirs if role.status == "playing"),
                *(f"{role.name} {characters.epitaph(role)}" for role in theirs if role.death),
                spares and f"Spare: {spares}",
            )
    seats = view.cast.players if view.cast else ()
    if idle := [player.name for player in seats if not (player.role or player.is_umpire)]:
        yield fact("Players with no role", listed(idle))
