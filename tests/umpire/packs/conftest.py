import pytest

from app.console import packs
from app.console.writer import starting_state
from umpire.engine.refusals import Refusal
from umpire.packs import steps
from umpire.packs.edits import data_of
from umpire.packs.naming import Names
from umpire.packs.proofreading import proofread


class Editing:
    """A shipped pack as data, on which steps are taken one after another."""

    def __init__(self, event):
        self.game, pack = packs.read(event)
        self.model, self.data = type(pack), data_of(pack)

    def outcome(self, step):
        return steps.taken(step, self.model, self.data)

    def tried(self, step):
        """The outcome, or else the refusal's sentence."""
        try:
            return self.outcome(step)
        except Refusal as refusal:
            return str(refusal)

    def take(self, step):
        outcome = self.outcome(step)
        self.data = outcome.data
        return outcome

    def add(self, path, name="", **values):
        return self.take(steps.Add(keys=path.split("."), name=name, values=values))

    def copy(self, path, name=""):
        return self.take(steps.Copy(keys=path.split("."), name=name))

    def move(self, path, to):
        return self.take(steps.Move(keys=path.split("."), to=to))

    def rename(self, path, name, **more):
        return self.take(steps.Rename(keys=path.split("."), name=name, **more))

    def remove(self, path):
        return self.take(steps.Remove(keys=path.split(".")))

    def sections(self, count):
        return self.take(steps.Sections(count=count))

    @property
    def names(self):
        return Names(self.model, self.data)

    @property
    def faults(self):
        return [self.names.fault(fault) for fault in proofread(self.model, self.data)]

    @property
    def pack(self):
        return self.model(**self.data)

    def start(self, data=None):
        return starting_state(self.game, self.model(**data or self.data))


@pytest.fixture
def urr():
    return Editing("urr")


@pytest.fixture
def rulers():
    return Editing("rulers")


@pytest.fixture(params=["urr", "rulers"])
def either(request):
    return Editing(request.param)
