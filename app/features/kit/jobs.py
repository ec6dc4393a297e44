"""A print job: all that a game's kit is made from, in a form that a worker can be sent."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import StringConstraints

from app.console.folder import (
    NO_FILES,
    AlreadyRunning,
    GameFolder,
    for_reading,
    opened_for_command,
    readable,
)
from app.console.joining import join_cards, player_cards
from app.console.packs.watching import PackFiles
from app.games import GAMES
from printables.kit import packing
from printables.kit.documents import Document, KitInputs, Printed, Wifi, printed
from printables.paper.sizes import PAPERS, PaperName
from umpire.engine.fields import Model
from umpire.engine.refusals import Malformed, well_formed
from umpire.text.words import listed, plain

ZIP = "kit.zip"
SETTING = "printing"


class Choices(Model):
    """The Print page's saved choices, which are also the defaults of `urr print`."""

    paper: PaperName = "a4"
    wifi: Annotated[str, StringConstraints(max_length=32)] = ""
    wifi_password: Annotated[str, StringConstraints(max_length=63)] = ""


@contextmanager
def opened_for_printing(data: Path, event: str | None) -> Iterator[GameFolder]:
    """Read-only if a console is running the game."""
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(opened_for_command(data, event))
        except AlreadyRunning:
            folder = stack.enter_context(for_reading(data))
            folder.source.name = readable(event or folder.source.name)
            if folder.source.name != NO_FILES:
                folder.source.note(PackFiles(folder.source.name).read())
        yield folder


def remembered(folder: GameFolder) -> Choices:
    return Choices.model_validate_json(folder.settings.get(SETTING) or "{}")


def chosen(folder: GameFolder, given: Mapping[str, object]) -> Choices:
    """The saved choices, overridden by those in `given`."""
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


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, plain(name)))


@dataclass(frozen=True)
class Job:
    """A snapshot of a game, from which its kit is printed."""

    game: str
    inputs: KitInputs[Any]

    @classmethod
    def of(cls, folder: GameFolder, addresses: list[str], choices: Choices) -> "Job":
        console, joining = folder.console, join_cards(folder, addresses)
        inputs = KitInputs(
            state=console.state,
            event=console.game.title(console.state),
            paper=PAPERS[choices.paper],
            seq=console.seq,
            time=console.now().timestamp(),
            address=joining.address,
            cards=joining.cards,
            wifi=Wifi(choices.wifi, choices.wifi_password) if choices.wifi else None,
            slips=player_cards(folder, addresses),
        )
        return cls(console.game.id, inputs)

    def documents(self) -> list[Document]:
        return packing.documents(GAMES[self.game].kit(), self.inputs)

    def find(self, name: str) -> Document:
        """By its file name, or else by its title or part of its name if only one matches."""
        known = {document.name: document for document in self.documents()}
        wanted = name.replace("\\", "/").lower().removesuffix(".pdf")
        if wanted in known:
            return known[wanted]
        letters = _letters(wanted)
        alike = [
            each
            for each, document in known.items()
            if (letters and letters in _letters(each.partition("/")[2]))
            or plain(wanted) == plain(document.title)
        ]
        if len(alike) == 1:
            return known[alike[0]]
        nearest = alike[:6] or get_close_matches(wanted[:100], known)
        advice = f"Did you mean {listed(nearest, 'or')}?" if nearest else "See the Print page."
        raise Malformed(f"The kit has no document called “{name[:80]}”. {advice}")

    def some(self, documents: Sequence[Document]) -> Iterable[Printed]:
        return (printed(document, self.inputs) for document in documents)

    def whole(self, run_all: packing.Runner = packing.run_serially) -> Iterable[Printed]:
        return packing.whole(GAMES[self.game].kit(), self.inputs, run_all)


@dataclass(frozen=True)
class Catalogue:
    """What the Print page shows."""

    choices: Choices
    papers: dict[PaperName, str]
    sections: dict[str, list[Document]]
    edition: str
    """Changes with the paper or the pack, which makes the page fetch its previews again."""

    @classmethod
    def of(cls, folder: GameFolder, addresses: list[str]) -> "Catalogue":
        choices = remembered(folder)
        sections: dict[str, list[Document]] = {}
        job = Job.of(folder, addresses, choices)
        for document in GAMES[job.game].kit().documents(job.inputs):
            sections.setdefault(document.section, []).append(document)
        papers = {key: paper.name for key, paper in PAPERS.items()}
        return cls(choices, papers, sections, f"{choices.paper} {folder.source.taken_up_at}")
