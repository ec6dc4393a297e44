"""Where the console knows somebody to be. Of most characters it knows nothing, and says nothing."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.engine.stations import Station
from umpire.text.words import counted, listed
from umpire.urr.base import Absence, Tap
from umpire.urr.state import State
from umpire.urr.state.forces import Unit
from umpire.urr.state.people import Character
from umpire.urr.state.travels import Journey, Traveller, only, party
from umpire.urr.state.week import Engine


def piece(state: State, traveller: Traveller) -> Unit | Engine | Character:
    sort, key = traveller
    if sort == "character":
        return state.characters[key]
    return state.units[key] if sort == "unit" else state.engines[key]


def area_of(state: State, traveller: Traveller) -> str | None:
    found = piece(state, traveller)
    return None if isinstance(found, Character) else found.area


def can_travel(found: Unit | Engine | Character) -> bool:
    if isinstance(found, Character):
        return found.status == "playing"
    return found.steps > 0 if isinstance(found, Unit) else not found.lost


def company(state: State, journey: Journey) -> tuple[Traveller, ...]:
    """The travellers who are alive, and have not been put on the city's map since setting out."""
    living = (each for each in journey.travellers if can_travel(piece(state, each)))
    return tuple(each for each in living if not area_of(state, each))


def known_company(state: State, journey: Journey, station: Station) -> tuple[Traveller, ...]:
    """The team that sent a journey knows all its travellers. Others know those who serve them."""
    return tuple(
        each
        for each in company(state, journey)
        if station.knows_team(journey.team) or station.knows_team(piece(state, each).team)
    )


def in_words(state: State, travellers: Sequence[Traveller]) -> str:
    """`3 units, Trebuchet 1 and High King`."""
    units = len(only("unit", travellers))
    named = [piece(state, each).name for each in travellers if each[0] != "unit"]
    return listed([counted(units, "unit")] * bool(units) + named)


def under_way(state: State) -> Iterator[Journey]:
    """The soonest to arrive first."""
    journeys = sorted(state.travels.journeys.values(), key=lambda journey: journey.arrives)
    return (journey for journey in journeys if company(state, journey))


def on_the_road(state: State) -> dict[Traveller, Journey]:
    journeys = state.travels.journeys.values()
    return {each: journey for journey in journeys for each in company(state, journey)}


def known_region(state: State, traveller: Traveller) -> str | None:
    if area_of(state, traveller):
        return state.pack.vales.city_region
    if stay := state.travels.stays.get(traveller):
        return stay.region
    found = piece(state, traveller)
    if isinstance(found, Unit) and not found.placed_in:
        return found.garrisons if found.garrisons in state.pack.vales.regions else None
    return None


def likely_region(state: State, traveller: Traveller) -> str:
    """Troops that have never marched are at home. A character is where the team's troops began."""
    vales, found = state.pack.vales, piece(state, traveller)
    team = found.owner if isinstance(found, Unit) else found.team
    if known := known_region(state, traveller):
        return known
    began_at_the_city = any(troops.area for troops in state.pack.teams[team].troops)
    return (
        vales.city_region if traveller[0] == "character" and began_at_the_city else vales.home(team)
    )


def are_at_home(state: State, team: str, units: Iterable[Unit]) -> bool:
    """Whether all are in that team's homeland, and none is marching."""
    home, marching = state.pack.vales.home(team), on_the_road(state)
    travellers = party([unit.id for unit in units])
    return all(it not in marching and likely_region(state, it) == home for it in travellers)


def check_not_on_the_road(tap: Tap, travellers: Sequence[Traveller]) -> None:
    """For units and engines that are wanted on the city's map."""
    state, journeys = tap.state, on_the_road(tap.state)
    for to in dict.fromkeys(journeys[each].to for each in travellers if each in journeys):
        away = [each for each in travellers if each in journeys and journeys[each].to == to]
        names = listed(piece(state, each).name for each in away)
        are = "are" if len(away) > 1 else "is"
        tap.warn(
            f"{names} {are} on the road to {state.pack.vales.called(to)}.",
            "They leave the march",
            rule="on_the_march",
            about=[(*each, to) for each in away],
        )


def why_away(state: State, character: str, region: str | None) -> Absence | None:
    """`is on the road to …`, if a journey keeps them from this region. None is any region."""
    vales = state.pack.vales
    if journey := on_the_road(state).get(("character", character)):
        return Absence.of(f"on the road to {vales.called(journey.to)}", f"travelling:{journey.to}")
    known = known_region(state, ("character", character))
    if known and region and known not in (region, vales.city_region):
        return Absence.of(f"away in {vales.called(known)}", f"away:{known}")
    return None


def errand(state: State, character: str) -> str | None:
    """`the envoy to …`, while they are on a journey, and if they died on it."""
    for journey in state.travels.journeys.values():
        if ("character", character) in journey.travellers:
            what = "the envoy to" if journey.kind == "envoy" else "with the army bound for"
            return f"{what} {state.pack.vales.called(journey.to)}"
    return None
