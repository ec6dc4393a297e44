"""A damaged game: what is wrong, and carrying on from the newest good copy."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from app.console import folder
from app.features.copies import backups
from app.features.copies.diagnosis import diagnose
from app.features.copies.verifying import verify_folder
from app.home.dependencies import CurrentFinder, CurrentHost, CurrentRestorer, Form, NamedGame
from app.home.finder import Finder
from app.home.library import StoredGame
from app.home.questions import confirm_closing
from app.home.routes.games import enter
from app.home.sources import Source
from app.web.bodies import as_html

router = APIRouter()

MOST_ENTRIES_SHOWN = 50


@router.get("/games/{game}/damaged")
def damaged_page(game: NamedGame, finder: CurrentFinder, host: CurrentHost) -> Response:
    with finder.folders_of(game.game_id or _id_from_its_copies(game, finder)) as elsewhere:
        result, good, diverged = diagnose(game.path, list(elsewhere))
    if not result.damage or host.is_serving(game.path):
        return RedirectResponse("/", 303)
    copy = None
    if good and good is not result:
        is_own = good.path.parent == game.path / backups.BACKUPS
        place = "A backup on this laptop" if is_own else "The mirror"
        copy = finder.examine(elsewhere.get(good.path) or Source(good.path, place))
    lost = sorted({entry for each in diverged for entry in each.theirs}, key=lambda it: it.seq)
    return as_html(
        "home/damaged.html",
        game=game,
        result=result,
        silent=finder.silent,
        copy=copy if copy and not copy.fault else None,
        reached=game.furthest_entry,
        lost=lost[:MOST_ENTRIES_SHOWN],
    )


@router.post("/games/{game}/restore")
def restore(
    game: NamedGame, finder: CurrentFinder, restorer: CurrentRestorer, host: CurrentHost, form: Form
) -> Response:
    source, *_ = finder.named(form.get("path", ""))
    confirm_closing(form, host, "Close it, and carry on from the copy", but=game.path)
    return enter(host, restorer.bring_in(source, over=game), {"as_it_is": "yes"})


@router.post("/games/{game}/carry-on")
def carry_on(game: NamedGame, host: CurrentHost, form: Form) -> Response:
    """Without its lost entries, which are then not asked about at every opening."""
    confirm_closing(form, host, "Close it, and carry on with this game", but=game.path)
    if not host.is_serving(game.path) and (result := verify_folder(game.path)).is_readable:
        folder.give_up_entries_after(game.path, result.entries)
    return enter(host, game.path, {"as_it_is": "yes"})


def _id_from_its_copies(game: StoredGame, finder: Finder) -> str | None:
    """If nothing in the folder can be read, a mirror still says which folder it was made of."""
    summaries = (copy.summary for copy in finder.examine_all(finder.sources()))
    home = str(game.path.resolve())
    return max((each.game_id for each in summaries if each and each.follows == home), default=None)
