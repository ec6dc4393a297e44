"""Pictures as cameras and drawing programs save them."""

import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from app.system.pictures import KEPT, MAX_BYTES, SERVED, prepared, scaled
from app.system.problems import Problem
from tests.pictures import line_drawing, painted_map, pencil_drawing, table_photo, wordmark


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


def read(raw):
    return opened(prepared(raw).content)


def plain(mode, colour):
    return Image.new(mode, (32, 32), colour)


RED, BLUE = plain("RGB", "red"), plain("RGB", "blue")
MODES = {
    "one bit": (saved(plain("1", 1)), (255, 255, 255)),
    "grey": (saved(plain("L", 90), "JPEG"), (90, 90, 90)),
    "grey with alpha": (saved(plain("LA", (90, 128))), (90, 90, 90, 128)),
    "grey with a clear shade": (saved(plain("L", 0), transparency=0), (0, 0, 0, 0)),
    "16 bits": (saved(plain("I;16", 0x4040)), (64, 64, 64)),
    "16 bits with a clear shade": (saved(plain("I;16", 900), transparency=900), (4, 4, 4, 0)),
    "palette": (saved(RED.quantize()), (255, 0, 0)),
    "palette with alpha": (saved(RED.quantize(), transparency=b"\x80"), (255, 0, 0, 128)),
    "an alpha that hides nothing": (saved(plain("RGBA", "red"), dpi=(9, 9)), (255, 0, 0)),
    "CMYK": (saved(plain("CMYK", (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
    "clear WebP": (saved(plain("RGBA", "#ff000080"), "WEBP", lossless=True), (255, 0, 0, 128)),
    "animated PNG": (saved(RED, save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "animated WebP": (saved(RED, "WEBP", save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "two photos in one": (saved(RED, "MPO", save_all=True, append_images=[BLUE]), (255, 0, 0)),
    "a garbled profile": (saved(RED, icc_profile=b"nonsense"), (255, 0, 0)),
    "garbled notes": (saved(RED, "JPEG", exif=b"Exif\0\0nonsense"), (255, 0, 0)),
}


@pytest.mark.parametrize("mode", MODES)
def test_a_picture_keeps_its_colour_and_what_is_transparent(mode):
    raw, colour = MODES[mode]
    image = read(raw)
    image = image.convert() if image.mode == "P" else image
    assert image.getpixel((9, 9)) == pytest.approx(colour, abs=3)
    assert getattr(image, "n_frames", 1) == 1
    for use in SERVED:
        opened(scaled(prepared(raw).content, use)).load()


def test_a_colour_profile_is_obeyed_and_then_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    image = read(saved(RED, icc_profile=swapped))
    assert (image.getpixel((9, 9)), image.info) == (pytest.approx((0, 0, 255), abs=3), {})


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_turned_as_the_camera_says(kind, orientation):
    image, exif = Image.new("RGB", (60, 40)), Image.Exif()
    image.paste("white", (0, 0, 20, 20))
    exif[0x0112] = orientation
    raw = saved(image, kind, exif=exif)
    ours, wanted = (
        it.convert("L").point(lambda grey: grey > 128)
        for it in (read(raw), ImageOps.exif_transpose(opened(raw)))
    )
    assert (ours.size, ours.getbbox()) == (wanted.size, wanted.getbbox())


def test_nothing_is_kept_but_the_pixels():
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = "12 Acacia Avenue"
    notes.add_text("Place", "12 Acacia Avenue")
    for raw in (
        *(saved(RED, kind, exif=exif) for kind in ("JPEG", "PNG", "WEBP")),
        *(saved(RED, kind) + b"12 Acacia Avenue" for kind in ("JPEG", "PNG")),
        saved(RED, "JPEG", comment="12 Acacia Avenue"),
        saved(RED, "JPEG", xmp=b"12 Acacia Avenue"),
        saved(RED, pnginfo=notes),
    ):
        assert b"Acacia" in raw
        assert b"Acacia" not in prepared(raw).content


def test_a_line_drawing_loses_nothing():
    assert read(saved(opened(pencil_drawing()), dpi=(300, 300))).tobytes() == (
        opened(pencil_drawing()).tobytes()
    )


@pytest.mark.parametrize("make", [table_photo, pencil_drawing, painted_map, line_drawing])
def test_what_the_console_wrote_reads_back_the_same_for_any_use(make):
    once = prepared(make(), "page")
    assert prepared(once.content, "emblem") == once


@pytest.mark.parametrize("use", ["map", "emblem"])
def test_transparent_noise_stays_transparent_and_fits(use):
    noise = Image.frombytes("RGBA", (900, 700), Random(0).randbytes(900 * 700 * 4))
    content = prepared(saved(noise, compress_level=0), use).content
    assert opened(content).has_transparency_data
    assert len(content) <= KEPT[use].bytes
    assert prepared(content).content == content


def claiming(width, height):
    heading = b"IHDR" + width.to_bytes(4) + height.to_bytes(4) + saved(RED)[24:29]
    return saved(RED)[:12] + heading + zlib.crc32(heading).to_bytes(4) + saved(RED)[33:]


REFUSED = {
    "HEIC photo. Save it as a JPEG": lambda: b"\0\0\0\x18ftypheic" + bytes(40),
    "AVIF picture. Save": lambda: b"\0\0\0\x1cftypavif" + bytes(40),
    "GIF. Save it as a PNG": lambda: saved(RED, "GIF"),
    "BMP picture. Save": lambda: saved(RED, "BMP"),
    "TIFF": lambda: saved(RED, "TIFF"),
    "PDF. Export": lambda: b"%PDF-1.7",
    "SVG drawing. Export it as a PNG": lambda: b'<?xml version="1.0"?>\n<svg/>',
    "empty": lambda: b"",
    "not a PNG, JPEG or WebP": lambda: b"Dear all",
    "only a part": lambda: table_photo()[:50_000],
    "damaged": lambda: pencil_drawing()[:20_000],
    "Save it again": lambda: painted_map()[:9_000],
    "25 MB": lambda: saved(RED) + bytes(MAX_BYTES),
    "60 megapixels": lambda: claiming(8_000, 7_501),
    "megapixels": lambda: claiming(90_000, 90_000),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_says_what_the_file_is_and_what_to_do(words):
    with pytest.raises(Problem, match=words):
        prepared(REFUSED[words]())


def test_a_drawn_emblem_is_centred_and_its_lines_show_on_a_token():
    dark, pale = (opened(scaled(line_drawing(ink), "emblem")) for ink in ("#111", "#fff"))
    assert (dark.getpixel((0, 0))[3], dark.getpixel((6, 128))) == (0, (255, 255, 255, 255))
    assert dark.resize((24, 24)).convert("L").crop((5, 5, 19, 19)).getextrema()[0] < 110
    left, _, right, _ = pale.getbbox()
    assert (left + right, pale.getpixel((6, 128))[3]) == (pytest.approx(256, abs=4), 0)


def test_only_a_white_logo_gets_a_plate():
    dark, white = (opened(scaled(wordmark(ink), "logo")) for ink in ("#111", "#fff"))
    assert (dark.getpixel((300, 1))[3], white.getpixel((300, 1))[3]) == (0, 255)


@pytest.mark.parametrize("size", [(1, 1), (5_000, 1), (2, 900)])
@pytest.mark.parametrize("colour", ["#0000", "#0008", "#fff8", "#123"])
def test_an_odd_picture_serves_every_use(size, colour):
    for use in SERVED:
        opened(scaled(prepared(saved(Image.new("RGBA", size, colour)), use).content, use)).load()
