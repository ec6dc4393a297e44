"""Paper for when the power fails: blank forms, and the game as it stands."""

from collections.abc import Iterator

from printables.kit.documents import Document, KitInputs
from printables.urr.power_cut import (
    agreement_form,
    fight_form,
    raid_form,
    state_of_play,
    upkeep_form,
)
from umpire.urr.state import State


def documents(inputs: KitInputs[State]) -> Iterator[Document]:
    for module in fight_form, upkeep_form, raid_form, agreement_form, state_of_play:
        yield module.document(inputs)
