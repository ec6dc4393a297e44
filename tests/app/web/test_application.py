import re

from app.features.rendering import TEMPLATES
from tests.app.client import START, frame


def test_a_tablet_keeps_no_secret_and_no_old_script(untouched):
    assert untouched.read("/api/state").headers["cache-control"] == "no-store"
    script = untouched.get("/static/vendor/idiomorph/idiomorph.esm.js")
    assert script.headers["cache-control"] == "no-cache"
    assert script.headers["content-type"].startswith("text/javascript")


def test_there_are_no_documentation_pages_that_need_the_internet(untouched):
    assert untouched.get("/redoc").status_code == 404
    assert re.findall(r'(?:src|href)="(?:https?:)?//', untouched.get("/docs").text) == []


def test_a_turn_ends_at_zero_though_nobody_asks(api, game_folder):
    api.do(START)
    with api.socket("hall") as socket:
        game_folder.console.now.step(seconds=frame(socket)["state"]["turn"]["remaining_s"])
        assert frame(socket)["state"]["turn"]["number"] == 2


def test_every_template_is_escaped_whatever_its_name():
    assert TEMPLATES.autoescape is True
    assert TEMPLATES.from_string("{{ name }}").render(name="<svg>") == "&lt;svg&gt;"


def test_a_socket_is_not_compressed_though_the_client_offers_it(untouched):
    with untouched.socket("hall", compression="deflate") as socket:
        assert "Sec-WebSocket-Extensions" not in socket.response.headers
