"""Beginning a game again: one first entry that loads its pack and restores what was prepared."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from umpire.engine.entries import Entry, entry_of, fold
from umpire.engine.fields import Model
from umpire.engine.game import Game, Step
from umpire.engine.immutable import rewritten
from umpire.engine.lines import private
from umpire.engine.stations import CONSOLE
from umpire.engine.tap import ID_NUMBER, S, Tap

TYPED = "typed"
"""The key under which a first entry's choices list the typed texts that it carries over."""
TYPED_FIELDS = frozenset({"name", "ruler", "text"})
STRUCK_OUT = "…"
RULER, ANY_RULER = "ruler", "Its Ruler"
"""A Ruler’s name that was typed on a screen is often the player’s own."""

_WORD = re.compile(r"[^\W\d_]{2,}")


def id_offset(first_choices: Mapping[str, Any]) -> int:
    """What a game adds to an entry's number to make its ids, to avoid those carried over."""
    return int(first_choices.get(ID_NUMBER, 1)) - 1


def first_entry(
    game: Game[S], blank: S, played: Sequence[Entry[S]], now: datetime, *, new_event: bool
) -> Entry[S]:
    """`played` are the old game's entries that were not undone. A new event keeps no person."""
    steps, state = [], blank
    for entry in played:
        state = fold(state, [entry])
        steps.append(Step(entry.events, state))
    pack = game.pack(state)
    names = {name for step in steps for name in game.people(step.state)}
    names |= {entry.signed for entry in played if entry.signed}
    without_names = name_remover(names if new_event else (), pack)
    typed: set[str] = set()

    def carried(text: str, path: str) -> str:
        if path.rpartition(".")[2] in TYPED_FIELDS:
            typed.add(text := without_names(text))
        return text

    tap, load = Tap(game.blank(pack), CONSOLE, 1, now, lambda: 1), game.load_pack(pack)
    tap.run(load)
    commands = [load]
    if changes := game.changed_on_screen(state):
        changes = [_with_name(change, without_names) for change in changes]
        changes = [_without_rulers(change) for change in changes] if new_event else changes
        commands.append(game.edit_pack(changes))
        tap.replaying = True
        tap.run(commands[1])
    tap.lines.append(private("It begins again from an earlier game, with what was set up there."))
    draft = Tap(tap.state, CONSOLE, 1, now, tap.die)
    game.carry_over(draft, steps, new_event)
    for event in draft.events:
        tap.emit(rewritten(event, event.tag, carried))
    tap.choices[TYPED] = sorted(typed)
    tap.choices[ID_NUMBER] = id_offset(played[0].choices) + played[-1].seq + 1
    return entry_of(tap, commands, game.turn(tap.state))


def _with_name(change: Any, without_names: Callable[[str], str]) -> Any:
    """An event is often named after a person. The rest is the pack's own text."""
    is_name = change.keys == ("name",)
    return change.model_copy(update={"new": without_names(change.new)}) if is_name else change


def _without_rulers(change: Any) -> Any:
    if change.keys[-1:] == (RULER,):
        return change.model_copy(update={"new": change.old or ANY_RULER})
    if isinstance(change.new, dict) and isinstance(change.new.get(RULER), str):
        return change.model_copy(update={"new": change.new | {RULER: ANY_RULER}})
    return change


def name_remover(names: Collection[str], pack: Model, by_word: bool = True) -> Callable[[str], str]:
    """Strikes out each name and each word of one, unless the pack says it too, as with “Will”."""
    in_the_pack = pack.model_dump_json(exclude={"pictures"}).lower()

    def pattern(text: str) -> str:
        words = r"\s+".join(map(re.escape, text.split()))
        return rf"(?i:(?<![a-z]){words}(?![a-z]))"

    ordinary = set(_WORD.findall(in_the_pack))
    words = {word for name in names for word in _WORD.findall(name) if word.lower() not in ordinary}
    whole = {name for name in names if " " in name and name.lower() not in in_the_pack}
    found = "|".join(
        map(pattern, sorted(whole | words if by_word else whole, key=len, reverse=True))
    )
    return lambda text: re.sub(found, STRUCK_OUT, text) if found else text
