import csv
import io
from dataclasses import replace

import pytest

from app.bots.urr.balance import needs, pieces
from app.features.balance.games import Failure
from app.system.problems import Problem
from printables.report.builder import Options, Record
from printables.report.urr.history import history_of
from printables.urr.tokens import counters, money, purses, siege, stacks
from tests.app.bots.balance.games import balance_of, rehearsed
from umpire.urr.state import Outcome

SURRENDER = Outcome(winner="prince", how="surrender")
HELD_OUT = Outcome(winner="urr", how="held_out")


@pytest.fixture
def tally():
    return rehearsed("urr")[3]


def finding(results, section, number=0):
    sections = balance_of("urr", results).analysis.sections
    return next(each for each in sections if each.id == section).findings[number]


def in_use(play):
    console = play.console
    record = Record(console.game.blank(console.state.pack), console.journal.active_entries())
    return pieces.most_in_use(history_of(record, Options(secrets=True, names=True)).game)


def test_a_tally_agrees_with_the_game_as_it_ended(tally):
    _, _, rehearsal, _ = rehearsed("urr")
    state = rehearsal.state
    news = [line.text for entry in rehearsal.entries for line in entry.lines]
    fought = [result for result in state.results if result.how not in ("unopposed", "dropped")]

    assert (tally.outcome, tally.turns) == (state.outcome, state.turn.number)
    assert tally.panic[-1] == sum(tally.panic_by_reason.values()) == state.panic
    assert sum(map(len, tally.rituals.values())) == len(state.rituals)
    assert sum(map(sum, tally.rituals.values())) == sum(each.works for each in state.rituals)
    assert tally.food["redbeards"][-1] == sum(
        state.balances["redbeards"][each] for each in ("food", "cattle")
    )
    assert sum(tally.fights) == len(tally.waits_s) == len(fought)
    assert sum(tally.deaths.values()) == sum(bool(c.death) for c in state.characters.values())
    assert tally.hungry.keys() == {
        team for (_, team), paid in state.upkeep.items() if paid.short.food
    }
    assert tally.breaches.keys() == {
        area
        for area in state.ground
        if any(f"{state.area_name(area)} is breached!" in text for text in news)
    }


def test_pieces_are_counted_at_their_peak_and_by_size(play):
    start = in_use(play)
    windfall = {"resource": "gold", "amount": 1000, "reason": "Luck"}

    play.transfer(from_="bank", to="urr", **windfall)
    play.transfer(from_="urr", to="bank", **windfall)

    peak = in_use(play)
    assert start["gold", "in all"] == sum(team.gold for team in play.state.pack.teams.values())
    assert peak["gold", "in all"] == start["gold", "in all"] + 1000
    assert peak["gold", 100] > start["gold", 100]
    assert peak["gold", 1] == start["gold", 1]


def test_a_raised_unit_takes_a_blank_counter_only_if_none_is_printed_for_it(play):
    play.cast_ritual(spell="raise-the-dead", in_colour=3)
    play.add_units(team="urr", kind="infantry", count=1, reason="Volunteers")

    assert (in_use(play)["counters", "raised"], in_use(play)["counters", "blank"]) == (3, 1)


def test_each_spell_has_its_record_and_those_never_cast_are_named(tally):
    won = replace(tally, outcome=SURRENDER, rituals={"feast": (True, False, True)})
    lost = replace(tally, outcome=HELD_OUT, rituals={"feast": (False,)})

    sections = balance_of("urr", [won, lost]).analysis.sections
    (magic,) = (section for section in sections if section.id == "magic")

    _, row = magic.exhibits[0].rows
    assert list(row) == ["Dwarfs’ Culinary Bounty", "Gnomes", "100%", "50%", "100%"]
    assert "“Earthmaw”" in magic.findings[0].detail
    assert "Bounty" not in magic.findings[0].detail


def test_the_kit_is_what_is_really_printed(pack):
    families = [
        *money.families(purses.gold(pack), purses.food(pack)),
        *(family for part in (stacks, counters, siege) for family in part.families(pack)),
    ]
    printed = {family.name: len(family.pieces) for family in families}
    kit = needs.kit(pack)

    assert kit["gold", pack.money.large_gold].has == printed["Large gold"]
    assert kit["food", 1].has == printed["Small food"]
    assert kit["counters", "hired"].has == printed["Troops for hire"]
    assert kit["counters", "raised"].has == printed["Units to raise"]
    assert kit["counters", "blank"].has == printed["Blank counters"]
    assert kit["counters", "damage"].has == printed["Wall damage"]
    tokens = sum(stock.has for (family, _), stock in kit.items() if family == "stacks")
    assert tokens == printed["Small stack tokens"]


