"""Every failure as a sentence: in JSON for a program, on the sign-in page for a person."""

from dataclasses import asdict
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from app.live import deferred
from app.live.hub import Full
from app.live.throttle import Flooding
from app.storage.database import Damaged, DiskError, cause_of, is_damage
from app.system.worker_pool import WorkerStopped
from app.web import access
from app.web.bodies import as_html, as_json
from app.web.dependencies import folder_of, slow_down_guessing
from umpire.engine.refusals import Forbidden, Malformed, Refusal, Stale, TooLarge

STATUS: dict[type[Refusal], int] = {
    access.NoKey: 401,
    Forbidden: 403,
    TooLarge: 413,
    Malformed: 422,
    Flooding: 429,
    Full: 503,
    WorkerStopped: 503,
}
THE_RULES_REFUSE = 409


def sign_in_page(problem: str | None = None, status: int = 200) -> Response:
    """The page that asks for a station's code, and says what went wrong."""
    return as_html("sign-in.html", status, problem=problem)


def status_of(error: Exception) -> int:
    return next((n for kind, n in STATUS.items() if isinstance(error, kind)), THE_RULES_REFUSE)


def install(app: FastAPI) -> None:
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(HTTPException)(_no_such_route)
    app.exception_handler(RequestValidationError)(_bad_parameter)
    for kind in DiskError, Damaged:
        app.exception_handler(kind)(_not_saved)
    app.exception_handler(Exception)(_our_fault)


async def _refused(connection: HTTPConnection, refusal: Refusal) -> Response:
    more: dict[str, Any] = {}
    if isinstance(refusal, access.WrongKey):
        await slow_down_guessing(connection)
    if isinstance(refusal, access.GameClosed):
        more["closed"] = {"key_works": refusal.key_works}
    if isinstance(refusal, Malformed) and refusal.fields:
        more["fields"] = [asdict(field) for field in refusal.fields]
    if refusal.override:
        more["override"] = refusal.override
    if refusal.remedies:
        more["remedies"] = [asdict(remedy) for remedy in refusal.remedies]
    if isinstance(refusal, Stale):
        console = folder_of(connection).console
        station = access.station_of(connection, console)
        more["state"] = await deferred.finished(console.snapshot(station))
    return _answer(connection, status_of(refusal), str(refusal), **more)


async def _no_such_route(connection: HTTPConnection, error: HTTPException) -> Response:
    return _answer(
        connection, error.status_code, "The console has nothing like that at this address."
    )


async def _bad_parameter(connection: HTTPConnection, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    return _answer(connection, 422, f"“{fault['loc'][-1]}” is wrong: {fault['msg']}.")


async def _not_saved(connection: HTTPConnection, error: Exception) -> Response:
    console = folder_of(connection).console
    console.disk.note_failure(error)
    if is_damage(error):
        sentence = f"The game’s file is damaged. Tell the {console.chief}."
    else:
        sentence = f"The laptop could not save that: {cause_of(error)}. Tell the {console.chief}."
    return _answer(connection, 503, sentence)


async def _our_fault(connection: HTTPConnection, error: Exception) -> Response:
    """The traceback still goes to the terminal."""
    chief = folder_of(connection).console.chief
    sentence = f"The console has a fault, and could not do that. Tell the {chief}."
    return _answer(connection, 500, sentence)


def _answer(connection: HTTPConnection, status: int, sentence: str, **more: Any) -> Response:
    if connection.scope["path"].startswith(("/api/", "/ws")):
        return as_json({"error": sentence, **more}, status)
    return sign_in_page(sentence, status)
