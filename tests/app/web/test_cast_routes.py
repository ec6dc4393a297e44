import socket
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.features.cast import remembering
from app.system.spreadsheets.writing import as_csv
from tests.app import lists
from tests.app.lists import CAST, PLAIN, PRIVATE
from tests.live import HOST, PATIENCE_S
from tests.printables.report.reports import rows_of
from umpire.urr.people.door import AddWalkIn
from umpire.urr.people.seating import PlayerJoined, Seated


def send(api, content, by="game", **query):
    return api.post("/api/cast", content=content, params=query, headers=api.bearer(by))


def test_a_preview_tells_what_would_change_and_changes_nothing(untouched):
    answer = send(untouched, lists.SIGN_UP_FORM).json()
    assert answer.keys() == {"cast", "summary", "changes", "notes"}
    assert answer["cast"] == CAST
    assert answer["summary"] == "The cast list has 5 players and 1 umpire."
    assert len(answer["changes"]) == len(CAST)
    assert "“E-mail”" in answer["notes"][-1]


def test_each_spelling_names_the_encoding_that_gives_it(untouched):
    answer = untouched.post(
        "/api/cast/spellings", content=lists.CZECH, headers=untouched.bearer("game")
    )
    names = {it["encoding"]: it["names"] for it in answer.json()["spellings"]}
    assert names["cp1250"] == ["Jan Kovačík", "Eva Černá"]
    for encoding, spelt in names.items():
        cast = send(untouched, lists.CZECH, encoding=encoding).json()["cast"]
        assert [listing["player"] for listing in cast] == spelt


def test_a_list_is_entered_once_signed_and_without_its_other_columns(api, tmp_path):
    first = send(api, lists.SIGN_UP_FORM, load=True, signed="Priya Raman")
    again = send(api, PLAIN, load=True).json()

    entry = api.journal()[-1]
    assert entry["seq"] == first.json()["seq"]
    assert "Priya Raman" in entry["by"]
    assert (again["changes"], again["seq"]) == ([], None)
    stored = b"".join(file.read_bytes() for file in (tmp_path / "game").glob("game.sqlite*"))
    assert b"Raman" in stored
    assert PRIVATE.encode() not in stored + first.content


def test_a_corrected_list_shows_only_the_difference_and_keeps_check_ins(api, game_folder):
    send(api, PLAIN, load=True)
    players = game_folder.console.state.players
    joost = next(key for key, player in players.items() if player.role == "trade-master")
    api.do({"type": "check_in", "player": joost})

    [change] = send(api, PLAIN.replace(b"Trade Master", b"Chief Judge"), load=True).json()[
        "changes"
    ]

    assert "Chief Judge" in change
    assert game_folder.console.state.players[joost].present


@pytest.mark.parametrize(
    ("content", "query", "status", "words"),
    [
        (lambda: lists.THREE_FAULTS, {}, 422, "3 faulty rows"),
        (lambda: PLAIN, {"encoding": "klingon"}, 422, "not an encoding"),
        (lambda: b"", {}, 422, "empty"),
        (lambda: PLAIN, {"signed": "x" * 101}, 422, "signed"),
        (lambda: PLAIN + b"Bo,Urr\n" * 2_000, {}, 413, "2,000 rows"),
        (lambda: iter([b" " * 1_000_000] * 5 + [PLAIN]), {}, 413, "5 MB"),
    ],
)
def test_a_refused_list_changes_nothing(untouched, content, query, status, words):
    answer = send(untouched, content(), load=True, **query)
    assert answer.status_code == status
    assert words in answer.json()["error"]


def test_the_rules_refuse_a_role_that_has_died(api):
    api.do({"type": "record_fate", "character": "trade-master", "fate": "dead"})
    answer = send(api, PLAIN)
    assert answer.status_code == 409
    assert "dead" in answer.json()["error"]


@pytest.mark.parametrize(("by", "status"), [("umpire", b"403"), ("game", b"413")])
def test_the_station_and_the_size_are_checked_before_the_body_is_read(untouched, by, status):
    head = (
        f"POST /api/cast HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: 5000001\r\n"
        f"Authorization: Bearer {untouched.keys[by]}\r\n\r\n"
    )
    with socket.create_connection((HOST, untouched.port), PATIENCE_S) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).split()[1] == status


