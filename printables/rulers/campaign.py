"""What every document asks of a campaign: who plays, what they may see, and how far it has got."""

from datetime import UTC, datetime

from reportlab.platypus import Flowable

from printables.kit.documents import KitInputs
from printables.paper import prose
from umpire.rulers.state import State
from umpire.rulers.stations import DISPLAY, ruler_of
from umpire.rulers.views.view import View

GAMEMASTER = "The gamemaster"
EVERYBODY = "Each Ruler, and the gamemaster"


def view_of(inputs: KitInputs[State], realm: str | None = None) -> View:
    """What the Realm's Ruler would see, whoever plays it. With no Realm, the public view."""
    station = ruler_of(inputs.state, realm) if realm else DISPLAY
    return View(inputs.state, station, datetime.fromtimestamp(inputs.time, UTC))


def moment(view: View) -> str:
    turn = view.turn
    return f"{turn.name}, {turn.phase_name}" if turn.phase else "As the campaign begins"


def masthead(view: View, title: str) -> Flowable:
    return prose.masthead(title, view.event, aside=moment(view))
