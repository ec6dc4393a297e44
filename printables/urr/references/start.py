"""The rules' functions want a state, and a reference or a blank form must read the same all day."""

from umpire.urr.pack.whole import Pack
from umpire.urr.setup import PackLoaded
from umpire.urr.state import State


def before_play(pack: Pack) -> State:
    return PackLoaded(pack=pack).apply(State(pack))
