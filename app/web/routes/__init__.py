"""The routes, a module for each subject."""

from app.web.routes import (
    api,
    cast,
    copies,
    devices,
    draft,
    draft_prose,
    draft_steps,
    export,
    handover,
    kit,
    manual,
    odds,
    pages,
    pictures,
    report,
    sockets,
)

_IN_ORDER = (
    api,
    sockets,
    devices,
    draft,
    draft_steps,
    export,
    draft_prose,
    cast,
    kit,
    odds,
    report,
    pictures,
    copies,
    handover,
    pages,
    manual,
)
ROUTERS = [module.router for module in _IN_ORDER]
"""All but those of `openapi`, which describes these, and of `practice`, which only a demo has."""
