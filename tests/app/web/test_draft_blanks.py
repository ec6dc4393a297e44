"""A text box shows and takes blanks by name, and the pack holds them by key."""

import pytest

from app.features.editing.blanks import unknown_names
from umpire.packs.edits import Change, value_at

ELVES = "briefings", "elves"


@pytest.fixture
def draft(live):
    return live.game.status.draft


@pytest.fixture
def box(live):
    def text(keys=ELVES):
        editor = live.call(live.game.status.editors.current)
        return editor.blanks.in_the_box(editor.pack.nearest(keys))

    return text


@pytest.fixture
def send(api, box):
    def post(new, keys=ELVES, old=None):
        change = {"keys": keys, "old": old or box(keys), "new": new}
        return api.post("/api/draft", json={"changes": [change]}, headers=api.bearer("game"))

    return post


@pytest.fixture
def put(live, draft):
    def change(keys, new):
        live.call(
            lambda: draft.change([Change(keys=keys, old=value_at(draft.data, keys), new=new)])
        )

    return change


@pytest.mark.parametrize("keys", [ELVES, ("guide",), ("roles", "first-envoy", "aims")])
@pytest.mark.parametrize("typed", ["{Elves: Gold}", "{teams:elves : GOLD}", "{teams.elves.gold}"])
def test_a_blank_is_stored_by_key_and_its_box_stays_as_typed(send, box, draft, keys, typed):
    assert send(f"We have {typed}.", keys).json() == {"faults": []}
    assert value_at(draft.data, keys) == "We have {teams.elves.gold}."
    assert box(keys) == f"We have {typed}."


def test_the_shipped_prose_shows_no_key_and_comes_back_whole(live, draft):
    editor = live.call(live.game.status.editors.current)
    for prose in [editor.pack["guide"], *editor.pack["briefings"].children]:
        shown = editor.blanks.in_the_box(prose)
        assert not [it for it in editor.blanks.in_text(shown) if it[1].islower()]
        assert editor.blanks.keyed(shown) == prose.value


def test_each_figure_has_a_name_of_its_own_whatever_things_are_called(api, live, put):
    for team, name in ("gnomes", "Elves"), ("urr", "elves (2)"), ("elves", "{Elves}:"):
        put(("teams", team, "name"), name)
    put(("roles", "first-envoy", "name"), "Turns")
    figures = api.read("/api/draft/inserts").json()["figures"]
    blanks = live.call(live.game.status.editors.current).blanks
    assert [blanks.keyed(it["shown"]) for it in figures] == [it["blank"] for it in figures]


def test_a_blank_follows_a_renamed_team_and_a_box_from_before_is_refused(send, box, put):
    send("{Elves: Gold}")
    put(("teams", "elves", "name"), "Otters")
    assert box() == "{Otters: Gold}"
    assert send("{Elves: Gold}!", old="{Elves: Gold}").status_code == 409


@pytest.mark.parametrize("typed", ["{Elves: Gould}", "{Elves}", "{Elves: Gold", "Elves: Gold}"])
def test_a_mistyped_name_is_a_fault_that_quotes_the_box(api, live, send, box, typed):
    send(f"We have {typed}.")
    (fault,) = live.call(live.game.status.editors.current).faults
    assert (typed in fault.words, box()) == (True, f"We have {typed}.")
    assert api.post("/api/draft/save", headers=api.bearer("game")).is_client_error


def test_a_fault_names_a_blank_that_the_box_shows_by_name(live, put):
    put(ELVES, "{teams.elves.troops}")
    (fault,) = live.call(live.game.status.editors.current).faults
    assert fault.words.startswith("{Elves: Troops} stands for no figure.")


def test_braces_that_a_pack_already_has_are_no_fault(pack):
    saved = {"guide": "Shout {very loudly}."}
    data = {"guide": "Shout {very loudly}, and {then run}."}
    (fault,) = unknown_names(pack.outline, saved, data)
    assert fault.words.startswith("{then run} stands for no figure.")
