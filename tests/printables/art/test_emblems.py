from printables.art.emblems import EMBLEMS, emblem
from umpire.packs.heraldry import BUILT_IN


def test_every_emblem_that_a_pack_may_name_is_drawn():
    assert tuple(EMBLEMS) == BUILT_IN


def test_every_shipped_team_has_an_emblem_of_its_own(pack):
    assert len({emblem(team.emblem) for team in pack.teams.values()}) == len(pack.teams)


def test_an_unknown_emblem_is_drawn_as_a_star():
    assert emblem("hamster") == EMBLEMS["star"]
