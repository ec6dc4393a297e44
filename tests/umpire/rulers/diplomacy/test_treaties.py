from tests.umpire.rulers.scenes import refused


def draft(play, **terms):
    """Its id, once it is delivered."""
    peace = {"to": "corrin", "title": "The Peace", "text": "No war"} | terms
    letter = str(play.draft_treaty(by="team-ashmoor", **peace))
    play.go_to("action")
    return letter


def made(play, **terms):
    letter = draft(play, **terms)
    play.reply(by="team-corrin", letter=letter, accepts=True)
    play.go_to("action")
    return letter


def known_to(play, station):
    return [treaty["title"] for treaty in play.view(station)["treaties"]]


def test_a_treaty_pays_for_its_messenger_too(acting):
    acting.draft_treaty(by="team-ashmoor", to="corrin", title="The Peace", text="No war")
    assert acting.purse("ashmoor").items() >= {"wealth": 2, "influence": 1}.items()


def test_it_binds_once_the_other_rulers_yes_has_come_back(acting):
    letter = draft(acting)
    with refused("Say whether you accept it."):
        acting.reply(by="team-corrin", letter=letter, text="Perhaps")
    acting.reply(by="team-corrin", letter=letter, accepts=True)
    assert known_to(acting.go_to("start"), "game") == []
    assert known_to(acting.go_to("action"), "hall") == ["The Peace"]


def test_a_no_makes_none(acting):
    acting.reply(by="team-corrin", letter=draft(acting), accepts=False)
    assert known_to(acting.go_to("action"), "game") == []
    assert "a no to the draft of “The Peace”" in acting.heard("team-ashmoor")


def test_a_draft_can_be_answered_in_a_later_turn(acting):
    letter = draft(acting)
    acting.go_to("action").reply(by="team-corrin", letter=letter, accepts=True)
    assert known_to(acting.go_to("action"), "hall") == ["The Peace"]


def test_a_secret_treaty_is_known_only_to_its_parties(acting):
    treaty = made(acting, public=False)
    assert known_to(acting, "team-ashmoor") == known_to(acting, "team-corrin") == ["The Peace"]
    acting.renounce_treaty(by="team-corrin", treaty=treaty)
    assert known_to(acting, "team-brackwater") == []
    assert "Peace" not in acting.heard("team-brackwater")


def test_either_party_renounces_it_at_once_and_nobody_else(acting):
    treaty = made(acting)
    with refused("Brackwater is bound by no such Treaty."):
        acting.renounce_treaty(by="team-brackwater", treaty=treaty)
    acting.renounce_treaty(by="team-corrin", treaty=treaty)
    assert "Corrin renounces “The Peace”." in acting.heard("hall")
    with refused("Ashmoor is bound by no such Treaty."):
        acting.renounce_treaty(by="team-ashmoor", treaty=treaty)


def test_a_treaty_stops_no_army_but_is_named_beside_the_conflict(acting):
    made(acting)
    acting.besiege("ashmoor", 2, "corrin-north", start="corrin")
    assert acting.go_to("warfare").view("hall")["conflicts"][0]["treaties"] == ["The Peace"]
