"""The forms that Setup builds from a pack's models, in both games."""

import html
import json
import random
import re
from typing import Annotated, Literal

import pytest
from pydantic import Field, TypeAdapter

from app.features.editing import editor as editing
from app.features.editing.editor import Editor
from app.features.editing.highlights import common_and_rest
from app.features.editing.nodes import Sources
from app.features.editing.shapes import HOLDERS
from app.features.editing.wording import help_from
from app.features.rendering import TEMPLATES
from app.games import GAMES
from tests.conftest import read_once
from umpire.engine.fields import Few, Key, Model, Name
from umpire.engine.refusals import Refusal
from umpire.packs import edits, steps
from umpire.packs.edits import Change
from umpire.packs.proofreading import proofread
from umpire.urr.pack import Pack
from umpire.urr.pack.forces import UnitType

BOTH = pytest.mark.parametrize("game", ["urr", "rulers"])
STEP = TypeAdapter(steps.Step)
PROGRAMMERS_WORDS = re.compile(r"`|\.toml|\.md\b|\b[a-z]+_[a-z_]+\b|\]\(|\bid\b")


def editor_of(game, changes=None, model=None):
    """`changes` gives new values, by their dotted paths."""
    pack = read_once(game)[1]
    model, saved = model or type(pack), edits.data_of(pack)
    made = [Change(keys=tuple(at.split(".")), new=new) for at, new in (changes or {}).items()]
    data = edits.applied(saved, made)
    sources = Sources(model, data, saved, saved, GAMES[game].choices())
    faults = proofread(model, data) if made else []
    return Editor(game, sources, list(edits.between(saved, data)), faults)


def plain_form(editor, at):
    """As it is built from the model, even if the place has a template of its own."""
    place = editor.open(at)
    template = TEMPLATES.get_template("console/editor/any.html")
    return template.render(editor=editor, place=place, node=place.node)


def words_in(page):
    labels = re.findall(r'aria-label="([^"]*)"', page)
    shown = re.sub(r"<textarea.*?</textarea>|<[^>]*>", " ", page, flags=re.S)
    return html.unescape(" ".join([shown, *labels]))


def bound_in(page):
    return {".".join(json.loads(keys)) for keys in re.findall(r"data-keys='([^']*)'", page)}


def nodes_under(node):
    for child in node.children:
        yield child
        yield from nodes_under(child)


@BOTH
def test_every_value_of_a_pack_has_a_field_in_plain_words(game):
    editor = editor_of(game)
    values = [node for node in nodes_under(editor.pack) if node.kind not in HOLDERS]
    values = [node for node in values if node.is_used or ".engines.*." not in node.pattern]
    pages = {at: plain_form(editor, at) for at in set(map(editor.page_of, values))}
    bound = {at: bound_in(page) for at, page in pages.items()}
    assert [node.at for node in values if node.at not in bound[editor.page_of(node)]] == []
    found = {at: PROGRAMMERS_WORDS.findall(words_in(page)) for at, page in pages.items()}
    assert {at: words for at, words in found.items() if words} == {}


@BOTH
def test_even_a_field_that_the_shipped_pack_leaves_out_has_plain_help(game):
    def fields(node):
        yield node
        for key in ["1"] if node.shape.item else node.shape.fields:
            if key not in ("game", "standing", "id", "pictures"):
                yield from fields(node.child(key))

    for node in fields(editor_of(game).pack):
        assert not PROGRAMMERS_WORDS.search(f"{node.shape.label} {node.help}"), node.at


@pytest.mark.parametrize("pack_source", ["urr", "rulers"])
def test_every_tab_is_served_to_the_game_umpire_alone(api, game_folder, pack_source):
    tabs = [at for tabs in GAMES[pack_source].SECTIONS.values() for at in tabs]
    for at in *tabs, "saves", "", "nothing.of.the.kind", "pictures", "teams.gone.troops.9":
        page = api.get("/at/game", params={"page": "setup", "at": at}, headers=api.bearer("game"))
        assert f'data-place="{at}"' in page.text or (at not in tabs and page.status_code == 200)
    for station in set(game_folder.console.stations) - {"game"}:
        page = api.get(f"/at/{station}?page=setup", headers=api.bearer(station))
        assert page.status_code == 403


@BOTH
def test_every_kind_of_button_takes_a_step_that_the_draft_accepts(game):
    editor = editor_of(game)
    places = {node.pattern: editor.page_of(node) for node in nodes_under(editor.pack)}
    pages = "".join(plain_form(editor, at) for at in set(places.values()))
    buttons = re.findall(r"<(?:button|select)[^>]* data-takes='([^']*)'([^>]*)>", pages)
    offered = [json.loads(step) for step, rest in buttons if " disabled" not in rest]
    kinds = {(it["do"], editor.pack.nearest(tuple(it["keys"])).pattern): it for it in offered}
    pack, refused = read_once(game)[1], {}
    for (verb, pattern), step in kinds.items():
        named = step | {"name": "Ours"} if verb in ("add", "copy", "rename") else step
        try:
            steps.taken(STEP.validate_python(named), type(pack), editor.pack.value)
        except Refusal as refusal:
            refused[verb, pattern] = str(refusal)
    assert {at: why for at, why in refused.items() if "with a fault" not in why} == {}


