"""Messages, replies and Agents."""

from tests.umpire.rulers.scenes import refused


def hail(play, to="corrin"):
    return str(play.send_messenger(by="team-ashmoor", to=to, text="Hail, cousin"))


def texts(play, realm):
    return [letter["text"] for letter in play.letters(realm)]


def test_a_message_is_unknown_to_its_receiver_until_the_action_phase_after_it_arrives(acting):
    hail(acting)
    assert texts(acting.go_to("start"), "corrin") == []
    assert texts(acting.go_to("action"), "corrin") == ["Hail, cousin"]
    assert "Corrin receives from Ashmoor a message: “Hail, cousin”" in acting.heard("team-corrin")
    assert "cousin" not in acting.heard("team-brackwater")


def test_a_reply_goes_home_free_with_the_messenger_and_is_delivered_next_turn(acting):
    letter = hail(acting)
    before = acting.go_to("action").purse("corrin")
    acting.reply(by="team-corrin", letter=letter, text="Well met")
    assert acting.purse("corrin") == before
    assert "Well met" not in texts(acting.go_to("start"), "ashmoor")
    assert "Well met" in texts(acting.go_to("action"), "ashmoor")


def test_a_later_reply_takes_a_messenger_of_ones_own(acting):
    letter = hail(acting)
    acting.go_to("action", turn=3).reply(by="team-corrin", letter=letter, text="Well met")
    assert acting.purse("corrin")["wealth"] == 2
    assert "Well met" in texts(acting.go_to("action"), "ashmoor")


def test_a_reply_can_be_replied_to(acting):
    letter = hail(acting)
    reply = acting.go_to("action").reply(by="team-corrin", letter=letter, text="Well met")
    acting.go_to("action").reply(by="team-ashmoor", letter=str(reply), text="Likewise")
    assert "Likewise" in texts(acting.go_to("action"), "corrin")


def test_only_its_receiver_answers_a_letter_once_it_is_delivered_and_only_once(acting):
    answer = {"letter": hail(acting), "text": "Well met"}
    with refused("No such letter has been delivered."):
        acting.reply(by="team-corrin", **answer)
    with refused("No such letter has been delivered."):
        acting.go_to("action").reply(by="team-brackwater", **answer)
    with refused("Write your reply."):
        acting.reply(by="team-corrin", letter=answer["letter"])
    acting.reply(by="team-corrin", **answer)
    with refused("That has been answered already."):
        acting.reply(by="team-corrin", **answer)


def test_nobody_sends_a_messenger_to_themselves(acting):
    with refused("needs no Messenger"):
        hail(acting, to="ashmoor")


def test_an_agent_waits_for_the_gamemasters_report_and_brings_it_home(acting):
    agent = str(acting.send_agent(by="team-ashmoor", region="corrin", mission="Count spears"))
    with refused("No such letter has been delivered."):
        acting.give_report(letter=agent, text="Too soon")
    assert acting.go_to("action", turn=3).where(agent) == "corrin"
    report = str(acting.give_report(letter=agent, text="Two hundred"))
    assert "Two hundred" not in texts(acting.go_to("start"), "ashmoor")
    assert "Two hundred" in texts(acting.go_to("action"), "ashmoor")
    assert (acting.state.travellers, texts(acting, "corrin")) == ({}, [])
    with refused("takes no reply"):
        acting.reply(by="team-ashmoor", letter=report, text="Thanks")


def test_the_log_says_nothing_of_a_letter_that_has_arrived_but_is_not_delivered(acting):
    letter = hail(acting)
    assert acting.go_to("start").state.letters[letter].stage == "arrived"
    assert "cousin" not in acting.heard("team-corrin")


def owed_by_the_gamemaster(play):
    return [each.text for each in play.console.view(play.console.stations["game"]).to_answer]


def test_a_players_message_to_a_gamemasters_realm_needs_an_answer_that_turn(acting):
    first = acting.send_messenger(by="team-corrin", to="dunmere", text="Are we friends?")
    acting.send_messenger(by="team-ashmoor", to="eastmarch", text="Farewell")
    acting.send_messenger(realm="eastmarch", to="brackwater", text="To a player")
    acting.send_messenger(realm="dunmere", to="eastmarch", text="From the gamemaster")
    assert owed_by_the_gamemaster(acting.go_to("action")) == ["Farewell", "Are we friends?"]
    acting.reply(realm="dunmere", letter=str(first), text="We are")
    assert owed_by_the_gamemaster(acting) == ["Farewell"]
    assert owed_by_the_gamemaster(acting.go_to("start")) == []


def test_so_does_a_players_reply_in_words(acting):
    letter = acting.send_messenger(realm="dunmere", to="corrin", text="Pay us")
    acting.go_to("action").reply(by="team-corrin", letter=str(letter), text="How much?")
    assert owed_by_the_gamemaster(acting.go_to("action")) == ["How much?"]
