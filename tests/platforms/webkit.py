"""The lesson and every screen in WebKit, which is Safari's engine: `./scripts/test --webkit`.

Each test leaves its screenshots in its temporary folder. `--basetemp FOLDER` says where.
"""

from contextlib import contextmanager
from urllib.parse import unquote

import pytest
from starlette.responses import Response

from app.console import folder
from app.features.practice.throwaway import throwaway
from app.games import GAMES
from app.web.server import listen
from scripts.pictures import SIZES, third_year
from tests.app.features.copies.games import until
from tests.browser import scenes, test_layout
from tests.browser.hall import PHONE, SETTLED, TABLET
from tests.browser.looks import OVERFLOWING, SMALL_TARGETS
from tests.browser.test_practice import IS_IN_THE_CLEAR, LAST_WORDS, MOST_TAPS, SHORT_PHONE, TIP
from tests.live import HOST, running_on
from tests.platforms.webdriver import webkit
from tests.play import FakeClock, LoadedDice, Play

REPORTER = b"""<script>
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => {
  const what = event.message ?? event.reason ?? event.target.outerHTML;
  navigator.sendBeacon(`/script-error?${encodeURIComponent(`${location}: ${what}`)}`);
}, true);
</script>"""
AT_REST = f"{SETTLED}:not([data-overtaken])"


@pytest.fixture
def window(tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("home")) as opened:
        yield opened


def reporting_errors(app, errors):
    """WebDriver does not tell of a script's errors, so each page is made to send its own."""

    async def wrapped(scope, receive, send):
        async def send_with_reporter(message):
            if "headers" in message:
                message["headers"] = [h for h in message["headers"] if h[0] != b"content-length"]
            if "body" in message:
                message["body"] = message["body"].replace(b"<head>", b"<head>" + REPORTER, 1)
            await send(message)

        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            return await app(scope, receive, send)
        if scope["path"] == "/script-error":
            errors.append(unquote(scope["query_string"]))
            return await Response()(scope, receive, send)
        scope["headers"] = [h for h in scope["headers"] if h[0] != b"accept-encoding"]
        return await app(scope, receive, send_with_reporter)

    return wrapped


@contextmanager
def served_to(window, game):
    errors = []
    listener = listen(HOST, 0)
    with running_on(listener, game, through=lambda app: reporting_errors(app, errors)) as live:
        yield live.url
        window.evaluate("() => void setTimeout(() => { throw 'The last error'; })")
        until(lambda: any("The last error" in each for each in errors))
        window.goto("about:blank")
    assert errors[:-1] == []


def faults_of_layout(window):
    return window.evaluate(SMALL_TARGETS) + window.evaluate(OVERFLOWING, "Width")


def every_page(console):
    """Of each role, on the smallest device that it is made for."""
    every = {**console.stations, **console.player_stations}
    for role, station in {each.role: each.id for each in reversed(every.values())}.items():
        pages = GAMES[console.game.id].PAGES[role]
        yield from ((station, SIZES[role], f"page={page}") for page in pages)


def assert_well_shown(window, game, screens, pictures):
    faults, joined = {}, None
    with served_to(window, game) as address:
        for station, size, query in sorted(screens):
            window.resize(size)
            if station != joined:
                window.forget_cookies()
                window.goto(f"{address}/join/{game.console.keys[station].key}")
                joined = station
            window.goto(f"{address}/at/{station}?{query}")
            window.wait_for(AT_REST)
            name = f"{station} {size[0]} {query}".strip()
            window.screenshot(pictures / f"{name}.png")
            found = faults_of_layout(window)
            if station.startswith("table-") and query in ("", "page=table"):
                found += window.evaluate(OVERFLOWING, "Height")  # A fight must never scroll.
            if found:
                faults[name] = found
    assert faults == {}


def test_every_page_of_urr_in_a_storm(window, game_folder, play, tmp_path):
    scenes.crowded_storm(play)
    assert_well_shown(window, game_folder, every_page(play.console), tmp_path)


def test_every_page_of_rulers_in_its_third_year(window, tmp_path):
    with folder.opened(tmp_path / "game", "rulers", FakeClock(), LoadedDice()) as game:
        third_year(Play(game.console))
        assert_well_shown(window, game, every_page(game.console), tmp_path)


@pytest.mark.parametrize(
    ("scene", "screens"),
    [
        (scenes.crowded_storm, test_layout.SCREENS),
        (scenes.crowded_week, test_layout.SCREENS_OF_THE_WEEK),
        (scenes.crowded_talks, test_layout.SCREENS_OF_THE_PEOPLE),
    ],
    ids=["storm", "week", "people"],
)
def test_the_most_crowded_screens(window, game_folder, play, scene, screens, tmp_path):
    scene(play)
    assert_well_shown(window, game_folder, screens, tmp_path)


def test_the_door_and_the_manual(window, game_folder, tmp_path):
    window.resize(PHONE)
    with served_to(window, game_folder) as address:
        window.goto(f"{address}/manual/")
        chapters = window.evaluate("[...document.links].map((link) => link.pathname)")
        for path in {"/join", *(each for each in chapters if each.startswith("/manual/"))}:
            window.goto(address + path)
            window.screenshot(tmp_path / f"{path.replace('/', ' ').strip()}.png")
            assert window.evaluate(OVERFLOWING, "Width") == [], path


def tap(window, selector):
    """Off centre, since the middle of a row of dice is a gap."""
    spot = """(selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      return [x + width * 0.45, y + height / 2];
    }"""
    x, y = window.evaluate(spot, selector)
    leaves = "([x, y]) => !!document.elementFromPoint(x, y).closest('a:not([data-focus])')"
    if window.evaluate(leaves, [x, y]):
        window.evaluate("document.documentElement.dataset.leaving = ''")
    window.click_at(x, y)
    window.wait_for(f"{AT_REST}:not([data-leaving])")


@pytest.mark.parametrize("size", [SHORT_PHONE, TABLET], ids=["phone", "tablet"])
def test_lesson(window, pack, size, tmp_path):
    window.resize(size)
    with (
        throwaway(GAMES["urr"].rules(), pack, FakeClock(), LoadedDice()) as demo,
        served_to(window, demo) as address,
    ):
        window.goto(address)
        tap(window, ".primary")
        for taps in range(1, MOST_TAPS + 1):
            window.screenshot(tmp_path / f"{taps:02}.png")
            tip = window.evaluate("(it) => document.querySelector(it).innerText", TIP)
            if LAST_WORDS in tip:
                break
            pointed_at = "document.querySelector('[data-pointed-at]')"
            assert window.evaluate(f"({IS_IN_THE_CLEAR})({pointed_at})"), tip
            assert faults_of_layout(window) == [], tip
            tap(window, "[data-pointed-at]")
        assert LAST_WORDS in tip
