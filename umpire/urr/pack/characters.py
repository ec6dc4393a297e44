"""The roles, their personal powers, and the conditions that befall them or an area."""

from typing import Literal

from pydantic import Field

from umpire.engine.fields import Count, Few, Key, Name, Text
from umpire.packs.provenance import WithProvenance
from umpire.urr.pack.terms import Power, Span, Words

Deed = Literal["rituals", "talks", "duels", "travel", "presence", "movement"]
"""What a condition can bar."""


class Role(WithProvenance):
    name: Name
    team: Key
    """Whose character it is."""
    powers: tuple[Power, ...] = Field(default=(), title="In a duel")
    """Presets for a duel."""
    personal_powers: tuple[Key, ...] = ()
    """For the role’s sheet. They are keys of `powers.toml`."""
    purse: Count | None = None
    """The gold that the role starts with as its own. Without it, the role has no purse."""
    spare: bool = False
    """Out of play until somebody is cast or recast in it."""
    priority: Few = 3
    """Lower numbers are filled first."""
    aims: Words = ""
    """A few sentences for the player."""
    leads_rituals: bool = False
    """Casts those of the team’s spells that name no `casters`, so that a death is pointed out."""
    other_names: tuple[Name, ...] = ()
    """What a cast list may call the role, besides its name. Its key will do too."""


class PersonalPower(WithProvenance):
    name: Name
    text: Text = Field(title="Description")
    """What its holder reads."""
    inflicts: Key | None = None
    """A condition that it puts on the character at whom it is aimed."""


class Condition(WithProvenance):
    name: Name
    on: Literal["character", "area"] = Field(title="Befalls")
    """What it can befall."""
    text: Words = Field(default="", title="Description")
    """What it means at the table."""
    bars: tuple[Deed, ...] = ()
    """What an umpire is warned of: `movement` into or out of an area, the rest for a character.
    Without `presence` they are no officer, are in no riot, and neither use nor suffer a power."""
    ended_by: Words = ""
    """What ends it, in words. A spell does so with `cures`, and an umpire at any time."""
    span: Span = Field(default="game", title="Duration")
    """[How long](rules-week.md#lasting-effects) it lasts, if nothing ends it."""
