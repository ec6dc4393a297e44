"""Three very different pictures of a city, as files' bytes, and packs that are pinned on them."""

import math
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from app.system.pictures import prepared

RINGS = {"centre": 8, "inner-wall": 19, "quarter": 27, "outer-wall": 35, "field": 46}
"""How far each lies from the middle of any of the pictures, in percent."""


def _file(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def _at(image, bearing, percent):
    x, y = pin_at(bearing, percent)
    return x * image.width / 100, y * image.height / 100


def _ring(image, percent, chance, shake):
    points = [_at(image, n * 10, percent + chance.uniform(-shake, shake)) for n in range(36)]
    return [*points, points[0]]


def _houses(image, chance, count, side):
    for _ in range(count):
        x, y = _at(image, chance.uniform(0, 360), chance.choice((3, 10, 23, 26, 29, 32)))
        yield x, y, x + side * chance.uniform(0.6, 1.6), y + side * chance.uniform(0.6, 1.6)


def _river(image):
    down = (0.55 + 0.1 * math.sin(n / 5) + n / 250 for n in range(41))
    return [(image.width * n / 40, image.height * y) for n, y in enumerate(down)]


@cache
def table_photo(size=(1600, 1200)):
    """A JPEG: dark, busy and grainy. At (4000, 3000) it is what a phone takes."""
    image, chance = Image.new("RGB", (1600, 1200), "#2a1a10"), Random(1)
    draw = ImageDraw.Draw(image)
    for y in range(0, 1200, 5):
        draw.line((0, y, 1600, y + 30), (chance.randint(30, 70), chance.randint(18, 34), 12), 3)
    draw.polygon([(50, 30), (1560, 45), (1585, 1175), (20, 1160)], "#1f3019")
    for _ in range(5000):
        x, y, r = chance.uniform(50, 1550), chance.uniform(45, 1150), chance.uniform(2, 11)
        draw.ellipse((x, y, x + r, y + r), (chance.randint(10, 70), chance.randint(30, 95), 20))
    draw.polygon(_ring(image, RINGS["outer-wall"], chance, 0.4), "#3b342c")
    draw.line(_river(image), "#1b3a55", 46, "curve")
    for box in _houses(image, chance, 520, 24):
        draw.rectangle([each + 6 for each in box], "#0d0b09")
        draw.rectangle(box, chance.choice(("#7a3524", "#5d5d66", "#9a7d45", "#c9c2b0")))
    for ring in "outer-wall", "inner-wall":
        wall = _ring(image, RINGS[ring], chance, 0.4)
        draw.line([(x + 8, y + 12) for x, y in wall], "#080706", 34, "curve")
        draw.line(wall, "#6f6c68", 28, "curve")
        for x, y in wall[::3]:
            draw.ellipse((x - 26, y - 26, x + 26, y + 26), "#86827c", "#22201e", 5)
    for _ in range(160):
        x, y = _at(image, chance.uniform(0, 360), chance.uniform(39, 48))
        draw.rectangle((x, y, x + 15, y + 15), chance.choice(("#b22", "#ddd", "#25a", "#db3")))
    lamp = Image.radial_gradient("L").point(lambda far: 255 - far * 0.7).resize(image.size)
    image = ImageChops.multiply(image.filter(ImageFilter.BLUR), lamp.convert("RGB")).resize(size)
    grain = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).convert("RGB")
    return _file(Image.blend(image, grain, 0.1), "JPEG", quality=90)


@cache
def pencil_drawing():
    """A PNG: pale, faint and tall."""
    image, chance = Image.new("RGB", (1100, 1550), "#fbfaf5"), Random(2)
    draw = ImageDraw.Draw(image)
    for percent in 17.5, 20.5, 33.5, 36.5:
        for _ in range(2):
            draw.line(_ring(image, percent, chance, 0.3), "#9c9c9c", 2)
    for bearing in range(0, 360, 45):
        draw.line([_at(image, bearing, 36), _at(image, bearing + 1, 70)], "#c4c4c4", 2)
    for down in 0, 26:
        draw.line([(x, y + down) for x, y in _river(image)], "#a9b1b8", 2)
    for box in _houses(image, chance, 170, 20):
        draw.rectangle(box, None, "#b4b4b4", 2)
    return _file(image.filter(ImageFilter.SMOOTH), "PNG")


@cache
def painted_map():
    """A WebP: garish, and more than twice as wide as it is high."""
    image, chance = Image.new("RGB", (2100, 900), "#19d219"), Random(3)
    draw = ImageDraw.Draw(image)
    for _ in range(110):
        x, y, r = chance.uniform(0, 2100), chance.uniform(0, 900), chance.uniform(30, 130)
        paint = chance.choice(("#ffe600", "#ff7a00", "#00b37a", "#b6ff00", "#ff2fa8"))
        draw.ellipse((x - r, y - r / 2, x + r, y + r / 2), paint)
    for ring, paint in ("outer-wall", "#ff5fd0"), ("inner-wall", "#ffd000"):
        wall = _ring(image, RINGS[ring], chance, 0.8)
        draw.polygon(wall, paint)
        draw.line(wall, "#5a00c8", 34, "curve")
    draw.line(_river(image), "#00a2ff", 44, "curve")
    for box in _houses(image, chance, 200, 26):
        draw.rectangle(box, chance.choice(("#f00", "#fff", "#00e5ff")), "#000", 3)
    return _file(image, "WEBP", quality=85, method=0)


