"""A screen is a page of fragments. Each is drawn again only when what it reads has changed."""

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any

from markupsafe import Markup

from app import forms
from app.checks import Check
from app.copies.standing import Standing
from app.devices import DeviceView
from app.games import PAGES
from app.joining import JoinCards, join_cards
from app.log import ALL, MAX_SEARCH, LogEntry, Search, StatementLine
from app.printing import Catalogue
from app.rendering import TEMPLATES, inputs_of
from app.venue import Venue
from umpire.refusals import Forbidden
from umpire.stations import Station


class Sources:
    """What a template can read besides the view's parts. A cached one never changes."""

    log_page = 40
    log_at_a_glance = 12
    statement_at_a_glance = 12

    def __init__(self, venue: Venue, station: Station, focus: Mapping[str, str]) -> None:
        self._venue, self._console = venue, venue.console
        self.station = station
        self.pages = PAGES[venue.console.game.id][station.role]
        self.page = focus.get("page", self.pages[0])
        self.focus = {key: value for key, value in focus.items() if key != "signed"}
        self.signed = focus.get("signed")
        """Whose device this is, if it has said."""
        if self.page not in self.pages:
            raise Forbidden(f"{station.name} has no such page.")

    def read(self, names: frozenset[str], now: datetime | None = None) -> dict[str, Any]:
        """Any other name is one of the templates' globals."""
        self._view = view = self._console.view(self.station, now)
        ours = names & _OURS
        theirs = (names & vars(type(view)).keys()) - ours
        return {n: getattr(view, n) for n in theirs} | {n: getattr(self, n) for n in ours}

    def _number(self, key: str) -> int | None:
        text = self.focus.get(key, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None

    @property
    def now(self) -> float:
        return self._console.now().timestamp()

    @cached_property
    def game_id(self) -> str:
        """So that what a device kept from one game is never sent to another."""
        return next(self._console.journal.rows("seq = 1")).at

    @cached_property
    def cannot_wait(self) -> list[str]:
        return [tag for tag, kind in self._console.game.commands.items() if not kind.can_wait]

    @cached_property
    def table_in_focus(self) -> int:
        return self.station.table or self._number("table") or 1

    @property
    def log(self) -> list[LogEntry]:
        log = self._console.log(self.station)
        if self.page != "log":
            return log.recent(self.log_at_a_glance)
        words, team = self.focus.get("q", "")[:MAX_SEARCH], self.focus.get("team") or None
        search = Search(words, team, self._number("table"), self._number("turn"))
        return log.recent(self.log_page, self._number("before"), search)

    @property
    def undo(self) -> LogEntry | None:
        table = self._number("table") if self.station.sees_all and self.page == "table" else None
        return self._console.log(self.station).to_undo(table, self.signed)

    @property
    def statement(self) -> list[StatementLine]:
        """One line more than is shown at a glance, to tell that there are more."""
        account = self.station.team or self.focus.get("team", "")
        limit = ALL if "whole" in self.focus else self.statement_at_a_glance + 1
        return self._console.log(self.station).statement(account, limit)

    @property
    def form(self) -> forms.Form | None:
        return forms.form(self._console.game.commands, self.station, self._view, self.focus)

    @cached_property
    def form_topics(self) -> dict[str, dict[str, tuple[str, str]]]:
        return forms.listing(self._console.game.commands, self.station)

    # The rest is for the game umpire alone.

    @property
    def join_cards(self) -> JoinCards | None:
        return join_cards(self._venue.folder, self._venue.addresses) if self._is_game else None

    @property
    def kit(self) -> Catalogue | None:
        return Catalogue.of(self._venue.folder, self._venue.addresses) if self._is_game else None

    @property
    def pack_changes(self) -> list[str]:
        return self._venue.folder.pack_changes if self._is_game else []

    @property
    def stations(self) -> Mapping[str, Station]:
        return self._console.stations if self._is_game else {}

    @property
    def devices(self) -> list[DeviceView]:
        return self._venue.devices.views() if self._is_game else []

    @property
    def checks(self) -> list[Check]:
        return self._venue.checks if self._is_game else []

    @property
    def copies(self) -> list[Standing]:
        return self._venue.standings if self._is_game else []

    @property
    def alarms(self) -> list[Check]:
        return [check for check in self.checks if check.verdict == "alarm"]

    @property
    def _is_game(self) -> bool:
        return self.station.role == "game"


_OURS = frozenset({"station", "pages", "page", "focus", "signed", *dir(Sources)})


class Screen:
    def __init__(self, venue: Venue, station: Station, focus: Mapping[str, str]) -> None:
        self._game = venue.console.game.id
        self._drawings = venue.drawings
        self._sources = Sources(venue, station, focus)
        self._reads: dict[str, frozenset[str]] = {}
        self._all_read: frozenset[str] = frozenset()
        self._inputs: dict[str, Any] = {}
        self.fragments: dict[str, str] = {}

    def whole_page(self) -> str:
        def fragment(name: str) -> Markup:
            self._reads[name] = inputs_of(self._template(name))
            self._all_read |= self._reads[name]
            self._inputs |= self._sources.read(self._reads[name])
            self.fragments[name] = self._draw(name, self._inputs)
            wrapper = Markup('<div id="fragment-{}" class="fragment">{}</div>')
            return wrapper.format(name, Markup(self.fragments[name]))

        page = f"{self._game}/{self._sources.page}.html"
        names = self._sources.read(inputs_of(f"{self._game}/frame.html") | inputs_of(page))
        return TEMPLATES.get_template(page).render(names, fragment=fragment)

    def changes(self, now: datetime | None = None) -> dict[str, str]:
        """The fragments that look different now."""
        before, inputs = self._inputs, self._sources.read(self._all_read, now)
        differ = {n for n, value in inputs.items() if value is not before[n] and value != before[n]}
        stale = (name for name, reads in self._reads.items() if not reads.isdisjoint(differ))
        drawn = {name: self._draw(name, inputs) for name in stale} if differ else {}
        changed = {name: html for name, html in drawn.items() if html != self.fragments[name]}
        self._inputs = inputs
        self.fragments |= changed
        return changed

    def _template(self, fragment: str) -> str:
        return f"{self._game}/fragments/{fragment}.html"

    def _draw(self, name: str, inputs: Mapping[str, Any]) -> str:
        its_own = {n: inputs[n] for n in self._reads[name] if n in inputs}
        return self._drawings.of(self._template(name), its_own)
