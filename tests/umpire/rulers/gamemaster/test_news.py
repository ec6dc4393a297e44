from tests.umpire.rulers.scenes import refused


def test_an_announcement_reaches_every_screen_with_the_newest_first(play):
    for text in "Plague", "Comet":
        play.announce(text=text)
    assert [news["text"] for news in play.view("hall")["announcements"]] == ["Comet", "Plague"]


def test_the_campaign_ends_with_a_winner_or_without(acting):
    ended = acting.end_campaign(text="By acclaim.", winner="corrin")
    assert acting.view("hall")["outcome"]["headline"] == "Corrin wins"
    acting.undo(target=ended)
    acting.end_campaign(text="We ran out of evenings.")
    assert acting.view("hall")["outcome"]["headline"] == "The campaign is over"


def test_nothing_is_played_after_the_end(acting):
    acting.end_campaign(text="Enough.")
    for command in acting.next_phase, acting.roll_conflict:
        with refused("The campaign is over."):
            command()
    with refused("The campaign is over."):
        acting.say_done(by="team-ashmoor")


def test_everybody_has_the_news_of_land_changing_hands_for_this_turn_and_the_next(acting):
    acting.take("ashmoor", "corrin-north", "corrin-east", "corrin-south")
    acting.besiege("ashmoor", 2, "corrin-west")
    won = acting.go_to("warfare", turn=3).confirm_result(winner="attack")

    def news():
        return [each["text"] for each in acting.view("hall")["map_news"]]

    conquest = [
        "The Region of Corrin now belongs to Ashmoor.",
        "West Corrin passes from Corrin to Ashmoor.",
    ]
    assert news() == conquest
    acting.undo(target=won)
    assert news() == []
    acting.confirm_result(winner="attack")
    acting.go_to("end", turn=4)
    assert news() == conquest
    acting.go_to("start")
    assert news() == []
