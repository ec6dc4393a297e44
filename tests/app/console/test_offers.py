"""A stored game keeps its own pack when a release ships another, and is offered that one."""

import shutil

import pytest

from app.console import folder, packs
from app.console.packs import offers
from app.features import again
from app.features.export import exported
from app.features.kit import jobs
from app.live.served_game import ServedGame
from app.storage.database import Settings, connected
from tests.app.client import client_of
from tests.live import running
from tests.play import PLAIN_PACK, Play
from tests.release.test_stored import unpacked
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME
from umpire.packs.digest import digest

HEADING = "The console now comes with another pack"
ADA = {"player": "Ada", "team": "urr", "role": "fabian"}


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def remember(path, source):
    with connected(path / folder.DATABASE) as stored_in:
        Settings(stored_in).set("event", str(source))


def page(game, name):
    served = ServedGame(game, lambda: ["http://127.0.0.1:8000"])
    return served.screens.open(GAME, {"page": name} if name else {}).whole_page()


@pytest.fixture
def old(tmp_path):
    """Not begun, and made from the pack that shipped with 1.0."""
    with folder.opened(tmp_path / "game", str(PLAIN_PACK)):
        pass
    remember(tmp_path / "game", "urr")
    return tmp_path / "game"


@pytest.mark.parametrize("event", [None, "urr", str(packs.locate("urr"))], ids=str)
@pytest.mark.parametrize(
    "opener", [folder.opened, folder.opened_for_command, jobs.opened_for_printing]
)
def test_a_game_that_has_not_begun_keeps_its_pack(old, plain_pack, opener, event):
    with opener(old, event) as game:
        assert (game.console.seq, game.console.state.pack) == (1, plain_pack)
        assert (game.source.changes, game.source.problem) == ([], None)
        assert "Spells" in game.source.offer.topics


@pytest.mark.parametrize("is_still_there", [True, False])
@pytest.mark.parametrize("root", ["site-packages/app/bundled", "clone"])
def test_the_pack_of_an_earlier_installation_counts_as_shipped(
    old, tmp_path, plain_pack, root, is_still_there
):
    installed = tmp_path / root / "event_config/urr"
    if is_still_there:
        shutil.copytree(PLAIN_PACK, installed)
        (tmp_path / "clone/umpire").mkdir(parents=True)
    remember(old, installed)
    with folder.opened(old) as game:
        assert (game.console.state.pack, game.source.problem) == (plain_pack, None)
        assert game.source.offer


def test_an_organisers_folder_is_their_own_whatever_it_is_called(old, tmp_path, pack):
    ours = shutil.copytree(packs.locate("urr"), tmp_path / "event_config/urr")
    with folder.opened(old, str(ours)) as game:
        assert (game.console.state.pack, game.source.offer) == (pack, None)


def test_it_is_offered_on_setup_alone(old):
    with folder.opened(old) as game:
        assert HEADING in page(game, "setup")
        assert "the kit must be printed again" in page(game, "setup")
        for other in None, "ready", "print":
            assert HEADING not in page(game, other)
            assert "has been edited" not in page(game, other)


def test_a_declined_pack_stays_declined_and_can_still_be_taken(old, pack):
    with folder.opened(old) as game, running(game) as live, client_of(live, game) as api:
        assert api.post("/api/keep-pack", headers=api.bearer("umpire")).status_code == 403
        assert api.post("/api/keep-pack", headers=api.bearer("game")).status_code == 200
    with folder.opened(old) as game:
        assert HEADING not in page(game, "setup")
        game.source.amend(GAME)
        assert (game.console.state.pack, game.source.offer) == (pack, None)
        with pytest.raises(Refusal, match="No other pack"):
            game.source.decline_offer()


def test_a_later_release_is_offered_afresh(old, plain_pack):
    with folder.opened(old) as game:
        game.settings.set(offers.DECLINED, offers.fingerprint(plain_pack))
        assert not game.source.offer.is_declined


