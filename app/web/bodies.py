"""Reading a request's body within a limit, and answering with JSON, a page or a file."""

from typing import Any, TypeVar

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from pydantic_core import from_json, to_json
from starlette.requests import ClientDisconnect

from app.features.rendering import TEMPLATES
from umpire.engine.fields import Model
from umpire.engine.refusals import Malformed, TooLarge, well_formed

MAX_COMMAND_BYTES = 64_000

M = TypeVar("M", bound=Model)


def as_json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


def as_html(template: str, status: int = 200, **names: object) -> Response:
    return HTMLResponse(TEMPLATES.get_template(template).render(names), status)


def as_file(content: bytes, name: str, media_type: str, shown: str = "attachment") -> Response:
    headers = {"Content-Disposition": f'{shown}; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


async def body_of(request: Request, limit: int, if_too_large: str) -> bytes:
    """No more than the limit is ever read."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLarge(if_too_large)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise TooLarge(if_too_large)
    except ClientDisconnect:
        raise Malformed("Only part of the request arrived.") from None
    return bytes(body)


async def model_of(request: Request, model: type[M], limit: int = MAX_COMMAND_BYTES) -> M:
    """A page adds its `id` and `signed` to whatever it sends."""
    sent = await json_of(request, limit)
    return well_formed(model, {k: v for k, v in sent.items() if k not in ("id", "signed")})


async def json_of(request: Request, limit: int = MAX_COMMAND_BYTES) -> dict[str, Any]:
    too_large = f"A command cannot be larger than {limit // 1000} kB."
    body = await body_of(request, limit, too_large)
    try:
        fields = from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"That is not valid JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise Malformed("A command is a JSON object with an “id” and a “type”.")
    return fields
