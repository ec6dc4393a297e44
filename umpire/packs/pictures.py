"""A pack's pictures. Each is held in the pack itself, so that every copy of a game has it."""

import re
from base64 import b64decode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Literal, NamedTuple
from urllib.parse import unquote

from pydantic import AfterValidator, Field

from umpire.engine.faults import Fault
from umpire.engine.fields import Model
from umpire.packs.drafts import Draft

ENDINGS = ".png", ".jpg", ".jpeg", ".webp"
LONGEST_PATH = 200
MOST_PICTURES = 100
MOST_BYTES_EACH = 1_500_000
MOST_BYTES = 16_000_000
"""Of all together, once they are scaled. The journal holds them, and a restart reads it all."""

Use = Literal["map", "page", "logo", "emblem"]
PLACES: dict[str, Use] = {
    "logo": "logo",
    "map": "map",
    "map.picture": "map",
    "vales.map": "map",
    "teams.*.emblem": "emblem",
    "realms.*.emblem": "emblem",
    "briefings.*": "page",
    "guide": "page",
}
"""Where a pack of either game can name a picture."""
IN_PROSE = re.compile(
    r"(?<!\\)!\[(?P<words>[^\[\]]{0,500}+)\]"
    r'\((?P<path>(?:[^()"\n]|\([^()\n]{0,40}+\)){1,500}+)(?:"[^"\n]{0,500}+" *)?\)'
)
"""Unlike Markdown, it allows spaces in a path."""
ADDRESS = re.compile(r"/pictures/(?P<digest>[0-9a-f]{32})/(?P<use>map|page|logo|emblem)")


def is_a_picture(name: str) -> bool:
    return name.lower().endswith(ENDINGS)


def fault_of_path(path: str) -> str | None:
    if re.match(r"(?i)https?:|www\.", path):
        return f"“{path[:40]}” is on the internet. Save the picture, and add it to the pack"
    if {"", ".."} & set(re.split(r"[/\\]", path)) or ":" in path:
        return f"“{path[:40]}” leads out of the pack. Put the picture in its folder"
    if not is_a_picture(path):
        return f"“{path[:40]}” is not a PNG, JPEG or WebP file. Save it as one of those"
    if len(path) > LONGEST_PATH or not path.isprintable():
        return f"“{path[:40]}” is too long or too odd a name for a picture. Give it a plainer one"
    return None


def _lies_in_the_pack(path: str) -> str:
    if fault := fault_of_path(path):
        raise ValueError(fault)
    return path


def _is_a_file(data: str) -> str:
    if not data.startswith(("iVBORw0KGgo", "/9j/")) or len(data) % 4:
        raise ValueError("That is not a PNG or JPEG file in base 64. Add the picture again")
    return data


PicturePath = Annotated[str, Field(max_length=LONGEST_PATH), AfterValidator(_lies_in_the_pack)]
Share = Annotated[float, Field(ge=0, le=100)]
Pin = tuple[Share, Share]
"""On a picture, in percent: from the left, and from the top."""


class Picture(Model):
    width: Annotated[int, Field(ge=1)]
    height: Annotated[int, Field(ge=1)]
    data: Annotated[
        str, Field(repr=False, max_length=MOST_BYTES_EACH * 4 // 3), AfterValidator(_is_a_file)
    ]
    """The file, in base 64."""

    @property
    def content(self) -> bytes:
        return b64decode(self.data)

    @property
    def size(self) -> int:
        return len(self.data) * 3 // 4

    @cached_property
    def digest(self) -> str:
        """It names the picture in an address, which a browser can then keep for good."""
        return sha256(self.data.encode()).hexdigest()[:32]

    def address(self, use: Use) -> str:
        return f"/pictures/{self.digest}/{use}"


Pictures = dict[PicturePath, Picture]


@dataclass(frozen=True, slots=True)
class PictureView:
    digest: str
    """It is served at `/pictures/{digest}/{use}`."""
    width: int
    height: int


def picture_view(pictures: Mapping[str, Picture], path: str | None) -> PictureView | None:
    found = pictures.get(path or "")
    return PictureView(found.digest, found.width, found.height) if found else None


class Named(NamedTuple):
    path: str
    use: Use
    place: Draft
    """The key that names it, or the prose that holds it."""


def named_pictures(pack: Draft) -> Iterator[Named]:
    """Whether or not the pack holds them. The draft may be of a pack, or of its plain data."""
    for pattern, use in PLACES.items():
        for place in pack.find(pattern):
            if use == "page":
                paths = dict.fromkeys(map(_path_in, IN_PROSE.finditer(place.text)))
                yield from (Named(path, use, place) for path in paths)
            elif is_a_picture(place.text):
                yield Named(place.text, use, place)


def _path_in(prose: re.Match[str]) -> str:
    return unquote(prose["path"].strip().strip("<>"))


def shown(text: str, use: Use, pictures: Mapping[str, Picture]) -> str:
    """A key's value, or some prose, with each picture's address in place of its path."""

    def addressed(found: re.Match[str]) -> str:
        picture = pictures.get(_path_in(found))
        return f"![{found['words']}]({picture.address(use)})" if picture else found[0]

    if use == "page":
        return IN_PROSE.sub(addressed, text)
    return pictures[text].address(use) if text in pictures else text


def digests_in(*texts: str | None) -> set[str]:
    return {found["digest"] for text in texts for found in ADDRESS.finditer(text or "")}


def faults_of_pictures(pack: Draft) -> Iterator[Fault]:
    held, named = pack["pictures"], list(named_pictures(pack))
    for path, _, place in named:
        quote = path.replace(" ", "")
        if fault := fault_of_path(path):
            yield place.fault(f"{fault}.", quote)
        elif path not in held and not held.is_hole:
            words = (
                f"names the picture “{path}”, which is not in the pack. Add it, or name another."
            )
            yield place.fault(words, quote)
    paths = {each.path for each in named}
    if len(paths) > MOST_PICTURES:
        yield pack.fault(f"A pack cannot have more than {MOST_PICTURES} pictures. Remove some.")
    elif sum(len(held[path]["data"].text) for path in paths) * 3 // 4 > MOST_BYTES:
        yield pack.fault(
            f"A pack’s pictures cannot come to more than {MOST_BYTES // 10**6} MB once they are "
            "scaled. Remove some."
        )


def missing_pins(picture: Draft, places: Draft) -> Iterator[Fault]:
    for place in places if picture.is_set else ():
        if place["pin"].value is None:
            yield place.fault("has no pin. Give it a place on the map’s picture.")
