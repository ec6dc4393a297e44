"""The figures that play itself follows when they change, such as a stock or a turn's length."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Annotated

from pydantic import Field, JsonValue

from umpire.engine.fields import FREE_TEXT, Id
from umpire.engine.immutable import find
from umpire.engine.lines import Line, public
from umpire.engine.refusals import Refusal
from umpire.engine.stations import GAME_UMPIRE
from umpire.text.words import listed
from umpire.urr.base import Command, Event, Tap
from umpire.urr.economy import books, sites
from umpire.urr.pack import Pack
from umpire.urr.pack.goods import CROPS
from umpire.urr.pack.setup_figures import LAST_TURN, MINUTES, STORM_KEEPS, Value
from umpire.urr.setup import limits
from umpire.urr.state import State, Turn
from umpire.urr.state.settings import Settings, is_sound
from umpire.urr.state.week import Party
from umpire.urr.time import timetable


def _keeps_its_length(state: State) -> bool:
    """The long turn has a length of its own, which an ordinary turn's does not touch."""
    return state.clock.started and not timetable.is_long(state.turn)


def _turn(state: State, new: Pack) -> Turn:
    if not _keeps_its_length(state) or new.turns.minutes == state.pack.turns.minutes:
        return state.turn
    length_s = timetable.length_s(state.turn, state.pack.turns)
    return replace(state.turn, pace=length_s / (new.turns.minutes * 60))


def _crops(state: State, new: Pack) -> Mapping[str, int]:
    """Once fields differ, each changes in proportion, so that a burnt one stays bare."""
    crops = state.lying[CROPS]
    if crops == sites.at_the_start(state.pack)[CROPS]:
        return sites.at_the_start(new)[CROPS]
    standing = sum(crops.values())
    weights = crops if standing else dict.fromkeys(crops, 1)
    return sites.shared_out(standing + new.food.crops - state.pack.food.crops, weights)


def _parties(state: State, new: Pack) -> Mapping[str, Party]:
    """A party keeps the hits that it has taken, but none is destroyed or brought back."""
    change = new.raids.party_steps - state.pack.raids.party_steps
    return {
        key: replace(party, steps=max(party.steps + change, 1)) if party.steps else party
        for key, party in state.parties.items()
    }


def with_day_reset(state: State, figures: Collection[str]) -> State:
    """A new value for these replaces any earlier remedy for running late."""
    if MINUTES in figures:
        state = state.with_day(pace=1)
    return state.with_day(last_turn=None) if LAST_TURN in figures else state


def adjusted(state: State, new: Pack) -> State:
    """What is on the table follows the new pack's figures by the difference."""
    return replace(
        state,
        turn=_turn(state, new),
        traders=state.traders + new.food.traders_stock - state.pack.food.traders_stock,
        lying={**state.lying, CROPS: _crops(state, new)},
        parties=_parties(state, new),
    )


def told(state: State, figures: Mapping[str, Value]) -> Iterator[Line]:
    for key, value in figures.items():
        figure = state.settings.figures[key]
        yield Line(figure.sentence(state.settings.value(key), value), figure.readers)
    if MINUTES in figures and _keeps_its_length(state):
        yield public(f"Turn {state.turn.number} keeps the length that it began with.")
    if MINUTES in figures and state.day.pace != 1:
        yield public("Turns are no longer shortened to finish by a set time.")
    if LAST_TURN in figures and state.day.last_turn:
        yield public(f"Turn {figures[LAST_TURN]} will be the last.")


class SetupChanged(Event):
    tag = "setup_changed"
    figures: dict[str, Value]

    def apply(self, state: State) -> State:
        settings = state.settings.changed(self.figures)
        state = adjusted(with_day_reset(state, self.figures), settings.pack)
        return replace(state, pack=settings.pack, laid_over=settings)

    def tell(self, state: State) -> Iterator[Line]:
        return told(state, self.figures)


def check_limits(tap: Tap, new: Settings, figures: Collection[str]) -> None:
    faults = [*limits.of_tables(tap.state, new), *limits.of_stocks(tap.state, new, figures)]
    # These limits depend on the turn, and must not block an undo that changes it.
    if not tap.replaying:
        faults += limits.of_time(tap.state, new, figures, tap.time)
    if faults:
        raise Refusal("\n".join(faults))


def restock(tap: Tap, old: Pack) -> None:
    for team, resource in product(tap.state.pack.teams, books.RESOURCES):
        if team in old.teams:
            change = tap.state.pack.teams[team].stock[resource] - old.teams[team].stock[resource]
            books.correct(tap, team, resource, change, "Starting stock changed")


class ChangeSetup(Command):
    """Play by these figures from now on. Null stands for the pack's own."""

    tag = "change_setup"
    label = "Change the setup"
    stations = GAME_UMPIRE
    undoable = False

    figures: Annotated[dict[Id, JsonValue], Field(max_length=200), FREE_TEXT]
    """Such as `{"turns.minutes": 25}`, by the keys in the view’s `setup.groups`. `null` is the
    pack’s own value, and `""` is no date. It is refused if nothing changes."""

    def decide(self, tap: Tap) -> None:
        before, changes = tap.state, self._changes(tap.state.settings)
        if not changes:
            raise Refusal("The game is already set up like that, so there is nothing to save.")
        new = before.settings.changed(changes)
        check_limits(tap, new, changes)
        if not is_sound(new.pack):
            raise Refusal(_misfit(before.settings, changes))
        tap.emit(SetupChanged(figures=changes))
        restock(tap, before.pack)

    def _changes(self, settings: Settings) -> dict[str, Value]:
        changes: dict[str, Value] = {}
        # What a storm keeps is counted in the turn's minutes, so those are settled first.
        for key in sorted(self.figures, key=lambda key: key == STORM_KEEPS):
            figure, given = find(settings.figures, key, "figure"), self.figures[key]
            so_far = settings.changed(changes) if key == STORM_KEEPS else settings
            value = so_far.own(key) if given is None else figure.read(given)
            if value != so_far.value(key):
                changes[key] = value
        return changes


def _misfit(settings: Settings, changes: Mapping[str, Value]) -> str:
    alone = [key for key in changes if not is_sound(settings.changed({key: changes[key]}).pack)]
    figures = (settings.figures[key] for key in alone or changes)
    named = listed(
        f"“{figure.label}” at {figure.in_words(changes[figure.key])}" for figure in figures
    )
    return f"The rest of the pack does not fit with {named}. Try something nearer the pack’s own."
