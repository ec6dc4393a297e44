"""Deleting a game, with its backups and its copies on the sticks that are plugged in."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from app.console import folder
from app.features.copies import discovery, files
from app.home.dependencies import (
    CurrentBalances,
    CurrentFinder,
    CurrentHost,
    CurrentLibrary,
    Form,
    NamedGame,
)
from app.home.library import StoredGame, erase
from app.home.questions import Answer, Question
from app.home.sources import LONGEST_COPY_S, Source
from app.system import waiting
from app.system.problems import Problem
from app.system.sticks import MIRRORS
from app.web.bodies import as_html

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
        if all(discovery.divergences(twin, [game.path]) for twin in twins):
            paragraphs.append("It lacks entries that this one has, and those will be lost.")
    for source in mirrors:
        assert source.stick
        paragraphs.append(f"Its copy on the stick {source.stick.name} is erased too.")
        if StoredGame.at(source.path).furthest_entry > game.furthest_entry:
            paragraphs.append("That copy goes further than the game on this laptop.")
    paragraphs += [
        f"{stick.name} does not answer, so any copy on it is left." for stick in finder.silent
    ]
    paragraphs.append(
        "Copies on a stick that is not plugged in, on another laptop or among your downloads "
        "still hold the names."
    )
    asked = {**form, "mirrors": str(len(mirrors))}
    if form.get("mirrors", asked["mirrors"]) != asked["mirrors"]:
        asked.pop("sure", None)  # A stick has come or gone since the question.
    if "sure" not in asked:
        answer = Answer("Delete it for good", {**asked, "sure": "yes"})
        question = Question(f"Delete “{game.name}”?", paragraphs, answer)
        here, games = f"/games/{game.id}/delete", library.games()
        return as_html("home/deleting.html", question=question, here=here, game=game, games=games)
    host.release(game.path)
    # The sticks first: if one refuses, the game is still listed, and can be deleted again.
    with folder.locked(game.path):
        for source in mirrors:
            _erase_on_stick(source)
    library.delete(game)
    finder.forget()
    balances.forget(game.path)
    return RedirectResponse("/", 303)


def _erase_on_stick(source: Source) -> None:
    assert source.stick
    try:
        waiting.within(LONGEST_COPY_S, source.stick.path, partial(erase, source.path))
    except files.FAILURES:
        raise Problem(
            f"The copy on {source.stick.name} cannot be erased, so the game has been kept. The "
            "stick may be locked, failing or in use. Pull it out to delete the game without it."
        ) from None
    if source.path.parent.name == MIRRORS:
        with suppress(OSError):
            source.path.parent.rmdir()
