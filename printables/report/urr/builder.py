"""Urr's report, put together from its sections."""

from printables.report.builder import Options, Record, ReportBuilder, Story
from printables.report.publishing import LEFT_OUT
from printables.report.replay_frames import replay_frames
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
from printables.report.urr.past import recall
from umpire.urr.state import State

ELSEWHERE = "other/another target"


def tell(record: Record[State], options: Options) -> Story:
    past = recall(record, options)
    battles, made = fights.battles(past), treaties.treaties(past)
    chapters = chronicle.chapters(past, battles)
    graphs, day = fortunes.graphs(past), timings.day(past)
    page: dict[str, object] = {
        "teams": replay.hall(past.game.last).teams,
        "cover": cover.cover(past, chapters, battles, made),
        "chapters": chapters,
        "frames": replay.frames(past, chapters),
        "replay_frames": replay_frames,
        "graphs": graphs,
        "battles": battles,
        "treaties": made,
        "day": day,
    }
    tables = {
        "chronicle": chronicle.as_table(chapters),
        "map": replay.as_table(past),
        "charts": fortunes.as_table(graphs),
        "treaties": treaties.as_table(past, made),
        **dict(fights.tables(past, battles)),
        **dict(day.tables()),
    }
    if options.secrets:
        dice, totals = luck.luck(past), books.totals(past)
        page |= {"luck": dice, "totals": totals, "company": people.company(past)}
        page |= {"graves": people.graves(past), "quarrels": people.quarrels(past)}
        tables |= {"luck": dice.table(), "totals": totals, "ledger": books.ledger(past)}
        tables |= dict(people.tables(past))
    return Story(page, tables)


STAND_INS = {
    "setup_changed.figures.name": "The Freedom of Urr",
    "role_made_up.name": "Newcomer {}",
    "unit_type_made_up.kind.name": "Irregulars {}",
    "listed.listing.player": LEFT_OUT,
    "raid_lodged.target": ELSEWHERE,
    "raid_rolled.target": ELSEWHERE,
    "raid_stopped.target": ELSEWHERE,
    "cannon_fired.shot.target": "a target",
    "project_begun.project.what": LEFT_OUT,
    "duel_ended.outcome": LEFT_OUT,
    "verdict_given.outcome": LEFT_OUT,
}

REPORT_BUILDER = ReportBuilder(tell, STAND_INS)
