"""An event is exported as an ordinary pack, with nothing in it about the people."""

import io
import shutil
from zipfile import ZipFile

import pytest
from PIL import Image

from app.console import folder, packs
from app.console.packs import copying, writing
from app.features.again import begin_again
from app.features.editing.draft import PackDraft
from app.features.export import exported
from app.features.kit import jobs
from app.system import bundled, pictures
from tests.app.client import client_of
from tests.live import running
from tests.release.test_stored import RELEASED, unpacked
from umpire.engine.stations import GAME
from umpire.packs import edits


def picture(colour="red"):
    Image.new("RGB", (60, 40), colour).save(file := io.BytesIO(), "PNG")
    return edits.data_of(pictures.prepared(file.getvalue()).picture)


def save(game, edit):
    draft = PackDraft(game.console)
    data = edits.data_of(game.console.game.pack_in_play(game.console.state))
    edit(data)
    draft.replace(data)
    assert draft.faults == []
    draft.save(GAME)


def command(game, tag, **fields):
    game.console.submit(GAME, {"id": f"{tag}-{game.console.seq}", "type": tag, **fields})


def export_of(game, **options):
    """Its texts by name, and the pack that it reads as."""
    file = game.path.with_name("sent.zip")
    file.write_bytes(exported(game.path, **options).content)
    with ZipFile(file) as archive:
        texts = {name: archive.read(name).decode(errors="replace") for name in archive.namelist()}
    return texts, packs.read(str(file))[1]


def assert_the_same(game, pack):
    """As JSON, since the order of teams and areas counts too."""
    in_play = game.console.game.pack_in_play(game.console.state)
    assert pack.model_dump_json(exclude={"pictures"}) == in_play.model_dump_json(
        exclude={"pictures"}
    )
    assert pack.pictures == in_play.pictures


@pytest.fixture
def campaign(tmp_path):
    with folder.opened(tmp_path / "campaign", "rulers") as game:
        yield game


@pytest.mark.parametrize("event", ["urr", "rulers"])
def test_an_unchanged_event_is_the_shipped_files(event):
    written = writing.files_of(event, packs.read(event)[1])
    shipped = bundled.PACKS / event
    assert written == {
        file.relative_to(shipped).as_posix(): file.read_bytes() for file in shipped.rglob("*.*")
    }


def test_an_edited_event_keeps_its_comments_and_pictures_and_plays(game_folder, urr, tmp_path):
    def edit(data):
        data.update(name="Spring in Ys", date="2027-03-06", logo="Art\\Logo é.png")
        data["pictures"]["Art\\Logo é.png"] = picture()
        data["teams"]["dark-empire"]["troops"][0]["count"] = 9
        data["teams"]["gnomes"].update(gold=1234, aims=['Say "ni"\\\u2028twice'])
        data["unit_types"]["giants"] = data["unit_types"]["infantry"] | {"name": "Giants"}
        data["roles"] = dict(reversed(data["roles"].items()))
        data["unit_types"] = dict(reversed(data["unit_types"].items()))
        del data["guide"]

    save(game_folder, edit)
    texts, pack = export_of(game_folder)
    assert_the_same(game_folder, pack)
    assert "\ndate = 2027-03-06\n" in texts["event.toml"]
    assert "# The designers give three more loyal units" in texts["teams.toml"]
    assert 'name = "{city_name}"' in texts["teams.toml"]
    assert "= false" not in texts["unit_types.toml"]
    assert "for a dragon, so these are ours.\n[dragon]\n" in texts["unit_types.toml"]
    ZipFile(tmp_path / "sent.zip").extractall(tmp_path / "unzipped")
    assert urr("check", tmp_path / "unzipped")[0] == 0
    assert urr("new", tmp_path / "sent.zip", tmp_path / "copied")[0] == 0
    with folder.opened(tmp_path / "theirs", str(tmp_path / "copied")) as theirs:
        assert_the_same(theirs, pack)


def test_a_renamed_city_is_still_named_in_one_line(tmp_path, own_pack):
    own_pack.edit("event.toml", 'city_name = "Urr"', 'city_name = "Ys"')
    with folder.opened(tmp_path / "game", str(own_pack)) as game:
        texts, pack = export_of(game)
        assert_the_same(game, pack)
    assert texts["teams.toml"] == (bundled.PACKS / "urr/teams.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", RELEASED)
def test_a_stored_game_is_exported_with_the_pack_that_it_plays_by(tmp_path, name):
    with folder.opened(unpacked(name, tmp_path) / "game") as game:
        assert_the_same(game, export_of(game)[1])


