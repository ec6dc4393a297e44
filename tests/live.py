"""A game on a real server, in a thread, on a free port of 127.0.0.1."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread

from starlette.datastructures import State

from app.live.served_game import ServedGame
from app.system import addresses
from app.web.application import create_app
from app.web.server import listen, server_for

HOST = "127.0.0.1"
PATIENCE_S = 20


@dataclass(frozen=True)
class Live:
    port: int
    state: State
    _loop: asyncio.AbstractEventLoop

    @property
    def game(self) -> ServedGame:
        return self.state.game

    @property
    def url(self):
        return f"http://{HOST}:{self.port}"

    def call(self, function):
        """Run it on the server's event loop, the one thread that may touch the game."""

        async def called():
            return function()

        return asyncio.run_coroutine_threadsafe(called(), self._loop).result(PATIENCE_S)


def running(game_folder, found=None, port=0):
    """`found` stands in for the laptop's addresses. They are only shown, never listened on."""
    return running_on(listen(HOST, port), game_folder, found)


@contextmanager
def running_on(listener, game_folder, found=None, through=lambda app: app):
    with listener:
        port = listener.getsockname()[1]
        app = create_app(game_folder, lambda: list(found or addresses.candidates(HOST, port)))
        app.add_middleware(through)
        server = server_for(app)
        runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        loop = runner.get_loop()

        def serve():
            with runner:
                runner.run(server.serve([listener]))

        async def started():
            while not server.started:
                await asyncio.sleep(0.002)

        thread = Thread(target=serve, daemon=True)
        thread.start()
        try:
            asyncio.run_coroutine_threadsafe(started(), loop).result(PATIENCE_S)
            yield Live(port, app.state, loop)
        finally:
            server.should_exit = True
            thread.join(PATIENCE_S)
