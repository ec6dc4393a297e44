"""Reading a picture as a camera or a drawing program saved it, and scaling it for a use.

Pillow is imported late, since it is slow to import and most games have no picture.
"""

import re
import warnings
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from app.system.problems import Problem
from umpire.packs.pictures import MOST_BYTES_EACH, Picture, Use

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 25_000_000
MAX_PIXELS = 60_000_000
FORMATS = "PNG", "JPEG", "WEBP"


class Size(NamedTuple):
    side: int
    """The longer one, in pixels."""
    bytes: int


KEPT: dict[Use, Size] = {
    "map": Size(3_200, MOST_BYTES_EACH),
    "page": Size(1_600, 400_000),
    "logo": Size(1_200, 300_000),
    "emblem": Size(800, 150_000),
}
"""Enough for paper."""
SERVED: dict[Use, Size] = {
    "map": Size(2_000, 380_000),
    "page": Size(1_200, 250_000),
    "logo": Size(640, 150_000),
    "emblem": Size(256, 150_000),
}
"""Every tablet in the hall fetches them at once."""
MAP_GROUND = "#fbf3dc"
"""It shows where a map is transparent."""

TOO_MANY_BYTES = f"A picture cannot be larger than {MAX_BYTES // 10**6} MB. Save a smaller copy."
TOO_MANY_PIXELS = (
    f"A picture cannot have more than {MAX_PIXELS // 10**6} megapixels. Save a smaller copy."
)
DAMAGED = (
    "That picture is damaged, or only a part of it was copied. Save it again as a PNG or JPEG."
)
UNKNOWN = "That is not a PNG, JPEG or WebP picture. Save it as a PNG or JPEG."
_OTHER_FORMATS = {
    rb"....ftypavi[fs]": "That is an AVIF picture. Save it as a JPEG or PNG.",
    rb"....ftyp(he[iv]|m[is]f1)": (
        "That is a HEIC photo. Save it as a JPEG. An iPhone takes JPEGs once Settings, Camera, "
        "Formats is set to Most Compatible."
    ),
    rb"....ftyp": "That is a video. Take a still photo, and save it as a JPEG.",
    rb"GIF8": "That is a GIF. Save it as a PNG.",
    rb"BM": "That is a BMP picture. Save it as a PNG.",
    rb"II\*\0|MM\0\*": "That is a TIFF, or a camera’s raw file. Save it as a JPEG or PNG.",
    rb"8BPS|gimp xcf": "That is a drawing program’s own file. Export it from there as a PNG.",
    rb"%PDF": "That is a PDF. Export its page as a PNG or JPEG, or take a screenshot of it.",
    rb".*<svg": "That is an SVG drawing. Export it as a PNG.",
    rb"PK\x03\x04": "That is a document or a zip. Save the picture in it as a PNG or JPEG.",
    rb"\Z": "That file is empty. Save the picture again as a PNG or JPEG.",
}
"""Keyed by a pattern for the start of the file."""
_PNG = b"\x89PNG\r\n\x1a\n"
_ORIENTATION = 0x0112


class Prepared(NamedTuple):
    content: bytes
    width: int
    height: int

    @property
    def ending(self) -> str:
        return ".png" if self.content.startswith(_PNG) else ".jpg"

    @property
    def picture(self) -> Picture:
        return Picture(width=self.width, height=self.height, data=b64encode(self.content).decode())


def prepared(raw: bytes, use: Use = "map") -> Prepared:
    """Upright and without its metadata. A file that is so already stays byte for byte."""
    image = _opened(raw)
    size, is_drawn = image.size, image.format not in ("JPEG", "MPO")
    is_ready = _is_bare(image, raw) and max(size) <= KEPT["map"].side
    upright = _upright(image, KEPT[use].side)  # It also finds any damage.
    if is_ready and len(raw) <= MOST_BYTES_EACH:
        return Prepared(raw, *size)
    return _encoded(upright, KEPT[use].bytes, is_drawn)


def scaled(content: bytes, use: Use) -> bytes:
    """For a screen. A map is always a JPEG, and an emblem a round PNG."""
    from PIL import Image

    from printables.art import mounting

    side, most = SERVED[use]
    image = _upright(_opened(content), KEPT[use].side if use == "emblem" else side)
    if use == "map" and image.mode == "RGBA":
        ground = Image.new("RGBA", image.size, MAP_GROUND)
        image = Image.alpha_composite(ground, image).convert("RGB")
    elif use == "emblem":
        image = mounting.medallion(image, side)
    elif use == "logo":
        image = mounting.for_a_pale_ground(image)
    return _encoded(image, most, use != "map" and content.startswith(_PNG)).content


def media_type(content: bytes) -> str:
    return "image/png" if content.startswith(_PNG) else "image/jpeg"


