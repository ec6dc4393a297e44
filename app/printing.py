"""From a game to its kit: the order, and the printing, which can run in another process."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import StringConstraints

from app.folder import GameFolder
from app.games import KITS
from app.joining import join_cards
from printables import packing
from printables.documents import Document, Order, Printed, Wifi, printed
from printables.paper.sizes import PAPERS, PaperName
from umpire.fields import Model
from umpire.refusals import Malformed
from umpire.words import listed

ZIP = "kit.zip"
SETTING = "printing"


class Choices(Model):
    """What the Print page remembers, and the command line starts from."""

    paper: PaperName = "a4"
    wifi: Annotated[str, StringConstraints(max_length=32)] = ""
    wifi_password: Annotated[str, StringConstraints(max_length=63)] = ""


def remembered(folder: GameFolder) -> Choices:
    return Choices.model_validate_json(folder.settings.get(SETTING) or "{}")


def checked_address(address: str) -> str:
    if not re.fullmatch(r"https?://(\[[0-9a-fA-F:]{2,45}\]|[\w.-]{1,100})(:\d{1,5})?/?", address):
        raise Malformed(f"“{address[:80]}” is not an address such as http://192.168.1.20:8000.")
    return address.rstrip("/")


@dataclass(frozen=True)
class Job:
    """A game's kit, as things stood at one moment."""

    game: str
    order: Order[Any]

    @classmethod
    def of(cls, folder: GameFolder, addresses: list[str], choices: Choices) -> "Job":
        if choices.wifi_password and not choices.wifi:
            raise Malformed("A Wi-Fi password needs the network’s name too.")
        console, joining = folder.console, join_cards(folder, addresses)
        order = Order(
            state=console.state,
            event=console.game.title(console.state),
            paper=PAPERS[choices.paper],
            seq=console.seq,
            time=console.now().timestamp(),
            address=joining.address,
            cards=joining.cards,
            wifi=Wifi(choices.wifi, choices.wifi_password) if choices.wifi else None,
        )
        return cls(console.game.id, order)

    def documents(self) -> list[Document]:
        return packing.documents(KITS[self.game], self.order)

    def find(self, name: str) -> Document:
        """By its file's name. The folder can be left out where that leaves no doubt."""
        known = {document.name: document for document in self.documents()}
        wanted = name.replace("\\", "/").lower().removesuffix(".pdf")
        if wanted in known:
            return known[wanted]
        alike = [each for each in known if wanted in each.partition("/")[2]]
        if len(alike) == 1:
            return known[alike[0]]
        nearest = alike[:6] or get_close_matches(wanted[:100], known)
        advice = f"Did you mean {listed(nearest, 'or')}?" if nearest else "--list names them all."
        raise Malformed(f"The kit has no document called “{name[:80]}”. {advice}")

    def some(self, documents: Sequence[Document]) -> Iterable[Printed]:
        return (printed(document, self.order) for document in documents)

    def whole(self) -> Iterable[Printed]:
        return packing.whole(KITS[self.game], self.order)
