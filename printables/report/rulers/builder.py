"""The report of Rulers, put together from its sections."""

from printables.report.builder import Options, Record, ReportBuilder, ReportContent
from printables.report.publishing import LEFT_OUT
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
from printables.report.rulers.history import history_of
from umpire.rulers.state import State
from umpire.rulers.views.turn import realm_views


def build(record: Record[State], options: Options) -> ReportContent:
    history = history_of(record, options)
    years, pacts = chronicle.years(history), treaties.pacts(history)
    graphs, threads = fortunes.graphs(history), letters.threads(history) if options.secrets else []
    fought = [fight for year in years for fight in year.fights]
    frames = replay.frames(history, [season for year in years for season in year.seasons])
    dice, timed = luck.by_realm(history, fought), timings.Timings(history)
    page: dict[str, object] = {
        "realms": realm_views(history.now),
        "rivers": history.now.pack.map.rivers,
        "when": history.when,
        "winner": history.now.outcome and history.now.outcome.winner,
        "cover": cover.cover(history, fought, pacts),
        "ranking": fortunes.ranking(history, graphs),
        "reigns": reigns.summaries(history, fought, pacts),
        "years": years,
        "frames": frames,
        "graphs": graphs,
        "fought": fought,
        "pacts": pacts,
        "luck": dice,
        "luck_chart": luck.chart(dice),
        "timings": timed,
        "threads": threads,
        "subject": letters.subject,
    }
    tables = {
        "chronicle": chronicle.as_table(history, years),
        "map": replay.as_table(history, frames),
        "charts": fortunes.as_table(history, graphs),
        "conflicts": fights.as_table(history, fought),
        "treaties": treaties.as_table(history, pacts),
        "luck": luck.as_table(dice),
        **dict(timed.tables()),
    }
    if options.secrets:
        by_resource, page["totals"] = books.totals(history)
        tables |= {"letters": letters.as_table(history, threads)}
        tables |= {"totals": by_resource, "ledger": books.ledger(history)}
    return ReportContent(page, tables)


PLACEHOLDERS = {
    "pack_edited.changes.new": "Rulers",
    "realm_changed.realm.name": "Realm {}",
    "realm_changed.realm.ruler": "Ruler {}",
    "realm_added.realm.name": "Realm {}",
    "realm_added.realm.ruler": "Ruler {}",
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

REPORT_BUILDER = ReportBuilder(build, PLACEHOLDERS)
