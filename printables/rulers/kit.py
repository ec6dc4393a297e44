"""All that is printed for a campaign of Rulers, as it now stands, and what to bring besides."""

from collections.abc import Iterator
from dataclasses import replace

from printables.kit import join_cards
from printables.kit.documents import Document, Kit, KitInputs
from printables.rulers import realm_sheets, reference
from printables.rulers.campaign import GAMEMASTER
from printables.rulers.maps import printed as maps
from umpire.rulers.state import State
from umpire.text.words import counted


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    yield from maps.documents(inputs)
    yield reference.document(inputs)
    yield join_cards.document(inputs, inputs.state.realms, maps.SHELF)
    yield from realm_sheets.documents(inputs)


def to_bring(state: State) -> Iterator[tuple[str, str]]:
    rulers, dice = len(state.players), state.pack.warfare.most_might
    yield "The laptop, and its charger", "The campaign is on it. Bring the same one each evening."
    yield "Wi-Fi for the laptop and the phones", "A home network will do. It needs no internet."
    if rulers:
        yield counted(rulers, "phone"), "Each Ruler brings their own, and its charger."
        yield counted(rulers, "envelope"), "Each keeps a Ruler’s sheet and card between evenings."
    yield "A television or a second screen, if you can", "For the map, with its cable."
    yield f"{2 * dice} six-sided dice, if you like", f"{dice} a side. The console can roll instead."
    yield "A USB stick", "For a backup at the end of the evening."
    yield "Pencils, erasers and scissors", "For a turn on paper, and to cut up the join cards."


KIT = Kit(documents, to_bring, lambda state, pack: replace(state, pack=pack), GAMEMASTER)
