"""The routes, a module for each subject."""

from app.web.routes import (
    api,
    cast,
    copies,
    devices,
    handover,
    kit,
    manual,
    odds,
    pages,
    report,
    sockets,
)

ROUTERS = [
    api.router,
    sockets.router,
    devices.router,
    cast.router,
    kit.router,
    odds.router,
    report.router,
    copies.router,
    handover.router,
    pages.router,
    manual.router,
]
"""All but those of `openapi`, which describes these, and of `practice`, which only a demo has."""
