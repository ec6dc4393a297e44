import pytest

from tests.umpire.scenes import PRINCE, URR, amend, refused, without_team
from tests.umpire.urr.sieges import cast, raid_on
from tests.umpire.urr.talks import RED, treaty
from umpire.engine.refusals import Forbidden


def end(play, winner="urr"):
    return play.declare_winner(winner=winner, reason="The rains came")


def slide(play):
    return play.view("hall")["slide"]


def story(play, team):
    play.show_slide(slide=f"team-{team}", reveal=True)
    return slide(play)["story"]


def test_the_slides_run_from_the_outcome_through_every_team_to_the_close(play):
    end(play)
    shown = []
    while coming := play.view()["debrief"]["next"]:
        preview = play.view()["debrief"]["preview"]
        play.show_slide(slide=coming["id"])
        assert slide(play) == preview
        shown.append(preview["title"])
    teams = [team.name for team in play.state.pack.teams.values()]
    assert shown == ["Urr stays free", *teams, "Thank you for playing"]
    play.show_slide()
    assert slide(play) is None


def test_during_play_the_console_asks_before_each_teams_secrets_and_previews_none(play):
    play.show_slide(slide="opening")
    assert slide(play)["title"] == "The story so far"
    assert play.view()["debrief"]["preview"] is None
    with refused("The game is not over") as caught:
        play.show_slide(slide="team-urr", override="So ruled")
    play.show_slide(**caught.value.remedies[0].command)
    assert slide(play)["story"]["verdict"] == "Still fighting"
    with refused("The game is not over"):
        play.show_slide(slide="team-gnomes")


def test_only_the_game_umpire_shows_a_slide_and_only_one_that_there_is(play):
    with refused(kind=Forbidden):
        play.show_slide(by="umpire", slide="opening")
    with refused("There is no slide called “team-mice”"):
        play.show_slide(slide="team-mice")


def test_teams_and_tables_are_sent_no_slide_and_the_hall_no_preview(play):
    end(play)
    before = {
        station: (play.view(station), play.log(station)) for station in ("team-urr", "table-1")
    }
    play.show_slide(slide="team-gnomes")
    assert before == {station: (play.view(station), play.log(station)) for station in before}
    assert play.view("hall")["debrief"] is None


def test_stepping_leaves_the_end_to_be_undone_and_the_slide_goes_for_good(play):
    ended = end(play)
    play.show_slide(slide="team-urr")
    assert play.console.log(play.console.stations["game"]).to_undo().seq == ended
    play.undo(target=ended)
    assert slide(play) is None
    end(play)
    assert slide(play) is None


def test_stepping_adds_nothing_to_the_log(play):
    before = play.log()
    play.show_slide(slide="opening")
    assert play.log() == before


def test_so_it_does_when_a_correction_reopens_the_game(play):
    end(play)
    play.show_slide(slide="team-urr")
    play.correct_turn(number=1, week=1, reason="Too soon")
    assert slide(play) is None
    end(play)
    assert slide(play) is None


def test_trying_the_slides_does_not_begin_the_game_or_keep_a_team_in_the_pack(play):
    story(play, "elves")
    without_team(play, "elves")
    assert slide(play) is None


def test_a_teams_secrets_are_its_briefings_and_all_that_it_did_unseen_in_any_turn(play):
    treaty(play)
    raid_on(play, "stores/urr", 3)
    cast(play, "omens", override="So ruled")
    play.end_turn()
    raid_on(play, "treasury/gnomes", 3)
    assert story(play, PRINCE)["secrets"] == [
        *play.state.pack.teams[PRINCE].secrets,
        "Sent raiders against Urr’s food stores and the Gnomes’ treasury.",
        "Worked magic: Omens.",
        "Grand Necromancer and Bretwalda of Recruiting each carried the Loathsome Weapon.",
        "Captain of the Imperial Guard was a great warrior.",
        "Prince of Darkness could escape any duel by magic.",
        "Dealt in secret with the Redbeards.",
    ]


def test_its_deals_say_with_whom_and_how_each_ended_the_broken_first(play):
    treaty(play, RED, "gnomes", secret=False)
    treaty(play, RED, "elves", proven=False)
    play.end_agreement(agreement=treaty(play), how="broken", by_=RED)
    assert [(deal["others"], deal["verdict"]) for deal in story(play, RED)["deals"]] == [
        ([PRINCE], "Broken by Redbeards"),
        (["elves"], "Never proven"),
        (["gnomes"], "Kept"),
    ]


def test_its_fate_is_its_side_what_it_has_left_and_its_dead(play):
    play.set_allegiance(team=RED, allegiance="prince")
    play.record_fate(character="chief-merchant", fate="dead", cause="duel")
    play.transfer(from_=RED, to=URR, resource="gold", amount=50)
    end(play)
    verdicts = [story(play, team)["verdict"] for team in (URR, PRINCE, RED, "elves")]
    assert verdicts == ["Victorious", "Defeated", "Lost beside the Prince", "On nobody’s side"]
    told = story(play, RED)
    assert told["dead"] == "Chief Merchant died in a duel."
    assert [f"{each['number']} {each['label']}" for each in told["figures"]] == [
        *("0 areas held", "10 units left", "0 units lost", "45 food", "100 gold")
    ]


@pytest.mark.parametrize(
    ("briefing", "aim"),
    [
        ("## Our aims\n\n**Last to turn\n{turns.last_turn}.** Then lunch.", "Last to turn 12"),
        ("## What you want\n\n- Bread\n- Peace", "Bread"),
        ("## Our aims\n\n## The rest\n\nNothing.", "Keep the city free"),
    ],
)
def test_a_pack_with_no_words_for_a_slide_still_gives_one(play, briefing, aim):
    changes = {"teams__urr__aims": [], "teams__urr__secrets": [], "turns__last_turn": 12}
    amend(play, briefings__urr=briefing, **changes)
    told = story(play, URR)
    assert told["aims"] == [aim]
    assert told["secrets"][-1] == "Began the day with 10 food and 200 gold."
