"""Random and twin games of the shipped pack's special forces."""

import pytest

from tests.play import Play, in_memory
from tests.umpire.urr.test_random_games import walk
from tests.umpire.urr.test_twin_games import play_on, pry
from tests.umpire.urr.walks.traits import TraitWalker

pytestmark = pytest.mark.packs("shipped")


def test_no_trait_breaks_the_map_a_view_or_the_journal(game_folder, each_seed, depth):
    tags = {"units_fled", "pursuit_rolled", "units_armed", "bargain_struck", "undo"}
    walker = TraitWalker(Play(game_folder.console), each_seed)
    walk(walker, 200 * depth, game_folder.path, tags | {"dice_fixed", "losses_restored"})


def test_who_is_armed_and_who_has_a_dragon_changes_nothing_for_outsiders(play, pack, depth):
    with in_memory(play.console.game, pack) as console:
        games = play, Play(console)
        for game, kind, unit in zip(games, ("dragon", "cavalry"), (1, 2), strict=True):
            game.add_units(team="longbeards", kind=kind, reason="It has come")
            game.arm_units(grade="excellent-weapons", units=[f"longbeards-infantry-{unit}"])
        spare = {key for game in games for key in game.state.units if key.startswith("longbeards")}
        walker = TraitWalker(play, 0, spare)
        walker.undoes_from = play.console.seq + 1
        pry(games, "team-longbeards")
        play_on(games, walker, 80 * depth, "team-longbeards")
