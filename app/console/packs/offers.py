"""A shipped pack that differs from a game's own. It is only offered, as the kit may be printed."""

from dataclasses import dataclass
from hashlib import sha256

from umpire.engine.fields import Model
from umpire.packs.digest import Entry

DECLINED = "declined_pack"
"""The setting that holds the fingerprint of the pack that was declined."""


@dataclass(frozen=True)
class Offer:
    topics: dict[str, list[Entry]]
    is_declined: bool
    in_play: bool


def fingerprint(pack: Model) -> str:
    return sha256(pack.model_dump_json().encode()).hexdigest()
