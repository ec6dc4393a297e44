"""The umpires' references, of one page each."""

from collections.abc import Callable, Iterator

from printables.kit.documents import Document, KitInputs
from printables.paper import tables
from printables.paper.sheets import Story
from printables.urr.masthead import masthead
from printables.urr.references import (
    combat,
    duels,
    forces,
    goods,
    magic,
    people,
    raids,
    timetable,
    week,
)
from umpire.urr.setup.loading import before_play
from umpire.urr.state import State

Body = Callable[[State], Story]

ROVING_UMPIRES = 3
"""The umpires with no combat table: for the game, the map and magic."""


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    pack = inputs.state.pack
    everybody = pack.combat_tables + ROVING_UMPIRES

    def page(
        name: str, title: str, body: Body, reader: str, copies: int, secret: bool = False
    ) -> Document:
        def story() -> Story:
            """From the game as it starts, so that it reads the same all day."""
            head = masthead(pack, title, kicker=f"{pack.name} · for the umpires")
            return [tables.one_page([head, *body(before_play(pack))])]

        return Document(name, title, "Umpires", reader, story, copies, secret=secret)

    yield page("references/combat", "Combat", combat.body, "Each combat table", pack.combat_tables)
    yield page("references/duels", "Duels", duels.body, "Every umpire", everybody, secret=True)
    title = "Raids and siege works" if pack.siege.engines or pack.siege.cannon else "Raids"
    yield page("references/raids", title, raids.body, "The map umpires", 2, secret=True)
    if title := forces.title(pack):
        yield page("references/forces", title, forces.body, "Every umpire", everybody, secret=True)
    for name, title, body in magic.pages(pack):
        yield page(f"references/{name}", title, body, "The magic umpire", 2, secret=True)
    if title := people.title(pack):
        yield page("references/people", title, people.body, "Every umpire", everybody, secret=True)
    title, reader = "Food, gold and panic", "The game and map umpires"
    yield page("references/week", title, week.body, reader, 2, secret=True)
    if pack.goods:
        yield page("references/goods", "Goods", goods.body, reader, 2, secret=True)
    yield page("timetable", "Timetable", timetable.body, "Every umpire", everybody)
