import pytest

from app.features.odds import answer_to, question
from umpire.urr.setup.loading import before_play


@pytest.fixture(scope="session")
def start(pack):
    return before_play(pack)


@pytest.fixture(scope="session")
def ask(start):
    """`ask("duel", a="great", b="plain")`, of the starting state unless `of` is another."""
    return lambda name, of=start, **fields: answer_to(question("urr", name, fields), of)
