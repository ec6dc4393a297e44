"""What everybody can see of other Realms' Armies."""

from dataclasses import replace

from umpire.rulers.base import Event, Tap
from umpire.rulers.state import State
from umpire.rulers.state.pieces import Sighting
from umpire.rulers.war.conflicts import fit


class ArmiesSighted(Event):
    tag = "armies_sighted"
    sightings: tuple[Sighting, ...]

    def apply(self, state: State) -> State:
        return replace(state, sightings=self.sightings)


def sight_armies(tap: Tap) -> None:
    """Everybody sees who stands outside their own Realm, but not where they are bound."""
    state = tap.state
    standing = (state.travellers[army.id] for army in fit(state, state.armies))
    abroad = {(t.realm, t.at) for t in standing if state.regions[t.at].owner != t.realm}
    if abroad or state.sightings:
        tap.emit(ArmiesSighted(sightings=tuple(Sighting(*each) for each in sorted(abroad))))