@pytest.mark.parametrize("by", [None, "umpire", "table-1", "team-urr", "hall"])
def test_the_routes_are_the_game_umpires_alone(untouched, by):
    spellings = untouched.post("/api/cast/spellings", content=PLAIN, headers=untouched.bearer(by))
    answers = send(untouched, PLAIN, by), untouched.read("/api/cast.csv", by), spellings
    answers += tuple(
        untouched.post(f"/api/cast/{path}", json={"file": ""}, headers=untouched.bearer(by))
        for path in ("table", "mail-merge")
    )
    assert {answer.status_code for answer in answers} == {403 if by else 401}


def test_the_hall_plays_on_while_a_list_is_read(untouched, monkeypatch):
    begun, answered, read = threading.Event(), threading.Event(), remembering.read

    def slowly(*arguments):
        begun.set()
        assert answered.wait(PATIENCE_S)
        return read(*arguments)

    monkeypatch.setattr(remembering, "read", slowly)
    with ThreadPoolExecutor() as pool:
        upload = pool.submit(send, untouched, PLAIN)
        assert begun.wait(PATIENCE_S)
        untouched.state()
        answered.set()
        assert upload.result().status_code == 200


@pytest.mark.parametrize(
    ("language", "query", "separator"),
    [("en-GB", "", ","), ("nl-NL,en", "", ";"), ("nl", "?separator=comma", ",")],
)
def test_the_export_suits_excel_and_reads_back_as_the_same_cast(api, language, query, separator):
    cast = send(api, PLAIN + b"=SUM(A1),Any team,\n", load=True).json()["cast"]

    headers = api.bearer("game") | {"Accept-Language": language}
    export = api.get(f"/api/cast.csv{query}", headers=headers)

    assert export.headers["content-disposition"].startswith("attachment")
    assert export.content.startswith(f'\ufeff"Player"{separator}"Team"'.encode())
    assert b'"\'=SUM(A1)"' in export.content
    again = send(api, export.content).json()
    assert (again["cast"], again["changes"]) == (cast, [])


def seats(game_folder):
    return {it.name: (it.team, it.role) for it in game_folder.console.state.players.values()}


@pytest.mark.parametrize("dropped", ["Role", "Team"])
def test_a_list_that_lacks_a_column_changes_nothing_of_that_kind(api, game_folder, dropped):
    send(api, PLAIN, load=True)
    api.do({"type": "add_walk_in", "name": "Wim", "role": "chief-judge"})
    before = seats(game_folder)
    table = rows_of(api.read("/api/cast.csv").content)
    kept = [heading for heading in ("Player", "Team", "Role") if heading != dropped]

    answer = send(api, as_csv([kept, *([row[key] for key in kept] for row in table)]), load=True)

    assert "takes" not in answer.json()["summary"]
    assert seats(game_folder) == before


def test_without_a_role_column_only_a_move_to_another_team_costs_a_role(api, game_folder):
    send(
        api,
        b"Player,Role\nAnnabel,Fabian\nBo,Trade Master\nCy,Chief Judge\nDi,Messalina",
        load=True,
    )
    teams = {name: team for name, (team, _) in seats(game_folder).items()}
    rows = f"Player,Team\nAnnabell,{teams['Annabel']}\nBo,Elves\nCy,Any team\nEd,Gnomes"

    summary = send(api, rows.encode(), load=True).json()["summary"]

    assert summary.endswith("It takes 1 person off the cast. It takes away the role of 1 player.")
    assert seats(game_folder) == {
        "Annabell": (teams["Annabel"], "fabian"),
        "Bo": ("elves", None),
        "Cy": (teams["Cy"], "chief-judge"),
        "Ed": ("gnomes", None),
    }


def test_an_empty_role_column_says_in_its_headline_what_it_takes_away(api):
    send(api, b"Player,Role\nBo,Trade Master\nCy,Chief Judge", load=True)
    summary = send(api, b"Player,Team,Role\nBo,Urr,\nCy,Any team,").json()["summary"]
    assert summary.endswith("the role of 2 players. It takes away the team of 1 player.")