def test_a_made_map_with_a_picture_is_written_out_again(tmp_path):
    def edit(data):
        data["pictures"]["world.png"], data["map"]["picture"] = picture(), "world.png"
        for region in data["map"]["regions"].values():
            region["pin"] = region["at"]

    copying.copy("rulers", tmp_path / "world", copying.new_world("rulers", 7, 1, None))
    with folder.opened(tmp_path / "game", str(tmp_path / "world")) as game:
        shutil.rmtree(tmp_path / "world")
        save(game, edit)
        texts, pack = export_of(game)
        assert_the_same(game, pack)
    assert 'map = "world.png"' in texts["event.toml"]
    assert "Made by" not in texts["map.toml"]
    assert "# neighbours" in texts["map.toml"]


def test_no_name_key_or_password_is_in_it(game_folder):
    command(game_folder, "load_cast", players=[{"player": "Ada Lovelace", "team": "elves"}])
    command(game_folder, "record_ruling", text="Ask Lovelace first", readers="everybody")
    choices = jobs.Choices(wifi="Hall", wifi_password="sesame-42")
    game_folder.settings.set(jobs.SETTING, choices.model_dump_json())
    code = game_folder.console.keys["game"].code
    guide = f"Ask ada  lovelace. The Wi-Fi is sesame-42, and the code {code}.\n"
    save(game_folder, lambda data: data.update(name="Ada’s birthday", guide=guide))
    texts, pack = export_of(game_folder)
    assert (pack.name, pack.guide) == ("…’s birthday", "Ask …. The Wi-Fi is …, and the code ….\n")
    assert "ovelace" not in "".join(texts.values())


def test_a_rulers_typed_name_is_left_out_unless_it_is_asked_for(campaign):
    save(campaign, lambda data: data["realms"]["hesk"].update(ruler="Ada"))
    assert export_of(campaign)[1] == packs.read("rulers")[1]
    assert_the_same(campaign, export_of(campaign, keep_rulers=True)[1])


def test_a_player_who_is_called_after_something_in_the_pack_takes_nothing_out_of_it(game_folder):
    command(game_folder, "load_cast", players=[{"player": "first ENVOY", "team": "elves"}])
    assert_the_same(game_folder, export_of(game_folder)[1])


def test_a_ruler_who_has_no_name_yet_is_struck_out_of_no_text(campaign):
    def edit(data):
        data["realms"]["hesk"]["ruler"] = "Its Ruler"
        data["name"] = "A Realm and its Ruler"

    save(campaign, edit)
    pack = export_of(campaign)[1]
    assert (pack.name, pack.actions) == ("A Realm and its Ruler", packs.read("rulers")[1].actions)


def test_a_campaign_that_is_run_again_has_no_typed_ruler_either(campaign, tmp_path):
    def edit(data):
        data["realms"]["hesk"]["ruler"] = "Ada"
        data["realms"]["ys"] = data["realms"]["hesk"] | {"name": "Ys", "colour": "#123456"}
        wild = next(it for it in data["map"]["regions"].values() if "owner" not in it)
        wild["owner"] = "ys"

    save(campaign, edit)
    begin_again(campaign.path, tmp_path / "next", new_event=True)
    with folder.opened(tmp_path / "next") as game:
        for realms in game.console.state.realms, export_of(campaign)[1].realms:
            assert (realms["hesk"].ruler, realms["ys"].ruler) == ("Warden Nilo", "Its Ruler")


def test_a_folder_that_the_game_follows_is_never_written_to(tmp_path, own_pack):
    def contents():
        found = own_pack.path, *own_pack.path.rglob("*")
        return {it: (it.stat().st_mtime_ns, it.is_file() and it.read_bytes()) for it in found}

    before = contents()
    with (
        folder.opened(tmp_path / "game", str(own_pack)) as game,
        running(game) as live,
        client_of(live, game) as api,
    ):
        key = api.bearer("game")
        Image.new("RGB", (60, 40)).save(file := io.BytesIO(), "PNG")
        logo = api.post("/api/draft/picture", headers=key, content=file.getvalue()).json()["path"]
        api.post("/api/draft", headers=key, json={"changes": [{"keys": ["logo"], "new": logo}]})
        assert api.post("/api/draft/save", headers=key).status_code == 200
        assert api.get("/api/event.zip", headers=api.bearer("umpire")).status_code == 403
        answer = api.get("/api/event.zip", headers=key)
        assert "the-freedom-of-urr-event.zip" in answer.headers["Content-Disposition"]
        assert logo in ZipFile(io.BytesIO(answer.content)).namelist()
    with folder.opened(tmp_path / "game") as game:
        assert game.console.state.pack.logo == logo
    assert contents() == before


def test_a_campaign_whose_only_change_was_a_ruler_is_run_again(campaign, tmp_path):
    save(campaign, lambda data: data["realms"]["hesk"].update(ruler="Ada"))
    begin_again(campaign.path, tmp_path / "next", new_event=True)
    with folder.opened(tmp_path / "next") as game:
        assert game.console.state.realms["hesk"].ruler == "Warden Nilo"
