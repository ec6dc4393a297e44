"""The organiser's own sheet, handed back with each player's team, role and file in the kit."""

from collections.abc import Iterator, Mapping, Sequence

from app.console.folder import GameFolder
from app.features.cast import loading
from app.features.cast.reading import Reading
from app.features.kit import jobs
from umpire.engine.cast import name_key
from umpire.engine.refusals import Malformed, Refusal

ADDED = "Team in the game", "Role in the game", "File to send"

Additions = Mapping[str, Sequence[str]]


def additions(folder: GameFolder) -> Additions:
    """By `name_key`. A file is named by its path in the unzipped kit."""
    _, *cast = loading.casting_of(folder.console.game).table(folder.console.state)
    if not cast:
        raise Refusal("Nobody is in the cast yet. Load the list first, and then cast the roles.")
    # Only the documents' names are wanted, and those are the same at any address.
    documents = jobs.Job.of(folder, ["http://localhost"], jobs.remembered(folder)).documents()
    files = {it.reader: f"{it.name}.pdf" for it in documents if it.name.startswith("players/")}
    return {name_key(name): (team, role, files.get(name, "")) for name, team, role, *_ in cast}


def merged(reading: Reading, added: Additions) -> Iterator[list[str]]:
    """With its header first, as a mail merge needs. A repeated row is given nothing."""
    if reading.table.doubt:
        raise Malformed(reading.table.doubt)
    header, width = reading.table.columns.header, reading.table.columns.width
    own = [column for column in range(width) if header[column] not in ADDED]
    yield [*(header[column] or f"Column {column + 1}" for column in own), *ADDED]
    for row in reading.table.rows:
        cells = [*row.cells, *[""] * width]
        theirs = added.get(name_key(reading.players.get(row.number, "")), [""] * len(ADDED))
        yield [*(cells[column].strip() for column in own), *theirs]
