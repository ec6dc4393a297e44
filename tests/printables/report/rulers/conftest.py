from contextlib import ExitStack

import pytest

from tests.play import in_memory
from tests.umpire.rulers.scenes import Campaign, small_world
from umpire.rulers.game import RULES


@pytest.fixture
def new_campaign():
    with ExitStack() as stack:

        def begin(**changes):
            pack = small_world().model_copy(update=changes)
            return Campaign(stack.enter_context(in_memory(RULES, pack)))

        yield begin


@pytest.fixture
def play(new_campaign):
    return new_campaign()
