"""A view is a set of named parts, each built when it is first read, and again only if it must be.

State is immutable and shares its unchanged fields. So a part is built from a stand-in that notes
which fields it reads, and holds for as long as those are the very same objects.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, fields
from datetime import datetime
from functools import cache, wraps
from types import GenericAlias
from typing import (
    Any,
    ClassVar,
    Generic,
    ParamSpec,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from umpire.engine.stations import Role, Station
from umpire.engine.tap import S

T = TypeVar("T")
U = TypeVar("U")
P = ParamSpec("P")


class BaseView(Generic[S]):
    """One station's view. It has the parts that a game's subclass names, and nothing else."""

    part_names: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, state: S, station: Station, now: datetime, view_cache: "ViewCache | None" = None
    ) -> None:
        self._state, self._station, self._now = state, station.reads_as, now
        self._viewer = station
        self._view_cache = view_cache or ViewCache()

    def as_of_turn(self, turn: int) -> "BaseView[S]":
        """The view for a page on which a job of an earlier turn is being entered."""
        return self

    def picture_digests(self) -> set[str]:
        """Of the pictures that it shows, which its station may therefore fetch."""
        return set()

    def parts(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.part_names}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseView) and self.parts() == other.parts()

    def _shared(self, build: Callable[[S], T]) -> T:
        return self._view_cache.get(build, build, self._state)

    def _shared_by(self, audience: Hashable, build: Callable[[S, Station], T]) -> T:
        return self._view_cache.get((build, audience), build, self._state, self._station)


class Part(Generic[T]):
    def __init__(
        self,
        build: Callable[..., object],
        read: Callable[[Any], T],
        kind: object = None,
        may_be_none: bool = False,
    ) -> None:
        self._build, self._read, self._kind, self._may_be_none = build, read, kind, may_be_none

    @property
    def kind(self) -> object:
        """Its type, for the API's document."""
        kind: Any = self._kind or get_type_hints(self._build)["return"]
        if get_origin(kind) in (Iterable, Iterator):
            kind = GenericAlias(list, get_args(kind))
        return kind | None if self._may_be_none else kind

    def __set_name__(self, view: type[BaseView[Any]], name: str) -> None:
        self._name = name
        view.part_names = (*view.part_names, name)

    def __get__(self, view: BaseView[Any], _: object = None) -> T:
        value = view.__dict__[self._name] = self._read(view)
        return value


class Deferred:
    """A part that puts off slow work until it is read. Any thread may do that work."""

    def is_pending(self) -> bool:
        raise NotImplementedError

    def finish(self) -> object:
        raise NotImplementedError


def public(build: Callable[[Any], T], kind: object = None) -> Part[T]:
    """A part that is the same for every station. A lambda has no annotation, so needs a `kind`."""
    return Part(build, lambda view: view._shared(build), kind)


def personal(build: Callable[[S, Station], T]) -> Part[T]:
    """A part that is built for each station, by a function that decides what it may know."""
    return Part(build, lambda view: view._shared_by(view._station.id, build))


def by_knowledge(build: Callable[[S, Station], T]) -> Part[T]:
    """Like `personal`, but built only once for all the stations that see everything."""
    return Part(
        build, lambda view: view._shared_by(view._station.sees_all or view._station.id, build)
    )


def players_own(build: Callable[[S, Station], T]) -> Part[T]:
    """The only kind of part that a player does not share with their team."""
    return Part(
        build,
        lambda view: view._view_cache.get((build, view._viewer), build, view._state, view._viewer),
    )


def only_for(roles: frozenset[Role], build: Callable[[S], T], otherwise: U) -> Part[T | U]:
    def read(view: BaseView[S]) -> T | U:
        return view._shared(build) if view._station.role in roles else otherwise

    return Part(build, read, may_be_none=otherwise is None)


def time_dependent(build: Callable[[S, datetime], T]) -> Part[T]:
    """A public part that depends on the time, and so is built again whenever that changes."""
    return Part(build, lambda view: view._view_cache.at(view._now, build, view._state))


def each(build: Callable[P, Iterable[T]]) -> Callable[P, tuple[T, ...]]:
    return wraps(build)(lambda *args, **kwargs: tuple(build(*args, **kwargs)))


@dataclass(slots=True)
class _Built:
    state: object
    read: set[str]
    value: Any


class ViewCache:
    """The parts as they were last built, for all of one game's views."""

    def __init__(self) -> None:
        self._built: dict[Hashable, _Built] = {}
        self._moments: dict[Hashable, tuple[datetime, object, Any]] = {}
        self._compared: tuple[object, object, set[str]] = None, None, set()

    def get(self, key: Hashable, build: Callable[..., T], state: Any, *more: object) -> T:
        built = self._built.get(key)
        if built and (built.state is state or built.read.isdisjoint(self._changed(built, state))):
            built.state = state
            return cast(T, built.value)
        kind: type = type(state)
        tracked: Any = object.__new__(_read_tracker(kind))
        vars(tracked).update(_real=state, _read=set())
        value = build(tracked, *more)
        self._built[key] = _Built(state, tracked._read, value)
        return value

    def at(self, now: datetime, build: Callable[[Any, datetime], T], state: object) -> T:
        then, of, value = self._moments.get(build, (None, None, None))
        if then is not now or of is not state:
            value = build(state, now)
            self._moments[build] = now, state, value
        return cast(T, value)

    def _changed(self, built: _Built, state: Any) -> set[str]:
        before, after, changed = self._compared
        if before is not built.state or after is not state:
            kind: type = type(state)
            names = _field_names(kind)
            changed = {n for n in names if getattr(built.state, n) is not getattr(state, n)}
            self._compared = built.state, state, changed
        return changed


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _read_tracker(kind: type) -> type:
    """A stand-in for the state `_real`, which adds each field that is read to `_read`.

    Each slot starts empty, so the first read of it goes through `__getattr__`.
    """

    def __getattr__(self: Any, name: str) -> object:
        value = getattr(self._real, name)
        self._read.add(name)
        object.__setattr__(self, name, value)
        return value

    return type(kind.__name__, (kind,), {"__getattr__": __getattr__})
