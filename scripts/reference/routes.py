"""A page of the routes, from the OpenAPI document, by the key that each needs."""

from collections.abc import Iterator

from app.games import DEFAULT_EVENT
from app.web.openapi.document import CALLERS
from app.web.openapi.schemas import Schema
from app.web.routes.openapi import document_of
from app.web.routing import Caller
from scripts.reference.markdown import described, named, one_line
from umpire.text.words import listed

HEADINGS: dict[Caller, str] = {
    "station": "With any station’s key",
    "umpires": "With an umpire’s key",
    "game": "With the game umpire’s key",
    "anybody": "With no key",
}
EXPLAINED_ELSEWHERE = {
    "Command": "[a command](api.md#sending-a-command)",
    "State": "[the view](api.md#the-view)",
    "Frame": "[frames](api.md#frames)",
}


def page() -> Iterator[str]:
    yield "# The routes"
    yield (
        "Both games have the same routes. [The API’s page](api.md#routes) says how to give a key, "
        "and a console’s `/docs` has the type of every field. Names in *italics* are optional."
    )
    document = document_of(DEFAULT_EVENT)
    for caller, heading in HEADINGS.items():
        yield f"## {heading}"
        for path, methods in document["paths"].items():
            for method, it in methods.items():
                if it["description"].endswith(CALLERS[caller]):
                    yield f"### `{method.upper()} {path}`"
                    more = it["description"].removesuffix(CALLERS[caller])
                    yield one_line(f"{described(it['summary'])} {more}")
                    yield _shapes(it, document["components"]["schemas"])


def _shapes(operation: Schema, schemas: Schema) -> str:
    asked = (each for each in operation.get("parameters", ()) if each["in"] == "query")
    answer = operation["responses"].get("200") or operation["responses"].get("101", {})
    shapes = {
        "Query": ", ".join(
            _field(it["name"], it.get("required"), it["schema"], {}) for it in asked
        ),
        "Takes": _body(operation.get("requestBody", {}), schemas),
        "Answers": _body(answer, schemas),
    }
    return "\n".join(f"- {label}: {shape}" for label, shape in shapes.items() if shape)


def _body(part: Schema, schemas: Schema) -> str:
    return _shape(part.get("content", {}).get("application/json", {}).get("schema", {}), schemas)


def _shape(schema: Schema, schemas: Schema, depth: int = 2) -> str:
    """The names of its fields, and after each those of its own."""
    if "items" in schema:
        return _shape(schema["items"], schemas, depth)
    if "anyOf" in schema:
        return "; or ".join(filter(None, (_shape(it, schemas, depth) for it in schema["anyOf"])))
    name = schema.get("$ref", "").rpartition("/")[2]
    if name in EXPLAINED_ELSEWHERE:
        return EXPLAINED_ELSEWHERE[name]
    if not name or not depth:
        return listed(map(named, schema.get("enum", ())), "or") if depth else ""
    fields, required = schemas[name].get("properties", {}), schemas[name].get("required", ())
    return ", ".join(
        _field(key, key in required, fields[key], schemas, depth - 1) for key in fields
    )


def _field(name: str, is_required: bool, schema: Schema, schemas: Schema, depth: int = 1) -> str:
    within = _shape(schema, schemas, depth)
    return f"{named(name, is_required)} ({within})" if within else named(name, is_required)
