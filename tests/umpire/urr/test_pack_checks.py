"""A mistake with goods, traits, places, rituals or conditions is one fault."""

from copy import deepcopy
from typing import get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from app.console import packs
from umpire.engine.fields import Key
from umpire.packs.drafts import Draft
from umpire.packs.proofreading import proofread
from umpire.urr.pack import Pack
from umpire.urr.pack.checks.references import REFERENCES

ROWS = [{"up_to": 3, "text": "A"}, {"up_to": 2, "text": "B"}, {"text": "C"}]
PLACE = {"name": "New", "area": "camp"}
TROOPS = {"type": "infantry", "count": 1}
EFFECT_KEYS = "does", "each", "extra_effects", "after_a_joker"
GRADES = ["good-weapons", "excellent-weapons"]

MISTAKES = [
    ("goods.gold", {"name": "bullion"}, "No good can be called “gold”"),
    ("goods.crops", {"name": "corn"}, "No good can be called “crops”"),
    ("goods.cows", {"name": "cattle"}, "also the name of “cattle”"),
    ("goods.cattle.text", "{food.price}", "not filled here"),
    ("goods.dead.lies_at", {"graveyard": 2}, "not in the pack"),
    ("goods.dead.lies_at", {"Old Yard": 2}, "small letters"),
    ("landmarks.stores", PLACE, "No landmark can be called “stores”"),
    ("landmarks.palace", PLACE, "same key as an area"),
    ("landmarks.metal-mountains", PLACE, "same key as a region"),
    ("food.farms", ["farm-1", "farm-1"], "a second time"),
    ("routes.tunnel.region", lambda pack: pack.vales.city_region, "outer end"),
    ("siege.cannon.phase", "combat-1", "not a strategic phase"),
    ("traits.hamsters.results", ROWS, "higher than the one before"),
    ("landmarks.weigh-house.results", ROWS, "higher than the one before"),
    ("equipment.black-standard.results", ROWS, "higher than the one before"),
    ("spells.trial.results", ROWS[:1], "except the last"),
    ("teams.elves.troops", [TROOPS | {"commander": "fabian"}], "not of the team “elves”"),
    ("teams.elves.troops", [TROOPS | {"traits": GRADES}], "two grades"),
    ("teams.elves.troops", [TROOPS | {"area": "camp", "region": "metal-mountains"}], "Keep one"),
    ("teams.elves.engines", [{"type": "colossus", "count": 1, "name": "Big"}], "is for troops"),
    ("unit_types.infantry.traits", GRADES, "two grades"),
    ("traits.fine", {"name": "Fine", "grade_of": "weapons"}, "already arms with"),
    ("teams.urr.raiding_parties", 1, "more raiding parties than the team has"),
    ("teams.redbeards.named_parties", [{"name": "A", "commander": "fabian"}], "not of the team"),
    ("hiring.offers.sellswords.only_for", ["urr", "elfs"], "mean “elves”"),
    ("hiring.offers.sellswords.only_for", ["urr", 5], "must be text"),
    ("hiring.offers.sellswords.only_for", "Dark Empire", "small letters"),
    ("spells.trial.casters", ["fabian", "chief-judge"], "from outside the spell’s team"),
    ("spells.trial.private", True, "has no casters"),
    ("spells.omens.team", "dark-empier", "mean “dark-empire”"),
    ("spells.insect-host.cost", 0, "Make it 1 or more"),
    ("spells.trial.does", {"wards": "tresury", "span": "week"}, "mean “treasury”"),
    ("spells.trial.does", {"wards": ["army", "bagage-train"], "span": "week"}, "“baggage-train”"),
    ("spells.trial.does", {"wards": 5, "span": "week"}, "must be text"),
    ("spells.trial.does", {"dice": 3}, "need a span"),
    ("spells.trial.does", {"rings": ["field"]}, "needs inflicts or cures"),
    ("spells.trial.each", {"restores": 1}, "need a span"),
    ("spells.trial.extra_effects", [{"melee": 1}], "need a span"),
    ("spells.trial.each", {"steps": 1}, 'needs where = "area"'),
    ("spells.trial.extra_effects", [{"wall": 1}, {"wall": 1}], 'needs where = "wall"'),
    ("spells.trial.does", {"inflicts": "burning"}, 'needs where = "area"'),
    ("spells.trial.after_a_joker", {"caster_becomes": "burning"}, "befalls an area"),
    ("spells.trial.does", {"frees": "flooded"}, "befalls an area"),
    ("equipment.black-standard.does", {"caster_becomes": "blinded"}, "has no caster"),
    ("powers.new", {"name": "New", "text": "Zap.", "inflicts": "burning"}, "befalls an area"),
    ("conditions.burning.bars", ["talks", "duels"], "only have “movement”"),
    ("conditions.blinded.bars", ["movement"], "write “travel”"),
]


