"""The event loop for Windows, whose listener outlives a connection that is reset.

asyncio's own closes the listening socket at any error in `accept` (CPython's bug gh-93821). Its
selector loop does not, but is limited to 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(0)  # A persistent error must not block the event loop.

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report_unless_a_reset)
        return loop

    def _report_unless_a_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Hides the traceback that asyncio prints for a reset, on accepting or on closing."""
        source = repr(context.get("future") or context.get("handle"))
        is_from_a_connection = "accept_coro" in source or "_call_connection_lost" in source
        if not (is_from_a_connection and isinstance(context.get("exception"), OSError)):
            loop.default_exception_handler(context)
