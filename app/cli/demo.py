"""`urr serve --demo`: serving a practice game."""

import signal
import socket
from contextlib import suppress

from app.cli import serving
from app.console import packs
from app.features.practice import opening
from app.games import DEFAULT_EVENT
from app.system import addresses
from app.web import server


def serve(event: str | None, host: str, port: int) -> None:
    # Treat it as Ctrl+C. By default it would end the process at once, and leave the folder behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        listen(host, port) as listener,
        opening.opened(*packs.read(event or DEFAULT_EVENT)) as folder,
    ):
        _greet(addresses.candidates(*listener.getsockname()[:2])[0])
        serving.run(folder, listener, "/")


def listen(host: str, port: int) -> socket.socket:
    """Never on the usual port: a real console may want it, and its tablets keep trying it."""
    is_usual = port == addresses.DEFAULT_PORT
    return server.listen_above(host, port) if is_usual else server.listen(host, port)


def _greet(address: str) -> None:
    print(f"Urr Console is at {address}")
    print("This is a PRACTICE game. It is thrown away, and cannot touch a real one.\n")
    serving.print_qr(address)
    print("Start at that address, on this laptop or on any device on its network. No code is")
    print("needed: pick what you want to try, and bots play the rest.")
    print("Ctrl+C stops the console.")