def test_taking_it_before_play_keeps_the_cast_and_even_a_figure_that_it_changes(old, pack):
    with folder.opened(old) as game:
        play = Play(game.console)
        play.change_setup(figures={"name": "Ours", "teams.gnomes.food": 50})
        play.load_cast(players=[ADA])
        game.source.amend(GAME)
        state = play.state
        assert [(each.name, each.role) for each in state.players.values()] == [("Ada", "fabian")]
        assert (state.pack.name, state.balances["gnomes"]["food"]) == ("Ours", 50)
        assert not game.console.game.begun(state)
    with folder.opened(old.with_name("fresh")) as fresh:
        for part in "units", "parties", "crops", "engines", "ground":
            assert getattr(state, part) == getattr(fresh.console.state, part)
        assert state.balances["longbeards"] == fresh.console.state.balances["longbeards"]


def test_a_game_of_the_first_release_in_play_is_told_why_it_cannot_take_it(tmp_path):
    with folder.opened(unpacked("urr-1", tmp_path) / "game", "urr") as game:
        assert "under way" in game.source.refusal
        assert game.source.refusal in page(game, "setup")
        assert "Play by the new pack" not in page(game, "setup")
        with pytest.raises(Refusal, match="where the crops stand"):
            game.source.amend(GAME)


@pytest.mark.parametrize("new_event", [False, True])
def test_a_game_that_is_begun_again_keeps_it_too(old, plain_pack, new_event):
    again.begin_again(old, old.with_name("next"), new_event=new_event)
    with folder.opened(old.with_name("next"), "urr") as game:
        assert game.console.state.pack == plain_pack
        assert game.source.offer


def test_the_command_line_leaves_it_its_pack(urr, old, plain_pack, tmp_path):
    (tmp_path / "cast.csv").write_text("Player,Team\nAda,Urr\n")
    for command in ["links"], ["cast", tmp_path / "cast.csv"], ["print", "--list"]:
        assert urr(*command, "--data", old, "--event", "urr")[0] == 0
    with folder.for_reading(old) as game:
        assert game.console.state.pack == plain_pack


def test_its_export_starts_new_games_with_the_old_pack(old, plain_pack):
    (file := old.with_name("old.zip")).write_bytes(exported(old).content)
    with folder.opened(old.with_name("next"), str(file)) as game:
        assert (game.console.state.pack, game.source.offer) == (plain_pack, None)


def test_the_differences_are_gathered_by_topic_and_told_in_names(plain_pack, pack):
    topics = {topic: dict(entries) for topic, entries in digest(plain_pack, pack).items()}
    assert "Earthmaw" in topics["Spells"]["New"]
    assert "Strong tea" in topics["Spells"]["Gone"]
    assert "is now called Crimson Portents" in topics["Spells"]["Omens"]
    assert "casters: Grand Necromancer" in topics["Spells"]["Colossus"]
    assert f"food: 45 becomes {pack.teams['gnomes'].food}" in topics["Teams"]["Gnomes"]
    keys = [key for key in (*pack.roles, *pack.landmarks, *pack.powers, *pack.goods) if "-" in key]
    assert [key for key in (*keys, "standing:", "_") if key in str(topics)] == []


def test_during_play_a_release_that_takes_nothing_away_is_an_amendment(tmp_path, pack):
    earlier = shutil.copytree(packs.locate("urr"), tmp_path / "earlier")
    edit(earlier / "money.toml", "large_gold = 5", "large_gold = 10")
    with folder.opened(tmp_path / "game", str(earlier)) as game:
        Play(game.console).start_clock()
    remember(tmp_path / "game", "urr")
    with folder.opened(tmp_path / "game") as game:
        assert game.source.offer.topics == {"Money": [("", ["large gold: 10 becomes 5"])]}
        assert "in play stay as they are" in page(game, "setup")
        game.source.amend(GAME)
        assert game.console.state.pack == pack
