def test_everybody_sees_the_latest_announcements_and_the_log_has_them_all(play):
    for number in range(12):
        play.announce(by="umpire", text=f"News {number}")
    shown = [news["text"] for news in play.view("hall")["announcements"]]
    assert shown == [f"News {number}" for number in range(11, 1, -1)]
    assert len(play.log("hall")) == 12
