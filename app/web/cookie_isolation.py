"""Keeping a demo's cookies and downloads apart from those of a real game."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.storage import keys


def isolate_cookies(app: ASGIApp) -> ASGIApp:
    """A browser shares its cookies between a laptop's ports, so a demo's go by another name.

    It is never shown a real game's, and so can neither replace nor delete them.
    """

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        prefix = f"{keys.PRACTICE_COOKIE}{scope['server'][1]}-"

        async def send_marked(message: Message) -> None:
            if "headers" in message:
                message["headers"] = [_marked(n, value, prefix) for n, value in message["headers"]]
            await send(message)

        headers = MutableHeaders(scope=scope)
        cookies = (cookie.strip() for cookie in headers.get("cookie", "").split(";"))
        headers["cookie"] = "; ".join(c[len(prefix) :] for c in cookies if c.startswith(prefix))
        return await app(scope, receive, send_marked)

    return wrapped


def _marked(name: bytes, value: bytes, cookie_prefix: str) -> tuple[bytes, bytes]:
    if name == b"set-cookie":
        return name, cookie_prefix.encode() + value
    if name == b"content-disposition":
        return name, value.replace(b'filename="', b'filename="practice-')
    return name, value
