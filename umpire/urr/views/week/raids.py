"""Raiding parties and their missions. A team sees its own, and never what lies in wait for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.engine.stations import Station
from umpire.mechanics import sums
from umpire.urr.raiding import missions, raids, targets
from umpire.urr.state import State


@dataclass(frozen=True, slots=True)
class PartyView:
    id: str
    team: str
    name: str
    steps: int
    full_steps: int
    free: bool
    commander: str | None


@dataclass(frozen=True, slots=True)
class MissionView:
    party: PartyView
    guarding: bool
    target: str
    orders: str
    waiting: bool
    total: int | None
    result: str | None
    will_stop: str | None
    will_be_hit: int
    for_turn: int | None
    """The turn that it was lodged for, if that had already ended."""


@dataclass(frozen=True, slots=True)
class RaidsView:
    parties: tuple[PartyView, ...]
    missions: tuple[MissionView, ...]
    targets: dict[str, dict[str, str]]
    stories: dict[str, int]
    circumstances: dict[str, int]


def raids_view(state: State, station: Station) -> RaidsView:
    busy, rules = missions.known_to_their_teams(state), state.pack.raids
    parties = {
        key: PartyView(
            key,
            p.team,
            p.name,
            p.steps,
            rules.party_steps,
            bool(p.steps) and key not in busy,
            state.commander_of(p),
        )
        for key, p in state.parties.items()
        if station.knows_team(p.team)
    }
    return RaidsView(
        parties=tuple(parties.values()),
        missions=tuple(_missions(state, station, parties)),
        targets=targets.known_to(state, station) if parties else {},
        stories=rules.stories,
        circumstances=rules.circumstances,
    )


def _missions(
    state: State, station: Station, parties: dict[str, PartyView]
) -> Iterator[MissionView]:
    # A standing guard that is called out would tell its team that a raid has been lodged.
    known = missions.missions(state) if station.sees_all else missions.known_to_their_teams(state)
    for raid in known.values():
        if raid.party in parties:
            foreseen = station.sees_all and raid.ended_in is None
            guards = raids.met_by(state, raid) if foreseen else []
            yield MissionView(
                party=parties[raid.party],
                guarding=raid.guarding,
                target=raid.target,
                orders=missions.in_words(state, raid),
                waiting=raid.ended_in is None,
                total=sums.total(raid.roll.die, raid.roll.terms) if raid.roll else None,
                result=raids.sum_of(raid.roll) if raid.roll else raid.stopped,
                will_stop=raids.why_stopped(state, raid) if foreseen else None,
                will_be_hit=sum(guard.raider_hits for guard in guards),
                for_turn=raid.for_turn,
            )
