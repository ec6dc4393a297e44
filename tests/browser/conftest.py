import os

import pytest
from playwright.sync_api import Error, sync_playwright

from scripts import chromium
from tests.browser.hall import HOST_NAME, Hall
from tests.live import running


@pytest.fixture(scope="session")
def browser():
    # Under a made-up name, because `localhost` is a secure context and a hall's address is not.
    flags = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"]
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(
                executable_path=chromium.find(), args=[*flags, "--no-proxy-server"]
            )
        except Error as error:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"No Chromium could be started: {error.message}")
        yield launched
        launched.close()


@pytest.fixture
def hall(browser, game_folder):
    with running(game_folder) as live, Hall(browser, game_folder, live) as opened:
        yield opened
    assert opened.script_errors == []
