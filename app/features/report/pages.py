"""A page that stands alone, with its styles, script and typefaces inside it."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress

from markupsafe import Markup

from app.features.rendering import TEMPLATES
from app.system import bundled, pictures
from app.system.problems import Problem
from umpire.packs.pictures import Picture


def self_contained(template: str, title: str, names: Mapping[str, object]) -> bytes:
    """The template extends `report/base.html`."""
    page = TEMPLATES.get_template(template).render(names, title=title, inlined=_inlined)
    page = re.sub(r"\n\s+", "\n", page).lstrip()
    return page.replace("<style>", f"<style>\n{_typefaces(page)}", 1).encode()


def with_medallions(page: bytes, among: Iterable[Picture]) -> bytes:
    """The page gains each emblem that it uses, once, and so no other picture of the pack."""
    used = {digest.decode() for digest in re.findall(rb"#medallion-(\w{32})", page)}
    if not used:
        return page
    symbols = ""
    for digest, picture in {it.digest: it for it in among if it.digest in used}.items():
        with suppress(Problem, ValueError):
            png = b64encode(pictures.scaled(picture.content, "emblem")).decode()
            image = f'<image width="1" height="1" href="data:image/png;base64,{png}"/>'
            symbols += f'<symbol id="medallion-{digest}" viewBox="0 0 1 1">{image}</symbol>'
    unseen = f'<body><svg class="unseen" aria-hidden="true">{symbols}</svg>'
    return page.replace(b"<body>", unseen.encode(), 1)


def _inlined(name: str) -> Markup:
    return Markup((bundled.STATIC / name).read_text(encoding="utf-8"))


def _typefaces(page: str) -> str:
    """Only the alphabets that the page uses, since the others would double its size."""
    letters = set(map(ord, page))
    faces = re.findall(r"@font-face \{.*?\}", _inlined("fonts.css"), re.DOTALL)
    return "\n".join(
        re.sub(r'url\("(.*?)"\)', _embedded, face) for face in faces if _covers(face, letters)
    )


def _covers(face: str, letters: set[int]) -> bool:
    spans = re.findall(r"U\+(\w+)(?:-(\w+))?", face)
    return any(int(low, 16) <= n <= int(high or low, 16) for low, high in spans for n in letters)


def _embedded(address: re.Match[str]) -> str:
    font = b64encode((bundled.STATIC / address[1]).read_bytes()).decode()
    return f'url("data:font/woff2;base64,{font}")'
