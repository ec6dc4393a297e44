"""Somebody's own emblem or logo, mounted so that it shows whatever its colours are."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

PALE = 185
"""The mean grey above which a drawing would be lost on white."""
DARK_GROUND = "#261e14"
WITHIN_THE_RIM = 0.9
THINNEST_LINE = 0.035
"""As a share of a medallion's width. It is about one pixel on a token."""
MOST_INK = 0.25
"""Lines are thickened no further than to cover this share, or their details would merge."""


def medallion(picture: Image.Image, side: int) -> Image.Image:
    """A round picture for a disc of the team's colour.

    A photo fills it. A drawing is shown whole: on white, or on the team's colour if it is pale.
    """
    picture = picture.convert("RGBA")
    ink, ground = _ink_and_ground(picture)
    if ground is None or not (drawn := ink.getbbox()):
        face = ImageOps.fit(picture.convert("RGB"), (side, side), Image.Resampling.LANCZOS)
        # A dim photo would be a blot on a token.
        face = ImageOps.autocontrast(face, 0.5, preserve_tone=True).convert("RGBA")
    else:
        is_pale = _is_pale(picture, ink)
        face = Image.new("RGBA", (side, side), ground if ground[3] or is_pale else "white")
        picture, ink = picture.crop(drawn), ink.crop(drawn)
        share = side * WITHIN_THE_RIM / _diameter(ink)
        size = max(1, round(ink.width * share)), max(1, round(ink.height * share))
        corner = (side - size[0]) // 2, (side - size[1]) // 2
        face.alpha_composite(picture.resize(size, Image.Resampling.LANCZOS), corner)
        face = _thickened(face, round(side * _too_thin_by(ink, share / side) / 2), is_pale)
    disc = Image.new("L", (side * 4, side * 4))
    ImageDraw.Draw(disc).ellipse((0, 0, side * 4 - 1, side * 4 - 1), 255)
    face.putalpha(ImageChops.multiply(face.getchannel("A"), disc.reduce(4)))
    return face


def for_a_pale_ground(picture: Image.Image) -> Image.Image:
    """A white logo on nothing gets a dark plate. Any other stays as it is."""
    if picture.mode != "RGBA" or not _is_pale(picture, picture.getchannel("A"), 225):
        return picture
    margin = max(1, min(picture.size) // 10)
    plate = Image.new("RGBA", (picture.width + 2 * margin, picture.height + 2 * margin))
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), margin, DARK_GROUND)
    plate.alpha_composite(picture, (margin, margin))
    return plate


def _ink_and_ground(picture: Image.Image) -> tuple[Image.Image, tuple[int, ...] | None]:
    """Where something is drawn, and the one colour round it. A photo has no such colour."""
    alpha = picture.getchannel("A")
    if ImageStat.Stat(alpha).mean[0] < 250:
        return alpha.point(lambda it: 255 * (it > 24)), (0, 0, 0, 0)
    edge = Image.new("L", picture.size, 255)
    edge.paste(0, (1, 1, max(1, edge.width - 1), max(1, edge.height - 1)))
    ground = tuple(ImageStat.Stat(picture, edge).median)
    unlike = ImageChops.difference(picture, Image.new("RGBA", picture.size, ground)).convert("L")
    ink = unlike.point(lambda it: 255 * (it > 24))
    is_plain = ImageStat.Stat(ink, edge).mean[0] < 8 and ImageStat.Stat(unlike, edge).mean[0] < 4
    return ink, ground if is_plain else None


def _is_pale(picture: Image.Image, ink: Image.Image, above: int = PALE) -> bool:
    return bool(ink.getbbox()) and ImageStat.Stat(picture.convert("L"), ink).mean[0] > above


def _diameter(ink: Image.Image) -> float:
    """Of the circle about its middle that holds all of it."""
    rows = ((y, ink.crop((0, y, ink.width, y + 1)).getbbox()) for y in range(ink.height))
    return 2 * max(
        abs(complex(x - ink.width / 2, y + 0.5 - ink.height / 2))
        for y, row in rows
        if row
        for x in row[::2]
    )


def _too_thin_by(ink: Image.Image, pixel: float) -> float:
    """`pixel` and the result are shares of the medallion's width."""
    ink = ImageOps.expand(ink, 1)
    area = ink.histogram()[255]
    edges = area - ink.filter(ImageFilter.MinFilter(3)).histogram()[255]
    width = 2 * area / edges * pixel
    return max(0, min(THINNEST_LINE, width * MOST_INK / (area * pixel**2)) - width)


def _thickened(face: Image.Image, pixels: int, is_pale: bool) -> Image.Image:
    spread = ImageFilter.MaxFilter(3) if is_pale else ImageFilter.MinFilter(3)
    face = face.convert("RGBa")
    for _ in range(pixels):
        face = face.filter(spread)
    return face.convert("RGBA")
