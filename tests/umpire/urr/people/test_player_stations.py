"""Each player's own station: its key, and what it reads as they go from role to role."""

import pytest

from app.storage import keys
from app.storage.database import DiskError
from tests.umpire.scenes import amend, lay, refused
from tests.umpire.urr.twins import CAST, EMBEZZLER, WIZARD, stations_of
from umpire.engine.refusals import Forbidden

pytestmark = pytest.mark.packs("shipped")

OWN = "my_role", "my_gold", "my_calls"


@pytest.fixture
def who(play):
    play.load_cast(players=CAST)
    return stations_of(play)


def player(station):
    return station.removeprefix("player-")


def shared(play, station):
    return {name: part for name, part in play.view(station).items() if name not in OWN}


def opens(play, key):
    station = play.console.station(play.console.keys.station_with(key))
    return station and station.id


def test_every_player_has_a_key_but_no_umpire_and_no_list_of_stations_grows(play):
    before = dict(play.console.stations)
    play.load_cast(players=CAST)
    assert play.console.stations == before
    assert "door" in before
    assert set(stations_of(play)) == {row["player"] for row in CAST} - {"Ida"}
    assert len({play.console.keys[each].key for each in stations_of(play).values()}) == 6


def test_a_key_lasts_through_a_new_list_a_swap_a_recast_and_their_undoing(play, who):
    key = play.console.keys[who["Fay"]].key
    listed = play.load_cast(players=[*CAST, {"player": "Late"}])
    play.swap_players(player=player(who["Fay"]), other=player(who["Uma"]))
    play.record_fate(character=play.view(who["Fay"])["my_role"]["id"], fate="dead")
    dead = play.view(who["Fay"])["my_role"]["id"]
    recast = play.recast_as_new(character=dead, name="Spy", team="elves")
    assert opens(play, key) == who["Fay"]
    for target in recast, listed:
        play.undo(target=target, cascade=True)
        assert opens(play, key) == who["Fay"]


def test_it_opens_nothing_once_they_leave_and_works_again_if_that_is_undone(play, who):
    key = play.console.keys[who["Fay"]].key
    left = play.remove_player(player=player(who["Fay"]))
    assert opens(play, key) is None
    play.add_walk_in(name="Another")
    assert opens(play, key) is None
    play.undo(target=left, cascade=True)
    assert opens(play, key) == who["Fay"]
    play.give_role(player=player(who["Fay"]), team="umpires")
    assert opens(play, key) is None


def test_a_check_in_neither_reads_nor_writes_the_keys(play, who):
    statements = []
    play.console.database.sql.set_trace_callback(statements.append)
    play.check_in(player=player(who["Fay"]))
    assert statements
    assert not any("stationkey" in each for each in statements)


def test_a_walk_in_stands_if_the_disk_refuses_their_key_which_the_next_entry_brings(
    play, monkeypatch
):
    def full(*_):
        raise DiskError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(keys, "change", full)
        play.add_walk_in(name="Late")
    play.announce(text="Lunch")
    assert play.console.keys[stations_of(play)["Late"]]


def test_a_player_reads_all_that_their_team_does_and_enters_nothing(play, who):
    gift = play.transfer(from_="bank", to="urr", resource="gold", amount=7)
    assert shared(play, who["Fay"]) == shared(play, "team-urr")
    assert play.log(who["Fay"]) == play.log("team-urr")
    assert [play.view("team-urr")[part] for part in OWN] == [None, None, []]
    offer = {"type": "offer_transfer", "to": "elves", "resource": "gold", "amount": 1}
    for command in offer, {"type": "undo", "target": gift}, {"type": "batch", "commands": [offer]}:
        with refused(kind=Forbidden):
            getattr(play, command["type"])(by=who["Fay"], **command)
    assert not [tag for tag, kind in play.console.commands.items() if "player" in kind.stations]


