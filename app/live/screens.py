"""A screen is a page of fragments. Each is drawn again only when what it reads has changed."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from jinja2.utils import missing
from markupsafe import Markup

from app.console.joining import JoinCards, join_cards
from app.console.log import ALL, MAX_SEARCH, LogEntry, Search, StatementLine
from app.features.copies.status import CopyStatus
from app.features.kit.jobs import Catalogue
from app.features.practice.facts import Practice
from app.features.rendering import Drawing, Lookup, draw, own_or_shared
from app.features.report import choices
from app.games import GAMES
from app.live import forms
from app.live.checks import Check
from app.live.devices import DeviceView
from app.live.venue import Venue
from app.storage.database import Damaged, DiskError
from app.system import bundled
from umpire.engine.entries import FOR_TURN
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import Station
from umpire.engine.tap import Command


class TemplateContext:
    """What a template can read besides the view's parts. Only a plain property ever changes."""

    log_page = 40
    log_at_a_glance = 12
    statement_at_a_glance = 12

    def __init__(self, venue: Venue, station: Station, focus: Mapping[str, str]) -> None:
        self._venue, self._console = venue, venue.console
        self.station = station
        self.pages = GAMES[venue.console.game.id].PAGES[station.role]
        self.page = focus.get("page", self.pages[0])
        self.focus = {key: value for key, value in focus.items() if key != "signed"}
        self.signed = focus.get("signed")
        """Whose device this is, if it has said."""
        if self.page not in self.pages:
            raise Forbidden(f"{station.name} has no such page.")

    def as_of(self, now: datetime | None = None) -> Lookup:
        view = self._console.view(self.station, now)
        if turn := self._number(FOR_TURN):
            view = view.looking_back(turn)
        self._view = view
        theirs = vars(type(view))

        def lookup(name: str) -> object:
            if name in theirs:
                return getattr(view, name)
            try:
                return getattr(self, name) if name in _OURS else missing
            except (DiskError, Damaged) as error:
                # The state is in memory, so a damaged file costs a screen only its log.
                self._console.disk.note_failure(error)
                return ()

        return lookup

    def _own_commands(self) -> list[type[Command[Any]]]:
        """The very names of the others could spoil the game."""
        commands = self._console.game.commands.values()
        return [kind for kind in commands if self.station.role in kind.stations]

    def _number(self, key: str) -> int | None:
        text = self.focus.get(key, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None

    @property
    def now(self) -> float:
        return self._console.now().timestamp()

    @property
    def game_id(self) -> str:
        return self._console.game_id

    @property
    def practice(self) -> Practice | None:
        return self._venue.practice

    @cached_property
    def frame(self) -> str:
        """The template that a shared page extends."""
        return f"{self._console.game.id}/frame.html"

    @cached_property
    def help(self) -> str:
        """The template that says where in the manual each page is explained."""
        return f"{self._console.game.id}/help.html"

    @cached_property
    def stylesheet(self) -> str:
        return own_or_shared(bundled.STATIC, self._console.game.id, f"{self.page}.css")

    @cached_property
    def cannot_wait(self) -> list[str]:
        return [kind.tag for kind in self._own_commands() if not kind.can_wait]

    @cached_property
    def dated(self) -> list[str]:
        """The commands that a page sends with the turn in which their job was begun."""
        return [kind.tag for kind in self._own_commands() if FOR_TURN in kind.model_fields]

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
        focus = self.focus | {"page": self.page, "table": str(self.table_in_focus)}
        shown = self._console.game.on_screen(self._console.state, self.station, focus)
        log = self._console.log(self.station)
        if self.page == "table" and not shown:
            return log.to_undo(self.table_in_focus)  # Whoever closed its fight can take that back.
        return log.to_undo(signed=self.signed, about=shown)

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
    def report_has_names(self) -> bool:
        return self._is_game and choices.remembered(self._venue.folder.settings).names

    @property
    def pack_changes(self) -> list[str]:
        return self._venue.folder.pack_changes if self._is_game else []

    @property
    def amendment_refusal(self) -> str | None:
        return self._venue.folder.amendment_refusal if self._is_game else None

    @property
    def pack_problem(self) -> str | None:
        return self._venue.folder.pack_problem if self._is_game else None

    @property
    def taken_up(self) -> Sequence[str]:
        return self._venue.folder.taken_up if self._is_game else ()

    @property
    def stations(self) -> Mapping[str, Station]:
        return self._console.stations if self._is_game else {}

    @property
    def devices(self) -> list[DeviceView]:
        return self._venue.devices.views() if self._is_game else []

    @property
    def serve_command(self) -> str:
        return self._venue.folder.command("serve") if self._is_game else ""

    @property
    def checks(self) -> list[Check]:
        return self._venue.checks if self._is_game else []

    @property
    def copies(self) -> list[CopyStatus]:
        return self._venue.standings if self._is_game else []

    @property
    def alarms(self) -> list[Check]:
        return [check for check in self.checks if check.verdict == "alarm"]

    @property
    def _is_game(self) -> bool:
        return self.station.role == "game"


_OURS = frozenset({"station", "pages", "page", "focus", "signed", *dir(TemplateContext)})
_CONSTANT = {name for name in _OURS if not isinstance(vars(TemplateContext).get(name), property)}


class Screen:
    def __init__(self, venue: Venue, station: Station, focus: Mapping[str, str]) -> None:
        self._game = venue.console.game.id
        self._drawings = venue.drawings
        self._context = TemplateContext(venue, station, focus)
        self._drawn: dict[str, Drawing] = {}
        self._inputs: dict[str, object] = {}
        """What any fragment has looked up, and could change."""

    @property
    def fragments(self) -> dict[str, str]:
        return {name: drawing.html for name, drawing in self._drawn.items()}

    def whole_page(self, other_keys: Sequence[Station] = ()) -> str:
        """`other_keys` are the stations that the page offers to sign its browser out of."""
        lookup = self._context.as_of()

        def fragment(name: str) -> Markup:
            wrapper = Markup('<div id="fragment-{}" class="fragment">{}</div>')
            return wrapper.format(name, Markup(self._draw(name, lookup)))

        page = self._template(self._context.page)
        own = {"fragment": fragment, "other_keys": other_keys}
        return draw(page, lambda name: own[name] if name in own else lookup(name)).html

    def changes(self, now: datetime | None = None) -> dict[str, str]:
        """The fragments that look different now."""
        lookup = self._context.as_of(now)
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
        self._inputs |= {n: value for n, value in drawing.inputs.items() if n not in _CONSTANT}
        return drawing.html
