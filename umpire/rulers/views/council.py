"""One Realm as its Ruler sees it, with what it could do. The gamemaster may sit at any Realm's."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from umpire.engine.stations import Station
from umpire.rulers.diplomacy import assemblies
from umpire.rulers.land import travel
from umpire.rulers.pack.figures import TravellerKind
from umpire.rulers.pack.world import QUARTERS
from umpire.rulers.state import State
from umpire.rulers.views import quotes
from umpire.rulers.views.choices import choices
from umpire.rulers.views.dealings import LetterView
from umpire.rulers.views.parts import Parts
from umpire.rulers.views.turn import RealmView
from umpire.rulers.views.world import RegionView


@dataclass(frozen=True, slots=True)
class Destination:
    region: RegionView
    turns: int


class Council:
    def __init__(
        self, realm: str, view: Parts, state: State, station: Station, now: datetime
    ) -> None:
        self.realm = view.teams[realm]
        self.view = view
        """The Realm's own view, even on the gamemaster's screen."""
        self._state, self._station, self._now = state, station, now

    @property
    def why_closed(self) -> str:
        return quotes.why_closed(self._state, self._station)

    def choices(self, among: str) -> Mapping[Any, str]:
        return choices(self.view, among, self.realm.id)

    def command(self, tag: str, /, **fields: object) -> dict[str, object]:
        """A request for this Realm, as a button sends it."""
        return {"type": tag, "realm": self.realm.id, "revision": self._state.revision, **fields}

    def kind(self, tag: str) -> type | None:
        """The command's class, for its label and its line of help."""
        return quotes.commands_for_a_realm().get(tag)

    def quote(self, request: Mapping[str, Any]) -> quotes.Quote:
        return quotes.quote(self._state, self._station, self._now, self.realm.id, request)

    def destinations(self, kind: TravellerKind, start: str | None = None) -> list[Destination]:
        """Every Region, sorted by its distance from `start`, or else from the Realm."""
        regions = {each.id: each for each in self.view.regions}
        starts = [start] if start else self._state.regions_of(self.realm.id)
        return [
            Destination(regions[key], travel.turns_for(self._state, kind, distance))
            for key, distance in self._state.atlas.legs_from(*starts).items()
        ]

    def to_besiege(self, start: str) -> list[Destination]:
        """The Regions with a Location that is not the Realm's, the nearest first."""
        return [
            each
            for each in self.destinations("army", start)
            if any(location.holder != self.realm.id for location in each.region.locations)
        ]

    @property
    def at_hand(self) -> list[str]:
        """The Realms whose Rulers are at an Assembly with this one."""
        state, us = self._state, self.realm.id
        return [k for k in state.realms if k != us and assemblies.are_face_to_face(state, us, k)]

    @property
    def others(self) -> list[tuple[RealmView, int | None]]:
        """The other Realms, the nearest first, with the turns that a Messenger takes if one can."""
        turns: dict[str | None, int] = dict.fromkeys(self.at_hand, 0)
        for each in self.destinations("messenger"):
            turns.setdefault(each.region.owner, each.turns)
        realms = self.view.teams
        in_order = dict.fromkeys([*turns, *self._state.realms_in_play])
        return [(realms[key], turns.get(key)) for key in in_order if key and key != self.realm.id]

    @property
    def threads(self) -> dict[str | None, list[LetterView]]:
        """Its letters by the other Realm, or by None for the gamemaster. The newest come first."""
        threads: dict[str | None, list[LetterView]] = {}
        for letter in self.view.letters:
            other = letter.receiver if letter.sender == self.realm.id else letter.sender
            threads.setdefault(other, []).append(letter)
        return threads

    @property
    def new_region(self) -> list[str]:
        """Locations that it could form a Region of, if there are any."""
        held = [each for each in self.view.locations.values() if each.occupier == self.realm.id]
        held = [each for each in held if not each.to_merge]
        among = {each.region for each in held}
        atlas = self._state.atlas.among(among)
        for start in sorted(among):
            near = [e.id for key in atlas.within_reach(start) for e in held if e.region == key]
            if len(near) >= len(QUARTERS):
                return near[: len(QUARTERS)]
        return []
