"""The editor's steps, such as adding or removing a team. Each changes only the draft."""

from typing import Annotated, Any

from fastapi import Request
from pydantic import Field

from app.features.editing.draft_steps import fingerprint, outcome_of
from app.web.bodies import model_of
from app.web.dependencies import CurrentConsole, CurrentDraft, CurrentNotifier
from app.web.routing import Router
from umpire.engine.fields import Model
from umpire.packs.steps import Step

MAX_STEP_BYTES = 500_000
TOLD = {"with_it": list[str], "to_check": list[str]}

router = Router()


class StepRequest(Model):
    step: Step
    seen: Annotated[str, Field(max_length=100)] | None = None
    """From the step’s preview."""


@router.on(
    "POST /api/draft/step/preview",
    "game",
    takes=StepRequest,
    gives={"title": str, **TOLD, "mentions": list[dict[str, Any]], "seen": str},
)
async def preview_step(
    request: Request, console: CurrentConsole, draft: CurrentDraft
) -> dict[str, Any]:
    """Say what a step would do to the draft.

    One that cannot be taken is a 409, with the reason.
    """
    asked = await model_of(request, StepRequest, MAX_STEP_BYTES)
    outcome = outcome_of(asked.step, asked.seen, console, draft)
    return {
        "title": outcome.title,
        "with_it": outcome.with_it,
        "to_check": outcome.to_check,
        "mentions": [mention._asdict() for mention in outcome.mentions],
        "seen": fingerprint(draft.data),
    }


@router.on("POST /api/draft/step", "game", takes=StepRequest, gives={"keys": list[str], **TOLD})
async def take_step(
    request: Request, console: CurrentConsole, draft: CurrentDraft, notifier: CurrentNotifier
) -> dict[str, Any]:
    """Add, copy, move, rename or remove something in the draft, with all that goes with it.

    It is a 409, and nothing changes, if the draft has moved on since it was `seen`.
    """
    asked = await model_of(request, StepRequest, MAX_STEP_BYTES)
    outcome = outcome_of(asked.step, asked.seen, console, draft)
    draft.replace(outcome.data)
    notifier.status_changed()
    return {"keys": outcome.keys, "with_it": outcome.with_it, "to_check": outcome.to_check}
