"""What stands beside the names on Urr's maps."""

from printables.art.strokes import Stroke
from printables.maps.geometry import Point
from printables.maps.layers import Emblem, Layer, Words, stamp
from umpire.urr.pack.diplomacy import Region
from umpire.urr.pack.forces import Team
from umpire.urr.views.parts import TeamView
from umpire.urr.views.people.vales import RegionView

AnyTeam = Team | TeamView
"""Paper has the pack's, and a screen the view's."""


def banner(team: AnyTeam) -> Layer:
    cloth = Stroke("M-14-15h28v32l-14-4-14 4z", team.colour, width=1)
    return [cloth, Emblem(team.emblem, team.colour, Point(0, -2), 0.88)]


def landmark(region: Region | RegionView, foot: tuple[float, float]) -> Layer:
    name = "keep" if region.home_of else "hamlet"
    has_its_own = region.terrain in ("city", "volcano", "waste")
    return stamp(region.terrain if has_its_own else name, Point(*foot))


def days(number: str) -> Layer:
    """The length of a road."""
    return [stamp("disc"), Words(number, 24, Point(0, 0.5), "sans", room=(27, 27))]
