"""The report of Rulers, put together from its sections."""

from printables.report.builder import Options, Record, ReportBuilder, Story
from printables.report.publishing import LEFT_OUT
from printables.report.replay_frames import replay_frames
from printables.report.rulers import (
    books,
    chronicle,
    cover,
    fights,
    fortunes,
    letters,
    luck,
    reigns,
    replay,
    timings,
    treaties,
)
from printables.report.rulers.past import recall
from umpire.rulers.state import State
from umpire.rulers.views.turn import realm_views


def tell(record: Record[State], options: Options) -> Story:
    past = recall(record, options)
    years, pacts, graphs = chronicle.years(past), treaties.pacts(past), fortunes.graphs(past)
    fought = [fight for year in years for fight in year.fights]
    frames = replay.frames(past, [season for year in years for season in year.seasons])
    dice, timed = luck.luck(past, fought), timings.timings(past)
    page: dict[str, object] = {
        "realms": realm_views(past.now),
        "rivers": past.now.pack.map.rivers,
        "when": past.when,
        "winner": past.now.outcome and past.now.outcome.winner,
        "cover": cover.cover(past, fought, pacts),
        "ranking": fortunes.ranking(past, graphs),
        "reigns": reigns.summaries(past, fought, pacts),
        "years": years,
        "frames": frames,
        "replay_frames": replay_frames,
        "graphs": graphs,
        "fought": fought,
        "pacts": pacts,
        "luck": dice,
        "luck_chart": luck.chart(past, dice),
        "timings": timed,
        "threads": (),
    }
    tables = {
        "chronicle": chronicle.as_table(past, years),
        "map": replay.as_table(past, frames),
        "charts": fortunes.as_table(past, graphs),
        "conflicts": fights.as_table(past, fought),
        "treaties": treaties.as_table(past, pacts),
        "luck": luck.as_table(past, dice),
        **dict(timed.tables()),
    }
    if options.secrets:
        threads, (by_resource, by_realm) = letters.threads(past), books.totals(past)
        page |= {"threads": threads, "totals": by_realm}
        tables |= {"letters": letters.as_table(past, threads)}
        tables |= {"totals": by_resource, "ledger": books.ledger(past)}
    return Story(page, tables)


STAND_INS = {
    "realm_changed.realm.name": "Realm {}",
    "realm_changed.realm.ruler": "Ruler {}",
    "region_added.region.name": "Region {}",
    "region_renamed.name": "Region {}",
    "settlement_begun.name": "Settlement {}",
    "location_corrected.settlement.name": "Settlement {}",
    "army_raised.name": "Army {}",
    "action_added.action.name": "Action {}",
    "action_taken.name": "Action {}",
    "building_added.kind.name": "Building {}",
    "treaty_made.treaty.title": "Treaty {}",
    "booked.item.what": LEFT_OUT,
    "booked.item.working_out": LEFT_OUT,
    "orders_issued.orders.place": "a place",
    "conflict_arose.conflict.place": "a place",
}

REPORT_BUILDER = ReportBuilder(tell, STAND_INS)