class Beast(UnitType):
    wing_span: Few = 2
    """In yards. It needs `melee` too."""
    temper: Literal["mild", "very_wild"] | None = Field(default=None, title="Its mood")


class Omen(Model):
    name: Name
    strength: Annotated[int, Field(ge=-3, le=3)] = 0


class LaterPack(Pack):
    motto: Name | None = None
    unit_types: dict[Key, Beast]
    omens: dict[Key, Omen] = Field(default_factory=dict)


def test_a_model_that_gains_keys_needs_no_page():
    changes = {"omens": {"comet": {"name": "The comet"}}, "unit_types.archers.wing_span": 100}
    editor = editor_of("urr", changes, LaterPack)
    archers = plain_form(editor, "unit_types.archers")
    assert {"unit_types.archers.wing_span", "unit_types.archers.temper"} <= bound_in(archers)
    for words in "Wing span", "In yards. It needs “Melee” too.", "Its mood", "Very wild":
        assert words in words_in(archers)
    assert [(fault.at, fault.node.label) for fault in editor.faults] == [
        ("unit_types.archers", "Wing span")
    ]
    assert editor.faults[0].words in words_in(archers)
    assert "motto" in bound_in(plain_form(editor, "event"))
    assert editor.sections["Omens"].tabs == {"omens": "Omens"}
    assert "The comet" in words_in(plain_form(editor, "omens"))
    assert "omens.comet.strength" in bound_in(plain_form(editor, "omens.comet"))


def test_a_figure_is_official_only_while_it_is_the_published_one():
    pack = editor_of("urr", {"combat.rounds": 4, "unit_types.archers.name": "Bowmen"}).pack
    assert editor_of("urr").pack["combat.rounds"].is_official is True
    assert pack["combat.rounds"].is_official is False
    assert pack["combat.large_force"].is_official is False
    assert pack["unit_types.archers.melee"].is_official is True
    assert pack["unit_types.archers.name"].is_official is None


def test_unused_fields_are_folded_away_and_typing_moves_none():
    def folded(changes=None):
        return [
            node.key
            for node in common_and_rest(editor_of("urr", changes).pack["unit_types.archers"])[1]
        ]

    assert "repairs" in folded()
    assert "melee" not in folded()
    assert folded({"unit_types.archers.repairs": 1}) == folded()


def test_a_new_picture_of_the_city_marks_the_section_where_it_is_chosen():
    sections = editor_of("urr", {"map": "ours.png"}).sections
    assert [title for title, it in sections.items() if it.is_changed or it.faults] == ["Maps"]


def test_unsaved_changes_are_told_in_names():
    changes = {"teams.elves.gold": 7, "spells.insect-host": None, "teams.urr.allegiance": "neutral"}
    gold = read_once("urr")[1].teams["elves"].gold
    assert {note.node.trail: note.words for note in editor_of("urr", changes).changes} == {
        "Teams › Elves › Gold": f"{gold} becomes 7",
        "Teams › Urr › Side": "The city’s side becomes Neutral",
        "Spells › Insect Host": "removed",
    }


@BOTH
def test_a_draft_that_holds_nonsense_can_still_be_shown_and_so_discarded(game, each_seed):
    rng, bar = random.Random(each_seed), TEMPLATES.get_template("console/fragments/editor-bar.html")
    one_of_each = {node.pattern: node for node in nodes_under(editor_of(game).pack)}
    for node in rng.sample(list(one_of_each.values()), 25):
        nonsense = rng.choice([None, "", "<b>", -1, 1.5, True, [], [[]], {}, {"a": {}}])
        editor = editor_of(game, {node.at: nonsense})
        assert "<b>&" not in plain_form(editor, node.at)
        assert "data-save" in bar.render(editor=editor, play_has_begun=False)


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        ("A kind of wall from `combat.toml`.", "A kind of wall."),
        ('Dark enough. It is written like `"#2a6cb8"`.', "Dark enough."),
        ("[How long](rules.md#x) it lasts. [Here is an example](packs.md).", "How long it lasts."),
        ("It needs a `span`. A team’s key cannot be `bank`.", "It needs a “SPAN”."),
    ],
)
def test_help_leaves_out_what_is_only_about_files(note, shown):
    assert help_from(note, str.upper) == shown


def test_play_computes_nothing_of_the_editor_even_while_its_page_is_open(api, monkeypatch):
    made = []
    monkeypatch.setattr(editing, "Editor", lambda *given: made.append(1) or Editor(*given))
    with api.socket(query="?page=game") as socket:
        socket.recv()
        api.do({"type": "start_clock"})
    assert made == []
    for text in "Hear ye", "Hear ye again":
        api.get("/at/game?page=setup", headers=api.bearer("game"))
        api.do({"type": "announce", "text": text})
    assert made == [1]
