"""Saving the draft and taking a save back, over HTTP."""


def test_only_the_game_umpire_takes_a_save_back_and_only_once(api, play, pack):
    def post(route, by="game", **body):
        return api.post(f"/api/{route}", json=body, headers=api.bearer(by))

    post("draft", changes=[{"keys": ["name"], "old": pack.name, "new": "Ours"}])
    saved = post("draft/save").json()
    assert play.state.pack.name == "Ours"
    answers = [post("draft/take-back", by, **saved) for by in ("umpire", "game", "game")]
    assert [answer.status_code for answer in answers] == [403, 200, 409]
    assert play.state.pack.name == pack.name
