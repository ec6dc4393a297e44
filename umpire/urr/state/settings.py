"""The pack as it was last loaded and the pack in play, with the figures that Setup offers."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from pydantic import ValidationError

from umpire.packs import layers
from umpire.packs.amending import amended, with_standings
from umpire.packs.edits import Change, data_of
from umpire.packs.layers import Merged
from umpire.urr.pack import Pack
from umpire.urr.pack.setup_figures import MINUTES, STORM_KEEPS, Figure, Value, offered
from umpire.urr.pack.stretching import STRETCHING, stretched
from umpire.urr.pack.turns import Turns


def value_at(pack: Pack, key: str) -> Value:
    found: Any = pack
    for step in key.split("."):
        found = found[step] if isinstance(found, Mapping) else getattr(found, step)
    if key == "date":
        return found.isoformat() if found else ""
    value: Value = found.zfill(5) if key == "starts_at" else found
    return value


def _has(pack: Pack, key: str) -> bool:
    with suppress(KeyError):
        return value_at(pack, key) is not None
    return False


def is_sound(pack: Pack) -> bool:
    with suppress(ValidationError):
        return bool(Pack.model_validate(data_of(pack)))
    return False


def _at_length(pack: Pack, minutes: float, *earlier: Turns) -> Pack:
    if minutes == pack.turns.minutes:
        return pack
    turns = stretched(data_of(pack.turns), minutes, map(data_of, earlier))
    return amended(pack, [Change(keys=("turns",), new=turns)])


@dataclass(frozen=True, slots=True)
class Setting:
    """A figure as the page shows it."""

    key: str
    label: str
    help: str
    kind: str
    unit: str
    units: str
    value: Value
    own: Value
    """What the pack gives."""
    own_in_words: str


@dataclass(frozen=True)
class Settings:
    loaded: Pack
    pack: Pack
    timed: Turns | None = field(default=None, compare=False)
    """The turns when their timing was last changed by hand, and not by stretching."""

    @cached_property
    def figures(self) -> Mapping[str, Figure]:
        """One that was set to nothing is still offered, so that it can be put back."""
        as_loaded = {key: f for key, f in offered(self.loaded).items() if _has(self.pack, key)}
        return as_loaded | offered(self.pack)

    @cached_property
    def groups(self) -> dict[str, dict[str, Setting]]:
        """Cached, because the game umpire's view asks after every tap."""
        groups: dict[str, dict[str, Setting]] = {}
        for key, f in self.figures.items():
            value, own = self.value(key), self.own(key)
            groups.setdefault(f.group, {})[key] = Setting(
                key, f.label, f.help, f.kind, f.unit, f.units, value, own, f.in_words(own)
            )
        return groups

    def value(self, key: str) -> Value:
        return value_at(self.pack, key)

    def own(self, key: str) -> Value:
        """Of what was added in the browser, the pack's own is the one in play."""
        minutes = self.pack.turns.minutes
        pack = _at_length(self.loaded, minutes) if key == STORM_KEEPS else self.loaded
        return value_at(pack if _has(pack, key) else self.pack, key)

    @property
    def earlier_turns(self) -> tuple[Turns, ...]:
        return self.loaded.turns, self.timed or self.pack.turns

    def at_length(self, minutes: float) -> Pack:
        return _at_length(self.pack, minutes, *self.earlier_turns)

    def playing(self, pack: Pack) -> Self:
        is_stretched = pack.turns is self.pack.turns or all(
            getattr(pack.turns, key) == getattr(self.at_length(pack.turns.minutes).turns, key)
            for key in STRETCHING
        )
        return replace(self, pack=pack, timed=self.timed if is_stretched else pack.turns)

    def changed(self, values: Mapping[str, Value]) -> Self:
        """Unchecked."""
        pack = self.at_length(float(values.get(MINUTES, self.pack.turns.minutes)))
        changes = [
            Change(keys=tuple(key.split(".")), new=None if value == "" else value)
            for key, value in values.items()
        ]
        return self.playing(with_standings(amended(pack, changes), self.loaded))

    def figures_changed_in(self, pack: Pack) -> dict[str, Value]:
        """What a storm keeps does not count if it has only stretched."""
        was = self.at_length(pack.turns.minutes)
        values = {key: value_at(pack, key) for key in self.figures if _has(pack, key)}
        return {
            k: v for k, v in values.items() if v != value_at(self.pack if k == MINUTES else was, k)
        }

    def over(self, new: Pack, *, yielding: bool) -> Merged[Pack]:
        """While an amendment is on offer, a screen asks after every tap whether it would fit."""
        last = self._last_merged.get(yielding)
        if last is None or last[0] is not new:
            last = self._last_merged[yielding] = new, self._over(new, yielding)
        return last[1]

    @cached_property
    def _last_merged(self) -> dict[bool, tuple[Pack, Merged[Pack]]]:
        return {}

    def _over(self, new: Pack, yielding: bool) -> Merged[Pack]:
        """All three are first brought to one length of turn, so that stretching is no change."""
        was, ours, theirs = (each.turns.minutes for each in (self.loaded, self.pack, new))
        length = [Change(keys=("turns", "minutes"), old=was, new=ours)] * (was != ours != theirs)
        overtaken = length if yielding and theirs != was else []
        misfits = length if length and not overtaken and not is_sound(_at_length(new, ours)) else []
        minutes = ours if length and not (overtaken or misfits) else theirs
        packs = _at_length(self.loaded, minutes), self.at_length(minutes), _at_length(new, minutes)
        rest = layers.merged(*packs, yielding=yielding)
        pack = rest.pack if rest.pack is new else with_standings(rest.pack, new)
        return Merged(pack, [*overtaken, *rest.overtaken], [*misfits, *rest.misfits])

    def over_as_in_1_0(self, new: Pack, overtaken: tuple[str, ...]) -> Pack:
        """It stored the figures that gave way, and laid the others over the new pack."""
        ours = Settings(self.loaded, self.loaded).figures_changed_in(self.pack)
        kept = {key: value for key, value in ours.items() if key not in overtaken}
        if STORM_KEEPS in kept:
            minutes = float(kept.get(MINUTES, new.turns.minutes))
            kept[STORM_KEEPS] = self.at_length(minutes).turns.storm_keeps_minutes
        return Settings(new, new).changed(kept).pack
