"""What each section says of a game that is short enough to check by eye."""

import pytest

from tests.printables.report.reports import all_text, content_of, files_of, rows_of
from tests.umpire.scenes import PRINCE, URR, Fight, contest, without_team
from tests.umpire.urr.talks import SPARE, load


def rows(play, name, **options):
    return rows_of(content_of(play, **options).tables[name])


def test_a_game_that_has_not_begun_has_its_map_and_says_so(play):
    page = all_text(files_of(play, secrets=True))
    assert "The siege is yet to come" in page
    assert "Map of the city" in page
    assert 'id="chronicle"' not in page


def test_a_team_that_left_the_pack_before_play_is_only_in_the_ledger(play):
    without_team(play, "elves")
    play.start_clock()
    tables = content_of(play).tables
    assert [name for name, table in tables.items() if "Elves" in str(table)] == ["ledger"]


def test_a_chapter_opens_with_what_mattered_most_and_is_named_for_it(play):
    play.start_clock()
    play.announce(text="Lunch is served")
    play.transfer(from_="bank", to=URR, resource="gold", amount=5)
    play.change_wall(wall="outer-wall-3", steps=7, reason="A mine")
    [chapter] = content_of(play, secrets=False).page["chapters"]
    assert chapter.title == "A breach in Outer wall 3"
    assert chapter.paragraphs == [
        "Outer wall 3 came down in rubble.",
        "A breach of the outer wall drove panic to 1 of 10.",
        "The criers called: “Lunch is served”.",
    ]


def test_what_was_undone_did_not_happen(play):
    play.start_clock()
    before = content_of(play).tables
    play.undo(target=play.record_fate(character="fabian", fate="dead"))
    play.undo(target=play.transfer(from_="bank", to=URR, resource="gold", amount=5))
    assert content_of(play).tables == before


def test_a_fight_has_its_dice_its_losses_and_its_frames_in_the_replay(play):
    fight = Fight(play, "2 infantry", "1 militia")
    fight.melee([6, 6], [1])
    fight.close_fight()
    content = content_of(play)
    [told] = rows_of(content.tables["fights"])
    dice = [(row["Unit"], row["Die"]) for row in rows_of(content.tables["dice"]) if row["Die"]]
    _, laid, won, _ = content.page["frames"]

    assert (told["Winner"], told["Defender’s steps lost"]) == ("attack", "4")
    assert dice == [
        ("Dark Empire Infantry 1", "6"),
        ("Dark Empire Infantry 2", "6"),
        ("Urr Militia 1", "1"),
    ]
    assert (laid.contested, len(laid.view.stacks)) == (["field-1"], 2)
    holders = [next(a.holder for a in f.areas if a.id == "field-1") for f in (laid, won)]
    assert holders == [None, PRINCE]


@pytest.mark.parametrize("entered", [([6, 6], [1]), (4, 0)], ids=["dice", "hits"])
def test_luck_is_the_hits_scored_against_those_expected(play, entered):
    """Against thresholds of 5 and 9, a score of 4 hits on every face, and twice on a 5 or a 6."""
    changes = {"combat__hit_thresholds": [5, 9], "unit_types__infantry__melee": 4}
    fight = Fight(play, "2 infantry", "1 militia", **changes)
    fight.melee(*entered)
    prince = next(row for row in rows(play, "luck") if row["Who"] == "The Prince’s side")
    assert (prince["Dice"], prince["Hits"], prince["Hits expected"]) == ("2", "4", "2.67")
    assert prince["Chance of straying so far"] == f"{1 / 9:.4f}"


def test_a_treaty_says_who_broke_it_and_when(play):
    made = play.record_agreement(parties=[URR, "gnomes"], text="Peace", secret=False)
    play.end_turn()
    play.end_agreement(agreement=str(made), how="broken", by_="gnomes")
    [treaty] = rows(play, "treaties", secrets=False)
    assert (treaty["Broken by"], treaty["Fate"]) == ("Gnomes", "Broken by the Gnomes in turn 2.")
    assert rows(play, "chronicle")[-1]["Text"] == "The Gnomes broke faith with Urr."


def test_the_dead_have_their_slayers_their_players_and_their_successors(play):
    load(play)
    duel = str(play.begin_duel(a="chief-judge", b="trade-master"))
    play.roll_follow_through(duel=duel, dice={"a": [6], "b": [6]})
    play.roll_duel(duel=duel, dice={"a": [1], "b": [5]})
    play.judge_duel(duel=duel, verdict="dead")
    play.recast(character="chief-judge", role=SPARE)
    [grave] = rows(play, "dead")
    assert grave["How"] == "Died in a duel with Urr’s Trade Master"
    assert (grave["Player"], grave["Successor"]) == ("Bo", "Harbour Master")
    assert rows(play, "duels")[0]["First’s dice"] == "test 6; fight 1"
    assert {"Player": "Bo", "Team": "Urr", "Roles": "Chief Judge, then Harbour Master"} in rows(
        play, "players"
    )


def test_a_turn_is_timed_against_its_plan_with_its_pauses_apart(play):
    play.start_clock()
    play.wait(minutes=10)
    play.pause_clock()
    play.wait(minutes=7)
    play.start_clock()
    play.wait(minutes=2)
    play.end_turn()
    play.wait(minutes=1)
    assert content_of(play, secrets=False).page["timings"].turns == [
        (1, "strategic", 45 * 60, 12 * 60, 7 * 60)
    ]


def test_a_fight_waits_from_the_closing_of_the_defence_until_it_has_a_table(play):
    contest(play, "field-1", "field-8")
    for area in "field-1", "field-8":
        play.wait(seconds=20)
        play.assign_table(area=area, table=1)
        play.wait(minutes=3)
        play.record_result(table=1, winner="defence")
    fights = content_of(play, secrets=False).page["timings"].fights
    assert fights == [(1, "Field 1", 1, 20, 180), (1, "Field 8", 1, 220, 180)]


def test_an_override_is_listed_only_if_it_passed_a_rule(play):
    play.announce(text="Hello", override="Needless")
    play.cast_ritual(spell="omens", in_colour=3, override="So ruled", signed="Uma")
    [override] = rows(play, "overrides")
    assert (override["By"], override["Reason"]) == ("Uma", "So ruled")
    assert (
        rows_of(files_of(play, secrets=True, names=False)["overrides.csv"])[0]["By"]
        == "Game umpire"
    )
