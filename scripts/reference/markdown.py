"""The few pieces of Markdown that the pages are made of."""

from collections.abc import Iterable, Sequence

UNDESCRIBED = "UNDESCRIBED"
"""Stands for a description that the code lacks. A test looks for it."""


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def described(text: str | None) -> str:
    return one_line(text) or UNDESCRIBED


def named(name: str, is_required: bool = True) -> str:
    return f"`{name}`" if is_required else f"*`{name}`*"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Without its empty columns, and so nothing at all if it has no rows."""
    columns = [column for column in zip(header, *rows, strict=True) if any(column[1:])]
    lines = [f"| {' | '.join(cells)} |" for cells in zip(*columns, strict=True)]
    return "\n".join([lines[0], "|---" * len(columns) + "|", *lines[1:]]) if lines else ""
