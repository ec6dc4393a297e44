"""What must hold of every campaign that the bots play."""

import json
import os
import subprocess
from collections import Counter
from itertools import product

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.console import folder
from app.features import rehearsal
from app.features.report import writing
from app.games import GAMES
from printables.report.builder import Options
from tests.app.bots.rulers.campaigns import made, played, shipped
from tests.app.client import client_of
from tests.app.process import ROOT, URR
from tests.live import running
from tests.printables.report.reports import rows_of
from umpire.rulers.game import RULES

VARIANTS = "standard", "powerful", "intrigue", "exploration"


@pytest.fixture(scope="module")
def kept(each_seed, tmp_path_factory):
    """By the real command, in a process whose sets are ordered differently from this one's."""
    seed, path = each_seed + 1, tmp_path_factory.mktemp("campaign")
    options = "--event", "rulers", "--seed", str(seed), "--data", path, "--json"
    ordering = os.environ | {"PYTHONHASHSEED": str(seed)}
    command = *URR, "rehearse", *options
    return seed, path, json.loads(subprocess.check_output(command, cwd=ROOT, env=ordering))


def commands(campaign):
    return [command for entry in campaign.entries for command in entry.commands]


def test_a_seed_gives_the_same_campaign_in_another_process_and_its_summary_is_true(kept):
    seed, path, summary = kept
    again = played(seed)
    with folder.for_reading(path) as game:
        assert game.console.state == again.state
    assert summary == {
        "turns": 20,
        "commands": len(again.entries),
        "fights": sum(each["type"] == "confirm_result" for each in commands(again)),
        "winner": again.state.outcome.winner,
        "ending": summary["ending"],
    }
    assert summary["fights"] > 20


def test_each_campaign_verifies_and_reopens_with_every_page(kept):
    _, path, summary = kept
    verified = CliRunner().invoke(main.cli, ["verify", "--data", str(path), "--json"])
    assert json.loads(verified.stdout)["ok"]
    with folder.opened(path) as game, running(game) as live, client_of(live, game) as api:
        assert api.state()["outcome"]["winner"] == summary["winner"]
        for key, station in list(game.console.stations.items())[:3]:
            for page in set(GAMES["rulers"].PAGES[station.role]) - {"print", "ready"}:
                assert api.read(f"/at/{key}?page={page}", by=key).status_code == 200


def test_the_reports_totals_equal_the_books(kept):
    seed, path, summary = kept
    files = writing.of_folder(path, Options(secrets=False, names=True)).files
    came, went = Counter(), Counter()
    for move in (m for e in played(seed).entries for event in e.events for m in event.movements()):
        came[move.destination, move.resource] += move.amount
        went[move.source, move.resource] += move.amount

    keys = {realm.name: key for key, realm in played(seed).state.realms.items()}
    totals, ledger = rows_of(files["totals.csv"]), rows_of(files["ledger.csv"])
    assert len(totals) == 5 * len(keys)
    for row in totals:
        account = keys[row["Realm"]], row["Resource"].lower()
        assert int(row["Produced"]) + int(row["Otherwise gained"]) == came[account] > 0
        assert sum(int(row[way]) for way in ("Upkeep", "Spent", "Lost unspent")) == went[account]
        ours = (it for it in ledger if (it["Realm"], it["Resource"]) == tuple(row.values())[:2])
        net = sum(int(it["Gained"]) - int(it["Paid"]) for it in ours)
        assert net == int(row["In hand"]) == came[account] - went[account]
    assert len(rows_of(files["conflicts.csv"])) == summary["fights"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_players_finish_every_variant_with_no_override(variant):
    campaign = played(1, variant)
    assert campaign.state.outcome
    assert not [command for command in commands(campaign) if "override" in command]


def test_twelve_players_get_through_a_turn_of_war():
    with rehearsal.in_memory(RULES, made(12, "exploration"), 1) as (console, clock):
        rehearsal.play_until(console, clock, 1, lambda state: state.turn == 4)
        assert sum(bool(at.occupier) for at in console.state.locations.values()) > 0


def test_every_command_and_errand_of_a_rulers_occurs():
    """It stops at the first seeds that suffice, so a change of the rules needs no new ones."""
    wanted = {tag for tag, command in RULES.commands.items() if "team" in command.stations}
    wanted |= {"besiege", "attack", "guard", "return", "roll_sway", "give_report"}
    anyway = [(1,), *((1, variant) for variant in VARIANTS), (2,)]
    for which in *anyway, *product(range(2, 20), ("exploration", "powerful")):
        for command in commands(played(*which)):
            wanted -= {command["type"], command.get("errand")}
        if not wanted:
            return
    pytest.fail(f"No bot sent {wanted}.")


def test_each_realm_is_played_from_its_own_station():
    realms = shipped().realms
    for entry in played(1).entries:
        command = entry.commands[0]
        if "team" in RULES.commands[command["type"]].stations:
            is_a_players = realms[command["realm"]].played_by == "player"
            assert entry.station == (f"team-{command['realm']}" if is_a_players else "game")
