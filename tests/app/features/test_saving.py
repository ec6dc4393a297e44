"""The draft's saves: through a crash, a restart and a new beginning, and taken back."""

from contextlib import contextmanager

import pytest

from app.console import folder
from app.features import again, pack_check
from app.features.editing.draft import FILE, PackDraft
from app.features.report.writing import record_of
from app.system.problems import Problem
from printables.report.publishing import TypedTexts, numbered, without_typed
from printables.report.urr.builder import PLACEHOLDERS
from tests.play import FakeClock, Play
from tests.saving import changes_to, edit, with_logo
from tests.umpire.scenes import refused
from umpire.engine.entries import fold
from umpire.engine.refusals import Stale
from umpire.engine.stations import GAME
from umpire.packs import steps
from umpire.packs.edits import data_of


@contextmanager
def started(path, event=None):
    with folder.opened(path, event, FakeClock()) as game:
        yield Play(game.console), PackDraft(game.console)


@pytest.fixture
def draft(play):
    return PackDraft(play.console)


def change(draft, values):
    draft.change(changes_to(draft.data, values))


def save(draft, values):
    change(draft, values)
    return draft.save(GAME)


def test_a_crash_after_the_entry_doubles_nothing_and_one_before_loses_nothing(tmp_path):
    with started(tmp_path) as (play, draft):
        add = steps.Add(keys=("teams",), name="River Folk")
        draft.replace(steps.taken(add, type(play.state.pack), draft.data).data)
        change(draft, {"name": " Ours "})
    unsaved = (tmp_path / FILE).read_bytes()
    with started(tmp_path) as (play, draft):
        assert draft.summary[0] == "Teams › River Folk: added"
        draft.save(GAME)
    (tmp_path / FILE).write_bytes(unsaved)
    with started(tmp_path) as (play, draft):
        assert (draft.changes, play.console.seq, play.state.pack.name) == ([], 2, "Ours")


def test_a_picture_that_nothing_names_is_nothing_to_save(draft):
    change(draft, with_logo(1) | {"logo": None})
    assert draft.summary == []
    with refused("nothing to save"):
        draft.save(GAME)
    assert draft.changes == []


def test_phases_follow_the_length_in_the_draft_and_never_drift(draft, pack):
    for minutes in 7, None, "soon", 23.33, 15:
        change(draft, {"turns.minutes": minutes})
    assert (draft.faults, draft.data["turns"]["tactical"][0]["end"]) == (
        [],
        pack.turns.tactical[0].end / 2,
    )
    change(draft, {"turns.minutes": pack.turns.minutes})
    assert draft.changes == []


def test_what_the_draft_shows_is_what_is_saved(play, draft, pack):
    change(draft, {"turns.minutes": 20})
    save(draft, {"turns.storm_keeps_minutes": pack.turns.storm_keeps_minutes})
    assert play.state.pack.turns.storm_keeps_minutes == pack.turns.storm_keeps_minutes


@pytest.mark.parametrize(("event", "table"), [("urr", "teams"), ("rulers", "buildings")])
def test_a_save_is_taken_back_after_a_restart(tmp_path, event, table):
    with started(tmp_path, event) as (play, draft):
        save(draft, with_logo(1))
        before = play.state.pack
        remove = steps.Remove(keys=(table, list(draft.data[table])[3]))
        draft.replace(steps.taken(remove, type(before), draft.data).data)
        seq = save(draft, with_logo(2))
        state = play.state
    with started(tmp_path) as (play, draft):
        assert play.state == state
        latest = draft.history[0]
        assert (latest.seq, latest.at, latest.is_taken_back) == (seq, play.clock(), False)
        assert "Logo: a new picture" in latest.words
        change(draft, {"name": "Not yet saved"})
        draft.take_back(GAME, seq)
        assert play.state.pack.model_dump_json() == before.model_dump_json()
        assert [each.is_taken_back for each in draft.history] == [False, True, False]
        assert [each.keys for each in draft.changes] == [("name",)]
        with refused("already been taken back"):
            draft.take_back(GAME, seq)


