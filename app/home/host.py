"""Serving one game at a time, in a thread that has an event loop of its own."""

import gc
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from threading import RLock, Thread, current_thread
from typing import Any

import uvicorn

from app.console import folder
from app.console.folder import GameFolder
from app.console.joining import remember_port
from app.features.copies import startup
from app.features.practice import opening
from app.home.library import Library, StoredGame
from app.home.standby import Standby
from app.system.addresses import DEFAULT_PORT, candidates
from app.web import server
from umpire.engine.fields import Model
from umpire.engine.game import Game

logger = logging.getLogger(__name__)


class CardsPortTaken(Exception):
    def __init__(self, port: int, spare: int) -> None:
        self.port, self.spare = port, spare


@dataclass(frozen=True)
class Served:
    folder: GameFolder
    address: str
    addresses: list[str]
    """At which the hall may reach it."""
    server: uvicorn.Server
    thread: Thread

    @property
    def link(self) -> str:
        """For the laptop's browser. A practice game lets anybody pick a station."""
        if self.folder.is_practice:
            return f"{self.address}/"
        return f"{self.address}/join/{self.folder.console.keys['game'].key}"


class Host:
    def __init__(
        self, library: Library, host: str, home: str, default_port: int = DEFAULT_PORT
    ) -> None:
        self._library, self.standby = library, Standby(library)
        self._host, self._home, self._default_port = host, home, default_port
        self._served: Served | None = None
        self._lock = RLock()

    @property
    def served(self) -> Served | None:
        served = self._served
        return served if served and served.thread.is_alive() else None

    @property
    def real_game(self) -> Served | None:
        """What is served, unless it is only practice."""
        served = self.served
        return None if served is None or served.folder.is_practice else served

    def is_serving(self, path: Path) -> bool:
        return (served := self.served) is not None and served.folder.path == path

    def is_following(self, path: Path) -> bool:
        return (status := self.standby.status) is not None and status.path == path

    def open(self, path: Path, port: int | None = None, keep_port: bool = False) -> Served:
        """On the port that its cards name. Another `port` is for this once, unless it is kept."""

        def listen(game: GameFolder) -> socket.socket:
            wanted = port or int(game.settings.get("port") or self._default_port)
            try:
                listener = server.listen(self._host, wanted)
            except server.PortTaken:
                with server.listen_above(self._host, wanted) as spare:
                    raise CardsPortTaken(wanted, spare.getsockname()[1]) from None
            if keep_port or not port:
                remember_port(game, *listener.getsockname()[:2])
            return listener

        with self._lock:
            if self._served and self.is_serving(path):
                return self._served
            self.standby.stop()
            return self._start(folder.opened(path), listen)

    def practise(self, game: Game[Any], pack: Model) -> Served:
        """Not on the usual port, which a real game's tablets keep trying."""
        return self._start(
            opening.opened(game, pack), lambda _: server.listen_above(self._host, DEFAULT_PORT)
        )

    def release(self, path: Path) -> None:
        """Stop serving this folder or following into it, so that its files can be changed."""
        if self.is_serving(path):
            self.close()
        if self.is_following(path):
            self.standby.stop()

    def close(self) -> None:
        with self._lock:
            if served := self._served:
                served.server.should_exit = True
                served.thread.join()
                self._served = None
                gc.unfreeze()  # So that the closed game can be collected.

    def _reconcile(self, game: GameFolder) -> list[str]:
        return startup.reconcile(game, *self._library.twins_of(StoredGame.at(game.path)))

    def _start(
        self,
        opened: AbstractContextManager[GameFolder],
        listen: Callable[[GameFolder], socket.socket],
    ) -> Served:
        started: Future[Served] = Future()

        def serve() -> None:
            """A folder's locks belong to the thread that took them."""
            with ExitStack() as stack:
                try:
                    game = stack.enter_context(opened)
                    listener = stack.enter_context(listen(game))
                    for warning in () if game.is_practice else self._reconcile(game):
                        logger.warning(warning)
                    running = server.game_server(game, listener, home=self._home)
                except Exception as error:
                    stack.close()  # First, since whoever hears of it may try again at once.
                    started.set_exception(error)
                    return
                address = server.local_address(listener)
                addresses = candidates(*listener.getsockname()[:2])
                started.set_result(Served(game, address, addresses, running, current_thread()))
                running.run(sockets=[listener])

        with self._lock:
            self.close()
            Thread(target=serve, name="game", daemon=True).start()
            self._served = started.result()
            return self._served
