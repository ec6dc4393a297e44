"""The files of `docs/` as pages. Their links and anchors work as they do in a repository."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from app.system import bundled

SECTIONS = {
    "Guides": (
        *("home", "organisers", "setup", "umpires", "map-umpires"),
        *("gamemasters", "players", "trouble"),
    ),
    "Before and after": (
        *("installing", "practice", "casting", "printing"),
        *("balance", "odds", "report"),
    ),
    "Rules": ("rules", "rules-week", "rules-people", "rulers-rules"),
    "Packs": ("packs", "pack-keys", "rulers-packs", "rulers-pack-keys"),
    "Reference": (
        *("api", "command-line", "routes", "commands", "rulers-api", "rulers-commands"),
        *("rehearsing", "architecture", "testing", "performance"),
    ),
}
NAMES = frozenset(name for section in SECTIONS.values() for name in section)
FOR_ANYBODY = frozenset(
    {"home", "players", "map-umpires", "trouble", "practice", "installing", "rulers-rules"}
)
"""The rest tell of spells, powers and equipment that players are to find out in play."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_OUR_PAGE = re.compile(r"^([\w-]+)\.md\b")


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    anchor: str
    words: str


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    html: Markup
    headings: tuple[Heading, ...]
    links: tuple[str, ...]
    pictures: tuple[str, ...]


@cache
def title(name: str) -> str:
    """Without reading the whole page, for the list of them all."""
    return _source(name).partition("\n")[0].removeprefix("# ")


@cache
def page(name: str) -> Page:
    tokens = _MARKDOWN.parse(_source(name))
    headings: list[Heading] = []
    links: list[str] = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            headings.append(_heading(token, following, headings))
        elif token.type == "table_open":
            token.attrSet("tabindex", "0")  # It may scroll sideways, which a keyboard must reach.
            if name.endswith(("command-line", "commands", "pack-keys")):
                token.attrSet("class", "key-table")
        for link in (child for child in token.children or () if child.type == "link_open"):
            links.append(_OUR_PAGE.sub(r"\1", str(link.attrs["href"])))
            link.attrSet("href", links[-1])
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    inside = (child for token in tokens for child in token.children or ())
    pictures = tuple(str(child.attrs["src"]) for child in inside if child.type == "image")
    return Page(title(name), Markup(html), tuple(headings), tuple(links), pictures)


def inline(source: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(source))


def _source(name: str) -> str:
    return (bundled.DOCS / f"{name}.md").read_text(encoding="utf-8")


def _heading(opening: Token, inside: Token, earlier: list[Heading]) -> Heading:
    words = "".join(child.content for child in inside.children or ())
    anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
    if repeats := sum(heading.words.lower() == words.lower() for heading in earlier):
        anchor = f"{anchor}-{repeats}"
    opening.attrSet("id", anchor)
    return Heading(int(opening.tag[1:]), anchor, words)