def test_only_a_later_change_to_the_same_value_is_in_the_way(play, draft):
    first = play.change_setup(figures={"teams.urr.gold": 300})
    second = save(draft, {"teams.urr.gold": 400})
    save(draft, {"name": "Ours"})
    with refused("A later change is in the way, at “Teams › Urr › Gold"):
        draft.take_back(GAME, first)
    for seq in second, first:
        draft.take_back(GAME, seq)
    assert play.state.pack.teams == play.state.settings.loaded.teams
    assert play.state.pack.name == "Ours"
    with refused("not among the latest changes"):
        draft.take_back(GAME, 1)


def test_play_can_be_in_the_way(play, draft):
    add = steps.Add(keys=("teams",), name="River Folk")
    draft.replace(steps.taken(add, type(play.state.pack), draft.data).data)
    seq = draft.save(GAME)
    play.start_clock()
    with refused("the pack cannot take away River Folk"):
        draft.take_back(GAME, seq)


@pytest.mark.parametrize("event", ["urr", "rulers"])
def test_a_game_that_begins_again_has_both_packs(tmp_path, event):
    with started(tmp_path / "old", event) as (old, draft):
        save(draft, with_logo(1) | {"name": "Ours"})
    again.begin_again(tmp_path / "old", tmp_path / "new", new_event=True)
    with started(tmp_path / "new") as (new, _):
        for which in new.console.game.pack, new.console.game.pack_in_play:
            assert data_of(which(new.state)) == data_of(which(old.state))
        assert new.console.seq == 1


def test_a_campaign_begins_again_with_the_later_of_a_screens_change_and_a_save(tmp_path):
    with started(tmp_path / "old", "rulers") as (old, _):
        realm, region = next(iter(old.state.realms)), next(iter(old.state.regions))
        old.change_realm(realm=realm, name="First", ruler="Ada")
        old.rename_region(region=region, name="First")
        names = {f"realms.{realm}.name": "Second", f"map.regions.{region}.name": "Second"}
        edit(old, names | {f"realms.{realm}.colour": "#000000"})
    again.begin_again(tmp_path / "old", tmp_path / "new", new_event=False)
    with started(tmp_path / "new") as (new, _):
        assert (new.state.realms, new.state.regions) == (old.state.realms, old.state.regions)


def test_a_games_own_pack_can_be_checked(tmp_path):
    with pytest.raises(Problem, match="There is no game in"):
        pack_check.verdict_on_game(tmp_path)
    with started(tmp_path, "rulers") as (_, draft):
        save(draft, {"name": "Ours"})
    assert pack_check.verdict_on_game(tmp_path).endswith("plays by has no faults.")


def test_a_published_report_leaves_out_the_events_name_but_not_the_packs_own_words(play, draft):
    save(draft, {"name": "Ada’s birthday", "teams.elves.name": "Sylphs"})
    record = record_of(play.console.journal, play.console.game.blank(play.state.settings.loaded))
    typed = TypedTexts(record, play.console.game.commands)
    public = without_typed(record, typed, (), PLACEHOLDERS, numbered())
    pack = fold(public.blank, public.entries).pack
    assert (pack.name, pack.teams["elves"].name) == ("The Freedom of Urr", "Sylphs")


def test_a_change_within_a_list_is_refused_once_its_rows_may_have_moved(tmp_path):
    def is_taken(draft, rows, path="teams.urr.troops.1.count"):
        try:
            draft.change(changes_to(draft.data, {path: 9}), rows)
        except Stale:
            return False
        return True

    with started(tmp_path / "game") as (play, draft):
        first = draft.rows
        assert [is_taken(draft, first) for _ in range(2)] == [True, True]
        move = steps.Move(keys=["teams", "urr", "troops", "1"], to=2)
        draft.replace(steps.taken(move, type(play.state.pack), draft.data).data)
        moved = draft.rows
    with started(tmp_path / "game") as (_, draft):
        assert (is_taken(draft, first), is_taken(draft, moved)) == (False, True)
        assert is_taken(draft, first, "teams.urr.gold")
        draft.save(GAME)
        assert (is_taken(draft, first), is_taken(draft, moved)) == (False, False)
        saved = draft.rows
        draft.discard()
        assert not is_taken(draft, saved)
