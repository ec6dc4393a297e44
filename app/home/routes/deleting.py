"""Deleting a game, with its backups and its copies on the sticks that are plugged in."""

from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from app.console import folder
from app.home.dependencies import (
    CurrentBalances,
    CurrentFinder,
    CurrentHost,
    CurrentLibrary,
    Form,
    NamedGame,
)
from app.home.library import StoredGame, erase
from app.home.questions import confirm
from app.system.sticks import MIRRORS

router = APIRouter()


@router.post("/games/{game}/delete")
def delete(
    game: NamedGame,
    library: CurrentLibrary,
    host: CurrentHost,
    finder: CurrentFinder,
    balances: CurrentBalances,
    form: Form,
) -> Response:
    twins = library.twins_of(game)
    mirrors = [] if twins else finder.mirrors_of(game)
    paragraphs = [
        f"The game in the folder “{game.id}” is erased from this laptop for good, with its "
        "backups, its players’ names and its own pack files."
    ]
    if host.is_serving(game.path):
        paragraphs.insert(0, "This game is open now, and every screen in the hall will stop.")
    if host.is_following(game.path):
        paragraphs.insert(0, "This laptop is standing by for this game, and will stop doing so.")
    if twins:
        paragraphs.append(
            f"The folder “{twins[0].name}” has the same game. That is kept, and so is any stick."
        )
    for source in mirrors:
        assert source.stick
        paragraphs.append(f"Its copy on the stick {source.stick.name} is erased too.")
        if StoredGame.at(source.path).furthest_entry > game.furthest_entry:
            paragraphs.append("That copy goes further than the game on this laptop.")
    paragraphs.append(
        "Copies on a stick that is not plugged in, on another laptop or among your downloads "
        "still hold the names."
    )
    asked = {**form, "mirrors": str(len(mirrors))}
    if form.get("mirrors", asked["mirrors"]) != asked["mirrors"]:
        asked.pop("sure", None)  # A stick has come or gone since the question.
    confirm(asked, f"Delete “{game.name}”?", paragraphs, "Delete it for good")
    host.release(game.path)
    # The sticks first: if one refuses, the game is still listed, and can be deleted again.
    with folder.locked(game.path):
        for source in mirrors:
            erase(source.path)
            if source.path.parent.name == MIRRORS:
                with suppress(OSError):
                    source.path.parent.rmdir()
    library.delete(game)
    finder.forget()
    balances.forget(game.path)
    return RedirectResponse("/", 303)