def test_whatever_names_were_accepted_the_exported_cast_loads(api, game_folder):
    unseen = "\u200b", "\u2060\ufeff", "\u3164", "\u2800 \u00ad"
    no_names = *unseen, "???", "12", "TBA", "n/a", "Bo\0", "A\u200bnn", "Z\ufffd"
    names = "Ann", "=Bo", "'-Cy", "Total", 'Di,\n"E";', "Player", "李", "Fa\u200bb"
    for name in *names, *no_names:
        answer = api.command({"type": "add_walk_in", "name": name})
        assert answer.is_success == (name in names), name
    listed = {"type": "load_cast", "players": [{"player": "12", "team": "urr"}]}
    assert api.command(listed).status_code == 422
    players, role = list(game_folder.console.state.players), "trade-master"
    api.do({"type": "give_role", "player": players[0], "role": role})
    for title in "?  ?", "chief-judge", "TBA", "Umpire", "=1":
        api.do({"type": "record_fate", "character": role, "fate": "dead"})
        recast = {"type": "recast_as_new", "character": role, "team": "urr"}
        assert api.command(recast | {"name": unseen[0]}).status_code == 422
        role = f"role-{api.do(recast | {'name': title})}"
        before = seats(game_folder)

        answer = send(api, api.read("/api/cast.csv").content)

        assert [(row["team"], row["role"]) for row in answer.json()["cast"]] == [*before.values()]


def test_names_that_only_the_first_release_let_in_are_exported_so_that_they_load(
    api, game_folder, monkeypatch
):
    def let_in_as_it_did(_, tap):
        for number, name in enumerate(["\u200b", "\u2060", "TBA", "Ann", "A\u200bnn"]):
            tap.emit(PlayerJoined(player=f"p{number}", name=name))
            tap.emit(Seated(player=f"p{number}", team="urr", role=None))

    monkeypatch.setattr(AddWalkIn, "decide", let_in_as_it_did)
    api.do({"type": "add_walk_in", "name": "Five"})
    api.do({"type": "give_role", "player": "p0", "role": "trade-master"})

    send(api, api.read("/api/cast.csv").content, load=True).raise_for_status()

    players = game_folder.console.state.players
    assert [(player.team, player.role) for player in players.values()] == [
        ("urr", "trade-master"),
        *[("urr", None)] * 4,
    ]
    assert list(players) == ["p0", "p1", "p2", "p3", "p4"]
    assert players["p0"].name == "Unnamed player p0"


def test_a_later_export_tells_of_a_changed_wish_and_settles_nobodys_team(api, game_folder):
    send(api, b"Name,Preferred team\nBo,Elves", load=True)
    api.do({"type": "fill_roles"})
    before = seats(game_folder)

    answer = send(api, b"Name,Preferred team\nBo,Gnomes", load=True).json()

    assert answer["cast"] == [{"player": "Bo", "team": None, "role": None, "wishes": ["gnomes"]}]
    assert answer["changes"] == ["Bo has other wishes, or another badge."]
    assert seats(game_folder) == before


def test_an_exported_cast_that_is_loaded_again_loses_no_wish_and_no_badge(api):
    row = {"player": "Bo", "wishes": ["elves"], "pronouns": "he/him", "no_photos": True}
    api.do({"type": "load_cast", "players": [row]})
    answer = send(api, api.read("/api/cast.csv").content).json()
    assert (answer["cast"], answer["changes"]) == ([{"team": None, "role": None, **row}], [])


@pytest.mark.parametrize(
    ("path", "sent", "status", "words"),
    [
        ("table", {"file": "A"}, 422, "Base64"),
        ("table", {"choices": {"columns": {"Z": "team"}}}, 422, "no column “Z”"),
        ("table", {"choices": {"skipped": [99]}}, 422, "nobody in row 99"),
        ("table?load=true", {"file": b64encode(lists.THREE_FAULTS).decode()}, 422, "3 faulty"),
        ("mail-merge", {}, 409, "Nobody is in the cast"),
    ],
)
def test_choices_that_do_not_fit_are_refused(untouched, path, sent, status, words):
    body = {"file": b64encode(PLAIN).decode()} | sent
    answer = untouched.post(f"/api/cast/{path}", json=body, headers=untouched.bearer("game"))
    assert answer.status_code == status
    assert words in answer.json()["error"]