def test_one_with_a_team_but_no_role_reads_only_what_is_public(play, who):
    """The proposal may yet send them to the other side."""
    play.transfer(from_="bank", to="urr", resource="gold", amount=7)
    play.announce(text="Lunch")
    projected = dict.fromkeys(("slide", "bulletin", "called_players"))
    assert play.view(who["Wim"]) == play.view("hall") | projected
    assert play.log(who["Wim"]) == play.log("hall")


def test_their_own_part_has_aims_powers_private_spells_and_purse(play, who, pack):
    mine = play.view(who["Bea"])["my_role"]
    assert mine["aims"] == pack.filled_aims[EMBEZZLER]
    own = [s.name for s in pack.spells.values() if s.private and EMBEZZLER in s.casters]
    assert [spell["name"] for spell in mine["spells"]] == own
    assert pack.roles[WIZARD].name not in str(mine["spells"]), "Who else knows one is a secret"
    assert {pack.powers[key].name for key in pack.roles[EMBEZZLER].personal_powers} <= {
        power["name"] for power in mine["powers"]
    }
    play.transfer(from_="dark-empire", to=f"purse/{EMBEZZLER}", resource="gold", amount=9)
    assert [play.view(who[name])["my_gold"] for name in ("Bea", "Ned")] == [9, None]
    amend(play, **{f"roles__{EMBEZZLER}__aims": "Retire."})
    assert play.view(who["Bea"])["my_role"]["aims"] == "Retire."


def test_the_dead_keep_their_team_until_the_recast_but_not_their_purse(play, who):
    play.record_fate(character=EMBEZZLER, fate="dead", cause="duel")
    view = play.view(who["Bea"])
    assert (view["my_role"]["died"], view["my_gold"]) == ("died in a duel in turn 1", None)
    assert shared(play, who["Bea"]) == shared(play, "team-dark-empire")
    play.skip_recast(character=EMBEZZLER)
    assert play.view(who["Bea"])["my_role"] is None
    assert not play.view(who["Bea"])["balances"]


def test_after_a_recast_they_read_as_the_new_team_and_after_its_undoing_as_the_old(play, who):
    play.record_fate(character="fabian", fate="dead")
    recast = play.recast_as_new(character="fabian", name="Spy", team="elves")
    assert play.view(who["Fay"])["my_role"]["name"] == "Spy"
    assert shared(play, who["Fay"]) == shared(play, "team-elves")
    assert play.log(who["Fay"]) == play.log("team-elves")
    play.undo(target=recast)
    assert shared(play, who["Fay"]) == shared(play, "team-urr")


def test_an_officer_is_called_by_name_and_a_team_without_one_as_a_whole(play, who):
    def calls():
        views = {name: play.view(station)["my_calls"] for name, station in who.items()}
        return {name: (c["by_name"], c["calling"]) for name, all in views.items() for c in all}

    play.declare_storm()
    for side, officer in ("attack", None), ("defence", "fabian"):
        lay(play, side, "field-1", officer=officer)
        play.close_commitments(side=side)
    play.assign_table(table=2, area="field-1")
    assert calls() == {"Fay": (True, True), "Bea": (False, True), "Ned": (False, True)}
    assert play.view("hall")["called_players"] == {"2": {"defence": "Fay"}}
    assert "Fay" not in str(play.view("team-dark-empire"))
    play.open_stacks(table=2)
    assert calls() == {"Fay": (True, False)}
    assert play.view("hall")["called_players"] == {}
    play.record_result(table=2, winner="defence")
    assert calls() == {}


def test_the_game_umpire_has_a_recasts_aims_to_the_end_of_the_next_turn(play, who, pack):
    play.record_fate(character="fabian", fate="dead")
    spare = play.view()["recasts"][0]["spares"][0]["id"]
    recast = play.recast(character="fabian", role=spare)
    for _ in range(2):
        (card,) = play.view()["new_roles"]
        assert (card["player"], card["aims"]) == ("Fay", pack.filled_aims[spare])
        play.end_turn()
    assert play.view()["new_roles"] == []
    play.undo(target=recast)
    assert play.state.characters[spare].succession is None
