from functools import partial

import pytest

from app.console import packs
from tests.play import PLAIN_PACK, Play, in_memory
from tests.umpire.scenes import Fight
from umpire.urr.game import RULES


@pytest.fixture(scope="session")
def shipped_pack():
    return packs.read("urr")[1]


@pytest.fixture(scope="session")
def pack(plain_pack):
    return plain_pack


@pytest.fixture(scope="session")
def pack_source():
    return str(PLAIN_PACK)


@pytest.fixture
def published(shipped_pack):
    """Like `play`, with the shipped pack."""
    with in_memory(RULES, shipped_pack) as console:
        yield Play(console)


@pytest.fixture
def play(pack):
    with in_memory(RULES, pack) as console:
        yield Play(console)


@pytest.fixture
def storm(play):
    """`storm(attack="2 archers", defence="1 militia with 1 step")` is an open fight."""
    return partial(Fight, play)


@pytest.fixture
def storming(play):
    """A game in a tactical turn, with no token laid yet."""
    play.declare_storm()
    return play
