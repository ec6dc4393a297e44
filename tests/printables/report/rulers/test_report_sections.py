"""Each section of the report, from a short campaign whose facts are known."""

from tests.app.bots.rulers.campaigns import made
from tests.printables.report.reports import all_text, content_of, files_of, rows_of
from tests.printables.report.rulers.scenes import ASH, BRACK, besiege, make_treaty
from tests.umpire.rulers.scenes import small_world


def rows(play, table, secrets=True):
    return rows_of(content_of(play, secrets).tables[table])


def test_there_is_a_report_before_the_campaign_begins_and_in_its_first_moment(play):
    assert "5 Realms and 7 Regions await the first turn." in all_text(files_of(play, secrets=True))
    play.go_to("start")
    assert "There is nothing to tell yet." in all_text(files_of(play))


def test_a_siege_is_told_with_its_dice_and_moves_the_charts_and_the_luck(play):
    besiege(play.go_to("action"), "greywood-north", [6, 5, 1], [2])
    summer = rows(play, "chronicle")[1]
    assert summer["Title"] == "Ashmoor takes North Greywood"
    assert summer["What happened"].endswith("part of Ashmoor.")
    (siege,) = rows(play, "conflicts")
    assert [siege[f"{side}’s dice"] for side in ("Attacker", "Defender")] == ["6 5 1", "2"]
    assert (siege["Defender"], siege["Result"], siege["By a ruling"]) == ("the wild", "Taken", "no")
    ours = [
        (it["Production"], it["Might"]) for it in rows(play, "charts") if it["Realm"] == "Ashmoor"
    ]
    assert ours == [("17", "0"), ("17", "3"), ("20", "3"), ("20", "3")]
    (luck,) = rows(play, "luck")
    assert (luck["Dice"], luck["Successes"], luck["Expected"]) == ("3", "2", "1.00")


def test_a_beaten_guard_is_the_loser_and_not_the_owner_of_the_region(play):
    play.go_to("action").order(play.army("corrin", 3), "guard", region=BRACK)
    play.order(play.army(ASH, 2), "attack", region=BRACK)
    play.go_to("warfare", turn=2).confirm_result(winner="attack")
    assert rows(play, "conflicts")[0]["Defender"] == "Corrin"
    assert "Corrin" in rows(play, "chronicle")[1]["What happened"]


def test_a_realm_keeps_its_dashes_from_chart_to_chart(play):
    play.go_to("action").hand_over_location(location="greywood-south", to="eastmarch")
    drawn = [
        {trace.series.name: trace.dashes for trace in graph.chart.traces}
        for graph in content_of(play).page["graphs"]
    ]
    assert len({tuple(chart) for chart in drawn}) > 1  # Their ranks differ.
    assert all(chart == drawn[0] for chart in drawn)
    assert len(set(drawn[0].values())) == 5


def test_a_result_that_the_gamemaster_changed_says_so(play):
    besiege(play.go_to("action"), "greywood-north", [6], [2], winner="defence", result="broken")
    (siege,) = rows(play, "conflicts")
    assert (siege["Result"], siege["By a ruling"]) == ("Attackers Broken", "yes")


def test_a_treaty_names_who_marched_against_it_and_who_renounced_it(play):
    make_treaty(play.go_to("action"))
    assert content_of(play).page["pacts"][0].fate == "It holds."
    besiege(play, "brackwater-north", [1], [6])
    play.renounce_treaty(realm=BRACK, treaty=next(iter(play.state.treaties)))
    page = content_of(play, secrets=False).page
    assert page["pacts"][0].fate == (
        "Ashmoor marched against Brackwater in Winter of year 1. "
        "Brackwater renounced it in Spring of year 2."
    )
    assert page["reigns"][ASH].endswith("It made 1 Treaty, and broke it.")


def test_the_replay_follows_regions_that_appear_and_cease(play):
    play.go_to("action").add_region(name="Newland", neighbours=["corrin"])
    play.go_to("action")
    play.link_regions(region="greywood", other=BRACK)
    for quarter, realm in {"west": ASH, "north": ASH, "east": BRACK, "south": "eastmarch"}.items():
        play.hand_over_location(location=f"greywood-{quarter}", to=realm)
    frames = content_of(play).page["frames"]
    names = [{region.name for region in it.regions} & {"Newland", "Greywood"} for it in frames]
    assert names == [{"Greywood"}, {"Newland", "Greywood"}, {"Newland"}]
    assert [it.heading for it in frames[1:]] == ["Newland is found", "The end of Greywood"]
    assert b"Newland" in files_of(play)["index.html"]


def test_the_report_tells_of_realms_and_regions_that_the_gamemaster_adds_and_removes(play):
    make_treaty(play.go_to("action"))
    play.add_realm(name="Norland", ruler="Ysolde", region="highfell")
    play.go_to("action").remove_realm(realm=BRACK)
    play.go_to("action").remove_region(region="greywood")
    page = files_of(play)["index.html"].decode()
    assert "Norland arose under Ysolde." in page
    assert "Brackwater passed from the map." in page
    assert "The mapmakers struck Greywood from the map." in page


def test_a_realm_that_loses_its_last_region_gives_the_year_its_title(play):
    play.go_to("action").reassign_region(region="corrin", owner=BRACK)
    page = content_of(play).page
    assert page["years"][0].title == "The ruin of Corrin"
    assert (page["ranking"][0], page["ranking"][-1]) == (BRACK, "corrin")


def test_what_was_undone_did_not_happen(play):
    play.go_to("action")
    before = files_of(play, secrets=True)
    play.undo(target=play.hand_over_location(location="greywood-north", to=ASH))
    assert files_of(play, secrets=True) == before


def test_the_nights_between_evenings_are_not_counted(play):
    play.go_to("action").wait(minutes=20)
    play.say_done(realm=BRACK)
    play.wait(minutes=7 * 24 * 60)
    play.say_done(realm=ASH)
    play.wait(minutes=5)
    play.next_phase(override="Corrin has gone home")
    timings = content_of(play).page["timings"]
    assert timings.summary.startswith("Play took 25 minutes in 2 sittings")
    assert rows(play, "turns")[0]["Action, seconds"] == "1500"
    assert [block.bar.name for block in timings.last_done] == ["Ashmoor"]
    assert rows(play, "overrides")[-1]["Reason"] == "Corrin has gone home"


def test_turns_that_are_called_weeks_are_told_four_to_a_chapter(new_campaign):
    play = new_campaign(calendar=small_world().calendar.model_copy(update={"turn_is": "week"}))
    years = content_of(play.go_to("action", turn=5)).page["years"]
    assert [(year.name, year.seasons[-1].name) for year in years] == [
        ("Weeks 1 to 4", "Week 4"),
        ("Weeks 5 to 8", "Week 5"),
    ]


def test_with_many_realms_a_chart_draws_the_leaders_and_the_table_has_all(new_campaign):
    world = made(6, "standard")
    play = new_campaign(realms=world.realms, map=world.map).go_to("action")
    graph = content_of(play).page["graphs"][0]
    assert len(graph.chart.traces) == 6
    assert len({row["Realm"] for row in rows(play, "charts")}) == 9
