"""A screen is a page of fragments. Each is drawn again only when what it reads has changed."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from markupsafe import Markup

from app.features.rendering import FragmentCache, Lookup, Rendered, own_or_shared, render
from app.games import GAMES
from app.live.status import ServerStatus
from app.live.template_context import CONSTANT_NAMES, TemplateContext
from app.system import bundled
from umpire.engine.stations import Station


class Screen:
    def __init__(self, context: TemplateContext, game: str, fragment_cache: FragmentCache) -> None:
        self._context, self._game, self._fragment_cache = context, game, fragment_cache
        self._rendered: dict[str, Rendered] = {}
        self._inputs: dict[str, object] = {}
        """What any fragment has looked up, and could change."""

    @property
    def fragments(self) -> dict[str, str]:
        return {name: rendered.html for name, rendered in self._rendered.items()}

    def whole_page(self, other_keys: Sequence[Station] = (), home: str = "") -> str:
        """It offers to sign its browser out of `other_keys`, and links to `home`."""
        lookup = self._context.lookup()

        def fragment(name: str) -> Markup:
            wrapper = Markup('<div id="fragment-{}" class="fragment">{}</div>')
            return wrapper.format(name, Markup(self._render(name, lookup)))

        page = self._template(self._context.page)
        own = {"fragment": fragment, "other_keys": other_keys, "home": home}
        own["station"] = self._context.viewer
        return render(page, lambda name: own[name] if name in own else lookup(name)).html

    def changes(self, now: datetime | None = None) -> dict[str, str]:
        """The fragments that look different now."""
        lookup = self._context.lookup(now)
        before, self._inputs = self._inputs, {name: lookup(name) for name in self._inputs}
        differ = {n for n, new in self._inputs.items() if new is not before[n] and new != before[n]}
        if not differ:
            return {}
        stale = {
            n: old.html for n, old in self._rendered.items() if not differ.isdisjoint(old.inputs)
        }
        drawn = {name: self._render(name, lookup) for name in stale}
        read = set().union(*(rendered.inputs for rendered in self._rendered.values()))
        self._inputs = {name: value for name, value in self._inputs.items() if name in read}
        return {name: html for name, html in drawn.items() if html != stale[name]}

    def _template(self, name: str) -> str:
        return own_or_shared(bundled.TEMPLATES, self._game, f"{name}.html")

    def _render(self, name: str, lookup: Lookup) -> str:
        rendered = self._fragment_cache.of(self._template(f"fragments/{name}"), lookup)
        self._rendered[name] = rendered
        self._inputs |= {
            n: value for n, value in rendered.inputs.items() if n not in CONSTANT_NAMES
        }
        return rendered.html


class Screens:
    """Makes the screens of one game, which share the fragments that they have in common."""

    def __init__(self, status: ServerStatus) -> None:
        self._status = status
        self._fragment_caches: dict[Station | None, FragmentCache] = defaultdict(
            lambda: FragmentCache(CONSTANT_NAMES)
        )
        """Each team's players have their own, since other screens are drawn in between."""
        self._laying_out = asyncio.Lock()
        self._laid_out: object = None

    async def ready(self) -> None:
        """Await it just before drawing, so that a large map is laid out beside the event loop."""
        console = self._status.folder.console
        slow_layout = GAMES[console.game.id].slow_layout
        async with self._laying_out:
            while (job := slow_layout(console.state)) and job.args != self._laid_out:
                # A layout that fails does so again in the screen that needs it, which logs why.
                with suppress(Exception):
                    await asyncio.to_thread(job)
                self._laid_out = job.args

    def open(self, station: Station, focus: Mapping[str, str]) -> Screen:
        context = TemplateContext(self._status, station, focus)
        cache = self._fragment_caches[context.station if station.player else None]
        return Screen(context, self._status.folder.console.game.id, cache)
