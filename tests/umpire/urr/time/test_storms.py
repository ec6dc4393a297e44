import pytest

from tests.umpire.scenes import refused


def turn(play, *keys):
    return tuple(play.view()["turn"][key] for key in keys)


def test_a_storm_declared_in_administration_makes_the_turn_tactical_and_everybody_hears(play):
    play.declare_storm(by="umpire")
    assert turn(play, "number", "kind") == (1, "tactical")
    assert "storms the walls" in play.view("hall")["announcements"][0]["text"]


@pytest.mark.parametrize(("declared_at", "left"), [(3, 27), (9, 22), (14, 22)])
def test_a_storm_keeps_the_time_already_run_but_eight_minutes_at_most(play, declared_at, left):
    play.start_clock()
    play.wait(minutes=declared_at)
    play.declare_storm()
    assert turn(play, "remaining_s") == (left * 60,)


def test_a_later_declaration_is_offered_a_booking_or_a_late_entry(play):
    play.end_turn()
    play.start_clock()
    play.wait(minutes=10)
    with refused("during Administration") as caught:
        play.declare_storm(by="umpire")
    assert [remedy.command for remedy in caught.value.remedies] == [{"type": "book_storm"}]
    play.declare_storm(by="umpire", override=caught.value.override)
    assert turn(play, "kind") == ("tactical",)


def test_tactical_turns_belong_to_the_coming_week_and_he_may_storm_again(play):
    play.end_turn()
    seen = []
    for storms in False, True, True, False:
        assert turn(play, "kind") == ("strategic",)
        if storms:
            play.declare_storm()
        seen += turn(play, "week")
        play.end_turn()
    assert (*seen, *turn(play, "week")) == (5, 6, 6, 6, 7)


def test_if_he_storms_at_once_the_long_turn_comes_after(storming):
    assert turn(storming, "remaining_s") == (30 * 60,)
    storming.end_turn()
    assert turn(storming, "number", "week", "remaining_s") == (2, 1, 45 * 60)


def test_a_turn_is_stormed_only_once(storming):
    with refused("already a storm"):
        storming.declare_storm(override="Again")


def test_a_booked_storm_is_secret_until_it_opens_the_next_turn_and_no_other(play):
    play.book_storm(by="umpire")
    assert play.log("hall") == []
    assert play.view("team-urr")["storm"]["booked"] is None
    play.end_turn()
    assert turn(play, "kind") == ("tactical",)
    assert "storms the walls" in play.log("hall")[-1].text
    play.end_turn()
    assert turn(play, "kind") == ("strategic",)


def test_a_booking_can_be_cancelled(play):
    play.book_storm()
    play.cancel_booked_storm()
    play.end_turn()
    assert turn(play, "kind") == ("strategic",)


def test_no_storm_is_booked_beyond_the_last_turn(play):
    play.call_last_turn(turn="this")
    with refused("last turn"):
        play.book_storm()


def test_undoing_a_storm_gives_back_the_turn_as_it_was(play):
    play.start_clock()
    play.wait(minutes=12)
    play.undo(target=play.declare_storm())
    assert turn(play, "kind", "remaining_s") == ("strategic", 33 * 60)


def test_a_storm_after_minute_eight_opens_in_its_magic_phase(play):
    play.start_clock()
    play.wait(minutes=9, seconds=11.0006)
    play.declare_storm()
    assert play.view()["turn"]["phases"] == ["magic"]


def test_a_booked_storm_is_announced_as_it_opens_and_the_news_passes_with_its_turn(play):
    play.declare_storm()
    play.book_storm()
    play.end_turn()
    news = [each["text"] for each in play.view("hall")["announcements"]]
    assert news == ["The Prince storms the walls! Turn 2 is tactical."]
    play.end_turn()
    assert play.view("hall")["announcements"] == []
