"""The document itself. FastAPI finds each route's parameters, and `Router.on` gives the rest."""

from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic.json_schema import JsonSchemaMode

from app import VERSION
from app.storage import keys
from app.web.openapi.schemas import Schema, Schemas
from app.web.routing import DESCRIPTIONS, Body, Caller
from umpire.engine.game import Game

CALLERS: dict[Caller, str] = {
    "anybody": "Needs no key.",
    "station": "Needs any station’s key.",
    "umpires": "Needs the key of `game` or `umpire`.",
    "game": "Needs the key of `game`.",
}
KEYS = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "A key from `urr links`."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": keys.COOKIE},
}
FAILURES = {
    "401": "No key, or not one of this game’s.",
    "403": "It is not this station’s business.",
    "409": "The rules refuse.",
    "413": "The body is too large.",
    "422": "A field or a parameter is missing, unknown or out of range.",
    "429": "The station is flooding. Send it again.",
    "503": "The disk is full or damaged, there is no room for a socket, or printing was cut short. "
    "Send it again.",
}


def document(game: Game[Any], routers: Iterable[APIRouter]) -> Schema:
    routes = [r for router in routers for r in router.routes if isinstance(r, APIRoute)]
    whole = get_openapi(
        title="Urr Console",
        version=VERSION,
        description=f"The console’s HTTP API, with the commands and the view of `{game.id}`.",
        routes=routes,
    )
    schemas = Schemas(game)
    for route in filter(lambda route: route.include_in_schema, routes):
        for operation in whole["paths"][route.path_format].values():
            if operation["operationId"] == route.unique_id:
                operation.update(_operation(route, schemas))
                _add_path_parameters(route, operation)
    whole["paths"]["/ws"] = {"get": _socket(schemas)}
    whole["components"] = {
        "securitySchemes": KEYS,
        "responses": {
            status: {"description": words, "content": _json(schemas.error)}
            for status, words in FAILURES.items()
        },
        "schemas": schemas.finish(),
    }
    return whole


def _operation(route: APIRoute, schemas: Schemas) -> Schema:
    it = DESCRIPTIONS[route.endpoint]
    summary, _, more = cleandoc(route.endpoint.__doc__ or "").partition("\n")
    name = route.name.title().replace("_", "")

    def content(body: Body, suffix: str, mode: JsonSchemaMode) -> Schema:
        schema = schemas.of(body, name + suffix, mode)
        return {body: {"schema": schema}} if isinstance(body, str) else _json(schema)

    if it.gives is None:
        responses: Schema = {"303": {"description": "On to a page."}}
    else:
        answer = content(it.gives, "Answer", "serialization")
        responses = {"200": {"description": "Done.", "content": answer}}
    operation = {
        "operationId": route.name,
        "summary": summary,
        "description": " ".join([*more.split(), CALLERS[it.caller]]),
        "security": _security(it.caller),
        "responses": responses | (_failures() if route.path.startswith("/api/") else {}),
    }
    if it.takes:
        operation["requestBody"] = {
            "required": True,
            "content": content(it.takes, "Request", "validation"),
        }
    return operation


def _add_path_parameters(route: APIRoute, operation: Schema) -> None:
    """Those that FastAPI misses, since they are read from the request along with its key."""
    found = {each["name"] for each in operation.get("parameters", ())}
    for name in (name for name in route.param_convertors if name not in found):
        missed = {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        operation.setdefault("parameters", []).append(missed)


def _socket(schemas: Schemas) -> Schema:
    asked = {
        "page": "Send this page’s fragments, and not the view.",
        "device": "An id of the device’s own choosing, under which the game umpire sees it.",
    }
    return {
        "operationId": "socket",
        "summary": "Open a WebSocket.",
        "description": f"A frame follows each change that it can see. {CALLERS['station']}",
        "security": _security("station"),
        "parameters": [
            {"name": name, "in": "query", "description": words, "schema": {"type": "string"}}
            for name, words in asked.items()
        ],
        "responses": {"101": {"description": "Frames.", "content": _json(schemas.frame)}}
        | _failures("401", "403", "429", "503"),
    }


def _security(caller: Caller) -> list[Schema]:
    return [] if caller == "anybody" else [{scheme: []} for scheme in KEYS]


def _failures(*statuses: str) -> Schema:
    return {each: {"$ref": f"#/components/responses/{each}"} for each in statuses or FAILURES}


def _json(schema: Schema) -> Schema:
    return {"application/json": {"schema": schema}}
