"""Standing by: following another laptop into a folder of the library, in a thread."""

import logging
import re
import time
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Literal

from pydantic import BaseModel

from app.console.folder import AlreadyRunning
from app.features.copies import files, following
from app.features.copies.client import AccessDenied, ConsoleClient, NoAnswer
from app.features.copies.files import Position
from app.features.copies.following import Progress
from app.features.copies.replica import FolderConflict
from app.home.library import Library
from app.system import private, waiting
from app.system.addresses import DEFAULT_PORT
from app.system.awake import KeepAwake
from app.system.problems import Problem

NOTE = "stand-by.json"
FORGOTTEN_AFTER_S = 2 * 24 * 3600
"""After the event, the address belongs to somebody else, who should not be sent the code."""
LAST_CALL_S = 1.5
"""How long Take over waits to hear whether the first laptop is still there."""

logger = logging.getLogger(__name__)


class Note(BaseModel):
    """What a restart of Home needs, to carry on."""

    link: str
    folder: str | None = None


@dataclass(frozen=True, slots=True)
class Status:
    address: str
    state: Literal["joining", "current", "behind", "lost", "stuck", "denied"] = "joining"
    cause: str = ""
    path: Path | None = None
    kept: Path | None = None
    """An earlier copy that had entries of its own, and was left as it is."""


def link_from(address: str, code: str) -> str:
    """Either box may hold the whole link. A code that is typed beside one takes its place."""
    address, code = _tidied(address), _tidied(code)
    if "/join/" in code:
        address, code = code, ""
    scheme, _, rest = address.rpartition("://")
    host, _, path = rest.partition("/")
    code = code or (path.removeprefix("join/").strip("/") if path.startswith("join/") else "")
    if not re.fullmatch(r"([\w.-]+|\[[\da-fA-F:]+\])(:[1-9]\d{0,4})?", host, re.ASCII):
        raise Problem("Give the address as the first laptop’s Ready page shows it.")
    if not re.fullmatch(r"[A-Za-z\d-]+", code, re.ASCII):
        raise Problem("Give the game umpire’s code, which the first laptop’s Ready page shows.")
    port = "" if scheme or re.search(r":\d+$", host) else f":{DEFAULT_PORT}"
    return f"http://{host}{port}/join/{code}"


def _tidied(typed: str) -> str:
    """Without what a keyboard, a chat or a sentence adds: spaces, quotes and other dashes."""
    kinds = ((c, unicodedata.category(c)) for c in unicodedata.normalize("NFKC", typed))
    kept = ("-" if kind == "Pd" else c for c, kind in kinds if kind[0] not in "CZ")
    return "".join(kept).strip("\"'“”\u2018’<>.,;")


class Standby:
    def __init__(self, library: Library) -> None:
        self.status: Status | None = None
        """None unless this laptop is standing by."""
        self._library, self._note = library, library.path / NOTE
        self._lock, self._stopping = RLock(), Event()
        self._thread: Thread | None = None
        self._link = ""

    def resume(self) -> None:
        """As before Home last stopped. The first laptop may be gone by now."""
        with suppress(OSError, ValueError, Problem):
            if time.time() - self._note.stat().st_mtime > FORGOTTEN_AFTER_S:
                self.stop()
                return
            note = Note.model_validate_json(self._note.read_bytes())
            path = self._library.path / note.folder if note.folder else None
            self.start(note.link, path)

    @staticmethod
    def check(link: str) -> None:
        """A slip in what was typed is refused at once, before anything is changed."""
        try:
            ConsoleClient(link).join()
        except NoAnswer as no_answer:
            raise Problem(
                f"{no_answer} Check the address, and that both laptops are on the same Wi-Fi."
            ) from None

    def start(self, link: str, path: Path | None = None) -> None:
        client = ConsoleClient(link, self._stopping)
        with self._lock:
            self.pause()
            path = path or (self.status.path if self.status else None)
            self._link, self.status = link, Status(client.address, path=path)
            self._remember(path)
            self._stopping.clear()
            self._thread = Thread(target=self._run, args=[client], name="standby", daemon=True)
            self._thread.start()

    def is_still_answered(self) -> bool:
        """Asks again, since the first laptop may have gone or come back in the last second."""
        if self.status is None:
            return False
        try:
            waiting.within(LAST_CALL_S, self._link, ConsoleClient(self._link).join)
        except (NoAnswer, TimeoutError):
            return False
        except AccessDenied:
            pass  # It has replaced the game umpire's key, and plays on.
        return True

    def pause(self) -> None:
        """Until Home next starts. It returns once nothing more will be written."""
        with self._lock:
            self._stopping.set()
            if self._thread:
                self._thread.join()

    def stop(self) -> None:
        with self._lock:
            self.pause()
            self.status = None
            self._note.unlink(missing_ok=True)

    def _run(self, client: ConsoleClient) -> None:
        with KeepAwake().running():
            self._keep_trying(client)

    def _keep_trying(self, client: ConsoleClient) -> None:
        tried: set[Path] = set()
        while not self._stopping.is_set():
            try:
                client.join()
                self._follow(client, tried)
            except NoAnswer as no_answer:
                self._show(state="lost", cause=str(no_answer))
            except AccessDenied:
                if self.status and self.status.path:
                    following.revoke_game_key(self.status.path)
                self._show(state="denied")
                return
            except AlreadyRunning:
                self._show(state="stuck", cause="another console is using its folder")
            except files.FAILURES as failure:
                self._show(state="stuck", cause=files.reason(failure))
            except Exception:
                logger.exception("Standing by has failed, and will be tried again")
                self._show(state="stuck", cause="the console has a fault")
            self._stopping.wait(following.RETRY_AFTER_S)

    def _follow(self, client: ConsoleClient, tried: set[Path]) -> None:
        """Into the folder that this game has here, or a new one if that must be left alone."""
        game_id = next((row.at for row in client.after(Position()).entry), None)
        known = [game.path for game in self._library.folders_of(game_id) if game.path not in tried]
        last = self.status.path if self.status else None
        if last and last not in tried and (last in known or not files.has_game_files(last)):
            known.insert(0, last)
        path = known[0] if known else self._library.new_folder("stand-by")
        self._remember(path)
        self._show(path=path)
        replica = following.replica_in(path, client)
        try:
            for progress in following.keep_current(client, replica, self._stopping):
                self._show_progress(progress)
        except FolderConflict as conflict:
            if conflict.diverged or not files.summary(path):  # Not if it has gone to another game.
                tried.add(path)
            self._show(state="joining", kept=path if conflict.diverged else None)

    def _show_progress(self, progress: Progress) -> None:
        if isinstance(progress, int):
            self._show(state="behind" if progress else "current", cause="")
        elif isinstance(progress, NoAnswer):
            self._show(state="lost", cause=str(progress))
        else:
            self._show(state="stuck", cause=files.reason(progress))

    def _show(self, **changes: object) -> None:
        assert self.status
        self.status = replace(self.status, **changes)  # type: ignore[arg-type]

    def _remember(self, path: Path | None) -> None:
        with suppress(OSError):
            private.make_folder(self._library.path)
            private.make_file(self._note)
            note = Note(link=self._link, folder=path.name if path else None)
            self._note.write_text(note.model_dump_json(), encoding="utf-8")
