"""The HTTP client with which the second laptop asks the first."""

import json
import re
from contextlib import suppress
from http.client import HTTPException, HTTPResponse
from http.cookies import SimpleCookie
from threading import Event
from typing import TypeVar
from urllib.parse import urlsplit
from urllib.request import HTTPHandler, OpenerDirector, Request

from pydantic import TypeAdapter, ValidationError

from app.features.copies.batches import Batch
from app.features.copies.divergence import Divergence
from app.features.copies.files import Position
from app.storage.keys import COOKIE, PRACTICE_COOKIE, Keyring
from app.system import waiting
from app.system.problems import Problem
from umpire.packs.pictures import MOST_BYTES

TIMEOUT_S = 6
MAX_BYTES = 32_000_000 + 4 * MOST_BYTES
"""An entry is never split, and may hold all of a pack's pictures in base 64, twice over."""
GAME_COOKIE = f"{COOKIE}-game"
WHERE_TO_FIND_IT = "The first laptop shows its address and code on its Ready page."

T = TypeVar("T")
_BATCH, _KEYRING = TypeAdapter(Batch), TypeAdapter(Keyring)


class NoAnswer(Exception):
    """The link is lost, or the first laptop cannot serve."""


class AccessDenied(Problem):
    """The first laptop refuses this key, so retrying would not help."""


class ConsoleClient:
    def __init__(self, url: str, stopping: Event | None = None) -> None:
        """Once `stopping` is set, no request waits any longer for its answer."""
        self._stopping = stopping or Event()
        self.address, self._secret = _parts(url)
        self._key: str | None = None
        # No proxy or redirect handler, since either could send the key to another host.
        self._opener = OpenerDirector()
        self._opener.add_handler(HTTPHandler())

    def join(self) -> None:
        """Exchanges the link's code for the key, as a browser would."""
        answer, body = self._request(f"/join/{self._secret}")
        if answer.status == 401:
            raise AccessDenied(f"No station at {self.address} has that code. {WHERE_TO_FIND_IT}")
        if answer.status >= 429:  # It is too busy, or is holding back a guesser of codes.
            raise NoAnswer(self._complaint(body))
        cookies = SimpleCookie("; ".join(answer.headers.get_all("Set-Cookie", [])))
        if any(name.startswith(PRACTICE_COOKIE) for name in cookies):
            raise AccessDenied(f"{self.address} runs a practice game, of which no copy is made.")
        if GAME_COOKIE not in cookies:
            raise AccessDenied(f"That is not the game umpire’s link. {WHERE_TO_FIND_IT}")
        self._key = cookies[GAME_COOKIE].value

    def after(self, position: Position) -> Batch:
        return self._call(_BATCH, f"/api/follow?after={position.seq}&seal={position.seal}")

    def exchange_keys(self, ours: Keyring) -> Keyring:
        """Has the first laptop revoke what `ours` has revoked, and returns its keyring."""
        theirs = self._call(_KEYRING, "/api/follow/keys", _KEYRING.dump_json(ours))
        self._key = theirs.passes["game"].key
        return theirs

    def report(self, found: Divergence) -> None:
        """Sends a divergence to the first laptop, so that its game screen shows it too."""
        with suppress(NoAnswer):
            self._request("/api/divergences", found.model_dump_json().encode())

    def _call(self, response_type: TypeAdapter[T], path: str, sent: bytes | None = None) -> T:
        answer, body = self._request(path, sent)
        if answer.status in (401, 403):
            raise AccessDenied(
                "The game umpire’s key has been replaced, or the first laptop now runs another "
                f"game. Follow it again with the new link. {WHERE_TO_FIND_IT}"
            )
        if answer.status != 200:
            raise NoAnswer(self._complaint(body))
        try:
            return response_type.validate_json(body)
        except ValidationError:
            raise NoAnswer(
                f"What {self.address} sends cannot be read. Is it the same version of Urr Console?"
            ) from None

    def _complaint(self, body: bytes) -> str:
        with suppress(ValueError, LookupError, TypeError):
            return "".join(filter(str.isprintable, json.loads(body)["error"][:300]))
        return f"{self.address} does not answer as a console does."

    def _request(self, path: str, sent: bytes | None = None) -> tuple[HTTPResponse, bytes]:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}

        def ask() -> tuple[HTTPResponse, bytes]:
            request = Request(self.address + path, sent, headers)
            with self._opener.open(request, timeout=TIMEOUT_S) as answer:
                body = answer.read(MAX_BYTES)
                if answer.length and len(body) < MAX_BYTES:
                    raise ConnectionError
                return answer, body

        try:
            return waiting.unless(self._stopping.is_set, ask)
        except (OSError, HTTPException, UnicodeError):
            raise NoAnswer(f"The first laptop does not answer at {self.address}.") from None


def _parts(url: str) -> tuple[str, str]:
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        secret = re.fullmatch(r"/join/([A-Za-z\d-]+)/?", parts.path, re.ASCII)
        if parts.scheme == "http" and parts.hostname and parts.port != 0 and secret:
            return f"http://{parts.netloc}", secret[1]
    raise Problem(
        f"Give the game umpire’s link. {WHERE_TO_FIND_IT}", "It is http://HOST:PORT/join/CODE."
    )
