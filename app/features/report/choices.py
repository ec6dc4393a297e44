"""What the game umpire has chosen for the report, which the game's folder remembers."""

from app.storage.database import Settings
from umpire.engine.fields import Flag, Model

SETTING = "report"


class Choices(Model):
    names: bool = True
    ticked: tuple[str, ...] = ()
    """The typed texts that were read, and may be published."""


class Change(Model):
    """A field that is omitted keeps its value."""

    names: Flag | None = None
    tick: tuple[str, ...] = ()
    untick: tuple[str, ...] = ()


def remembered(settings: Settings) -> Choices:
    return Choices.model_validate_json(settings.get(SETTING) or "{}")


def change(settings: Settings, asked: Change) -> Choices:
    was = remembered(settings)
    now = Choices(
        names=was.names if asked.names is None else asked.names,
        ticked=tuple(sorted({*was.ticked, *asked.tick} - {*asked.untick})),
    )
    settings.set(SETTING, now.model_dump_json())
    return now
