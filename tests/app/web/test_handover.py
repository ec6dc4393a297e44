"""What lets a page hand its waiting taps to a new address is no key, and is slow to guess."""

from app.live import throttle
from tests.app.web.test_playful_players import time  # noqa: F401


def claim(api, game_folder, **fields):
    return api.post("/handover", json={"game": game_folder.console.game_id, **fields})


def test_a_proof_holds_for_its_own_station_and_game_and_opens_nothing(api, game_folder):
    proof = api.read("/api/handover", "table-1").json()["proof"]
    answer = claim(api, game_folder, station="table-1", proof=proof)
    assert answer.json() == {"is_this_game": True, "is_proven": True}
    assert "set-cookie" not in answer.headers
    for other in {"station": "umpire"}, {"station": "nobody"}, {"game": "yesterday"}:
        fields = {"station": "table-1", "proof": proof} | other
        assert not claim(api, game_folder, **fields).json()["is_proven"]
    assert api.get("/api/state", headers={"Authorization": f"Bearer {proof}"}).status_code == 401
    assert api.get(f"/join/{proof}").status_code == 401


def test_guessing_a_code_there_is_slowed_like_anywhere_else(api, game_folder, time):  # noqa: F811
    for _ in range(throttle.FREE_GUESSES + 2):
        claim(api, game_folder, station="game", proof="AAA-AAA-AAÄ")
    assert len(time.waits) == 2
