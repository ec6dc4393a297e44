"""What holds of every entry in random games, and that those games reach every command."""

from collections import Counter

import pytest

from tests.play import Play, in_memory
from tests.umpire.properties import Meanings, Untold, accepted_commands
from tests.umpire.urr.sieges import HEAVY, TREBUCHET, emplace
from tests.umpire.urr.walks.everything import CalendarWalker, Explorer, TangleWalker, WholeWalker
from tests.umpire.urr.walks.storms import answer
from umpire.urr.diplomacy import dues, journeys, whereabouts
from umpire.urr.economy import bills, hiring
from umpire.urr.economy.growth import SitesGrew
from umpire.urr.economy.upkeep import UpkeepSettled
from umpire.urr.game import RULES
from umpire.urr.time import timetable

pytestmark = pytest.mark.packs("plain", "shipped")

NOTES = {
    *("turn_ends", "past_turns", "last_storm", "ground_at_turn_start", "set_out_from"),
    "just_judged",
    *("came_from", "corrected_by", "results_before", "past", "served", "announcements", "clock"),
}
"""These note how things stood before the entry, the latest news, or the time that has passed."""
DATES = {"turn", "added_in", "proven_in", "settled_in", "placed_in", "out_until", "first_sheet"}
"""If the start of an entry's turn is undone, it takes the date of the turn before."""
FROM_AN_AREA = {"harvested", "crops_burnt", "taken_from_site"}


def may_differ(entry, path, was, now):
    tags = {event.tag for event in entry.events}
    is_redated = (was.turn.number, was.turn.week) != (now.turn.number, now.turn.week)
    has_a_date = path[0] == "rulings" or not DATES.isdisjoint(path)
    return (
        not NOTES.isdisjoint(path)
        or (is_redated and has_a_date)
        or (path[0] == "effects" and "volleys" in path)  # How many were fought before it began.
        or (path[0] == "effects" and "condition_cured" in tags)  # Whoever has it, by then.
        or (path[0] == "effects" and "condition_began" in tags)  # It replaces any of its kind.
        or (path[0] == "effects" and "effects_ran_out" in tags)  # Whichever have, by then.
        or (path[0] == "lying" and "crops_grew" in tags)  # It holds a rate, not a yield.
        or (path[0] in ("lying", "picked") and tags & FROM_AN_AREA)  # Whichever site has any.
        or (path[0] == "fights" and "fight_moved" in tags)  # The fight goes as it then stands.
    )


def place_of(unit):
    return (unit.team, unit.area) if unit and unit.steps else None


def last_wages(state):
    return [hiring.owed(hiring.mercenaries(state, team)) for team in state.pack.teams]


def must_tell(before, after):
    fought_for = {fight.area for fight in before.fights.values()}
    at_a_table = {u for s in before.stacks.values() if s.area in fought_for for u in s.units or ()}
    for key in {**before.units, **after.units}:
        old, new = before.units.get(key), after.units.get(key)
        if place_of(old) != place_of(new):
            # A table reads letters for numbers, and new units are told of by their kind.
            # One with a name of its own is told of by that, unless it has an alias.
            has_alias = any(key in fight.from_boxes for fight in after.fights.values())
            is_plain = old and old.name.startswith(after.kind_of(old).name)
            is_by_kind = old is None or (key in at_a_table and (has_alias or is_plain))
            yield (after.kind_of(old or new).name if is_by_kind else old.name.partition(" (")[0],)
    roads = [{j.id: j for j in whereabouts.under_way(state)} for state in (before, after)]
    for key, journey in {**roads[0], **roads[1]}.items():
        if len({road[key].to if key in road else None for road in roads}) > 1:
            yield (
                journeys.title(before if key in roads[0] else after, roads[0].get(key, journey)),
            )
    if last_wages(before) != last_wages(after):
        yield ("gold",)
    still_due = {due.id for due in dues.dues(after)}
    for due in dues.dues(before):
        if due.id not in still_due:
            yield (due.words,)
    for week in () if "upkeep" in before.on_paper else bills.sheets(before):
        if bills.unpaid(before, week) and week not in bills.sheets(after):
            yield ("upkeep", timetable.weeks_in_words(week, before.pack.turns))


def weeks_grown_and_billed(console):
    """By the entries that stand, how often each week has grown, and each team has paid for it."""
    state, grown, billed = console.game.blank(console.state.pack), Counter(), Counter()
    for event in (
        event for entry in console.journal.active_entries(after=0) for event in entry.events
    ):
        if isinstance(event, SitesGrew) and event.good == "crops":
            last = min(state.turn.week, state.pack.food.grows_until_week)
            grown.update(range(last - event.weeks, last))
        elif isinstance(event, UpkeepSettled):
            weeks = timetable.weeks_from(event.week, state.pack.turns)
            billed.update((event.team, event.week + n) for n in range(weeks))
        state = event.apply(state)
    return grown, billed


def walk(walker, steps):
    for engine in TREBUCHET, HEAVY:
        emplace(walker.play, engine)
    for _ in range(steps):
        walker.pass_time()
        answer(walker.play, *walker.next_request())


@pytest.fixture(scope="module")
def watched(pack, each_seed):
    """The watchers of a few random games."""
    found = []
    for number, walker in enumerate([WholeWalker] + [TangleWalker] * 2):
        with in_memory(RULES, pack) as console:
            found.append((Meanings(console, may_differ), Untold(console, must_tell)))
            walk(walker(Play(console), 10 * each_seed + number), 500)
    return found


def test_an_undo_changes_the_meaning_of_no_entry_that_it_leaves_standing(watched):
    assert [fault for meanings, _ in watched for fault in meanings.faults] == []
    assert sum(meanings.compared for meanings, _ in watched) > 100


def test_no_unit_journey_or_debt_appears_moves_or_ends_without_a_line_in_the_log(watched):
    assert [fault for _, untold in watched for fault in untold.faults] == []
    assert sum(untold.checked for _, untold in watched) > 100


def test_each_week_grows_and_bills_once_whatever_is_corrected(play, each_seed):
    walk(CalendarWalker(play, each_seed), 300)
    for weeks in weeks_grown_and_billed(play.console):
        assert set(weeks.values()) == {1}


def test_a_unit_is_on_one_teams_bill_in_each_week_whatever_is_lent_or_corrected(play, each_seed):
    """So all that the teams pay for a week, or still owe for it, is one wage for each unit."""
    play.hire(team="dark-empire", offer="sellswords", count=3)
    wages = hiring.wages(hiring.mercenaries(play.state, "dark-empire"))
    walker, checked = CalendarWalker(play, each_seed), set()
    walker.undoes_from = play.console.seq + 1
    for _ in range(300):
        answer(play, *walker.next_request())
        state = play.state
        for week in set(bills.sheets(state)) - {1}:
            settled = {team: state.upkeep.get((week, team)) for team in state.pack.teams}
            owed = (s.due if s else bills.due(state, team, week) for team, s in settled.items())
            assert sum(due.gold for due in owed) == wages
            checked.add(week)
    assert len(checked) > 2


@pytest.mark.packs("shipped")
def test_the_random_games_get_every_command_accepted(pack):
    """So that a new one is not left out of them."""
    accepted = set()
    for seed in range(100):
        with in_memory(RULES, pack) as console:
            accepted_commands(console, accepted)
            walk(Explorer(Play(console), seed, accepted), 400)
        if accepted >= RULES.commands.keys():
            break
    assert RULES.commands.keys() - accepted == set()
