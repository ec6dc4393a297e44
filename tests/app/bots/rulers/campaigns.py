"""Campaigns that the bots have played, each only once however many tests read it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from app.console import packs
from app.console.packs import copying
from app.features import rehearsal
from umpire.rulers.game import RULES


@cache
def shipped():
    return packs.read("rulers")[1]


@cache
def made(players, variant):
    with TemporaryDirectory() as folder:
        target = Path(folder, "pack")
        copying.copy("rulers", target, copying.new_world("rulers", players, 1, variant))
        return packs.read(str(target))[1]


@cache
def played(seed, variant=None):
    """On the shipped map, or on one that is made for two players."""
    return rehearsal.play_in_memory(RULES, made(2, variant) if variant else shipped(), seed)
