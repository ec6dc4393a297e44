"""From a game to its kit: the order, and the printing, which can run in another process."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import StringConstraints

from app.console.folder import GameFolder
from app.console.joining import join_cards
from app.games import GAMES
from printables.kit import packing
from printables.kit.documents import Document, Order, Printed, Wifi, printed
from printables.paper.sizes import PAPERS, PaperName
from umpire.engine.fields import Model
from umpire.engine.refusals import Malformed, well_formed
from umpire.text.words import listed, plain

ZIP = "kit.zip"
SETTING = "printing"


class Choices(Model):
    """What the Print page remembers, and the command line starts from."""

    paper: PaperName = "a4"
    wifi: Annotated[str, StringConstraints(max_length=32)] = ""
    wifi_password: Annotated[str, StringConstraints(max_length=63)] = ""


def remembered(folder: GameFolder) -> Choices:
    return Choices.model_validate_json(folder.settings.get(SETTING) or "{}")


def chosen(folder: GameFolder, given: Mapping[str, object]) -> Choices:
    """What is remembered, with whatever is given in its place."""
    changes = {key: given[key] for key in Choices.model_fields if given.get(key) is not None}
    if "wifi" in changes:
        changes.setdefault("wifi_password", "")  # The old one was another network's.
    choices = well_formed(Choices, remembered(folder).model_dump() | changes)
    if choices.wifi_password and not choices.wifi:
        raise Malformed("A Wi-Fi password needs the network’s name too.")
    return choices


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
        return packing.documents(GAMES[self.game].kit(), self.order)

    def find(self, name: str) -> Document:
        """By its file's name, or by its title or a part of its name if that leaves no doubt."""
        known = {document.name: document for document in self.documents()}
        wanted = name.replace("\\", "/").lower().removesuffix(".pdf")
        if wanted in known:
            return known[wanted]
        alike = [
            each
            for each, document in known.items()
            if wanted in each.partition("/")[2] or plain(wanted) == plain(document.title)
        ]
        if len(alike) == 1:
            return known[alike[0]]
        nearest = alike[:6] or get_close_matches(wanted[:100], known)
        advice = f"Did you mean {listed(nearest, 'or')}?" if nearest else "--list names them all."
        raise Malformed(f"The kit has no document called “{name[:80]}”. {advice}")

    def some(self, documents: Sequence[Document]) -> Iterable[Printed]:
        return (printed(document, self.order) for document in documents)

    def whole(self, run_all: packing.Runner = packing.in_turn) -> Iterable[Printed]:
        return packing.whole(GAMES[self.game].kit(), self.order, run_all)


@dataclass(frozen=True)
class Catalogue:
    """What the Print page shows."""

    choices: Choices
    papers: dict[PaperName, str]
    shelves: dict[str, list[Document]]
    edition: str
    """It changes with the paper and the pack, and the page then fetches its pictures again."""

    @classmethod
    def of(cls, folder: GameFolder, addresses: list[str]) -> "Catalogue":
        choices = remembered(folder)
        shelves: dict[str, list[Document]] = {}
        job = Job.of(folder, addresses, choices)
        for document in GAMES[job.game].kit().documents(job.order):
            shelves.setdefault(document.shelf, []).append(document)
        papers = {key: paper.name for key, paper in PAPERS.items()}
        return cls(choices, papers, shelves, f"{choices.paper} {folder.taken_up_at}")
