"""An organiser renames the city, a team or a role, and nothing goes on saying the old name."""

import re

import pytest

from app.console import packs
from app.features.pack_check import verdict
from umpire.packs.briefings import PROSE, filled


def rename_the_city(own_pack):
    own_pack.edit("event.toml", 'city_name = "Urr"', 'city_name = "Ghent"')


def test_the_city_is_renamed_in_one_line(own_pack):
    rename_the_city(own_pack)
    _, pack = packs.read(str(own_pack))
    assert pack.teams["urr"].name == pack.vales.regions["urr"].name == "Ghent"
    assert "Free City of Ghent" in pack.teams["urr"].other_names
    assert "free city of Ghent" in filled(pack.guide, pack)
    texts = pack.model_dump_json(exclude={"name", *PROSE}), *pack.filled_briefings.values()
    assert re.findall("Urr|city_name}", " ".join(texts)) == []


def test_a_pack_that_does_not_name_its_city_is_about_urr(own_pack):
    own_pack.edit("event.toml", 'city_name = "Urr"', "")
    assert packs.read(str(own_pack))[1].teams["urr"].name == "Urr"


@pytest.mark.packs("plain")
def test_the_check_lists_the_lines_that_keep_an_old_name(own_pack):
    rename_the_city(own_pack)
    own_pack.edit("teams.toml", 'name = "Elves"', 'name = "Fair Folk"')
    own_pack.edit("roles.toml", 'name = "First Envoy"', 'name = "Herald"')
    sound, lead, *lines = verdict(str(own_pack)).split("\n")
    assert sound.endswith("has no faults.")
    assert lead.startswith(f"{len(lines)} lines still name")
    said = [re.sub(r", line \d+", "", line.strip()) for line in lines]
    assert "event.toml: “Urr”" in said
    assert "briefings/temple-hermits.md: “Elves” and “First Envoy”" in said
    assert "roles.toml: “Elves” and “First Envoy”" in said


def test_a_name_that_is_only_lengthened_leaves_nothing_behind(own_pack):
    own_pack.edit("teams.toml", 'name = "Gnomes"', 'name = "Clockwork Gnomes"')
    assert verdict(str(own_pack)) == f"The pack in {own_pack} has no faults."
