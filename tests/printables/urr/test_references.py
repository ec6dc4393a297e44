"""The umpires' one-page references, read back."""

from dataclasses import replace

import pytest

from printables.kit.documents import printed
from printables.paper.sizes import PAPERS
from printables.urr import power_cut, references
from printables.urr.references import magic
from printables.urr.references.wording import bands
from tests.browser import scenes
from tests.printables.reading import Pdf, job_of
from umpire.urr.pack import Pack
from umpire.urr.setup.loading import before_play

_SHIPPED = {}


def paper_of(inputs):
    return {
        each.name: each for each in (*references.documents(inputs), *power_cut.documents(inputs))
    }


def read(inputs, name):
    return Pdf(printed(paper_of(inputs)[name], inputs).data)


def shipped(inputs, name):
    """The words of a document from the pack as it comes, printed once for all tests."""
    if name not in _SHIPPED:
        _SHIPPED[name] = read(inputs, name).text
    return _SHIPPED[name]


def with_figure(inputs, path, value):
    """The same inputs, from a pack with one thing changed."""
    data = table = inputs.state.pack.model_dump()
    *tables, key = path.split(".")
    for name in tables:
        table = table[name]
    table[key] = value
    return replace(inputs, state=before_play(Pack.model_validate(data)))


def pared_down(inputs):
    """Three teams, two tables, and no spells, equipment, cannon or engines."""
    data, kept = inputs.state.pack.model_dump(), ("dark-empire", "urr", "longbeards")
    data |= {
        "teams": {key: data["teams"][key] | {"engines": ()} for key in kept},
        "roles": {key: role for key, role in data["roles"].items() if role["team"] in kept},
        "combat_tables": 2,
        "spells": {},
        "equipment": {},
        "briefings": {},
        "guide": "",
    }
    data["siege"] |= {"engines": {}, "cannon": None}
    data["panic"] |= {"teams_spared": (), "in_the_city": ("urr",)}
    for region in data["vales"]["regions"].values():
        region["home_of"] = [team for team in region["home_of"] if team in kept]
    return replace(inputs, state=before_play(Pack.model_validate(data)))


@pytest.fixture
def inputs(game_folder):
    return job_of(game_folder).inputs


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
def test_each_is_one_page_inside_the_margins(inputs, paper):
    inputs = replace(inputs, paper=paper)
    for document in references.documents(inputs):
        made = printed(document, inputs)
        assert (made.pages, made.missing_glyphs) == (1, {}), document.name
        assert Pdf(made.data).narrowest_margin_mm(0) >= 10, document.name


@pytest.mark.parametrize(
    ("name", "path", "value", "before", "after"),
    [
        ("references/combat", "combat.hit_thresholds", [5, 9], "10–13 2 hits", "9 or more 2 hits"),
        ("references/combat", "combat.fighting_at_a_wall", 3, "4 at a wall", "3 at a wall"),
        (
            "references/combat",
            "unit_types.infantry.melee",
            6,
            "die 5 + infantry 4 − wall 4 = 5 → no hit",
            "die 5 + infantry 6 − wall 4 = 7 → 1 hit",
        ),
        ("references/duels", "duels.follow_through", 5, "Any 6, on either", "Any 5, on either"),
        (
            "references/duels",
            "duels.dice_per_switch",
            2,
            "word for it +1 die",
            "word for it +2 dice",
        ),
        ("references/raids", "raids.stories.Unique", 4, "5 → minor success", "7 → heroic success"),
        ("references/raids", "siege.hits_from", 4, "comes to 3 or more", "comes to 4 or more"),
        (
            "references/raids",
            "siege.cannon.per_earlier_shot",
            2,
            "target is destroyed",
            "8 → the gun",
        ),
        ("references/spells-strategic", "spells.ward.cost", 5, "Skull 2 black", "Skull 5 black"),
        ("references/magic", "magic.cards", 4, "Deal 5 cards", "Deal 4 cards"),
        ("references/week", "food.traders_price", 3.1, "cost 13", "cost 16"),
        ("references/week", "panic.riot", 3, "At 4, a riot", "At 3, a riot"),
        ("timetable", "starts_at", "18:00", "13 16:30 – 17:00", "13 00:15 – 00:45"),
        ("timetable", "turns.first_turn_minutes", 60, "2 11:00 – 11:30 5", "2 11:15 – 11:45 5"),
    ],
)
def test_a_changed_figure_changes_the_page(inputs, name, path, value, before, after):
    assert before in shipped(inputs, name)
    assert after in read(with_figure(inputs, path, value), name).text


@pytest.mark.packs("plain", "shipped")
def test_magic_has_every_spell_and_piece_of_equipment_and_is_secret(inputs, pack):
    pages = [read(inputs, f"references/{name}").text for name, _, _ in magic.pages(pack)]
    text = " ".join(pages)
    assert [
        w.name for w in (*pack.spells.values(), *pack.equipment.values()) if w.name not in text
    ] == []
    assert all("Secret" in page for page in pages)


def test_a_reference_reads_the_same_all_day(game_folder, play, inputs):
    scenes.crowded_week(play)
    later = job_of(game_folder).inputs
    for name in "timetable", "references/week", "references/raids", "forms/upkeep":
        assert read(later, name).data == read(inputs, name).data


@pytest.mark.packs("plain")
def test_a_smaller_game_leaves_out_what_it_lacks(inputs):
    small = pared_down(inputs)
    documents = paper_of(small)
    assert "references/magic" not in documents
    assert documents["references/combat"].copies == 2
    text = " ".join(read(small, name).text for name in documents)
    assert "Longbeards" in text
    assert [
        w for w in ("Gnomes", "cannon", "Siege engines", "an engine", "Trebuchet 1") if w in text
    ] == []


def test_a_long_day_still_fits_one_page(inputs):
    pdf = read(with_figure(inputs, "turns.last_turn", 40), "timetable")
    assert len(pdf) == 1
    assert "40 06:00 – 06:30" in pdf.text


def test_bands_of_totals():
    assert bands([-1, 0, 3]) == ["Up to −1", "0", "1–3", "4 or more"]
    assert bands([]) == ["Any"]
