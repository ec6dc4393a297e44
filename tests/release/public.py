"""All that a program or a stored game may rely on, a line for each thing and its parts.

`python -m tests.release.public` adds what is new to `public.txt`. It never takes anything out.
"""

from collections import defaultdict
from pathlib import Path

import typer

from app.cli import main
from app.games import GAMES
from app.web.routes.openapi import document_of

LIST = Path(__file__).with_name("public.txt")
NEEDED = "!"
"""After a part that cannot be left out."""
ANY_WORD = "=*"


def now():
    found = defaultdict(set)
    for thing, part in (*_command_line("urr", typer.main.get_command(main.cli)), *_routes()):
        found[thing].add(part)
    for game in GAMES:
        for thing, part in _game(game):
            found[f"{game} {thing}"].add(part)
    return _with_former_choices(found)


def _with_former_choices(found):
    """What now takes any word still takes each of those that it was once limited to."""
    before, named = released(), defaultdict(set)
    for thing, parts in found.items():
        if ANY_WORD in parts:
            parts |= {part for part in before.get(thing, ()) if part.startswith("=")}
        if parts := parts - {ANY_WORD}:
            named[thing] = parts
    return named


def released():
    lines = (line.partition(": ") for line in LIST.read_text(encoding="utf-8").splitlines())
    return {thing: set(parts.split()) for thing, _, parts in lines}


def _command_line(name, command):
    yield name, "runs"
    for place, each in enumerate(command.params, 1):
        for word in each.opts:
            yield name, (word if word[0] == "-" else f"argument-{place}") + NEEDED * each.required
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command_line(f"{name} {word}", inner)


def _routes():
    document = document_of("urr")
    schemas = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, it in methods.items():
            route = f"{method.upper()} {path}"
            yield route, "answers"
            for each in it.get("parameters", ()):
                yield route, each["name"] + NEEDED * each.get("required", False)
            if path not in ("/api/state", "/api/follow", "/ws") and "odds" not in path:
                for schema in _json_in(it["responses"].get("200", {})):
                    yield from _shape(f"{route} gives", schema, schemas, is_given=False)
            if path != "/api/commands" and "odds" not in path:
                for schema in _json_in(it.get("requestBody", {})):
                    yield from _shape(f"{route} takes", schema, schemas)
    for name in "Error", "Frame":
        yield from ((name.lower(), field) for field in schemas[name]["properties"])


def _game(game):
    document, rules = document_of(game), GAMES[game].rules()
    schemas = document["components"]["schemas"]
    for tag, reference in schemas["Command"]["discriminator"]["mapping"].items():
        command = schemas[reference.rpartition("/")[2]]
        yield from ((f"command {tag}", f"by-{role}") for role in command.get("x-roles", ()))
        yield from _shape(f"command {tag}", command, schemas)
    yield from _shape("state", schemas["State"], schemas, is_given=False)
    odds = document["paths"]["/api/odds/{name}"]["post"]
    yield from _shape("odds take", *_json_in(odds["requestBody"]), schemas, is_given=False)
    yield from _shape("odds give", *_json_in(odds["responses"]["200"]), schemas, is_given=False)
    stored = {"pack": rules.pack_model} | {f"event {t}": e for t, e in rules.events.items()}
    for thing, model in stored.items():
        schema = model.model_json_schema(by_alias=False)
        yield thing, "is-read"
        yield from _shape(thing, schema, schema.get("$defs", {}))


def _json_in(part):
    return [it["schema"] for kind, it in part.get("content", {}).items() if kind.endswith("json")]


def _shape(thing, schema, named, is_given=True, within=()):
    """Fields go by their path, since the names of models are ours to change."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if name not in (*within, "Pack"):  # It is listed once, by itself.
            yield from _shape(thing, named[name], named, is_given, (*within, name))
        return
    yield from ((thing, f"={str(each).replace(' ', '_')}") for each in schema.get("enum", ()))
    if schema.get("type") == "string" and schema.keys().isdisjoint({"enum", "const", "pattern"}):
        yield thing, ANY_WORD
    for field, inner in schema.get("properties", {}).items():
        yield thing, field + NEEDED * (is_given and field in schema.get("required", ()))
        yield from _shape(f"{thing}.{field}", inner, named, is_given, within)
    inside = [schema.get("items"), schema.get("additionalProperties")]
    inside += [each for key in ("anyOf", "oneOf", "prefixItems") for each in schema.get(key, ())]
    for inner in inside:
        if isinstance(inner, dict):
            yield from _shape(thing, inner, named, is_given, within)


if __name__ == "__main__":
    both = now()
    for thing, parts in released().items():
        known = {part.removesuffix(NEEDED) for part in both[thing]}
        both[thing] |= {part for part in parts if part.removesuffix(NEEDED) not in known}
    lines = (f"{thing}: {' '.join(sorted(parts))}\n" for thing, parts in sorted(both.items()))
    LIST.write_text("".join(lines), encoding="utf-8", newline="\n")
