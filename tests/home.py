"""Home on a real server, in a thread, with its games on free ports of 127.0.0.1."""

import re
from contextlib import contextmanager
from dataclasses import dataclass
from html import unescape
from threading import Thread

import httpx

from app.features.balance.background import Balances
from app.home.application import create_home
from app.home.host import Host
from app.home.library import Library
from app.web import server
from tests.live import HOST, PATIENCE_S


@dataclass(frozen=True)
class Home:
    url: str
    key: str
    library: Library
    host: Host
    balances: Balances
    thread: Thread
    browser: httpx.Client
    """It has been handed the key, and follows redirections as the laptop's browser would."""

    @property
    def link(self):
        return f"{self.url}/?key={self.key}"

    def post(self, path, /, **fields):
        return self.browser.post(self.url + path, data=fields)

    def page(self, path="/"):
        return self.browser.get(self.url + path).text

    def command(self, tag, **fields):
        """From the game umpire's screen of the game that is open."""
        request = {"id": f"{tag}-{self.host.served.folder.console.seq}", "type": tag, **fields}
        answer = self.browser.post(f"{self.host.served.address}/api/commands", json=request)
        assert answer.status_code == 200, answer.text


@contextmanager
def running_home(games, downloads=()):
    with (
        server.listen(HOST, 0) as listener,
        httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser,
    ):
        url = server.local_address(listener)
        library = Library(games)
        host = Host(library, HOST, url, default_port=0)
        app = create_home(library, host, downloads)
        running = app.state.server = server.server_for(app)
        thread = Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            home = Home(url, app.state.key, library, host, app.state.balances, thread, browser)
            browser.get(home.link).raise_for_status()
            yield home
        finally:
            running.should_exit = True
            thread.join(PATIENCE_S)


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page)).split())
