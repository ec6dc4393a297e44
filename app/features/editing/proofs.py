"""A document's pages as the draft would print them. It runs in a worker process."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from itertools import islice
from typing import Any

from pydantic import ValidationError

from app.features.kit.jobs import Job
from app.games import GAMES
from printables.kit import packing
from printables.kit.documents import Printed, printed
from umpire.engine.faults import Keys
from umpire.engine.fields import AS_STORED, Model
from umpire.engine.refusals import Refusal
from umpire.packs import edits
from umpire.packs.briefings import PROSE
from umpire.packs.edits import Change, Data, value_at
from umpire.packs.naming import Names
from umpire.packs.proofreading import proofread

MOST_PAGES = 8
MOST_TRIES = 8
FAULTS_FIRST = "This page cannot be drawn until the event’s faults are mended."


class Proof(Model):
    pages: list[str]
    """The first few, each as a JPEG in base 64."""
    page_count: int
    stand_ins: list[str]
    """The faulty fields for which another value was used."""
    warnings: list[str]


def proof(job: Job, changes: Sequence[Change], name: str, width: int) -> Proof:
    """A faulty value gives way to a sound one, but only if the page cannot be drawn with it."""
    game = GAMES[job.game].rules()
    model: Any = game.pack_model
    saved = edits.data_of(game.pack_in_play(job.inputs.state))
    data = edits.applied(saved, changes)
    names, replaced = Names(model, data), list[Keys]()
    for _ in range(MOST_TRIES):
        try:
            result = _printed(job, model.model_validate(data, context=AS_STORED), name)
        except ValidationError as error:
            faulty = [edits.keys_from(each["loc"]) for each in error.errors()]
        except Exception:  # Paper relies on the pack's checks, so it may fail anyhow without them.
            if not (faults := proofread(model, data)):
                raise
            faulty = [fault.keys for fault in faults if fault.keys and fault.keys[0] not in PROSE]
        else:
            if result is None:
                raise Refusal(FAULTS_FIRST if replaced else "The kit has no such document.")
            return Proof(
                pages=_drawn(result.data, width),
                page_count=result.pages,
                stand_ins=[names.where(keys) for keys in dict.fromkeys(replaced)],
                warnings=packing.complaints([result], job.inputs),
            )
        stand_ins = [change for keys in faulty if (change := _stand_in(saved, data, keys))]
        replaced += (change.keys for change in stand_ins)
        data = edits.applied(data, stand_ins)
    raise Refusal(FAULTS_FIRST)


def _stand_in(saved: Data, data: Data, keys: Keys) -> Change | None:
    """What is saved there, or in the nearest place above that differs.

    A new thing has nothing saved, so it borrows from the first of its kind.
    """
    if len(keys) > 2 and value_at(saved, keys[:2]) is None:
        kin = value_at(saved, keys[:1])
        lent = value_at(next(iter(kin.values()), None), keys[2:]) if isinstance(kin, dict) else None
    else:
        lent = value_at(saved, keys)
    if lent != value_at(data, keys):
        return Change(keys=keys, new=lent)
    return _stand_in(saved, data, keys[:-1]) if len(keys) > 1 else None


def _printed(job: Job, pack: Model, name: str) -> Printed | None:
    parts = GAMES[job.game]
    state = parts.kit().with_pack(job.inputs.state, pack)
    inputs = replace(job.inputs, state=state, event=parts.rules().title(state))
    document = next((it for it in parts.kit().documents(inputs) if it.name == name), None)
    return printed(document, inputs) if document else None


def _drawn(pdf: bytes, width: int) -> list[str]:
    import pypdfium2  # Imported here, to keep it out of the server's memory.

    pages = []
    with pypdfium2.PdfDocument(pdf) as document:
        for sheet in islice(document, MOST_PAGES):
            file = BytesIO()
            sheet.render(scale=width / sheet.get_width()).to_pil().save(file, "JPEG", quality=88)
            pages.append(b64encode(file.getvalue()).decode())
    return pages
