"""A briefing's printed pages as the draft has them, and what can be put into it."""

from base64 import b64decode
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from app.features.editing import proofs
from app.features.kit.jobs import Choices, Job
from umpire.packs import steps
from umpire.packs.briefings import filled_text
from umpire.packs.edits import Change, applied, between, data_of, value_at

PROOF = "/api/draft/proof?width=300&document="
WORDS = Change(keys=("briefings", "elves"), new="We have {teams.elves.gold} herons.")


@pytest.fixture
def proofread(game_folder, monkeypatch):
    """Gives the words on a document's pages, and the fields for which something stood in."""

    def words(pdf, width):
        return [
            " ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(pdf)
        ]

    def read(*changes, document="briefings/elves"):
        job = Job.of(game_folder, ["127.0.0.1"], Choices())
        proof = proofs.proof(job, changes, document, 100)
        return " ".join(proof.pages), proof.stand_ins

    monkeypatch.setattr(proofs, "_drawn", words)
    return read


def change(path, new):
    return Change(keys=tuple(path.split(".")), new=new)


@pytest.mark.parametrize("in_play", [False, True])
def test_a_page_has_the_drafts_words_figures_and_names_and_todays_cast(proofread, play, in_play):
    play.load_cast(players=[{"player": "Ann", "team": "elves", "role": "first-envoy"}])
    if in_play:
        play.start_clock()
    gold, name = change("teams.elves.gold", 77), change("roles.first-envoy.name", "Herald")
    words, stand_ins = proofread(WORDS, gold, name)
    assert ("We have 77 herons." in words, "Herald (Ann)" in words, stand_ins) == (True, True, [])


@pytest.mark.parametrize(
    ("path", "value", "stand_ins"),
    [
        ("turns.minutes", "soon", 1),
        ("teams.gnomes.name", None, 1),
        ("teams.elves.troops.1.count", "many", 1),
        ("teams.elves.troops.1.type", "dragons", 1),
        ("teams.gnomes.mark", "U", 0),
        ("guide", "{no.such.figure}", 0),
    ],
)
def test_a_fault_elsewhere_does_not_stop_a_page(proofread, path, value, stand_ins):
    words, found = proofread(WORDS, change("teams.elves.gold", 77), change(path, value))
    assert ("We have 77 herons." in words, len(found)) == (True, stand_ins)


def test_a_faulty_blank_is_shown_as_typed(proofread):
    assert (
        "Only {teams.elfs.gold}."
        in proofread(change("briefings.elves", "Only {teams.elfs.gold}."))[0]
    )


def test_a_new_team_has_a_page_even_with_a_fault_of_its_own(proofread, play):
    pack = play.state.pack
    saved = data_of(pack)
    added = steps.taken(steps.Add(do="add", keys=("teams",), name="Otters"), type(pack), saved)
    data = applied(added.data, [change("teams.otters.colour", "#ffffff")])
    words, stand_ins = proofread(*between(saved, data), document="briefings/otters")
    assert ("Otters" in words, stand_ins) == (True, ["Teams › Otters › Colour"])


def test_the_route_draws_what_the_kit_prints_once_that_is_saved(api):
    def get(path):
        return api.get(path, headers=api.bearer("game"))

    before = get(PROOF + "guide").json()
    edit = {"keys": ["city_name"], "old": "Urr", "new": "Kish"}
    api.post("/api/draft", json={"changes": [edit]}, headers=api.bearer("game")).raise_for_status()
    drafted = get(PROOF + "guide").json()
    assert drafted["seen"] != before["seen"]
    assert drafted["proof"]["pages"] != before["proof"]["pages"]
    api.post("/api/draft/save", headers=api.bearer("game")).raise_for_status()
    with pypdfium2.PdfDocument(get("/api/kit/guide.pdf").content) as printed:
        pages = proofs._drawn(get("/api/kit/guide.pdf").content, 300)
        assert (drafted["proof"]["pages"], drafted["proof"]["page_count"]) == (pages, len(printed))
    assert Image.open(BytesIO(b64decode(pages[0]))).width == 300
    assert "no such document" in get(PROOF + "briefings/orcs").json()["error"]


@pytest.mark.parametrize("path", [PROOF + "briefings/elves", "/api/draft/inserts"])
@pytest.mark.parametrize("station", ["team-elves", "umpire", "hall"])
def test_only_the_game_umpire_sees_the_draft(untouched, path, station):
    assert untouched.get(path, headers=untouched.bearer(station)).status_code == 403


def test_each_figure_on_offer_is_printed_as_the_menu_shows_it(api, play):
    figures = {each["blank"]: each for each in api.read("/api/draft/inserts").json()["figures"]}
    printed = {blank: filled_text(blank, play.state.pack) for blank in figures}
    assert printed == {blank: each["value"] for blank, each in figures.items()}
    gold = figures["{teams.elves.gold}"]
    assert (gold["name"], gold["within"], gold["team"]) == ("Gold", "Teams › Elves", "elves")
    assert figures["{teams.elves.name}"]["team"] is None


@pytest.mark.parametrize("nonsense", [None, "<ours>", 7, ["<ours>"], {"<ours>": 1}])
def test_the_pages_made_by_hand_are_drawn_whatever_the_draft_holds(api, live, nonsense):
    draft = live.game.status.draft
    sound = draft.data
    within = ("teams", "elves"), ("teams", "elves", "troops", "1"), ("roles", "first-envoy")
    fields = [(*keys, key) for keys in within for key in value_at(sound, keys) if key != "troops"]
    wholes = [("briefings", "elves"), ("guide",), ("key_priority",), ("spells",), ("teams", "urr")]
    broken = applied(sound, [Change(keys=keys, new=nonsense) for keys in (*fields, *wholes)])
    live.call(lambda: draft.replace(broken))
    places = "teams", "teams.elves", "roles", "roles.first-envoy", "briefings", "briefings.elves"
    for at in *places, "guide", "teams.urr":
        page = api.read(f"/at/game?page=setup&at={at}")
        assert (page.status_code, "<ours>" in page.text) == (200, False), at
    assert api.read("/api/draft/inserts").json()["figures"]
