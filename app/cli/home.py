"""`urr home`: serving Home, and handing its key to the laptop's browser."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_desktop_path, user_downloads_path

from app.cli.serving import open_in_a_browser
from app.home.application import create_home
from app.home.host import Host
from app.home.library import Library
from app.system import addresses, locations, private
from app.web import server

LOCK, LINK = "home.lock", "home.link"
PORTS_ABOVE = 28400
"""The same port at each start, so that the pages that are still open lead to Home again."""


def run(games: Path, host: str, port: int) -> None:
    if games == locations.HOME:
        for default in locations.GAME, locations.FOLLOWED:
            locations.for_game(default)  # Brings in what version 1.0 kept elsewhere.
    private.make_folder(games)
    try:
        lock = FileLock(games / LOCK).acquire(timeout=0)
    except Timeout:
        _show("Home is open already, at", (games / LINK).read_text(encoding="utf-8"))
        return
    here = addresses.for_this_laptop(host)
    with (
        lock,
        server.listen(here, port) if port else server.listen_above(here, PORTS_ABOVE) as listener,
    ):
        address = server.local_address(listener)
        library, downloads = Library(games), [user_downloads_path(), user_desktop_path()]
        app = create_home(library, Host(library, host, address), downloads)
        link = f"{address}/?key={app.state.key}"
        private.make_file(games / LINK)
        with suppress(OSError):  # On a full disk, Home is where a game can be deleted.
            (games / LINK).write_text(link, encoding="utf-8")
        _show("Urr Console’s Home is at", link)
        print("Keep this window open. Quit on Home, or Ctrl+C, stops the console.")
        app.state.server = server.server_for(app)
        with suppress(KeyboardInterrupt):
            app.state.server.run(sockets=[listener])


def _show(words: str, link: str) -> None:
    print(f"{words} {link}")
    open_in_a_browser(link)
