"""A pack's pictures, as paper needs them. One that cannot be decoded is left out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from printables.art import mounting
from umpire.packs.pictures import Picture, digests_in

MEDALLION_PIXELS = 600


@dataclass(frozen=True)
class Album:
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    logo: str | None = None

    def find(self, name: str | None) -> Picture | None:
        """By its path, as a pack names it, or by its address, as a view does."""
        digests = digests_in(name)
        addressed = (each for each in self.pictures.values() if digests and each.digest in digests)
        found = self.pictures.get(name or "") or next(addressed, None)
        return found if found and is_whole(found) else None


@lru_cache(maxsize=128)
def is_whole(picture: Picture) -> bool:
    """A pack that came as JSON may hold anything."""
    try:
        image = _opened(picture)
        return image.size == (picture.width, picture.height) and image.load() is not None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False


def _opened(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.content), formats=("PNG", "JPEG"))


def as_it_is(picture: Picture) -> ImageReader:
    image = _opened(picture)  # ReportLab would make a palette's half-clear colours opaque.
    return ImageReader(image.convert("RGBA") if image.mode == "P" else BytesIO(picture.content))


def as_logo(picture: Picture) -> ImageReader:
    if not (image := _opened(picture)).has_transparency_data:
        return as_it_is(picture)
    return ImageReader(mounting.for_a_pale_ground(image.convert("RGBA")))


def as_emblem(picture: Picture, ground: str) -> ImageReader:
    return ImageReader(BytesIO(_on_its_ground(picture, ground)))


@lru_cache(maxsize=64)
def _on_its_ground(picture: Picture, ground: str) -> bytes:
    """Opaque, since office printers are slow and blotchy with hundreds of transparent pieces."""
    face = mounting.medallion(_opened(picture), MEDALLION_PIXELS)
    flat = Image.alpha_composite(Image.new("RGBA", face.size, ground), face).convert("RGB")
    flat.save(file := BytesIO(), "JPEG", quality=92, subsampling=0)
    return file.getvalue()
