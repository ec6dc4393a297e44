"""Beginning again: what the new game keeps, what it does not, and that the old one is unharmed."""

import shutil
from contextlib import ExitStack

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.console import folder
from app.features import again
from app.features.copies.verifying import verify_folder
from app.features.report import choices, writing
from app.storage import origin
from app.system.problems import Problem
from printables.report.builder import Options
from tests.play import FakeClock, LoadedDice, Play
from tests.release.test_stored import RELEASED, unpacked

ADA = {"player": "Adaeze Okonkwo", "team": "urr", "role": "fabian"}
BEN = {"player": "Benedikt Szabo", "team": "urr", "role": "chief-judge"}
CAT = {"player": "Will Hall", "team": "dark-empire", "role": "messalina"}
DEV = {"player": "Devraj Pillai", "team": "urr", "role": "trade-master"}


class Games(ExitStack):
    """The old game stays open, as one that is being served does."""

    def __init__(self, place):
        super().__init__()
        self.old, self.new = place / "old", place / "new"

    def open(self, path, event=None):
        self.folder = self.enter_context(folder.opened(path, event, FakeClock(), LoadedDice()))
        return Play(self.folder.console)

    def again(self, new_event=False):
        again.begin_again(self.old, self.new, new_event=new_event)
        return self.open(self.new)


@pytest.fixture
def games(tmp_path):
    with Games(tmp_path) as opened:
        yield opened


@pytest.fixture
def trial(games):
    play = games.open(games.old)
    play.load_cast(players=[ADA, BEN, CAT])
    return play


@pytest.fixture
def campaign(games):
    return games.open(games.old, "rulers")


