"""JSON Schema for what goes in and out: the game's commands, view and odds, and the rest."""

from collections.abc import Iterator, Mapping
from inspect import cleandoc, getattr_static
from typing import Any, Literal, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema
from pydantic_core import CoreSchema, core_schema

from app.console.writer import MAX_ID_LENGTH
from app.games import GAMES
from app.web.routing import Body, OfTheGame
from umpire.engine.entries import BATCH, MAX_BATCH
from umpire.engine.fields import MAX_NAME
from umpire.engine.game import Game
from umpire.engine.refusals import FaultyField, Remedy
from umpire.engine.stations import Role
from umpire.engine.tap import Command
from umpire.engine.undo import all_commands

Schema = dict[str, Any]
REFERENCE = "#/components/schemas/{model}"

ID = {"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH}
SIGNED = {"type": ["string", "null"], "maxLength": MAX_NAME}


def reference(name: str) -> Schema:
    return {"$ref": REFERENCE.format(model=name)}


def record(name: str, fields: Mapping[str, Any], description: str | None = None) -> type[BaseModel]:
    """A field is a type, or a type and its default."""
    config = ConfigDict(arbitrary_types_allowed=True)
    return create_model(name, __config__=config, __doc__=description, **fields)


class _Generator(GenerateJsonSchema):
    def is_instance_schema(self, schema: core_schema.IsInstanceSchema) -> Schema:
        if issubclass(schema["cls"], str):
            return {"type": "string"}
        return super().is_instance_schema(schema)

    def field_title_should_be_set(self, schema: CoreSchema | Any) -> bool:
        return False


class Schemas:
    """Ask for each body's schema, and then `finish`, which fills them all in."""

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._wanted: dict[tuple[type[BaseModel], JsonSchemaMode], Schema] = {}
        self._commands = {
            tag: (kind, self._later(kind, "validation"))
            for tag, kind in all_commands(game).items()
            if kind.stations != {"console"}
        }
        parts = {name: getattr_static(game.view, name).kind for name in game.view.part_names}
        self._state = record("State", {"seq": int, **parts}, "A station’s view of the game.")
        self.error = self._later(self._error(), "serialization")
        self.frame = self._later(self._frame(parts), "serialization")

    def of(self, body: Body, name: str, mode: JsonSchemaMode) -> Schema:
        questions = GAMES[self._game.id].odds().values()
        match body:
            case OfTheGame.COMMAND:
                return reference("Command")
            case OfTheGame.STATE:
                return self._later(self._state, mode)
            case OfTheGame.QUESTION:
                return {"anyOf": [self._later(question, mode) for question in questions]}
            case OfTheGame.ODDS:
                answers = dict.fromkeys(get_type_hints(q.answer)["return"] for q in questions)
                return {"anyOf": [self._later(answer, mode) for answer in answers]}
            case type():
                return self._later(body, mode)
            case str():
                return {"type": "string", "contentMediaType": body}
            case _:
                return self._later(record(name, body), mode)

    def finish(self) -> dict[str, Schema]:
        """The document's components."""
        references, top = models_json_schema(
            list(self._wanted), ref_template=REFERENCE, schema_generator=_Generator
        )
        for key, schema in self._wanted.items():
            schema.update(references[key])
        components: dict[str, Schema] = top["$defs"]
        by_tag = {tag: schema["$ref"] for tag, (_, schema) in self._commands.items()}
        for tag, (kind, _) in self._commands.items():
            name = by_tag[tag].rpartition("/")[2]
            components[name] = _as_sent(kind, components[name])
        components["Commands"] = _batch(list(by_tag))
        by_tag[BATCH] = reference("Commands")["$ref"]
        components["Command"] = {
            "oneOf": [{"$ref": each} for each in by_tag.values()],
            "discriminator": {"propertyName": "type", "mapping": by_tag},
        }
        return dict(sorted(components.items()))

    def _later(self, model: type[BaseModel], mode: JsonSchemaMode) -> Schema:
        return self._wanted.setdefault((model, mode), {})

    def _error(self) -> type[BaseModel]:
        more = {
            "fields": list[FaultyField],
            "override": str,
            "remedies": list[Remedy],
            "closed": dict[str, bool],
            "state": self._state,
        }
        return record("Error", {"error": str, **_optional(more)}, "Nothing has changed.")

    def _frame(self, parts: Mapping[str, Any]) -> type[BaseModel]:
        changes = record("Changes", _optional(parts), "The parts of the view that have changed.")
        fields = {"seq": int, "state": changes, "fragments": dict[str, str], "now": float}
        signals = {"flash": Literal[True], "message": str, "join": str, "new_key": str}
        return record("Frame", _optional(fields | signals), "What a socket is sent.")


def _optional(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Such a field is left out, and so has no default to show."""
    return {name: (kind, Field(default_factory=dict)) for name, kind in fields.items()}


def _roles(kind: type[Command[Any]]) -> Iterator[str]:
    return (role for role in get_args(Role) if role in kind.stations - {"console"})


def _as_sent(kind: type[Command[Any]], schema: Schema) -> Schema:
    envelope = {"id": ID, "type": {"type": "string", "const": kind.tag}}
    return schema | {
        "description": f"{kind.label}. {cleandoc(kind.__doc__ or '')}".strip(),
        "properties": envelope | schema["properties"] | {"signed": SIGNED},
        "required": [*envelope, *schema.get("required", ())],
        "x-roles": list(_roles(kind)),
    }


def _batch(tags: list[str]) -> Schema:
    part = {"type": "object", "properties": {"type": {"enum": tags}}, "required": ["type"]}
    return {
        "type": "object",
        "description": "Several commands that stand or fall together. Other fields go to each.",
        "properties": {
            "id": ID,
            "type": {"type": "string", "const": BATCH},
            "commands": {"type": "array", "items": part, "minItems": 1, "maxItems": MAX_BATCH},
            "signed": SIGNED,
        },
        "required": ["id", "type", "commands"],
    }
