"""Each station's secret key, and the short code that is typed in its place."""

import re
import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from pydantic import Field

from app.storage.database import Database
from umpire.engine.stations import ANY_PLAYER

COOKIE = "urr-key"
"""The cookie in which a browser keeps a key."""
PRACTICE_COOKIE = "urr-practice-"
"""The prefix of a demo's cookie names."""
CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"
"""None can be mistaken for another, in print or across a loud hall."""
CODE_GROUPS, CODE_GROUP_LENGTH = 3, 3

REVOKED = "revoked_keys"
"""The setting that lists the digest of every revoked key."""


@dataclass(frozen=True, slots=True)
class Credentials:
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    code: Annotated[str, Field(pattern=r"^[A-Z0-9-]{11}$")]


@dataclass(frozen=True, slots=True)
class Keyring:
    """The current keys and the digests of revoked ones, as one file stores them."""

    passes: dict[str, Credentials]
    revoked: frozenset[str]

    @classmethod
    def read(cls, sql: sqlite3.Connection) -> "Keyring":
        rows = sql.execute("SELECT station, key, code FROM stationkey").fetchall()
        listed = sql.execute("SELECT max(value) FROM setting WHERE name = ?", (REVOKED,)).fetchone()
        passes = {station: Credentials(key, code) for station, key, code in rows}
        return cls(passes, frozenset((listed[0] or "").split()))

    def without(self, stations: Iterable[str]) -> "Keyring":
        """A keyring in which these stations' keys are revoked."""
        return self.revoking(self.passes[station] for station in stations if station in self.passes)

    def revoking(self, passes: Iterable[Credentials]) -> "Keyring":
        return self.merged(Keyring({}, frozenset(_digest(each.key).hex() for each in passes)))

    def merged(self, *others: "Keyring") -> "Keyring":
        """Unites the revocations. Each station gets its first unrevoked key, if it has one."""
        revoked = self.revoked.union(*(other.revoked for other in others))
        passes: dict[str, Credentials] = {}
        for station in self.passes:
            for ring in self, *others:
                if (each := ring.passes.get(station)) and _digest(each.key).hex() not in revoked:
                    passes.setdefault(station, each)
        return Keyring(passes, revoked)

    def filled(self, stations: Iterable[str]) -> "Keyring":
        """A keyring with a new key for each of these stations that has none."""
        missing = (station for station in stations if station not in self.passes)
        new = {station: Credentials(secrets.token_hex(16), _new_code()) for station in missing}
        return Keyring(self.passes | new, self.revoked)


def change(sql: sqlite3.Connection, edit: Callable[[Keyring], Keyring]) -> None:
    """Change the keys in a file. If nothing would change, nothing is written."""
    if edit(stored := Keyring.read(sql)) == stored:
        return
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        ring = edit(Keyring.read(sql))  # Read again: another command may have changed them.
        sql.execute("DELETE FROM stationkey")
        rows = [(station, each.key, each.code) for station, each in ring.passes.items()]
        sql.executemany("INSERT INTO stationkey VALUES (?, ?, ?)", rows)
        sql.execute("REPLACE INTO setting VALUES (?, ?)", (REVOKED, " ".join(sorted(ring.revoked))))


class Keys:
    def __init__(self, database: Database) -> None:
        self._sql = database.sql
        self.listeners: list[Callable[[], None]] = []
        """Called whenever a key is revoked."""
        self._load()

    def __getitem__(self, station: str) -> Credentials:
        return self.ring.passes[station]

    def issue(self, stations: Collection[str]) -> None:
        """Gives a key to each of these stations that lacks one, and revokes those of all others.

        A player's is kept. It opens nothing while they are off the cast, and their slip works again
        if that is undone.
        """
        others = self.ring.passes.keys() - stations
        gone = [station for station in others if not station.startswith(ANY_PLAYER)]
        if gone or len(self.ring.passes) - len(others) < len(stations):
            self._change(lambda ring: ring.without(gone).filled(stations))

    def replace(self, *stations: str) -> None:
        """Gives these stations new keys and codes, and revokes the old ones."""
        if stations:
            self._change(lambda ring: ring.without(stations).filled(stations))

    def merge(self, other: Keyring) -> list[str]:
        """Revokes the keys that another copy has revoked. Returns the stations affected."""
        before = self.ring.passes
        self._change(lambda ring: ring.merged(other).filled(ring.passes))
        return [station for station, each in before.items() if self[station] != each]

    def station_with(self, key: str) -> str | None:
        return self._by_key.get(_digest(key))

    def station_typed(self, code: str) -> str | None:
        """Accepts a code in any letter case, with or without its dashes."""
        return self._by_code.get(_digest(_normalised(code)))

    def _change(self, edit: Callable[[Keyring], Keyring]) -> None:
        revoked = self.ring.revoked
        change(self._sql, edit)
        self._load()
        if self.ring.revoked != revoked:
            for listener in self.listeners:
                listener()

    def _load(self) -> None:
        self.ring = Keyring.read(self._sql)
        passes = self.ring.passes.items()
        self._by_key = {_digest(p.key): station for station, p in passes}
        self._by_code = {_digest(_normalised(p.code)): station for station, p in passes}


def _new_code() -> str:
    def group() -> str:
        return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_GROUP_LENGTH))

    return "-".join(group() for _ in range(CODE_GROUPS))


def _normalised(code: str) -> str:
    return re.sub(r"\W", "", code).upper()


def _digest(secret: str) -> bytes:
    """Secrets are looked up by digest, so that the time taken says nothing about them."""
    return sha256(secret.encode(errors="replace")).digest()
