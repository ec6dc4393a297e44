"""A station's side of the wire."""

import json
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.live import HOST, PATIENCE_S

START = {"type": "start_clock"}
NEWS = {"type": "announce", "text": "Lunch is served"}
GIFT = {"type": "transfer", "from": "bank", "to": "urr", "resource": "gold", "amount": 7}
ATTACK = {
    "type": "commit_stack",
    "team": "dark-empire",
    "side": "attack",
    "area": "outer-wall-1",
    "units": ["dark-empire-infantry-1"],
    "override": "They marched by night",
}
DEFENCE = {
    "type": "commit_stack",
    "team": "urr",
    "side": "defence",
    "area": "outer-wall-1",
    "units": ["urr-militia-1"],
}


def storm(attack=ATTACK, defence=DEFENCE):
    """From the start to a fight that has been called to table 1."""
    return [
        START,
        {"type": "declare_storm"},
        attack,
        {"type": "close_commitments", "side": "attack"},
        defence,
        {"type": "close_commitments", "side": "defence"},
        {"type": "assign_table", "area": "outer-wall-1", "table": 1},
    ]


class Client(httpx.Client):
    """Keeps cookies as a browser does, and sends a station's bearer key when asked to."""

    _ids = count()

    def __init__(self, port, keys):
        # Plain http only, so loading certificates would be time lost.
        super().__init__(
            base_url=f"http://{HOST}:{port}", timeout=PATIENCE_S, trust_env=False, verify=False
        )
        self.port = port
        self.keys = keys

    def bearer(self, station):
        return {"Authorization": f"Bearer {self.keys[station]}"} if station else {}

    def read(self, path, by="game"):
        return self.get(path, headers=self.bearer(by))

    def state(self, by="game"):
        return self.read("/api/state", by).raise_for_status().json()

    def journal(self, by="game", query=""):
        return self.read(f"/api/journal{query}", by).raise_for_status().json()["entries"]

    def send_body(self, body, by="game"):
        return self.post("/api/commands", content=body, headers=self.bearer(by))

    def command(self, command, by="game"):
        return self.send_body(json.dumps({"id": f"id-{next(self._ids)}", **command}), by)

    def do(self, *commands, by="game"):
        """Each must be accepted. Gives the last one's number."""
        for command in commands:
            answer = self.command(command, by)
            assert answer.status_code == 200, answer.text
        return answer.json()["seq"]

    def socket(self, by="game", query="", headers=None, **options):
        url = f"ws://{HOST}:{self.port}/ws{query}"
        return connect(url, additional_headers=headers or self.bearer(by), proxy=None, **options)


def client_of(live, game_folder):
    passes = game_folder.console.keys.ring.passes
    return Client(live.port, {station: each.key for station, each in passes.items()})


def frame(socket):
    return json.loads(socket.recv(PATIENCE_S))


def sent_so_far(socket):
    """The frames that come before the answer to a heartbeat, which shows silence with no wait."""
    socket.send("beat")
    frames = []
    while "now" not in json.loads(text := socket.recv(PATIENCE_S)):
        frames.append(text)
    # Whatever a tick of the console put out at that very moment rides with the answer.
    return frames if json.loads(text).keys() == {"now"} else [*frames, text]
