"""A campaign has no end of its own, so the gamemaster's bot calls one and names a winner."""

from app.bots.seats import Seat
from umpire.rulers.pack.figures import Calendar
from umpire.rulers.views.view import View
from umpire.text.words import counted

YEARS = 5


def is_time(view: View, calendar: Calendar) -> bool:
    return view.turn.phase == "end" and view.turn.number >= YEARS * len(calendar.seasons)


def _score(view: View, realm: str) -> tuple[int, int, int]:
    """Its Regions, then its Settlements, then what it produces."""
    regions = [region for region in view.regions if region.owner == realm]
    working = [at for region in regions for at in region.locations if not at.occupier]
    towns = sum(bool(at.settlement and at.settlement.grade) for at in working)
    return len(regions), towns, view.books[realm].production.total


def end(seat: Seat[View]) -> None:
    view = seat.view
    scores = {realm: _score(view, realm) for realm in view.teams}
    regions, towns, _ = most = max(scores.values())
    first, *level = (realm for realm in scores if scores[realm] == most)
    holds = f"{counted(regions, 'Region')} and {counted(towns, 'Settlement')}"
    text = f"The greatest Realms stand level, each with {holds}."
    if not level:
        text = f"It is the greatest of the Realms, with {holds}."
    seat.tap("end_campaign", winner=None if level else first, text=text)
