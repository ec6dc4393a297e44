"""The named parts of a view, each with the stations that may see it."""

from functools import cached_property

from umpire.engine.views import BaseView, by_knowledge, each, only_for, public
from umpire.rulers.base import GAMEMASTER
from umpire.rulers.pack.world import River
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Assembly, News, Sighting
from umpire.rulers.time import turns
from umpire.rulers.views import dealings
from umpire.rulers.views.books import balances, books_views, prices
from umpire.rulers.views.journeys import arrivals
from umpire.rulers.views.turn import (
    RealmView,
    bulletin,
    logo,
    map_news,
    outcome_view,
    phase_views,
    realm_views,
    turn_view,
)
from umpire.rulers.views.wars import conflict_views, sway_chances
from umpire.rulers.views.world import (
    LocationView,
    army_views,
    map_picture,
    region_views,
    traveller_views,
)


class Parts(BaseView[State]):
    event = public(lambda state: state.pack.name, str)
    logo = public(logo)
    turn = public(turn_view)
    done = public(lambda state: state.done, tuple[str, ...])
    awaited = public(each(turns.awaited))
    announcements = public(lambda state: state.announcements, tuple[News, ...])
    bulletin = public(each(bulletin))
    map_news = public(each(map_news))
    outcome = public(outcome_view)
    teams = public(realm_views)
    regions = public(each(region_views))
    map_picture = public(map_picture)
    rivers = public(lambda state: state.pack.map.rivers, tuple[River, ...])
    sightings = public(lambda state: state.sightings, tuple[Sighting, ...])
    assemblies = public(lambda state: tuple(state.assemblies.values()), tuple[Assembly, ...])
    prices = public(prices)
    sway_dice = public(dealings.sway_dice)

    phases = by_knowledge(each(phase_views))
    balances = by_knowledge(balances)
    books = by_knowledge(books_views)
    travellers = by_knowledge(each(traveller_views))
    arrivals = by_knowledge(arrivals)
    armies = by_knowledge(each(army_views))
    conflicts = by_knowledge(each(conflict_views))
    letters = by_knowledge(each(dealings.letter_views))
    newly_come = by_knowledge(each(dealings.newly_come))
    treaties = by_knowledge(each(dealings.treaty_views))
    sways = by_knowledge(each(dealings.sway_views))

    sway_chances = only_for(GAMEMASTER, sway_chances, None)

    # These are for the templates. They only sift the parts, so the API leaves them out.

    @cached_property
    def in_play(self) -> list[RealmView]:
        """The Realms that have not been removed."""
        return [realm for realm in self.teams.values() if not realm.is_removed]

    @cached_property
    def npcs(self) -> list[str]:
        """The Realms that the gamemaster plays."""
        return [realm.id for realm in self.in_play if realm.played_by == "gamemaster"]

    @cached_property
    def landless(self) -> set[str]:
        """The Realms with no Region."""
        return self.teams.keys() - {region.owner for region in self.regions}

    @cached_property
    def locations(self) -> dict[str, LocationView]:
        return {each.id: each for region in self.regions for each in region.locations}

    @cached_property
    def to_answer(self) -> list[dealings.LetterView]:
        """The gamemaster answers for the Realms that no player rules, and for the world itself."""
        ours = [self._station.team] if self._station.team else [None, *self.npcs]
        return [each for each in self.letters if each.needs_an_answer and each.receiver in ours]
