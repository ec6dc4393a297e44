"""The Vales on paper: their regions, the teams' homes, and the days on each road."""

from functools import partial
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printables.art import landmarks
from printables.art.ground import BORDER, TERRAIN
from printables.art.strokes import Stroke
from printables.maps import inking, regions
from printables.paper.sizes import MM, Box
from printables.urr.maps import labels
from printables.urr.maps.board import Board
from printables.urr.maps.labels import Label
from printables.urr.maps.legend import Legend, Note, sign
from umpire.text.words import counted
from umpire.urr.pack import Pack
from umpire.urr.pack.diplomacy import Place, Region

WIDEST = 140
DISC = Box(-16, -16, 32, 32)


class _Site(NamedTuple):
    id: str
    at: Place
    terrain: str


def _draw(canvas: Canvas, pack: Pack, lettering: float) -> None:
    vales = pack.vales
    sites = (_Site(key, region.at, region.terrain) for key, region in vales.regions.items())
    chart = regions.chart(sites, vales.roads, vales.rivers)
    for key, land in chart.lands.items():
        colour = TERRAIN[vales.regions[key].terrain]
        inking.draw(canvas, Stroke(inking.areas([land.shape]), colour, line=None), inking.WASH)
    for land in chart.lands.values():
        inking.draw(canvas, BORDER._replace(path=inking.areas([land.shape])))
    inking.coat(canvas, "far-river", inking.lines(chart.rivers), 0.75)
    inking.coat(canvas, "road", "".join(chart.way(road[:2]) for road in vales.roads))
    for kind, points in chart.scenery.items():
        inking.stamp(canvas, kind, points)
    inking.margin(canvas, chart.compass, chart.title, "Vales")
    named = []
    for key, region in vales.regions.items():
        label = _label(pack, region)
        seat = label.kept_on_the_sheet(chart.lands[key].seat, lettering)
        landmark = landmarks.of_region(region.terrain, bool(region.home_of))
        inking.stamp(canvas, landmark, [seat.moved(0, 1 - label.box.top * lettering)])
        named.append((seat, label))
    for seat, label in named:
        with inking.upright(canvas, seat, lettering):
            label.draw(canvas)
    for one, other, days in vales.roads:
        with inking.upright(canvas, chart.roads[one, other].in_the_open(0.5), lettering):
            labels.days(canvas, DISC, str(days))


def _label(pack: Pack, region: Region) -> Label:
    teams = [pack.teams[team] for team in region.home_of]
    note = f"to {pack.areas[region.field].name}" if region.field else ""
    size = 34 if region.terrain == "city" else 22
    return Label(region.name.removeprefix("The "), size, WIDEST, teams, note)


def _legend(pack: Pack) -> Legend:
    vales = pack.vales
    speeds = ", and an envoy ".join(
        f"{counted(speed, 'day’s', 'days’')} march"
        for speed in (vales.army_speed, vales.envoy_speed)
    )
    example = str(vales.roads[0][2]) if vales.roads else ""
    notes = (
        Note(
            lambda canvas, box: labels.days(canvas, box, example),
            "Roads",
            "Each shows its length in days’ march. Add them up along the way.",
        ),
        Note(
            partial(sign, ("tent",)),
            "Speeds",
            f"In a day, an army covers {speeds}. A week has {counted(vales.days_a_week, 'day')}.",
        ),
        Note(
            partial(sign, ("sheaf", "cottage")),
            "Arriving",
            "Near the city, each region names the field where its road comes on to the city’s map.",
        ),
    )
    at_home = {team for region in vales.regions.values() for team in region.home_of}
    return Legend(notes, "Homes", [team for key, team in pack.teams.items() if key in at_home])


BOARD = Board("the Vales", _draw, _legend, poster_side=500 * MM, poster_lettering=0.85)
