"""What Home's routes can ask for, and the key that guards them all."""

from hmac import compare_digest
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import Depends, Request

from app.features.balance.background import Balances
from app.home.finder import Finder
from app.home.host import Host
from app.home.library import Library, StoredGame
from app.home.restoring import Restorer
from app.web import access
from app.web.bodies import body_of

COOKIE = "urr-home"
MAX_FORM_BYTES = 10_000


def cookie_name(request: Request) -> str:
    """A browser shares its cookies between ports, and two Homes may be running."""
    return f"{COOKIE}-{request.url.port}"


async def check_key(request: Request) -> None:
    """The caller's address proves nothing, and neither does any station's key."""
    given = request.query_params.get("key") or request.cookies.get(cookie_name(request), "")
    if not compare_digest(given.encode(), request.app.state.key.encode()):
        raise access.NoKey(
            "Home opens only from the laptop’s own Urr Console. Start that again, and it opens "
            "this page."
        )
    access.check_origin(request)


def _kept(name: str) -> Any:
    """One of the objects that the application was made with."""

    async def get(request: Request) -> object:
        return getattr(request.app.state, name)

    return Depends(get)


async def _form(request: Request) -> dict[str, str]:
    body = await body_of(request, MAX_FORM_BYTES, "That is more than any form of Home’s holds.")
    return dict(parse_qsl(body.decode(errors="replace")))


CurrentLibrary = Annotated[Library, _kept("library")]
CurrentHost = Annotated[Host, _kept("host")]
CurrentBalances = Annotated[Balances, _kept("balances")]
CurrentFinder = Annotated[Finder, _kept("finder")]
CurrentRestorer = Annotated[Restorer, _kept("restorer")]
Form = Annotated[dict[str, str], Depends(_form)]


def _named_game(library: CurrentLibrary, game: str) -> StoredGame:
    return library.game(game)


NamedGame = Annotated[StoredGame, Depends(_named_game)]
