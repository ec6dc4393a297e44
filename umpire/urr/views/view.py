"""One station's view of the game: all that its screen, its socket and the API ever get."""

from collections.abc import Mapping
from typing import Any

from umpire.packs.pictures import digests_in
from umpire.urr.time import dating
from umpire.urr.views.choices import choices
from umpire.urr.views.parts import Parts

WITH_ALLOWANCES = "magic", "raids", "siege", "market", "sheets", "vales"
"""The parts that a page takes from the turn that its job belongs to."""


class View(Parts):
    def as_of_turn(self, turn: int) -> "View":
        then = View(dating.as_of(self._state, turn), self._station, self._now)
        vars(self).update({name: getattr(then, name) for name in WITH_ALLOWANCES})
        return self

    def picture_digests(self) -> set[str]:
        shown = self.map_picture, self.vales.picture if self.vales else None
        named = digests_in(self.logo, self.briefing, *(team.emblem for team in self.teams.values()))
        return named | {picture.digest for picture in shown if picture}

    def choices(self, among: str, focus: Mapping[str, str] | None = None) -> Mapping[Any, str]:
        return choices(self, among, focus or {})
