"""Markdown as paragraphs. HTML, links and any picture but the pack's own stay as typed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, HRFlowable, Spacer

from printables.paper import fonts, prose
from printables.paper.canvas import Canvas
from printables.paper.columns import TwoColumns
from printables.paper.inks import RULE
from printables.paper.pictures import Album, as_it_is
from printables.paper.prose import HEADING, LEAD, Bold, Slanted
from printables.paper.sizes import MM
from umpire.packs.pictures import ADDRESS, Picture

PARSER = MarkdownIt("commonmark", {"html": False})
"""The screens use it too."""
BODY = prose.style(fonts.SERIF, 11, 1.25, spaceAfter=4, allowWidows=0)
DEEPEST_INDENT = 6
TALLEST_PICTURE = 100 * MM
LARGEST_PIXEL = 0.25 * MM
"""A small picture is not blown up beyond this."""
_KINDS: dict[str, type[str]] = {"strong": Bold, "em": Slanted}


def _level_headings(state: StateCore) -> None:
    """Makes every heading an h3: paper has one size, and on a screen each is under a card's h2."""
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"


def _only_our_pictures(state: StateCore) -> None:
    """A screen must never fetch from anywhere else."""
    for token in (child for parent in state.tokens for child in parent.children or ()):
        if token.type == "image" and not ADDRESS.fullmatch(str(token.attrs["src"])):
            token.type, token.children = "text", None
            token.content = f"![{token.content}]({token.attrs['src']})"


class _Address(str):
    """Marks a part of a paragraph as a picture."""


class _Illustration(Flowable):
    canv: Canvas

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._picture, self.spaceBefore, self.spaceAfter = picture, 5, 7

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        it = self._picture
        scale = min(aW / it.width, TALLEST_PICTURE / it.height, LARGEST_PIXEL)
        self.width, self.height = aW, it.height * scale
        return self.width, self.height

    def draw(self) -> None:
        box = 0, 0, self.width, self.height
        self.canv.drawImage(as_it_is(self._picture), *box, "auto", preserveAspectRatio=True)


PARSER.core.ruler.push("only_our_pictures", _only_our_pictures)
PARSER.disable(["link", "autolink", "reference"])
PARSER.core.ruler.push("level_headings", _level_headings)


def article(source: str, pictures: Mapping[str, Picture]) -> Iterator[Flowable]:
    """In two columns. A quotation is set large and slanted, and across both if it comes first."""
    album = Album(pictures)
    blocks = SyntaxTreeNode(PARSER.parse(source)).children
    if blocks and blocks[0].type == "blockquote":
        yield Spacer(0, 1 * MM)
        yield from _flowing([blocks.pop(0)], album)
    if story := list(_flowing(blocks, album)):
        yield TwoColumns(story)


def _flowing(blocks: Sequence[SyntaxTreeNode], album: Album) -> Iterator[Flowable]:
    for node in blocks:
        yield from _block(node, album, BODY, depth=0)


def _block(
    node: SyntaxTreeNode, album: Album, style: ParagraphStyle, depth: int, bullet: str | None = None
) -> Iterator[Flowable]:
    match node.type:
        case "paragraph" | "heading":
            chosen = HEADING if node.type == "heading" else style
            for are_pictures, run in groupby(
                _parts(node, str), lambda part: isinstance(part, _Address)
            ):
                if are_pictures:
                    yield from map(_Illustration, filter(None, map(album.find, run)))
                elif "".join(parts := list(run)).strip():
                    yield prose.text(*parts, style=chosen, bullet=bullet)
                    bullet = None
        case "bullet_list" | "ordered_list":
            item = prose.indented(BODY, min(depth + 1, DEEPEST_INDENT))
            for number, entry in enumerate(node.children, int(node.attrs.get("start", 1))):
                mark = "•" if node.type == "bullet_list" else f"{number}."
                for place, child in enumerate(entry.children):
                    yield from _block(child, album, item, depth + 1, None if place else mark)
        case "blockquote":
            for child in node.children:
                yield from _block(child, album, LEAD, depth)
        case "hr":
            yield HRFlowable(width="100%", thickness=0.5, color=RULE, spaceBefore=4, spaceAfter=8)
        case _:
            yield from (prose.text(line, style=style) for line in node.content.splitlines())


def _parts(node: SyntaxTreeNode, kind: type[str]) -> Iterator[str]:
    if node.type in ("softbreak", "hardbreak"):
        yield "\n" if node.type == "hardbreak" else " "
    elif node.type == "image":
        yield _Address(node.attrs["src"])
    elif node.children:
        inner = _KINDS.get(node.type, kind)
        for child in node.children:
            yield from _parts(child, inner)
    else:
        yield kind(node.content)