def _opened(raw: bytes) -> "Image":
    """Only its heading is read, so that a refusal is quick."""
    from PIL import Image

    if len(raw) > MAX_BYTES:
        raise Problem(TOO_MANY_BYTES)
    if not re.match(rb"\x89PNG|\xff\xd8|RIFF....WEBP", raw, re.DOTALL):
        others = _OTHER_FORMATS.items()
        raise Problem(next((w for s, w in others if re.match(s, raw[:2000], re.DOTALL)), UNKNOWN))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(raw), formats=FORMATS)
    except Image.DecompressionBombError:
        raise Problem(TOO_MANY_PIXELS) from None
    except Exception:  # Pillow has no one error for a bad file.
        raise Problem(DAMAGED) from None
    if image.width * image.height > MAX_PIXELS:
        raise Problem(TOO_MANY_PIXELS)
    return image


def _is_bare(image: "Image", raw: bytes) -> bool:
    """Whether it holds pixels of the kind that `_encoded` writes, and nothing else."""
    if image.format == "JPEG":
        notes = [(name, len(note)) for name, note in getattr(image, "applist", ())]
        is_plain = image.mode == "RGB" and "progressive" not in image.info
        return is_plain and notes == [("APP0", 14)] and raw.find(b"\xff\xd9") == len(raw) - 2
    if image.format != "PNG" or image.mode not in ("RGB", "RGBA", "P") or raw[24] != 8:
        return False
    at = len(_PNG)
    while raw[at + 4 : at + 8] in (b"IHDR", b"PLTE", b"tRNS", b"IDAT"):
        at += 12 + int.from_bytes(raw[at : at + 4])
    return raw[at + 4 : -4] == b"IEND"


def _upright(image: "Image", side: int) -> "Image":
    """Its first frame, in sRGB, and with an alpha channel only if some of it is transparent."""
    from PIL import Image

    share = min(1, side / max(image.size))
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    try:
        image.draft(None, size)
        image.load()
    except Exception:
        raise Problem(DAMAGED) from None
    turn, profile = _turn(image), image.info.get("icc_profile")
    image = _in_eight_bits(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    alpha = image.getchannel("A") if image.has_transparency_data else None
    image = _in_srgb(image.convert(image.mode.removesuffix("A")), profile)
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    if turn is not None:
        image = image.transpose(Image.Transpose[turn])
    image.info = {}
    return image


def _turn(image: "Image") -> str | None:
    turns = "FLIP_LEFT_RIGHT ROTATE_180 FLIP_TOP_BOTTOM TRANSPOSE ROTATE_270 TRANSVERSE ROTATE_90"
    # A camera's garbled notes are no reason to refuse its photo.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        return dict(enumerate(turns.split(), 2)).get(image.getexif().get(_ORIENTATION, 1))
    return None


def _in_eight_bits(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # Converting would make white of all but the darkest greys.
        deep, clear = image.convert("I"), image.info.get("transparency")
        image = deep.point(lambda grey: grey / 257 + 0.5).convert("L")
        image.info = {}
        if clear is not None:
            image.putalpha(deep.point([255 * (grey != clear) for grey in range(2**16)], "L"))
    mode = {"1": "L", "P": "RGB"}.get(image.mode, image.mode.removesuffix("A"))
    return image.convert(mode + "A" * image.has_transparency_data)


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):
            theirs, ours = BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, theirs, ours, outputMode="RGB") or image
    return image.convert("RGB")


def _encoded(image: "Image", most_bytes: int, is_drawn: bool) -> Prepared:
    """A PNG for what is transparent or has few colours. To fit, quality goes first, then size."""
    from PIL import Image

    is_clear = image.mode == "RGBA"
    sample = image.resize((256, 256), Image.Resampling.NEAREST)
    is_drawn = is_drawn and sample.getcolors(4_096) is not None
    as_png: list[tuple[str, dict[str, int]]] = [("PNG", {"compress_level": 3})]
    # Without subsampling, a thin coloured line keeps its colour.
    as_jpeg = [("JPEG", {"quality": q, "subsampling": 0 if is_drawn else 2}) for q in (85, 65)]
    # A painted map that is transparent would otherwise have to shrink too far for a poster.
    in_256_colours = [("PNG", {"compress_level": 3, "bits": 8})] * (most_bytes == MOST_BYTES_EACH)
    ways = as_png + in_256_colours if is_clear else as_png * is_drawn + as_jpeg
    while True:
        for kind, options in ways:
            (image.quantize() if "bits" in options else image).save(
                file := BytesIO(), kind, **options
            )
            if file.tell() <= most_bytes:
                return Prepared(file.getvalue(), *image.size)
        ways = ways[-1:]
        share = min(0.9, 0.97 * (most_bytes / file.tell()) ** 0.5)
        image = image.copy()
        image.thumbnail((round(max(image.size) * share),) * 2)
