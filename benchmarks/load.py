"""Background load on the server, as a process of its own. It prints a line once it has begun."""

import asyncio
import socket
import sys
from collections.abc import Iterator

from benchmarks.wire import HOST, upgrade


async def _ask_forever(port: int, request: str, key: str) -> None:
    head = f"{request} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: Bearer {key}\r\n"
    while True:
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(f"{head}Content-Length: 2\r\nConnection: close\r\n\r\n{{}}".encode())
        await reader.read()
        writer.close()


def _unread_sockets(port: int, key: str) -> Iterator[socket.socket]:
    for _ in range(1_200):
        unread = socket.create_connection((HOST, port))
        unread.sendall(upgrade(key, "page=team"))
        unread.recv(1)
        yield unread


async def main(name: str, port: int, key: str) -> None:
    held = list(_unread_sockets(port, key)) if name == "sockets" else []
    requests = {
        "printing": ["GET /api/kit.zip"],
        "backups": ["POST /api/backup"],
        "flood": [
            "GET /api/state",
            "GET /api/journal",
            "GET /at/team-elves",
            "POST /api/commands",
            "GET /api/journal?q=gold",
        ]
        * 10,
        "guesses": ["GET /api/state"] * 50,
    }.get(name, [])
    asking = [_ask_forever(port, each, "wrong" if name == "guesses" else key) for each in requests]
    asyncio.get_running_loop().call_later(3, lambda: print(len(held), flush=True))
    await asyncio.gather(*asking, asyncio.Event().wait())


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), sys.argv[3]))
