import json
import socket

import pytest

from tests.app.client import ATTACK, GIFT, NEWS, START, storm
from tests.live import HOST, PATIENCE_S

TOO_LARGE = json.dumps({"id": "big", **NEWS, "text": "x" * 64_000})


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def test_health_needs_no_key(untouched):
    assert untouched.get("/healthz").status_code == 200


def test_an_accepted_command_is_answered_with_its_number_alone(api):
    before = api.state()

    assert api.command(GIFT).json() == {"seq": before["seq"] + 1}
    assert api.state()["balances"]["urr"]["gold"] == before["balances"]["urr"]["gold"] + 7


def test_a_repeated_id_gets_its_first_answer_and_does_nothing(api):
    first = api.do(GIFT | {"id": "once"})
    last = api.do(NEWS)

    assert api.do(GIFT | {"id": "once"}) == first
    assert api.do(GIFT | {"id": "once", "amount": 99}) == first
    assert (api.state()["seq"], api.state()["balances"]["urr"]["gold"]) == (last, 207)


def test_a_key_is_checked_first_then_size_then_station_then_form_then_the_rules(untouched):
    overdraft = GIFT | {"from": "urr", "to": "elves", "amount": 201}
    answers = [
        untouched.send_body(TOO_LARGE, by=None),
        untouched.send_body(TOO_LARGE, by="hall"),
        untouched.command(overdraft | {"resource": "wine"}, by="hall"),
        untouched.command(overdraft | {"resource": "wine"}),
        untouched.command(overdraft),
    ]
    assert [answer.status_code for answer in answers] == [401, 413, 403, 422, 409]
    assert all(answer.json()["error"].endswith(".") for answer in answers)


@pytest.mark.parametrize(
    ("station", "command"),
    [
        ("hall", NEWS),
        ("umpire", START),
        ("umpire", {"type": "adjust_clock", "seconds": 60}),
        ("umpire", {"type": "end_turn"}),
        ("umpire", {"type": "recast", "character": "nobody", "role": "nothing"}),
        ("umpire", {"type": "undo", "target": 1}),
        ("table-1", GIFT),
        ("table-1", {"type": "open_stacks", "table": 2}),
        ("table-1", {"type": "open_stacks", "table": 1, "override": "I say so"}),
        ("team-urr", GIFT),
        ("team-urr", ATTACK | {"override": None}),
        ("team-dark-empire", ATTACK),
        ("team-urr", {"type": "batch", "commands": [GIFT]}),
        ("game", {"type": "turn_runs_out"}),
    ],
)
def test_another_stations_business_is_forbidden(untouched, station, command):
    assert untouched.command(command, by=station).status_code == 403


@pytest.mark.parametrize(
    "command",
    [GIFT | {"from": "urr", "to": "elves", "amount": 201}, ATTACK | {"units": ["dragon-1"]}],
)
def test_no_override_passes_an_overdraft_or_a_unit_that_does_not_exist(untouched, command):
    assert untouched.command(command | {"override": "Please"}).status_code == 409


def test_a_refusal_offers_a_reason_and_a_remedy_that_both_work(api):
    early = ATTACK | {"override": None}
    refused = api.command(early).json()

    committed = api.do(early | {"override": refused["override"]})
    assert refused["override"] in api.journal()[-1]["text"]
    api.do({"type": "undo", "target": committed}, refused["remedies"][0]["command"])
    assert api.state()["turn"]["kind"] == "tactical"


def test_a_batch_is_one_entry_and_stands_or_falls_together(api):
    before = api.state()
    overdraft = GIFT | {"from": "urr", "to": "elves", "amount": 999}

    assert api.command({"type": "batch", "commands": [GIFT, overdraft]}).status_code == 409
    assert api.state() == before
    assert api.do({"type": "batch", "commands": [GIFT, GIFT]}) == before["seq"] + 1
    assert api.state()["balances"]["urr"]["gold"] == 214


def test_a_stale_revision_is_refused_with_that_stations_fresh_state(api):
    api.do(*storm(), {"type": "open_stacks", "table": 1})
    seen = api.state("table-1")["fights"]["1"]["revision"]
    stays = {"type": "declare_retreat", "table": 1, "retreats": False, "revision": seen}
    api.do(NEWS, stays | {"side": "defence"})

    answer = api.command(stays | {"side": "attack"}, by="table-1")

    assert answer.status_code == 409
    assert answer.json()["state"] == api.state("table-1")


def test_what_is_just_within_each_limit_is_accepted(api):
    api.do(NEWS | {"text": "🏰" * 2_000}, GIFT | {"amount": 1_000_000})
    assert api.send_body(json.dumps({"id": "full", **NEWS}).ljust(64_000)).status_code == 200


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (NEWS | {"text": "x" * 2_001}, "2,000 characters"),
        (GIFT | {"reason": "x" * 2_001}, "2,000 characters"),
        (GIFT | {"override": "x" * 2_001}, "2,000 characters"),
        (GIFT | {"amount": 1_000_001}, "1,000,000"),
        (GIFT | {"amount": 10**400}, "1,000,000"),
        ({"type": "adjust_clock", "seconds": 1e300}, "1,000,000"),
    ],
)
def test_what_is_over_a_limit_is_refused_by_naming_it(untouched, command, limit):
    status, sentence = refusal(untouched.command(command))
    assert status == 422
    assert limit in sentence


def test_a_large_body_is_refused_whether_or_not_it_gives_its_length(untouched):
    for body in TOO_LARGE, iter([TOO_LARGE.encode()]), b" " * 5_000_000:
        assert refusal(untouched.send_body(body)) == (413, "A command cannot be larger than 64 kB.")