def contents(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


def id_of(play, row):
    return next(key for key, each in play.state.players.items() if each.name == row["player"])


def seats(play):
    return {player.name: player.role for player in play.state.players.values()}


def test_setup_is_kept_as_it_now_stands_and_nothing_of_the_play(games, trial):
    trial.change_setup(figures={"name": "Spring Siege", "turns.minutes": 25, "combat_tables": 6})
    trial.leave_on_paper(job="magic")
    trial.start_clock()
    trial.transfer(from_="bank", to="urr", resource="gold", amount=7)
    trial.announce(text="Lunch is served")
    trial.record_ruling(text="Only for the umpires")
    trial.record_ruling(text="Cocked dice are rolled again", readers="everybody")
    trial.change_setup(figures={"teams.urr.gold": 123, "turns.storm_keeps_minutes": 3})
    trial.set_turn_ending(automatic=False)
    trial.undo(target=trial.leave_on_paper(job="raids"))
    new = games.again()
    assert new.state.pack == trial.state.pack
    assert new.view()["setup"]["groups"] == trial.view()["setup"]["groups"]
    assert new.view()["balances"]["urr"]["gold"] == 123
    assert (new.state.on_paper, new.state.clock.advances) == (("magic",), False)
    assert [ruling.text for ruling in new.state.rulings] == ["Cocked dice are rolled again"]
    assert not new.console.game.begun(new.state)
    assert new.console.game_id != trial.console.game_id
    assert not any(b"Lunch is served" in data for data in contents(games.new).values())
    assert verify_folder(games.new).damage == []


def test_goods_cards_purses_conditions_and_routes_are_as_at_the_start(games, trial):
    def marvels(play):
        state = play.state
        held = state.balances, state.lying, state.sold, state.guests, state.stored_cards
        return held, state.effects, state.rituals, state.travels, state.units

    at_the_start = marvels(trial)
    trial.start_clock()
    trial.cast_ritual(spell="battery", in_colour=3)
    trial.cast_ritual(spell="colossus", in_colour=2, area="camp")
    trial.sell_goods(team="longbeards", good="treasure", amount=100)
    trial.change_guests(team="gnomes", guests=1000)
    trial.arm_units(grade="excellent-weapons", units=["longbeards-infantry-1"])
    trial.open_route(route="tunnel", to="dark-empire")
    trial.transfer(from_="urr", to="purse/bretwalda-of-recruiting", resource="gold", amount=7)
    trial.end_turn()
    assert marvels(games.again()) == at_the_start


def test_the_printed_cards_still_work_and_a_revoked_one_stays_dead(games, trial):
    lost = trial.console.keys["table-1"].key
    trial.console.keys.replace("table-1")
    kept = {"host": "127.0.0.1", "port": "8123", "address": "http://x", "printing": "{}"}
    for name, value in {**kept, origin.COPIED_AT: "2027-03-06T10:00"}.items():
        games.folder.settings.set(name, value)
    new = games.again()
    assert new.console.keys.ring == trial.console.keys.ring
    assert new.console.keys.station_with(lost) is None
    assert {name: games.folder.settings.get(name) for name in kept} == kept
    assert origin.old_keys_warning(games.folder.settings) is None


def test_the_cast_is_as_it_was_before_play(games, trial):
    trial.record_ruling(text="This counts as play, but casting goes on")
    trial.give_role(player=id_of(trial, BEN), role="herald-of-the-night")
    before = trial.state.players
    trial.check_in(player=id_of(trial, ADA))
    trial.start_clock()
    trial.add_walk_in(name="Late Comer")
    trial.record_fate(character="fabian", fate="dead")
    trial.recast(character="fabian", role="keeper-of-the-black-ledger")
    trial.remove_player(player=id_of(trial, CAT))
    new = games.again()
    assert new.state.players == before
    statuses = {key: role.status for key, role in new.state.characters.items()}
    assert statuses["fabian"] == statuses["herald-of-the-night"] == "playing"
    assert statuses["keeper-of-the-black-ledger"] == "spare"


def test_a_list_that_was_corrected_during_the_trial_counts_as_corrected(games, trial):
    trial.start_clock()
    trial.give_role(player=id_of(trial, ADA), role="colonel-of-militia")
    trial.add_walk_in(name=DEV["player"])
    respelt = ADA | {"player": "Adaeze Okonkwa"}
    trial.load_cast(players=[respelt, BEN | {"role": "captain-regent"}, DEV])
    new = games.again()
    assert seats(new) == {
        "Adaeze Okonkwa": "fabian",
        "Benedikt Szabo": "captain-regent",
        "Devraj Pillai": "trade-master",
    }
    assert new.state.players.keys() == trial.state.players.keys()


def test_nobody_new_gets_an_id_that_was_carried_over(games, trial):
    trial.add_walk_in(name="Early Bird")
    new = games.again()
    new.load_cast(players=[DEV, ADA, BEN, CAT])
    gift = new.transfer(from_="bank", to="urr", resource="gold", amount=7)
    new.add_walk_in(name="Late Comer")
    new.undo(target=gift)
    assert len(seats(new)) == 6
    games.old, games.new = games.new, games.new.with_name("third")
    third = games.again()
    for number in range(12):
        third.add_walk_in(name=f"Guest {number}")
    assert len(seats(third)) == 18


def test_a_new_event_has_no_name_in_any_byte_and_new_keys(games, trial):
    trial.change_setup(figures={"name": "Adaeze’s Siege", "turns.minutes": 25})
    text = "Ask Will Hall, SZABO or Xiomara. The hall will hear."
    trial.record_ruling(text=text, readers="everybody", signed="Xiomara")
    trial.undo(target=trial.add_walk_in(name="Zebedee"))
    choices.change(games.folder.settings, choices.Change(tick=(BEN["player"],)))
    new = games.again(new_event=True)
    everything = b"".join(contents(games.new).values()).lower()
    for name in b"adaeze", b"okonkwo", b"szabo", b"will hall", b"xiomara", b"zebedee":
        assert name not in everything
    assert new.state.rulings[0].text == "Ask …, … or …. The hall will hear."
    assert (new.state.players, new.state.pack.turns.minutes) == ({}, 25)
    for station in new.console.stations:
        assert new.console.keys[station].key != trial.console.keys[station].key
        assert trial.console.keys[station].code.lower().encode() not in everything


def test_a_published_report_still_leaves_out_what_was_typed_in_the_trial(games, campaign):
    campaign.change_realm(realm="hesk", name="Zebedeeland", ruler="Zebedee")
    games.again().next_phase()
    for names in True, False:
        files = writing.of_folder(games.new, Options(secrets=True, names=names)).files
        assert any(b"Zebedee" in data for data in files.values()) == names


def test_a_published_report_leaves_out_a_cast_that_was_carried_over(games, trial):
    new = games.again()
    new.start_clock()
    new.record_fate(character="fabian", fate="dead")
    new.recast(character="fabian", role="keeper-of-the-black-ledger")
    for names in True, False:
        files = writing.of_folder(games.new, Options(secrets=True, names=names)).files
        assert any(b"Okonkwo" in data for data in files.values()) == names


def test_a_campaign_keeps_its_world_as_it_began_and_its_house_rules_as_they_are(games, campaign):
    campaign.add_region(name="Newmarch", neighbours=["oakdown"], owner="hesk")
    campaign.grant_army(realm="hesk", region="oakdown", might=3)
    campaign.change_realm(realm="yssel", played_by="gamemaster", ruler="Zebedee")
    campaign.add_action(name="Feast", sphere="economic", cost={"food": 1})
    campaign.announce(text="Lunch is served")
    before = campaign.state
    campaign.next_phase()
    campaign.reassign_region(region="oakdown")
    campaign.add_building(name="Folly", cost={"food": 2})
    new = games.again()
    for part in "realms", "regions", "locations", "armies", "travellers", "added_actions":
        assert getattr(new.state, part) == getattr(before, part)
    assert new.state.added_buildings == campaign.state.added_buildings
    assert (new.state.phase, new.state.announcements) == (None, ())
    assert new.console.keys.ring == campaign.console.keys.ring
    new.add_region(name="Newermarch", neighbours=["oakdown"])
    new.grant_army(realm="hesk", region="oakdown", might=1)
    assert len(new.state.regions) == len(before.regions) + 1
    assert len(new.state.armies) == len(before.armies) + 1


def test_a_new_campaign_keeps_a_realm_that_was_added_but_not_its_rulers_name(games, campaign):
    realm = f"realm-{campaign.add_realm(name='Norland', ruler='Zebedee', region='oakdown')}"
    campaign.change_realm(realm=realm, ruler="Zebedee II")
    new = games.again(new_event=True)
    assert (new.state.realms[realm].ruler, new.state.regions_of(realm)) == (
        "Its Ruler",
        ["oakdown"],
    )


def test_a_new_campaign_has_the_packs_rulers_again(games, campaign):
    campaign.change_realm(realm="hesk", name="Greater Hesk", ruler="Zebedee")
    campaign.rename_region(region="oakdown", name="Zebedee’s Down")
    hesk = games.again(new_event=True).state.realms["hesk"]
    assert (hesk.name, hesk.ruler) == ("Greater Hesk", "Warden Nilo")
    assert b"Zebedee" not in b"".join(contents(games.new).values())


@pytest.mark.parametrize("new_event", [False, True])
@pytest.mark.parametrize("name", RELEASED)
def test_a_stored_game_of_any_format_begins_again_by_its_own_pack(games, tmp_path, name, new_event):
    games.old = unpacked(name, tmp_path / "stored") / "game"
    before = contents(games.old)
    new = games.again(new_event)
    assert contents(games.old) == before
    with folder.for_reading(games.old) as old:
        assert new.state.pack == old.console.state.pack
    assert (new.console.seq, new.console.game.turn(new.state)) == (1, 1)
    assert (games.folder.source.problem, games.folder.source.changes) == (None, [])
    assert writing.of_folder(games.new, Options(secrets=True, names=False)).files


@pytest.mark.parametrize("has_crashed", [False, True])
def test_no_byte_of_a_served_or_crashed_game_changes(games, trial, tmp_path, has_crashed):
    if has_crashed:
        games.old = shutil.copytree(games.old, tmp_path / "crashed")
    before = contents(games.old)
    assert len(games.again().state.players) == 3
    after = contents(games.old)
    # A running console's own readers mark their places in the index of SQLite's log.
    assert [
        f for f in after if after[f] != before[f] and (has_crashed or "-shm" not in f.name)
    ] == []


def test_a_folder_that_is_in_use_or_holds_no_game_is_refused(games, trial, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine")
    for old, new, words in (
        (games.old, tmp_path, "not an empty folder"),
        (games.old, tmp_path / "notes.txt", "not an empty folder"),
        (games.old, tmp_path / "notes.txt" / "new", "cannot be made"),
        (games.old, games.old / "new", "a folder of its own"),
        (tmp_path / "nothing", games.new, "There is no game"),
    ):
        with pytest.raises(Problem, match=words):
            again.begin_again(old, new, new_event=False)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["notes.txt", "old"]


@pytest.mark.parametrize("was_there", [False, True])
def test_a_failure_leaves_no_half_made_folder(games, trial, tmp_path, monkeypatch, was_there):
    def full(*_):
        raise OSError(28, "No space left on device")

    games.new = tmp_path / "next" / "year"
    if was_there:
        games.new.mkdir(parents=True)
    monkeypatch.setattr(again.files, "put_in_place", full)
    with pytest.raises(Problem, match="no space left"):
        games.again()
    assert list(tmp_path.glob("next/**/*")) == [games.new] * was_there
    assert (tmp_path / "next").exists() == was_there


def test_the_command_says_where_the_new_game_is(games, trial):
    command = ["again", "--data", str(games.old), "--out", str(games.new), "--new-event"]
    assert f"The new game is in {games.new}" in CliRunner().invoke(main.cli, command).output
    assert games.open(games.new).state.players == {}


def test_pins_and_what_was_only_proposed_outlast_a_restart_and_beginning_again(games, trial):
    trial.load_cast(players=[BEN, CAT, {"player": "Eve Marsh", "wishes": ["elves"]}])
    trial.pin_player(player=id_of(trial, CAT), team="gnomes")
    trial.fill_roles()
    players = trial.state.players
    assert all(player.given for player in players.values())
    games.close()
    assert games.open(games.old).state.players == players
    assert games.again().state.players == players


@pytest.mark.parametrize("is_in_play", [False, True])
def test_a_list_yields_to_pins_alike_before_a_trial_and_during_it(games, trial, is_in_play):
    trial.pin_player(player=id_of(trial, ADA), team="urr", role="fabian")
    trial.pin_player(player=id_of(trial, BEN), team="urr")
    trial.pin_player(player=id_of(trial, CAT), team="dark-empire")
    if is_in_play:
        trial.start_clock()
    moved = ADA | {"role": "colonel-of-militia"}, BEN | {"role": "captain-regent"}
    trial.load_cast(players=[DEV | {"role": "fabian"}, *moved, CAT | {"team": "urr", "role": None}])
    new = games.again()
    assert [seats(new)[row["player"]] for row in (ADA, BEN, CAT, DEV)] == [
        "fabian",
        "captain-regent",
        "messalina",
        None,
    ]
    assert [each.pinned for each in new.state.players.values()] == ["role", "team", "team", None]
