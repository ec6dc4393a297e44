"""The document as anybody may read it: without what players are to find out in play."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from app.web.openapi.schemas import Schema
from umpire.engine.game import Game

NOTE = "With an umpire’s key it also has the pack, and what players are to find out in play."
_REFERENCE = re.compile(r"#/components/schemas/([\w-]+)")


def without_spoilers(document: Schema, game: Game[Any]) -> Schema:
    """The pack loses its shape, and whatever holds one of the game's spoilers is left out."""
    pack = {game.pack_model.__name__: {"type": "object", "description": "An event pack."}}
    schemas = _pruned(document["components"]["schemas"] | pack, game.spoilers)
    used = set(_reachable([document["paths"], document["components"]["responses"]], schemas))
    return document | {
        "info": document["info"] | {"description": f"{document['info']['description']} {NOTE}"},
        "components": document["components"]
        | {"schemas": {name: schema for name, schema in schemas.items() if name in used}},
    }


def _pruned(value: Any, words: tuple[str, ...]) -> Any:
    def spoils(part: object) -> bool:
        """A name, a sentence or a value, or a reference to a schema of such a name."""
        text = part.get("$ref") if isinstance(part, dict) else part
        return isinstance(text, str) and any(word in text.lower() for word in words)

    if isinstance(value, list):
        return [_pruned(each, words) for each in value if not spoils(each)]
    if isinstance(value, dict):
        kept = ((key, each) for key, each in value.items() if not (spoils(key) or spoils(each)))
        return {key: _pruned(each, words) for key, each in kept}
    return value


def _reachable(start: object, schemas: Mapping[str, Schema]) -> Iterator[str]:
    unseen, to_read = dict(schemas), [start]
    while to_read:
        for name in _REFERENCE.findall(str(to_read.pop())):
            if name in unseen:
                to_read.append(unseen.pop(name))
                yield name
