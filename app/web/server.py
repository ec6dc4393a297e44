"""Listening on a port, and running a game's application on uvicorn."""

import gc
import mimetypes
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import uvicorn
from fastapi import FastAPI

from app.console.folder import GameFolder
from app.features.copies.mirror import Mirror
from app.system import addresses
from app.system.clock_monitor import ClockMonitor
from app.system.problems import Problem
from app.system.worker_pool import WorkerPool
from app.web.application import create_app

OPEN_FILES = 8_192
SPARE_PORTS = 20


class PortTaken(Problem):
    """Or the address cannot be listened on for another reason."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # On "::" the links give IPv4 addresses, so those must be answered too.
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        raise PortTaken(
            f"The console cannot listen on {host}, port {port}: {error.strerror}.",
            "Stop whatever is using it, or pick another with --port or --host.",
        ) from None
    # Inherited by each connection. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_above(host: str, port: int) -> socket.socket:
    """On the first free port after this one."""
    for spare in range(port + 1, min(port + SPARE_PORTS, 65536)):
        with suppress(PortTaken):
            return listen(host, spare)
    return listen(host, 0)


def local_address(listener: socket.socket) -> str:
    """For the laptop's own browser, which should outlive a change of address on the Wi-Fi."""
    host, port = listener.getsockname()[:2]
    return addresses.candidates(addresses.for_this_laptop(host), port)[0]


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


def game_server(
    folder: GameFolder, listener: socket.socket, mirror: Mirror | None = None, home: str = ""
) -> uvicorn.Server:
    """`home` is Home's address, if that is what serves the game."""
    _allow_many_sockets()
    app = create_app(folder, partial(addresses.candidates, *listener.getsockname()[:2]), mirror)
    app.state.game.status.home = home
    folder.console.scheduler.clock_monitor = ClockMonitor(folder.console.now())
    # Keeps the garbage collector from walking every loaded module in the middle of a tap.
    gc.freeze()
    # Frequent small collections save memory, and slow full ones are rare.
    gc.set_threshold(1_000, 20, 1_000)
    return server_for(app)


def _allow_many_sockets() -> None:
    """A process starts with room for 256 open files on macOS, and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
