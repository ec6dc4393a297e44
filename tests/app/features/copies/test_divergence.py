"""After a takeover, both laptops were written to."""

import json

import pytest

from app.features.copies import backups, batches
from tests.app.features.copies.games import (
    alarms,
    alter,
    announce,
    bytes_in,
    contents,
    copy_all,
    link_of,
    mirror_once,
    resumed,
    until,
)
from tests.app.process import URR, read_until, started

FORK = "diverge after entry no. 7."


def both_write(game, copy, here=("Ours",), there=("Theirs",)):
    announce(game, *here)
    announce(copy, *there)


def settle(api, after):
    sent = {"after": after}
    api.post("/api/divergences/settle", json=sent, headers=api.bearer("game")).raise_for_status()


@pytest.mark.parametrize("lengths", [(1, 5), (5, 1), (2, 2)], ids=str)
def test_verify_lists_what_each_has_whichever_is_longer(urr, stopped, stick, monkeypatch, lengths):
    monkeypatch.setattr(batches, "MAX_ENTRIES", 2)
    ours, theirs = (
        [f"{who} {n}" for n in range(many)] for who, many in zip("AB", lengths, strict=True)
    )
    mirror_once(stopped, stick)
    both_write(stopped, stick, ours, theirs)
    before = bytes_in(stopped), bytes_in(stick)

    for path, own, other in (stopped, ours, theirs), (stick, theirs, ours):
        message, output = urr("verify", "--data", path, "--json")
        found = json.loads(output)
        (diverged,) = found["diverged"]
        assert (found["ok"], found["damage"], found["backup"]) == (False, [], None)
        assert [each["text"][-3:] for each in diverged["ours"]] == own
        assert [each["text"][-3:] for each in diverged["theirs"]] == other
        assert all(words in message for words in (FORK, *ours, *theirs))
        assert not any(words in message for words in ("damaged", "sound", "urr serve"))
    assert (bytes_in(stopped), bytes_in(stick)) == before


def test_a_takeover_that_only_one_wrote_after_is_no_divergence(urr, stopped, stick):
    mirror_once(stopped, stick)
    announce(stick, "Theirs")
    assert "is sound" in urr("verify", "--data", stick)[1]


def test_the_advice_for_a_damaged_game_lists_what_the_named_copy_lacks(urr, stopped, stick):
    mirror_once(stopped, stick)
    both_write(stopped, stick)
    alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 3")
    message, _ = urr("verify", "--data", stopped)
    assert all(words in message for words in ("is damaged", FORK))
    assert message.index("enter them again") < message.index("Ours")


def test_the_advice_to_go_back_to_a_backup_lists_what_came_after_it(urr, stopped):
    backups.write_to(stopped / "backups/2027-03-06-101000-on-request-entry-7", stopped)
    announce(stopped, "Since then")
    alter(stopped, "UPDATE entry SET lines = '[]' WHERE seq = 3")
    message, _ = urr("verify", "--data", stopped)
    assert ("Since then" in message, "diverge" in message) == (True, False)


def test_a_second_laptop_that_is_ahead_is_not_forgotten(urr, stopped, tmp_path):
    copy_all(stopped, second := tmp_path / "second")
    announce(second, "Theirs")
    with resumed(stopped) as (live, _, _):
        assert "Theirs" in urr("follow", link_of(live), "--data", second)[0]
    assert "Theirs" in urr("verify", "--data", stopped)[0]


def test_serving_says_it_in_the_terminal_and_on_the_game_screen_and_spares_the_stick(
    stopped, stick
):
    copy_all(stopped, stick)
    both_write(stopped, stick)
    before = contents(stick)
    with started(*URR, "serve", "--data", stopped, "--mirror", stick) as (process, api, greeting):
        said = read_until(process, "Carry on with one")
        api.get(next(word for word in greeting.split() if "/join/" in word))
        screen = until(lambda: "is left as it is" in (page := api.get("/at/game").text) and page)
    assert all(words in said and words in screen for words in (FORK, "Ours", "Theirs"))
    assert (contents(stick), list(stick.glob("set-aside*"))) == (before, [])


def test_a_stick_that_comes_back_in_play_with_entries_of_its_own_is_shown(
    mirrored, game_folder, stick, tmp_path
):
    copy_all(game_folder.path, stick / "urr")
    announce(stick / "urr", "Theirs")
    with mirrored(tmp_path / "slot/urr") as (live, api):
        api.do({"type": "announce", "text": "Ours"})
        stick.rename(tmp_path / "slot")
        assert "diverge after entry no. 1." in until(lambda: alarms(live).get("Two copies differ"))
        assert "Theirs" in api.read("/at/game").text
        assert "Theirs" not in api.read("/at/umpire", "umpire").text


def test_following_again_tells_both_laptops_and_both_remember(urr, stopped, tmp_path):
    copy_all(stopped, second := tmp_path / "second")
    both_write(stopped, second)
    before = contents(second)
    with resumed(stopped) as (live, api, _):
        message, _ = urr("follow", link_of(live), "--data", second)
        screen = api.read("/at/game").text
        assert list(alarms(live)) == ["Two copies differ"]
    verdict, _ = urr("verify", "--data", stopped)
    for said in message, screen, verdict:
        assert all(words in said for words in (FORK, "Ours", "Theirs"))
    assert verdict.index("Theirs") < verdict.index("Only here") < verdict.index("Ours")
    assert contents(second) == before

    stopped.rename(tmp_path / "taken away")
    with resumed(second) as (live, _, warnings):
        assert warnings.index("Ours") < warnings.index("Only here") < warnings.index("Theirs")
        assert FORK in alarms(live)["Two copies differ"]


def test_it_is_said_until_it_is_settled_and_again_if_the_other_plays_on(urr, stopped, stick):
    mirror_once(stopped, stick)
    both_write(stopped, stick)
    with resumed(stopped) as (live, api, _):
        settle(api, after=7)
        assert alarms(live) == {}
    with resumed(stopped) as (live, _, warnings):
        assert (warnings, alarms(live)) == ("", {})
    assert urr("verify", "--data", stopped)[0] == 0

    announce(stick, "And more")
    assert "And more" in urr("verify", "--data", stopped)[0]


def test_backups_of_one_lost_line_of_play_are_listed_once(urr, stopped, stick):
    copy_all(stopped, stick)
    for seq in 8, 9:
        announce(stick, f"Theirs {seq}")
        backups.write_to(stopped / f"backups/2027-03-06-10100{seq}-on-request-entry-{seq}", stick)
    announce(stopped, "Ours")
    message, _ = urr("verify", "--data", stopped)
    assert [message.count(words) for words in (FORK, "Theirs 8", "Theirs 9")] == [1, 1, 1]
