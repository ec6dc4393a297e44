"""A screen is a page of fragments. Each is drawn again only when what it reads has changed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from app import forms
from app.folder import GameFolder
from app.games import PAGES
from app.joining import JoinCards, join_cards
from app.log import MAX_SEARCH, LogEntry, Search, StatementLine
from app.printing import Catalogue
from app.rendering import TEMPLATES, inputs_of
from umpire.refusals import Forbidden
from umpire.stations import Station


@dataclass
class Sources:
    """All that a template can read, each worked out on first use: these, and the view's fields."""

    _folder: GameFolder
    _addresses: list[str]
    station: Station
    pages: tuple[str, ...]
    page: str
    focus: Mapping[str, str]
    signed: str | None
    """Whose device this is, if it has said."""
    log_page: int = 40

    def read(self, template: str) -> dict[str, Any]:
        names = inputs_of(template)
        ours = {name: getattr(self, name) for name in names.intersection(dir(self))}
        return {
            name: getattr(self._view, name) for name in names if hasattr(self._view, name)
        } | ours

    @cached_property
    def _view(self) -> Any:
        return self._folder.console.view(self.station)

    def _number(self, key: str) -> int | None:
        text = self.focus.get(key, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None

    @cached_property
    def now(self) -> float:
        return self._folder.console.now().timestamp()

    @cached_property
    def table_in_focus(self) -> int:
        return self.station.table or self._number("table") or 1

    @cached_property
    def log(self) -> list[LogEntry]:
        log = self._folder.console.log(self.station)
        if self.page != "log":
            return log.latest(self.log_page)
        words, team = self.focus.get("q", "")[:MAX_SEARCH], self.focus.get("team") or None
        search = Search(words, team, self._number("table"), self._number("turn"))
        return log.latest(self.log_page, self._number("before"), search)

    @cached_property
    def undo(self) -> LogEntry | None:
        table = self._number("table") if self.station.sees_all and self.page == "table" else None
        return self._folder.console.log(self.station).to_undo(table, self.signed)

    @cached_property
    def statement(self) -> list[StatementLine]:
        account = self.station.team or self.focus.get("team", "")
        return self._folder.console.log(self.station).statement(account)

    @cached_property
    def form(self) -> forms.Form | None:
        return forms.form(self._folder.console.game.commands, self.station, self._view, self.focus)

    @cached_property
    def form_topics(self) -> dict[str, dict[str, tuple[str, str]]]:
        return forms.listing(self._folder.console.game.commands, self.station)

    @cached_property
    def join_cards(self) -> JoinCards | None:
        return join_cards(self._folder, self._addresses) if self.station.role == "game" else None

    @cached_property
    def kit(self) -> Catalogue | None:
        return Catalogue.of(self._folder, self._addresses) if self.station.role == "game" else None

    @cached_property
    def pack_changes(self) -> list[str]:
        return self._folder.pack_changes if self.station.role == "game" else []


class Screen:
    def __init__(
        self, folder: GameFolder, addresses: list[str], station: Station, focus: Mapping[str, str]
    ) -> None:
        self._game = folder.console.game.id
        pages = PAGES[self._game][station.role]
        self._page = focus.get("page", pages[0])
        if self._page not in pages:
            raise Forbidden(f"{station.name} has no such page.")
        looks_at = {key: value for key, value in focus.items() if key != "signed"}
        self._sources = partial(
            Sources, folder, addresses, station, pages, self._page, looks_at, focus.get("signed")
        )
        self._inputs: dict[str, dict[str, Any]] = {}
        self.fragments: dict[str, str] = {}

    def whole_page(self) -> str:
        sources = self._sources()

        def fragment(name: str) -> Markup:
            self._draw(name, sources)
            wrapper = Markup('<div id="fragment-{}" class="fragment">{}</div>')
            return wrapper.format(name, Markup(self.fragments[name]))

        page = f"{self._game}/{self._page}.html"
        names = sources.read(f"{self._game}/frame.html") | sources.read(page)
        return TEMPLATES.get_template(page).render(names, fragment=fragment)

    def changes(self) -> dict[str, str]:
        """The fragments that look different now."""
        sources, before = self._sources(), dict(self.fragments)
        for name in before:
            self._draw(name, sources)
        return {name: html for name, html in self.fragments.items() if html != before[name]}

    def _draw(self, name: str, sources: Sources) -> None:
        template = f"{self._game}/fragments/{name}.html"
        inputs = sources.read(template)
        if inputs != self._inputs.get(name):
            self.fragments[name] = TEMPLATES.get_template(template).render(inputs)
            self._inputs[name] = inputs