@pytest.fixture(scope="module")
def pack():
    return packs.read("urr")[1]


@pytest.fixture(scope="module")
def sound(pack):
    data = pack.model_dump(mode="json", exclude_none=True)
    trial = {"name": "Trial", "team": "elves", "text": "Tried.", "turn": "either", "colour": "red"}
    data["spells"]["trial"] = trial | {"cost": 1}
    data["siege"]["cannon"]["spotter"] = "black-standard"
    assert proofread(Pack, data) == []
    return data


def faults_with(sound, path, value):
    data = table = deepcopy(sound)
    *outer, last = path.split(".")
    for key in outer:
        table = table[int(key) - 1 if isinstance(table, list) else key]
    table[int(last) - 1 if isinstance(table, list) else last] = deepcopy(value)
    return proofread(Pack, data)


@pytest.mark.parametrize(("path", "value", "words"), MISTAKES)
def test_one_mistake_is_one_fault(sound, pack, path, value, words):
    [fault] = faults_with(sound, path, value(pack) if callable(value) else value)
    assert words in fault.words
    assert "[" not in fault.key
    assert "constrained" not in fault.key


@pytest.mark.parametrize("reference", REFERENCES, ids=lambda reference: reference.pattern)
def test_an_unknown_name_is_one_fault_wherever_it_stands(sound, reference):
    pattern, value = reference.pattern, "zzz"
    if pattern.endswith(".<key>"):
        pattern, value = pattern.removesuffix(".<key>"), {"zzz": 1}
    if effect := [each for each in EFFECT_KEYS if pattern.startswith(f"spells.*.{each}.")]:
        does = {pattern.rpartition(".")[2]: value, "span": "week"}
        spell = sound["spells"]["trial"] | {"where": "area"}
        spell[effect[0]] = [does] if effect[0] == "extra_effects" else does
        path, value = "spells.trial", spell
    elif pattern.startswith("equipment.*.does."):
        path = "equipment.black-standard.does"
        value = {pattern.rpartition(".")[2]: value, "span": "week"}
    else:
        used = Draft(sound).find(pattern)
        first = next(each for each in (*filter(lambda it: it.is_set, used), *used))
        path = ".".join(first.keys)
        value = [*first.value, value] if isinstance(first.value, list) else value
    [fault] = faults_with(sound, path, value)
    assert "names “zzz”, which is not in the pack" in fault.words


def places_of_keys(kind, path):
    """Where the model takes a `Key` that is not the heading of a table of its own."""
    if kind == Key:
        yield path
    elif isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, annotation in get_type_hints(kind, include_extras=True).items():
            if name in kind.model_fields:
                yield from places_of_keys(annotation, f"{path}.{name}")
    elif get_origin(kind) is dict:
        key, entry = get_args(kind)
        if isinstance(entry, type) and issubclass(entry, BaseModel):
            yield from places_of_keys(entry, f"{path}.*")
        else:
            yield from places_of_keys(key, f"{path}.<key>")
    else:
        for inner in get_args(kind):
            is_item = get_origin(kind) is tuple and inner != Key
            yield from places_of_keys(inner, f"{path}.*" if is_item else path)


def test_every_name_that_a_pack_can_hold_is_in_the_table_of_references():
    places = {place.removeprefix(".") for place in places_of_keys(Pack, "")}
    checked_otherwise = {"turns.strategic.*.id", "turns.tactical.*.id", "turns.storm_phase"}
    checked_otherwise |= {"siege.cannon.phase", "vales.regions.*.roads.<key>"}
    checked_otherwise |= {f"teams.*.engines.*.{key}" for key in ("region", "traits", "commander")}
    assert places - checked_otherwise == {reference.pattern for reference in REFERENCES}


@pytest.mark.parametrize("junk", ["X y", -1, [[]], {"a": 1}, [{"a": 1}]], ids=str)
def test_junk_in_place_of_any_value_is_listed_and_never_crashes(sound, junk):
    for reference in REFERENCES:
        for used in Draft(sound).find(reference.pattern.removesuffix(".<key>"))[:1]:
            assert faults_with(sound, ".".join(used.keys), junk)
