"""Running the console on uvicorn, and telling the game umpire where to find it."""

import gc
import mimetypes
import socket
import sys
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from app.console.folder import GameFolder
from app.console.joining import join_cards
from app.features.copies import startup
from app.features.copies.mirror import Mirror
from app.storage.database import DiskError
from app.system import addresses, locations
from app.system.clock_monitor import ClockMonitor
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool
from app.web.application import create_app
from printables.art import qr

OPEN_FILES = 8_192
MOST_EDITS = 8


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # On "::" the links give IPv4 addresses, so those must be answered too.
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        raise Problem(
            f"The console cannot listen on {host}, port {port}: {error.strerror}. "
            "Stop whatever is using it, or pick another with --port or --host."
        ) from None
    # Inherited by each connection. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, pools: Iterable[WorkerPool]) -> None:
        super().__init__(config)
        self._pools = pools

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, or uvicorn would wait for the kit, and then give up with a traceback.
        for pool in self._pools:
            pool.close()
        await super().shutdown(sockets)


def server_for(app: FastAPI) -> uvicorn.Server:
    # Some Windows registries call a script plain text, and a browser then refuses the module.
    mimetypes.add_type("text/javascript", ".js")
    config = uvicorn.Config(
        app,
        loop="app.system.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        access_log=False,  # Join links hold keys.
        log_level="warning",
        proxy_headers=False,
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return _Server(config, app.state.pools.values())


def serve(
    folder: GameFolder, path: Path, listener: socket.socket, stick: Path | None = None
) -> None:
    mirror = Mirror(stick, path) if stick else None
    warnings = startup.reconcile(folder, stick)
    host, port = listener.getsockname()[:2]
    with suppress(DiskError):  # On a full disk the screens should come up all the same.
        folder.settings.set("host", host)
        folder.settings.set("port", str(port))
    cards = join_cards(folder, addresses.candidates(host, port))
    code = folder.console.keys["game"].code
    _greet(folder, path, cards.address, f"{cards.address}/join/{code}")
    if mirror:
        missing = "Warning: the stick for {} is not there. The mirror starts once it is."
        words = "The mirror is kept in {}" if mirror.is_reachable() else missing
        print(words.format(mirror.path))
    for warning in warnings:
        print(f"\n{warning}")
    with suppress(KeyboardInterrupt):
        run(folder, listener, f"/join/{code}", mirror)
    print(
        f"\nThe console has stopped. The game is kept in {path}, and the same command resumes it."
    )


def run(
    folder: GameFolder, listener: socket.socket, first_page: str, mirror: Mirror | None = None
) -> None:
    host, port = listener.getsockname()[:2]
    find_addresses = partial(addresses.candidates, host, port)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        # The laptop's own screen should outlive a change of its address on the Wi-Fi.
        is_anywhere = host in (addresses.ANY_HOST, "::")
        here = f"http://127.0.0.1:{port}" if is_anywhere else find_addresses()[0]
        webbrowser.open(here + first_page)
    _allow_many_sockets()
    app = create_app(folder, find_addresses, mirror)
    folder.console.scheduler.clock_monitor = ClockMonitor(folder.console.now())
    # Keeps the garbage collector from walking every loaded module in the middle of a tap.
    gc.freeze()
    # Frequent small collections save memory, and slow full ones are rare.
    gc.set_threshold(1_000, 20, 1_000)
    server_for(app).run(sockets=[listener])


def _allow_many_sockets() -> None:
    """A process starts with room for 256 open files on macOS, and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))


def _greet(folder: GameFolder, path: Path, address: str, link: str) -> None:
    print(f"Urr Console is at {address}\n{_which_game(folder, path)}\n")
    if folder.taken_up:
        print("It now plays by the edited pack:", *folder.taken_up[:MOST_EDITS], sep="\n  ")
        print(f"  and {len(more)} more" if (more := folder.taken_up[MOST_EDITS:]) else "")
    print_qr(link)
    print(f"The {folder.console.chief}'s screen, to keep from the players: {link}")
    print(f"Its Join page has a code for every other station. The manual is at {address}/manual/")
    print("Ctrl+C stops the console.")
    if warning := locations.cloud_warning(path):
        print(f"\nWarning: {warning}")
    if folder.loss:
        print(f"\n{folder.loss}")
    if folder.pack_problem:
        print(f"\n{folder.pack_problem}\nThe game plays on by the pack that it has stored.")
    if changes := folder.pack_changes:
        what = "The pack has been edited since play began:"
        if (own := folder.settings.get("event")) != folder.pack_source:
            what = f"This game plays by the pack “{own}”. The one that --event names differs:"
        print(f"\n{what}", *changes, sep="\n  ")
        offer = f"The {folder.console.chief}'s screen offers this as an amendment."
        print(folder.amendment_refusal or offer)


def _which_game(folder: GameFolder, path: Path) -> str:
    """A mistyped folder makes a new game, which must not pass for the one that was wanted."""
    console = folder.console
    if console.seq > 1:
        turn = console.game.turn(console.state)
        return f"The game in {path} is resumed in turn {turn}, after entry no. {console.seq}."
    return f"This is a NEW game, kept in {path}."


def print_qr(link: str) -> None:
    """Print the link as a QR code, if the terminal's encoding has the characters."""
    drawn = qr.in_characters(link)
    with suppress(UnicodeEncodeError):
        drawn.encode(sys.stdout.encoding)
        print(drawn)
