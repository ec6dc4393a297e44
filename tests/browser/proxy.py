"""The hall's cheap router: a TCP proxy on 127.0.0.1 that fails when it is told to."""

import asyncio
from contextlib import contextmanager, suppress
from threading import Thread

from tests.live import HOST, PATIENCE_S


class Proxy:
    def __init__(self, target_port, loop):
        self.target_port = target_port
        self._loop = loop
        self._fault = None
        self._carrying = asyncio.Event()
        self._carrying.set()
        self._links = set()

    @property
    def is_cut(self):
        return self._fault == "cut"

    def cut(self):
        """Close every connection, and each new one."""
        self._run(self._become("cut"))

    def stall(self):
        """Carry nothing and close nothing. What was sent meanwhile arrives once it is mended."""
        self._run(self._become("stall"))

    def drop_replies(self):
        """Requests arrive. A connection is closed in place of whatever the server sends on it."""
        self._run(self._become("drop"))

    def mend(self):
        self._run(self._become(None))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_S)

    async def _become(self, fault):
        self._fault = fault
        self._carrying.clear() if fault == "stall" else self._carrying.set()
        if self.is_cut:
            for link in self._links:
                link.cancel()
            await asyncio.gather(*self._links, return_exceptions=True)

    def _accept(self, reader, writer):
        if self.is_cut:
            writer.close()
            return
        link = asyncio.create_task(self._link(reader, writer))
        self._links.add(link)
        link.add_done_callback(self._links.discard)
        link.add_done_callback(lambda _: writer.close())

    async def _link(self, from_device, to_device):
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(HOST, self.target_port)
            await asyncio.gather(
                self._carry(from_device, to_server, lost_if="cut"),
                self._carry(from_server, to_device, lost_if="drop"),
            )

    async def _carry(self, reader, writer, lost_if):
        try:
            while True:
                data = await reader.read(65_536)
                await self._carrying.wait()
                if not data or self._fault == lost_if:
                    return
                writer.write(data)
        finally:
            writer.close()


@contextmanager
def in_front_of(port):
    """Gives the proxy, which listens on its `port`."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    proxy = Proxy(port, loop)
    server = proxy._run(asyncio.start_server(proxy._accept, HOST, 0))
    proxy.port = server.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        loop.call_soon_threadsafe(server.close)
        proxy.cut()
        loop.call_soon_threadsafe(loop.stop)
        thread.join(PATIENCE_S)
        loop.close()
