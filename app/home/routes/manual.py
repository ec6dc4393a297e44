"""The whole manual, which can be read before there is any game."""

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from app.web.routes import manual

router = APIRouter(prefix="/manual")


@router.get("/")
def contents() -> Response:
    return manual.drawn(whole=True, has_api=False)


@router.get("/{name}")
def page(name: str) -> Response:
    return manual.drawn(whole=True, page=manual.page_called(name))


@router.get("/pictures/{name}")
def picture(name: str) -> Response:
    return FileResponse(manual.picture_called(name))
