from tests.umpire.scenes import last_said, lay, refused


def waiting(play):
    return [recast["character"]["id"] for recast in play.view()["recasts"]]


def test_the_players_of_the_dead_wait_for_the_game_umpire_in_order_of_death(play):
    for character in "fabian", "messalina":
        play.record_fate(by="table-1", character=character, fate="dead")
        play.wait(minutes=1)
    play.record_fate(character="chief-whip", fate="injured")
    assert waiting(play) == ["fabian", "messalina"]


def test_a_player_is_recast_most_often_in_the_same_team(play):
    play.record_fate(character="fabian", fate="dead")
    spare = play.view()["recasts"][0]["spares"][0]
    assert spare["team"] == "urr"
    play.recast(character="fabian", role=spare["id"])
    assert waiting(play) == []
    assert f"is now {spare['name']}" in last_said(play, "team-urr")


def test_a_made_up_role_may_have_another_team_and_other_powers(play):
    play.record_fate(character="fabian", fate="dead")
    seq = play.recast_as_new(character="fabian", name="Moss", team="elves", powers=["magic"])
    play.avoid_duel(duel=str(play.begin_duel(a=f"role-{seq}", b="messalina")))
    assert last_said(play).startswith("Moss escapes")


def test_only_a_waiting_player_is_recast_and_only_in_a_spare_role(play):
    with refused("not waiting"):
        play.recast(character="fabian", role="harbour-master")
    play.record_fate(character="fabian", fate="dead")
    with refused("not a spare"):
        play.recast(character="fabian", role="messalina")


def test_the_dead_neither_die_again_nor_command(storming):
    storming.record_fate(character="messalina", fate="dead")
    with refused("is dead"):
        storming.record_fate(character="messalina", fate="dead")
    with refused("is dead"):
        lay(storming, "attack", "field-1", officer="messalina")
