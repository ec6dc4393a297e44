"""Who gets a pack's pictures, and in what size."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from app.system.pictures import prepared, scaled
from tests.pictures import (
    as_picture,
    illustrated,
    line_drawing,
    on_a_picture,
    painted_map,
    pencil_drawing,
    table_photo,
    wordmark,
)

STATIONS = "game", "umpire", "table-1", "team-urr", "hall"


def address(content):
    return f"/pictures/{as_picture(content).digest}/map"


@pytest.fixture
def pictured(api, live, play, pack):
    live.call(lambda: play.load_pack(pack=on_a_picture(pack, table_photo(), pencil_drawing())))
    return api


def test_every_station_may_keep_the_citys_map_for_good(pictured):
    for station in STATIONS:
        answer = pictured.read(address(table_photo()), station)
        assert answer.headers["cache-control"] == "private, max-age=31536000, immutable"
        assert Image.open(BytesIO(answer.content)).size == (1600, 1200)
    refused = pictured.read(address(table_photo()), None)
    assert (refused.status_code, refused.headers["cache-control"]) == (401, "no-store")


def test_a_picture_is_only_for_those_who_see_where_it_is_used(pictured):
    def served(content):
        return [it for it in STATIONS if pictured.read(address(content), it).status_code == 200]

    assert (served(pencil_drawing()), served(painted_map())) == (["game", "umpire"], [])
    pictured.post("/api/draft/picture", content=painted_map(), headers=pictured.bearer("game"))
    assert served(painted_map()) == ["game"]


def test_a_view_names_the_picture_and_never_holds_it(pictured):
    picture = as_picture(table_photo())
    assert picture.digest in (state := pictured.read("/api/state").text)
    assert picture.data[1000:1040] not in state


def test_twelve_megapixels_of_noise_are_served_in_under_400_kb():
    noise = Image.frombytes("RGB", (2000, 1500), Random(0).randbytes(9_000_000))
    noise.resize((4000, 3000), Image.Resampling.NEAREST).save(file := BytesIO(), "JPEG")
    assert len(scaled(prepared(file.getvalue()).content, "map")) < 400_000


def test_what_is_transparent_in_a_map_is_parchment():
    Image.new("RGBA", (40, 30)).save(file := BytesIO(), "PNG")
    assert min(Image.open(BytesIO(scaled(file.getvalue(), "map"))).getpixel((5, 5))) > 200


def test_a_laptop_that_also_shows_the_hall_keeps_the_umpires_pictures(pictured):
    for station in "umpire", "hall":
        pictured.get(f"/join/{pictured.keys[station]}")
    assert pictured.read(address(pencil_drawing()), None).status_code == 200


def test_a_briefings_picture_is_for_its_team_and_emblems_are_for_all(api, live, play, pack):
    def served(content, use):
        path = as_picture(content).address(use)
        return [it for it in (*STATIONS, "team-elves") if api.read(path, it).status_code == 200]

    live.call(lambda: play.load_pack(pack=illustrated(pack)))
    for use in "page", "map", "emblem", "logo":
        assert served(pencil_drawing(), use) == ["game", "team-elves"]
    assert (
        served(line_drawing(), "emblem") == served(wordmark(), "logo") == [*STATIONS, "team-elves"]
    )
    logo = api.read(api.state("hall")["logo"], "hall")
    assert (logo.headers["content-type"], Image.open(BytesIO(logo.content)).mode) == (
        "image/png",
        "RGBA",
    )


def test_data_that_is_no_picture_is_not_found(api, live, play, pack):
    broken = as_picture(wordmark())
    broken = type(broken)(width=9, height=9, data=broken.data[:400])
    amended = pack.model_copy(update={"logo": "a.png", "pictures": {"a.png": broken}})
    live.call(lambda: play.load_pack(pack=amended))
    assert api.read(broken.address("logo")).status_code == 404


def test_an_uploaded_emblem_is_kept_small_and_no_log_line_holds_it(api, game_folder):
    def post(route, **sent):
        return api.post(route, headers=api.bearer("game"), **sent).raise_for_status().json()

    old = api.state()["teams"]["elves"]["emblem"]
    for content in table_photo(), painted_map():
        path = post("/api/draft/picture?use=emblem", content=content)["path"]
        change = {"keys": ["teams", "elves", "emblem"], "old": old, "new": path}
        assert post("/api/draft", json={"changes": [change]}) == {"faults": []}
        post("/api/draft/save")
        old = path
    assert [it.width for it in game_folder.console.state.pack.pictures.values()] == [800]
    assert api.read(api.state("hall")["teams"]["elves"]["emblem"], "hall").status_code == 200
    assert "Emblem: a new picture" in (log := api.read("/api/journal").text)
    assert "/9j/" not in log
