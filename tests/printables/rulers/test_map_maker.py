"""Made maps, for every number of players and every variant."""

import tomllib
from collections import Counter
from itertools import product
from random import Random

import pytest

from app.console import packs
from printables.art.emblems import EMBLEMS
from printables.rulers.map_maker import heraldry, world
from printables.rulers.map_maker.counts import VARIANTS, counts
from printables.rulers.maps.plan import plan
from umpire.mechanics.regions import Atlas, Border
from umpire.rulers.gamemaster import starting
from umpire.rulers.pack import Pack

SHIPPED = packs.read("rulers")[1].model_dump()


def made_pack(players, seed, variant):
    files = world.files(players, seed, variant)
    read = {name.removesuffix(".toml"): tomllib.loads(text) for name, text in files.items()}
    return Pack.model_validate(SHIPPED | read)


def atlas_of(regions):
    borders = (Border(k, n) for k, it in regions.items() for n in it.neighbours if n in regions)
    return Atlas.of(regions, borders)


@pytest.mark.parametrize(
    ("players", "variant", "theirs", "others", "wild"),
    [
        (4, "standard", 4, 2, 2),
        (2, "standard", 2, 1, 1),
        (7, "standard", 7, 3, 3),
        (12, "standard", 12, 6, 6),
        (4, "powerful", 8, 4, 4),
        (4, "exploration", 4, 2, 7),
    ],
)
def test_a_map_has_the_books_count_of_regions(players, variant, theirs, others, wild):
    found = counts(players, variant, Random(1))
    assert (sum(found.players), sum(found.others), found.wild) == (theirs, others, wild)


def test_intrigue_has_two_other_realms_a_player_and_two_of_them_are_larger():
    larger = set()
    for seed in range(20):
        found = counts(5, "intrigue", Random(seed))
        assert found.others[2:] == (1,) * 8
        assert found.wild == (5 + sum(found.others)) // 3
        larger |= set(found.others[:2])
    assert larger == {2, 3}


@pytest.mark.parametrize(("players", "half"), list(product(range(2, 13), (0, 2))))
def test_every_made_map_is_sound_and_fair(players, half, each_seed):
    """Each number of players in two of the four variants, and at `--depth 2` in all."""
    variant = list(VARIANTS)[(players + half + each_seed) % len(VARIANTS)]
    for seed in range(3 if players <= 4 else 1):
        pack = made_pack(players, 100 * players + seed, variant)
        regions = starting.starting_regions(pack)
        rulers = {key for key, realm in pack.realms.items() if realm.played_by == "player"}
        assert len(rulers) == players
        assert len({(r.colour, r.emblem) for r in pack.realms.values()}) == len(pack.realms)
        assert len({pack.realms[key].colour for key in rulers}) == players
        assert len({pack.realms[key].emblem for key in rulers}) == players

        drawn = plan(regions.values(), pack.map.rivers)
        assert (drawn.causeways, drawn.barriers) == ((), ())
        assert min(land.scale for land in drawn.lands.values()) > 0.75
        assert drawn.rivers

        for key, realm in pack.realms.items():
            own = {k: region for k, region in regions.items() if region.owner == key}
            assert not atlas_of(own).cut_off()
            sites = [site for k in own for site in pack.map.regions[k].locations.values()]
            assert [s.settlement.grade for s in sites if s.settlement] == ["major"]
            assert set(Counter(site.attribute for site in sites).values()) == {len(own)}
            assert realm.armies == (2,)
            if key in rulers:
                assert len(own) == (2 if variant == "powerful" else 1)
                next_door = {n for region in own.values() for n in region.neighbours}
                in_reach = next_door.union(*(regions[n].neighbours for n in next_door))
                assert {regions[n].owner for n in next_door} - {key, None}
                assert {regions[n].owner for n in in_reach} & (rulers - {key})


def test_the_same_seed_makes_the_same_map_and_another_seed_another():
    assert world.files(5, 7, "intrigue") == world.files(5, 7, "intrigue")
    assert made_pack(5, 7, None).map != made_pack(5, 8, None).map


def test_the_shipped_map_is_the_one_that_its_first_line_names():
    for name, text in world.files(4, 3, "standard").items():
        assert (packs.locate("rulers") / name).read_text("utf-8") == text


def test_a_white_emblem_shows_on_every_colour():
    def light(pair):
        share = int(pair, 16) / 255
        return share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4

    for it in heraldry.COLOURS:
        luminance = 0.2126 * light(it[1:3]) + 0.7152 * light(it[3:5]) + 0.0722 * light(it[5:])
        assert 1.05 / (luminance + 0.05) >= 4.5, it
    assert len(set(EMBLEMS.values())) == len(EMBLEMS)