PICTURES = {"photo": table_photo, "pencil": pencil_drawing, "painted": painted_map}


@cache
def as_picture(content):
    """As a pack holds it."""
    return prepared(content).picture


def pin_at(bearing, percent):
    angle = math.radians(bearing)
    return round(50 + percent * math.sin(angle), 1), round(50 - percent * math.cos(angle), 1)


def city_pins(areas):
    """Each area of a pack, on its ring in the pictures. The camp is in the very corner."""
    pins = dict.fromkeys(areas, (0.0, 0.0))
    for ring, percent in RINGS.items():
        members = [key for key, area in areas.items() if area.ring == ring]
        for number, key in enumerate(members):
            pins[key] = pin_at(360 * (number + 0.5) / len(members), percent)
    return pins


def _pinned(places, pins=None):
    pins = pins or {key: tuple(map(float, place.at)) for key, place in places.items()}
    return {key: place.model_copy(update={"pin": pins[key]}) for key, place in places.items()}


def on_a_picture(pack, content, vales=None):
    """A pack of either game with this as its map, and every pin. Urr's Vales may have another."""
    pictures = {**pack.pictures, "map.jpg": as_picture(content)}
    if pack.game == "rulers":
        world = {"picture": "map.jpg", "regions": _pinned(pack.map.regions)}
        changes = {"map": pack.map.model_copy(update=world)}
    else:
        changes = {"map": "map.jpg", "areas": _pinned(pack.areas, city_pins(pack.areas))}
    if vales:
        pictures["vales.jpg"] = as_picture(vales)
        country = {"map": "vales.jpg", "regions": _pinned(pack.vales.regions)}
        changes["vales"] = pack.vales.model_copy(update=country)
    return type(pack)(**{**pack.model_dump(by_alias=True), **changes, "pictures": pictures})


@cache
def line_drawing(ink="#111"):
    """A PNG of a stag's head, in thin lines on nothing, far from the middle of its sheet."""
    image = Image.new("RGBA", (1400, 1000))
    draw = ImageDraw.Draw(image)
    for side in -1, 1:
        for line in (
            [(0, 760), (60, 700), (110, 480), (220, 420), (100, 410), (0, 390)],
            [(50, 400), (150, 270), (190, 90)],
            [(150, 270), (300, 200)],
            [(110, 320), (50, 170)],
            [(40, 520), (75, 500)],
        ):
            draw.line([(450 + side * x, y) for x, y in line], ink, 7, "curve")
    return _file(image, "PNG")


@cache
def wordmark(ink="#7a1010"):
    """A PNG of a club's name, on nothing."""
    image = Image.new("RGBA", (900, 300))
    draw = ImageDraw.Draw(image)
    draw.regular_polygon((150, 150, 135), 6, fill=ink)
    draw.text((310, 25), "Pennine\nMegagames", ink, font_size=105)
    return _file(image, "PNG")


def with_gates(pack):
    """Urr with two of its eight outer sections made into gates, and a bridge and a second camp."""
    data = pack.model_dump(by_alias=True)
    areas, renamed = data["areas"], {"outer-wall-7": "North Gate", "outer-wall-8": "Gate 2"}
    for key, name in renamed.items():
        areas[key]["name"] = name
    areas["bridge"] = areas["field-1"] | {"name": "The Old Bridge", "wall": "outer"}
    areas["far-camp"] = areas["camp"] | {"name": "Dwarves’ Camp", "neighbours": ["camp"]}
    return type(pack)(**data)


def illustrated(pack, secret=None):
    """A pack of either game with a logo, and four teams' emblems. In Urr, the guide has a picture,
    and so has the Elves' briefing."""
    table = "realms" if pack.game == "rulers" else "teams"
    emblems = line_drawing(), table_photo(), line_drawing("#fff"), wordmark("#c80")
    files = {f"{number}.png": each for number, each in enumerate(emblems)}
    data = pack.model_dump(by_alias=True) | {"logo": "logo.png"}
    for team, path in zip(data[table].values(), files, strict=False):
        team["emblem"] = path
    files["logo.png"] = wordmark()
    if pack.game == "urr":
        files |= {"tunnel.png": secret or pencil_drawing(), "hall.jpg": painted_map()}
        data["briefings"]["elves"] += "\nGo by night. ![The way in](tunnel.png) Tell nobody.\n"
        data["guide"] += "\n![The hall](hall.jpg)\n"
    pictures = {path: as_picture(content) for path, content in files.items()}
    return type(pack)(**data | {"pictures": pack.pictures | pictures})
