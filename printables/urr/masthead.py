"""The head of Urr's sheets, which bears the day's date."""

from reportlab.platypus import Flowable

from printables.paper import prose
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import Team


def masthead(pack: Pack, title: str, team: Team | None = None, kicker: str = "") -> Flowable:
    day = f"{pack.date:%A} {pack.date.day} {pack.date:%B %Y}" if pack.date else ""
    return prose.masthead(title, kicker or pack.name, team, day)
