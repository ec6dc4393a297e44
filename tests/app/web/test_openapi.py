"""The document is held against what the console really takes and gives."""

import re

import pytest
from jsonschema import Draft202012Validator
from pydantic_core import to_jsonable_python

from app.console.packs import read
from app.features import rehearsal
from app.games import GAMES
from app.web.routes import ROUTERS, openapi
from app.web.routes.openapi import document_of
from tests.app.client import GIFT, NEWS, frame, storm
from umpire.engine.undo import all_commands

URR = document_of("urr")
SCHEMAS = URR["components"]["schemas"]
OPERATIONS = [
    (method.upper(), path, operation)
    for path, methods in URR["paths"].items()
    for method, operation in methods.items()
]


def checker(schema, document=URR):
    return Draft202012Validator({**schema, "components": document["components"]}).validate


def closed(document):
    """JSON Schema allows fields that it does not name, unless it is told otherwise."""
    schemas = {
        name: {"additionalProperties": False} | schema if "properties" in schema else schema
        for name, schema in document["components"]["schemas"].items()
    }
    return document | {"components": {"schemas": schemas}}


def body(part):
    return part["content"]["application/json"]["schema"]


def test_the_document_needs_no_key_and_has_every_route(untouched):
    assert untouched.read("/openapi.json", "umpire").json() == URR
    assert untouched.get("/openapi.json").json()["paths"] == URR["paths"]
    assert {
        route.path_format for each in [*ROUTERS, openapi.router] for route in each.routes
    } <= set(URR["paths"])


def test_every_route_has_a_name_of_its_own_a_summary_and_a_shape_for_its_answer():
    assert len({it["operationId"] for _, _, it in OPERATIONS}) == len(OPERATIONS)
    for _, path, it in OPERATIONS:
        assert it["summary"].endswith("."), path
        in_path = {each["name"] for each in it.get("parameters", ()) if each["in"] == "path"}
        assert in_path == set(re.findall(r"{(\w+)}", path)), path
        (answer,) = (each for status, each in it["responses"].items() if status < "400")
        assert "303" in it["responses"] or all(e["schema"] for e in answer["content"].values())


def test_without_a_key_it_lacks_only_the_spoilers_and_still_fits_a_players_view(untouched):
    document = untouched.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    ours, whole = (set(it["Command"]["discriminator"]["mapping"]) for it in (schemas, SCHEMAS))
    assert whole - ours == {"fire_cannon"}
    assert set(re.findall(r"#/components/schemas/([\w-]+)", str(document))) == set(schemas)
    assert "Tokens" in SCHEMAS.keys() - schemas.keys()
    checker({"$ref": "#/components/schemas/State"}, document)(untouched.state("team-gnomes"))


@pytest.mark.parametrize("game", GAMES)
def test_it_has_every_command_and_every_part_of_the_view_and_no_loose_reference(game):
    schemas = document_of(game)["components"]["schemas"]
    sendable = {
        tag for tag, it in all_commands(GAMES[game].rules()).items() if it.stations != {"console"}
    }
    assert set(schemas["Command"]["discriminator"]["mapping"]) == sendable | {"batch"}
    parts = schemas["State"]["properties"]
    assert set(parts) == {"seq", *GAMES[game].rules().view.part_names}
    assert all(parts.values())
    assert set(re.findall(r"#/components/schemas/([\w-]+)", str(document_of(game)))) <= set(schemas)


def test_a_route_wants_the_key_that_it_says(untouched):
    for method, path, it in OPERATIONS:
        if path.startswith("/api/") and "tags" not in it:
            address = path.replace("{name}", "duel")
            assert it["security"]
            assert untouched.request(method, address).status_code == 401, path
            if "any station" not in it["description"]:
                team = untouched.bearer("team-urr")
                assert untouched.request(method, address, headers=team).status_code == 403, path


def test_real_requests_answers_refusals_and_frames_fit_it(api):
    batch = {"type": "batch", "commands": [GIFT, NEWS]}
    calls = [
        *(
            ("post", "/api/commands", {"id": str(n), **it})
            for n, it in enumerate([*storm(), batch])
        ),
        *(("get", path, None) for path in ("/healthz", "/api/journal", "/api/devices")),
        ("get", "/api/follow", None),
        ("post", "/api/backup", None),
        ("post", "/api/printing", {"paper": "letter"}),
        ("post", "/api/keys", {"station": "table-2"}),
    ]
    for method, path, sent in calls:
        operation = URR["paths"][path][method]
        if sent:
            checker(body(operation["requestBody"]))(sent)
        answer = api.request(method, path, json=sent, headers=api.bearer("game"))
        checker(body(operation["responses"]["200"]))(answer.raise_for_status().json())
    stale = api.command({"type": "open_stacks", "table": 1, "revision": "old"})
    assert "state" in stale.json()
    checker(body(URR["components"]["responses"]["409"]))(stale.json())
    with api.socket("table-1") as socket:
        checker(body(URR["paths"]["/ws"]["get"]["responses"]["101"]))(frame(socket))


@pytest.mark.parametrize("name", GAMES)
def test_every_stations_view_fits_it_in_the_thick_of_a_game(name):
    game, pack = read(name)
    document = closed(document_of(name))
    check = checker(body(document["paths"]["/api/state"]["get"]["responses"]["200"]), document)
    with rehearsal.in_memory(game, pack, seed=1) as (console, clock):
        rehearsal.play_until(console, clock, 1, GAMES[name].bots().is_worth_joining)
        for station in {each.role: each for each in console.stations.values()}.values():
            check({"seq": console.seq, **to_jsonable_python(console.view(station).parts())})


def test_the_page_shows_each_route_and_command_and_its_links_lead_somewhere(untouched):
    page = untouched.get("/docs").text
    assert [path for method, path, _ in OPERATIONS if f"{method} {path}<" not in page] == []
    assert ">commit_stack</h3>" in page
    assert set(re.findall(r'href="#([\w-]+)"', page)) <= set(re.findall(r'id="([\w-]+)"', page))
