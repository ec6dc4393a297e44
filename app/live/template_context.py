"""What a template can read: the parts of its station's view, and what is named here."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from jinja2.utils import missing

from app.console.joining import join_cards
from app.console.log import ALL, MAX_SEARCH, LogEntry, Search, StatementLine
from app.features.kit import downloads
from app.features.kit.jobs import Catalogue, remembered
from app.features.practice.facts import Practice
from app.features.rendering import Lookup, own_or_shared
from app.features.report import choices
from app.games import GAMES
from app.live import forms
from app.live.status import ServerStatus
from app.storage.database import Damaged, DiskError
from app.system import bundled
from printables.kit.documents import JoinCard
from umpire.engine.entries import FOR_TURN
from umpire.engine.refusals import Forbidden
from umpire.engine.stations import Station, player_station
from umpire.engine.tap import Command
from umpire.engine.views import BaseView

FOR_THE_GAME_UMPIRE: Mapping[str, Callable[[ServerStatus], object]] = {
    "join_cards": lambda status: join_cards(status.folder, status.laptop.addresses),
    "kit": lambda status: Catalogue.of(status.folder, status.laptop.addresses),
    "paper": lambda status: remembered(status.folder).paper,
    "report_has_names": lambda status: choices.remembered(status.folder.settings).names,
    "editor": lambda status: status.editors.current(),
    "saves": lambda status: status.draft.history,
    "play_has_begun": lambda status: status.folder.console.game.begun(status.folder.console.state),
    "pack_changes": lambda status: status.folder.source.changes,
    "amendment_refusal": lambda status: status.folder.source.refusal,
    "pack_offer": lambda status: status.folder.source.offer,
    "pack_problem": lambda status: status.folder.source.problem,
    "unsaved_changes": lambda status: status.draft.changes and status.editors.current().changes,
    "last_save": lambda status: next((save.seq for save in status.draft.history), 0),
    "downloads_version": lambda status: downloads.version(status.folder, status.laptop.addresses),
    "taken_up": lambda status: status.folder.source.taken_up,
    "stations": lambda status: status.folder.console.stations,
    "devices": lambda status: status.devices.views(),
    "checks": lambda status: status.checks,
    "alarms": lambda status: [check for check in status.checks if check.verdict == "alarm"],
    "copies": lambda status: status.copy_statuses,
}
"""No other station's template knows these names."""


@cache
def _names_in(view: type) -> frozenset[str]:
    return frozenset(dir(view)).difference(dir(BaseView))


class TemplateContext:
    """Only a plain `property` is checked for changes. All else is constant for a screen."""

    log_page = 40
    log_at_a_glance = 12
    statement_at_a_glance = 12

    def __init__(self, status: ServerStatus, station: Station, focus: Mapping[str, str]) -> None:
        self._status, self._folder, self._console = status, status.folder, status.folder.console
        self.viewer = station
        self.station = station.reads_as
        """Fragments know only this of a player, so that a whole team's can be drawn once."""
        self.pages = GAMES[self._console.game.id].PAGES[station.role]
        self.page = focus.get("page", self.pages[0])
        self.focus = {key: value for key, value in focus.items() if key != "signed"}
        self.signed = focus.get("signed")
        """Whose device this is, if it has said."""
        if self.page not in self.pages:
            raise Forbidden(f"{station.name} has no such page.")

    def lookup(self, now: datetime | None = None) -> Lookup:
        view = self._console.view(self.viewer, now)
        if turn := self._number(FOR_TURN):
            view = view.as_of_turn(turn)
        self._view = view
        kind: type = type(view)
        in_view = _names_in(kind)

        def value_of(name: str) -> object:
            if name in in_view:
                return getattr(view, name)
            try:
                if name in FOR_THE_GAME_UMPIRE and self.station.role == "game":
                    return FOR_THE_GAME_UMPIRE[name](self._status)
                return getattr(self, name) if name in _OWN_NAMES else missing
            except (DiskError, Damaged) as error:
                # The state is in memory, so a damaged file costs a screen only its log.
                self._console.disk.note_failure(error)
                return ()

        return value_of

    def _own_commands(self) -> list[type[Command[Any]]]:
        """Even the names of other stations' commands could spoil the game."""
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
        return self._status.practice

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
            return log.to_undo(self.table_in_focus)  # A free table can undo its closing.
        return log.to_undo(signed=self.signed, about=shown)

    @property
    def statement(self) -> list[StatementLine]:
        """It has one more line than is shown, so that the template can tell that there are more."""
        account = self.station.team or self.focus.get("team", "")
        limit = ALL if "whole" in self.focus else self.statement_at_a_glance + 1
        return self._console.log(self.station).statement(account, limit)

    @property
    def player_card(self) -> JoinCard | None:
        """Of the player in focus, for the game umpire."""
        theirs = self._console.player_stations.get(player_station(self.focus.get("player", "")))
        if theirs is None or self.station.role != "game":
            return None
        return next(
            iter(join_cards(self._folder, self._status.laptop.addresses, [theirs]).cards), None
        )

    @property
    def form(self) -> forms.Form | None:
        return forms.form(self._console.game.commands, self.station, self._view, self.focus)

    @cached_property
    def form_topics(self) -> dict[str, dict[str, tuple[str, str]]]:
        commands, state = self._console.game.commands, self._console.state
        used = {tag: kind for tag, kind in commands.items() if kind.is_used(state)}
        return forms.listing(used, self.station)


_OWN_NAMES = frozenset({"station", "pages", "page", "focus", "signed", *dir(TemplateContext)})
CONSTANT_NAMES = {
    name for name in _OWN_NAMES if not isinstance(vars(TemplateContext).get(name), property)
}
