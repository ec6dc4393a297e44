"""A pack's pictures. Each is held in the pack itself, so that every copy of a game has it."""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Annotated

from pydantic import AfterValidator, Field

from umpire.engine.faults import Fault
from umpire.engine.fields import Model
from umpire.packs.drafts import Draft

ENDINGS = ".png", ".jpg", ".jpeg", ".webp"
MOST_PICTURES = 100


def is_a_picture(name: str) -> bool:
    return name.lower().endswith(ENDINGS)


def _lies_in_the_pack(path: str) -> str:
    if not is_a_picture(path):
        raise ValueError(f"“{path[:40]}” is not a PNG, JPEG or WebP file. Save it as one of those")
    if {"", ".."} & set(re.split(r"[/\\]", path)) or ":" in path:
        raise ValueError(f"“{path[:40]}” leads out of the pack. Put the picture in its folder")
    return path


PicturePath = Annotated[str, Field(max_length=200), AfterValidator(_lies_in_the_pack)]
Share = Annotated[float, Field(ge=0, le=100)]
Pin = tuple[Share, Share]
"""On a picture, in percent: from the left, and from the top."""


class Picture(Model):
    width: Annotated[int, Field(ge=1)]
    height: Annotated[int, Field(ge=1)]
    data: Annotated[str, Field(repr=False)]
    """The file, in base 64."""

    @property
    def content(self) -> bytes:
        return b64decode(self.data)

    @cached_property
    def digest(self) -> str:
        """It names the picture in an address, which a browser can then keep for good."""
        return sha256(self.data.encode()).hexdigest()[:32]


Pictures = Annotated[dict[PicturePath, Picture], Field(max_length=MOST_PICTURES)]


@dataclass(frozen=True, slots=True)
class PictureView:
    digest: str
    """It is served at `/pictures/{digest}/{use}`."""
    width: int
    height: int


def picture_view(pictures: Mapping[str, Picture], path: str | None) -> PictureView | None:
    found = pictures.get(path or "")
    return PictureView(found.digest, found.width, found.height) if found else None


def missing_pins(picture: Draft, places: Draft) -> Iterator[Fault]:
    for place in places if picture.is_set else ():
        if place["pin"].value is None:
            yield place.fault("has no pin. Give it a place on the map’s picture.")
