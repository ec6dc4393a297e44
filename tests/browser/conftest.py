import os

import pytest
from playwright.sync_api import Error, Locator, sync_playwright
from starlette.datastructures import MutableHeaders

from app.web.server import listen
from tests.browser.browsers import start_chromium, start_firefox
from tests.browser.hall import Hall
from tests.live import HOST, running_on


@pytest.fixture(scope="session")
def browser(pytestconfig):
    is_firefox = pytestconfig.getoption("firefox")
    with sync_playwright() as playwright:
        try:
            launched = (start_firefox if is_firefox else start_chromium)(playwright)
        except Error as error:
            stop = pytest.fail if is_firefox or os.environ.get("CI") else pytest.skip
            stop(f"No browser could be started: {error.message}")
        yield launched
        launched.close()


@pytest.fixture(autouse=True)
def _within_what_firefoxs_driver_can_do(request, monkeypatch):
    if not request.config.getoption("firefox"):
        return
    if mark := request.node.get_closest_marker("not_on_firefox"):
        pytest.skip(*mark.args)
    fill = Locator.fill

    def fill_afresh(box, value):
        """It would type after the digits that a number box holds."""
        box.evaluate("(box) => box.type === 'number' && (box.value = '')")
        fill(box, value)

    monkeypatch.setattr(Locator, "fill", fill_afresh)


def with_lasting_files(app):
    """A device asks after each script and stylesheet on every page. Here they never change."""

    async def wrapped(scope, receive, send):
        async def send_as_lasting(message):
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        is_static = scope.get("path", "").startswith("/static/")
        await app(scope, receive, send_as_lasting if is_static else send)

    return wrapped


@pytest.fixture
def hall(browser, game_folder):
    with (
        running_on(listen(HOST, 0), game_folder, through=with_lasting_files) as live,
        Hall(browser, game_folder, live) as opened,
    ):
        yield opened
    assert opened.script_errors == []
