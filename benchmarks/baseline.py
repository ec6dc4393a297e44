"""The baseline: all that any console must do for a tap, and nothing else.

It commits one row as durably as the console does, and sends one fixed frame to every socket.
"""

import socket
import sqlite3
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect

FRAME = '{"seq":1,"text":"' + "x" * 1_000 + '"}'


def serve(file: str) -> None:
    database = sqlite3.connect(file)
    for pragma in "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON":
        database.execute(f"PRAGMA {pragma}")
    database.execute("CREATE TABLE entry (seq INTEGER PRIMARY KEY, body BLOB)")
    app, sockets = FastAPI(), list[WebSocket]()

    @app.post("/api/commands")
    async def command(request: Request) -> dict[str, int | None]:
        body = await request.body()
        with database:
            seq = database.execute("INSERT INTO entry (body) VALUES (?)", (body,)).lastrowid
        for each in sockets:
            await each.send_text(FRAME)
        return {"seq": seq}

    @app.websocket("/ws")
    async def listen(websocket: WebSocket) -> None:
        await websocket.accept()
        sockets.append(websocket)
        await websocket.send_text(FRAME)
        with suppress(WebSocketDisconnect):
            await websocket.receive_text()
        sockets.remove(websocket)

    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"The baseline is at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    serve(sys.argv[1])
