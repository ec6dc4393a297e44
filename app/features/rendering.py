"""The template environment, and the few functions that templates may call."""

import html
import operator
from base64 import b64encode
from collections.abc import Callable, Container, Mapping, Sequence
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup
from pydantic_core import to_jsonable_python

from app.features.editing import highlights
from app.games import GAMES
from app.system import bundled, pictures
from printables.art import emblems, qr
from printables.maps import layers, svg
from printables.paper import markdown
from umpire.packs.pictures import Picture
from umpire.text import words

SHARED = "console"


@cache
def own_or_shared(root: Path, game: str, name: str) -> str:
    """A game's own page, fragment or stylesheet of this name, or else the console's."""
    return f"{game if (root / game / name).exists() else SHARED}/{name}"


def query(focus: Mapping[str, str] | None = None, /, **changes: object) -> str:
    """A link to this page with another focus. `None` drops a key."""
    merged = {**(focus or {}), **changes}
    return "?" + urlencode({key: value for key, value in merged.items() if value is not None})


def shown_when(
    facts: Mapping[str, str], cases: Sequence[Mapping[str, str]], is_field: bool = False
) -> Markup:
    """Attributes that show an element if any case's facts hold. `optimistic.js` reads them."""
    written = " ".join("&".join(map("=".join, case.items())) for case in cases)
    holds = any(case.items() <= facts.items() for case in cases)
    state = "" if holds else " hidden disabled" if is_field else " hidden"
    return Markup(f'data-when="{html.escape(written)}"{state}')


def cached(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that is drawn often with the same few arguments, and reads nothing else."""
    return lru_cache(maxsize=1024, typed=True)(macro)


def embedded(picture: Picture) -> str:
    """An address that holds a map's picture itself, for a page that has no server."""
    return f"data:image/jpeg;base64,{b64encode(pictures.scaled(picture.content, 'map')).decode()}"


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
    maps_of=lambda game: GAMES[game].maps(),
    map_layers=layers,
    common_and_rest=highlights.common_and_rest,
    summary_of=highlights.summary,
    Svg=svg.Svg,
    emblem_names=tuple(emblems.EMBLEMS),
    emblem_path=emblems.emblem,
    qr_drawing=qr.drawing,
    embedded=embedded,
    query=query,
    shown_when=shown_when,
    cached=cached,
    plain=to_jsonable_python,
    counted=words.counted,
)
TEMPLATES.filters.update(
    capital=words.capital,
    listed=words.listed,
    signed=words.signed,
    typed=words.plain,
    looked_up=lambda key, mapping: mapping[key],
    by_id=lambda items, attribute: {item.id: getattr(item, attribute) for item in items},
    by_key=lambda items, attribute: {getattr(item, attribute): item for item in items},
    minutes_and_seconds=minutes_and_seconds,
    time_of_day=time_of_day,
    thousands=lambda number: f"{number:,}".replace("-", "−"),
    markdown=lambda text: Markup(markdown.PARSER.render(text)),
)
TEMPLATES.tests.update(holding=operator.contains)
TEMPLATES.globals["ui"] = TEMPLATES.get_template("parts.html").module


Lookup = Callable[[str], Any]
"""The value of a name in a template, or `missing`."""


class Rendered(NamedTuple):
    html: str
    inputs: dict[str, Any]
    """What the template looked up. While they are the same, so is the HTML."""


class _TrackingContext(Context):
    """Jinja looks a name up on entering the innermost template, loop or `with` that uses it."""

    lookup: Lookup
    inputs: dict[str, Any]

    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars or key in TEMPLATES.globals:
            return self.vars.get(key, TEMPLATES.globals.get(key))
        value = self.inputs[key] = self.lookup(key)
        return value


def render(name: str, lookup: Lookup) -> Rendered:
    template = TEMPLATES.get_template(name)
    context = _TrackingContext(TEMPLATES, {}, name, template.blocks)
    context.lookup, context.inputs = lookup, {}
    return Rendered("".join(template.root_render_func(context)), context.inputs)


class FragmentCache:
    """Screens are drawn one after another, so a fragment that many share is rendered once."""

    def __init__(self, constant: Container[str]) -> None:
        """Each screen has its own copy of what is `constant`, so that need only be equal."""
        self._constant = constant
        self._last: dict[str, Rendered] = {}

    def of(self, name: str, lookup: Lookup) -> Rendered:
        last = self._last.get(name)
        if last is None or not all(
            self._is_same(k, lookup(k), then) for k, then in last.inputs.items()
        ):
            last = self._last[name] = render(name, lookup)
        return last

    def _is_same(self, name: str, now: object, then: object) -> bool:
        # Two views that differ only in the passing of time are equal, and are not drawn alike.
        return now is then or (name in self._constant and now == then)
