"""One station's view of the campaign: all that its screen, its socket and the API ever get."""

from collections.abc import Mapping
from typing import Any

from umpire.engine.refusals import Forbidden
from umpire.packs.pictures import digests_in
from umpire.rulers.stations import ruler_of
from umpire.rulers.views import menu
from umpire.rulers.views.choices import choices
from umpire.rulers.views.council import Council
from umpire.rulers.views.parts import Parts


class View(Parts):
    def picture_digests(self) -> set[str]:
        named = digests_in(self.logo, *(realm.emblem for realm in self.teams.values()))
        return named | {self.map_picture.digest} if self.map_picture else named

    def choices(self, among: str, focus: Mapping[str, str] | None = None) -> Mapping[Any, str]:
        return choices(self, among, self._station.team or (focus or {}).get("realm"))

    def council(self, realm: str) -> Council:
        if not self._station.knows_team(realm):
            raise Forbidden("A Ruler acts only for their own Realm.")
        theirs = View(self._state, ruler_of(self._state, realm), self._now, self._view_cache)
        return Council(realm, theirs, self._state, self._station, self._now)

    def menu_of(self, council: Council) -> list[menu.Offer]:
        return list(menu.offers(council))
