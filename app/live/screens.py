"""A screen is a page of fragments. Each is drawn again only when what it reads has changed."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from markupsafe import Markup

from app.features.rendering import Drawing, Drawings, Lookup, draw, own_or_shared
from app.live.status import ServerStatus
from app.live.template_context import CONSTANT_NAMES, TemplateContext
from app.system import bundled
from umpire.engine.stations import Station


class Screen:
    def __init__(self, context: TemplateContext, game: str, drawings: Drawings) -> None:
        self._context, self._game, self._drawings = context, game, drawings
        self._drawn: dict[str, Drawing] = {}
        self._inputs: dict[str, object] = {}
        """What any fragment has looked up, and could change."""

    @property
    def fragments(self) -> dict[str, str]:
        return {name: drawing.html for name, drawing in self._drawn.items()}

    def whole_page(self, other_keys: Sequence[Station] = ()) -> str:
        """`other_keys` are the stations that the page offers to sign its browser out of."""
        lookup = self._context.lookup()

        def fragment(name: str) -> Markup:
            wrapper = Markup('<div id="fragment-{}" class="fragment">{}</div>')
            return wrapper.format(name, Markup(self._draw(name, lookup)))

        page = self._template(self._context.page)
        own = {"fragment": fragment, "other_keys": other_keys}
        return draw(page, lambda name: own[name] if name in own else lookup(name)).html

    def changes(self, now: datetime | None = None) -> dict[str, str]:
        """The fragments that look different now."""
        lookup = self._context.lookup(now)
        before, self._inputs = self._inputs, {name: lookup(name) for name in self._inputs}
        differ = {n for n, new in self._inputs.items() if new is not before[n] and new != before[n]}
        if not differ:
            return {}
        stale = {n: old.html for n, old in self._drawn.items() if not differ.isdisjoint(old.inputs)}
        drawn = {name: self._draw(name, lookup) for name in stale}
        read = set().union(*(drawing.inputs for drawing in self._drawn.values()))
        self._inputs = {name: value for name, value in self._inputs.items() if name in read}
        return {name: html for name, html in drawn.items() if html != stale[name]}

    def _template(self, name: str) -> str:
        return own_or_shared(bundled.TEMPLATES, self._game, f"{name}.html")

    def _draw(self, name: str, lookup: Lookup) -> str:
        drawing = self._drawings.of(self._template(f"fragments/{name}"), lookup)
        self._drawn[name] = drawing
        self._inputs |= {n: value for n, value in drawing.inputs.items() if n not in CONSTANT_NAMES}
        return drawing.html


class Screens:
    """Makes the screens of one game, which share the fragments that they have in common."""

    def __init__(self, status: ServerStatus) -> None:
        self._status = status
        self._drawings = Drawings()

    def open(self, station: Station, focus: Mapping[str, str]) -> Screen:
        context = TemplateContext(self._status, station, focus)
        return Screen(context, self._status.folder.console.game.id, self._drawings)
