"""Urr's report, put together from its sections."""

from printables.report.builder import Options, Record, ReportBuilder, ReportContent
from printables.report.publishing import LEFT_OUT
from printables.report.urr import (
    books,
    chronicle,
    cover,
    fights,
    fortunes,
    luck,
    people,
    replay,
    timings,
    treaties,
)
from printables.report.urr.history import history_of
from umpire.urr.state import State

ELSEWHERE = "other/another target"


def build(record: Record[State], options: Options) -> ReportContent:
    history = history_of(record, options)
    battles, made = fights.battles(history), treaties.treaties(history)
    chapters = chronicle.chapters(history, battles)
    graphs, timed = fortunes.graphs(history), timings.Timings(history)
    page: dict[str, object] = {
        "teams": replay.hall_view(history.now).teams,
        "cover": cover.Cover(history, chapters, battles, made),
        "chapters": chapters,
        "frames": replay.frames(history, chapters),
        "graphs": graphs,
        "battles": battles,
        "treaties": made,
        "timings": timed,
    }
    tables = {
        "chronicle": chronicle.as_table(chapters),
        "map": replay.as_table(history),
        "charts": fortunes.as_table(graphs),
        "treaties": treaties.as_table(history, made),
        **dict(fights.tables(history, battles)),
        **dict(timed.tables()),
    }
    if options.secrets:
        dice, totals = luck.Lucks(history), books.totals(history)
        page |= {"luck": dice, "totals": totals, "cast": people.cast(history)}
        page |= {"deaths": people.deaths(history), "duels": people.duels(history)}
        tables |= {"luck": dice.table(), "totals": totals, "ledger": books.ledger(history)}
        tables |= dict(people.tables(history))
        if history.now.pack.goods:
            page["goods"] = tables["goods"] = books.goods(history)
    return ReportContent(page, tables)


PLACEHOLDERS = {
    "setup_changed.figures.name": "The Freedom of Urr",
    "pack_edited.changes.new": "The Freedom of Urr",
    "role_made_up.name": "Newcomer {}",
    "unit_type_made_up.kind.name": "Irregulars {}",
    "listed.listing.player": LEFT_OUT,
    "raid_lodged.target": ELSEWHERE,
    "raid_rolled.target": ELSEWHERE,
    "raid_stopped.target": ELSEWHERE,
    "cannon_fired.shot.target": "a target",
    "project_begun.project.what": LEFT_OUT,
    "corrected.what": LEFT_OUT,
    "met.came.*": LEFT_OUT,
    "units_joined.how": LEFT_OUT,
    "way_to_meeting_noted.how": LEFT_OUT,
    "duel_ended.outcome": LEFT_OUT,
    "verdict_given.outcome": LEFT_OUT,
}

REPORT_BUILDER = ReportBuilder(build, PLACEHOLDERS)
