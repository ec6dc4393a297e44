"""A Realm and the rest of the world: how far off they are, its Treaties, and what is under way."""

from collections import defaultdict
from collections.abc import Iterator

from printables.paper import prose, tables
from printables.paper.prose import SMALL, Bold
from printables.paper.sheets import Story
from printables.rulers.realm_sheets.holdings import whereabouts
from umpire.rulers.land import travel
from umpire.rulers.pack.figures import Calendar
from umpire.rulers.state import State
from umpire.rulers.views.view import View
from umpire.text.words import counted, plain

FURTHEST = 4
"""How many distances are listed. This leaves room to write on the largest map's sheets."""


def neighbours(state: State, realm: str) -> Story:
    """The map is public, so this asks the rules of travel and not the view."""
    away = sorted(_by_distance(state, realm).items())
    rows = [
        (
            ", ".join(names),
            regions,
            counted(travel.turns_for(state, "army", regions), "turn"),
            counted(travel.turns_for(state, "messenger", regions), "turn"),
        )
        for regions, names in away[:FURTHEST]
    ]
    if rows:
        who = "Nearest neighbours" if away[FURTHEST:] else "Neighbours"
        head = f"{who}, from your nearest Region to theirs", "Regions", "An Army", "A Messenger"
        yield tables.table(head, rows, (11.4, 1.6, 1.8, 2.2), "lccc")


def _by_distance(state: State, realm: str) -> dict[int, list[str]]:
    """Every other Realm, and then the Wild Regions next door."""
    own, found = state.regions_of(realm), defaultdict(list)
    realms = {key: state.realms[key] for key in state.realms_in_play}
    for key, other in sorted(realms.items(), key=lambda each: plain(each[1].name)):
        if own and key != realm and (theirs := state.regions_of(key)):
            found[len(travel.way_from_realm(state, realm, theirs)) - 1].append(other.name)
    for region in state.regions.values():
        if region.owner is None and set(own) & set(region.neighbours):
            found[1].append(f"{region.name} (Wild)")
    return found


def treaties(view: View, realm: str) -> Story:
    in_force = [each for each in view.treaties if realm in each.parties and each.until is None]
    if not in_force:
        yield prose.text(Bold("Treaties. "), "None binds you.", style=SMALL)
        return
    yield prose.heading("Treaties")
    for it in in_force:
        other = next(view.teams[party].name for party in it.parties if party != realm)
        known = "proclaimed" if it.public else "secret"
        yield prose.text(Bold(it.title), f", with {other}, {known}: {it.text}", style=SMALL)


def under_way(view: View, realm: str, calendar: Calendar) -> Story:
    if matters := list(_matters(view, realm, calendar)):
        yield prose.heading("Under way")
        yield from prose.items(matters, SMALL)


def _matters(view: View, realm: str, calendar: Calendar) -> Iterator[tuple[str, str]]:
    for letter in view.letters:
        if letter.needs_an_answer and letter.sender:
            sender = view.teams[letter.sender].name
            yield Bold("To answer. "), f"{sender} has sent you {letter.subject}."
    for it in view.travellers:
        if it.kind != "army":
            way = ", coming home" if it.leg == "back" else ""
            yield Bold(f"{it.kind.title()}{way}. "), f"{whereabouts(view, it)}."
    for shipment in view.books[realm].coming_in:
        yield Bold(f"{shipment.what}. "), f"{shipment.goods}, at the next Start of Turn."
    for assembly in view.assemblies:
        if realm in (assembly.host, *assembly.guests):
            when = "sitting now" if assembly.is_open else f"in {calendar.called(assembly.turn)}"
            yield Bold("Assembly. "), f"Hosted by {view.teams[assembly.host].name}, {when}."