def test_a_side_that_nearly_always_wins_is_the_headline(tally):
    early = replace(tally, outcome=SURRENDER, panic=(2, 5, 10))
    results = [early] * 38 + [replace(tally, outcome=HELD_OUT)] * 2

    page = balance_of("urr", results).files("urr")["index.html"].decode()

    assert "<h1>The Prince nearly always wins</h1>" in page
    assert page.index("Bots are not people") < page.index("<main")
    assert "usually on turn 3 of" in finding(results, "wins", 1).headline
    assert "early end" in finding(results, "wins", 1).advice


@pytest.mark.parametrize(
    ("greedy_games", "headline"),
    [
        (0, "The kit has enough pieces"),
        (1, "The kit nearly always has enough pieces"),
        (2, "The kit runs short of some pieces"),
    ],
)
def test_the_kit_must_last_through_nineteen_games_in_twenty(tally, pack, greedy_games, headline):
    greedy = replace(tally, pieces={("counters", "blank"): pack.tokens.blank_counters + 3})
    results = [greedy] * greedy_games + [replace(tally, pieces={})] * (20 - greedy_games)

    found = finding(results, "tokens")

    assert found.headline == headline
    assert ("(3 more)" in found.detail) == ("blank_counters" in found.advice) == (greedy_games > 1)


def test_too_few_tables_or_spare_roles_and_a_hungry_team_each_get_advice(tally):
    hard = replace(
        tally,
        fights=(9,) * tally.turns,
        waits_s=(0, 900),
        deaths={"elves": 60},
        hungry={"gnomes": 4, "urr": 7},
    )

    assert finding([hard], "tables").headline == "4 tables are too few"
    assert "“combat_tables” at 9" in finding([hard], "tables").advice
    assert finding([hard], "roles").headline == "The spare roles run out in every game"
    assert "for Elves" in finding([hard], "roles").advice
    assert "usually on turn 7" in finding([hard], "food").detail
    assert "Gnomes" in finding([hard], "food").advice


def test_a_day_on_which_nothing_happens_still_has_a_report(tally):
    nothing = {"hungry": {}, "panic_by_reason": {}, "breaches": {}, "deaths": {}, "pieces": {}}
    nothing["rituals"] = {}
    quiet = replace(tally, outcome=HELD_OUT, panic=(0,), fights=(0,), waits_s=(), **nothing)

    page = balance_of("urr", [quiet]).files("urr")["index.html"].decode()

    assert "No wall is ever breached" in page
    assert "No ritual is ever cast" in page
    assert "No fight ever comes to a table" in page
    assert 'href="#walls"' not in page


def test_nothing_is_claimed_of_a_job_that_is_kept_on_paper(tally, pack):
    on_paper = pack.model_copy(update={"on_paper": ("upkeep", "magic")})

    analysis = balance_of("urr", [tally], on_paper).analysis

    assert not {"food", "magic"} & {section.id for section in analysis.sections}
    assert analysis.doubt.endswith("keeps on paper: upkeep and magic.")


def test_a_game_that_failed_is_named_by_its_seed_and_the_rest_are_kept(tally):
    balance = balance_of("urr", [tally, Failure("The bots fell out."), tally])

    files = balance.files("urr")

    rows = list(csv.DictReader(io.StringIO(files["games.csv"].decode("utf-8-sig"))))
    assert [(row["Seed"], row["Why it was not finished"]) for row in rows] == [
        ("1", ""),
        ("2", "The bots fell out."),
        ("3", ""),
    ]
    assert [row["Fights"] for row in rows[:2]] == [str(sum(tally.fights)), ""]
    assert "1 of the 3 games could not be finished" in files["index.html"].decode()
    assert balance.as_json()["failures"] == [{"seed": 2, "why": "The bots fell out."}]
    assert sum(balance.as_json()["wins"].values()) == 2


def test_with_no_game_finished_there_is_only_the_cause():
    with pytest.raises(Problem, match=r"No game was finished\. Seed 1: The bots fell out\."):
        balance_of("urr", [Failure("The bots fell out.")])


def test_a_name_in_the_pack_stays_text(tally, pack):
    odd = pack.teams["gnomes"].model_copy(update={"name": "<i>=Gnomes"})
    renamed = pack.model_copy(update={"teams": pack.teams | {"gnomes": odd}})

    files = balance_of("urr", [replace(tally, hungry={"gnomes": 2})], renamed).files("my <i> pack")

    assert b"<i>" not in files["index.html"]
    assert b"--event &#34;my &lt;i&gt; pack&#34;" in files["index.html"]


def test_a_city_that_falls_is_said_to_be_taken_since_a_storm_is_a_turn(tally):
    taken = replace(tally, outcome=Outcome(winner="prince", how="centre"))
    assert finding([taken, taken], "wins", 1).detail.startswith("It is taken in")
