"""What is shown of a thing before it is opened or unfolded."""

from typing import Any

from app.features.editing.nodes import Node, name_of
from app.features.editing.shapes import HOLDERS
from umpire.packs.edits import entries, value_at

_WIDE = "prose", "several", "emblem"
_TOLD_IN_A_SUMMARY = 4


def common_and_rest(node: Node, *left_out: str) -> tuple[list[Node], list[Node]]:
    """Its common fields, and the rest. Typing moves no field, since what is saved decides."""
    fields = [child for child in node.children if child.key not in left_out]
    fields = [child for child in fields if child.is_used or not _can_name_nothing(child)]
    fields.sort(key=lambda child: (child.kind in HOLDERS, child.kind in _WIDE))
    if "*" not in node.pattern:
        return fields, []
    common = [child for child in fields if _is_common(node, child)]
    return common, [child for child in fields if child not in common]


def _can_name_nothing(node: Node) -> bool:
    """Such as the commander of engines, which share their model with troops."""
    is_a_name = node.kind in ("one", "several") and not node.shape.words
    return is_a_name and node.sources.outline.reference(node.keys) is None


def _is_common(node: Node, child: Node) -> bool:
    def is_used_in(table: Any) -> bool:
        return value_at(table, (child.key,)) not in (None, child.shape.default)

    others = entries(node.parent.saved if node.parent and node.is_an_entry else None).values()
    is_usual = 2 * sum(map(is_used_in, others)) > len(others)
    return child.shape.is_required or is_used_in(node.saved) or is_usual


def summary(node: Node) -> str:
    """A line by which to tell it from the others in its list."""
    # A row of results is best known by its totals, which the last one lacks.
    fields = sorted(node.children, key=lambda it: not it.shape.is_required and it.key != "up_to")
    told = (words for child in fields if (words := _brief(child)) and words not in node.label)
    return " · ".join(list(dict.fromkeys(told))[:_TOLD_IN_A_SUMMARY])


def _brief(node: Node) -> str:
    if not node.is_used or node.value in (None, "") or node.key in ("name", "mark", "count"):
        return ""
    if node.kind == "group":
        return name_of(node.value) or str(node.value.get("text", ""))
    if node.kind == "number":
        return f"{node.label} {node.in_words}"
    if node.kind == "flag":
        return node.label if node.value else ""
    return node.in_words if node.kind in ("one", "text") else ""
