"""Markdown as paragraphs. It is only ever words: HTML stays text, and no picture is fetched."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, HRFlowable

from printables.paper import prose
from printables.paper.inks import RULE
from printables.paper.prose import BODY, HEADING, LEAD, Bold, Slanted

PARSER = MarkdownIt("commonmark", {"html": False}).disable("image")
"""The screens use it too."""
DEEPEST_INDENT = 6
_KINDS: dict[str, type[str]] = {"strong": Bold, "em": Slanted}


def flowing(source: str) -> Iterator[Flowable]:
    """A quotation is set large and slanted, as an opening."""
    for node in SyntaxTreeNode(PARSER.parse(source)).children:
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
