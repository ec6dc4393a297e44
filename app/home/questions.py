"""Asking before Home does what cannot be taken back, or when there are several ways on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from app.home.host import Host


@dataclass(frozen=True, slots=True)
class Answer:
    """A button that posts these fields."""

    label: str
    fields: Mapping[str, object]
    note: str = ""
    action: str = ""
    """By default, the address that asked."""


class Question(Exception):
    """A route raises it, and it is shown as a page. Going back to Home is always an answer."""

    def __init__(self, title: str, paragraphs: Sequence[str], *answers: Answer) -> None:
        self.title, self.paragraphs, self.answers = title, paragraphs, answers


def confirm(form: Mapping[str, str], title: str, paragraphs: Sequence[str], label: str) -> None:
    """Returns if the form has been confirmed, and otherwise asks."""
    if "sure" not in form:
        raise Question(title, paragraphs, Answer(label, {**form, "sure": "yes"}))


def confirm_closing(
    form: Mapping[str, str], host: Host, label: str, but: Path | None = None
) -> None:
    """Fifty people may be playing the game that is open. A practice game just goes."""
    if (served := host.real_game) and served.folder.path != but:
        console = served.folder.console
        text = "Every screen in the hall stops until it is opened again. Nothing is lost."
        confirm(form, f"Close “{console.game.title(console.state)}”?", [text], label)


def confirm_leaving_standby(
    form: Mapping[str, str], host: Host, action: str, kept: Mapping[str, str]
) -> None:
    """A laptop never serves a real game while it stands by."""
    if host.standby.status and "stop_standing_by" not in form:
        text = "It cannot serve a game at the same time. Its copy is kept, as far as it has got."
        fields = {**kept, "stop_standing_by": "yes"}
        answer = Answer("Stop standing by, and open the game", fields, action=action)
        raise Question("This laptop is standing by", [text], answer)
