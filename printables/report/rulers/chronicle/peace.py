"""A season's dealings and building, in sentences, and what was kept from the other Rulers."""

from collections.abc import Iterator

from printables.report.publishing import LEFT_OUT
from printables.report.rulers import treaties
from printables.report.rulers.history import History, Span
from printables.report.wording import Deed, named, quoted, varied
from umpire.rulers.diplomacy.assemblies import AssemblyOpened
from umpire.rulers.diplomacy.post import LetterMoved, LetterSent
from umpire.rulers.diplomacy.swaying import SwayRolled
from umpire.rulers.diplomacy.treaties import TreatyMade, TreatyRenounced
from umpire.rulers.economy import buildings
from umpire.rulers.gamemaster.news import Announced
from umpire.rulers.gamemaster.realms import RealmChanged
from umpire.rulers.gamemaster.roster import RealmAdded, RealmRemoved
from umpire.rulers.land.settlements import SettlementBegun, StageGained
from umpire.rulers.land.travel import LeftPlay
from umpire.rulers.war.armies import ArmyRaised
from umpire.text.words import listed


def dealings(history: History, span: Span, public: bool = True) -> Iterator[Deed]:
    """Treaties made, renounced and broken: either the public ones or the secret ones."""
    for made in span.events(TreatyMade):
        if made.treaty.public == public:
            who, title = listed(map(history.name, made.treaty.parties)), made.treaty.title
            verb = varied(span.last.turn, "set their seals to", "swore to", "bound themselves by")
            yield Deed(f"{who} {verb} {quoted(title)}", 35, title)
    for renounced, moment in span.each(TreatyRenounced):
        if (treaty := moment.before.treaties[renounced.treaty]).public == public:
            who, title = history.name(renounced.by), treaty.title
            yield Deed(f"{who} tore up {quoted(title)}", 45, f"{who} tears up a Treaty")
    for treaty, realm in dict.fromkeys(treaties.breaches(span)):
        if treaty.public == public:
            who, whom = history.name(realm), history.name(treaties.other_party(treaty, realm))
            text = f"{who} marched against {whom} in spite of {quoted(treaty.title)}"
            yield Deed(text, 50, f"{who} breaks its word")


def news(history: History, span: Span) -> Iterator[Deed]:
    for announced in span.events(Announced):
        if announced.text != LEFT_OUT:
            yield Deed(f"It was cried in every Realm: {quoted(announced.text)}")
    for change, moment in span.each(RealmChanged):
        was, now = moment.before.realms[change.id], change.realm
        if was.name != now.name:
            yield Deed(f"{was.name} took the name of {now.name}.")
        if was.ruler != now.ruler:
            yield Deed(f"{now.ruler} followed {was.ruler} in {now.name}.", 40, "A new Ruler")
    for added in span.events(RealmAdded):
        name = history.name(added.id)
        yield Deed(f"{name} arose under {added.realm.ruler}.", 40, f"The rise of {name}")
    for removed in span.events(RealmRemoved):
        name = history.name(removed.realm)
        yield Deed(f"{name} passed from the map.", 40, f"The end of {name}")
    for sitting, moment in span.each(AssemblyOpened):
        it = moment.before.assemblies[sitting.assembly]
        host, guests = history.name(it.host), named([history.name(each) for each in it.guests])
        yield Deed(f"{host} welcomed {guests} to its Assembly.", 30, f"The Assembly of {host}")


def works(history: History, span: Span) -> Iterator[Deed]:
    begun = [event for event in span.events(SettlementBegun) if event.grade == "minor"]
    if sites := [f"{history.name(each.realm)} at {each.name}" for each in begun]:
        opening = varied(span.last.turn, "Ground was broken by", "First stones were laid by")
        yield Deed(f"{opening} {named(sites)}.", 8, f"The founding of {begun[0].name}")
    standing = ((e, m) for e, m in span.each(buildings.BuildingChanged) if e.building.stands)
    if built := [buildings.called(m.after, e.location, e.building) for e, m in standing]:
        openings = "Work ended on", "The builders finished", "The scaffolding came off"
        opening = varied(span.last.turn, *openings)
        yield Deed(f"{opening} {named(built, 'other buildings')}.", 3, "Hammers and chisels")
    grown = [m.after.settlement(e.location) for e, m in span.each(StageGained) if not e.to_go]
    if new := [town.name for town in grown if town.grade == "minor"]:
        yield Deed(f"At the New Year, {named(new)} stood finished.", 10, "New Settlements")
    if great := [town.name for town in grown if town.grade == "major"]:
        kind = "Major Settlements" if len(great) > 1 else "a Major Settlement"
        yield Deed(f"{named(great)} had grown into {kind}.", 12, f"The rise of {great[0]}")


def secrets(history: History, span: Span) -> Iterator[str]:
    """What was done in secret. A report without secrets has none of these events."""
    yield from (deed.text for deed in dealings(history, span, public=False))
    for swayed in span.events(SwayRolled):
        who, whom = history.name(swayed.sway.realm), history.name(swayed.sway.target)
        yield f"{who} {'talked' if swayed.sway.persuaded else 'could not talk'} {whom} round."
    for moved, moment in span.each(LetterMoved):
        letters = moment.after.letters
        reply = letters[moved.letter]
        offer = letters.get(reply.answers or "")
        if offer and offer.kind == "exchange" and reply.accepts and moved.stage == "delivered":
            yield f"{history.name(offer.sender)} gave {history.name(offer.receiver)} {offer.title}."
    missions = (sent.letter for sent in span.events(LetterSent) if sent.letter.kind == "mission")
    if agents := [f"from {history.name(it.sender)} to {it.title}" for it in missions]:
        yield f"{'Agents' if len(agents) > 1 else 'An Agent'} set out {named(agents)}."
    if raised := [history.name(army.realm) for army in span.events(ArmyRaised)]:
        yield f"Fresh troops were mustered in {named(list(dict.fromkeys(raised)))}."
    gone = (m.before.travellers[e.traveller] for e, m in span.each(LeftPlay) if e.why == "unpaid")
    if owing := [history.name(army.realm) for army in gone]:
        yield f"Unpaid soldiers walked away from {named(list(dict.fromkeys(owing)))}."
