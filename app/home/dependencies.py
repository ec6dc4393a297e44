"""What Home's routes can ask for, and the key that guards them all."""

from hmac import compare_digest
from typing import Annotated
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


def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


def _host(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


def _balances(request: Request) -> Balances:
    balances: Balances = request.app.state.balances
    return balances


def _finder(request: Request) -> Finder:
    finder: Finder = request.app.state.finder
    return finder


def _restorer(request: Request) -> Restorer:
    restorer: Restorer = request.app.state.restorer
    return restorer


async def _form(request: Request) -> dict[str, str]:
    body = await body_of(request, MAX_FORM_BYTES, "That is more than any form of Home’s holds.")
    return dict(parse_qsl(body.decode(errors="replace")))


CurrentLibrary = Annotated[Library, Depends(_library)]
CurrentHost = Annotated[Host, Depends(_host)]
CurrentBalances = Annotated[Balances, Depends(_balances)]
CurrentFinder = Annotated[Finder, Depends(_finder)]
CurrentRestorer = Annotated[Restorer, Depends(_restorer)]
Form = Annotated[dict[str, str], Depends(_form)]


def _named_game(library: CurrentLibrary, game: str) -> StoredGame:
    return library.game(game)


NamedGame = Annotated[StoredGame, Depends(_named_game)]
