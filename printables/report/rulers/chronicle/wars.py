"""A season's fighting and changes of the map, in sentences."""

from collections.abc import Iterator, Sequence

from printables.report.rulers.fights import Fight
from printables.report.rulers.history import History, Moment, Span
from printables.report.wording import Deed, named, varied
from umpire.rulers.gamemaster.redrawing import RegionRemoved, RegionRenamed
from umpire.rulers.land.ownership import LocationMerged, LocationTaken
from umpire.rulers.land.regions import OwnerChanged, RegionAdded, RegionCeased
from umpire.rulers.state import State

BATTLES = {
    "attack": (
        "{a} brought {d} to battle in {place}, and left the defenders {result}.",
        "In {place} the Army of {d} stood against {a}, and was {result}.",
        "{a} carried the field in {place}, where the Army of {d} was {result}.",
    ),
    "defence": (
        "The Army of {a} found {d} waiting in {place}, and was {result}.",
        "{d} met the Army of {a} in {place}, and left it {result}.",
        "An Army of {a} was {result} by {d} in {place}.",
    ),
    "nobody": (
        "{a} and {d} fought in {place}, and neither would yield the field.",
        "In {place}, {d} held {a} to a stand-off.",
    ),
}
FROM_THE_WILD = "{a} took {place} from the wild", "{a} raised its banner over {place}"
FROM_A_REALM = "{a} took {place} from {d}", "{d} lost {place} to {a}", "{a} drove {d} from {place}"
WON_BACK = "{a} won {place} back from {d}", "{a} freed {place} from {d}"


def deeds(history: History, span: Span, fought: Sequence[Fight]) -> Iterator[Deed]:
    """In the order of events, except that failed sieges share one sentence at the end."""
    by_entry = {fight.moment.entry.seq: fight for fight in fought}
    for moment in span.moments:
        fight = by_entry.get(moment.entry.seq)
        if fight and fight.moment is moment:
            number = span.last.turn + fought.index(fight)
            if fight.conflict.kind == "battle":
                yield _battle(history, fight, number)
            elif fight.attack.won:
                yield _fall(history, fight, number)
        elif deed := _of_the_map(history, moment, is_by_war=fight is not None):
            yield deed
    if failed := [f for f in fought if f.conflict.kind == "siege" and not f.attack.won]:
        yield _failures(history, failed)


def _words(history: History, fight: Fight, wording: str) -> str:
    return wording.format(
        a=fight.attack.name(history),
        d=fight.defence.name(history),
        place=fight.town or fight.conflict.place,
        result=str(fight.verdict.result).title(),
    )


def _battle(history: History, fight: Fight, number: int) -> Deed:
    text = _words(history, fight, varied(number, *BATTLES[fight.verdict.winner]))
    is_crushing = fight.verdict.result in ("defeated", "broken")
    return Deed(text, 20 + min(fight.dice, 20) + 10 * is_crushing, fight.title)


def _fall(history: History, fight: Fight, number: int) -> Deed:
    state, it = fight.moment.before, fight.conflict
    is_its_own = state.regions[it.region].owner == it.attacker
    wordings = WON_BACK if is_its_own else FROM_A_REALM if fight.defence.realm else FROM_THE_WILD
    text = _words(history, fight, varied(number, *wordings))
    for event in fight.moment.entry.events:
        if isinstance(event, LocationMerged) and event.location == it.location:
            joined = state.regions[state.locations[event.into].region].name
            how = varied(number // 2, "It was joined to", "The land became part of")
            text += f". {how} {joined}"
    if fight.town and not is_its_own:
        return Deed(f"{text}.", 55, f"The fall of {fight.town}")
    title = _words(history, fight, "{a} frees {place}" if is_its_own else "{a} takes {place}")
    return Deed(f"{text}.", 28 if fight.defence.realm else 18, title)


def _failures(history: History, failed: Sequence[Fight]) -> Deed:
    first = failed[0]
    title = _words(history, first, "{place} holds out")
    if len(failed) > 1:
        tries = [_words(history, fight, "{a} at {place}") for fight in failed]
        opening = varied(first.turn, "Sieges went badly for", "There was no way in for")
        return Deed(f"{opening} {named(list(dict.fromkeys(tries)))}.", 15, title)
    wording = "{a} besieged {place} in vain."
    if first.verdict.result:
        wording = "{place} held out, and the Army of {a} was {result}."
    return Deed(_words(history, first, wording), 15, title)


def _of_the_map(history: History, moment: Moment, is_by_war: bool) -> Deed | None:
    _, event, before, _ = moment
    match event:
        case LocationTaken(location=key, realm=realm) if not is_by_war:
            was, now = history.name(before.holder(before.locations[key])), history.name(realm)
            place = before.location_name(key)
            text = f"{place} passed from {was} to {now} without a blow."
            return Deed(text, 40, f"{place} changes hands")
        case LocationMerged(location=key, into=into) if not is_by_war:
            joined = before.regions[before.locations[into].region].name
            return Deed(f"{before.location_name(key)} became part of {joined}.")
        case OwnerChanged():
            return _new_owner(history, event, moment)
        case RegionRemoved(region=key):
            name = before.regions[key].name
            return Deed(f"The mapmakers struck {name} from the map.", 45, f"The end of {name}")
        case RegionCeased(region=key) if _is_its_last(before, key):
            name, was = before.regions[key].name, history.name(before.regions[key].owner)
            text = f"That was the end of {name}, and {was} had no Region left."
            return Deed(text, 100, f"The ruin of {was}", follows=True)
        case RegionCeased(region=key):
            name = before.regions[key].name
            text = f"Nothing was then left of {name}, and its name was struck from the map."
            return Deed(text, 65, f"The end of {name}", follows=True)
        case RegionAdded(region=region, locations=held) if held[0].id in before.locations:
            name = history.name(region.owner)
            text = f"Out of four Locations that it occupied, {name} formed {region.name}."
            return Deed(text, 75, f"{name} founds {region.name}")
        case RegionAdded(region=region):
            text = f"The mapmakers added a new Region, {region.name}."
            return Deed(text, 45, f"{region.name} is found")
        case RegionRenamed(region=key, name=name):
            return Deed(f"{before.regions[key].name} was from then on called {name}.")
    return None


def _new_owner(history: History, event: OwnerChanged, moment: Moment) -> Deed:
    region = moment.before.regions[event.region]
    was, now = history.name(region.owner), history.name(event.owner)
    if event.owner is None:
        return Deed(f"{region.name} went back to the wild.", 50, f"{region.name} runs wild")
    size = len(moment.before.locations_in(region.id))
    text = f"All {'of' if size > 1 else 'that was left of'} {region.name} now belonged to {now}"
    if _is_its_last(moment.before, region.id):
        return Deed(f"{text}, and {was} had no Region left.", 100, f"The ruin of {was}", True)
    return Deed(f"{text}.", 30 + 12 * size, f"{region.name} falls to {now}", True)


def _is_its_last(state: State, region: str) -> bool:
    owner = state.regions[region].owner
    return owner is not None and state.regions_of(owner) == [region]
