"""Reading a picture as a camera or a drawing program saved it, and scaling it for a use."""

from io import BytesIO
from typing import TYPE_CHECKING, Literal, NamedTuple

from app.system.problems import Problem

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 25_000_000
MAX_PIXELS = 60_000_000
LONGEST_SIDE = 3_200
"""What is kept, which is enough for a poster."""
FORMATS = "PNG", "JPEG", "WEBP"

Use = Literal["map"]
MAP_SIDE = 2_000
MAP_BYTES = 380_000
"""Every tablet in the hall fetches it at once."""
MAP_GROUND = "#fbf3dc"
"""It shows where a map is transparent."""

TOO_MANY_BYTES = f"A picture cannot be larger than {MAX_BYTES // 10**6} MB. Save a smaller copy."
TOO_MANY_PIXELS = (
    f"A picture cannot have more than {MAX_PIXELS // 10**6} megapixels. Save a smaller copy."
)
UNREADABLE = "That is not a PNG, JPEG or WebP picture, or it is damaged. Save it as a PNG or JPEG."


class Prepared(NamedTuple):
    content: bytes
    width: int
    height: int
    ending: str


def prepared(raw: bytes, longest_side: int = LONGEST_SIDE) -> Prepared:
    """Upright, without its metadata, and a PNG only if some of it is transparent."""
    image, file = _upright(raw, longest_side), BytesIO()
    is_clear = image.convert("RGBA").getchannel("A").getextrema() != (255, 255)
    image = image.convert("RGBA" if is_clear else "RGB")
    image.info.clear()
    image.save(file, "PNG" if is_clear else "JPEG", quality=88)
    return Prepared(file.getvalue(), *image.size, ".png" if is_clear else ".jpg")


def scaled(content: bytes, use: Use) -> bytes:
    """A JPEG for a screen. A busy picture gives up some quality, and then some size, to fit."""
    from PIL import Image

    clear = _upright(content, MAP_SIDE).convert("RGBA")
    image = Image.alpha_composite(Image.new("RGBA", clear.size, MAP_GROUND), clear).convert("RGB")
    while True:
        for quality in 82, 62:
            image.save(file := BytesIO(), "JPEG", quality=quality, optimize=True)
            if file.tell() <= MAP_BYTES:
                return file.getvalue()
        image.thumbnail((round(max(image.size) * 0.8),) * 2)


def _upright(raw: bytes, longest_side: int) -> "Image":
    from PIL import Image, ImageOps  # Slow to import, and most games have no picture.

    if len(raw) > MAX_BYTES:
        raise Problem(TOO_MANY_BYTES)
    try:
        image = Image.open(BytesIO(raw), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Problem(TOO_MANY_PIXELS)
        image.thumbnail((longest_side, longest_side))
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise Problem(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise Problem(UNREADABLE) from None
