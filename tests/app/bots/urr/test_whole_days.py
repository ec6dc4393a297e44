"""A few seeds, each played once into a folder, and what must hold of them."""

import json
import os
import subprocess
from collections import Counter, namedtuple

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.console import folder
from app.features import rehearsal
from app.features.report import writing
from app.games import GAMES
from printables.report.builder import Options, Record
from tests.app.client import client_of
from tests.app.process import ROOT, URR
from tests.live import running
from tests.printables.report.reports import all_text, rows_of
from umpire.urr.combat.rounds import VolleyResolved
from umpire.urr.game import RULES

SEEDS = 1, 9, 23
"""Between them they have each winner and each rare command. A change to the bots or the dice may
call for others: try seeds until the two tests of that pass."""
PLAIN_GAMES = {7: ("held_out", 943), 9: ("centre", 1007), 39: ("surrender", 830)}
"""By seed, the ending and the number of entries. The shipped pack seldom has so much panic."""

BY_THE_CONSOLE = {"follow_time_of_day", "wake_up"}
RUNNING_THE_DAY = {
    *("adjust_clock", "call_last_turn", "end_turn", "finish_by", "pause_clock", "set_turn_ending"),
    *("settle_gap", "take_break", "move_fight", "set_reminder", "show_slide"),
}
SETUP = {
    *("change_setup", "edit_pack", "leave_on_paper", "give_role", "remove_player"),
    *("pin_player", "unpin_player"),
}
CORRECTIONS = {
    *("correct_area", "correct_balance", "correct_engine", "correct_panic", "correct_party"),
    *("correct_stocks", "correct_turn", "correct_unit", "recount", "record_result"),
    *("correct_scores", "count_stored_cards", "recount_goods"),
}
RULINGS = {
    *("account_for_box", "inflict_condition"),
    *("add_engine", "add_units", "change_steps", "change_wall", "declare_winner", "destroy_engine"),
    *("end_effect", "make_up_unit", "record_effect", "record_ruling", "rule_modifier"),
    *("rule_on_cut_off", "set_allegiance", "skip_trouble", "waive_upkeep", "withdraw_ruling"),
}
NOT_A_PLAYERS = BY_THE_CONSOLE | RUNNING_THE_DAY | SETUP | CORRECTIONS | RULINGS

Day = namedtuple("Day", "path summary state entries")


def rehearsed(seed, path):
    """The first is played in a process whose sets are ordered differently from this one's."""
    arguments = "rehearse", "--seed", str(seed), "--data", str(path), "--json"
    if seed == SEEDS[0]:
        ordering = os.environ | {"PYTHONHASHSEED": str(seed)}
        printed = subprocess.check_output([*URR, *arguments], cwd=ROOT, env=ordering)
    else:
        printed = CliRunner().invoke(main.cli, arguments, catch_exceptions=False).stdout
    with folder.for_reading(path) as game:
        return Day(
            path, json.loads(printed), game.console.state, game.console.journal.active_entries()
        )


@pytest.fixture(scope="module")
def days(tmp_path_factory):
    return {seed: rehearsed(seed, tmp_path_factory.mktemp("day")) for seed in SEEDS}


@pytest.fixture(scope="module")
def plain_days(plain_pack):
    return {seed: rehearsal.play_in_memory(RULES, plain_pack, seed) for seed in PLAIN_GAMES}


@pytest.fixture(scope="module", params=SEEDS)
def reported(request, days, pack):
    """A day, and the files of its report."""
    day = days[request.param]
    record = Record(RULES.blank(pack), day.entries)
    return day, writing.of(RULES, record, Options(secrets=False, names=False)).files


def commands(days):
    return [command for day in days.values() for e in day.entries for command in e.commands]


def test_the_summary_counts_what_the_journal_holds(days):
    for day in days.values():
        called = sum(entry.commands[0]["type"] == "assign_table" for entry in day.entries)
        assert day.summary["fights"] == called > 0
        assert day.summary["commands"] == len(day.entries)
        assert day.summary["turns"] == day.state.turn.number
        assert day.summary["winner"] == day.state.outcome.winner


def test_each_game_verifies(days):
    for day in days.values():
        result = CliRunner().invoke(main.cli, ["verify", "--data", str(day.path), "--json"])
        assert json.loads(result.stdout)["ok"]