def half_sent(api, length):
    connection = socket.create_connection((HOST, api.port), PATIENCE_S)
    connection.sendall(
        f"POST /api/commands HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {length}\r\n"
        f"Authorization: Bearer {api.keys['game']}\r\n\r\n{{".encode()
    )
    return connection


def test_a_large_body_is_refused_without_waiting_for_it(untouched):
    with half_sent(untouched, 10**9) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_tablet_that_drops_out_mid_command_holds_up_nobody_and_prints_nothing(api, server_errors):
    with half_sent(api, 100):
        api.do(NEWS)
    api.do(NEWS, NEWS)
    assert server_errors == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"null",
        b"[]",
        b"\xff\xfe{\x00}\x00",
        pytest.param(b"[" * 30_000, id="deep"),
        pytest.param(b"9" * 30_000, id="long number"),
        b'{"type": "start_clock"}',
        b'{"id": 1, "type": "start_clock"}',
        b'{"id": "", "type": "start_clock"}',
        b'{"id": "a"}',
        b'{"id": "a", "type": ["start_clock"]}',
        b'{"id": "a", "type": "summon_dragon"}',
        b'{"id": "a", "type": "start_clock", "speed": 2}',
        b'{"id": "a", "type": "start_clock"} and more',
        b'{"id": "a", "type": "announce", "text": "\\ud800"}',
        b'{"id": "a", "type": "announce", "text": "  "}',
        b'{"id": "a", "type": "adjust_clock", "seconds": NaN}',
        b'{"id": "a", "type": "adjust_clock", "seconds": 1e999}',
        b'{"id": "a", "type": "undo", "target": 99999999999999999999}',
        b'{"id": "a", "type": "batch", "commands": []}',
        b'{"id": "a", "type": "batch", "commands": [{"type": "batch"}]}',
        *(json.dumps({"id": "a", **GIFT, "amount": odd}) for odd in (0, -1, 1.5, "7", True, None)),
    ],
)
def test_odd_json_is_malformed(untouched, body):
    status, sentence = refusal(untouched.send_body(body))
    assert status == 422
    assert 10 < len(sentence) < 300


def test_json_may_come_with_a_byte_order_mark(api):
    assert api.send_body(json.dumps({"id": "a", **NEWS}).encode("utf-8-sig")).status_code == 200


@pytest.mark.packs("plain")
def test_the_state_has_the_promised_shape(api):
    api.do(*storm())
    state = api.state()

    def has(whole, **part):
        return part.items() <= whole.items()

    assert has(state, seq=api.journal()[-1]["seq"], panic=0)
    assert has(state["turn"], number=1, kind="tactical", week=1, running=True, remaining_s=1800)
    assert all(isinstance(phase, str) for phase in state["turn"]["phases"])
    assert state["balances"]["urr"] == {"food": 10, "gold": 200}
    assert any(has(u, id="urr-militia-1", team="urr", type="militia") for u in state["units"])
    assert any(has(a, id="outer-wall-1", holder="urr", wall_steps=7) for a in state["areas"])
    assert has(
        state["stacks"][1],
        token="U1",
        team="urr",
        area="outer-wall-1",
        side="defence",
        size="small",
    )


def test_each_station_gets_its_own_share_of_the_state(api):
    api.do(*storm())

    def share(station):
        state = api.state(station)
        assert [stack["token"] for stack in state["stacks"]] == ["D1", "U1"]
        return set(state["balances"]), {unit["team"] for unit in state["units"]}

    assert api.state("umpire")["units"] == api.state("game")["units"]
    assert share("umpire")[0] >= {"urr", "dark-empire", "elves"}
    assert share("team-urr") == ({"urr"}, {"urr"})
    assert share("hall") == share("table-1") == (set(), set())

    api.do({"type": "open_stacks", "table": 1}, by="table-1")
    assert "dark-empire-infantry-1" in api.read("/api/state", "table-1").text
    for station in "table-2", "hall", "team-elves":
        assert "dark-empire-infantry-1" not in api.read("/api/state", station).text


def test_each_station_gets_its_own_share_of_the_journal(api):
    news, gift = api.do(NEWS), api.do(GIFT)

    def share(station):
        return [entry["seq"] for entry in api.journal(station)]

    assert share("game") == share("umpire") == [1, news, gift]
    assert share("team-urr") == [news, gift]
    assert share("team-elves") == share("table-1") == share("hall") == [news]
    assert [entry["seq"] for entry in api.journal(query=f"?limit=1&before={gift}")] == [news]


def test_the_journal_is_searched_by_words_team_table_and_turn(api):
    news, gift = api.do(NEWS), api.do(GIFT)
    api.do({"type": "end_turn"})
    called = api.do(*storm())

    def found(query, station="game"):
        return [entry["seq"] for entry in api.journal(station, query=f"?{query}")]

    assert found("q=LUNCH") == [news]
    assert found("q=gold&team=urr&turn=1") == [gift]
    assert found("q=gold", "hall") == found("q=lunch&turn=2") == found("team=martians") == []
    assert found("table=1") == [called]


@pytest.mark.parametrize(
    "query", ["limit=-1", "limit=many", f"before={2**70}", "turn=last", "q=" + "x" * 201]
)
def test_a_wrong_page_of_the_journal_is_malformed(untouched, query):
    assert untouched.read(f"/api/journal?{query}").status_code == 422


@pytest.mark.parametrize("route", ["/api/amendment", "/api/address"])
def test_the_pack_and_the_address_are_the_game_umpires_business(untouched, route):
    assert untouched.post(route, headers=untouched.bearer("umpire")).status_code == 403
