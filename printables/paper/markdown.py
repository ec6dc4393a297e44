"""Markdown as paragraphs. HTML, links and pictures are not interpreted, and stay as typed."""

from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, HRFlowable, Spacer

from printables.paper import fonts, prose
from printables.paper.columns import TwoColumns
from printables.paper.inks import RULE
from printables.paper.prose import HEADING, LEAD, Bold, Slanted
from printables.paper.sizes import MM

PARSER = MarkdownIt("commonmark", {"html": False})
"""The screens use it too."""
BODY = prose.style(fonts.SERIF, 11, 1.25, spaceAfter=4, allowWidows=0)
DEEPEST_INDENT = 6
_KINDS: dict[str, type[str]] = {"strong": Bold, "em": Slanted}


def _level_headings(state: StateCore) -> None:
    """Makes every heading an h3: paper has one size, and on a screen each is under a card's h2."""
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h3"


PARSER.disable(["image", "link", "autolink", "reference"])
PARSER.core.ruler.push("level_headings", _level_headings)


def article(source: str) -> Iterator[Flowable]:
    """In two columns. A quotation is set large and slanted, and across both if it comes first."""
    blocks = SyntaxTreeNode(PARSER.parse(source)).children
    if blocks and blocks[0].type == "blockquote":
        yield Spacer(0, 1 * MM)
        yield from _flowing([blocks.pop(0)])
    if blocks:
        yield TwoColumns(list(_flowing(blocks)))


def _flowing(blocks: Sequence[SyntaxTreeNode]) -> Iterator[Flowable]:
    for node in blocks:
        yield from _block(node, BODY, depth=0)


def _block(
    node: SyntaxTreeNode, style: ParagraphStyle, depth: int, bullet: str | None = None
) -> Iterator[Flowable]:
    match node.type:
        case "paragraph" | "heading":
            chosen = HEADING if node.type == "heading" else style
            yield prose.text(*_parts(node, str), style=chosen, bullet=bullet)
        case "bullet_list" | "ordered_list":
            item = prose.indented(BODY, min(depth + 1, DEEPEST_INDENT))
            for number, entry in enumerate(node.children, int(node.attrs.get("start", 1))):
                mark = "•" if node.type == "bullet_list" else f"{number}."
                for place, child in enumerate(entry.children):
                    yield from _block(child, item, depth + 1, None if place else mark)
        case "blockquote":
            for child in node.children:
                yield from _block(child, LEAD, depth)
        case "hr":
            yield HRFlowable(width="100%", thickness=0.5, color=RULE, spaceBefore=4, spaceAfter=8)
        case _:
            yield from (prose.text(line, style=style) for line in node.content.splitlines())


def _parts(node: SyntaxTreeNode, kind: type[str]) -> Iterator[str]:
    if node.type in ("softbreak", "hardbreak"):
        yield "\n" if node.type == "hardbreak" else " "
    elif node.children:
        inner = _KINDS.get(node.type, kind)
        for child in node.children:
            yield from _parts(child, inner)
    else:
        yield kind(node.content)
