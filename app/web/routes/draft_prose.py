"""For writing a briefing: its printed pages, and what can be put into it."""

from typing import Annotated, Any

from fastapi import Query
from starlette.concurrency import run_in_threadpool

from app.features.editing import proofs
from app.features.editing.draft_steps import fingerprint
from app.features.editing.inserts import Inserts, inserts
from app.features.kit import jobs
from app.web.dependencies import (
    Addresses,
    CurrentDraft,
    CurrentEditors,
    CurrentFolder,
    ProofWorkers,
)
from app.web.routing import Router

router = Router()


@router.on("GET /api/draft/proof", "game", gives={"proof": proofs.Proof, "seen": str})
async def draft_proof(
    folder: CurrentFolder,
    addresses: Addresses,
    draft: CurrentDraft,
    workers: ProofWorkers,
    document: Annotated[str, Query(max_length=200)],
    width: Annotated[int, Query(ge=50, le=2000)] = 800,
) -> dict[str, Any]:
    """The pages of one document of the kit, as the draft would print them.

    `document` is its exact name, such as `guide`. `width` is in pixels. `seen` tells one state of
    the draft from another.
    """
    job, seen = jobs.Job.of(folder, addresses, jobs.remembered(folder)), fingerprint(draft.data)
    proof = await workers.run(proofs.proof, job, draft.changes, document, width)
    return {"proof": proof, "seen": seen}


@router.on("GET /api/draft/inserts", "game", gives=Inserts)
async def draft_inserts(editors: CurrentEditors) -> Inserts:
    """The draft’s figures and pictures, which a briefing can hold."""
    editor = editors.current()
    return await run_in_threadpool(inserts, editor.pack, editor.blanks)
