"""The chronicle says what happened, to whom, and in the order in which it did."""

from tests.printables.report.reports import content_of, rows_of
from tests.umpire.scenes import PRINCE, URR, Fight, lay


def chronicle(play):
    chapters = content_of(play).page["chapters"]
    return " ".join(text for each in chapters for text in (*each.paragraphs, *each.secrets))


def test_an_ally_who_mans_a_wall_is_not_said_to_hold_it(play):
    play.declare_storm()
    lay(play, "attack", "outer-wall-1", override="Scene")
    play.close_commitments(side="attack")
    lay(play, "defence", "outer-wall-1", team="gnomes", override="Scene")
    play.close_commitments(side="defence")
    play.assign_table(area="outer-wall-1", table=1)
    play.record_result(table=1, winner="attack")
    assert "The Dark Empire won Outer wall 1 from Urr." in chronicle(play)


def test_the_cover_counts_ground_that_fell_on_paper(play):
    play.start_clock()
    play.correct_area(area="quarter-1", holder=PRINCE, reason="From paper")
    play.declare_winner(winner="urr", reason="Time is up")
    assert "got as far as the Temple Quarter" in content_of(play).page["cover"].words


def test_a_raid_on_a_person_is_told_with_what_came_of_it(play):
    play.start_clock()
    play.lodge_raid(team=PRINCE, target="person/fabian")
    play.resolve_raid(party="dark-empire-party-1", story="Ordinary", die=3)
    assert (
        "The Dark Empire’s raiders went after Urr’s Captain Regent Fabian, but did no harm."
        in chronicle(play)
    )


def test_a_raid_that_was_entered_late_is_told_in_its_own_turn(play):
    play.start_clock()
    play.end_turn()
    play.lodge_raid(team=PRINCE, target="person/fabian", for_turn=1)
    play.resolve_raid(party="dark-empire-party-1", story="Ordinary", die=3)
    chapters = content_of(play).page["chapters"]
    assert ["raiders went after" in " ".join(each.secrets) for each in chapters] == [True, False]


def test_a_prisoner_is_taken_and_then_goes_free(play):
    play.start_clock()
    play.record_fate(character="fabian", fate="captured", captor=PRINCE)
    play.record_fate(character="fabian", fate="back_to_normal")
    assert chronicle(play) == (
        "The Dark Empire took Urr’s Captain Regent Fabian prisoner. "
        "Urr’s Captain Regent Fabian, held by the Dark Empire, went free."
    )


def test_an_agreement_that_was_dropped_unproven_never_took_effect(play):
    made = play.record_agreement(parties=[URR, "gnomes"], text="Peace", secret=False)
    play.end_agreement(agreement=str(made), how="ended", by_="gnomes")
    [treaty] = rows_of(content_of(play).tables["treaties"])
    assert treaty["Fate"] == "Never took effect: dropped by the Gnomes."
    assert "treaty" not in chronicle(play)


def test_the_cannon_fires_before_its_wall_falls(play):
    play.start_clock()
    play.fire_cannon(wall="outer-wall-2", spotting=False, dice=[6], override="Scene")
    assert "cannon fired at Outer wall 2, and brought it down in rubble." in chronicle(play)
    assert chronicle(play).count("rubble") == 1


def test_a_defence_that_outlasts_the_rounds_has_held(play):
    fight = Fight(play, "1 infantry", "1 militia")
    for _ in range(3):
        fight.melee(0, 0)
    fight.close_fight()
    [battle] = content_of(play).page["battles"]
    assert battle.verdicts == {"defence": "held"}


def test_a_turn_of_a_minute_is_not_one_of_minutes(play):
    play.start_clock()
    play.wait(minutes=1)
    play.end_turn()
    assert "One turn took 1 minute of play" in content_of(play).page["timings"].summary


def test_the_city_goes_by_the_name_that_the_pack_gives_it(play, pack):
    play.load_pack(pack=pack.model_copy(update={"city_name": "Ghent"}).model_dump(mode="json"))
    play.start_clock()
    play.set_allegiance(team="elves", allegiance="urr")
    play.raise_panic(reason="Dread", by_=10)
    page = content_of(play).page
    assert "The Elves declared for Ghent." in chronicle(play)
    assert page["chapters"][-1].ending.startswith("Ghent could bear no more")
    assert "Ghent’s side" in [camp.name for camp in page["cover"].camps]
