"""The Vales on paper: their regions, the teams' homes, and the days on each road."""

from functools import partial

from printables.maps import pdf
from printables.paper.canvas import Canvas
from printables.urr.maps import signs
from printables.urr.maps.printed import labels
from printables.urr.maps.printed.labels import Label
from printables.urr.maps.printed.legend import Legend, Note, sign
from printables.urr.maps.vales.layers import ValesMap
from umpire.text.words import counted
from umpire.urr.pack import Pack
from umpire.urr.pack.diplomacy import Region

WIDEST = 140


def draw(canvas: Canvas, pack: Pack, scale: float) -> None:
    vales = ValesMap(pack.vales, pack.teams)
    pdf.draw(canvas, vales.ground())
    labels.title(canvas, vales.plan.title, "Vales")
    named = []
    for key, region in pack.vales.regions.items():
        plate = label(pack, region)
        seat = plate.kept_on_the_sheet(vales.plan.lands[key].seat, scale)
        pdf.draw(canvas, signs.landmark(region, seat.moved(0, 1 - plate.box.top * scale)))
        named.append((seat, plate))
    for seat, plate in named:
        with pdf.upright(canvas, seat, scale):
            plate.draw(canvas)
    pdf.draw(canvas, vales.over_the_labels(scale))


def label(pack: Pack, region: Region) -> Label:
    teams = [pack.teams[team] for team in region.home_of]
    note = f"to {pack.areas[region.field].name}" if region.field else ""
    size = 34 if region.terrain == "city" else 22
    return Label(region.name.removeprefix("The "), size, WIDEST, teams, note)


def legend(pack: Pack) -> Legend:
    vales = pack.vales
    speeds = ", and an envoy ".join(
        f"{counted(speed, 'day’s', 'days’')} march"
        for speed in (vales.army_speed, vales.envoy_speed)
    )
    example = str(vales.roads[0][2]) if vales.roads else ""
    notes = (
        Note(
            lambda canvas, box: pdf.draw_in(canvas, box, signs.days(example), 32),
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
