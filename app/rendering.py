"""The template environment, and the few functions that templates may call."""

import operator
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined, meta
from markupsafe import Markup
from pydantic_core import to_jsonable_python

from app import bundled
from printables import city, emblems, qr, regions
from printables.art import svg
from printables.paper import markdown
from umpire import words


def query(focus: Mapping[str, str] | None = None, /, **changes: object) -> str:
    """A link to this page with another focus. `None` drops a key."""
    merged = {**(focus or {}), **changes}
    return "?" + urlencode({key: value for key, value in merged.items() if value is not None})


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(round(abs(seconds)), 60)
    return f"{'+' if seconds < 0 else ''}{minutes}:{rest:02}"


def time_of_day(moment: datetime) -> str:
    return f"{moment.astimezone():%H:%M}"


TEMPLATES = Environment(
    loader=FileSystemLoader(bundled.TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(
    art=svg,
    city_plan=city.plan,
    region_chart=regions.chart,
    emblem_path=emblems.emblem,
    qr_drawing=qr.drawing,
    query=query,
    plain=to_jsonable_python,
    counted=words.counted,
)
TEMPLATES.filters.update(
    listed=words.listed,
    signed=words.signed,
    typed=words.plain,
    looked_up=lambda key, mapping: mapping[key],
    by_id=lambda things, attribute: {thing.id: getattr(thing, attribute) for thing in things},
    by_key=lambda things, attribute: {getattr(thing, attribute): thing for thing in things},
    minutes_and_seconds=minutes_and_seconds,
    time_of_day=time_of_day,
    thousands=lambda number: f"{number:,}".replace("-", "−"),
    markdown=lambda text: Markup(markdown.PARSER.render(text)),
)
TEMPLATES.tests.update(holding=operator.contains)


@cache
def inputs_of(template: str) -> frozenset[str]:
    """The names that a template reads, and so the only ones that can change what it shows."""
    source = (bundled.TEMPLATES / template).read_text(encoding="utf-8")
    return frozenset(meta.find_undeclared_variables(TEMPLATES.parse(source)))


class Drawings:
    """Screens are drawn one after another, so a fragment that many share is rendered once."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[dict[str, Any], str]] = {}

    def of(self, template: str, inputs: dict[str, Any]) -> str:
        last = self._last.get(template)
        # Two views that differ only in the passing of time are equal, and are not drawn alike.
        if last is None or not all(value is last[0][name] for name, value in inputs.items()):
            last = self._last[template] = inputs, TEMPLATES.get_template(template).render(inputs)
        return last[1]