def test_each_game_reopens_and_every_page_draws(days):
    for day in days.values():
        with folder.opened(day.path) as game, running(game) as live, client_of(live, game) as api:
            for station in "game", "table-1", "team-urr", "team-dark-empire", "hall":
                for page in GAMES["urr"].PAGES[game.console.stations[station].role]:
                    assert api.read(f"/at/{station}?page={page}", by=station).status_code == 200
            assert api.state()["outcome"]["winner"] == day.summary["winner"]


def test_a_seed_gives_the_same_game_in_memory_and_in_another_process(days, pack):
    again, stored = rehearsal.play_in_memory(RULES, pack, SEEDS[0]), days[SEEDS[0]]
    assert again.state == stored.state
    assert [(e.at, e.station, e.lines) for e in again.entries] == [
        (e.at, e.station, e.lines) for e in stored.entries
    ]


def test_either_side_can_win(days):
    assert {day.state.outcome.winner for day in days.values()} == {"prince", "urr"}


def test_a_plain_pack_has_each_ending_and_its_games_stay_as_they_are(plain_days):
    """What the bots do with goods, traits or routes must not touch a pack that has none."""
    assert {
        seed: (day.state.outcome.how, len(day.entries)) for seed, day in plain_days.items()
    } == PLAIN_GAMES


def test_every_command_is_either_played_or_known_to_be_the_umpires_own(days, plain_days):
    played = {command["type"] for command in commands(days) + commands(plain_days)}
    assert set(RULES.commands) - played - NOT_A_PLAYERS == set()
    assert NOT_A_PLAYERS - set(RULES.commands) == set()


def test_nobody_corrects_undoes_or_overrides_but_to_send_in_a_unit_that_is_paid(days):
    for day in days.values():
        paid = set()
        for command in (command for entry in day.entries for command in entry.commands):
            if command["type"] == "strike_bargain":
                paid.add(command["unit"])
            if "override" in command:
                assert command["type"] == "commit_stack"
                assert set(command["units"]) <= paid
                paid -= set(command["units"])
    assert not {command["type"] for command in commands(days)} & {*CORRECTIONS, "undo"}


def test_each_fight_is_taken_and_run_by_its_own_table(days):
    for day in days.values():
        at_tables = [e for e in day.entries if e.table and e.commands[0]["type"] != "open_box"]
        assert {entry.station == f"table-{entry.table}" for entry in at_tables} == {True}


def test_the_day_ends_tidily(days):
    for day in days.values():
        assert not day.state.fights
        assert {duel.stage for duel in day.state.duels.values()} == {"over"}


def test_the_reports_totals_ledger_and_charts_all_come_to_the_books(reported):
    (_, _, state, _), files = reported
    totals = {row["Team"]: row for row in rows_of(files["totals.csv"])}
    charted = {(row["Chart"], row["Line"]): row["Value"] for row in rows_of(files["charts.csv"])}
    moved = Counter()
    for row in rows_of(files["ledger.csv"]):
        moved[row["To"], row["What"]] += int(row["Amount"])
        moved[row["From"], row["What"]] -= int(row["Amount"])

    for key, team in state.pack.teams.items():
        for what in "Food", "Gold":
            held, row = state.balances[key].get(what.lower(), 0), totals[team.name]
            assert int(row[f"{what} in"]) - int(row[f"{what} out"]) == held
            assert int(row[f"{what} left"]) == moved[team.name, what.lower()] == held
            assert int(charted.get((what, team.name), 0)) == held
        units = sum(unit.team == key and unit.steps > 0 for unit in state.units.values())
        assert int(row["Units left"]) == int(charted.get(("Troops", team.name), 0)) == units
    assert int(charted["Panic", "Panic"]) == state.panic


def test_every_turn_attack_hit_treaty_and_death_is_told(reported):
    (_, _, state, entries), files = reported
    events = (event for entry in entries for event in entry.events)
    hits = sum(sum(e.volley.hits.values()) for e in events if isinstance(e, VolleyResolved))
    counts = {
        name: len(rows_of(files[f"{name}.csv"])) for name in ("turns", "fights", "treaties", "dead")
    }
    assert counts == {
        "turns": state.turn.number,
        "fights": len(state.results),
        "treaties": len(state.agreements),
        "dead": sum(bool(character.death) for character in state.characters.values()),
    }
    assert sum(int(row["Hits"]) for row in rows_of(files["dice.csv"])) == hits > 0


def test_the_report_names_no_player_and_is_small_enough_to_mail(reported):
    (_, _, state, _), files = reported
    text = all_text(files)
    assert state.players
    assert [player.name for player in state.players.values() if player.name in text] == []
    assert len(files["index.html"]) < 600_000
